#include "games/tower/solver/plan/sweep.h"

enum {
    FAILURES_MOST = 6, /* each halves the chance that such a change is played again */
    BLIND_SHARE = 6,   /* one part in this many of all work */
};

void sweep_shortlist(SolverPlan *plan, BestEdit *best, const PlanEdit *edit) {
    int64_t estimate = plan_estimate(plan, edit);
    if (estimate > best->estimate) {
        best->estimate = estimate;
        best->edit.count = 0;
        for (int i = 0; i < edit->count; i++) {
            best->edit.span[best->edit.count++] = edit->span[i];
        }
    }
}

bool sweep_consider(PlanSweep *sweep, const PlanEdit *edit, int64_t estimate, bool blind,
                    uint8_t *failures) {
    SolverPlan *plan = sweep->plan;
    Improver *improver = sweep->improver;
    int64_t work = plan->puzzle->work;
    bool promising = estimate > plan->worth;
    if (!(promising || (blind && improver->blind_work * BLIND_SHARE < work)) ||
        rng_below(sweep->rng, 1 << *failures) != 0) {
        return false;
    }
    bool kept = plan_try(plan, edit);
    improver->blind_work += promising ? 0 : plan->puzzle->work - work;
    *failures = kept ? 0 : (uint8_t)min_int(*failures + 1, FAILURES_MOST);
    sweep->has_dependents &= !kept;
    return kept;
}

uint8_t *sweep_failures_at(PlanSweep *sweep, EditKind kind, const RouteStep *step) {
    return &sweep->improver->failures[kind][step->floor][step->cell];
}

int sweep_pick_similar(PlanSweep *sweep, const TraceEvent *like, int first) {
    int picked = NO_EVENT;
    int count = 0;
    sweep->plan->puzzle->work += (int64_t)(sweep->plan->trace.count - first) * WORK_SCAN;
    for (int i = first; i < sweep->plan->trace.count; i++) {
        const TraceEvent *event = &sweep->event[i];
        bool same = event->step.verb == like->step.verb && !event->vital &&
                    (like->step.verb == ROUTE_USE ? event->step.what == like->step.what
                                                  : event->tile == like->tile);
        count += same;
        picked = same && rng_below(sweep->rng, count * count) < count - count / 2 ? i : picked;
    }
    return picked;
}
