#include "games/tower/solver/paths.h"

#include "games/tower/rules/action.h"
#include "games/tower/rules/forecast.h"
#include "games/tower/rules/scenes.h"

enum {
    IMPASSABLE = -1,
    CELL_COST_MOST = 1 << 22,
    NO_NODE = -1,
    REPLANS_MOST = 60,
    QUESTIONS_IN_A_ROW_MOST = 16,
    SPARED_HAZARDS = 1000,
    DIG_HAZARDS = 4,
    REGAIN_FLOORS_MOST = 4,
};

PathStyle path_style_usual(const PriceList *prices) {
    PathStyle style = {.clears = true};
    for (int colour = 0; colour < COUNT_OF(style.key_hp); colour++) {
        int64_t hp =
            prices->usual[resource_of_item((Tile)(TILE_KEY_YELLOW + colour))] / WORTH_OF_HP;
        style.key_hp[colour] = hp < CELL_COST_MOST ? (int)hp : CELL_COST_MOST;
    }
    style.hazard_hp = style.key_hp[0];
    return style;
}

PathStyle path_style_random(const PriceList *prices, Rng *rng) {
    static const int QUARTERS[] = {1, 2, 4, 4, 4, 8, 16, 200};
    PathStyle style = path_style_usual(prices);
    for (int colour = 0; colour < COUNT_OF(style.key_hp); colour++) {
        style.key_hp[colour] =
            style.key_hp[colour] * QUARTERS[rng_below(rng, COUNT_OF(QUARTERS))] / 4;
    }
    style.hazard_hp = style.hazard_hp * QUARTERS[rng_below(rng, COUNT_OF(QUARTERS))] / 4;
    style.digs = rng_percent(rng, 15);
    style.improvises = true;
    style.whim = rng_next(rng) | 1;
    return style;
}

/* A search of one floor in which only the cells that are not free are nodes. */
typedef struct {
    const Scout *scout;
    const PathStyle *style;
    int floor;
    Board targets, passable, seen;
    int count, waiting_count;
    int cell[FLOOR_CELLS], before[FLOOR_CELLS], cost[FLOOR_CELLS];
    int waiting[FLOOR_CELLS];
} PathSearch;

static bool might_leave(const Puzzle *puzzle, const TowerState *state, Tile person) {
    const TowerPerson *who = tower_person(puzzle->pack, person);
    int scene = scene_for_person(puzzle->pack, state, TRIGGER_TALK, person);
    return (scene >= 0 && !puzzle->idle[scene]) || (who->offer_count > 0 && !who->offer[0].again);
}

static int64_t entry_cost(const PathSearch *search, int cell, Tile tile) {
    const TowerPack *pack = search->scout->puzzle->pack;
    TowerForecast forecast =
        tower_forecast(pack, &search->scout->position.state, search->floor, cell);
    int64_t cost = forecast.total < CELL_COST_MOST ? forecast.total : CELL_COST_MOST;
    if (tile_is_monster(tile)) {
        const int32_t *ability = tower_monster(pack, tile)->ability;
        cost += ability[ABILITY_POISON] || ability[ABILITY_WEAKENS] ? search->style->hazard_hp : 0;
    }
    return cost;
}

static int64_t cell_cost(const PathSearch *search, int cell) {
    const PathStyle *style = search->style;
    const TowerState *state = &search->scout->position.state;
    const FloorSurvey *survey = &search->scout->position.floor[search->floor];
    Tile tile = state->tile[search->floor][cell];
    int64_t cost = 1;
    if (tile_is_door(tile)) {
        cost += style->key_hp[tile - TILE_DOOR_YELLOW];
    } else if (tile_is_person(tile)) {
        if (!board_has(search->targets, cell) && !might_leave(search->scout->puzzle, state, tile)) {
            return IMPASSABLE;
        }
        cost += style->hazard_hp;
    } else if (tile == TILE_WALL) {
        cost += (int64_t)style->hazard_hp * DIG_HAZARDS;
    } else if (board_has(survey->monsters | survey->magic, cell)) {
        cost += entry_cost(search, cell, tile);
    }
    if (board_has(survey->risky | survey->spared, cell)) {
        cost += (int64_t)style->hazard_hp * (board_has(survey->spared, cell) ? SPARED_HAZARDS : 1);
    }
    if (style->whim) {
        enum { QUARTERS_LEAST = 2, QUARTERS_SPREAD = 7 };
        cost = cost * (QUARTERS_LEAST + rng_noise((int)style->whim, cell) % QUARTERS_SPREAD) / 4;
    }
    return cost < CELL_COST_MOST ? cost + 1 : CELL_COST_MOST;
}

