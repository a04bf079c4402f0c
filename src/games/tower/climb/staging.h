/* How each kind of note looks and sounds. */
#pragma once

#include "games/tower/climb/playback.h"

/* Starts the note's effects, just before it is applied, and returns the ticks to the next. */
int tower_staging_play(TowerPlayback *playback, const TowerPack *pack, const TowerNote *note,
                       Events *events);
/* Moves a boss's entrance or duel on, and has the beaten boss fall on the map after it. */
void tower_staging_tick(TowerPlayback *playback, Events *events);
