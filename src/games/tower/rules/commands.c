/* What each command of a scene does. One that no longer makes sense, such as moving or fighting a
 * monster that is dead, does nothing. */
#include "games/tower/rules/forecast.h"
#include "games/tower/rules/formula.h"
#include "games/tower/rules/scenes.h"

static void say(RuleContext *turn, const SceneCommand *command) {
    TowerState *state = turn->state;
    int hint = turn->pack->line[command->amount].hint;
    if (hint >= 0 && !tower_bit(state->hints_heard, hint)) {
        tower_set_bit(state->hints_heard, hint, true);
        turn->report->changed = true;
    }
    turn_note(turn, (TowerNote){NOTE_SAY, state->hero.floor, NO_CELL, .tile = command->tile,
                                .amount = command->amount});
}

static void put(RuleContext *turn, const SceneCommand *command) {
    if (command->cell != NO_CELL) {
        turn_put(turn, command->floor, command->cell, command->tile);
    } else if (turn->partner_cell != NO_CELL) {
        turn_put(turn, turn->partner_floor, turn->partner_cell, command->tile);
    }
}

static void open_way(RuleContext *turn, const SceneCommand *command) {
    Tile tile = turn->state->tile[command->floor][command->cell];
    if (tile >= TILE_WALL && tile <= TILE_GATE) {
        turn_open(turn, command->floor, command->cell);
    }
}

static void move(RuleContext *turn, const SceneCommand *command) {
    turn_move_actor(turn, command->floor, command->cell, command->to);
}

static void fight(RuleContext *turn, const SceneCommand *command) {
    TowerState *state = turn->state;
    int cell = tower_actor_cell(turn->pack, state->tile[command->floor], command->cell);
    Tile monster = state->tile[command->floor][cell];
    if (!tile_is_monster(monster)) {
        return;
    }
    TowerDuel duel = tower_duel(turn->pack, state, command->floor, monster);
    duel.monster_first |= command->amount != 0;
    int64_t damage = tower_duel_damage(duel);
    if (damage < state->hero.hp) {
        turn_slay(turn, command->floor, cell, (int)damage, TILE_FLOOR);
        return;
    }
    int lost = state->hero.hp;
    turn_hurt(turn, lost);
    turn_note(turn, (TowerNote){NOTE_DEFEAT, command->floor, cell, .was = monster, .amount = lost,
                                .damage = damage < INT32_MAX ? (int)damage : INT32_MAX});
}

static int64_t new_value(const RuleContext *turn, const SceneCommand *command) {
    int zone = turn->pack->floor[turn->state->hero.floor].zone;
    return tower_formula_value(turn->pack, turn->state, zone, command->formula);
}

static void change_hero(RuleContext *turn, const SceneCommand *command) {
    int32_t now = *hero_stat(&turn->state->hero, command->stat);
    turn_change_stat(turn, command->stat, new_value(turn, command) - now);
}

static void change_monster(RuleContext *turn, const SceneCommand *command) {
    TowerState *state = turn->state;
    int32_t *field =
        stats_field(&state->monster[command->tile - TILE_FIRST_MONSTER], command->stat);
    *field = stat_bounded(command->stat, new_value(turn, command));
    turn_note(turn, (TowerNote){NOTE_MONSTER, state->hero.floor, NO_CELL, .tile = command->tile,
                                .stat = command->stat, .amount = *field});
}

static void change_number(RuleContext *turn, const SceneCommand *command) {
    int64_t value = new_value(turn, command);
    int32_t bounded = value < 0 ? -stat_bounded(STAT_GOLD, -value) : stat_bounded(STAT_GOLD, value);
    turn->report->changed |= turn->state->number[command->amount] != bounded;
    turn->state->number[command->amount] = bounded;
}

static void ask(RuleContext *turn, const SceneCommand *command) {
    turn->report->changed = true;
    tower_set_bit(turn->state->asked, command->amount, true);
}

static void cure(RuleContext *turn, const SceneCommand *command) {
    (void)command;
    turn_cure(turn);
}

static void give(RuleContext *turn, const SceneCommand *command) {
    turn_give(turn, (TowerGoods){command->tile, command->amount}, NO_CELL);
}

static void take(RuleContext *turn, const SceneCommand *command) {
    turn_take(turn, (TowerGoods){command->tile, command->amount});
}

static void teleport(RuleContext *turn, const SceneCommand *command) {
    turn_arrive(turn, command->floor, command->cell, TILE_HERO);
}

static void change_flag(RuleContext *turn, const SceneCommand *command) {
    bool on = command->kind == COMMAND_SET;
    turn->report->changed |= tower_bit(turn->state->flags, command->amount) != on;
    tower_set_bit(turn->state->flags, command->amount, on);
}

static void cue(RuleContext *turn, const SceneCommand *command) {
    turn_note(turn,
              (TowerNote){NOTE_CUE, turn->state->hero.floor, NO_CELL, .amount = command->amount});
}

static void end(RuleContext *turn, const SceneCommand *command) {
    turn->state->ending = command->amount;
    turn_note(turn,
              (TowerNote){NOTE_END, turn->state->hero.floor, NO_CELL, .amount = command->amount});
}

void command_do(RuleContext *turn, const SceneCommand *command) {
    static void (*const DO[COMMAND_KINDS])(RuleContext *, const SceneCommand *) = {
        [COMMAND_SAY] = say,
        [COMMAND_PUT] = put,
        [COMMAND_OPEN] = open_way,
        [COMMAND_MOVE] = move,
        [COMMAND_FIGHT] = fight,
        [COMMAND_HERO] = change_hero,
        [COMMAND_GIVE] = give,
        [COMMAND_MONSTER] = change_monster,
        [COMMAND_TAKE] = take,
        [COMMAND_TELEPORT] = teleport,
        [COMMAND_SET] = change_flag,
        [COMMAND_CLEAR] = change_flag,
        [COMMAND_CUE] = cue,
        [COMMAND_END] = end,
        [COMMAND_NUMBER] = change_number,
        [COMMAND_ASK] = ask,
        [COMMAND_CURE] = cure,
    };
    DO[command->kind](turn, command);
}
