/* The fields round wizards and between magic guards. */
#pragma once

#include "games/tower/rules/state.h"

typedef struct {
    int spell[HEADINGS]; /* HP taken by the wizard on each side */
    int spells;          /* by them all */
    int pincer_cell;     /* one of the two guards that the cell lies between, or NO_CELL */
} MagicField;

static inline bool tower_monster_has_field(const TowerMonster *monster) {
    return monster->ability[ABILITY_SPELL] || monster->ability[ABILITY_PINCER];
}

/* The magic that hits a hero who enters the cell. The last shield stops all of it. */
MagicField magic_at(const TowerPack *pack, const TowerState *state, int floor, int cell);
