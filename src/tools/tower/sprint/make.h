/* Making a sprint: plant one that can be won, tune it by hill climbing, and accept it or plant
 * another. */
#pragma once

#include "tools/tower/sprint/draft.h"

typedef struct {
    char *tower, *route; /* the pack's two files */
    int best_hp, gates;
    int plantings;
} MadeSprint;

/* Any number from 1 up. */
MadeSprint sprint_make(int number);
void sprint_made_free(MadeSprint *made);

/* A sprint with that many gates, from 19 to 28, as planted and not yet tuned. */
SprintDraft sprint_plant(int number, int gates, Rng *rng);
