/* Someone who signs in: their initials over the life bar, their last controls and team, and the
 * boss if they have unlocked him. */
#pragma once

#include "games/fighter/session/session.h"

/* Opens the cabinet's sign-in panel for a guest who presses C. Returns true if it did. */
bool regular_offer_sign_in(const SessionTick *turn, int seat);
/* Takes note of whoever has just signed in. */
void regular_tick(const SessionTick *turn);
/* Keeps the player's mode, controls, team and colours for their next visit. */
void regular_remember(const SessionTick *turn, int seat);
/* Gives their last team to those who have asked for it, if it suits the mode. */
void regular_repeat_picks(Session *session);
/* A line of hints, with the offer to sign in while a player is still a guest. */
Phrase regular_hints(const Session *session, Ui *ui, const char *key);
/* For a screen that a sign-in panel or a greeting can cover, since those list their own buttons. */
void regular_draw_hints(const Session *session, Ui *ui, const char *hints);
