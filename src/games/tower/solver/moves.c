#include "games/tower/solver/moves.h"

#include <stdlib.h>

#include "base/memory.h"
#include "games/tower/rules/forecast.h"
#include "games/tower/rules/scenes.h"

static void add(Moves *moves, RouteVerb verb, int floor, int cell, int what) {
    if (moves->count < COUNT_OF(moves->step)) {
        moves->step[moves->count++] = (RouteStep){verb, floor, cell, what};
    }
}

static void add_dealings(const Puzzle *puzzle, const TowerState *state, int floor, int cell,
                         Moves *moves) {
    Tile tile = state->tile[floor][cell];
    const TowerPerson *person = tower_person(puzzle->pack, tile);
    int scene = scene_for_person(puzzle->pack, state, TRIGGER_TALK, tile);
    if (scene >= 0 && !(puzzle->idle[scene] && puzzle->pack->scene[scene].repeats)) {
        add(moves, ROUTE_GO, floor, cell, 0);
    }
    for (int i = 0; i < person->offer_count; i++) {
        if (tower_can_pay(&state->hero, person->offer[i].price)) {
            add(moves, ROUTE_BUY, floor, cell, i);
        }
    }
}

static bool can_push_into(const Puzzle *puzzle, const Position *position, int floor, int cell) {
    const TowerState *state = &position->state;
    Tile tile = state->tile[floor][cell];
    if (tile_is_stairs(tile)) {
        return position_stairs_lead_on(puzzle->pack, position, floor,
                                       tile == TILE_STAIRS_UP ? WAY_UP : WAY_DOWN);
    }
    if (tile_is_door(tile) && !board_has(position->floor[floor].bump_triggers, cell)) {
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

/* A step that fails leaves the scout as it was, so one scout serves for all. */
static bool has_move_on(Scout *scout, int floor, Moves *moves) {
    const Position *position = &scout->position;
    moves->count = 0;
    moves_at(scout->puzzle, position, floor, position_frontier(position, floor), moves);
    for (int i = 0; i < moves->count; i++) {
        if (scout_do(scout, moves->step[i])) {
            return true;
        }
    }
    for (int tool = TILE_BOOK; tool < TILE_ITEMS_END; tool++) {
        bool usable =
            tower_tool_is_used((Tile)tool) && tower_carried(scout_hero(scout), (Tile)tool);
        for (Board cells = usable ? position->floor[floor].reach : 0; cells;
             cells = board_without_first(cells)) {
            if (scout_do(scout, (RouteStep){ROUTE_USE, floor, board_first(cells), tool})) {
                return true;
            }
        }
    }
    return false;
}

/* The reach leaves out landings where a flight would set something off, and flights with no way
 * back. Such a flight is a move too. */
static bool can_fly_out_of_reach(const TowerPack *pack, const Position *position, int floor) {
    bool beyond = false;
    for (TowerWay way = 0; way < WAYS; way++) {
        beyond |= (position->state.seen[floor] >> way & 1) &&
                  !board_has(position->floor[floor].reach, pack->floor[floor].landing[way]);
    }
    return beyond && tower_fly_refusal(pack, &position->state, floor) == REFUSAL_NONE;
}

bool moves_remain(const TowerPack *pack, const TowerState *state) {
    if (tower_is_over(state) || tower_question(state) != NO_QUESTION) {
        return !tower_is_over(state);
    }
    Scout *scout = memory_new(1, sizeof *scout);
    Moves *moves = memory_new(1, sizeof *moves);
    scout->puzzle = puzzle_new(pack, state);
    position_begin(scout->puzzle, &scout->position, state, (Toll){0});
    bool remain = false;
    for (int floor = 0; floor < pack->floor_count && !remain; floor++) {
        remain =
            can_fly_out_of_reach(pack, &scout->position, floor) || has_move_on(scout, floor, moves);
    }
    free(scout->puzzle);
    free(scout);
    free(moves);
    return remain;
}
