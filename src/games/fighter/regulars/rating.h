/* What a finished match does to the records of those in it, present or not. Ratings are Elo's. */
#pragma once

#include "games/fighter/session/session.h"

/* What someone gains. `points` are 2 for a win, 1 for a draw and 0 for a loss. */
int rating_gain(int own, int opponents, int points);
/* Call once, when the match is over. */
void rating_settle(const SessionTick *turn);
