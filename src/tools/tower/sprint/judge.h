/* What makes a sprint worth a coin: a careless player usually wins it, but simple ways of playing
 * score low, and some gates are best left shut. */
#pragma once

#include "games/tower/sprint/proof.h"

typedef struct {
    SprintProof proof;
    int random_wins, newcomer_wins; /* percent of runs. A newcomer plays cheapest-first, blurred */
    /* In percent of the best; 0 for a player who gets stuck. The first two are of winning runs. */
    int random, newcomer, cheapest, gems_first, one_step;
    int unordered;  /* the best way's own gates, taken cheapest-first */
    int left_shut;  /* gates, by the best way */
    int bare_rooms; /* dead ends with nothing in them */
} SprintVerdict;

/* `known` is as for sprint_prove. Only `proof` is filled if that finds no win. */
SprintVerdict sprint_judge(SprintGraph *graph, int runs, uint64_t seed, int known);
/* How far it is from what tuning aims at; 0 is there. */
int sprint_shortfall(const SprintGraph *graph, const SprintVerdict *verdict);
/* By looser limits than tuning's, but with dice and a player that tuning has not seen. */
bool sprint_is_acceptable(SprintGraph *graph, SprintProof *proof);
