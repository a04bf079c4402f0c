/* The fighter alone in the real cabinet, for tests of what profiles keep. */
#pragma once

#include "cabinet/cabinet_fixture.h"
#include "games/fighter/session/session.h"

#define REGULAR_PIN "2749"

/* Closes the cabinet that is open, if any. `folder` is a name under test_path, or NULL. */
void regulars_switch_on(const char *ini, const char *folder);
Session *regulars_session(void);
const Roster *regulars_roster(void);
const char *regulars_fighter(int character);
/* Makes the profile if need be, with REGULAR_PIN. */
int regulars_profile(const char *initials);
FightRecord regulars_record(const char *initials);
bool regulars_has_stored_ghost(const char *initials, int character);

/* A script's `start fighter` with those two fighters and `words`. Returns the error, or "". */
Phrase regulars_start(int left, int right, const char *words);
/* Leaves the controls alone until the fighter shows that screen. */
void regulars_await(const char *screen);
/* Awaits the next match, and ends each round on the clock for `winner`. 1P presses meanwhile. */
void regulars_decide(int winner);
/* A whole scripted match that the left side wins or loses. */
void regulars_play(int left, int right, const char *words, int winner);
/* From anywhere: a coin, Start, and a guest at the mode screen. */
void regulars_pay(void);
/* At the mode screen; it leaves the greeting open. */
void regulars_sign_in(const char *initials);
