/* A newcomer's first half minute: five things to try on a sparring partner, with no clock. */
#pragma once

#include "games/fighter/session/flow.h"

typedef enum { TASK_MOVE, TASK_GUARD, TASK_COMBO, TASK_SPECIAL, TASK_SUPER, TASKS } LessonTask;

/* In status and in the catalogue. */
extern const char *const TASK_NAMES[TASKS + 1];

enum { GUARDS_WANTED = 2 };

typedef struct {
    int seat;
    LessonTask task; /* TASKS once all have been tried */
    int task_age;
    bool passed[TASKS];
    int passed_age; /* ticks since the present task was passed */
    int guards;
    int stray_presses; /* of buttons, in a task that needs only the stick */
    int idle_ticks;
    int swing_wait; /* until the partner's next blow */
    Buttons held;   /* by the pupil */
} Lesson;

/* What to press for the present task. */
Phrase lesson_prompt(const Lesson *lesson, const FightArt *art, const Match *match, Ui *ui);
void lesson_draw(const void *state, const ScreenView *screen, Ui *ui);
