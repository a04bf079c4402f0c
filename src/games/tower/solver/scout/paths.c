#include "games/tower/solver/scout/paths.h"

#include "games/tower/rules/action.h"
#include "games/tower/rules/scenes.h"

enum { REPLANS_MOST = 60, QUESTIONS_IN_A_ROW_MOST = 16, REGAIN_FLOORS_MOST = 4 };

void path_answer(Scout *scout, bool at_random) {
    for (int asked = 0; asked < QUESTIONS_IN_A_ROW_MOST && scout_is_asked(scout); asked++) {
        int first = at_random ? rng_below(&scout->puzzle->rng, ANSWERS_MOST + 1) : 0;
        int answers = 0;
        int allowed[ANSWERS_MOST + 1];
        for (int choice = 0; choice <= ANSWERS_MOST; choice++) {
            if (tower_can_answer(scout->puzzle->pack, &scout->position.state, choice)) {
                allowed[answers++] = choice;
            }
        }
        for (int i = 0; i < answers; i++) {
            if (scout_do(scout,
                         (RouteStep){ROUTE_ANSWER, .what = allowed[(first + i) % answers]})) {
                break;
            }
        }
    }
}

static bool do_and_answer(Scout *scout, const PathStyle *style, RouteStep step) {
    bool done = scout_do(scout, step);
    if (done && !scout_last(scout)->plain) {
        path_answer(scout, style->answers_at_random);
    }
    return done;
}

static bool clear_cell(Scout *scout, const PathStyle *style, int floor, int cell) {
    Tile tile = scout->position.state.tile[floor][cell];
    if (tile == TILE_LAVA || tile == TILE_WALL) {
        Board stands = board_beside(board_of(cell)) & scout->position.floor[floor].reach;
        return stands &&
               do_and_answer(scout, style,
                             (RouteStep){ROUTE_USE, floor, board_first(stands),
                                         tile == TILE_LAVA ? TILE_SNOW_CRYSTAL : TILE_PICKAXE});
    }
    return do_and_answer(scout, style, (RouteStep){ROUTE_GO, floor, cell}) ||
           (tile_is_person(tile) &&
            do_and_answer(scout, style, (RouteStep){ROUTE_BUY, floor, cell}));
}

/* False as soon as anything but a plain step calls for a new look at the floor. A cell that could
 * not be passed is added to `failed`. */
static bool follow_path(Scout *scout, const PathStyle *style, int floor, const FoundPath *path,
                        Board *failed) {
    const Position *position = &scout->position;
    for (int i = path->length - 1; i >= 0; i--) {
        int cell = path->cell[i];
        Tile tile = position->state.tile[floor][cell];
        if (board_has(position->floor[floor].reach, cell)) {
            continue;
        }
        bool cleared = clear_cell(scout, style, floor, cell);
        bool sent_away = tile == TILE_FLOOR && scout_hero(scout)->cell != cell;
        *failed |= cleared && !sent_away ? 0 : board_of(cell);
        if (!cleared || !(scout_last(scout)->plain || scout_last(scout)->crossing)) {
            return false;
        }
    }
    return true;
}

static bool is_at_hand(const Position *position, int floor, int cell) {
    return (position_sides(position, floor, cell) | board_of(cell)) & position->floor[floor].reach;
}

bool path_approach_from(Scout *scout, const PathStyle *style, int floor, Board from, Board targets,
                        int *cell) {
    const Position *position = &scout->position;
    if (targets && !board_without_first(targets) &&
        is_at_hand(position, floor, board_first(targets))) {
        *cell = board_first(targets);
        return true;
    }
    Board failed = 0;
    for (int plans = 0; plans < REPLANS_MOST && !scout_is_over(scout); plans++) {
        Board reach = position->floor[floor].reach;
        if (reach & targets) {
            *cell = board_first(reach & targets);
            return true;
        }
        PathQuery query = {floor, plans == 0 ? from & reach : reach, targets,
                           path_passable_cells(scout, style, floor) & ~failed};
        FoundPath path;
        if (!path_find(scout, style, &query, &path)) {
            return false;
        }
        *cell = path.target;
        targets = board_of(path.target);
        if (follow_path(scout, style, floor, &path, &failed) &&
            is_at_hand(position, floor, path.target)) {
            return true;
        }
    }
    return false;
}

