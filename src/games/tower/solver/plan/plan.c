#include "games/tower/solver/plan/plan.h"

void plan_seek(SolverPlan *plan, int index) {
    if (index < plan->at || plan->at == 0) {
        plan->at = 0;
        scout_set_out(&plan->here, plan->puzzle, &plan->start);
        plan->holdings = holdings_of(&plan->start);
    }
    holdings_add(&plan->holdings, plan->puzzle, &plan->prices, &plan->trace, plan->at, index);
    for (; plan->at < index; plan->at++) {
        plan->here.trace.count = 0;
        scout_do(&plan->here, plan->trace.event[plan->at].step);
    }
}

void plan_appraise(SolverPlan *plan, uint64_t *owing) {
    plan->holdings = holdings_of(&plan->start);
    plan->holdings.audit = owing;
    holdings_add(&plan->holdings, plan->puzzle, &plan->prices, &plan->trace, 0, plan->at);
    Holdings end = plan->holdings;
    plan->holdings.audit = NULL;
    holdings_add(&end, plan->puzzle, &plan->prices, &plan->trace, plan->at, plan->trace.count);
    plan->worth = holdings_close(&end, &plan->prices);
}

int plan_goal_of(const Position *position) {
    return position->state.ending != ENDING_NONE ? FLOORS_MOST : position->top;
}

/* An edit that is cut short misses the goal, and so is never kept. */
void edit_add(PlanEdit *edit, const SolverTrace *trace, int first, int end) {
    EditSpan *last = edit->count > 0 ? &edit->span[edit->count - 1] : NULL;
    if (last && last->trace == trace && last->end == first) {
        last->end = max_int(first, end);
    } else if (first < end && edit->count < EDIT_SPANS_MOST) {
        edit->span[edit->count++] = (EditSpan){trace, first, end};
    }
}

void edit_add_rest(PlanEdit *edit, const SolverPlan *plan, int first, int end,
                   const EventList *left_out) {
    for (int i = 0; i < left_out->count && left_out->index[i] < end; i++) {
        if (left_out->index[i] >= first) {
            edit_add(edit, &plan->trace, first, left_out->index[i]);
            first = left_out->index[i] + 1;
        }
    }
    edit_add(edit, &plan->trace, first, end);
}

void event_list_add(EventList *list, int index) {
    int place = list->count;
    while (place > 0 && list->index[place - 1] > index) {
        place--;
    }
    if (list->count < COUNT_OF(list->index) && (place == 0 || list->index[place - 1] != index)) {
        for (int i = list->count++; i > place; i--) {
            list->index[i] = list->index[i - 1];
        }
        list->index[place] = index;
    }
}

bool event_list_has(const EventList *list, int index) {
    bool listed = false;
    for (int i = 0; i < list->count; i++) {
        listed |= list->index[i] == index;
    }
    return listed;
}

int64_t plan_estimate(SolverPlan *plan, const PlanEdit *edit) {
    Holdings holdings = plan->holdings;
    for (int i = 0; i < edit->count; i++) {
        const EditSpan *span = &edit->span[i];
        holdings_add(&holdings, plan->puzzle, &plan->prices, span->trace, span->first, span->end);
    }
    plan->puzzle->work += WORK_ERRAND / 2;
    return holdings_close(&holdings, &plan->prices);
}

static bool is_needless(const Scout *scout, const TraceEvent *event) {
    const RouteStep *step = &event->step;
    const Position *position = &scout->position;
    const FloorSurvey *survey = &position->floor[step->floor];
    Tile tile = position->state.tile[step->floor][step->cell];
    if (step->verb == ROUTE_USE) {
        return false;
    }
    if (tile_is_stairs(tile)) {
        return !position_stairs_lead_on(scout->puzzle->pack, position, step->floor,
                                        tile == TILE_STAIRS_UP ? WAY_UP : WAY_DOWN) &&
               tower_visited(&position->state, step->floor);
    }
    if (tile == TILE_FLOOR && survey->bare) {
        return !board_has(survey->step_triggers | (event->tile == tile ? survey->magic : 0),
                          step->cell);
    }
    return tile != event->tile && survey->bare;
}

RedoOutcome plan_redo(Scout *scout, const TraceEvent *event, const PathStyle *style) {
    static const PathStyle ONLY_CROSSING = {.clears = false};
    if (event->step.verb == ROUTE_ANSWER) {
        return scout_is_asked(scout) && scout_do(scout, event->step) ? REDO_DONE : REDO_NEEDLESS;
    }
    if (scout->trace.count == 0 || !scout_last(scout)->plain) {
        path_answer(scout, false);
    }
    if (event->crossing || is_needless(scout, event)) {
        return REDO_NEEDLESS;
    }
    return path_do(scout, &ONLY_CROSSING, event->step) ||
                   (style && path_do(scout, style, event->step))
               ? REDO_DONE
               : REDO_FAILED;
}

static bool play_edit(SolverPlan *plan, const PlanEdit *edit) {
    Scout *check = &plan->check;
    PathStyle style = path_style_usual(&plan->prices);
    scout_set_out(check, plan->puzzle, &plan->here.position);
    for (int i = 0; i < edit->count; i++) {
        const EditSpan *span = &edit->span[i];
        for (int n = span->first; n < span->end; n++) {
            const TraceEvent *event = &span->trace->event[n];
            if (plan_goal_of(&check->position) >= plan->goal) {
                return true;
            }
            if (plan_redo(check, event, &style) == REDO_FAILED && event->vital) {
                return false;
            }
        }
    }
    return plan_goal_of(&check->position) >= plan->goal;
}

bool plan_try(SolverPlan *plan, const PlanEdit *edit) {
    const SolverTrace *played = &plan->check.trace;
    if (!play_edit(plan, edit)) {
        return false;
    }
    Holdings holdings = plan->holdings;
    holdings_add(&holdings, plan->puzzle, &plan->prices, played, 0, played->count);
    int64_t worth = holdings_close(&holdings, &plan->prices);
    if (worth <= plan->worth || plan->at + played->count > TRACE_EVENTS_MOST * 3 / 4) {
        return false;
    }
    plan->trace.count = plan->at;
    trace_append(&plan->trace, played, 0, played->count);
    plan->puzzle->work += (int64_t)played->count * 8 * WORK_SCAN;
    plan->worth = worth;
    return true;
}
