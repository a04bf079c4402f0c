#include "games/tower/rules/undo.h"

bool tower_act_undoably(const TowerPack *pack, TowerState *state, TowerUndo *undo,
                        TowerAction action, TowerReport *report) {
    undo->before[undo->next] = *state;
    bool done = tower_act(pack, state, action, report);
    /* An answer is undone together with the action that brought its question. */
    if (report->changed && action.verb != TOWER_ANSWER) {
        undo->next = (undo->next + 1) % COUNT_OF(undo->before);
        undo->count = min_int(undo->count + 1, UNDO_DEPTH);
    }
    return done;
}

bool tower_undo(TowerUndo *undo, TowerState *state) {
    if (undo->count == 0) {
        return false;
    }
    undo->count--;
    undo->next = wrap_int(undo->next - 1, COUNT_OF(undo->before));
    *state = undo->before[undo->next];
    return true;
}
