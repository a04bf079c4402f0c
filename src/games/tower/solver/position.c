#include "games/tower/solver/position.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "games/tower/rules/forecast.h"
#include "games/tower/rules/scenes.h"

#define EVERY_FLOOR UINT64_MAX

static bool command_is_harmless(const SceneCommand *command) {
    switch (command->kind) {
    case COMMAND_SAY:
    case COMMAND_OPEN:
    case COMMAND_GIVE:
    case COMMAND_CUE:
        return true;
    case COMMAND_PUT:
        return command->tile == TILE_FLOOR;
    default:
        return false;
    }
}

Puzzle *puzzle_new(const TowerPack *pack, bool handicap) {
    Puzzle *puzzle = memory_new(1, sizeof *puzzle);
    puzzle->pack = pack;
    puzzle->tolls = puzzle->no_secrets = handicap;
    for (int i = 0; i < pack->scene_count; i++) {
        puzzle->harmless[i] = true;
        for (int command = 0; command < pack->scene[i].command_count; command++) {
            puzzle->harmless[i] &=
                command_is_harmless(&pack->command[pack->scene[i].first_command + command]);
        }
    }
    return puzzle;
}

static int count_scenes(const TowerState *state) {
    uint64_t words[sizeof state->scenes_done / sizeof(uint64_t)];
    memcpy(words, state->scenes_done, sizeof words);
    int count = 0;
    for (int i = 0; i < COUNT_OF(words); i++) {
        count += __builtin_popcountll(words[i]);
    }
    return count;
}

void position_begin(Puzzle *puzzle, Position *position, const TowerState *state, Toll toll) {
    memset(position, 0, sizeof *position);
    position->state = *state;
    position->toll = toll;
    position->stale = EVERY_FLOOR;
    position->scenes = count_scenes(state);
    position_survey(puzzle, position);
}

/* Puts the hero where the step is taken from, as the free walk there would. */
static TowerAction approach(Position *position, RouteStep step) {
    TowerHero *hero = &position->state.hero;
    hero->floor = (int16_t)step.floor;
    if (step.verb == ROUTE_USE) {
        hero->cell = (int16_t)step.cell;
        return (TowerAction){TOWER_USE, .tool = (Tile)step.what};
    }
    Heading side = 0;
    while (side < HEADINGS - 1 &&
           !board_has(position->floor[step.floor].reach, cell_beside(step.cell, side))) {
        side++;
    }
    hero->cell = (int16_t)cell_beside(step.cell, side);
    return (TowerAction){step.verb == ROUTE_BUY ? TOWER_BUY : TOWER_STEP, heading_opposite(side),
                         (TowerStat)step.what};
}

/* Flags and belongings can wake or silence the scenes, and the magic, of any floor. */
static bool matters_everywhere(const TowerPack *pack, const TowerState *state,
                               const uint8_t *flags_before, const TowerHero *before) {
    if (memcmp(flags_before, state->flags, sizeof state->flags) != 0 ||
        tower_carried(before, TILE_SHIELD_5) != tower_carried(&state->hero, TILE_SHIELD_5)) {
        return true;
    }
    bool same_kinds = !before->gold == !state->hero.gold;
    for (int item = 0; item < ITEM_KINDS; item++) {
        same_kinds &= !before->carried[item] == !state->hero.carried[item];
    }
    for (int i = 0; i < pack->scene_count * SCENE_CONDITIONS_MOST && !same_kinds; i++) {
        const SceneCondition *condition =
            &pack->scene[i / SCENE_CONDITIONS_MOST].condition[i % SCENE_CONDITIONS_MOST];
        if (condition->kind == CONDITION_HAS &&
            !hero_holds(before, (Tile)condition->subject) !=
                !hero_holds(&state->hero, (Tile)condition->subject)) {
            return true;
        }
    }
    return false;
}

