/* The attract mode's demo: the pilot plays a stretch of the stored route, a new one each time. */
#pragma once

#include "games/tower/visit/pilot.h"

typedef struct {
    int number; /* of demos shown before this one */
    int ticks, rest_ticks;
    int first_step; /* of the route, that is shown */
    TowerPilot pilot;
    Pad pad;
} TowerDemo;

void tower_demo_start(TowerDemo *demo, const TowerTick *tower);
/* Returns the pilot's pad for this tick, and ends the demo when its time is up. */
Pad tower_demo_tick(TowerDemo *demo, const TowerTick *tower, const ScreenStack *screens);
