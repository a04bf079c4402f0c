/* The attract mode's fights: recordings, by turns with matches between ghosts or CPUs. */
#pragma once

#include "games/fighter/session/session.h"

/* A recording that is stale, or whose fighters have no art, is left out. */
void demos_load(FightContent *content, Problems *problems);
void demos_free(FightContent *content);
/* Sets the match up. Returns the recording to play, or NO_RECORDING when CPUs or ghosts play. */
int demos_choose(const FightContent *content, Session *session, const GameLaunch *launch);
