/* A player made of the pack's stored route. It has only the stick and buttons, like anyone. */
#pragma once

#include "games/tower/visit/gesture.h"

/* Starts zeroed, at the foot of the tower. */
typedef struct {
    RouteProgress progress;
    int done; /* steps of the route */
    /* Every closing of a switch so far. It never holds the stick to run, so each step is one. */
    int presses;
    Buttons held;
    TowerGesture gesture; /* under way */
    int gesture_done;
    bool has_action; /* that takes a menu */
    TowerAction action;
} TowerPilot;

/* What to do for the next few ticks; nothing at all lets them pass. The caller closes `hold` and
 * `tap` together, opens `tap` again, and leaves `hold` closed until it next asks. */
TowerPress tower_pilot_press(TowerPilot *pilot, const TowerPack *pack, const TowerClimb *climb,
                             const ScreenStack *screens);
