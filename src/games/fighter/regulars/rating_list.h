/* Lists of the cabinet's regulars and house ghosts, by rating. */
#pragma once

#include "games/fighter/regulars/house.h"
#include "games/fighter/regulars/record.h"

enum { NO_GHOST = 0, RATING_LIST_MOST = 64 };

/* A regular or a house ghost, as others see them. */
typedef struct {
    int id; /* a profile; or -1, -2… for the house's */
    char initials[INITIALS_LENGTH + 1];
    int rating;
    int wins, losses; /* the ghost's in a list of ghosts, and otherwise the player's */
    int best_streak;
    Team fighters;
} RatedPlayer;

/* Best first. */
typedef struct {
    RatedPlayer entry[RATING_LIST_MOST];
    int count;
} RatingList;

typedef struct {
    const Roster *roster;
    const HouseGhosts *house;
    const Records *summaries, *names;
} RatingSources;

static inline bool rated_is_house(const RatedPlayer *entry) {
    return entry->id < 0;
}

/* For status: the initials, "house", or NULL for NO_GHOST. */
static inline const char *rated_status_name(const RatedPlayer *entry) {
    return entry->id == NO_GHOST ? NULL : rated_is_house(entry) ? "house" : entry->initials;
}

/* These add to a list that starts zeroed, and leave out whoever is on it already. */
void rating_list_add_house(RatingList *ratings, RatingSources sources);
/* Up to `most` regulars who have a ghost: those whose ratings are nearest to `rating`. */
void rating_list_add_ghosts_near(RatingList *ratings, RatingSources sources, int rating, int most);
void rating_list_add_best_ghosts(RatingList *ratings, RatingSources sources, int most);
/* The best of those who have won a rated match. */
void rating_list_add_champions(RatingList *ratings, RatingSources sources, int most);

/* A profile's ghost, whose `fighters` are empty if it has none. */
RatedPlayer rating_list_ghost_of(RatingSources sources, int profile);
/* From 1: the place that this rating has among all who have played a rated match. */
int rating_list_place_of(RatingSources sources, int rating);