static void discover(PathSearch *search, Board region, int before) {
    const Position *position = &search->scout->position;
    Board edge = board_beside(region) & ~search->seen & (search->passable | search->targets);
    for (; edge; edge = board_without_first(edge)) {
        int cell = board_first(edge);
        if (position->floor[search->floor].arrows &&
            !(position_sides(position, search->floor, cell) & region)) {
            continue;
        }
        search->seen |= board_of(cell);
        search->scout->puzzle->work += WORK_PATH_CELL;
        int64_t cost = cell_cost(search, cell);
        if (cost != IMPASSABLE) {
            int node = search->count++;
            search->cell[node] = cell;
            search->before[node] = before;
            search->cost[node] = (int)cost + (before == NO_NODE ? 0 : search->cost[before]);
            search->waiting[search->waiting_count++] = node;
        }
    }
}

static int take_cheapest(PathSearch *search) {
    int best = 0;
    for (int i = 1; i < search->waiting_count; i++) {
        best = search->cost[search->waiting[i]] < search->cost[search->waiting[best]] ? i : best;
    }
    int node = search->waiting[best];
    search->waiting[best] = search->waiting[--search->waiting_count];
    return node;
}

static Board passable_cells(const Scout *scout, const PathStyle *style, int floor) {
    const FloorSurvey *survey = &scout->position.floor[floor];
    const Tile *tiles = scout->position.state.tile[floor];
    Board cells = (survey->bare | survey->arrows) & ~survey->risky;
    if (style->clears) {
        cells |= survey->bare | survey->arrows | survey->items | survey->monsters | survey->doors |
                 survey->people;
        if (tower_carried(scout_hero(scout), TILE_SNOW_CRYSTAL) > 0) {
            cells |= survey->lava;
        }
        if (style->digs && position_may_use(scout->puzzle, &scout->position, TILE_PICKAXE)) {
            cells |= board_holding(tiles, BOARD_ALL & ~cells, TILE_WALL, TILE_WALL);
        }
    }
    return floor == style->banned_floor ? cells & ~style->banned : cells;
}

/* The cells to clear or cross, from the last to the first. */
typedef struct {
    int target;
    int cell[FLOOR_CELLS], length;
} FoundPath;

static bool find_path(PathSearch *search, Board from, FoundPath *path) {
    const FloorSurvey *survey = &search->scout->position.floor[search->floor];
    Board open = survey_open(survey) & ~survey->reach;
    Board perches = survey->magic | survey->tripwires | survey->arrows;
    search->seen = survey->reach;
    search->count = search->waiting_count = path->length = 0;
    discover(search, from, NO_NODE);
    while (search->waiting_count > 0) {
        int node = take_cheapest(search);
        Board region = board_of(search->cell[node]);
        if (region & search->targets) {
            path->target = search->cell[node];
            node = search->before[node];
        } else {
            region = region & perches ? region : board_flood(region, open | region);
            search->seen |= region;
            if (!(region & search->targets)) {
                discover(search, region, node);
                continue;
            }
            path->target = board_first(region & search->targets);
        }
        for (; node != NO_NODE; node = search->before[node]) {
            path->cell[path->length++] = search->cell[node];
        }
        return true;
    }
    return false;
}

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
        path_answer(scout, style->improvises);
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

/* False as soon as anything but a plain step calls for a new look at the floor. */
static bool follow_path(Scout *scout, PathSearch *search, const FoundPath *path) {
    const Position *position = &scout->position;
    for (int i = path->length - 1; i >= 0; i--) {
        int cell = path->cell[i];
        Tile tile = position->state.tile[search->floor][cell];
        if (board_has(position->floor[search->floor].reach, cell)) {
            continue;
        }
        bool cleared = clear_cell(scout, search->style, search->floor, cell);
        bool sent_away = tile == TILE_FLOOR && scout_hero(scout)->cell != cell;
        search->passable &= cleared && !sent_away ? BOARD_ALL : ~board_of(cell);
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
    PathSearch search;
    search.scout = scout;
    search.style = style;
    search.floor = floor;
    search.targets = targets;
    Board failed = 0;
    for (int plans = 0; plans < REPLANS_MOST && !scout_is_over(scout); plans++) {
        Board reach = position->floor[floor].reach;
        Board passable = search.passable = passable_cells(scout, style, floor) & ~failed;
        FoundPath path;
        if (reach & search.targets) {
            *cell = board_first(reach & search.targets);
            return true;
        }
        if (!find_path(&search, plans == 0 ? from & reach : reach, &path)) {
            return false;
        }
        *cell = path.target;
        search.targets = board_of(path.target);
        if (follow_path(scout, &search, &path) && is_at_hand(position, floor, path.target)) {
            return true;
        }
        failed |= passable & ~search.passable;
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
    return style->improvises ? do_and_answer(scout, style, step) : scout_do(scout, step);
}
