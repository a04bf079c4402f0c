/* Training mode's menu and picture, and the paid clock that it shares with the trials. */
#pragma once

#include "games/fighter/session/session.h"

/* How many values each row of the menu has; 0 for a row that only acts. */
extern const int PRACTICE_VALUE_COUNTS[PRACTICE_ROWS];

/* For the player's seat, as a screen of training or trials opens. */
void training_start_clock(const SessionTick *turn);
/* Uses up one tick. Returns false, having moved on, when the time is up or the player has gone. */
bool training_run_clock(const SessionTick *turn);
/* For each tick of character select. Only so much of it is free, since it can be had again and
 * again. */
void training_charge_for_picking(const SessionTick *turn);
/* "3:20 left", or nothing without a clock. */
Phrase training_time_left(const Session *session, Ui *ui);
/* Whether it was training or trials that the seat's unused time was last spent on. */
PlayMode training_last_mode(const GameInput *input, int seat);
/* To character select, for training or trials, on the same clock. */
void training_pick_again(const SessionTick *turn, PlayMode mode);
void training_leave(const SessionTick *turn);

void training_draw(const void *state, const ScreenView *screen, Ui *ui);
