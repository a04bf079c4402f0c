#include "games/fighter/survival/run.h"

#include "base/rng.h"
#include "games/fighter/ai/cpu.h"

enum { USUAL_DIFFICULTY = 3, WINS_A_LEVEL = 3, ARMOUR_MOST = 4 };
enum { FIRST_LIFE = 400, LIFE_A_WIN = 50 };
/* Power has no ceiling that a player will meet, so that every run ends. */
enum { FIRST_POWER = 50, POWER_A_WIN = 5, POWER_MOST = 1000 };

static const int REWARD_SIZES[REWARDS] = {
    [REWARD_LIFE] = 35, [REWARD_POWER] = 15, [REWARD_GAUGE] = 3, [REWARD_ARMOUR] = 12};

SurvivalRun survival_begin(int seed) {
    return (SurvivalRun){.seed = seed, .life = LIFE_FULL};
}

void survival_settle(SurvivalRun *run, const Match *match, int side) {
    run->over = match->winner != side;
    run->reward_due = !run->over;
    run->wins += !run->over;
    run->life = match->side[side].fighter.life;
    run->stocks = match->side[side].stocks;
}

Reward survival_offer(const SurvivalRun *run, int place) {
    bool armours = run->wins % 2 == 0 && survival_can_use(run, REWARD_ARMOUR);
    return place == REWARD_GAUGE && armours ? REWARD_ARMOUR : (Reward)place;
}

bool survival_can_use(const SurvivalRun *run, Reward reward) {
    const bool lacks[REWARDS] = {[REWARD_LIFE] = run->life < LIFE_FULL,
                                 [REWARD_POWER] = true,
                                 [REWARD_GAUGE] = run->stocks < REWARD_SIZES[REWARD_GAUGE],
                                 [REWARD_ARMOUR] = run->armour < ARMOUR_MOST};
    return lacks[reward];
}

void survival_take(SurvivalRun *run, Reward reward) {
    run->reward_due = false;
    run->power += reward == REWARD_POWER;
    run->armour += reward == REWARD_ARMOUR;
    if (reward == REWARD_LIFE) {
        run->life = min_int(run->life + LIFE_FULL * REWARD_SIZES[reward] / 100, LIFE_FULL);
    } else if (reward == REWARD_GAUGE) {
        run->stocks = REWARD_SIZES[reward];
    }
}

int survival_reward_size(Reward reward) {
    return REWARD_SIZES[reward];
}

int survival_power(const SurvivalRun *run) {
    return min_int(100 + run->power * REWARD_SIZES[REWARD_POWER], POWER_MOST);
}

int survival_exposure(const SurvivalRun *run) {
    return 100 - min_int(run->armour, ARMOUR_MOST) * REWARD_SIZES[REWARD_ARMOUR];
}

static int shuffled_place(const SurvivalRun *run, int fighters) {
    Rng rng = rng_seeded((uint64_t)run->seed);
    int order[CHARACTERS_MOST] = {0};
    for (int i = 0; i < fighters; i++) {
        int place = rng_below(&rng, i + 1);
        order[i] = order[place];
        order[place] = i;
    }
    return order[(run->wins - run->wins / SURVIVAL_BOSS_EVERY) % fighters];
}

static int opponents_life(const SurvivalRun *run) {
    return min_int(FIRST_LIFE + LIFE_A_WIN * run->wins, LIFE_FULL);
}

SurvivalOpponent survival_opponent(const SurvivalRun *run, int fighters, int difficulty) {
    int level = 1 + (run->wins + 1 + 2 * (difficulty - USUAL_DIFFICULTY)) / WINS_A_LEVEL;
    int power = min_int(FIRST_POWER + POWER_A_WIN * run->wins, POWER_MOST);
    return (SurvivalOpponent){.place = shuffled_place(run, fighters),
                              .boss = (run->wins + 1) % SURVIVAL_BOSS_EVERY == 0,
                              .level = clamp_int(level, 1, CPU_LEVELS),
                              .life = opponents_life(run),
                              .power = power * survival_exposure(run) / 100};
}

void survival_equip(const SurvivalRun *run, int side, Match *match) {
    match->side[side].fighter.life = run->life;
    match->side[side].stocks = run->stocks;
    match->side[1 - side].fighter.life = opponents_life(run);
}

void survival_referee(Match *match, int side) {
    if (match->phase == MATCH_TIME_UP) {
        match->round_winner = 1 - side;
        match->perfect = false;
    }
    match->decided |= match->phase == MATCH_RESULT;
}
