#include "games/tower/solver/scout/cheapest_path.h"

#include "games/tower/rules/forecast.h"
#include "games/tower/rules/scenes.h"

enum { IMPASSABLE = -1, NO_NODE = -1 };
/* As multiples of a style's `hazard_hp`. */
enum { SPARED_HAZARDS = 1000, DIG_HAZARDS = 4 };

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
    int64_t cost = min_int64(forecast.total, CELL_COST_MOST);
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
    if (style->scatter_seed) {
        enum { QUARTERS_LEAST = 2, QUARTERS_SPREAD = 7 };
        cost = cost *
               (QUARTERS_LEAST + rng_noise((int)style->scatter_seed, cell) % QUARTERS_SPREAD) / 4;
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

Board path_passable_cells(const Scout *scout, const PathStyle *style, int floor) {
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

bool path_find(const Scout *scout, const PathStyle *style, const PathQuery *query,
               FoundPath *path) {
    const FloorSurvey *survey = &scout->position.floor[query->floor];
    Board open = survey_open(survey) & ~survey->reach;
    Board perches = survey->magic | survey->step_triggers | survey->arrows;
    PathSearch search; /* its arrays are left unset, since this runs very often */
    search.scout = scout;
    search.style = style;
    search.floor = query->floor;
    search.targets = query->targets;
    search.passable = query->passable;
    search.seen = survey->reach;
    search.count = search.waiting_count = path->length = 0;
    discover(&search, query->from, NO_NODE);
    while (search.waiting_count > 0) {
        int node = take_cheapest(&search);
        Board region = board_of(search.cell[node]);
        if (region & search.targets) {
            path->target = search.cell[node];
            node = search.before[node];
        } else {
            region = region & perches ? region : board_flood(region, open | region);
            search.seen |= region;
            if (!(region & search.targets)) {
                discover(&search, region, node);
                continue;
            }
            path->target = board_first(region & search.targets);
        }
        for (; node != NO_NODE; node = search.before[node]) {
            path->cell[path->length++] = search.cell[node];
        }
        return true;
    }
    return false;
}
