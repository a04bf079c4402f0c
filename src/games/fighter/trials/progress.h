/* Which trials a player has cleared. It is stored by fighter and topic name, so it outlives a
 * change of the moves, and of the combo that a topic asks for. */
#pragma once

#include "game/seat.h"
#include "games/fighter/trials/trial.h"

/* Starts zeroed. */
typedef struct {
    uint16_t topics[CHARACTERS_MOST][2]; /* a bit for each; by classic, then simple controls */
} TrialProgress;

bool progress_has(const TrialProgress *progress, const Trial *trial);
void progress_add(TrialProgress *progress, const Trial *trial);
int progress_count(const TrialProgress *progress, const TrialSet *set);
/* The first from `from` on, going round, that is still to be cleared; -1 if there is none. */
int progress_next(const TrialProgress *progress, const TrialSet *set, int from);
/* Gives each of `progress` and the seat's profile whatever only the other has. */
void progress_share(const Roster *roster, TrialProgress *progress, const GameSeat *sitter, int seat,
                    Events *events);
