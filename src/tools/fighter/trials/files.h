/* The files under assets/trials: checking them, and writing them again. */
#pragma once

#include "games/fighter/trials/trial.h"

/* Plays every trial of the fighter from both sides. Returns how many there are for classic controls
 * that work; a set that is not full is a problem too. */
int trials_check(const Roster *roster, int character, Problems *problems);
/* Chooses afresh, and says on `report` how often unsteady hands manage each. A file that is sound
 * and was written for the fighter's present data is left alone. */
bool trials_refresh(const Roster *roster, int character, FILE *report, Error *error);
