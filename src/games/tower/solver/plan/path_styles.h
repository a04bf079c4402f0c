/* How a scout chooses its way, given what keys are worth to the plan. */
#pragma once

#include "games/tower/solver/plan/holdings.h"
#include "games/tower/solver/scout/paths.h"

/* Clears the way, at the usual prices. */
PathStyle path_style_usual(const PriceList *prices);
/* The same with prices and costs scattered, and with any answer. */
PathStyle path_style_random(const PriceList *prices, Rng *rng);
