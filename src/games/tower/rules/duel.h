/* The damage formula: one hero against one monster, as plain figures. It follows mota-js. */
#pragma once

#include "games/tower/rules/state.h"

/* The damage of a monster that the hero cannot scratch. */
#define DAMAGE_ENDLESS INT64_MAX

/* Change any figure to ask "what if". */
typedef struct {
    int64_t hp, atk, def;                         /* the hero's */
    int64_t monster_hp, monster_atk, monster_def; /* before its abilities and the auras */
    int multiplier;                               /* of the hero's ATK */
    bool monster_first;
    int aura;               /* the floor's, as a percentage */
    const int32_t *ability; /* the monster's */
} TowerDuel;

/* The duel between the hero and that kind of monster on that floor, as all are now. */
TowerDuel tower_duel(const TowerPack *pack, const TowerState *state, int floor, Tile monster);
/* The HP that it costs; the hero wins only if that is less than they have. */
int64_t tower_duel_damage(TowerDuel duel);

typedef struct {
    int64_t hp, atk, def;
} TowerFoe;

/* The monster as the hero meets it: after mimicry, sturdiness and auras. */
TowerFoe tower_duel_foe(const TowerDuel *duel);
/* The lowest higher ATK that needs fewer blows, or first scratches; 0 if there is none. */
int tower_duel_next_atk(TowerDuel duel);
