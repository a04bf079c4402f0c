#include "games/tower/solver/plan/dependents.h"

/* Plays the plan's later steps on the floor of `head`, from the cursor, and lists those that fail.
 * With `skip`, `head` itself is left out. */
static void play_floor(PlanSweep *sweep, int head, bool skip, EventList *failed) {
    const SolverPlan *plan = sweep->plan;
    Scout *trial = &sweep->improver->trial;
    int floor = sweep->event[head].step.floor;
    scout_set_out(trial, plan->puzzle, &plan->here.position);
    plan->puzzle->work += (int64_t)(plan->trace.count - head) * WORK_SCAN;
    for (int i = head + skip; i < plan->trace.count; i++) {
        const TraceEvent *event = &sweep->event[i];
        if (event->step.floor == floor && !event->crossing &&
            plan_redo(trial, event, NULL) != REDO_DONE) {
            event_list_add(failed, i);
        }
    }
}

void sweep_add_with_travel(const PlanSweep *sweep, EventList *list, int index) {
    const TraceEvent *event = sweep->event;
    int floor = event[index].step.floor;
    for (int i = index - 1; i >= sweep->plan->at && event[i].crossing; i--) {
        event_list_add(list, i);
    }
    event_list_add(list, index);
    bool away = event[index].after.floor != floor && !event[index].vital;
    for (int i = index + 1; i < sweep->plan->trace.count && event[i].confined; i++) {
        if (!event[i].crossing && !(away && event[i].step.floor != floor)) {
            return;
        }
        event_list_add(list, i);
    }
}

/* A step may also fail because of what other floors do, which the second playing shows. */
static void list_dependents(PlanSweep *sweep, Dependents *found) {
    const SolverPlan *plan = sweep->plan;
    const TraceEvent *head = &sweep->event[found->head];
    EventList failed = {0};
    EventList fail_anyway = {0};
    found->events.count = 0;
    sweep_add_with_travel(sweep, &found->events, found->head);
    play_floor(sweep, found->head, true, &failed);
    if (failed.count > 0) {
        play_floor(sweep, found->head, false, &fail_anyway);
    }
    int first_failure = NO_EVENT;
    for (int i = failed.count - 1; i >= 0; i--) {
        if (!event_list_has(&fail_anyway, failed.index[i])) {
            first_failure = failed.index[i];
            sweep_add_with_travel(sweep, &found->events, first_failure);
        }
    }
    for (int i = found->head; head->wanted && i < first_failure; i++) {
        if (sweep->event[i].wanted && sweep->event[i].step.floor == head->step.floor) {
            sweep_add_with_travel(sweep, &found->events, i);
        }
    }
    found->deadline = plan->trace.count;
    for (int i = found->events.count - 1; i >= 0; i--) {
        int index = found->events.index[i];
        found->deadline = sweep->event[index].vital ? index : found->deadline;
    }
}

const Dependents *sweep_dependents(PlanSweep *sweep) {
    Dependents *found = &sweep->dependents;
    if (!sweep->has_dependents) {
        found->head = sweep->plan->at;
        while (sweep->event[found->head].crossing) {
            found->head++;
        }
        list_dependents(sweep, found);
        sweep->has_dependents = true;
    }
    return found;
}
