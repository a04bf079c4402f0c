/* The attract mode's demo: the pilot plays a stretch of the stored route, a new one each time. */
#pragma once

#include "games/tower/visit/pilot.h"

typedef struct {
    int number; /* of demos shown before this one */
    int ticks, rest_ticks;
    bool awaits_start; /* which it has asked to be fetched */
    TowerPilot pilot;
    Pad pad;
} TowerDemo;

/* The climb as it stands part of the way along the route. */
typedef struct {
    TowerState state;
    int steps_done;
} TowerDemoStart;

/* Asks for its start to be fetched, which the caller puts in place before the next tick. */
void tower_demo_start(TowerDemo *demo, const TowerTick *tower);
/* Answers that request, slowly. False if it is for something else. */
bool tower_demo_find_start(const TowerPack *pack, const char *request, TowerDemoStart *start);
/* Returns the pilot's pad for this tick, and ends the demo when its time is up. */
Pad tower_demo_tick(TowerDemo *demo, const TowerTick *tower, const ScreenStack *screens);
