/* Where a tool is worth trying. */
#pragma once

#include "games/tower/solver/position.h"

/* Picks a tool that the hero carries, and a cell for it. False if the pick came to nothing. With
 * `any_wing`, a wing may skip to a floor that the stairs have not reached. */
bool tool_use_pick(Puzzle *puzzle, const Position *position, bool any_wing, RouteStep *step);
/* Picks a flight by wing from the hero's room to where the stairs are. */
bool tool_use_escape(Puzzle *puzzle, const Position *position, RouteStep *step);
