/* People at the cabinet: they pay, mash the controls, pull sticks out and walk away. */
#pragma once

#include "cabinet/persistence/flash_fixture.h"

enum { MINUTE_TICKS = 60 * TICKS_PER_SECOND, HOUR_TICKS = 60 * MINUTE_TICKS, CROWD_STICKS = 3 };

typedef struct {
    Rng rng;
    int stick[CROWD_STICKS]; /* handles, or NO_DEVICE */
    int64_t coins, plugs;
} Crowd;

Crowd crowd_new(uint64_t seed);
/* Plays for about that long, paying whenever the credits run out, and then lets go. */
void crowd_play(Crowd *crowd, int ticks);
/* The same as player 1, or as both. */
void crowd_play_seated(Crowd *crowd, bool pair, int ticks);
void crowd_pay(Crowd *crowd);
