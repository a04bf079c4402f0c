#include "games/tower/solver/improve.h"

#include "games/tower/solver/jobs.h"

enum {
    JOBS_A_FLOOR = 70, /* shared among the events for which it is the top floor */
    JOBS_AN_EVENT = 2, /* at least */
    LATER_TRIES = 4,   /* places to put a step off to */
    LETDOWNS_MOST = 6, /* each halves the chance that such a change is played again */
    BLIND_SHARE = 6,   /* one part in this many of all work */
    AHEAD_EVENTS = 120,
};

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

/* `blind` is for a change that may do more than the sums can show. */
static bool consider(PlanSweep *sweep, const PlanEdit *edit, int64_t estimate, bool blind,
                     uint8_t *letdowns) {
    SolverPlan *plan = sweep->plan;
    Improver *improver = sweep->improver;
    int64_t work = plan->puzzle->work;
    bool promising = estimate > plan->worth;
    if (!(promising || (blind && improver->blind_work * BLIND_SHARE < work)) ||
        rng_below(sweep->rng, 1 << *letdowns) != 0) {
        return false;
    }
    bool kept = plan_try(plan, edit);
    improver->blind_work += promising ? 0 : plan->puzzle->work - work;
    *letdowns = kept ? 0 : (uint8_t)min_int(*letdowns + 1, LETDOWNS_MOST);
    sweep->has_dependents &= !kept;
    return kept;
}

static uint8_t *letdowns_at(PlanSweep *sweep, EditKind kind, const RouteStep *step) {
    return &sweep->improver->letdowns[kind][step->floor][step->cell];
}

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

static bool is_listed(const EventList *list, int index) {
    bool listed = false;
    for (int i = 0; i < list->count; i++) {
        listed |= list->index[i] == index;
    }
    return listed;
}

/* With an event go the crossings on either side, and a trip to another floor that it began. */
static void add_with_travel(const PlanSweep *sweep, EventList *list, int index) {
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
    add_with_travel(sweep, &found->events, found->head);
    play_floor(sweep, found->head, true, &failed);
    if (failed.count > 0) {
        play_floor(sweep, found->head, false, &fail_anyway);
    }
    int first_failure = NO_CELL;
    for (int i = failed.count - 1; i >= 0; i--) {
        if (!is_listed(&fail_anyway, failed.index[i])) {
            first_failure = failed.index[i];
            add_with_travel(sweep, &found->events, first_failure);
        }
    }
    for (int i = found->head; head->wanted && i < first_failure; i++) {
        if (sweep->event[i].wanted && sweep->event[i].step.floor == head->step.floor) {
            add_with_travel(sweep, &found->events, i);
        }
    }
    found->deadline = plan->trace.count;
    for (int i = found->events.count - 1; i >= 0; i--) {
        int index = found->events.index[i];
        found->deadline = sweep->event[index].vital ? index : found->deadline;
    }
}

