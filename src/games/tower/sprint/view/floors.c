/* The three floors side by side. */
#include "games/tower/sprint/view/parts.h"
#include "ui/backdrop.h"

enum { SIDE_PX = FLOOR_SIDE * SURVEY_PITCH, GAP = 12, ROWS_A_TICK = 3 };

/* Building it up a few rows a tick also spreads the cost of shrinking the cells. */
static SmallMap map_of(const TowerState *state, int floor, int age) {
    int left = (SCREEN_W - SPRINT_FLOORS * (SIDE_PX + GAP) + GAP) / 2;
    return (SmallMap){
        floor,
        SURVEY_PITCH,
        {left + floor * (SIDE_PX + GAP), FLOORS_TOP},
        state,
        floor,
        clamp_int((floor + 1) * FLOOR_SIDE - min_int(age, 99) * ROWS_A_TICK, 0, FLOOR_SIDE)};
}

static void draw_frame(const TowerView *view, const SmallMap *map, bool marked) {
    Rect box = {map->origin.x, map->origin.y, SIDE_PX, SIDE_PX};
    const TowerFloor *floor = &view->pack->floor[map->floor];
    canvas_frame(view->canvas, rect_inset(box, -1), COLOUR_INK);
    canvas_frame(view->canvas, rect_inset(box, -2), marked ? COLOUR_WHITE : RGB(0xd89c38));
    canvas_frame(view->canvas, rect_inset(box, -3), marked ? COLOUR_GOLD : COLOUR_INK);
    Phrase label = phrase_format("%s  %s", tower_view_floor_label(view->ui, floor->number).text,
                                 tower_text(&floor->name, view->ui->language));
    tower_view_draw_name(view, (Rect){box.x, box.y - LINE_H - 4, box.w, LINE_H}, label.text,
                         tower_view_text(ALIGN_CENTRE, marked ? COLOUR_GOLD : COLOUR_DIM));
}

void sprint_floors_draw(const TowerView *view, const TowerState *state, int age, int marked) {
    sprint_stage_keep(view, STAGE_FLOORS);
    for (int floor = 0; floor < SPRINT_FLOORS; floor++) {
        SmallMap map = map_of(state, floor, age);
        small_map_keep(view, &map);
    }
    backdrop_show(view->ui->backdrop, view->canvas);
    for (int floor = 0; floor < SPRINT_FLOORS; floor++) {
        SmallMap map = map_of(state, floor, age);
        draw_frame(view, &map, floor == marked);
        for (int cell = map.dark_rows * FLOOR_SIDE; cell < FLOOR_CELLS; cell++) {
            if (state->tile[floor][cell] == sprint_boss(view->pack)) {
                sprint_beacon_draw(view, small_map_cell(&map, cell), COLOUR_RED);
            }
        }
        small_map_draw(view, &map);
        small_map_draw_hero(view, &map);
    }
}
