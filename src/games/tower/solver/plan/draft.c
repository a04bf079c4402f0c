#include "games/tower/solver/plan/draft.h"

#include "games/tower/solver/plan/errands.h"

enum {
    TRIES_LEAST = 4,
    TRIES_MOST = 10,   /* while the best draft is in debt, and as many again for each setback */
    SETBACKS_MOST = 8, /* that count */
    ERRANDS_LEAST = 5,
    ERRANDS_MOST = 50,
    GUIDE_CUTS_MOST = 12,
};

static bool has_climbed(const Scout *scout, const SolverPlan *plan) {
    return plan_goal_of(&scout->position) > plan->here.position.top;
}

static int64_t worth_with(SolverPlan *plan, const SolverTrace *more) {
    return plan_estimate(plan, &(PlanEdit){1, {{more, 0, more->count}}});
}

typedef struct {
    bool direct;   /* makes straight for the stairs, at the usual prices */
    bool any_wing; /* may skip the stairs */
    bool flies;    /* tries that first */
    int errands_most;
    int64_t least; /* an errand that leaves the plan worth no more is taken back */
} DraftTerms;

static bool try_draft(Drafter *drafter, SolverPlan *plan, DraftTerms terms) {
    Scout *scout = &drafter->scout;
    Rng *rng = &plan->puzzle->rng;
    int errands_first = terms.direct ? 0 : rng_below(rng, 3);
    scout_set_out(scout, plan->puzzle, &plan->here.position);
    path_answer(scout, true);
    bool may_climb = true;
    for (int errands = 0; errands < terms.errands_most && !has_climbed(scout, plan); errands++) {
        int events = scout->trace.count;
        bool climbs = may_climb && errands >= errands_first + terms.flies;
        position_copy(plan->puzzle, &drafter->mark, &scout->position);
        if (terms.flies && errands == 0) {
            errand_fly_up(scout, &plan->prices);
        } else if (climbs) {
            PathStyle style = terms.direct ? path_style_usual(&plan->prices)
                                           : path_style_random(&plan->prices, rng);
            style.answers_at_random = true;
            errand_climb(scout, &style);
        } else {
            errand_for_progress(scout, &plan->prices, terms.any_wing);
        }
        if (scout_hero(scout)->hp == 0 || worth_with(plan, &scout->trace) <= terms.least) {
            position_copy(plan->puzzle, &scout->position, &drafter->mark);
            scout->trace.count = events;
        }
        may_climb = scout->trace.count > events || (may_climb && !climbs);
    }
    return has_climbed(scout, plan);
}

/* A plan ends with the step that reaches its goal. */
static void cut_after_goal(SolverTrace *trace) {
    while (trace->count > 0 && !trace->event[trace->count - 1].vital) {
        trace->count--;
    }
}

bool draft_next_floor(Drafter *drafter, SolverPlan *plan, int setbacks) {
    SolverTrace *draft = &drafter->scout.trace;
    int64_t best_worth = INT64_MIN;
    int tries_most = TRIES_MOST * (1 + min_int(setbacks, SETBACKS_MOST));
    plan_seek(plan, plan->trace.count);
    bool in_debt = true;
    for (int tries = 0; tries < (in_debt ? tries_most : TRIES_LEAST); tries++) {
        bool has_draft = best_worth != INT64_MIN;
        DraftTerms terms = {tries == 0 && setbacks % 2 == 0, !has_draft && tries >= TRIES_MOST,
                            setbacks % 4 == 3 && setbacks % 3 != 0,
                            in_debt ? ERRANDS_MOST : ERRANDS_LEAST, best_worth};
        /* After a setback the draft that looks best may be the one that has just failed. */
        if (puzzle_is_spent(plan->puzzle) || (has_draft && setbacks % 4 == 3)) {
            break;
        }
        if (!try_draft(drafter, plan, terms)) {
            continue;
        }
        cut_after_goal(draft);
        int64_t worth = worth_with(plan, draft);
        if (worth > best_worth) {
            best_worth = worth;
            in_debt = trace_first_debt(draft) < draft->count;
            drafter->best.count = 0;
            trace_append(&drafter->best, draft, 0, draft->count);
        }
    }
    if (best_worth == INT64_MIN) {
        return false;
    }
    trace_append(&plan->trace, &drafter->best, 0, drafter->best.count);
    return true;
}

