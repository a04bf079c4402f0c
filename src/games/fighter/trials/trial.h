/* A trial: a combo to land on a dummy, with the inputs that demonstrate it. `make fighter-data`
 * chooses each fighter's, and writes them to assets/trials. */
#pragma once

#include <stdio.h>

#include "base/file.h"
#include "games/fighter/rules/match.h"

enum {
    TRIALS_A_SET = 8,
    TRIAL_STEPS_MOST = 9,
    TRIAL_TICKS_MOST = 512,
    TRIAL_STOCKS_MOST = 3,
    MAX_MODE_STEP = MOVES_MOST, /* stands for going into MAX mode, among a trial's moves */
};

/* What a trial teaches, from easy to hard. A set has at most one trial of each. */
typedef enum {
    TOPIC_AUTO,
    TOPIC_LOW_AUTO,
    TOPIC_CANCEL,
    TOPIC_LIGHTS,
    TOPIC_COMMAND,
    TOPIC_FOLLOW_UP,
    TOPIC_JUMP_IN,
    TOPIC_NO_GAUGE,
    TOPIC_SUPER,
    TOPIC_LOW_SUPER,
    TOPIC_SUPER_CANCEL,
    TOPIC_MAX,
    TOPIC_CORNER,
    TRIAL_TOPICS
} TrialTopic;

/* In files, in stored progress, in status and in the catalogue. */
extern const char *const TOPIC_NAMES[TRIAL_TOPICS];

typedef struct {
    int move;
    bool automatic; /* simple controls chain into it with no press */
} TrialStep;

typedef struct {
    TrialTopic topic;
    int character;
    bool simple, cornered;
    int gap; /* pixels between the push boxes at the start */
    int stocks;
    TrialStep step[TRIAL_STEPS_MOST];
    int step_count;
    uint8_t demo[TRIAL_TICKS_MOST]; /* each tick's Buttons, with the dummy on the right */
    int demo_ticks;
} Trial;

typedef struct {
    Trial trial[TRIALS_A_SET];
    int count;
} TrialSet;

/* One fighter's file. */
typedef struct {
    uint64_t content; /* the fighter's hash when it was written */
    TrialSet set[2];  /* for classic controls, then for simple ones */
} TrialBook;

/* Of the shipped one. */
Path trial_book_path(const Character *character);
bool trial_book_load(const Roster *roster, int character, const char *path, TrialBook *book,
                     Error *error);
void trial_book_print(const Character *character, const TrialBook *book, FILE *out);
/* Leaves out the trials whose demonstrations no longer work, and returns how many those are. */
int trial_book_prune(const Roster *roster, TrialBook *book);

/* The dummy is the fighter's twin, so that a trial depends on nobody else's data. */
MatchSetup trial_setup(const Trial *trial, int side);
/* For a match that has just begun with that setup: puts both on their marks. */
void trial_place(const Roster *roster, const Trial *trial, int side, Match *match);
/* What the demonstration holds on that tick. */
Buttons trial_demo_buttons(const Trial *trial, int side, int tick);
/* Plays the demonstration. */
bool trial_can_be_done(const Roster *roster, const Trial *trial, int side);

/* What to enter for a step, with the trial's controls. No buttons if there is nothing to enter. */
MoveInput trial_step_input(const Roster *roster, const Trial *trial, TrialStep step);

/* How far the present combo has got. Starts zeroed. */
typedef struct {
    int done;       /* steps */
    int moves_seen; /* in the combo, when the latest step was ticked off */
    int last_move;  /* that ticked it off */
    int strays;     /* blows of moves that the trial does not ask for; they are forgiven */
} TrialRun;

/* Call after each tick. The steps must land in order in one combo, each in either of its forms. */
void trial_follow(const Roster *roster, const Trial *trial, int side, const Match *match,
                  TrialRun *run);
