/* The game's screens by name, what each is handed, and the order in which they follow. */
#pragma once

#include "games/fighter/session/session.h"
#include "games/fighter/view/decor.h"

typedef enum {
    STEP_RESUME,
    STEP_MODE,
    STEP_MORE,
    STEP_RECORD,
    STEP_REPLAYS,
    STEP_REPLAY,
    STEP_SELECT,
    STEP_HOW_TO,
    STEP_LESSON,
    STEP_LADDER,
    STEP_SURPRISE,
    STEP_GHOSTS,
    STEP_SURVIVAL,
    STEP_STORY, /* its argument is the page */
    STEP_ORDER,
    STEP_VERSUS,
    STEP_FIGHT,
    STEP_RESULT, /* its argument is the winner's quote */
    STEP_CONTINUE,
    STEP_HELP,
    STEP_CHALLENGE,
    STEP_ENDING, /* its argument is the page */
    STEP_TRAINING,
    STEP_TRIALS, /* its argument may be TRIALS_WHERE_LEFT */
    STEP_TRIAL,
    STEP_HIGHLIGHT,
    STEP_CHAMPION,
    STEP_DEMO, /* its argument is the recording, or NO_RECORDING */
    STEP_OVER,
    FLOW_STEPS
} FlowStep;

/* A screen's `traits`. */
enum {
    TAKES_CHALLENGE = 1 << 0, /* a challenger breaks in at once */
    HAS_CAPTIONS = 1 << 1,    /* over its life bars, and so needs no note about the other seat */
    IS_BROWSING = 1 << 2,     /* opens over the mode screen, and all such share a time limit */
};

enum { WIN_QUOTES = 3, NO_RECORDING = -1, TRIALS_WHERE_LEFT = 1 };
/* One attract demo in so many is a match that people have played here. */
enum { DEMOS_A_HIGHLIGHT = 4 };

extern const Screen RESUME_SCREEN, MODE_SCREEN, FIGHTER_SELECT_SCREEN, HOW_TO_SCREEN, LESSON_SCREEN,
    LADDER_SCREEN, STORY_SCREEN, ORDER_SCREEN, VERSUS_SCREEN, FIGHT_SCREEN, RESULT_SCREEN,
    CONTINUE_SCREEN, HELP_SCREEN, CHALLENGE_SCREEN, ENDING_SCREEN, TRAINING_SCREEN, DEMO_SCREEN,
    MORE_SCREEN, RECORD_SCREEN, SURPRISE_SCREEN, GHOST_LIST_SCREEN, CHAMPION_SCREEN,
    SURVIVAL_SCREEN, TRIAL_LIST_SCREEN, TRIAL_SCREEN, REPLAY_LIST_SCREEN, REPLAY_SCREEN,
    HIGHLIGHT_SCREEN;

/* A ScreenView's context, with the facts of the screen being drawn. */
typedef struct {
    const FightArt *art;
    const Session *session;
    int age, ticks_left, argument;
} FightView;

FightView fight_view(const ScreenView *screen);

/* Wipes to another screen. */
void flow_go(Session *session, FlowStep step);
/* On to whatever the players need next: a choice of fighters, the next match, or the end. */
void flow_next_screen(const SessionTick *turn);
/* From the ladder or a scene to the match that has been set up. */
void flow_to_match(Session *session);
/* For `time_up`: closes a screen that opened over another. */
void flow_go_back(void *state, const ScreenTick *tick);
/* For `enter`. Until someone touches more than Start, the screen waits only this long. */
void flow_hurry_if_untouched(const ScreenTick *tick, int seconds);
