#include "games/tower/fairy/advice.h"

#include <stdlib.h>

#include "games/tower/rules/action.h"
#include "games/tower/solver/moves.h"

/* Together these keep an answer under 10,000 million instructions, which `make bench` checks. */
#define GUIDED_WORK INT64_C(2000000000)
#define FRESH_WORK INT64_C(3000000000)
enum { GLANCE_WORK = 200000000, WORK_A_FLOOR_MOST = 300000000 };

static void add_guide(SearchTerms *terms, const TowerState *start, SolverRoute route) {
    if (route.length > 0) {
        terms->guide[terms->guide_count++] = (SearchGuide){start, route};
    }
}

/* A small tower is seen through long before the whole of the work is done. */
static int64_t work_for(const TowerPack *pack, int64_t work) {
    int64_t most = (int64_t)WORK_A_FLOOR_MOST * pack->floor_count;
    return work < most ? work : most;
}

/* Mending a known win is quick if the hero has played anything like it. If not, a plan of the
 * solver's own does better. */
static FairyAnswer search(const TowerPack *pack, const FairyMemory *memory,
                          const FairyQuestion *question, const atomic_bool *stop,
                          SolverRoute *route) {
    TowerState new_game;
    TowerReport report;
    tower_begin(pack, &new_game, &report);
    SearchTerms terms = {question->at_a_glance ? GLANCE_WORK : work_for(pack, GUIDED_WORK),
                         .haste = SEARCH_USUAL_HASTE, .last_floor = NO_FLOOR, .stop = stop};
    for (int i = 0; i < COUNT_OF(memory->win); i++) {
        const KnownWin *win = &memory->win[i];
        add_guide(&terms, &win->start,
                  win->pack_hash == pack->hash ? win->route : (SolverRoute){0});
    }
    add_guide(&terms, &new_game, (SolverRoute){pack->route, pack->route_length});
    SearchResult result = {false};
    if (terms.guide_count > 0 || question->at_a_glance) {
        result = tower_search(pack, &question->state, (Toll){0}, &terms, route);
    }
    int64_t work = result.work;
    if (!result.found && !question->at_a_glance) {
        terms.work = work_for(pack, FRESH_WORK) + work_for(pack, GUIDED_WORK) - work;
        terms.guide_count = route->length = 0;
        result = tower_search(pack, &question->state, (Toll){0}, &terms, route);
        work += result.work;
    }
    return (FairyAnswer){question->serial, result.found ? VERDICT_WIN : VERDICT_UNSEEN,
                         .work = work};
}

FairyAnswer fairy_advise(const TowerPack *pack, FairyMemory *memory, const FairyQuestion *question,
                         const atomic_bool *stop) {
    if (!moves_remain(pack, &question->state)) {
        return (FairyAnswer){question->serial, VERDICT_NO_MOVE};
    }
    if (!tower_has_ending(pack)) {
        return (FairyAnswer){question->serial, VERDICT_UNSEEN};
    }
    SolverRoute route = {0};
    FairyAnswer answer = search(pack, memory, question, stop, &route);
    if (answer.verdict == VERDICT_WIN && route.length > 0) {
        KnownWin *win = &memory->win[question->is_checkpoint];
        free(win->route.step);
        *win = (KnownWin){pack->hash, question->state, route};
        answer.step = route.step[0];
    } else {
        free(route.step);
    }
    return answer;
}

void fairy_memory_clear(FairyMemory *memory) {
    for (int i = 0; i < COUNT_OF(memory->win); i++) {
        free(memory->win[i].route.step);
        memory->win[i].route = (SolverRoute){0};
    }
}
