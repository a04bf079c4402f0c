/* The tower's windows, cut down to fit half of the screen. */
#include "games/tower/rules/costs.h"
#include "games/tower/screens/choices.h"
#include "games/tower/screens/map/pointer.h"
#include "games/tower/sprint/view/parts.h"

enum { WIDTH = SCREEN_W / 2 - 2, PAD = 7 };

/* Along the edge of the map that is further from the cell. Returns the room inside. */
static Rect draw_plate(const TowerView *view, const SmallMap *map, int cell, int inner_h) {
    Rect room = RACE_MAP_BOX(map->slot);
    int height = inner_h + 2 * PAD;
    bool on_top = cell_point(cell).y > FLOOR_SIDE / 2;
    int y = on_top ? room.y - 2 : room.y + room.h + 2 - height;
    Rect plate = {map->slot ? SCREEN_W - WIDTH - 1 : 1, clamp_int(y, 0, SCREEN_H - height), WIDTH,
                  height};
    tower_chrome_plate(view->canvas, plate, widget_seat_colour(map->slot));
    return rect_inset(plate, PAD);
}

/* The book's table of savings is too wide, so the entries are those of a hero without the book.
 * `only` is a monster, or TILE_FLOOR for all of them. */
static void draw_entries(const TowerView *view, const SmallMap *map, int cell, Tile only) {
    TowerState bookless = *view->state;
    bookless.hero.carried[TILE_BOOK - TILE_FIRST_ITEM] = 0;
    TowerView plain = *view;
    plain.state = &bookless;
    BookEntry entries[MONSTERS_MOST];
    int heights[MONSTERS_MOST];
    int count = tower_book(view->pack, &bookless, view->floor, entries);
    int total = count == 0 ? LINE_H : 0;
    for (int i = 0; i < count; i++) {
        int height = tower_entry_height(view->pack, &bookless.hero, &entries[i]);
        bool shows = (only == TILE_FLOOR || entries[i].monster == only) &&
                     total + height <= SCREEN_H - 2 * PAD;
        heights[i] = shows ? height : 0;
        total += heights[i];
    }
    Rect box = draw_plate(view, map, cell, total);
    if (count == 0) {
        text_draw(view->ui, box, tr(view->ui, "tower.book.empty"),
                  tower_view_text(ALIGN_CENTRE, COLOUR_GREEN));
    }
    for (int i = 0; i < count; box.y += heights[i++]) {
        if (heights[i] > 0) {
            tower_entry_draw(&plain, box, &entries[i]);
        }
    }
}

static void draw_line(const TowerView *view, const SmallMap *map, int cell, const char *text) {
    int lines = text_line_count(view->ui, FONT_TEXT, text, WIDTH - 2 * PAD);
    text_draw_wrapped(view->ui, draw_plate(view, map, cell, lines * LINE_H), text,
                      tower_view_text(ALIGN_CENTRE, COLOUR_WHITE));
}

static void draw_pointer(const TowerView *view, const SmallMap *map, int cell) {
    TowerPath path;
    Tile tile = view->state->tile[view->floor][cell];
    bool reachable =
        cell == view->state->hero.cell || tower_path(view->pack, view->state, cell, &path);
    sprint_beacon_draw(view, small_map_cell(map, cell), reachable ? COLOUR_CREAM : COLOUR_RED);
    if (tile_is_monster(tile)) {
        draw_entries(view, map, cell, tile);
    } else if (tile_is_item(tile)) {
        draw_line(view, map, cell, tower_view_tile_use(view, tile).text);
    }
}

static void draw_altar(const TowerView *view, const SmallMap *map, const TowerChoices *choices) {
    Ui *ui = view->ui;
    int price = tower_altar_price(view->pack, view->state);
    Rect row = draw_plate(view, map, view->state->hero.cell, (choices->count + 1) * CHOICE_ROW_H);
    row.h = CHOICE_ROW_H - 1;
    text_draw(ui, row, TR_FILL(ui, "sprint.race.altar", NUMBER(price)).text,
              tower_view_text(ALIGN_CENTRE, COLOUR_GOLD));
    for (int i = 0; i < choices->count; i++) {
        row.y += CHOICE_ROW_H;
        if (choices->row[i].kind != ROW_BUY) {
            widget_menu_row(ui, row, tower_row_label(view, choices->row[i]), NULL,
                            i == choices->menu.cursor, true);
            continue;
        }
        TowerStat stat = (TowerStat)choices->row[i].value;
        int gain = tower_altar_gain(view->pack, view->state, view->floor, stat);
        Phrase saves = {0};
        if (stat != STAT_HP) {
            int64_t hp = tower_savings(view->pack, view->state, stat, gain).hp;
            saves = TR_FILL(ui, "tower.altar.saves", tower_view_short_number(hp).text);
        }
        widget_menu_row(ui, row,
                        phrase_format("%s +%d", tower_view_stat_name(view, stat), gain).text,
                        saves.text, i == choices->menu.cursor, view->state->hero.gold >= price);
    }
}

void sprint_race_window_draw(const TowerView *view, const SprintRun *run, const SmallMap *map) {
    int top = screen_top(&run->screens);
    int hero = view->playback->shown.hero.cell;
    ToastKind toast = view->playback->effects.toast.kind;
    if (top == TOWER_POINTER) {
        draw_pointer(view, map, tower_pointer_cell(&run->screens));
    } else if (top == TOWER_BOOK) {
        draw_entries(view, map, hero, TILE_FLOOR);
    } else if (top == TOWER_TRADE) {
        draw_altar(view, map, tower_choices_on_show(&run->screens));
    } else if (top != TOWER_PLAY) {
        Rect box = RACE_MAP_BOX(map->slot);
        Rect line = {map->slot ? SCREEN_W - CREDITS_BOX.x : 0, box.y + box.h + 5, CREDITS_BOX.x,
                     LINE_H};
        canvas_fill(view->canvas, line, widget_blink(view->ui) ? RGB(0x6848c0) : RGB(0x382478));
        text_draw(view->ui, line,
                  TR_FILL(view->ui, "sprint.race.survey",
                          tower_view_floor_label(view->ui, view->floor + 1).text)
                      .text,
                  tower_view_text(ALIGN_CENTRE, COLOUR_WHITE));
    } else if (toast == TOAST_REFUSAL || toast == TOAST_NO_WAY || toast == TOAST_NOTHING_FREE) {
        draw_line(view, map, hero, tower_toast_text(view).text);
    }
}
