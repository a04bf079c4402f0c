/* Collecting all that is free on a floor: items, and monsters that cost nothing. */
#pragma once

#include "games/tower/rules/travel.h"

/* Whether taking what is on that cell of the hero's floor could cost nothing, now or by a scene.
 * It leaves bosses, whatever a scene watches, and potions near monsters that take a share of HP. */
bool tower_collect_takes(const TowerPack *pack, const TowerState *state, int cell);
/* The free way to the nearest such cell. False if there is none. */
bool tower_collect_path(const TowerPack *pack, const TowerState *state, TowerPath *path);
