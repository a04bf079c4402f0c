/* Simple ways to play a sprint, by which one is tuned and judged. Each returns the HP that it wins
 * with, or 0 if it gets stuck. */
#pragma once

#include "base/rng.h"
#include "games/tower/sprint/graph.h"

/* Any gate that leads somewhere new and can be passed. */
int player_random(SprintGraph *graph, Rng *rng);
/* The cheapest such gate among `allowed`, misjudged by up to `blur` HP, and the boss last. A `wary`
 * one turns to the boss before he gets out of reach. */
int player_cheapest(SprintGraph *graph, Rng *rng, SprintSet allowed, int blur, bool wary);

/* These think in errands, and are credited with their best moment to fight the boss. */

/* An errand that raises ATK or DEF if there is one, and the cheapest. */
int player_gems_first(SprintGraph *graph);
/* The errand that looks best `depth` errands on, misjudged by up to `blur` HP. */
int player_looking_ahead(SprintGraph *graph, Rng *rng, int depth, int blur);
/* The errand that leaves the most HP. No tuning sees this one. */
int player_potions_first(SprintGraph *graph);
