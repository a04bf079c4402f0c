/* Game select: what its rules and its picture share. */
#pragma once

#include "cabinet/screens/select.h"

/* From the confirmation to the launch: time for a second player's Start. */
enum { SELECT_LAUNCH_TICKS = 40 };

typedef enum { NOTE_NONE, NOTE_PRESS_START, NOTE_NEEDS_COIN, NOTE_NEEDS_TWO } SelectNote;

typedef struct {
    int marked, previous, moved_at;
    int ticks_left;
    bool started[SEATS]; /* has pressed Start, so A confirms too */
    bool coin_came;      /* on this screen or to open it, so A soon confirms too */
    bool ready[SEATS];
    bool resuming;
    int launch_ticks; /* counts down from the confirmation; 0 before it */
    SelectNote note;
    int note_ticks;
} SelectState;

void select_draw(const void *state, const ScreenView *view, Ui *ui);
/* NULL when the operator has switched every game off. */
const Slot *select_marked(const SelectState *select, const Lineup *lineup);
/* Whether A stands for Start on this seat. */
bool select_takes_a(const SelectState *select, const Till *till, int seat);
