/* A trial in words: its name, its lesson, and its steps with what to press for each. */
#pragma once

#include "games/fighter/trials/trial.h"
#include "ui/ui.h"

enum { STEP_ROW_H = 15, NO_MISS = -1 };

typedef struct {
    int facing;
    int done;   /* steps that are ticked off */
    int missed; /* the step at which the last try broke down, or NO_MISS */
    bool live;  /* the next step is marked */
} StepMarks;

const char *steps_title(const Trial *trial, Ui *ui);
const char *steps_lesson(const Trial *trial, Ui *ui);
/* The width that the rows need. */
int steps_width(const Roster *roster, const Trial *trial, Ui *ui);
/* One row for each step, from the top of `box`. */
void steps_draw(const Roster *roster, const Trial *trial, StepMarks marks, Rect box, Ui *ui);
/* A tick in a box 11 pixels square, or the empty box. */
void steps_draw_tick(Canvas *canvas, Point corner, bool ticked);
