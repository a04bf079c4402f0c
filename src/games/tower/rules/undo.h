/* A fixed ring of the states from before the latest actions that changed something. */
#pragma once

#include "games/tower/rules/action.h"

enum { UNDO_DEPTH = 200 };

/* Starts zeroed. */
typedef struct {
    int next, count;
    int redo_count; /* undone states, which lie from `next` on */
    TowerState ring[UNDO_DEPTH];
} TowerUndo;

void tower_undo_forget(TowerUndo *undo);
/* tower_act, remembering the state from before if the report says `changed`. */
bool tower_act_undoably(const TowerPack *pack, TowerState *state, TowerUndo *undo,
                        TowerAction action, TowerReport *report);
/* False when there is nothing to undo. */
bool tower_undo(TowerUndo *undo, TowerState *state);
/* Takes back an undo. False if there is none, or something has been changed since. */
bool tower_redo(TowerUndo *undo, TowerState *state);
