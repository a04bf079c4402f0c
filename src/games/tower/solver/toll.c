#include "games/tower/solver/toll.h"

enum { TOLL_EVERY_FLOORS = 10, TOLL_SHARE = 10 };

int64_t toll_share(int64_t hp_had) {
    return (hp_had + TOLL_SHARE - 1) / TOLL_SHARE;
}

bool toll_is_due(const TowerPack *pack, const TowerReport *report) {
    for (int i = 0; i < report->count; i++) {
        const TowerNote *note = &report->note[i];
        if (note->kind == NOTE_ARRIVE && note->amount != 0 && pack->floor[note->floor].number > 0 &&
            pack->floor[note->floor].number % TOLL_EVERY_FLOORS == 0) {
            return true;
        }
    }
    return false;
}

bool toll_collect(Toll *toll, const TowerPack *pack, TowerState *state, const TowerReport *report) {
    if (!toll_is_due(pack, report)) {
        return true;
    }
    int64_t hp = toll_share((int64_t)state->hero.hp + state->tally.hp_lost - toll->hp_lost_before);
    int16_t *keys = &state->hero.carried[TILE_KEY_YELLOW - TILE_FIRST_ITEM];
    if (hp >= state->hero.hp || *keys == 0) {
        return false;
    }
    state->hero.hp -= (int32_t)hp;
    --*keys;
    toll->hp_lost_before = state->tally.hp_lost;
    toll->hp_paid += (int32_t)hp;
    toll->keys_paid++;
    return true;
}
