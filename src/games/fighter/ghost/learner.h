/* Watches one side of a match and adds its decisions to a memory. A plain value. */
#pragma once

#include "games/fighter/ghost/memory.h"

enum { LEARNER_DRAFTS = 6, LEARNER_TICKS = 32 };

/* A decision that is not yet in the memory, because a move may turn out to have begun in it. */
typedef struct {
    Occasion occasion;
    GhostChoice choice;
    int32_t at;
} DraftChoice;

/* Starts zeroed. */
typedef struct {
    Sight sight;
    DecisionClock clock;
    DraftChoice draft[LEARNER_DRAFTS]; /* oldest first */
    int drafts;
    int32_t now, acted_at;        /* in ticks on which the fighter could move */
    uint8_t stick[LEARNER_TICKS]; /* lately, by `now` */
} Learner;

/* Call once before every match_tick. The memory is complete once the round's fight is over. */
void learner_watch(Learner *learner, GhostMemory *memory, const Roster *roster, const Match *match,
                   int side);
