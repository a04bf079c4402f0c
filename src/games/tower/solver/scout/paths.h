/* Getting a scout to a cell, on any floor, through the monsters, doors and magic in the way. */
#pragma once

#include "games/tower/solver/scout/cheapest_path.h"

/* These four give false if they fail, which may be after the scout has taken some steps. */

/* Brings the cheapest of `targets` within or beside the reach, and gives it in `*cell`. */
bool path_approach(Scout *scout, const PathStyle *style, int floor, Board targets, int *cell);
/* The same on one floor, by a way that leaves the reach from a cell of `from`. */
bool path_approach_from(Scout *scout, const PathStyle *style, int floor, Board from, Board targets,
                        int *cell);
/* Does a step of any kind, after all that it takes to get there. */
bool path_do(Scout *scout, const PathStyle *style, RouteStep step);
/* Gets back to where the stairs are free to reach. */
bool path_regain_stairs(Scout *scout, const PathStyle *style);

/* Answers whatever is being asked: at random, or with the first answer that is allowed. */
void path_answer(Scout *scout, bool at_random);
