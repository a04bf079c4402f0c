/* Changes that put an errand into a plan. */
#include "games/tower/solver/plan/changes.h"

#include "games/tower/solver/plan/dependents.h"
#include "games/tower/solver/plan/errands.h"

enum { AHEAD_EVENTS = 120 }; /* how far on a step may lie that is brought forward */

/* Lists the plan's later events that the errand has done already. */
static void list_repeats(PlanSweep *sweep, EventList *repeats) {
    const SolverPlan *plan = sweep->plan;
    const Scout *errand = &sweep->improver->errand;
    const Position *before = &plan->here.position;
    Board done[FLOORS_MOST];
    uint64_t floors = 0;
    for (int i = 0; i < errand->trace.count; i++) {
        const RouteStep *step = &errand->trace.event[i].step;
        if (!(floors >> step->floor & 1)) {
            floors |= UINT64_C(1) << step->floor;
            done[step->floor] =
                before->floor[step->floor].bare
                    ? errand->position.floor[step->floor].bare & ~before->floor[step->floor].bare
                    : 0;
        }
        done[step->floor] |=
            step->verb == ROUTE_GO && !errand->trace.event[i].crossing ? board_of(step->cell) : 0;
    }
    plan->puzzle->work += (int64_t)(plan->trace.count - plan->at) * WORK_SCAN;
    for (int i = plan->at; i < plan->trace.count; i++) {
        const TraceEvent *event = &sweep->event[i];
        int floor = event->step.floor;
        if ((floors >> floor & 1) && board_has(done[floor], event->step.cell) &&
            (event->step.verb == ROUTE_GO || tile_is_person(event->tile)) && !event->crossing) {
            bool only_greets = event->step.verb == ROUTE_BUY &&
                               errand->position.state.tile[floor][event->step.cell] == event->tile;
            if (!only_greets) {
                sweep_add_with_travel(sweep, repeats, i);
            }
            done[floor] &= tile_is_person(event->tile) ? BOARD_ALL : ~board_of(event->step.cell);
        }
    }
}

/* Mostly any errand. Sometimes a later step of the plan, which may lie on a floor not yet reached;
 * or the next step again, with other answers to its questions. */
static void make_errand(PlanSweep *sweep) {
    SolverPlan *plan = sweep->plan;
    Scout *errand = &sweep->improver->errand;
    int left = plan->trace.count - plan->at;
    const TraceEvent *ahead =
        &sweep->event[plan->at + rng_below(sweep->rng, min_int(left, AHEAD_EVENTS))];
    const TraceEvent *next = &sweep->event[plan->at];
    scout_set_out(errand, plan->puzzle, &plan->here.position);
    if (left > 1 && next[1].step.verb == ROUTE_ANSWER && rng_percent(sweep->rng, 50)) {
        errand_with_step(errand, &plan->prices, next->step);
    } else if (tile_is_item(ahead->tile) && rng_percent(sweep->rng, 25)) {
        errand_with_step(errand, &plan->prices, ahead->step);
    } else {
        errand_any(errand, &plan->prices);
    }
}

static bool is_finished_well(const SolverPlan *plan, const Scout *errand) {
    bool is_stranded = plan->here.position.access == ACCESS_STAIRS &&
                       errand->position.access != ACCESS_STAIRS &&
                       errand->position.top == plan->here.position.top && !scout_is_over(errand);
    return errand->trace.count > 0 && scout_hero(errand)->hp > 0 && !is_stranded;
}

static void shortlist_errand(PlanSweep *sweep, BestEdit *best, const EventList *left_out) {
    SolverPlan *plan = sweep->plan;
    const Scout *errand = &sweep->improver->errand;
    PlanEdit edit;
    edit.count = 0;
    edit_add(&edit, &errand->trace, 0, errand->trace.count);
    if (plan_goal_of(&errand->position) < plan->goal) {
        edit_add_rest(&edit, plan, plan->at, plan->trace.count, left_out);
    }
    sweep_shortlist(plan, best, &edit);
}

bool sweep_try_adding(PlanSweep *sweep) {
    const SolverTrace *errand = &sweep->improver->errand.trace;
    make_errand(sweep);
    if (!is_finished_well(sweep->plan, &sweep->improver->errand)) {
        return false;
    }
    EventList left_out;
    BestEdit best;
    left_out.count = 0;
    best.estimate = INT64_MIN;
    list_repeats(sweep, &left_out);
    shortlist_errand(sweep, &best, &left_out);
    const TraceEvent *special = NULL;
    const TraceEvent *spending = NULL;
    for (const TraceEvent *event = errand->event; event < errand->event + errand->count; event++) {
        special = event->plain || event->crossing || trace_is_blessing(event) ? special : event;
        spending =
            event->step.verb == ROUTE_BUY || event->step.verb == ROUTE_USE ? event : spending;
    }
    int similar = spending ? sweep_pick_similar(sweep, spending, sweep->plan->at) : NO_EVENT;
    const Dependents *next = &sweep->dependents;
    if (similar != NO_EVENT) {
        sweep_add_with_travel(sweep, &left_out, similar);
        shortlist_errand(sweep, &best, &left_out);
    } else if (sweep->has_dependents && next->deadline == sweep->plan->trace.count &&
               !tile_is_item(sweep->event[next->head].tile)) {
        for (int i = 0; i < next->events.count; i++) {
            event_list_add(&left_out, next->events.index[i]);
        }
        shortlist_errand(sweep, &best, &left_out);
    }
    const RouteStep *mark = special ? &special->step : &errand->event[errand->count - 1].step;
    return sweep_consider(sweep, &best.edit, best.estimate, special != NULL,
                          sweep_failures_at(sweep, EDIT_ADDS, mark));
}
