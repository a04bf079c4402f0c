/* All the choices that a position offers. */
#pragma once

#include "games/tower/solver/scout/scout.h"

typedef struct {
    RouteStep step[1024];
    int count;
} Moves;

/* Adds the fights, doors, stairs, purchases and scenes on `cells`, a part of the floor's frontier,
 * that the hero can afford. */
void moves_at(const Puzzle *puzzle, const Position *position, int floor, Board cells, Moves *moves);
/* Whether the hero can do anything at all that changes more than where they stand among the cells
 * that they can reach for nothing. */
bool moves_remain(const TowerPack *pack, const TowerState *state);