static bool act(Puzzle *puzzle, Position *position, RouteStep step, StepList *steps) {
    TowerState *state = &position->state;
    const TowerReport *report = &puzzle->report;
    TowerHero before = state->hero;
    uint8_t flags_before[sizeof state->flags];
    memcpy(flags_before, state->flags, sizeof flags_before);
    if (steps->count == COUNT_OF(steps->step) ||
        !tower_act(puzzle->pack, state, approach(position, step), &puzzle->report) ||
        state->hero.hp == 0 || report->endless_scene != NO_SCENE ||
        (puzzle->tolls && !toll_collect(&position->toll, puzzle->pack, state, report))) {
        return false;
    }
    steps->step[steps->count++] = step;
    for (int i = 0; i < report->count; i++) {
        const TowerNote *note = &report->note[i];
        position->stale |= UINT64_C(1) << note->floor;
        position->gains += note->kind == NOTE_GAIN || note->kind == NOTE_STAT ||
                           (note->kind == NOTE_ARRIVE && note->amount != 0);
    }
    position->touched |= position->stale;
    if (report->count == NOTES_MOST) {
        position->stale = position->touched = EVERY_FLOOR;
    }
    if (matters_everywhere(puzzle->pack, state, flags_before, &before)) {
        position->stale = EVERY_FLOOR;
    }
    int scenes = count_scenes(state);
    position->gains += scenes - position->scenes;
    position->scenes = scenes;
    return true;
}

bool position_do(Puzzle *puzzle, Position *position, RouteStep step, StepList *steps) {
    const FloorSurvey *survey = &position->floor[step.floor];
    bool wanted = board_has(survey->wanted & ~survey->bare, step.cell);
    if (!act(puzzle, position, step, steps)) {
        return false;
    }
    position->gains += wanted;
    position_survey(puzzle, position);
    return true;
}

static bool is_for_the_taking(const Puzzle *puzzle, const Position *position, int floor, int cell) {
    const TowerPack *pack = puzzle->pack;
    const TowerState *state = &position->state;
    const FloorSurvey *survey = &position->floor[floor];
    Tile tile = state->tile[floor][cell];
    if (tile_is_monster(tile)) {
        return !tower_monster(pack, tile)->boss &&
               tower_fight_is_harmless(pack, state, floor, tile);
    }
    if (tile_is_person(tile)) {
        int scene = scene_for_person(pack, state, TRIGGER_TALK, tile);
        return scene >= 0 && puzzle->harmless[scene] && !pack->scene[scene].repeats;
    }
    if (tile == TILE_FLOOR) {
        return board_has(survey->tripwires, cell);
    }
    return tile_is_item(tile) || tile == TILE_FALSE_WALL ||
           (board_has(survey->knockers, cell) && !tile_is_door(tile));
}

/* The nearest to the hero as the crow flies, which keeps the route from zigzagging; or NO_CELL. */
static int next_for_the_taking(const Puzzle *puzzle, const Position *position, int floor) {
    const FloorSurvey *survey = &position->floor[floor];
    Point hero = cell_point(position->state.hero.cell);
    int best = NO_CELL;
    int best_distance = INT32_MAX;
    Board cells = position_frontier(position, floor) & ~survey->magic & ~survey->risky;
    for (; cells; cells = board_without_first(cells)) {
        int cell = board_first(cells);
        if (is_for_the_taking(puzzle, position, floor, cell)) {
            int distance = abs(cell_point(cell).x - hero.x) + abs(cell_point(cell).y - hero.y);
            best = distance < best_distance ? cell : best;
            best_distance = min_int(distance, best_distance);
        }
    }
    return best;
}

static bool collect_floor(Puzzle *puzzle, Position *position, int floor, StepList *steps) {
    bool took = false;
    while (position->access != ACCESS_PERCHED && !tower_is_over(&position->state)) {
        int cell = next_for_the_taking(puzzle, position, floor);
        if (cell == NO_CELL ||
            !position_do(puzzle, position, (RouteStep){ROUTE_GO, floor, cell}, steps)) {
            break;
        }
        took = true;
    }
    return took;
}

void position_collect(Puzzle *puzzle, Position *position, StepList *steps) {
    for (bool took = true; took;) {
        collect_floor(puzzle, position, position->state.hero.floor, steps);
        took = false;
        for (int floor = puzzle->pack->floor_count - 1; floor >= 0; floor--) {
            took |= position->floor[floor].reach && collect_floor(puzzle, position, floor, steps);
        }
    }
}
