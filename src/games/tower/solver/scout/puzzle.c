#include "games/tower/solver/scout/puzzle.h"

#include "base/memory.h"
#include "games/tower/rules/action.h"

static bool command_is_idle(const SceneCommand *command) {
    return command->kind == COMMAND_SAY || command->kind == COMMAND_CUE;
}

static bool command_is_harmless(const SceneCommand *command) {
    return command_is_idle(command) || command->kind == COMMAND_OPEN ||
           command->kind == COMMAND_GIVE || command->kind == COMMAND_CURE ||
           (command->kind == COMMAND_PUT && command->tile == TILE_FLOOR);
}

static bool is_volatile(const TowerScene *scene) {
    bool reads_hero = false;
    for (int i = 0; i < scene->condition_count; i++) {
        ConditionKind kind = scene->condition[i].kind;
        reads_hero |= kind == CONDITION_HAS || kind == CONDITION_FORMULA;
    }
    return reads_hero;
}

static void list_conditional(Puzzle *puzzle, bool reads_hero) {
    for (int i = 0; i < puzzle->pack->scene_count; i++) {
        const TowerScene *scene = &puzzle->pack->scene[i];
        bool of_a_floor = scene->trigger != TRIGGER_START && scene->trigger != TRIGGER_TALK &&
                          scene->trigger != TRIGGER_TRADE && scene->trigger != TRIGGER_ANSWER;
        if (of_a_floor && scene->condition_count > 0 && is_volatile(scene) == reads_hero) {
            puzzle->conditional[puzzle->conditional_count++] = (int16_t)i;
            puzzle->volatile_floors |= (uint64_t)reads_hero << scene->floor;
        }
    }
}

Puzzle *puzzle_new(const TowerPack *pack, const TowerState *start) {
    Puzzle *puzzle = memory_new(1, sizeof *puzzle);
    puzzle->pack = pack;
    puzzle->altar = *start;
    puzzle->work_most = INT64_MAX;
    for (int i = 0; i < pack->scene_count; i++) {
        puzzle->harmless[i] = puzzle->idle[i] = true;
        for (int n = 0; n < pack->scene[i].command_count; n++) {
            const SceneCommand *command = &pack->command[pack->scene[i].first_command + n];
            puzzle->harmless[i] &= command_is_harmless(command);
            puzzle->idle[i] &= command_is_idle(command);
        }
    }
    list_conditional(puzzle, true);
    puzzle->volatile_count = puzzle->conditional_count;
    list_conditional(puzzle, false);
    for (int i = 0; i < MONSTERS_MOST; i++) {
        puzzle->first_foe[i] = NO_FOE;
    }
    return puzzle;
}

static bool is_same_foe(const TowerDuel *one, const TowerDuel *other) {
    return one->monster_hp == other->monster_hp && one->monster_atk == other->monster_atk &&
           one->monster_def == other->monster_def && one->multiplier == other->multiplier &&
           one->monster_first == other->monster_first && one->aura == other->aura;
}

static bool damage_reads_hp(TowerDuel duel) {
    duel.atk = STAT_MOST;
    duel.def = 0;
    duel.hp = INT32_MAX;
    int64_t damage = tower_duel_damage(duel);
    duel.hp /= 2;
    return tower_duel_damage(duel) != damage;
}

int puzzle_find_foe(Puzzle *puzzle, Tile monster, const TowerDuel *duel) {
    int *first = &puzzle->first_foe[monster - TILE_FIRST_MONSTER];
    for (int foe = *first; foe != NO_FOE; foe = puzzle->foe[foe].next) {
        if (is_same_foe(&puzzle->foe[foe].duel, duel)) {
            return foe;
        }
    }
    if (puzzle->foe_count == FOES_MOST) {
        return NO_FOE;
    }
    puzzle->foe[puzzle->foe_count] = (KnownFoe){*duel, damage_reads_hp(*duel), *first};
    *first = puzzle->foe_count++;
    return *first;
}

FightMemo puzzle_work_out_fight(const Puzzle *puzzle, int foe, int64_t hp, int64_t atk,
                                int64_t def) {
    TowerDuel duel = puzzle->foe[foe].duel;
    duel.hp = max_int64(hp, 1);
    duel.atk = max_int64(atk, 0);
    duel.def = max_int64(def, 0);
    int64_t lacking = max_int64(tower_duel_foe(&duel).def + 1 - duel.atk, 0);
    duel.atk += lacking;
    int64_t damage = tower_duel_damage(duel);
    return (FightMemo){0, (int32_t)min_int64(damage, STAT_MOST), (int32_t)lacking};
}

int puzzle_altar_price(Puzzle *puzzle, int64_t purchases) {
    puzzle->work += 2 * (int64_t)WORK_RULE;
    puzzle->altar.tally.purchases = (int32_t)purchases;
    return tower_altar_price(puzzle->pack, &puzzle->altar);
}

int puzzle_altar_gain(Puzzle *puzzle, int64_t purchases, int floor, TowerStat stat) {
    puzzle->altar.tally.purchases = (int32_t)purchases;
    return tower_altar_gain(puzzle->pack, &puzzle->altar, floor, stat);
}
