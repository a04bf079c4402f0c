#include "games/tower/rules/scenes.h"

#include <string.h>

#include "games/tower/rules/formula.h"

/* More teleports than this in one action are taken for an endless loop. */
enum { ARRIVALS_MOST = FLOORS_MOST };

static bool holds_monster(const TowerState *state, int floor, int cell) {
    Tile tile = state->tile[floor][cell];
    return tile_is_monster(tile) || tile == TILE_BODY;
}

static bool condition_is_true(const TowerPack *pack, const TowerState *state,
                              const TowerScene *scene, const SceneCondition *condition) {
    switch (condition->kind) {
    case CONDITION_FLAG:
        return tower_bit(state->flags, condition->subject);
    case CONDITION_HAS:
        return hero_holds(&state->hero, (Tile)condition->subject) > 0;
    case CONDITION_FORMULA: {
        int floor = scene->floor == NO_FLOOR ? state->hero.floor : scene->floor;
        return tower_formula_value(pack, state, pack->floor[floor].zone, condition->formula) != 0;
    }
    default:
        return holds_monster(state, scene->floor, condition->subject);
    }
}

bool scene_is_ready(const TowerPack *pack, const TowerState *state, int index) {
    const TowerScene *scene = &pack->scene[index];
    if (tower_bit(state->scenes_done, index)) {
        return false;
    }
    for (int i = 0; i < scene->condition_count; i++) {
        if (condition_is_true(pack, state, scene, &scene->condition[i]) !=
            scene->condition[i].wanted) {
            return false;
        }
    }
    return true;
}

static void play(RuleContext *turn, int index) {
    const TowerScene *scene = &turn->pack->scene[index];
    if (tower_is_over(turn->state)) {
        return;
    }
    if (!scene->repeats) {
        tower_set_bit(turn->state->scenes_done, index, true);
        turn->report->changed = true;
    }
    for (int i = 0; i < scene->command_count && !tower_is_over(turn->state); i++) {
        const SceneCommand *command = &turn->pack->command[scene->first_command + i];
        turn->mover = command->kind == COMMAND_TELEPORT ? index : turn->mover;
        command_do(turn, command);
    }
}

static bool waits(const TowerPack *pack, const TowerState *state, int index, TriggerKind trigger,
                  int cell) {
    const TowerScene *scene = &pack->scene[index];
    return scene->trigger == trigger && scene_is_ready(pack, state, index) &&
           (trigger == TRIGGER_ARRIVE || memchr(scene->cells.cell, cell, scene->cells.count));
}

bool scenes_wait(const TowerPack *pack, const TowerState *state, TriggerKind trigger, int floor,
                 int cell) {
    const TowerFloor *plan = &pack->floor[floor];
    for (int i = plan->first_scene; i < plan->first_scene + plan->scene_count; i++) {
        if (waits(pack, state, i, trigger, cell)) {
            return true;
        }
    }
    return false;
}

bool scenes_touch(RuleContext *turn, TriggerKind trigger, int cell) {
    int floor = turn->state->hero.floor;
    const TowerFloor *plan = &turn->pack->floor[floor];
    bool played = false;
    for (int i = plan->first_scene; i < plan->first_scene + plan->scene_count; i++) {
        if (turn->state->hero.floor == floor && waits(turn->pack, turn->state, i, trigger, cell)) {
            play(turn, i);
            played = true;
        }
    }
    return played;
}

int scene_for_person(const TowerPack *pack, const TowerState *state, TriggerKind trigger,
                     Tile person) {
    for (int i = 0; i < pack->scene_count; i++) {
        const TowerScene *scene = &pack->scene[i];
        if (scene->actor == person && scene->trigger == trigger && scene_is_ready(pack, state, i)) {
            return i;
        }
    }
    return -1;
}

bool scenes_meet(RuleContext *turn, TriggerKind trigger, int person_cell) {
    int index = scene_for_person(turn->pack, turn->state, trigger, turn_tiles(turn)[person_cell]);
    if (index < 0) {
        return false;
    }
    turn->partner_floor = turn->state->hero.floor;
    turn->partner_cell = person_cell;
    play(turn, index);
    return true;
}

