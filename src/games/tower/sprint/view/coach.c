/* Five pieces of advice, each with something on the map to look at. Play never waits for them. */
#include "games/tower/sprint/view/parts.h"

enum { ADVICE_TICKS = 4 * TICKS_PER_SECOND, RIPPLE_TICKS = 36 };

static bool is_item(Tile tile) {
    return tile_is_item(tile);
}

static bool is_monster(Tile tile) {
    return tile_is_monster(tile);
}

static bool is_gem(Tile tile) {
    return tile == TILE_GEM_RED || tile == TILE_GEM_BLUE;
}

static bool is_way_up(Tile tile) {
    return tile == TILE_STAIRS_UP;
}

static const struct {
    const char *key;
    bool (*is_about)(Tile tile);
} LESSONS[] = {{"sprint.coach.fight", is_monster},
               {"sprint.coach.gems", is_gem},
               {"sprint.coach.collect", is_item},
               {"sprint.coach.undo", NULL},
               {"sprint.coach.boss", is_way_up}};

/* Nearest to where the hero began, so that the mark does not hop about as they walk. */
static int nearest(const TowerView *view, bool (*is_about)(Tile tile)) {
    Point start = cell_point(view->pack->start_cell);
    int found = NO_CELL;
    int least = INT32_MAX;
    for (int cell = 0; cell < FLOOR_CELLS && is_about; cell++) {
        Point gap = {cell_point(cell).x - start.x, cell_point(cell).y - start.y};
        if (is_about(view->playback->shown.tile[view->floor][cell]) &&
            gap.x * gap.x + gap.y * gap.y < least) {
            least = gap.x * gap.x + gap.y * gap.y;
            found = cell;
        }
    }
    return found;
}

SprintAdvice sprint_coach(const TowerView *view, const SprintSession *session, int seat) {
    int lesson = session->elapsed_ticks / ADVICE_TICKS;
    if (!session->seat[seat].is_new || session->elapsed_ticks == 0 || session->run[seat].finished ||
        lesson >= COUNT_OF(LESSONS) || !view->hud.on_map) {
        return (SprintAdvice){NULL, NO_CELL};
    }
    return (SprintAdvice){tr(view->ui, LESSONS[lesson].key),
                          nearest(view, LESSONS[lesson].is_about),
                          session->elapsed_ticks % ADVICE_TICKS};
}

void sprint_beacon_draw(const TowerView *view, Rect cell, Colour colour) {
    int age = (int)(view->ui->tick % RIPPLE_TICKS);
    Rect ripple = rect_inset(cell, -ease_out(cell.w / 2, 2, age, RIPPLE_TICKS));
    Colour faint = RGBA(colour, ease_linear(0, 255, age, RIPPLE_TICKS / 2));
    canvas_frame(view->canvas, ripple, faint);
    canvas_frame(view->canvas, rect_inset(ripple, -1), faint);
    canvas_frame(view->canvas, rect_inset(cell, -3), COLOUR_INK);
    canvas_frame(view->canvas, rect_inset(cell, -2), colour);
    canvas_frame(view->canvas, rect_inset(cell, -1), colour);
}
