#include "games/tower/solver/search.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "games/tower/solver/plan/draft.h"
#include "games/tower/solver/plan/improve.h"
#include "games/tower/solver/plan/prices.h"
#include "games/tower/solver/playthrough.h"

enum {
    FRESH_SWEEPS = 2, /* over the last floors, after each draft */
    FRESH_FLOORS = 3,
    REPAIR_SWEEPS = 24,
    SETBACKS_FEIGNED = 8,   /* each count of them drafts in its own way */
    WORK_AN_ACTION = 25000, /* of a route that is walked */
};

typedef struct {
    const SearchTerms *terms;
    Puzzle *puzzle;
    int goal;
    SolverPlan plan;
    Improver improver;
    Drafter drafter;
    int setbacks; /* since the last new floor */
    /* The best route so far that needs no credit. */
    SolverRoute best;
    int best_goal;
    int64_t best_worth;
} Search;

void route_add(SolverRoute *route, RouteStep step) {
    route->step = memory_grow(route->step, (size_t)route->length, sizeof *route->step);
    route->step[route->length++] = step;
}

static bool is_solvent(const SolverPlan *plan) {
    return trace_first_debt(&plan->trace) == plan->trace.count;
}

static SolverRoute route_of(const SolverTrace *trace, int length) {
    SolverRoute route = {0};
    for (int i = 0; i < length; i++) {
        route_add(&route, trace->event[i].step);
    }
    return route;
}

static bool walks_to_goal(Search *search, SolverRoute route) {
    const Position *start = &search->plan.start;
    Playthrough *play = playthrough_from(&start->state, start->toll);
    const TowerPack *pack = search->puzzle->pack;
    while (!puzzle_is_stopped(search->puzzle) &&
           playthrough_act(pack, play, route, search->terms->handicap)) {
    }
    bool walks = play->fault == PLAYTHROUGH_SOUND &&
                 (play->state.ending != ENDING_NONE ||
                  tower_highest_floor(pack, &play->state) >= search->goal);
    search->puzzle->work += (int64_t)play->actions * WORK_AN_ACTION;
    free(play);
    return walks;
}

/* Keeps the part of the plan before its first debt, if no route has done as well. False if that
 * seemed to reach the goal and does not when it is walked. */
static bool note_progress(Search *search) {
    SolverPlan *plan = &search->plan;
    int length = trace_first_debt(&plan->trace);
    bool whole = length == plan->trace.count;
    int reached = min_int(whole ? plan->goal : plan->trace.event[length].top, search->goal);
    bool is_better = reached == search->goal && plan->worth > search->best_worth;
    if (reached <= search->best_goal && !(whole && is_better)) {
        return true;
    }
    while (length > 0 && !plan->trace.event[length - 1].vital) {
        length--;
    }
    SolverRoute route = route_of(&plan->trace, length);
    if (reached == search->goal && !walks_to_goal(search, route)) {
        free(route.step);
        return false;
    }
    if (search->terms->progress && reached > search->best_goal && reached < FLOORS_MOST) {
        plan_seek(plan, length);
        search->terms->progress(search->puzzle->pack, reached, scout_hero(&plan->here));
    }
    free(search->best.step);
    search->best = route;
    search->best_goal = reached;
    search->best_worth = plan->worth;
    search->setbacks = 0;
    search->puzzle->tries_tools = false;
    return true;
}

/* After the plan has been made longer or shorter. */
static void take_stock(Search *search) {
    SolverPlan *plan = &search->plan;
    plan_seek(plan, plan->trace.count);
    plan->goal = plan_goal_of(&plan->here.position);
    prices_look_ahead(&plan->prices, search->puzzle, &plan->here.position, search->terms->haste);
    plan_appraise(plan, NULL);
}

/* Sweeps from ever further below the first debt, while debts grow dearer. */
static bool repay(Search *search) {
    SolverPlan *plan = &search->plan;
    Rng *rng = &search->puzzle->rng;
    for (int sweeps = 0;
         sweeps < REPAIR_SWEEPS && !is_solvent(plan) && !puzzle_is_spent(search->puzzle);
         sweeps++) {
        uint64_t owing[BANDS] = {0};
        plan_appraise(plan, owing);
        if (!prices_tighten(&plan->prices, owing, rng)) {
            return false;
        }
        plan_appraise(plan, NULL);
        int floors = FRESH_FLOORS << rng_below(rng, min_int(sweeps / 2 + 1, 6));
        int top = plan->trace.event[trace_first_debt(&plan->trace)].top;
        improve_sweep(&search->improver, plan, top + 1 - floors, true);
        if (!is_solvent(plan)) {
            note_progress(search);
        }
    }
    return is_solvent(plan);
}

static void forgive(Search *search, int percent) {
    prices_loosen(&search->plan.prices, percent);
    memset(search->improver.failures, 0, sizeof search->improver.failures);
    plan_appraise(&search->plan, NULL);
}

