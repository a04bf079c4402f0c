/* Which ghosts meet whom: in ghost battle, on the ladder and in attract mode. */
#pragma once

#include "games/fighter/session/session.h"

/* For ghost battle: the house's, the best regulars', and those rated nearest to the player. */
void opponents_list(const SessionTick *turn, int seat, RatingList *ratings);
/* Sets up the player's match against one of that ghost's fighters. */
void opponents_challenge(const SessionTick *turn, int seat, const RatedPlayer *ghost, int fighter);
/* Once a ladder, on a guest's rung after the first, puts a ghost in the place of the opponent that
 * the match config has. Returns true if it did. */
bool opponents_surprise(const SessionTick *turn, int seat);
/* Sets up a demo between two ghosts, regulars' if there are any. False if there are not two. */
bool opponents_for_demo(RatingSources sources, Session *session);
