/* A sprint under way, as bytes: what a power cut resumes, and what a review is asked about. */
#pragma once

#include "game/pad.h"
#include "games/tower/sprint/score/review.h"
#include "games/tower/sprint/session/content.h"

typedef struct {
    int number;
    uint64_t pack_hash; /* an update may have changed the tower */
    int elapsed_ticks;
    int won_ticks[SEATS]; /* the time of a seat's win; otherwise 0 */
    SprintLine line[SEATS];
} SprintCheckpoint;

void sprint_checkpoint_encode(const SprintCheckpoint *checkpoint, Encoder *encoder);
/* `count` is that of the bank. False if the bytes are none, damaged or newer. */
bool sprint_checkpoint_decode(Bytes bytes, int count, SprintCheckpoint *checkpoint);
/* Slow: writes a review for each seat. */
void sprint_checkpoint_review(const SprintBank *bank, Bytes bytes, Encoder *reviews,
                              const atomic_bool *stop);
