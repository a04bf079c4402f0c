/* A player who never thinks ahead, as a yardstick of difficulty. */
#pragma once

#include "games/tower/solver/search.h"

/* Takes all that is free, climbs every stair, opens any door, buys ATK whenever it can, and
 * otherwise picks the cheapest fight, until it wins or is stuck. It uses no merchant and no tool
 * but a remedy, and gives the first answer to every question. */
void tower_play_naively(const TowerPack *pack, SolverRoute *route);
