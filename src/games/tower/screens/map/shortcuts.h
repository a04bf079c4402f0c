/* What the stick does on the map while C is held. */
#pragma once

#include "games/tower/screens/screens.h"

/* Up and down change floor, left opens the list of floors, and right redoes. */
void tower_shortcuts_tick(const ScreenTick *screen);
/* A plate that names the four, clear of the hero. */
void tower_shortcuts_draw(const TowerView *view, const TowerClimb *climb);
