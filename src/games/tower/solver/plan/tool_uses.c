#include "games/tower/solver/plan/tool_uses.h"

#include "games/tower/rules/action.h"
#include "games/tower/rules/forecast.h"

enum { FLOOR_TRIES = 6, BOMB_TRIES = 5 };

static int wing_floor(Tile wing, int floor) {
    return floor + (wing == TILE_UP_WING) - (wing == TILE_DOWN_WING);
}

/* The cells of `floor` from which the wing would land on one of `landings`. */
static Board wing_cells(Tile wing, Board landings) {
    Board cells = 0;
    for (; wing == TILE_MIRROR_WING && landings; landings = board_without_first(landings)) {
        cells |= board_of(FLOOR_CELLS - 1 - board_first(landings));
    }
    return cells | landings;
}

static bool wing_may_fly(const Puzzle *puzzle, Tile wing, int floor) {
    int other = wing_floor(wing, floor);
    return other >= 0 && other < puzzle->pack->floor_count &&
           (other == floor || !puzzle->no_secrets);
}

static Board flights(const Puzzle *puzzle, const Position *position, Tile wing, int floor,
                     bool any_wing) {
    int other = wing_floor(wing, floor);
    if (!wing_may_fly(puzzle, wing, floor) ||
        !(any_wing || puzzle->pack->floor[other].hidden || other <= position->top)) {
        return 0;
    }
    Board bare = board_holding(position->state.tile[other], BOARD_ALL, TILE_FLOOR, TILE_FLOOR);
    return wing_cells(wing, bare & ~position->floor[other].reach) & position->floor[floor].bare;
}

Board tool_bomb_site(Puzzle *puzzle, const Position *position, int floor, Board monsters) {
    const FloorSurvey *survey = &position->floor[floor];
    Board cells = survey->bare & board_beside(monsters);
    Board best = 0;
    int64_t best_damage = 0;
    for (int i = 0; i < BOMB_TRIES && cells; i++) {
        Board site = board_of(board_pick(cells, &puzzle->rng));
        int64_t damage = 0;
        for (Board near = board_beside(site) & monsters; near; near = board_without_first(near)) {
            int64_t fight =
                tower_forecast(puzzle->pack, &position->state, floor, board_first(near)).fight;
            damage += 1 + min_int64(fight, STAT_MOST);
        }
        best = damage > best_damage ? site : best;
        best_damage = max_int64(damage, best_damage);
    }
    return best;
}

static Board worthwhile_cells(Puzzle *puzzle, const Position *position, Tile tool, int floor,
                              bool any_wing) {
    const FloorSurvey *survey = &position->floor[floor];
    const Tile *tiles = position->state.tile[floor];
    puzzle->work += WORK_SURVEY;
    switch (tool) {
    case TILE_BOMB:
        return tool_bomb_site(puzzle, position, floor, survey->monsters);
    case TILE_SNOW_CRYSTAL:
        return survey->bare & board_beside(survey->lava);
    case TILE_PICKAXE: {
        Board beyond = board_beside((survey->bare | survey->items) & ~survey->reach);
        return survey->bare & board_beside(board_holding(tiles, beyond, TILE_WALL, TILE_WALL));
    }
    case TILE_MAGIC_KEY:
        return board_holding(tiles, survey->doors, TILE_DOOR_YELLOW, TILE_DOOR_YELLOW)
                   ? survey->reach
                   : 0;
    case TILE_MIRROR_WING:
    case TILE_UP_WING:
    case TILE_DOWN_WING:
        return flights(puzzle, position, tool, floor, any_wing);
    default:
        return survey->reach;
    }
}

/* Often the hero's floor, or the one from which a wing would reach a hidden floor. */
static int pick_floor(Puzzle *puzzle, const Position *position, Tile tool) {
    int floor = rng_below(&puzzle->rng, position->top + 1);
    if (rng_percent(&puzzle->rng, 50)) {
        return floor;
    }
    int hidden_count = 0;
    floor = position->state.hero.floor;
    for (int i = 0; i <= position->top; i++) {
        int other = wing_floor(tool, i);
        if (other != i && wing_may_fly(puzzle, tool, i) && puzzle->pack->floor[other].hidden &&
            rng_below(&puzzle->rng, ++hidden_count) == 0) {
            floor = i;
        }
    }
    return floor;
}

Tile tool_pick(Puzzle *puzzle, const Position *position) {
    Tile tool = TILE_FLOOR;
    int count = 0;
    for (int i = TILE_BOOK; i < TILE_ITEMS_END; i++) {
        if (position_may_use(puzzle, position, (Tile)i) && tower_tool_is_used((Tile)i) &&
            rng_below(&puzzle->rng, ++count) == 0) {
            tool = (Tile)i;
        }
    }
    return tool;
}

bool tool_use_pick(Puzzle *puzzle, const Position *position, Tile tool, bool any_wing,
                   RouteStep *step) {
    const TowerHero *hero = &position->state.hero;
    if (tool == TILE_HOLY_WATER || tool == TILE_REMEDY) {
        *step = (RouteStep){ROUTE_USE, hero->floor, hero->cell, tool};
        return true;
    }
    for (int tries = 0; tries < FLOOR_TRIES; tries++) {
        int floor = pick_floor(puzzle, position, tool);
        Board reach = position->floor[floor].reach;
        Board cells = reach ? worthwhile_cells(puzzle, position, tool, floor, any_wing) : 0;
        cells = (cells & reach) && rng_percent(&puzzle->rng, 70) ? cells & reach : cells;
        if (cells) {
            *step = (RouteStep){ROUTE_USE, floor, board_pick(cells, &puzzle->rng), tool};
            return true;
        }
    }
    return false;
}

bool tool_use_escape(Puzzle *puzzle, const Position *position, RouteStep *step) {
    const TowerHero *hero = &position->state.hero;
    int count = 0;
    for (int wing = TILE_MIRROR_WING; wing <= TILE_DOWN_WING; wing++) {
        if (!position_may_use(puzzle, position, (Tile)wing) ||
            !wing_may_fly(puzzle, (Tile)wing, hero->floor)) {
            continue;
        }
        const FloorSurvey *there = &position->floor[wing_floor((Tile)wing, hero->floor)];
        Board landings = there->from_landing[WAY_DOWN] | there->from_landing[WAY_UP];
        Board cells = wing_cells((Tile)wing, landings) & position->floor[hero->floor].reach;
        if (cells && rng_below(&puzzle->rng, ++count) == 0) {
            *step = (RouteStep){ROUTE_USE, hero->floor, board_pick(cells, &puzzle->rng), wing};
        }
    }
    return count > 0;
}
