/* Everything that a player can do to a tower, and the one call that does it. */
#pragma once

#include "games/tower/rules/report.h"

typedef enum {
    TOWER_STEP,   /* heading: walk, fight, open, pick up, talk or climb */
    TOWER_BUY,    /* from the altar (stat) or merchant (choice) that lies in `heading` */
    TOWER_USE,    /* tool */
    TOWER_FLY,    /* floor, way: by the staff. If that stairway is unknown, the other serves */
    TOWER_ANSWER, /* choice: to tower_question(), which allows no other verb */
} TowerVerb;

typedef struct {
    TowerVerb verb;
    Heading heading;
    TowerStat stat;
    Tile tool;
    int floor;
    TowerWay way;
    int choice; /* from 0 */
} TowerAction;

/* A new game, with its opening scenes played. */
void tower_begin(const TowerPack *pack, TowerState *state, TowerReport *report);
/* Returns false if the action was refused. */
bool tower_act(const TowerPack *pack, TowerState *state, TowerAction action, TowerReport *report);
/* Sets the hero down on a floor, as if by its stairs: for an author who is trying it out. */
void tower_drop_in(const TowerPack *pack, TowerState *state, int floor, TowerReport *report);

/* True for the tools that TOWER_USE takes; the rest work by being carried. */
bool tower_tool_is_used(Tile tool);
/* Why TOWER_FLY to that floor would be refused, or REFUSAL_NONE. */
TowerRefusal tower_fly_refusal(const TowerPack *pack, const TowerState *state, int floor);

/* Whether that answer to the waiting question exists, and its conditions hold. */
bool tower_can_answer(const TowerPack *pack, const TowerState *state, int choice);
/* A price in HP must leave at least 1. */
bool tower_can_pay(const TowerHero *hero, TowerGoods price);

int tower_holy_water_gain(const TowerHero *hero);
int tower_altar_price(const TowerPack *pack, const TowerState *state);
/* What the next purchase adds to STAT_HP, STAT_ATK or STAT_DEF at an altar on that floor;
 * 0 if it does not offer that. */
int tower_altar_gain(const TowerPack *pack, const TowerState *state, int floor, TowerStat stat);
/* What a gem, potion, heap of gold, sword or shield adds in that zone; 0 for other items. */
int tower_item_gain(const TowerPack *pack, Tile item, int zone, TowerStat *stat);
/* The stat that it adds to; STAT_KINDS for other items. */
TowerStat tower_item_stat(Tile item);
