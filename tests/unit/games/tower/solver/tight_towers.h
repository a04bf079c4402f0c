/* Small towers made from a seed, with too few keys for their doors, and with the least starting HP
 * that can win each. That comes from trying every order, not from the solver. */
#pragma once

#include "games/tower/climb.h"

typedef enum {
    TIGHT_KEYS,      /* doors and plain monsters */
    TIGHT_WIZARDS,   /* and wizards behind doors */
    TIGHT_ABILITIES, /* and monsters with abilities */
    TIGHT_KINDS
} TightKind;

/* Begins a climb of 2 to 6 floors, in which the hero has not one HP to spare. */
Climb *tight_tower_begin(int seed, int floors, TightKind kind);
