/* First versions of a plan, made on credit: one floor more, or all that a known route does. */
#pragma once

#include "games/tower/solver/plan/plan.h"
#include "games/tower/solver/search.h"

/* Starts zeroed. */
typedef struct {
    Scout scout;
    Position mark;
    SolverTrace best;
} Drafter;

/* Adds to the plan some way to a new top floor, or to the win. It looks further afield the more
 * `setbacks` there have been. */
bool draft_next_floor(Drafter *drafter, SolverPlan *plan, int setbacks);
/* Makes the plan what is left to do of the guide, as far as that can be done and no further than
 * `goal`, if that is better than the plan that there is. */
void draft_from_guide(Drafter *drafter, SolverPlan *plan, const SearchGuide *guide, int goal);
