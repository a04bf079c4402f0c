/* Working out a pack's arithmetic. */
#pragma once

#include "games/tower/rules/state.h"

/* Division rounds towards 0, and by 0 gives 0. `state` may be NULL for an item's figure. */
int64_t tower_formula_value(const TowerPack *pack, const TowerState *state, int zone,
                            TowerFormula formula);
