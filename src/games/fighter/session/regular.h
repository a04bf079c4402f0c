/* Someone who signs in: their initials over the life bar, their last controls and team, and the
 * boss if they have unlocked him. */
#pragma once

#include "games/fighter/session/session.h"

/* Opens the cabinet's sign-in panel for a guest who presses C. Returns true if it did. */
bool regular_offer_sign_in(const SessionTick *turn, int seat);
/* Takes note of whoever has just signed in. */
void regular_tick(const SessionTick *turn);
/* Keeps the player's controls and team for their next visit. */
void regular_remember(const SessionTick *turn, int seat);
/* A line of hints, with the offer to sign in while a player is still a guest. */
Phrase regular_hints(const Session *session, Ui *ui, const char *key);
