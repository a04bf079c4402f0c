/* Finds the decision of a run that cost most, by proving the best HP before and after its moves.
 * That allocates and takes many milliseconds, so it is not for a tick. */
#pragma once

#include <stdatomic.h>

#include "games/tower/sprint/score/line.h"

/* Something to fight, open, pick up or buy. */
typedef struct {
    int floor, cell;
    Tile tile; /* for a purchase, the stat: TILE_HP, TILE_ATK or TILE_DEF */
} SprintChoice;

typedef struct {
    int possible_hp; /* the best that the run could still end with; 0 if it cannot win */
    int loss;        /* of that, by the costliest move; 0 if no move cost anything */
    int move;        /* its place in the line */
    int hp_before;   /* the best that was possible just before it */
    SprintChoice made, better;
} SprintReview;

/* Once `stop` is set it returns soon, with nothing of use. */
SprintReview sprint_review(const TowerPack *pack, const SprintLine *line, int best_hp,
                           const atomic_bool *stop);

void sprint_review_encode(const SprintReview *review, Encoder *encoder);
SprintReview sprint_review_decode(Decoder *decoder);
