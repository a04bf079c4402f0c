#include "games/tower/solver/plan/improve.h"

#include "games/tower/solver/plan/changes.h"

enum {
    ERRANDS_A_FLOOR = 70, /* shared among the events for which it is the top floor */
    ERRANDS_AN_EVENT = 2, /* at least */
};

static int errands_here(const SolverPlan *plan) {
    const TraceEvent *event = plan->trace.event;
    int first = plan->at;
    int end = plan->at;
    while (first > 0 && end - first < ERRANDS_A_FLOOR &&
           event[first - 1].top == event[plan->at].top) {
        first--;
    }
    while (end < plan->trace.count && end - first < ERRANDS_A_FLOOR &&
           event[end].top == event[plan->at].top) {
        end++;
    }
    return max_int(ERRANDS_A_FLOOR / max_int(end - first, 1), ERRANDS_AN_EVENT);
}

static int last_debt(const SolverPlan *plan) {
    int index = plan->trace.count - 1;
    while (index >= 0 && !plan->trace.event[index].on_credit) {
        index--;
    }
    return index;
}

/* Whether the plan was changed. */
static bool improve_here(PlanSweep *sweep) {
    SolverPlan *plan = sweep->plan;
    bool changed = false;
    sweep->has_dependents = false;
    while (!puzzle_is_spent(plan->puzzle) && !sweep->event[plan->at].vital &&
           (sweep_try_removing(sweep) || sweep_try_going_round(sweep))) {
        changed = true;
    }
    for (int errands = errands_here(plan); errands > 0 && !puzzle_is_spent(plan->puzzle);
         errands--) {
        changed |= sweep_try_adding(sweep);
    }
    return changed;
}

void improve_sweep(Improver *improver, SolverPlan *plan, int top, bool until_solvent) {
    PlanSweep sweep = {improver, plan, &plan->puzzle->rng, plan->trace.event};
    int index = 0;
    while (index < plan->trace.count && plan->trace.event[index].top < top) {
        index++;
    }
    int last = until_solvent ? last_debt(plan) : plan->trace.count - 1;
    for (; index <= last && !puzzle_is_spent(plan->puzzle); index++) {
        if (trace_is_joined(&plan->trace, index)) {
            continue;
        }
        plan_seek(plan, index);
        if (improve_here(&sweep)) {
            last = until_solvent ? last_debt(plan) : plan->trace.count - 1;
        }
    }
}
