/* The records of a profile that the running game has asked for, whose owner need not be there. */
#pragma once

#include "cabinet/profiles/profiles.h"

/* Starts zeroed, holding nobody. */
typedef struct {
    int profile;
    bool loaded;
    Records records;
} Absentee;

/* Lets go of whoever was held, and asks the store for this profile, unless it is GUEST. */
void absentee_load(Absentee *absentee, Profiles *profiles, const Game *game, int profile);
/* Call before each tick of the game: what it is to be told. */
AbsentProfile absentee_tick(Absentee *absentee, Profiles *profiles, const Game *game);
