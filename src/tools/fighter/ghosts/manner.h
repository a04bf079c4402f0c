/* How one side played a match, as figures that a spectator could count, and a classifier of them.
 */
#pragma once

#include "games/fighter/rules/match.h"

typedef enum {
    /* Shares of the time that the fighter was not being struck. */
    TRAIT_STANDS,
    TRAIT_CROUCHES,
    TRAIT_ADVANCES,
    TRAIT_RETREATS,
    TRAIT_RUNS,
    TRAIT_JUMPS,
    TRAIT_BACKDASHES,
    TRAIT_ROLLS,
    TRAIT_TAUNTS,
    TRAIT_NORMALS,
    TRAIT_THROWS,
    TRAIT_SPECIALS,
    MANNER_TRAITS
} MannerTrait;

extern const char *const MANNER_TRAIT_NAMES[MANNER_TRAITS];

/* Starts zeroed. */
typedef struct {
    int64_t ticks[MANNER_TRAITS];
    /* Not used by the classifier. */
    int64_t distance;           /* pixels, summed over `ticks` */
    int guarded, struck;        /* the opponent's blows, those within a combo aside */
    int their_jumps, anti_airs; /* hits from the ground on someone who jumped */
    int combos, combo_hits;     /* a single hit counts as a combo */
    bool they_were_jumping;
} Manner;

/* Call after each match_tick. */
void manner_follow(Manner *manner, const Roster *roster, const Match *match, int side);
void manner_add(Manner *total, const Manner *manner);
double manner_distance(const Manner *manner);
double manner_share(const Manner *manner, MannerTrait trait);
/* Which of `known` it is nearest to, by Hellinger distance. There is nothing in this to tune. */
int manner_classify(const Manner *manner, const Manner *known, int count);
