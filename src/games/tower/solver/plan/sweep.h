/* A pass along a plan that tries changes to it, and how one change is chosen and judged. */
#pragma once

#include "games/tower/solver/plan/plan.h"

enum { NO_EVENT = -1 };

typedef enum { EDIT_ADDS, EDIT_REMOVES, EDIT_KINDS } EditKind;

/* Starts zeroed. */
typedef struct {
    Scout errand, trial;
    /* How often a change at that cell looked good in the sums and was not when it was played. */
    uint8_t failures[EDIT_KINDS][FLOORS_MOST][FLOOR_CELLS];
    int64_t blind_work; /* spent on playing changes whose sums did not look good */
} Improver;

/* The next step of the plan, and all that cannot be done without it. */
typedef struct {
    int head; /* its index: crossings may come first */
    EventList events;
    int deadline; /* the first of them that the goal needs; the plan's length if none */
} Dependents;

typedef struct {
    Improver *improver;
    SolverPlan *plan;
    Rng *rng;
    const TraceEvent *event; /* the plan's */
    bool has_dependents;
    Dependents dependents;
} PlanSweep;

/* The edit with the best estimate so far. */
typedef struct {
    int64_t estimate;
    PlanEdit edit;
} BestEdit;

/* Makes `edit` the best one, if its estimate is higher. */
void sweep_shortlist(SolverPlan *plan, BestEdit *best, const PlanEdit *edit);
/* Plays an edit whose estimate is promising, and says whether the plan kept it. `blind` is for a
 * change that may do more than the sums can show, and so gets some tries anyway. */
bool sweep_consider(PlanSweep *sweep, const PlanEdit *edit, int64_t estimate, bool blind,
                    uint8_t *failures);
uint8_t *sweep_failures_at(PlanSweep *sweep, EditKind kind, const RouteStep *step);
/* One of the plan's events from `first` on that buys or uses what `like` does, or NO_EVENT. */
int sweep_pick_similar(PlanSweep *sweep, const TraceEvent *like, int first);
