/* Errands, which a scout picks at random: fetch loot, set a scene off, buy, use a tool.
 * An errand takes what it uncovers for nothing, and ends back at the stairs if it can. */
#pragma once

#include "games/tower/solver/plan/path_styles.h"

void errand_any(Scout *scout, const PriceList *prices);
/* Does that one step, however far off it is. */
void errand_with_step(Scout *scout, const PriceList *prices, RouteStep step);
/* One that may open the way up: a scene that touches the top floor, or a tool to fetch or use.
 * With `any_wing`, a wing may skip to a floor that the stairs have not reached. */
void errand_for_progress(Scout *scout, const PriceList *prices, bool any_wing);
/* Fetches an up wing if need be, and flies from the top floor to some cell of the next. */
void errand_fly_up(Scout *scout, const PriceList *prices);
/* Makes for the stairs to a new floor. */
void errand_climb(Scout *scout, const PathStyle *style);
