#include "games/tower/rules/undo.h"

void tower_undo_forget(TowerUndo *undo) {
    undo->count = undo->redo_count = 0;
}

bool tower_act_undoably(const TowerPack *pack, TowerState *state, TowerUndo *undo,
                        TowerAction action, TowerReport *report) {
    TowerState before = *state;
    bool done = tower_act(pack, state, action, report);
    undo->redo_count = report->changed ? 0 : undo->redo_count;
    /* An answer is undone together with the action that brought its question. */
    if (report->changed && action.verb != TOWER_ANSWER) {
        undo->ring[undo->next] = before;
        undo->next = (undo->next + 1) % UNDO_DEPTH;
        undo->count = min_int(undo->count + 1, UNDO_DEPTH);
    }
    return done;
}

static void swap(TowerState *one, TowerState *other) {
    TowerState kept = *one;
    *one = *other;
    *other = kept;
}

bool tower_undo(TowerUndo *undo, TowerState *state) {
    if (undo->count == 0) {
        return false;
    }
    undo->count--;
    undo->redo_count++;
    undo->next = wrap_int(undo->next - 1, UNDO_DEPTH);
    swap(state, &undo->ring[undo->next]);
    return true;
}

bool tower_redo(TowerUndo *undo, TowerState *state) {
    if (undo->redo_count == 0) {
        return false;
    }
    undo->count++;
    undo->redo_count--;
    swap(state, &undo->ring[undo->next]);
    undo->next = (undo->next + 1) % UNDO_DEPTH;
    return true;
}
