/* The attract mode's pilot playing a pack's stored route in the real game, with no screen. */
#pragma once

#include "games/tower/visit/pilot.h"

/* Hears of each press, or pause, before it is made. `presses` counts all so far, with this one. */
typedef void (*DryRunListener)(void *context, TowerPress press, int presses,
                               const TowerState *state);

enum { DRY_RUN_TAP_TICKS = 4 }; /* held for half, as by a script's `tap` */

/* `folder` is NULL for the shipped tower. False if the pilot does not get to the route's end. */
bool dry_run_play(const char *folder, DryRunListener listener, void *context, Error *error);
