/* Which of a plan's later events cannot be done without its next one. */
#pragma once

#include "games/tower/solver/plan/sweep.h"

/* For the step at the cursor. They are worked out once, until the plan changes. */
const Dependents *sweep_dependents(PlanSweep *sweep);
/* Lists an event, the crossings on either side of it, and a trip to another floor that it began. */
void sweep_add_with_travel(const PlanSweep *sweep, EventList *list, int index);
