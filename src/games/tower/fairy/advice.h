/* What the fairy works out, away from the game's tick: whether a climb can still be won, and how.
 */
#pragma once

#include "games/tower/solver/search.h"

typedef enum {
    VERDICT_NONE,
    VERDICT_WIN,    /* she has a route, and has walked it */
    VERDICT_UNSEEN, /* she found none, which does not prove that there is none */
    VERDICT_NO_MOVE,
    VERDICT_KINDS
} FairyVerdict;

typedef struct {
    uint64_t pack_hash;
    int serial;
    bool at_a_glance;   /* with little work: she has already failed from earlier in this climb */
    bool is_checkpoint; /* and not where the hero is now */
    TowerState state;
} FairyQuestion;

typedef struct {
    int serial;
    FairyVerdict verdict;
    RouteStep step; /* the first of the win */
    int64_t work;
} FairyAnswer;

typedef struct {
    uint64_t pack_hash;
    TowerState start;
    SolverRoute route;
} KnownWin;

/* Starts zeroed. The last win that she saw from where the hero was, and from a checkpoint. */
typedef struct {
    KnownWin win[2];
} FairyMemory;

/* `stop` may be NULL; if another thread sets it, the answer comes at once and means nothing. */
FairyAnswer fairy_advise(const TowerPack *pack, FairyMemory *memory, const FairyQuestion *question,
                         const atomic_bool *stop);
void fairy_memory_clear(FairyMemory *memory);
