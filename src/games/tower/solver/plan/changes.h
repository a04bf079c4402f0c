/* The kinds of change that are tried at a plan's cursor. Each says whether the plan kept it. */
#pragma once

#include "games/tower/solver/plan/sweep.h"

/* removals.c */
/* Leaves the next step out, or puts it off, with all that depends on it. */
bool sweep_try_removing(PlanSweep *sweep);
/* Plays the rest of the floor by other ways than through the next step's cell. */
bool sweep_try_going_round(PlanSweep *sweep);

/* additions.c */
/* Puts an errand in, perhaps in place of the next step, or of a later purchase or use of a tool. */
bool sweep_try_adding(PlanSweep *sweep);
