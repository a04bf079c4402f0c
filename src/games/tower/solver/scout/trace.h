/* A record of steps that the game's rules have played: for each, what it did to the hero, in a form
 * that can be added up again in another order. */
#pragma once

#include "games/tower/solver/scout/puzzle.h"

/* What a hero has more or less of. The first four are the TowerStat values. */
typedef enum {
    RESOURCE_HP,
    RESOURCE_ATK,
    RESOURCE_DEF,
    RESOURCE_GOLD,
    RESOURCE_BLESSINGS,  /* bought at altars */
    RESOURCE_ALTAR_GOLD, /* the gold that they cost */
    RESOURCE_POISON,
    RESOURCE_FIRST_ITEM,
    RESOURCES = RESOURCE_FIRST_ITEM + ITEM_KINDS
} Resource;

static inline int resource_of_item(Tile item) {
    return RESOURCE_FIRST_ITEM + item - TILE_FIRST_ITEM;
}

typedef enum {
    TRACE_CHANGE,     /* resource `what` by `amount` */
    TRACE_FIGHT,      /* the puzzle's foe `what`, for `amount` of gold */
    TRACE_HURT,       /* by `amount` */
    TRACE_SET,        /* resource `what` to `amount` */
    TRACE_HALVE,      /* the HP */
    TRACE_POISONED,   /* for `amount` steps */
    TRACE_HOLY_WATER, /* is drunk */
    TRACE_BLESSING,   /* stat `what`, at an altar on floor `amount` */
    TRACE_TOLL,       /* takes its share of HP */
    TRACE_NEW_TOP,    /* floor `amount` is reached */
} TraceEffectKind;

typedef struct {
    uint16_t kind, what;
    int32_t amount;
} TraceEffect;

typedef struct {
    int floor, cell;
} TraceSpot;

typedef struct {
    RouteStep step;
    TraceSpot after;  /* where it left the hero */
    int first_effect; /* the next event's is the end of them */
    int presses;      /* a guess, from the start of the trace */
    Tile tile;        /* that was on the cell */
    uint8_t top;      /* floor, before it */
    bool plain;       /* it only cleared its cell, and its effects tell all that came of that */
    bool crossing;    /* it only moved the hero, so it is made afresh whenever it is needed */
    bool vital;       /* it reached a new top floor, or won */
    bool wanted;      /* a scene waited for it */
    bool confined;    /* before it there was no free way to the stairs */
    bool on_credit;   /* something had to be lent for it */
} TraceEvent;

static inline bool trace_is_blessing(const TraceEvent *event) {
    return event->step.verb == ROUTE_BUY && event->tile == TILE_ALTAR;
}

enum { TRACE_EVENTS_MOST = 8000, TRACE_EFFECTS_MOST = 3 * TRACE_EVENTS_MOST };

/* Starts zeroed. */
typedef struct {
    int count;
    TraceEvent event[TRACE_EVENTS_MOST + 1]; /* the one after the last holds its `first_effect` */
    TraceEffect effect[TRACE_EFFECTS_MOST];
} SolverTrace;

/* An event that is being recorded. Nothing of it counts until trace_end. */
typedef struct {
    Puzzle *puzzle;
    SolverTrace *trace;
    int next_effect;
} TraceRecorder;

bool trace_has_room(const SolverTrace *trace);
TraceRecorder trace_begin(Puzzle *puzzle, SolverTrace *trace);
void trace_add(TraceRecorder *recorder, TraceEffectKind kind, int what, int amount);
/* The effects of the puzzle's latest report. `duel` is that with the monster which the step was
 * into, as it stood before, or NULL. */
void trace_add_report(TraceRecorder *recorder, const TowerHero *before, const TowerState *after,
                      const TowerDuel *duel, bool blessing);
void trace_end(TraceRecorder *recorder, TraceEvent event);

/* Copies as many of the events `first` to `end` as there is room for. */
void trace_append(SolverTrace *trace, const SolverTrace *source, int first, int end);
/* About how many presses it takes to get from there to the step and do it. */
int trace_presses(TraceSpot from, const RouteStep *step);
/* The index of the first event on credit; the count if there is none. */
int trace_first_debt(const SolverTrace *trace);
/* Whether an event belongs with the one before it, so that nothing may come between them. */
static inline bool trace_is_joined(const SolverTrace *trace, int index) {
    return index > 0 &&
           (trace->event[index - 1].crossing || trace->event[index].step.verb == ROUTE_ANSWER);
}
