/* Making a plan better by small changes: a job put in or brought forward; a step left out, put off
 * or got round, with all that depends on it. */
#pragma once

#include "games/tower/solver/plan.h"

typedef enum { EDIT_ADDS, EDIT_REMOVES, EDIT_KINDS } EditKind;

/* Starts zeroed. */
typedef struct {
    Scout job, trial;
    /* How often a change at that cell looked good in the sums and was not when it was played. */
    uint8_t letdowns[EDIT_KINDS][FLOORS_MOST][FLOOR_CELLS];
    int64_t blind_work; /* spent on playing changes whose sums did not look good */
} Improver;

/* Tries changes at each event from the first with that top floor. With `until_solvent` it stops
 * when the plan is out of debt, and tries nothing after its last debt. */
void improve_sweep(Improver *improver, SolverPlan *plan, int top, bool until_solvent);
