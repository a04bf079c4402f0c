/* A survival run: one life bar against one opponent after another, each harder than the last, with
 * a reward after every win. */
#pragma once

#include "games/fighter/rules/match.h"

enum { SURVIVAL_BOARD = 1, REWARDS_OFFERED = 3, SURVIVAL_BOSS_EVERY = 10 };

typedef enum { REWARD_LIFE, REWARD_POWER, REWARD_GAUGE, REWARD_ARMOUR, REWARDS } Reward;

/* Starts zeroed. */
typedef struct {
    int seed; /* of the opponents' order, and the run's mark on the leaderboard; 0 before it begins
               */
    int wins, life, stocks;
    int power, armour; /* how many of those rewards have been taken */
    bool reward_due, over;
} SurvivalRun;

SurvivalRun survival_begin(int seed);
/* Takes in a finished bout. */
void survival_settle(SurvivalRun *run, const Match *match, int side);

/* `place` counts from 0 to REWARDS_OFFERED - 1. */
Reward survival_offer(const SurvivalRun *run, int place);
/* False if the player has all that it would give. */
bool survival_can_use(const SurvivalRun *run, Reward reward);
void survival_take(SurvivalRun *run, Reward reward);
/* What one gives: percent of a life bar, percent of damage, or stocks. */
int survival_reward_size(Reward reward);
/* Percent of the usual damage that the player deals, and that they take on account of armour. */
int survival_power(const SurvivalRun *run);
int survival_exposure(const SurvivalRun *run);

typedef struct {
    int place; /* in a list of that many fighters; all are met before any is met again */
    bool boss; /* the boss comes instead, if there is one */
    int level, life, power;
} SurvivalOpponent;

SurvivalOpponent survival_opponent(const SurvivalRun *run, int fighters, int difficulty);
/* For a match that has just begun: the life and stocks that each side brings. */
void survival_equip(const SurvivalRun *run, int side, Match *match);
/* Call after each tick. Only a knockout wins, since an opponent who starts with less life could be
 * beaten by running away. A draw ends the run, since a final round would refill the life bar. */
void survival_referee(Match *match, int side);
