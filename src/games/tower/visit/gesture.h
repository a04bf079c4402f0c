/* The fewest presses on the map that take the hero further along a route. */
#pragma once

#include "games/tower/screens/screens.h"

typedef struct {
    Buttons hold, tap;
} TowerPress;

enum { GESTURE_PRESSES_MOST = 2 + FLOOR_SIDE };

typedef struct {
    TowerPress press[GESTURE_PRESSES_MOST];
    int count;
    int steps_done; /* of the route, once it has been played out */
} TowerGesture;

/* `action` is tower_route_next's for step `done` of the route, and `steps_done` is 1 if that action
 * ends the step. A gesture of no presses means that the action takes a menu. */
TowerGesture tower_gesture_for(const TowerPack *pack, const TowerState *state, int done,
                               TowerAction action, int steps_done);
