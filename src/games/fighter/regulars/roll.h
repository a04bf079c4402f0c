/* Lists of the cabinet's regulars and house ghosts, by rating. */
#pragma once

#include "games/fighter/regulars/house.h"
#include "games/fighter/regulars/record.h"

enum { NO_GHOST = 0, ROLL_MOST = 64 };

/* A regular or a house ghost, as others see them. */
typedef struct {
    int id; /* a profile; or -1, -2… for the house's */
    char initials[INITIALS_LENGTH + 1];
    int rating;
    int wins, losses; /* the ghost's in a list of ghosts, and otherwise the player's */
    int best_streak;
    Team fighters;
} RollEntry;

/* Best first. */
typedef struct {
    RollEntry entry[ROLL_MOST];
    int count;
} Roll;

typedef struct {
    const Roster *roster;
    const HouseGhosts *house;
    const Records *summaries, *names;
} RollSources;

static inline bool roll_is_house(const RollEntry *entry) {
    return entry->id < 0;
}

/* For status: the initials, "house", or NULL for NO_GHOST. */
static inline const char *roll_status_name(const RollEntry *entry) {
    return entry->id == NO_GHOST ? NULL : roll_is_house(entry) ? "house" : entry->initials;
}

/* These add to a roll that starts zeroed, and leave out whoever is on it already. */
void roll_add_house(Roll *roll, RollSources sources);
/* Up to `most` regulars who have a ghost: those whose ratings are nearest to `rating`. */
void roll_add_ghosts_near(Roll *roll, RollSources sources, int rating, int most);
void roll_add_best_ghosts(Roll *roll, RollSources sources, int most);
/* The best of those who have won a rated match. */
void roll_add_champions(Roll *roll, RollSources sources, int most);

/* A profile's ghost, whose `fighters` are empty if it has none. */
RollEntry roll_ghost_of(RollSources sources, int profile);
/* From 1: the place that this rating has among all who have played a rated match. */
int roll_place_of(RollSources sources, int rating);
