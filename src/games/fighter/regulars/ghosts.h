/* Ghosts in a session: fetching those that fight, and teaching and storing the players' own.
 * A ghost is read as each round begins and stored as it ends. */
#pragma once

#include "games/fighter/session/session.h"

bool ghosts_are_on(const Session *session);
RatingSources ghosts_sources(const SessionTick *turn);
/* "ABC'S GHOST", or "HOUSE GHOST 2". */
Phrase ghosts_title(Ui *ui, const RatedPlayer *ghost);

/* On every tick: asks for the records of any regular whose ghost is in the match config. */
void ghosts_fetch(const SessionTick *turn);
/* Before each tick of a match in which people or ghosts play. */
void ghosts_follow_match(const SessionTick *turn);
/* Those of the profile in that seat. It learns afresh from its next round. */
void ghosts_erase(const SessionTick *turn, int seat);
/* Removes stored ghosts that the profile's record does not list: those of fighters who have left
 * the roster, and those learned while the flash was away by someone who had one on it. */
void ghosts_tidy(const SessionTick *turn, int seat);
