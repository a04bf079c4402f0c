/* Replays in a session: recording the matches between people, and naming those who played them. */
#pragma once

#include "games/fighter/session/session.h"

/* Call when the bout has begun. Only a match between two people is recorded. */
void replays_begin_match(const SessionTick *turn);
/* Call after each tick of it. The last one stores it. */
void replays_follow_match(const SessionTick *turn, const Buttons held[SEATS]);

/* Gives the label the initials that may be shown today: the operator may have hidden a player's
 * since, or deleted their profile, which makes them a guest. */
void replays_update_names(const Records *names, ReplayLabel *label);
/* Their initials, or else "1P" or "2P". */
const char *replays_name(const ReplayLabel *label, int side, Ui *ui);
/* Puts one of the cabinet's replays in the viewer, unless the verdict is against it. */
ReplayVerdict replays_fetch(const SessionTick *turn, int number);
/* The players and their fighters, over the whole screen. It unpacks the stage meanwhile. */
void replays_draw_card(const FightArt *art, const Session *session, const char *title, int age,
                       Ui *ui);

enum { REPLAY_CARD_TICKS = 2 * TICKS_PER_SECOND };
