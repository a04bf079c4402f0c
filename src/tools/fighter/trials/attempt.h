/* A combo entered on the panel at a person's pace, one step after another. The player knows when
 * each blow will land, and aims the next button at a set delay after that. */
#pragma once

#include "base/rng.h"
#include "games/fighter/trials/trial.h"

typedef struct {
    Trial trial;                 /* the steps so far, with their inputs as its demonstration */
    int delay[TRIAL_STEPS_MOST]; /* ticks from the blow before, or from the jump, to each button */
    Match match;                 /* after `now` ticks; later inputs may still be changed */
    TrialRun run;
    int now;
    int pressed_at, landed_at; /* of the latest step */
    bool super_cancelled;
    int damage; /* once it has played out; the search fills this in */
} Attempt;

/* With the trial's setup, and none of its steps. */
Attempt attempt_begin(const Roster *roster, const Trial *trial);
/* Enters one more step; false if it does not land. With no `unsteady`, the hands keep perfect time
 * and nothing but that very move will do. */
bool attempt_add(const Roster *roster, Attempt *attempt, TrialStep step, int delay, Rng *unsteady);
/* How many of so many tries at the same steps and delays succeed with unsteady hands, in 100. */
int attempt_percent(const Roster *roster, const Attempt *model, int tries, uint64_t seed);
