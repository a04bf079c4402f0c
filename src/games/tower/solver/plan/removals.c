/* Changes that take a step out of its place in a plan. */
#include "games/tower/solver/plan/changes.h"

#include "games/tower/solver/plan/dependents.h"

enum { LATER_TRIES = 4 }; /* places to put a step off to */

/* As likely to be ten to twenty events on as a hundred to two hundred. */
static int pick_later(PlanSweep *sweep, const Dependents *moved, int last) {
    int floor = sweep->event[moved->head].step.floor;
    int room = last - moved->head;
    int bits = 32 - __builtin_clz((unsigned)room | 1);
    int scale = 1 << rng_between(sweep->rng, 1, bits);
    int later = moved->head + min_int(scale + rng_below(sweep->rng, scale), room);
    while (later > moved->head &&
           (trace_is_joined(&sweep->plan->trace, later) ||
            (sweep->event[later].confined && sweep->event[later].step.floor != floor))) {
        later--;
    }
    return later;
}

static void put_off(const SolverPlan *plan, const EventList *moved, int later, PlanEdit *edit) {
    edit->count = 0;
    edit_add_rest(edit, plan, plan->at, later, moved);
    for (int i = 0; i < moved->count && moved->index[i] < later; i++) {
        edit_add(edit, &plan->trace, moved->index[i], moved->index[i] + 1);
    }
    edit_add(edit, &plan->trace, later, plan->trace.count);
}

bool sweep_try_removing(PlanSweep *sweep) {
    SolverPlan *plan = sweep->plan;
    const Dependents *moved = sweep_dependents(sweep);
    const TraceEvent *head = &sweep->event[moved->head];
    BestEdit best;
    PlanEdit edit;
    best.estimate = INT64_MIN;
    edit.count = 0;
    if (moved->deadline == plan->trace.count) {
        edit_add_rest(&edit, plan, plan->at, plan->trace.count, &moved->events);
        sweep_shortlist(plan, &best, &edit);
    }
    int last = min_int(moved->deadline, plan->trace.count - 1);
    for (int i = 0, tried = NO_EVENT; i < LATER_TRIES && last > moved->head + 1; i++) {
        int later = pick_later(sweep, moved, last);
        if (later != tried && later > moved->head + 1) {
            put_off(plan, &moved->events, later, &edit);
            sweep_shortlist(plan, &best, &edit);
        }
        tried = later;
    }
    int other =
        trace_is_blessing(head) ? sweep_pick_similar(sweep, head, moved->head + 1) : NO_EVENT;
    if (other != NO_EVENT) {
        edit.count = 0;
        edit_add_rest(&edit, plan, plan->at, other + 1, &moved->events);
        edit_add(&edit, &plan->trace, other, plan->trace.count);
        sweep_shortlist(plan, &best, &edit);
    }
    return best.estimate != INT64_MIN &&
           sweep_consider(sweep, &best.edit, best.estimate, !head->plain,
                          sweep_failures_at(sweep, EDIT_REMOVES, &head->step));
}

bool sweep_try_going_round(PlanSweep *sweep) {
    SolverPlan *plan = sweep->plan;
    const Dependents *behind = sweep_dependents(sweep);
    const TraceEvent *head = &sweep->event[behind->head];
    if (behind->events.count < 2 || head->step.verb == ROUTE_BUY || tile_is_item(head->tile)) {
        return false;
    }
    Scout *trial = &sweep->improver->trial;
    PathStyle style = path_style_random(&plan->prices, sweep->rng);
    style.banned_floor = head->step.floor;
    style.banned = head->step.verb == ROUTE_GO ? board_of(head->step.cell) : 0;
    style.answers_at_random = false;
    scout_set_out(trial, plan->puzzle, &plan->here.position);
    PlanEdit edit = {0};
    int copied = behind->head + 1;
    for (int i = copied; i < plan->trace.count; i++) {
        const TraceEvent *event = &sweep->event[i];
        int first = trial->trace.count;
        bool depends = event->step.floor == head->step.floor && event_list_has(&behind->events, i);
        /* What stood only in the old way is not worth going round for. */
        bool is_goal = !(event->plain && !tile_is_item(event->tile));
        if (event->step.floor != head->step.floor || event->crossing) {
            continue;
        }
        RedoOutcome outcome = plan_redo(trial, event, depends && is_goal ? &style : NULL);
        if (outcome == REDO_FAILED && depends && event->vital) {
            return false;
        }
        if (depends || (outcome == REDO_NEEDLESS && event->plain)) {
            edit_add(&edit, &plan->trace, copied, i);
            edit_add(&edit, &trial->trace, first, trial->trace.count);
            copied = i + 1;
        }
    }
    edit_add(&edit, &plan->trace, copied, plan->trace.count);
    return sweep_consider(sweep, &edit, plan_estimate(plan, &edit), false,
                          sweep_failures_at(sweep, EDIT_REMOVES, &head->step));
}
