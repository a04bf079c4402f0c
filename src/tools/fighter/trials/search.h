/* Searches the real rules for combos of a given shape that a person's hands can do. */
#pragma once

#include "tools/fighter/trials/attempt.h"

typedef struct {
    /* A letter for each step: J a jumping normal, H a heavy one, L a crouching light, C a command
     * normal, S a special, F a follow-up, U a super, M MAX mode, * anything. In lower case, the
     * player must press for it; `a` is whatever simple controls chain into. The combo may end
     * before any `*`. */
    const char *shape;
    int percent_least; /* of the tries with unsteady hands */
    bool cancels_into_super;
    bool strongest;          /* otherwise the fighter's `combo` lines and fresh moves count most */
    const TrialSet *earlier; /* whose combos it must not repeat */
} ComboWish;

/* `start` gives the fighter, controls, place and stocks. False if there is no such combo. */
bool search_by_hand(const Roster *roster, const Trial *start, const ComboWish *wish,
                    Attempt *found);
