/* A player's best award for each sprint, and what to offer them next. */
#pragma once

#include "game/events.h"
#include "games/tower/sprint/bank.h"
#include "games/tower/sprint/score/result.h"

/* Starts zeroed. */
typedef struct {
    uint8_t award[SPRINTS_SHIPPED]; /* a SprintAward; number 1 first */
} SprintMedals;

/* Keeps the better of the old award and this one. */
void sprint_medals_note(SprintMedals *medals, int number, SprintAward award);
int sprint_medals_count(const SprintMedals *medals, SprintAward award);
bool sprint_medals_are_empty(const SprintMedals *medals);

/* Takes in the profile's stored medals, and stores the whole. */
void sprint_medals_keep(SprintMedals *medals, const Records *records, int seat, Events *events);

/* A gold or two silvers open the next grade. Three towers of a grade with no medal lead back. */
int sprint_fitting_grade(const SprintMedals *medals);
/* Of that grade's towers among the first `count`, one of those with the lowest award. `avoided`
 * is passed over unless it is the only one. */
int sprint_pick(const SprintMedals *medals, int grade, int count, int avoided, uint64_t seed);
