#include "games/tower/solver/naive.h"

#include <stdlib.h>

#include "base/memory.h"
#include "games/tower/rules/forecast.h"
#include "games/tower/rules/scenes.h"
#include "games/tower/solver/moves.h"
#include "games/tower/solver/scout/paths.h"

static bool is_for_the_taking(const Scout *scout, int floor, int cell) {
    const Puzzle *puzzle = scout->puzzle;
    const TowerState *state = &scout->position.state;
    const FloorSurvey *survey = &scout->position.floor[floor];
    Tile tile = state->tile[floor][cell];
    if (tile_is_monster(tile)) {
        return !tower_monster(puzzle->pack, tile)->boss &&
               tower_fight_is_harmless(puzzle->pack, state, floor, tile);
    }
    if (tile_is_person(tile)) {
        int scene = scene_for_person(puzzle->pack, state, TRIGGER_TALK, tile);
        return scene >= 0 && puzzle->harmless[scene] && !puzzle->pack->scene[scene].repeats;
    }
    return tile_is_item(tile) || (board_has(survey->bump_triggers, cell) && !tile_is_door(tile));
}

static bool take_something_free(Scout *scout) {
    const Position *position = &scout->position;
    for (int floor = scout->puzzle->pack->floor_count - 1; floor >= 0; floor--) {
        const FloorSurvey *survey = &position->floor[floor];
        Board cells = position_frontier(position, floor);
        for (cells &= ~survey->magic & ~survey->risky & ~survey->spared; cells;
             cells = board_without_first(cells)) {
            if (is_for_the_taking(scout, floor, board_first(cells)) &&
                scout_do(scout, (RouteStep){ROUTE_GO, floor, board_first(cells)})) {
                return true;
            }
        }
    }
    return false;
}

/* In HP; DAMAGE_ENDLESS for what this player never does. */
static int64_t cost_of(const Scout *scout, RouteStep step) {
    const TowerState *state = &scout->position.state;
    if (step.verb == ROUTE_BUY) {
        bool at_altar = state->tile[step.floor][step.cell] == TILE_ALTAR;
        return at_altar && step.what == STAT_ATK ? 0 : DAMAGE_ENDLESS;
    }
    return tower_forecast(scout->puzzle->pack, state, step.floor, step.cell).total;
}

/* The cheapest move that is not refused and does not kill; on a tie, the one highest up. It does
 * not cross a cell that it has crossed since it last got anything done. */
static bool make_move(Scout *scout, Moves *moves) {
    const Position *position = &scout->position;
    Board crossed[FLOORS_MOST] = {0};
    for (int i = scout->trace.count - 1; i >= 0 && scout->trace.event[i].crossing; i--) {
        crossed[scout->trace.event[i].step.floor] |= board_of(scout->trace.event[i].step.cell);
    }
    moves->count = 0;
    for (int floor = scout->puzzle->pack->floor_count - 1; floor >= 0; floor--) {
        Board shunned = position->floor[floor].spared | crossed[floor];
        moves_at(scout->puzzle, position, floor, position_frontier(position, floor) & ~shunned,
                 moves);
    }
    while (moves->count > 0) {
        int best = 0;
        for (int i = 1; i < moves->count; i++) {
            best = cost_of(scout, moves->step[i]) < cost_of(scout, moves->step[best]) ? i : best;
        }
        if (cost_of(scout, moves->step[best]) != DAMAGE_ENDLESS &&
            scout_do(scout, moves->step[best])) {
            return true;
        }
        moves->step[best] = moves->step[--moves->count];
    }
    return false;
}

static bool take_remedy(Scout *scout) {
    const TowerHero *hero = scout_hero(scout);
    return tower_is_ailing(hero) &&
           scout_do(scout, (RouteStep){ROUTE_USE, hero->floor, hero->cell, TILE_REMEDY});
}

void tower_play_naively(const TowerPack *pack, SolverRoute *route) {
    Scout *scout = memory_new(1, sizeof *scout);
    Moves *moves = memory_new(1, sizeof *moves);
    TowerReport report;
    TowerState start;
    tower_begin(pack, &start, &report);
    scout->puzzle = puzzle_new(pack, &start);
    scout->puzzle->no_secrets = true;
    position_begin(scout->puzzle, &scout->position, &start, (Toll){0});
    do {
        path_answer(scout, false);
    } while (take_remedy(scout) || take_something_free(scout) || make_move(scout, moves));
    for (int i = 0; i < scout->trace.count; i++) {
        route_add(route, scout->trace.event[i].step);
    }
    free(scout->puzzle);
    free(scout);
    free(moves);
}
