/* One player's way through the tournament: scratch teams, the named teams, the rival's, then the
 * host. */
#pragma once

#include "base/rng.h"
#include "games/fighter/rules/match.h"
#include "games/fighter/view/art.h"

enum { LADDER_MOST = 8 };

typedef enum { RUNG_GUEST, RUNG_RIVAL, RUNG_BOSS } RungKind;

typedef struct {
    RungKind kind;
    Team team; /* its first member leads it, and hosts the match */
} Rung;

typedef struct {
    Rung rung[LADDER_MOST];
    int count; /* 0 before it is drawn up */
    int at;    /* the rung to be fought next; `count` once all are beaten */
} Ladder;

/* For a player whose team is `own`. With too few fighters to fill `matches`, the ladder is shorter.
 */
Ladder ladder_draw_up(const FightArt *art, Rng *rng, const Team *own, int matches);
bool ladder_ends_with_boss(const Ladder *ladder);
/* Of the CPU on the current rung. `easing` takes levels off. */
int ladder_level(const Ladder *ladder, int difficulty, int easing);
