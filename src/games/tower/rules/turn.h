/* The rules' own workings: one action in progress, and the changes that all its kinds share. */
#pragma once

#include "games/tower/rules/action.h"

typedef struct {
    const TowerPack *pack;
    TowerState *state;
    TowerReport *report;
    uint64_t slain; /* a bit for each kind of monster that has died in this action */
    int mover;      /* the scene that last took the hero elsewhere */
    bool arrived;   /* on a floor whose arrival scenes have not yet been played */
    int partner_floor, partner_cell; /* of the person being dealt with */
} RuleContext;

/* Empties the report. */
RuleContext turn_new(const TowerPack *pack, TowerState *state, TowerReport *report);
/* Always returns false. */
bool turn_refuse(RuleContext *turn, TowerRefusal refusal, Tile tile, int64_t amount);
/* Call it after the change: it adds the hero as they now are. */
void turn_note(RuleContext *turn, TowerNote note);

static inline Tile *turn_tiles(const RuleContext *turn) {
    return turn->state->tile[turn->state->hero.floor];
}

void turn_put(RuleContext *turn, int floor, int cell, Tile tile);
void turn_open(RuleContext *turn, int floor, int cell);
void turn_move_actor(RuleContext *turn, int floor, int from, int to);
/* Removes the monster and pays its bounty. `means` is TILE_BOMB, or TILE_FLOOR for a fight. */
void turn_slay(RuleContext *turn, int floor, int cell, int damage, Tile means);
void turn_arrive(RuleContext *turn, int floor, int cell, Tile means);

int32_t *hero_stat(TowerHero *hero, TowerStat stat);
int32_t *stats_field(TowerStats *stats, TowerStat stat);
/* `value` brought into the stat's range. HP stays above 0: only a fight can kill. */
int32_t stat_bounded(TowerStat stat, int64_t value);
/* For a pack's own price or gain, which must not be 0. */
static inline int at_least_one(int64_t value) {
    return stat_bounded(STAT_HP, value);
}
void turn_change_stat(RuleContext *turn, TowerStat stat, int64_t change);
void turn_hurt(RuleContext *turn, int damage);

/* What a monster that was slain in a fight leaves the hero with: poison, weakness or nothing. */
void turn_afflict(RuleContext *turn, Tile monster);
void turn_cure(RuleContext *turn);

/* Of an item, or of a stat as goods. TILE_GOLD counts single coins here. */
int hero_holds(const TowerHero *hero, Tile item);
void turn_give(RuleContext *turn, TowerGoods goods, int from_cell);
void turn_take(RuleContext *turn, TowerGoods goods);
void turn_pick_up(RuleContext *turn, int cell);

/* The verbs, each in its own file. They return false after turn_refuse. */
bool turn_step(RuleContext *turn, Heading heading);
/* The part of a step that fights for a cell, enters it and plays its scenes. */
bool turn_enter(RuleContext *turn, int cell);
bool turn_buy(RuleContext *turn, Heading heading, TowerStat stat, int offer);
bool turn_answer(RuleContext *turn, int choice);
bool turn_use(RuleContext *turn, Tile tool);
bool turn_fly(RuleContext *turn, int floor, TowerWay way);
