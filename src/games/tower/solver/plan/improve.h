/* Making a plan better by small changes: an errand put in or brought forward; a step left out, put
 * off or got round, with all that depends on it. */
#pragma once

#include "games/tower/solver/plan/sweep.h"

/* Tries changes at each event from the first with that top floor. With `until_solvent` it stops
 * when the plan is out of debt, and tries nothing after its last debt. */
void improve_sweep(Improver *improver, SolverPlan *plan, int top, bool until_solvent);
