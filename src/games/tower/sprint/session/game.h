/* Sprint as the cabinet sees it: a game of its own, which players reach through the tower. */
#pragma once

#include "game/game.h"

extern const Game SPRINT_GAME;
