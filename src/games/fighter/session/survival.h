/* Survival in a session: the run's bouts, and its place on the leaderboard. */
#pragma once

#include "games/fighter/session/session.h"

/* The seat whose run the match in the config belongs to, or -1. A challenge is no part of one. */
int survival_seat(const Session *session);
/* Fills in the match config with the run's next bout. */
void survival_arrange_bout(const FightArt *art, Session *session, int seat);
/* Call when the bout has begun, and after each tick of it. A win goes on the leaderboard at once,
 * so that it stands however the game ends. */
void survival_begin_bout(Session *session);
void survival_follow_bout(const SessionTick *turn);
