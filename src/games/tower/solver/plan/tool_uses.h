/* Where a tool is worth trying. */
#pragma once

#include "games/tower/solver/scout/position.h"

/* Any tool that the hero may use; TILE_FLOOR if there is none. */
Tile tool_pick(Puzzle *puzzle, const Position *position);
/* Picks a cell for it; false if that came to nothing. With `any_wing`, a wing may skip to a floor
 * that the stairs have not reached. */
bool tool_use_pick(Puzzle *puzzle, const Position *position, Tile tool, bool any_wing,
                   RouteStep *step);
/* A bare cell beside as much damage of those monsters as a few tries can find; or none. */
Board tool_bomb_site(Puzzle *puzzle, const Position *position, int floor, Board monsters);
/* Picks a flight by wing from the hero's room to where the stairs are. */
bool tool_use_escape(Puzzle *puzzle, const Position *position, RouteStep *step);
