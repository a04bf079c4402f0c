/* What a customer comes for. Each leads by the controls into a mode that random presses would
 * seldom reach, and leaves the rest to the crowd. */
#pragma once

#include "cabinet/persistence/crowd.h"

typedef enum {
    OUTING_LADDER,
    OUTING_VERSUS,
    OUTING_TRAINING,
    OUTING_TRIALS,
    OUTING_SURVIVAL,
    OUTING_GHOSTS,
    OUTING_REPLAYS,
    OUTING_CLIMB,
    OUTING_FAIRY,
    OUTING_SPRINT,
    OUTINGS
} Outing;

extern const char *const OUTING_NAMES[OUTINGS];

/* From attract mode, as player 1. `initials` are "" for a guest. Returns false if the way was
 * barred, as it is by a game that is owed. */
bool outing_begin(Crowd *crowd, Outing outing, const char *initials);
/* Which of them is being played now; OUTINGS for none. */
Outing outing_under_way(void);
