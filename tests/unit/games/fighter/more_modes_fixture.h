/* Ways into the modes behind the mode screen's further choice, in the real cabinet. */
#pragma once

#include "games/fighter/regulars/regulars_fixture.h"

/* Moves down a list until `fighter.row` is that, and chooses it. */
void more_choose_row(const char *row);
/* From the mode screen. */
void more_open(const char *row);
/* At character select: the highlighted fighter, with the controls that are offered first. */
void more_pick_fighter(void);
/* Cuts the power, starts again on that folder, and presses Start for what is owed. */
void more_cut_power(const char *ini, const char *folder);
/* Runs one tick with exactly these of the seat's switches closed. */
void more_hold(int seat, Buttons held);
int more_number(const char *path);
