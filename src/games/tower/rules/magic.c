#include "games/tower/rules/magic.h"

MagicField magic_at(const TowerPack *pack, const TowerState *state, int floor, int cell) {
    MagicField field = {.pincer_cell = NO_CELL};
    if (tower_carried(&state->hero, TILE_SHIELD_5) > 0) {
        return field;
    }
    bool pincer[HEADINGS] = {false};
    for (Heading side = 0; side < HEADINGS; side++) {
        int beside = cell_beside(cell, side);
        if (beside == NO_CELL || !tile_is_monster(state->tile[floor][beside])) {
            continue;
        }
        const TowerMonster *monster = tower_monster(pack, state->tile[floor][beside]);
        field.spell[side] = monster->ability[ABILITY_SPELL];
        field.spells += field.spell[side];
        pincer[side] = monster->ability[ABILITY_PINCER];
        if (pincer[side] && pincer[heading_opposite(side)]) {
            field.pincer_cell = beside;
        }
    }
    return field;
}
