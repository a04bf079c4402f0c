/* Getting a scout to a cell: through the monsters, doors and magic in the way, and across floors.
 */
#pragma once

#include "games/tower/solver/holdings.h"
#include "games/tower/solver/scout.h"

/* How a way is chosen. Zeroed, it only crosses bare cells and stairs, and clears nothing away. */
typedef struct {
    bool clears;
    bool digs;       /* with a pickaxe */
    bool improvises; /* gives any answer to a question that comes up */
    int key_hp[3];   /* what a key of each colour is taken to be worth */
    int hazard_hp;   /* the same for setting a scene off, or catching an ailment */
    uint32_t whim;   /* unless 0, seeds a scatter of the costs, so that other ways get tried */
    int banned_floor;
    Board banned;
} PathStyle;

/* Clears the way, at the usual prices. */
PathStyle path_style_usual(const PriceList *prices);
/* The same with prices and costs scattered, and with any answer. */
PathStyle path_style_random(const PriceList *prices, Rng *rng);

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
