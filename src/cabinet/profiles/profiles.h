/* The people who play here, and everything that is kept under their names. */
#pragma once

#include "cabinet/lineup.h"
#include "cabinet/money/books.h"
#include "cabinet/money/owed.h"
#include "cabinet/profiles/directory.h"
#include "cabinet/profiles/guesses.h"

typedef struct {
    Store *store;
    Lineup *lineup;
    Owed *owed;
    const Books *books;
    bool real_time; /* a load takes as long as it takes, and not a fixed number of ticks */
    Directory directory;
    Guesses guesses;
} Profiles;

/* The on-demand area that holds a profile's records for one game. */
Phrase profiles_area(int id, const char *game);
/* The time that a profile's `last_used` is told in. */
int64_t profiles_now(const Profiles *profiles);

/* Returns the new profile's id. */
int profiles_create(Profiles *profiles, const char *initials, const char *pin);
/* False if a namesake has PIN_UNSET already, since the two could not be told apart. */
bool profiles_can_reset_pin(const Profiles *profiles, int id);
void profiles_reset_pin(Profiles *profiles, int id);
/* The first with these initials. If there is none, one is made whose PIN is as after a reset.
 * GUEST when there is no room. */
int profiles_find_or_create(Profiles *profiles, const char *initials);
void profiles_set_hidden(Profiles *profiles, int id, bool hidden);
/* Marks every score that bears a hidden profile's initials, whoever entered them. */
void profiles_hide_scores(Profiles *profiles);
/* With their records and their paid time. */
void profiles_delete(Profiles *profiles, int id);
/* Every record of that game, shared or a profile's. The profiles and their paid time stay. */
void profiles_erase_saves(Profiles *profiles, Slot *slot);

/* Takes in the stored profiles, the games' records and what is owed. What was made while the flash
 * was away is added to them. A restore replaces profiles and records, but not what is owed: whoever
 * has paid time keeps it, and their profile with it. */
void profiles_adopt(Profiles *profiles, const Rows *rows, bool restored);
void profiles_close(Profiles *profiles);
