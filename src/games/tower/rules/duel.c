#include "games/tower/rules/duel.h"

#include <string.h>

enum { PERCENT = 100 };

/* Each kind with an aura counts once, however many of it stand on the floor. */
static int floor_aura(const TowerPack *pack, const Tile *tiles) {
    int aura = 0;
    for (int i = 0; i < pack->monster_count; i++) {
        int own = pack->monster[i].ability[ABILITY_AURA];
        aura += own > 0 && memchr(tiles, TILE_FIRST_MONSTER + i, FLOOR_CELLS) ? own : 0;
    }
    return aura;
}

TowerDuel tower_duel(const TowerPack *pack, const TowerState *state, int floor, Tile monster) {
    const int32_t *ability = tower_monster(pack, monster)->ability;
    const TowerStats *stats = &state->monster[monster - TILE_FIRST_MONSTER];
    Tile feared = (Tile)ability[ABILITY_FEARS];
    bool afraid = feared != TILE_FLOOR && tower_carried(&state->hero, feared) > 0;
    return (TowerDuel){.hp = state->hero.hp,
                       .atk = state->hero.atk,
                       .def = state->hero.def,
                       .monster_hp = stats->hp,
                       .monster_atk = stats->atk,
                       .monster_def = stats->def,
                       .multiplier = afraid ? 2 : 1,
                       .monster_first = ability[ABILITY_FIRST],
                       .aura = pack->has_auras ? floor_aura(pack, state->tile[floor]) : 0,
                       .ability = ability};
}

TowerFoe tower_duel_foe(const TowerDuel *duel) {
    TowerFoe foe = {duel->monster_hp, duel->monster_atk, duel->monster_def};
    if (duel->ability[ABILITY_MIMIC]) {
        foe.atk = duel->atk;
        foe.def = duel->def;
    }
    if (duel->ability[ABILITY_STURDY] && foe.def < duel->atk - 1) {
        foe.def = duel->atk - 1;
    }
    if (duel->aura > 0) {
        foe.hp += foe.hp * duel->aura / PERCENT;
        foe.atk += foe.atk * duel->aura / PERCENT;
        foe.def += foe.def * duel->aura / PERCENT;
    }
    return foe;
}

static int64_t blows_needed(const TowerDuel *duel, TowerFoe foe) {
    return duel->atk <= foe.def ? INT64_MAX
                                : (foe.hp - 1) / (duel->multiplier * duel->atk - foe.def) + 1;
}

/* A pack's limits on stats and abilities keep all of this within 64 bits. */
int64_t tower_duel_damage(TowerDuel duel) {
    const int32_t *has = duel.ability;
    TowerFoe foe = tower_duel_foe(&duel);
    if (duel.atk <= foe.def) {
        return DAMAGE_ENDLESS;
    }
    int64_t blows = blows_needed(&duel, foe);
    int64_t hit = has[ABILITY_MAGIC] ? foe.atk : foe.atk - duel.def;
    int64_t reply = hit > 0 ? hit * max_int(has[ABILITY_HITS], 1) : 0;
    int64_t damage = (blows - 1 + duel.monster_first) * reply +
                     blows * (duel.multiplier * duel.atk * has[ABILITY_COUNTERS] / PERCENT) +
                     duel.def * has[ABILITY_BREAKS] / PERCENT +
                     duel.hp * has[ABILITY_DRAINS] / PERCENT;
    return has[ABILITY_EXPLODES] && damage < duel.hp ? duel.hp - 1 : damage;
}

int tower_duel_next_atk(TowerDuel duel) {
    int64_t blows_now = blows_needed(&duel, tower_duel_foe(&duel));
    int64_t too_low = duel.atk;
    int64_t enough = STAT_MOST + 1;
    while (enough - too_low > 1) {
        duel.atk = (too_low + enough) / 2;
        if (blows_needed(&duel, tower_duel_foe(&duel)) < blows_now) {
            enough = duel.atk;
        } else {
            too_low = duel.atk;
        }
    }
    return enough > STAT_MOST ? 0 : (int)enough;
}
