/* What holds for the whole of one search: the pack, the terms, and the work done so far. */
#pragma once

#include <stdatomic.h>

#include "base/rng.h"
#include "games/tower/rules/duel.h"
#include "games/tower/rules/report.h"

/* Work is counted, never timed, so a search gives the same answer on every machine. A unit is one
 * or two instructions. */
enum {
    WORK_STEP = 1500,
    WORK_SURVEY = 2500,
    WORK_COPY_A_FLOOR = 60,
    WORK_PATH_CELL = 450,
    WORK_EFFECT = 36,
    WORK_SCAN = 10, /* for one entry of a list */
    WORK_ERRAND = 1500,
    WORK_RULE = 120, /* a fight's damage, an altar's figure or a scene's conditions */
};

static inline int64_t min_int64(int64_t a, int64_t b) {
    return a < b ? a : b;
}

static inline int64_t max_int64(int64_t a, int64_t b) {
    return a > b ? a : b;
}

enum { FOES_MOST = 1024, NO_FOE = -1, FIGHT_MEMOS = 1 << 14 };

/* A kind of monster as it stood in some fight: scenes, auras and items all change it. */
typedef struct {
    TowerDuel duel;
    bool reads_hp; /* its damage depends on the hero's HP */
    int next;      /* of the same kind, or NO_FOE */
} KnownFoe;

typedef struct {
    uint64_t key;
    int32_t damage; /* once the hero has the ATK that they lack */
    int32_t atk_lacking;
} FightMemo;

typedef struct {
    const TowerPack *pack;
    bool tolls;
    bool no_secrets;  /* false walls, and the wings that change floor */
    bool on_credit;   /* a hero who is short of HP, ATK, gold, a key or a tool is lent it */
    bool tries_tools; /* that the hero does not have, on credit */
    bool best_only;   /* any other ending is a loss */
    int64_t work, work_most;
    const atomic_bool *stop; /* if not NULL, another thread may set it */
    Rng rng;

    bool harmless[SCENES_MOST]; /* it cannot leave the hero worse off */
    bool idle[SCENES_MOST];     /* it only talks */
    /* The scenes of floors that have conditions. The first `volatile_count` read what the hero has,
     * and so can wake after any step. */
    int16_t conditional[SCENES_MOST];
    int conditional_count, volatile_count;
    uint64_t volatile_floors;

    KnownFoe foe[FOES_MOST];
    int first_foe[MONSTERS_MOST], foe_count;
    FightMemo memo[FIGHT_MEMOS];

    TowerReport report; /* of the latest action */
    TowerState backup, altar;
} Puzzle;

/* Release with free(). */
Puzzle *puzzle_new(const TowerPack *pack, const TowerState *start);

static inline bool puzzle_is_stopped(const Puzzle *puzzle) {
    return puzzle->stop && atomic_load_explicit(puzzle->stop, memory_order_relaxed);
}

static inline bool puzzle_is_spent(const Puzzle *puzzle) {
    return puzzle->work >= puzzle->work_most || puzzle_is_stopped(puzzle);
}

/* NO_FOE if there is no room for another. */
int puzzle_find_foe(Puzzle *puzzle, Tile monster, const TowerDuel *duel);
FightMemo puzzle_work_out_fight(const Puzzle *puzzle, int foe, int64_t hp, int64_t atk,
                                int64_t def);

/* What the game's damage function says of that fight, remembered where that is possible. */
static inline FightMemo puzzle_fight(Puzzle *puzzle, int foe, int64_t hp, int64_t atk,
                                     int64_t def) {
    enum { STAT_BITS = 24, SLOT_SHIFT = 40 };
    uint64_t key = ((((uint64_t)foe + 1) << STAT_BITS) + (uint64_t)atk) << STAT_BITS;
    key += (uint64_t)def;
    FightMemo *memo =
        &puzzle->memo[(key * UINT64_C(0x9e3779b97f4a7c15) >> SLOT_SHIFT) % FIGHT_MEMOS];
    if (memo->key != key) {
        puzzle->work += WORK_RULE;
        *memo = puzzle_work_out_fight(puzzle, foe, hp, atk, def);
        memo->key = puzzle->foe[foe].reads_hp ? 0 : key;
    }
    return *memo;
}

/* What an altar asks, and gives, after that many purchases. */
int puzzle_altar_price(Puzzle *puzzle, int64_t purchases);
int puzzle_altar_gain(Puzzle *puzzle, int64_t purchases, int floor, TowerStat stat);
