/* Chooses a fighter's trials: one combo for each topic that their moves allow. */
#pragma once

#include "games/fighter/trials/trial.h"

typedef struct {
    TrialSet set;
    int percent[TRIALS_A_SET]; /* of tries with unsteady hands that the choice did not see */
} Syllabus;

Syllabus syllabus_choose(const Roster *roster, int character, bool simple);