/* Plays the guide from its own start, to learn what each of its steps was for. */
static void trace_guide(Drafter *drafter, SolverPlan *plan, const SearchGuide *guide) {
    Scout *scout = &drafter->scout;
    position_begin(plan->puzzle, &drafter->mark, guide->start, (Toll){0});
    scout_set_out(scout, plan->puzzle, &drafter->mark);
    PathStyle style = path_style_usual(&plan->prices);
    for (int i = 0; i < guide->route.length; i++) {
        RouteStep step = guide->route.step[i];
        TraceEvent event = {step, .tile = scout->position.state.tile[step.floor][step.cell]};
        if (step.verb == ROUTE_ANSWER || !scout_do(scout, step)) {
            plan_redo(scout, &event, &style);
        }
    }
    drafter->best.count = 0;
    trace_append(&drafter->best, &scout->trace, 0, scout->trace.count);
}

typedef enum { GUIDE_STEP_DONE = 1, GUIDE_STEP_UNKNOWN = 0, GUIDE_STEP_TO_DO = -1 } GuideStep;

/* A purchase or a scene that repeats leaves no mark on the map to tell by. */
static GuideStep guide_step(const TraceEvent *event, const TowerState *now) {
    bool clears =
        tile_is_item(event->tile) || tile_is_monster(event->tile) || tile_is_door(event->tile);
    if (event->step.verb != ROUTE_GO || !clears) {
        return GUIDE_STEP_UNKNOWN;
    }
    return now->tile[event->step.floor][event->step.cell] == event->tile ||
                   !tower_visited(now, event->step.floor)
               ? GUIDE_STEP_TO_DO
               : GUIDE_STEP_DONE;
}

/* The place in the guide that has the most done before it and the most to do after it. */
static int find_place(const SolverTrace *guide, const TowerState *now) {
    int place = 0;
    for (int i = 0, sum = 0, best = 0; i < guide->count; i++) {
        sum += guide_step(&guide->event[i], now);
        place = sum > best ? i + 1 : place;
        best = max_int(sum, best);
    }
    return place;
}

/* Of the steps before `place`, trades are taken to have been made, and scenes played. */
static void follow_guide(Drafter *drafter, SolverPlan *plan, int blessings_had, int place,
                         int goal) {
    Scout *scout = &drafter->scout;
    PathStyle style = path_style_usual(&plan->prices);
    scout_set_out(scout, plan->puzzle, &plan->start);
    for (int i = 0; i < drafter->best.count && plan_goal_of(&scout->position) < goal; i++) {
        const TraceEvent *event = &drafter->best.event[i];
        const RouteStep *step = &event->step;
        bool is_past = i < place && !event->vital &&
                       guide_step(event, &plan->start.state) == GUIDE_STEP_UNKNOWN;
        if (trace_is_blessing(event)) {
            is_past = blessings_had-- > 0;
        } else if (step->verb == ROUTE_USE) {
            is_past |= tower_carried(scout_hero(scout), (Tile)step->what) == 0;
        }
        if (!is_past && !(event->vital && event->top < plan->start.top)) {
            plan_redo(scout, event, &style);
        }
    }
    cut_after_goal(&scout->trace);
}

void draft_from_guide(Drafter *drafter, SolverPlan *plan, const SearchGuide *guide, int goal) {
    const Scout *scout = &drafter->scout;
    const TowerState *now = &plan->start.state;
    trace_guide(drafter, plan, guide);
    int place = find_place(&drafter->best, now);
    plan_seek(plan, 0);
    for (int cuts = 0; cuts < GUIDE_CUTS_MOST; cuts++) {
        follow_guide(drafter, plan, now->tally.purchases - guide->start->tally.purchases, place,
                     goal);
        int reached = scout->trace.count > 0 ? plan_goal_of(&scout->position) : NO_FLOOR;
        int64_t worth = worth_with(plan, &scout->trace);
        if (reached > plan->goal || (reached == plan->goal && worth > plan->worth)) {
            plan->trace.count = 0;
            trace_append(&plan->trace, &scout->trace, 0, scout->trace.count);
            plan->goal = reached;
            plan->worth = worth;
        }
        if (place >= drafter->best.count ||
            guide_step(&drafter->best.event[place++], now) != GUIDE_STEP_UNKNOWN ||
            (reached >= goal && trace_first_debt(&scout->trace) == scout->trace.count)) {
            return;
        }
    }
}
