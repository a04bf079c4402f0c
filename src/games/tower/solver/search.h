/* Looking for a win.
 *
 * A plan grows a floor at a time. Each new part is drafted on credit: the hero is lent whatever HP,
 * ATK, gold or keys they lack. Then the plan is improved by small changes, anywhere along it, while
 * its debts grow dearer, until it owes nothing. So a key, a gem or a coin is worth just what the
 * rest of the plan makes of it.
 *
 * scout/ plays steps by the game's rules and finds ways; plan/ drafts, prices and improves. */
#pragma once

#include <stdatomic.h>

#include "games/tower/solver/toll.h"

typedef struct {
    RouteStep *step; /* release with free() */
    int length;
} SolverRoute;

void route_add(SolverRoute *route, RouteStep step);

/* A route that did well from some other state, to start from instead of from nothing. */
typedef struct {
    const TowerState *start;
    SolverRoute route;
} SearchGuide;

enum { SEARCH_GUIDES_MOST = 3, SEARCH_USUAL_HASTE = 10 };

typedef struct {
    int64_t work;        /* the most to do, in the units of puzzle.h */
    int polish;          /* rounds of making the first route found better, work allowing */
    int64_t polish_work; /* more rounds follow until this much has been done for each of those */
    int haste;           /* what a hundred presses cost, as a percentage of a blue potion */
    bool handicap;       /* pay the tolls, and use no false wall, up wing or down wing */
    bool best_only;      /* no other ending will do */
    int last_floor;      /* reaching this floor is as good as a win; NO_FLOOR for none */
    int seed;
    SearchGuide guide[SEARCH_GUIDES_MOST];
    int guide_count;
    const atomic_bool *stop; /* if not NULL, another thread may set it to end the search */
    /* If not NULL, hears of the hero on each new floor that is reached with no debt. */
    void (*progress)(const TowerPack *pack, int floor, const TowerHero *hero);
} SearchTerms;

typedef struct {
    bool found;
    int64_t work;
} SearchResult;

/* False if no scene has an `end`. */
bool tower_has_ending(const TowerPack *pack);
/* Adds to `route` the way from `start` to the goal, or else to the highest floor that it reached.
 * A route that is found has been walked step by step. */
SearchResult tower_search(const TowerPack *pack, const TowerState *start, Toll toll,
                          const SearchTerms *terms, SolverRoute *route);
