/* A hero as plain sums, which may go below nothing, and what those sums are worth.
 *
 * Adding up a trace is about a hundred times as quick as playing it, and it still asks the game's
 * own functions what each fight and blessing comes to. So a change to a plan is first judged here,
 * and only played if it looks good. */
#pragma once

#include "games/tower/solver/scout/position.h"
#include "games/tower/solver/scout/trace.h"

/* Worth is counted in parts of one HP. */
enum { WORTH_OF_HP = 16 };
/* Debts have their own prices for each band of this many floors. */
enum { BAND_FLOORS = 5, BANDS = FLOORS_MOST / BAND_FLOORS + 1 };

typedef struct {
    int64_t left_over[RESOURCES]; /* each one that the hero has at the end of the plan */
    int64_t useful[RESOURCES];    /* more than this many are worth nothing */
    int64_t usual[RESOURCES];     /* what one is worth on the way */
    int64_t press;
    /* For each one of the deepest debt while a floor of that band is the top one. */
    int64_t debt[BANDS][RESOURCES];
} PriceList;

typedef struct {
    int64_t held[RESOURCES];
    int64_t hp_lost; /* since the last toll */
    int64_t penalty; /* for the debts on lower floors */
    int32_t deepest[RESOURCES];
    uint64_t owing; /* a bit for each resource that has a `deepest` debt */
    int top, presses;
    TraceSpot spot;
    uint64_t *audit; /* if not NULL, gathers `owing` for each band */
} Holdings;

Holdings holdings_of(const Position *position);
/* Adds the events `first` to `end` of a trace. */
void holdings_add(Holdings *holdings, Puzzle *puzzle, const PriceList *prices,
                  const SolverTrace *trace, int first, int end);
/* Closes the account, and gives its worth less the penalties for debts. */
int64_t holdings_close(Holdings *holdings, const PriceList *prices);
