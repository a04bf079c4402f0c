/* The pointer: look at any cell, and travel to it along a free way. */
#include "games/tower/screens/map/pointer.h"

#include "games/tower/rules/costs.h"
#include "games/tower/rules/travel.h"
#include "games/tower/screens/screens.h"

enum { CARD_H = 48, TAP_TICKS_MOST = 24 };

typedef struct {
    int cell;
    bool held;        /* it lasts only while A is down */
    bool may_collect; /* until it moves */
} Pointer;

int tower_pointer_cell(const ScreenStack *stack) {
    return ((const Pointer *)screen_top_state(stack))->cell;
}

static void enter(void *state, const ScreenTick *screen) {
    const TowerTick *tower = screen->context;
    *(Pointer *)state =
        (Pointer){tower->climb->state.hero.cell, screen->self->argument != POINTING_FROM_MENU,
                  screen->self->argument == POINTING_HELD_OR_TAP};
}

static void go(const Pointer *pointer, const ScreenTick *screen) {
    const TowerTick *tower = screen->context;
    TowerClimb *climb = tower->climb;
    TowerPath path;
    bool stays = pointer->cell == climb->state.hero.cell;
    if (!stays && tower_path(tower_climb_pack(tower), &climb->state, pointer->cell, &path)) {
        screen_reset(screen->stack, TOWER_PLAY, JOURNEY_TO_CELL + pointer->cell);
        return;
    }
    if (pointer->may_collect && screen->self->age <= TAP_TICKS_MOST &&
        !(screen->pad.pressed & BUTTONS_STICK)) {
        screen_reset(screen->stack, TOWER_PLAY, JOURNEY_TO_COLLECT);
        return;
    }
    if (!stays) {
        tower_climb_deny(tower, TOAST_NO_WAY);
    }
    if (stays || pointer->held) {
        /* A push of the stick on the very tick that A comes up is a step like any other. */
        bool steps = pointer->held && (screen->pad.pressed & BUTTONS_STICK);
        screen_close(screen->stack, steps ? RESULT_PASS_ON : RESULT_NONE);
    }
}

static void tick(void *state, const ScreenTick *screen) {
    Pointer *pointer = state;
    const Pad *pad = &screen->pad;
    Point at = cell_point(pointer->cell);
    int cell = cell_at(wrap_int(at.x + buttons_x(pad->repeated), FLOOR_SIDE),
                       wrap_int(at.y + buttons_y(pad->repeated), FLOOR_SIDE));
    if (tower_screen_backs_out(screen, BUTTON_B)) {
        screen_close(screen->stack, RESULT_NONE);
    } else if (pointer->held ? !(pad->held & BUTTON_A) : pad->pressed & BUTTON_A) {
        go(pointer, screen);
    } else if (cell != pointer->cell) {
        pointer->cell = cell;
        pointer->may_collect = false;
        events_sound(screen->events, "menu.move", 0);
    }
}

static Rect draw_plate(const TowerView *view, int cell, int height) {
    Rect plate = tower_messages_box_away_from(cell, height + 14);
    tower_chrome_plate(view->canvas, plate, view->accent);
    return rect_inset(plate, 7);
}

/* Its cost is the one on the map, which counts more than the book's. */
static void draw_monster_card(const TowerView *view, int cell) {
    const Tile *tiles = view->state->tile[view->floor];
    int middle = tower_actor_cell(view->pack, tiles, cell);
    BookEntry entries[MONSTERS_MOST];
    int64_t costs[FLOOR_CELLS];
    tower_floor_costs(view->pack, view->state, view->floor, costs);
    for (int i = tower_book(view->pack, view->state, view->floor, entries) - 1; i >= 0; i--) {
        BookEntry *entry = &entries[i];
        if (entry->monster == tiles[middle]) {
            entry->other_costs = costs[middle] - entry->damage;
            int height = tower_entry_height(view->pack, &view->state->hero, entry);
            tower_entry_draw(view, draw_plate(view, cell, height), entry);
        }
    }
}

static void draw_card(const TowerView *view, int cell) {
    const TowerState *state = view->state;
    const Tile *tiles = state->tile[view->floor];
    Tile tile = tiles[tower_actor_cell(view->pack, tiles, cell)];
    if (tile == TILE_FLOOR || tile == TILE_WALL || tile == TILE_FALSE_WALL || tile == TILE_VOID) {
        return;
    }
    if (tile_is_monster(tile)) {
        draw_monster_card(view, cell);
        return;
    }
    Rect box = draw_plate(view, cell, CARD_H);
    tower_view_draw_portrait(view, tile, (Point){box.x + 2, box.y + 6}, 1);
    Rect line = {box.x + MONSTER_ENTRY_INDENT, box.y + 2, box.w - MONSTER_ENTRY_INDENT - 4, LINE_H};
    tower_view_draw_name(view, line, tower_view_tile_name(view, tile),
                         tower_view_text(ALIGN_LEFT, COLOUR_GOLD));
    text_draw_wrapped(view->ui, (Rect){line.x, line.y + LINE_H + 1, line.w, 2 * LINE_H},
                      tower_view_tile_use(view, tile).text, (TextStyle){0});
}

static void draw_pointer(const TowerView *view, int target) {
    TowerPath path = {0};
    bool reachable =
        target == view->state->hero.cell || tower_path(view->pack, view->state, target, &path);
    int cell = view->state->hero.cell;
    for (int i = 0; reachable && i + 1 < path.length; i++) {
        cell = cell_beside(cell, path.heading[i]);
        Rect dot = rect_inset(tower_board_cell_box(cell),
                              wrap_int(i - (int)(view->ui->tick / 5), 4) ? 14 : 13);
        canvas_fill(view->canvas, rect_inset(dot, -1), COLOUR_INK);
        canvas_fill(view->canvas, dot, COLOUR_CREAM);
    }
    tower_board_draw_marker(view, target, reachable ? COLOUR_CREAM : COLOUR_RED);
    draw_card(view, target);
}

static void draw(const void *state, const ScreenView *screen, Ui *ui) {
    (void)ui;
    const Pointer *pointer = state;
    TowerView view =
        tower_screen_backdrop(screen, (TowerBackdrop){pointer->held ? "pointer_held" : NULL});
    draw_pointer(&view, pointer->cell);
}

const Screen TOWER_POINTER_SCREEN = {
    .name = "pointer",
    .state_size = sizeof(Pointer),
    .traits = TRAIT_CLOCK_RUNS,
    .enter = enter,
    .tick = tick,
    .draw = draw,
};
