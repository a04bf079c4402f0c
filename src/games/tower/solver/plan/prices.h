/* What things are worth to a plan that stops short of the win, and what its debts cost. */
#pragma once

#include "games/tower/solver/plan/holdings.h"

/* Sets the worth of all that a hero has at `end`, by the monsters, doors and altars that lie ahead.
 * After a win only HP is worth anything. A hundred presses cost `haste` percent of a blue potion.
 */
void prices_look_ahead(PriceList *prices, Puzzle *puzzle, const Position *end, int haste);
/* Makes dearer each kind of debt that has its bit in `owing`, which is by band. False once one is
 * as dear as it can usefully be. */
bool prices_tighten(PriceList *prices, const uint64_t owing[BANDS], Rng *rng);
/* Leaves debts only `percent` of what tightening has added to their prices. */
void prices_loosen(PriceList *prices, int percent);
