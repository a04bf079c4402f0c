/* The games that the cabinet offers. */
#pragma once

#include "game/game.h"

enum { GAMES_MOST = 4 };

/* In the order of game select. A hosted game comes after its host. Ends with NULL. */
extern const Game *const GAMES[GAMES_MOST + 1];
