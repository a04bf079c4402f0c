/* The most HP with which a sprint can be won, by a search that leaves nothing out but what a
 * bound shows to be worse. It allocates and takes milliseconds, so it is not for a tick. */
#pragma once

#include "games/tower/sprint/graph.h"

enum { SPRINT_UNPROVED = -1, SPRINT_POSITIONS_MOST = 200000 };

typedef struct {
    int hp;             /* 0 if it cannot be won; SPRINT_UNPROVED past the limit of positions */
    SprintPosition end; /* its moves are the way; of equal ways, one with little walking */
    int positions;
} SprintProof;

/* `known` is the HP of some win from the graph's start, or 0; a good one speeds the search. */
SprintProof sprint_prove(SprintGraph *graph, int known, int positions_most);

/* The same from a state of the game, won or not. `graph` is room to work in. */
int sprint_best_from(const TowerPack *pack, const TowerState *state, SprintGraph *graph);
