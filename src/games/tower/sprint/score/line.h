/* The moves of a run that changed something, in order. They are all that a power cut or a review
 * needs: the walks between them cost nothing, and are left out. */
#pragma once

#include "base/codec.h"
#include "games/tower/rules/undo.h"

enum { SPRINT_LINE_MOST = 150 };

typedef struct {
    uint8_t floor, cell, heading; /* where the hero stood, and faced */
    uint8_t purchase;             /* 0 for a step; otherwise 1 more than the stat bought */
    bool joins;                   /* it is undone together with the move before */
} SprintMove;

typedef struct {
    SprintMove move[SPRINT_LINE_MOST];
    int count;
} SprintLine;

/* How many moves make up the first `steps` steps of undo. */
int sprint_line_length(const SprintLine *line, int steps);
/* Drops all after those steps, and adds the move. */
void sprint_line_add(SprintLine *line, int steps, SprintMove move);

/* False if the rules refuse it. `undo` may be NULL. */
bool sprint_move_make(const TowerPack *pack, TowerState *state, TowerUndo *undo, SprintMove move);
/* The tower as it stands after that many of the line's moves. */
void sprint_line_replay(const TowerPack *pack, const SprintLine *line, int moves,
                        TowerState *state);

void sprint_line_encode(const SprintLine *line, Encoder *encoder);
void sprint_line_decode(Decoder *decoder, SprintLine *line);