bool tower_can_answer(const TowerPack *pack, const TowerState *state, int choice) {
    int asked = tower_question(state);
    if (asked == NO_QUESTION || choice < 0 || choice >= pack->question[asked].answer_count) {
        return false;
    }
    int scene = pack->question[asked].answer[choice].scene;
    return scene == NO_SCENE || scene_is_ready(pack, state, scene);
}

/* The one whom the hero faces; or, if the scene has moved them, the floor's first. */
static int find_partner(const RuleContext *turn, Tile person) {
    const TowerHero *hero = &turn->state->hero;
    const Tile *tiles = turn_tiles(turn);
    int faced = cell_beside(hero->cell, (Heading)hero->heading);
    if (faced != NO_CELL && tiles[faced] == person) {
        return faced;
    }
    const Tile *found = memchr(tiles, person, FLOOR_CELLS);
    return found ? (int)(found - tiles) : NO_CELL;
}

bool turn_answer(RuleContext *turn, int choice) {
    if (!tower_can_answer(turn->pack, turn->state, choice)) {
        return turn_refuse(turn, REFUSAL_NO_EFFECT, TILE_FLOOR, 0);
    }
    int asked = tower_question(turn->state);
    int scene = turn->pack->question[asked].answer[choice].scene;
    tower_set_bit(turn->state->asked, asked, false);
    turn->report->changed = true;
    if (scene != NO_SCENE) {
        turn->partner_floor = turn->state->hero.floor;
        turn->partner_cell = find_partner(turn, turn->pack->scene[scene].actor);
        play(turn, scene);
    }
    return true;
}

void scenes_start(RuleContext *turn) {
    for (int i = 0; i < turn->pack->scene_count; i++) {
        if (turn->pack->scene[i].trigger == TRIGGER_START &&
            scene_is_ready(turn->pack, turn->state, i)) {
            play(turn, i);
        }
    }
}

static bool all_are_dead(const RuleContext *turn, const TowerScene *scene) {
    if (scene->actor != TILE_FLOOR) {
        return (turn->slain >> (scene->actor - TILE_FIRST_MONSTER) & 1) &&
               !memchr(turn->state->tile[scene->floor], scene->actor, FLOOR_CELLS);
    }
    for (int i = 0; i < scene->cells.count; i++) {
        if (holds_monster(turn->state, scene->floor, scene->cells.cell[i])) {
            return false;
        }
    }
    return true;
}

static int count_bare(const Tile *tiles, const CellList *cells) {
    int bare = 0;
    for (int i = 0; i < cells->count; i++) {
        bare += tiles[cells->cell[i]] == TILE_FLOOR;
    }
    return bare;
}

static bool has_come_about(const RuleContext *turn, const TowerScene *scene) {
    const Tile *tiles = turn->state->tile[scene->floor];
    switch (scene->trigger) {
    case TRIGGER_DEAD:
        return all_are_dead(turn, scene);
    case TRIGGER_PATTERN:
        return count_bare(tiles, &scene->cells) == 0 &&
               count_bare(tiles, &scene->absent) == scene->absent.count;
    default:
        return false;
    }
}

/* Returns whether another round could find more. Only a gate's scene repeats among these, and all
 * that it does is open, so it is safe to play on every round. */
static bool play_consequences(RuleContext *turn) {
    const TowerFloor *plan = &turn->pack->floor[turn->state->hero.floor];
    int notes = turn->report->count;
    bool played = false;
    for (int i = plan->first_scene; i < plan->first_scene + plan->scene_count; i++) {
        if (!turn->arrived && scene_is_ready(turn->pack, turn->state, i) &&
            has_come_about(turn, &turn->pack->scene[i])) {
            play(turn, i);
            played |= !turn->pack->scene[i].repeats;
        }
    }
    return played || turn->report->count > notes;
}

void scenes_settle(RuleContext *turn) {
    bool more = turn->arrived || turn->report->changed;
    for (int arrivals = 0; more;) {
        if (turn->arrived && ++arrivals > ARRIVALS_MOST) {
            turn->report->endless_scene = turn->mover;
            turn->report->count = 0;
            return;
        }
        if (turn->arrived) {
            turn->arrived = false;
            scenes_touch(turn, TRIGGER_ARRIVE, NO_CELL);
        }
        more = play_consequences(turn) || turn->arrived;
    }
}
