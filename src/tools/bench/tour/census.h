/* Which screens the tour has been on, and what each cost. The linker sends every call of
 * screen_tick here, so nothing in the cabinet or a game knows of the tour. */
#pragma once

#include "base/phrase.h"
#include "ui/screen.h"

typedef struct {
    const Screen *screen;
    int showings;
    bool drawn;
    double worst, worst_tick; /* seconds: of a whole frame, and of its tick */
    Phrase worst_leg;
} ScreenTally;

void census_begin_frame(void);
/* The stack that this frame ticked first, which is the cabinet's; NULL if it ticked none. */
const ScreenTick *census_outermost(void);
/* The one whose screen the player is working; NULL likewise. */
const ScreenTick *census_innermost(void);
/* Counts the screens of this frame's stacks as drawn. */
void census_note_draw(void);

ScreenTally *census_tally(const Screen *screen);
/* Of a stack that has ticked; otherwise NULL. */
const Screen *const *census_table(const ScreenStack *stack);
/* Logs each of the table's screens that was never drawn, and returns how many. */
int census_log_missed(const char *owner, const Screen *const *table, int count);
/* Logs the slowest screens, and returns the worst frame of all, in seconds. */
double census_log_slowest(void);
int census_count(void);
