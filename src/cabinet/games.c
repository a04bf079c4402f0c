#include "cabinet/games.h"

#include "games/fighter/game.h"
#include "games/tower/game.h"
#include "games/tower/sprint/session/game.h"

const Game *const GAMES[GAMES_MOST + 1] = {
    &FIGHTER_GAME,
    &TOWER_GAME,
    &SPRINT_GAME,
    NULL,
};