/* Takes off the plan's last floor, and with ever less chance more of them. */
static void fall_back(Search *search) {
    SolverTrace *trace = &search->plan.trace;
    int doubling = min_int(search->setbacks / 4, 4);
    int floors = 1;
    while (rng_percent(&search->puzzle->rng, 40)) {
        floors += 1 << rng_below(&search->puzzle->rng, doubling + 1);
    }
    for (; floors > 0 && trace->count > 0; floors--) {
        do {
            trace->count--;
        } while (trace->count > 0 && !trace->event[trace->count - 1].vital);
    }
    take_stock(search);
}

static bool extend(Search *search) {
    SolverPlan *plan = &search->plan;
    if (!draft_next_floor(&search->drafter, plan, search->setbacks)) {
        return false;
    }
    take_stock(search);
    prices_loosen(&plan->prices, 85);
    plan_appraise(plan, NULL);
    int top = plan->trace.event[plan->trace.count - 1].top;
    for (int i = 0; i < FRESH_SWEEPS; i++) {
        improve_sweep(&search->improver, plan, top + 1 - FRESH_FLOORS + i, false);
    }
    return true;
}

static void find_route(Search *search) {
    SolverPlan *plan = &search->plan;
    while (search->best_goal < search->goal && !puzzle_is_spent(search->puzzle)) {
        bool solvent = repay(search);
        if (solvent && note_progress(search) && (plan->goal >= search->goal || extend(search))) {
            continue;
        }
        search->setbacks++;
        search->puzzle->tries_tools = search->setbacks % 4 == 1;
        forgive(search, rng_percent(&search->puzzle->rng, 50) ? 0 : 1);
        if (solvent || rng_percent(&search->puzzle->rng, 50)) {
            fall_back(search);
        }
    }
}

/* False if the plan has not reached the goal again, free of debt. */
static bool regrow(Search *search) {
    search->setbacks = rng_below(&search->puzzle->rng, SETBACKS_FEIGNED);
    forgive(search, 0);
    fall_back(search);
    while (repay(search) && search->plan.goal < search->goal && extend(search)) {
    }
    return search->plan.goal >= search->goal;
}

/* A round is quick in a small tower, so there it also draws the plan up again in other ways. Only
 * wins can be compared like that, since prices short of one depend on the plan. */
static void polish(Search *search) {
    SolverPlan *plan = &search->plan;
    int rounds = search->terms->polish;
    int64_t enough = search->goal == FLOORS_MOST ? rounds * search->terms->polish_work : 0;
    for (int round = 0;
         (round < rounds || search->puzzle->work < enough) && !puzzle_is_spent(search->puzzle);
         round++) {
        bool draws_again = round >= rounds && (round % 2 == 0 || plan->goal < search->goal);
        if (draws_again && !regrow(search)) {
            continue;
        }
        forgive(search, 50);
        improve_sweep(&search->improver, plan, 0, false);
        if (repay(search)) {
            plan_appraise(plan, NULL);
            note_progress(search);
        }
    }
}

static Search *search_new(const TowerPack *pack, const TowerState *start, Toll toll,
                          const SearchTerms *terms) {
    Search *search = memory_new(1, sizeof *search);
    Puzzle *puzzle = puzzle_new(pack, start);
    puzzle->tolls = puzzle->no_secrets = terms->handicap;
    puzzle->best_only = terms->best_only;
    puzzle->on_credit = true;
    puzzle->work_most = terms->work;
    puzzle->stop = terms->stop;
    puzzle->rng = rng_seeded((uint64_t)terms->seed);
    search->terms = terms;
    search->puzzle = search->plan.puzzle = puzzle;
    search->goal = terms->last_floor == NO_FLOOR ? FLOORS_MOST : terms->last_floor;
    position_begin(puzzle, &search->plan.start, start, toll);
    take_stock(search);
    search->best_goal = min_int(search->plan.goal, search->goal);
    return search;
}

bool tower_has_ending(const TowerPack *pack) {
    for (int i = 0; i < pack->command_count; i++) {
        if (pack->command[i].kind == COMMAND_END) {
            return true;
        }
    }
    return false;
}

SearchResult tower_search(const TowerPack *pack, const TowerState *start, Toll toll,
                          const SearchTerms *terms, SolverRoute *route) {
    Search *search = search_new(pack, start, toll, terms);
    for (int i = 0; i < terms->guide_count; i++) {
        if (search->plan.goal < search->goal || !is_solvent(&search->plan)) {
            draft_from_guide(&search->drafter, &search->plan, &terms->guide[i], search->goal);
        }
    }
    take_stock(search);
    if (start->hero.hp > 0) {
        find_route(search);
    }
    bool found = search->best_goal == search->goal;
    if (found && search->best.length > 0) {
        polish(search);
    }
    for (int i = 0; i < search->best.length; i++) {
        route_add(route, search->best.step[i]);
    }
    SearchResult result = {found, search->puzzle->work};
    free(search->best.step);
    free(search->puzzle);
    free(search);
    return result;
}
