/* The passing of time for one fighter: states that run out, and what follows each. */
#pragma once

#include "games/fighter/rules/actor.h"

enum {
    GETUP_TICKS = 25,
    DIZZY_TICKS = 180,
    GUARD_CRUSH_TICKS = 26,
    CRUMPLE_TICKS = 44,
    TAUNT_TICKS = 60,
    TAUNT_GAUGE = 22 /* for one that is finished */
};

enum { TOPPLED_TICKS = 16 }; /* into the clip of a flight, by when the body lies flat */

/* One tick outside hitstop, before the fighter chooses. */
void states_advance(const Actor *actor);
/* The fighter has touched the ground. */
void states_land(const Actor *actor);
/* A flying body has met the wall or the screen's edge. */
void states_hit_wall(const Actor *actor);