static bool take_stairs(Scout *scout, const PathStyle *style, int floor, TowerWay way) {
    const Position *position = &scout->position;
    int cell = NO_CELL;
    return position->floor[floor].reach && position->floor[floor].stairs[way] &&
           position_stairs_lead_on(scout->puzzle->pack, position, floor, way) &&
           path_approach_from(scout, style, floor, BOARD_ALL, position->floor[floor].stairs[way],
                              &cell) &&
           (!position_stairs_lead_on(scout->puzzle->pack, position, floor, way) ||
            do_and_answer(scout, style, (RouteStep){ROUTE_GO, floor, cell}));
}

bool path_regain_stairs(Scout *scout, const PathStyle *style) {
    const Position *position = &scout->position;
    for (int i = 0; i < REGAIN_FLOORS_MOST && position->access != ACCESS_STAIRS; i++) {
        int floor = scout_hero(scout)->floor;
        const FloorSurvey *survey = &position->floor[floor];
        Board landings =
            (survey->from_landing[WAY_DOWN] | survey->from_landing[WAY_UP]) & ~survey->reach;
        int cell = NO_CELL;
        if (landings && path_approach_from(scout, style, floor, BOARD_ALL, landings, &cell)) {
            if (!board_has(survey->reach, cell)) {
                scout_do(scout, (RouteStep){ROUTE_GO, floor, cell});
            }
        } else if (!take_stairs(scout, style, floor, WAY_DOWN) &&
                   !(floor < position->top && take_stairs(scout, style, floor, WAY_UP))) {
            return false;
        }
    }
    return position->access == ACCESS_STAIRS;
}

/* Takes one stairway towards `floor`, from the nearest floor that has one not yet in `tried`. */
static bool draw_nearer(Scout *scout, const PathStyle *style, int floor, uint64_t *tried) {
    const TowerPack *pack = scout->puzzle->pack;
    for (int i = 2; i < 2 * pack->floor_count && !pack->floor[floor].hidden; i++) {
        TowerWay way = i % 2 == 0 ? WAY_UP : WAY_DOWN;
        int from = way == WAY_UP ? floor - i / 2 : floor + i / 2;
        if (from >= 0 && from < pack->floor_count && scout->position.floor[from].reach &&
            !(*tried >> from & 1)) {
            *tried |= UINT64_C(1) << from;
            if (take_stairs(scout, style, from, way)) {
                return true;
            }
        }
    }
    return false;
}

bool path_approach(Scout *scout, const PathStyle *style, int floor, Board targets, int *cell) {
    const Position *position = &scout->position;
    uint64_t tried = 0;
    bool may_regain = tower_carried(scout_hero(scout), TILE_STAFF) > 0;
    while (!scout_is_over(scout)) {
        if (position->floor[floor].reach &&
            path_approach_from(scout, style, floor, BOARD_ALL, targets, cell)) {
            return true;
        }
        if (may_regain && position->access != ACCESS_STAIRS) {
            may_regain = false;
            path_regain_stairs(scout, style);
        } else if (position->floor[floor].reach || !draw_nearer(scout, style, floor, &tried)) {
            return false;
        }
    }
    return false;
}

/* A player cannot buy without first hearing what the merchant has to say. */
static void greet(Scout *scout, const PathStyle *style, RouteStep step) {
    const TowerPack *pack = scout->puzzle->pack;
    for (int i = 0; i < QUESTIONS_IN_A_ROW_MOST; i++) {
        Tile tile = scout->position.state.tile[step.floor][step.cell];
        int scene = tile_is_person(tile)
                        ? scene_for_person(pack, &scout->position.state, TRIGGER_TALK, tile)
                        : -1;
        if (scene < 0 || pack->scene[scene].repeats ||
            !do_and_answer(scout, style, (RouteStep){ROUTE_GO, step.floor, step.cell})) {
            return;
        }
    }
}

bool path_do(Scout *scout, const PathStyle *style, RouteStep step) {
    int cell = NO_CELL;
    const Position *position = &scout->position;
    if (!is_at_hand(position, step.floor, step.cell) &&
        !path_approach(scout, style, step.floor, board_of(step.cell), &cell)) {
        return false;
    }
    bool in_reach = board_has(position->floor[step.floor].reach, step.cell);
    if (step.verb == ROUTE_GO && in_reach) {
        return true;
    }
    if (step.verb == ROUTE_USE && !in_reach) {
        if (!style->clears && position->state.tile[step.floor][step.cell] != TILE_FLOOR) {
            return false;
        }
        clear_cell(scout, style, step.floor, step.cell);
    } else if (step.verb == ROUTE_BUY) {
        greet(scout, style, step);
    }
    return style->answers_at_random ? do_and_answer(scout, style, step) : scout_do(scout, step);
}
