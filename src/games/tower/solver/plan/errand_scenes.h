/* The part of an errand that sets a scene off, by whatever its trigger asks for. */
#pragma once

#include "games/tower/solver/plan/errand_loot.h"

/* Picks a waiting scene, on any floor if `only_floor` is NO_FLOOR. One that looks like the way up
 * is `lead_weight` times as likely as another. False if there is none. */
bool errand_set_off_any(ScoutErrand *errand, int only_floor, int lead_weight);
