/* The real games in the cabinet, with an onlooker who counts what they are charged and what they
 * deliver. The cabinet must owe the difference. A coin must buy one credit, and a credit one play.
 */
#pragma once

#include "cabinet/cabinet_fixture.h"

enum { FIGHTER, TOWER, SPRINT, REAL_GAMES };

typedef struct {
    const char *ini;
    /* As `ini` has them. */
    int credit_seconds[REAL_GAMES], floor_seconds;
    /* Optional. Stands in for the tower's `think`. */
    size_t (*fairy)(void *content, Bytes question, uint8_t *answer, const atomic_bool *stop);
} OnlookerSetup;

typedef struct {
    int resumes, cuts, queued, signed_in, handed_over, bought[REAL_GAMES];
} OnlookerCounts;

/* Closes any cabinet that is open, which counts as a cut. `folder` is a name under test_path. Runs
 * no tick. */
void onlooker_switch_on(const OnlookerSetup *setup, const char *folder);
/* Call when the operator has ended a game. */
void onlooker_note_break(void);
/* Fails unless each of all the coins so far is a credit, play owed or play delivered. */
void onlooker_check(int64_t coins);
OnlookerCounts onlooker_counts(void);
/* A cmocka teardown. */
int onlooker_close(void **state);
