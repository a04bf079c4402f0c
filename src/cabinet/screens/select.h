/* Game select. Confirming a game pays for it; a time-out never does. A credit that was left from
 * earlier takes a Start, so that nobody spends it by hammering A. */
#pragma once

#include "cabinet/running.h"
#include "cabinet/screens/overlay.h"
#include "cabinet/screens/screens.h"

typedef struct {
    const Till *till;
    const Overlay *overlay;
    Lineup *lineup;
    Running *running;
    int *language_switches;
} SelectParts;

extern const Screen SELECT_SCREEN;