static const Dependents *dependents_here(PlanSweep *sweep) {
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

static bool is_blessing(const TraceEvent *event) {
    return event->step.verb == ROUTE_BUY && event->tile == TILE_ALTAR;
}

/* One of the plan's later events that buys or uses what `like` does; NO_CELL if there is none. */
static int pick_similar(PlanSweep *sweep, const TraceEvent *like, int first) {
    int picked = NO_CELL;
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

/* The edit with the best estimate so far. */
typedef struct {
    int64_t estimate;
    PlanEdit edit;
} BestEdit;

static void shortlist(SolverPlan *plan, BestEdit *best, const PlanEdit *edit) {
    int64_t estimate = plan_estimate(plan, edit);
    if (estimate > best->estimate) {
        best->estimate = estimate;
        best->edit.count = 0;
        for (int i = 0; i < edit->count; i++) {
            best->edit.span[best->edit.count++] = edit->span[i];
        }
    }
}

static bool try_removing(PlanSweep *sweep) {
    SolverPlan *plan = sweep->plan;
    const Dependents *moved = dependents_here(sweep);
    const TraceEvent *head = &sweep->event[moved->head];
    BestEdit best;
    PlanEdit edit;
    best.estimate = INT64_MIN;
    edit.count = 0;
    if (moved->deadline == plan->trace.count) {
        edit_add_rest(&edit, plan, plan->at, plan->trace.count, &moved->events);
        shortlist(plan, &best, &edit);
    }
    int last = min_int(moved->deadline, plan->trace.count - 1);
    for (int i = 0, tried = NO_CELL; i < LATER_TRIES && last > moved->head + 1; i++) {
        int later = pick_later(sweep, moved, last);
        if (later != tried && later > moved->head + 1) {
            put_off(plan, &moved->events, later, &edit);
            shortlist(plan, &best, &edit);
        }
        tried = later;
    }
    int other = is_blessing(head) ? pick_similar(sweep, head, moved->head + 1) : NO_CELL;
    if (other != NO_CELL) {
        edit.count = 0;
        edit_add_rest(&edit, plan, plan->at, other + 1, &moved->events);
        edit_add(&edit, &plan->trace, other, plan->trace.count);
        shortlist(plan, &best, &edit);
    }
    return best.estimate != INT64_MIN && consider(sweep, &best.edit, best.estimate, !head->plain,
                                                  letdowns_at(sweep, EDIT_REMOVES, &head->step));
}

/* Plays the rest of the floor by other ways than through the next step's cell. */
static bool try_going_round(PlanSweep *sweep) {
    SolverPlan *plan = sweep->plan;
    const Dependents *behind = dependents_here(sweep);
    const TraceEvent *head = &sweep->event[behind->head];
    if (behind->events.count < 2 || head->step.verb == ROUTE_BUY || tile_is_item(head->tile)) {
        return false;
    }
    Scout *trial = &sweep->improver->trial;
    PathStyle style = path_style_random(&plan->prices, sweep->rng);
    style.banned_floor = head->step.floor;
    style.banned = head->step.verb == ROUTE_GO ? board_of(head->step.cell) : 0;
    style.improvises = false;
    scout_set_out(trial, plan->puzzle, &plan->here.position);
    PlanEdit edit = {0};
    int copied = behind->head + 1;
    for (int i = copied; i < plan->trace.count; i++) {
        const TraceEvent *event = &sweep->event[i];
        int first = trial->trace.count;
        bool depends = event->step.floor == head->step.floor && is_listed(&behind->events, i);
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
    return consider(sweep, &edit, plan_estimate(plan, &edit), false,
                    letdowns_at(sweep, EDIT_REMOVES, &head->step));
}

/* Lists the plan's later events that the job has done already. */
static void list_repeats(PlanSweep *sweep, EventList *repeats) {
    const SolverPlan *plan = sweep->plan;
    const Scout *job = &sweep->improver->job;
    const Position *before = &plan->here.position;
    Board done[FLOORS_MOST];
    uint64_t floors = 0;
    for (int i = 0; i < job->trace.count; i++) {
        const RouteStep *step = &job->trace.event[i].step;
        if (!(floors >> step->floor & 1)) {
            floors |= UINT64_C(1) << step->floor;
            done[step->floor] =
                before->floor[step->floor].bare
                    ? job->position.floor[step->floor].bare & ~before->floor[step->floor].bare
                    : 0;
        }
        done[step->floor] |=
            step->verb == ROUTE_GO && !job->trace.event[i].crossing ? board_of(step->cell) : 0;
    }
    plan->puzzle->work += (int64_t)(plan->trace.count - plan->at) * WORK_SCAN;
    for (int i = plan->at; i < plan->trace.count; i++) {
        const TraceEvent *event = &sweep->event[i];
        int floor = event->step.floor;
        if ((floors >> floor & 1) && board_has(done[floor], event->step.cell) &&
            (event->step.verb == ROUTE_GO || tile_is_person(event->tile)) && !event->crossing) {
            bool only_greets = event->step.verb == ROUTE_BUY &&
                               job->position.state.tile[floor][event->step.cell] == event->tile;
            if (!only_greets) {
                add_with_travel(sweep, repeats, i);
            }
            done[floor] &= tile_is_person(event->tile) ? BOARD_ALL : ~board_of(event->step.cell);
        }
    }
}

/* Mostly any job. Sometimes a later step of the plan, which may lie on a floor not yet reached; or
 * the next step again, with other answers to its questions. */
static void make_job(PlanSweep *sweep) {
    SolverPlan *plan = sweep->plan;
    Scout *job = &sweep->improver->job;
    int left = plan->trace.count - plan->at;
    const TraceEvent *ahead =
        &sweep->event[plan->at + rng_below(sweep->rng, min_int(left, AHEAD_EVENTS))];
    const TraceEvent *next = &sweep->event[plan->at];
    scout_set_out(job, plan->puzzle, &plan->here.position);
    if (left > 1 && next[1].step.verb == ROUTE_ANSWER && rng_percent(sweep->rng, 50)) {
        job_with_step(job, &plan->prices, next->step);
    } else if (tile_is_item(ahead->tile) && rng_percent(sweep->rng, 25)) {
        job_with_step(job, &plan->prices, ahead->step);
    } else {
        job_any(job, &plan->prices);
    }
}

static bool is_finished_well(const SolverPlan *plan, const Scout *job) {
    bool is_stranded = plan->here.position.access == ACCESS_STAIRS &&
                       job->position.access != ACCESS_STAIRS &&
                       job->position.top == plan->here.position.top && !scout_is_over(job);
    return job->trace.count > 0 && scout_hero(job)->hp > 0 && !is_stranded;
}

static void shortlist_job(PlanSweep *sweep, BestEdit *best, const EventList *left_out) {
    SolverPlan *plan = sweep->plan;
    const Scout *job = &sweep->improver->job;
    PlanEdit edit;
    edit.count = 0;
    edit_add(&edit, &job->trace, 0, job->trace.count);
    if (plan_goal_of(&job->position) < plan->goal) {
        edit_add_rest(&edit, plan, plan->at, plan->trace.count, left_out);
    }
    shortlist(plan, best, &edit);
}

/* A job may be added, take the place of the next step, or of a later purchase or use of a tool. */
static bool try_adding(PlanSweep *sweep) {
    const SolverTrace *job = &sweep->improver->job.trace;
    make_job(sweep);
    if (!is_finished_well(sweep->plan, &sweep->improver->job)) {
        return false;
    }
    EventList left_out;
    BestEdit best;
    left_out.count = 0;
    best.estimate = INT64_MIN;
    list_repeats(sweep, &left_out);
    shortlist_job(sweep, &best, &left_out);
    const TraceEvent *special = NULL;
    const TraceEvent *spending = NULL;
    for (const TraceEvent *event = job->event; event < job->event + job->count; event++) {
        special = event->plain || event->crossing || is_blessing(event) ? special : event;
        spending =
            event->step.verb == ROUTE_BUY || event->step.verb == ROUTE_USE ? event : spending;
    }
    int similar = spending ? pick_similar(sweep, spending, sweep->plan->at) : NO_CELL;
    const Dependents *next = &sweep->dependents;
    if (similar != NO_CELL) {
        add_with_travel(sweep, &left_out, similar);
        shortlist_job(sweep, &best, &left_out);
    } else if (sweep->has_dependents && next->deadline == sweep->plan->trace.count &&
               !tile_is_item(sweep->event[next->head].tile)) {
        for (int i = 0; i < next->events.count; i++) {
            event_list_add(&left_out, next->events.index[i]);
        }
        shortlist_job(sweep, &best, &left_out);
    }
    const RouteStep *mark = special ? &special->step : &job->event[job->count - 1].step;
    return consider(sweep, &best.edit, best.estimate, special != NULL,
                    letdowns_at(sweep, EDIT_ADDS, mark));
}

static int jobs_here(const SolverPlan *plan) {
    const TraceEvent *event = plan->trace.event;
    int first = plan->at;
    int end = plan->at;
    while (first > 0 && end - first < JOBS_A_FLOOR && event[first - 1].top == event[plan->at].top) {
        first--;
    }
    while (end < plan->trace.count && end - first < JOBS_A_FLOOR &&
           event[end].top == event[plan->at].top) {
        end++;
    }
    return max_int(JOBS_A_FLOOR / max_int(end - first, 1), JOBS_AN_EVENT);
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
           (try_removing(sweep) || try_going_round(sweep))) {
        changed = true;
    }
    for (int jobs = jobs_here(plan); jobs > 0 && !puzzle_is_spent(plan->puzzle); jobs--) {
        changed |= try_adding(sweep);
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
