/* The panel that meets a player who has just signed in: how their ghost did, and their last pick
 * for one press. It stands where the sign-in panel stood, and has that seat's pad. */
#pragma once

#include "games/fighter/session/session.h"

/* Takes the news out of the profile's record, so that it is told once. */
void greeting_open(const SessionTick *turn, int seat);
void greeting_tick(const SessionTick *turn, int seat, const Pad *pad);
void greeting_draw(const FightArt *art, const Session *session, int seat, Ui *ui);
