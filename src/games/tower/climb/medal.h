/* How well a zone was climbed. */
#pragma once

#include "games/tower/rules/state.h"

typedef enum { MEDAL_BRONZE, MEDAL_SILVER, MEDAL_GOLD, MEDAL_KINDS } TowerMedal;

typedef enum {
    MEASURE_MONSTERS, /* these two are of the zone's own floors */
    MEASURE_ITEMS,
    MEASURE_POWER, /* ATK + DEF */
    MEASURE_HP,
    MEASURE_KEYS, /* yellow ones */
    MEASURES
} TowerMeasure;

typedef struct {
    int value;
    int out_of; /* all that there were; 0 for the hero's own figures */
    bool has_goal;
    int goal;
} TowerMark;

typedef struct {
    TowerMark mark[MEASURES];
    TowerMedal medal; /* gold for every goal, and silver for all but one */
} TowerZoneResult;

/* The goals are nine tenths of the stored route's hero on entering the next zone. With no such
 * hero they are shares of the zone's monsters and items. */
TowerZoneResult tower_zone_result(const TowerPack *pack, const TowerState *state, int zone);

static inline bool tower_mark_is_met(const TowerMark *mark) {
    return mark->has_goal && mark->value >= mark->goal;
}
