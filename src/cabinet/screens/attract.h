/* Attract mode: the running order of its scenes, and the ways out of it. */
#pragma once

#include "cabinet/access/trading.h"
#include "cabinet/running.h"
#include "cabinet/screens/overlay.h"
#include "cabinet/screens/screens.h"

/* Outlasts the screen, so that attract mode varies from one game to the next. Starts zeroed. */
typedef struct {
    int laps;
    int demos[GAMES_MOST]; /* how many each game has shown */
} AttractHistory;

typedef struct {
    const Settings *settings;
    const Till *till;
    const Overlay *overlay;
    Lineup *lineup;
    Running *running;
    AttractHistory *history;
    int *language_switches;
    const Trading *trading;
} AttractParts;

extern const Screen ATTRACT_SCREEN;
