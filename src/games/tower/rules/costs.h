/* The numbers on the map, and those at the altar. */
#pragma once

#include "games/tower/rules/forecast.h"

/* What entering each cell would cost in all: its fight, poison and magic, and the fights that its
 * scenes force. A monster's cell also counts HP that a scene takes by other means. A monster that
 * the hero cannot walk up to, but that a waiting scene will send, has the cost of that fight. */
void tower_floor_costs(const TowerPack *pack, const TowerState *state, int floor,
                       int64_t costs[FLOOR_CELLS]);

/* What more ATK or DEF would do against all the monsters left on the floors seen. */
typedef struct {
    int monsters;
    int64_t hp;    /* saved on those that the hero can scratch already; below 0 if it is worse */
    int scratched; /* how many more the hero could then attack */
} TowerSavings;

TowerSavings tower_savings(const TowerPack *pack, const TowerState *state, TowerStat stat,
                           int gain);
