/* Fills in the session's match config: who meets whom, where, and under which rules. */
#pragma once

#include "games/fighter/session/session.h"

void matchmaking_versus(const FightArt *art, Session *session);
/* The player's next rung. The first call draws up their ladder. */
void matchmaking_rung(const FightArt *art, Session *session, int seat);
/* The player has picked two: a fighter, then the dummy. */
void matchmaking_training(const FightArt *art, Session *session, int seat);
/* For any of the trials of the player's fighter. */
void matchmaking_trial(const FightArt *art, Session *session, int seat);
void matchmaking_lesson(const FightArt *art, Session *session, int seat);
