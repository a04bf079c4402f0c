#include "games/tower/solver/moves.h"

#include "games/tower/rules/forecast.h"
#include "games/tower/rules/scenes.h"

static void add(Moves *moves, RouteVerb verb, int floor, int cell, int what) {
    if (moves->count < COUNT_OF(moves->step)) {
        moves->step[moves->count++] = (RouteStep){verb, floor, cell, what};
    }
}

static bool stairs_lead_out_of_reach(const TowerPack *pack, const Position *position, int floor,
                                     Tile stairs) {
    TowerWay way = stairs == TILE_STAIRS_UP ? WAY_UP : WAY_DOWN;
    int other = pack->floor[floor].leads_to[way];
    return other != NO_FLOOR &&
           !board_has(position->floor[other].reach, pack->floor[other].landing[!way]);
}

static void add_dealings(const Puzzle *puzzle, const TowerState *state, int floor, int cell,
                         Moves *moves) {
    Tile tile = state->tile[floor][cell];
    const TowerPerson *person = tower_person(puzzle->pack, tile);
    int scene = scene_for_person(puzzle->pack, state, TRIGGER_TALK, tile);
    if (scene >= 0 && !(puzzle->harmless[scene] && puzzle->pack->scene[scene].repeats)) {
        add(moves, ROUTE_GO, floor, cell, 0);
    } else if (person->offer_count > 0 && tower_can_pay(&state->hero, person->offer[0].price)) {
        add(moves, ROUTE_BUY, floor, cell, 0);
    }
}

static bool can_push_into(const Puzzle *puzzle, const Position *position, int floor, int cell) {
    const TowerState *state = &position->state;
    Tile tile = state->tile[floor][cell];
    if (tile_is_stairs(tile)) {
        return stairs_lead_out_of_reach(puzzle->pack, position, floor, tile);
    }
    if (tile_is_door(tile)) {
        return tower_carried(&state->hero, door_key(tile)) > 0;
    }
    return tower_forecast(puzzle->pack, state, floor, cell).refusal == REFUSAL_NONE;
}

void moves_at(const Puzzle *puzzle, const Position *position, int floor, Board cells,
              Moves *moves) {
    const TowerState *state = &position->state;
    for (; cells; cells = board_without_first(cells)) {
        int cell = board_first(cells);
        Tile tile = state->tile[floor][cell];
        if (tile == TILE_ALTAR) {
            bool affordable = state->hero.gold >= tower_altar_price(puzzle->pack, state);
            for (int stat = STAT_HP; stat <= STAT_DEF && affordable; stat++) {
                add(moves, ROUTE_BUY, floor, cell, stat);
            }
        } else if (tile_is_person(tile)) {
            add_dealings(puzzle, state, floor, cell, moves);
        } else if (can_push_into(puzzle, position, floor, cell)) {
            add(moves, ROUTE_GO, floor, cell, 0);
        }
    }
}

static Board cells_holding(const Tile *tiles, Tile tile) {
    Board board = 0;
    for (int cell = 0; cell < FLOOR_CELLS; cell++) {
        board |= tiles[cell] == tile ? board_of(cell) : 0;
    }
    return board;
}

/* One flight into each room that is out of reach. A wing may not skip to a new floor of the stair
 * chain, since the search would take a sealed closet there for progress. */
static void add_flights(const Puzzle *puzzle, const Position *position, Tile wing, int floor,
                        Board cells, Moves *moves) {
    int other = floor + (wing == TILE_UP_WING) - (wing == TILE_DOWN_WING);
    if (other < 0 || other >= puzzle->pack->floor_count || (puzzle->no_secrets && other != floor) ||
        !(puzzle->pack->floor[other].hidden || tower_visited(&position->state, other))) {
        return;
    }
    Board open = cells_holding(position->state.tile[other], TILE_FLOOR);
    open &= ~position->floor[other].reach;
    for (; cells; cells = board_without_first(cells)) {
        int cell = board_first(cells);
        int landing = wing == TILE_MIRROR_WING ? FLOOR_CELLS - 1 - cell : cell;
        if (board_has(open, landing)) {
            add(moves, ROUTE_USE, floor, cell, wing);
            open &= ~board_flood(landing, open);
        }
    }
}

/* The cells from which the tool would get the hero somewhere. */
static Board worthwhile_cells(const Position *position, Tile tool, int floor, Board cells) {
    const FloorSurvey *survey = &position->floor[floor];
    const Tile *tiles = position->state.tile[floor];
    switch (tool) {
    case TILE_BOMB:
        return cells & board_beside(survey->monsters) & ~board_beside(survey->spared);
    case TILE_SNOW_CRYSTAL:
        return cells & board_beside(cells_holding(tiles, TILE_LAVA));
    case TILE_PICKAXE: {
        Board beyond = (survey->bare | survey->items) & ~survey->reach;
        return cells & board_beside(cells_holding(tiles, TILE_WALL) & board_beside(beyond));
    }
    default:
        return cells & ~board_without_first(cells);
    }
}

void moves_with_tool(const Puzzle *puzzle, const Position *position, Tile tool, int floor,
                     Board cells, Moves *moves) {
    if (!cells || tower_carried(&position->state.hero, tool) == 0) {
        return;
    }
    if (tool >= TILE_MIRROR_WING) {
        add_flights(puzzle, position, tool, floor, cells, moves);
        return;
    }
    cells = worthwhile_cells(position, tool, floor, cells);
    for (; cells; cells = board_without_first(cells)) {
        add(moves, ROUTE_USE, floor, board_first(cells), tool);
    }
}
