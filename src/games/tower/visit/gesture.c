#include "games/tower/visit/gesture.h"

#include <stdlib.h>

#include "games/tower/climb/collect.h"
#include "games/tower/climb/stick.h"

static void add(TowerGesture *gesture, Buttons hold, Buttons tap, int times) {
    for (int i = 0; i < times; i++) {
        gesture->press[gesture->count++] = (TowerPress){hold, tap};
    }
}

static TowerGesture one_tap(Buttons button, int steps_done) {
    return (TowerGesture){{{0, button}}, 1, steps_done};
}

/* How many of the route's next steps collecting would do; 0 if it would take anything else. */
static int steps_collected(const TowerPack *pack, const TowerState *state, int done) {
    const RouteStep *goal = &pack->route[done];
    if (goal->verb != ROUTE_GO || goal->floor != state->hero.floor ||
        !tower_collect_takes(pack, state, goal->cell)) {
        return 0;
    }
    TowerState after = *state;
    TowerReport report;
    TowerPath path;
    bool taken[FLOOR_CELLS] = {0};
    int count = 0;
    for (; tower_collect_path(pack, &after, &path); count++) {
        for (int i = 0; i < path.length; i++) {
            tower_act(pack, &after, (TowerAction){TOWER_STEP, path.heading[i]}, &report);
        }
        if (after.hero.floor != state->hero.floor || taken[after.hero.cell]) {
            return 0;
        }
        taken[after.hero.cell] = true;
    }
    for (int i = 0; i < count; i++, goal++) {
        if (done + i == pack->route_length || goal->verb != ROUTE_GO ||
            goal->floor != state->hero.floor || !taken[goal->cell]) {
            return 0;
        }
        taken[goal->cell] = false;
    }
    return count;
}

/* The pointer goes round the edges of the map. */
static int pointer_moves(int from, int to) {
    return wrap_int(to - from + FLOOR_SIDE / 2, FLOOR_SIDE) - FLOOR_SIDE / 2;
}

static TowerGesture point_at(int from_cell, int cell) {
    int dx = pointer_moves(cell_point(from_cell).x, cell_point(cell).x);
    int dy = pointer_moves(cell_point(from_cell).y, cell_point(cell).y);
    TowerGesture gesture = {.count = 0};
    add(&gesture, BUTTON_A, 0, 1);
    add(&gesture, BUTTON_A, dx < 0 ? BUTTON_LEFT : BUTTON_RIGHT, abs(dx));
    add(&gesture, BUTTON_A, dy < 0 ? BUTTON_UP : BUTTON_DOWN, abs(dy));
    add(&gesture, 0, 0, 1);
    return gesture;
}

static TowerGesture change_floor(TowerWay way, int floors) {
    TowerGesture gesture = {.count = 0};
    add(&gesture, BUTTON_C, way == WAY_UP ? BUTTON_UP : BUTTON_DOWN, floors);
    return gesture;
}

/* The floors that C and the stick must fly to get a free way to the goal; 0 if they cannot. */
static int hops_to(const TowerPack *pack, const TowerState *state, const RouteStep *goal,
                   TowerWay way) {
    enum { HOPS_MOST = 6 }; /* beyond these the list of floors is quicker */
    TowerState after = *state;
    TowerReport report;
    TowerAction flight;
    TowerPath path;
    for (int hops = 1; hops <= HOPS_MOST; hops++) {
        if (!tower_trip_flight(pack, &after, way, &flight) ||
            !tower_free_landing(pack, &after, flight.floor, flight.way) ||
            !tower_act(pack, &after, flight, &report)) {
            return 0;
        }
        if (after.hero.floor == goal->floor) {
            return tower_path(pack, &after, goal->cell, &path) ? hops : 0;
        }
    }
    return 0;
}

/* To a goal on another floor. Without the staff, the same gesture runs to the stairs. */
static TowerGesture leave_floor(const TowerPack *pack, const TowerState *state,
                                const RouteStep *goal, TowerAction action) {
    TowerWay way = goal->floor > state->hero.floor ? WAY_UP : WAY_DOWN;
    int hops = hops_to(pack, state, goal, way);
    if (hops > 0) {
        return change_floor(way, hops);
    }
    if (action.verb == TOWER_FLY) {
        return (TowerGesture){.count = 0};
    }
    TowerPath path;
    bool by_these_stairs = tower_path_to_stairs(pack, state, way, &path) && path.length > 2 &&
                           path.heading[0] == action.heading &&
                           tower_free_stairs(pack, state, state->hero.floor, way) != NO_FLOOR;
    return by_these_stairs ? change_floor(way, 1) : one_tap(heading_button(action.heading), 0);
}

/* Whether C and the stick would run up or down the very stairs at the end of `path`. */
static bool runs_to_stairs(const TowerPack *pack, const TowerState *state, int cell, TowerWay way) {
    TowerAction flight;
    TowerPath path;
    if (tower_trip_flight(pack, state, way, &flight) ||
        !tower_path_to_stairs(pack, state, way, &path)) {
        return false;
    }
    int end = state->hero.cell;
    for (int i = 0; i < path.length; i++) {
        end = cell_beside(end, path.heading[i]);
    }
    return end == cell;
}

static TowerGesture cross_floor(const TowerPack *pack, const TowerState *state,
                                const RouteStep *goal, TowerGesture one_step) {
    TowerPath path;
    if (!tower_path(pack, state, goal->cell, &path)) {
        return one_step;
    }
    TowerGesture gesture = point_at(state->hero.cell, goal->cell);
    int presses = gesture.count - 1;
    Tile tile = state->tile[goal->floor][goal->cell];
    TowerWay way = tile == TILE_STAIRS_UP ? WAY_UP : WAY_DOWN;
    if (tile_is_stairs(tile) && runs_to_stairs(pack, state, goal->cell, way)) {
        gesture = change_floor(way, 1);
        presses = 2;
    }
    gesture.steps_done = goal->verb == ROUTE_GO;
    return presses < path.length ? gesture : one_step;
}

static TowerGesture touch_lava(const TowerPack *pack, const TowerState *state) {
    for (Heading heading = 0; heading < HEADINGS; heading++) {
        if (tower_trip_push(pack, state, heading).verb == TOWER_USE) {
            return one_tap(heading_button(heading), 1);
        }
    }
    return (TowerGesture){.count = 0};
}

TowerGesture tower_gesture_for(const TowerPack *pack, const TowerState *state, int done,
                               TowerAction action, int steps_done) {
    const RouteStep *goal = &pack->route[done];
    if (action.verb == TOWER_USE && action.tool == TILE_SNOW_CRYSTAL) {
        return touch_lava(pack, state);
    }
    bool travels = action.verb == TOWER_STEP || action.verb == TOWER_FLY;
    if (travels && goal->floor != state->hero.floor) {
        return leave_floor(pack, state, goal, action);
    }
    if (action.verb != TOWER_STEP) {
        return (TowerGesture){.count = 0};
    }
    int collected = steps_collected(pack, state, done);
    if (collected > steps_done) {
        return one_tap(BUTTON_A, collected);
    }
    return cross_floor(pack, state, goal, one_tap(heading_button(action.heading), steps_done));
}
