#include "games/tower/screens/map/shortcuts.h"

/* A held stick flies on from floor to floor, but only a fresh push sets off on foot. */
static void change_floor(const TowerTick *tower, TowerWay way, bool is_fresh) {
    TowerClimb *climb = tower->climb;
    const TowerPack *pack = tower_climb_pack(tower);
    TowerAction flight;
    climb->tips.shown[TIP_FLOORS] = TIP_SHOWINGS;
    if (tower_trip_flight(pack, &climb->state, way, &flight)) {
        climb->trip = (TowerTrip){0};
        tower_climb_act(tower, flight);
    } else if (is_fresh && !tower_path_to_stairs(pack, &climb->state, way, &climb->trip.path)) {
        tower_climb_deny(tower, TOAST_NO_WAY);
    }
}

void tower_shortcuts_tick(const ScreenTick *screen) {
    const Pad *pad = &screen->pad;
    /* A stick pushed up or down often brushes a side, which must not count. */
    if (pad->held & (BUTTON_UP | BUTTON_DOWN)) {
        if (pad->repeated & (BUTTON_UP | BUTTON_DOWN)) {
            change_floor(screen->context, pad->held & BUTTON_UP ? WAY_UP : WAY_DOWN,
                         pad->pressed & (BUTTON_UP | BUTTON_DOWN));
        }
    } else if (pad->pressed & BUTTON_LEFT) {
        events_sound(screen->events, "menu.ok", 0);
        screen_open(screen->stack, TOWER_FLOORS, 0);
    } else if (pad->pressed & BUTTON_RIGHT) {
        tower_climb_redo(screen->context);
    }
}

static void draw_way(const TowerView *view, Rect line, TowerWay way) {
    TowerAction flight;
    TowerPath path;
    bool flies = tower_trip_flight(view->pack, view->state, way, &flight);
    const char *arrow = way == WAY_UP ? "↑" : "↓";
    Phrase words =
        TR_FILL(view->ui, way == WAY_UP ? "tower.shortcut.up" : "tower.shortcut.down", arrow);
    if (flies) {
        words =
            TR_FILL(view->ui, "tower.shortcut.fly", arrow,
                    tower_view_floor_label(view->ui, view->pack->floor[flight.floor].number).text);
    }
    bool works = flies || tower_path_to_stairs(view->pack, view->state, way, &path);
    text_draw(view->ui, line, words.text,
              tower_view_text(ALIGN_CENTRE, works ? COLOUR_GOLD : COLOUR_EDGE));
}

void tower_shortcuts_draw(const TowerView *view, const TowerClimb *climb) {
    enum { WIDTH = 220, PITCH = LINE_H + 3, PAD = 9, GAP = 14 };
    Ui *ui = view->ui;
    Rect plate = tower_messages_box_away_from(view->state->hero.cell, 3 * PITCH + 2 * PAD - 3);
    plate = (Rect){plate.x + (plate.w - WIDTH) / 2, plate.y, WIDTH, plate.h};
    tower_chrome_plate(view->canvas, plate, view->accent);
    Rect line = {plate.x + PAD, plate.y + PAD, plate.w - 2 * PAD, LINE_H};
    draw_way(view, line, WAY_UP);
    line.y += PITCH;
    text_draw(ui, line, "Ⓒ", tower_view_text(ALIGN_CENTRE, COLOUR_WHITE));
    int half = line.w / 2 - GAP;
    text_draw(ui, (Rect){line.x, line.y, half, LINE_H}, tr(ui, "tower.shortcut.floors"),
              tower_view_text(ALIGN_RIGHT, COLOUR_WHITE));
    text_draw(ui, (Rect){line.x + line.w - half, line.y, half, LINE_H},
              tr(ui, "tower.shortcut.redo"),
              tower_view_text(ALIGN_LEFT, climb->undo.redo_count > 0 ? COLOUR_WHITE : COLOUR_EDGE));
    line.y += PITCH;
    draw_way(view, line, WAY_DOWN);
}
