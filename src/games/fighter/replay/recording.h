/* A recorded match: its setup, its inputs, and what must be true along the way.
 * Those under assets/recordings are the attract demos. */
#pragma once

#include <stdio.h>

#include "base/lines.h"
#include "games/fighter/rules/match.h"

enum { RECORDING_TICKS_MOST = 30 * 60 * TICKS_PER_SECOND };

enum { COMPARISONS = 6 };
extern const char *const COMPARISON_NAMES[COMPARISONS]; /* "==", "<="… */

typedef struct {
    int32_t tick; /* checked when this many have been played */
    int line;
    char fact[FIGHT_NAME_SIZE]; /* p2.life */
    int comparison;
    char value[FIGHT_NAME_SIZE + 8];
} Expectation;

typedef struct {
    MatchSetup setup;
    char stage[FIGHT_NAME_SIZE];
    bool direct;      /* starts at MATCH_FIGHT */
    uint64_t seed;    /* with `level`, how to record it again */
    int level[SEATS]; /* of the CPUs that played it; 0 for inputs that were typed */
    uint64_t content; /* recording_content_hash when it was made; 0 if it need not match */
    Buttons (*held)[SEATS];
    int32_t ticks;
    Expectation *expectation;
    int expectation_count;
} Recording;

bool recording_load(const Roster *roster, const char *path, Recording *recording, Error *error);
bool recording_save(const Roster *roster, const char *path, const Recording *recording,
                    Error *error);
/* Adds one tick of input. */
void recording_append(Recording *recording, const Buttons held[SEATS]);
/* Adds an expectation, to be checked after the inputs so far. */
void recording_expect(Recording *recording, Expectation expectation);
void recording_free(Recording *recording);

/* One word: the stick as a keypad digit, with 6 to the right, then the buttons, of which s is
 * START: 5, 3, 6ab, 2s. It is printed after a space. */
Buttons recording_read_switches(Lines *lines);
void recording_print_switches(Buttons held, FILE *out);
/* A seed or a hash. */
uint64_t recording_read_wide(Lines *lines, const char *what, int base);

/* Of the fighters that a setup uses. */
uint64_t recording_content_hash(const Roster *roster, const MatchSetup *setup);
/* Its fighters have changed since, so its inputs no longer make sense. */
bool recording_is_stale(const Roster *roster, const Recording *recording);

void recording_begin(const Roster *roster, const Recording *recording, Match *match);
/* Plays input number `tick`, from 0. Returns false, and does nothing, past the end. */
bool recording_play(const Roster *roster, const Recording *recording, int32_t tick, Match *match);
/* Plays it all. The error names the line of the first expectation that fails. */
bool recording_verify(const Roster *roster, const Recording *recording, const char *path,
                      Error *error);
