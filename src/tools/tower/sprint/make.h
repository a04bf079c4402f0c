/* Making a sprint. One is planted from drawn floor plans, with a boss that can be reached without a
 * key, so that a wasted key strands nobody. It is tuned by small changes to its monsters, doors,
 * loot and starting HP, each kept unless it makes the tower worse. Then judge.h accepts it, or
 * another is planted. The three grades take turns, and so do the five tile sets. */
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
