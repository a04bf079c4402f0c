/* The part of a map that stays within its cell: floor, walls, the void, props, doors and stairs. */
#pragma once

#include "games/tower/view/map.h"

#define GROUND_SHADOW RGBA(0x080410, 80)

void tower_ground_draw(Canvas *canvas, const TowerMap *map, int cell);
/* For each cell, a hash of what that call paints. */
void tower_ground_keys(const TowerMap *map, uint64_t keys[FLOOR_CELLS]);
