/* Free ways: walks over bare floor that cost nothing and set nothing off. */
#pragma once

#include "games/tower/rules/action.h"

typedef struct {
    uint8_t heading[FLOOR_CELLS];
    int length;
} TowerPath;

/* Bare floor with no magic on it and no scene waiting for a step. */
bool tower_cell_is_free(const TowerPack *pack, const TowerState *state, int floor, int cell);
/* The shortest walk to `cell` on the hero's floor. Every step but the last is free; the last may be
 * into anything, such as a stair, a door or a monster. False if there is none. */
bool tower_path(const TowerPack *pack, const TowerState *state, int cell, TowerPath *path);
/* The same to the nearest cell that is `wanted`. */
typedef bool (*CellTest)(const TowerPack *pack, const TowerState *state, int cell);
bool tower_path_to_nearest(const TowerPack *pack, const TowerState *state, CellTest wanted,
                           TowerPath *path);
/* The same to the floor's stairway. */
bool tower_path_to_stairs(const TowerPack *pack, const TowerState *state, TowerWay way,
                          TowerPath *path);

/* A landing that the hero has used, and could come to again without setting anything off. */
bool tower_free_landing(const TowerPack *pack, const TowerState *state, int floor, TowerWay way);
/* The floor to which that stairway leads, if it is known, leads back and has a free landing; else
 * NO_FLOOR. */
int tower_free_stairs(const TowerPack *pack, const TowerState *state, int floor, TowerWay way);

typedef enum { ROUTE_ACTS, ROUTE_ENDED, ROUTE_LOST } RouteProgress;

/* The next action along a route, by free ways, stairs and the staff. `*done` counts the route's
 * steps behind the hero and starts at 0; it moves on as if the action had been carried out, so ask
 * once for each action. */
RouteProgress tower_route_next(const TowerPack *pack, const TowerState *state,
                               const RouteStep *route, int length, int *done, TowerAction *action);
