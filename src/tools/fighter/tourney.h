/* Every pairing of the roster played out between equal CPUs. */
#pragma once

#include <stdio.h>

#include "games/fighter/data/roster.h"

enum { TOURNEY_LEVEL = 4 };

/* Results are in half points, so that a drawn match counts for both. */
typedef struct {
    int matches; /* a pairing */
    int seed;
    int points[CHARACTERS_MOST][CHARACTERS_MOST]; /* of the first against the second */
    int damage[CHARACTERS_MOST], damage_taken[CHARACTERS_MOST];
    int p1_points, played;
} Tourney;

Tourney tourney_play(const Roster *roster, int matches, int seed);
/* Only one fighter's pairings. */
Tourney tourney_play_one(const Roster *roster, int character, int matches, int seed);
/* From 0 to 1. */
double tourney_pair_rate(const Tourney *tourney, int character, int opponent);
double tourney_win_rate(const Tourney *tourney, const Roster *roster, int character);
/* Its part of all the damage in its matches, which takes fewer of them to judge than wins do. */
double tourney_damage_share(const Tourney *tourney, int character);
void tourney_print(const Tourney *tourney, const Roster *roster, FILE *out);
