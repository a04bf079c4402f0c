/* What a run is worth: its share of the proven best, and the award for that. */
#pragma once

#include "games/tower/rules/state.h"

typedef enum {
    AWARD_UNTRIED,
    AWARD_NONE,
    AWARD_BRONZE,
    AWARD_SILVER,
    AWARD_GOLD,
    AWARD_CROWN,
    AWARD_KINDS
} SprintAward;

enum { SHARE_WHOLE = 10000 };

typedef struct {
    bool won;
    int share; /* of SHARE_WHOLE, rounded down */
    int ticks;
    int hp;                /* at the win; without one, the most that could still have been had */
    int gates_done, gates; /* of the best route's monsters and doors; only without a win */
} SprintResult;

/* The least percentage that earns it. */
int sprint_award_percent(SprintAward award);
SprintAward sprint_award_at(int percent);
/* The least final HP that earns it. */
int sprint_award_hp(SprintAward award, int best_hp);

SprintResult sprint_result_of_win(int hp, int best_hp, int ticks);
/* Half of the share that was still possible, times the part of the best route's gates that was
 * cleared. So it is never worth a medal, and standing still earns nothing. */
SprintResult sprint_result_of_time_up(const TowerPack *pack, const TowerState *state,
                                      int possible_hp, int best_hp, int ticks);

static inline int sprint_percent(const SprintResult *result) {
    return result->share * 100 / SHARE_WHOLE;
}

/* As a leaderboard orders results, before time: any win is above any run without one. */
static inline int sprint_result_value(const SprintResult *result) {
    return result->won * SHARE_WHOLE + result->share;
}

/* Above 0 if `one` is the better, and 0 for a draw. */
int sprint_result_compare(const SprintResult *one, const SprintResult *other);

/* The HP that it would cost to go straight to the boss and win, picking nothing up and opening no
 * door. It may be far more than the hero has, and is 0 once the boss is dead. */
int sprint_cost_to_finish(const TowerPack *pack, const TowerState *state);
Tile sprint_boss(const TowerPack *pack);
