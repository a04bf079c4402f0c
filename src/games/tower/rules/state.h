/* One climb of a tower: the hero and all that has changed. A plain value, with no pointers. */
#pragma once

#include "games/tower/pack/pack.h"

enum { CARRY_MOST = 999 };

typedef struct {
    int32_t hp, atk, def, gold; /* hp is 0 only after a scripted fight was lost */
    int32_t poison;             /* HP lost on each step */
    int32_t atk_lost, def_lost; /* to weakness; a cure gives them back */
    int16_t weak;
    int16_t floor, cell;
    int16_t heading;
    int16_t carried[ITEM_KINDS]; /* keys, swords, shields, and the uses left of each tool */
} TowerHero;

/* For the ending and the altars. */
typedef struct {
    int32_t steps, kills, doors, purchases, hp_lost;
} TowerTally;

/* Bits of `seen`. */
enum { SEEN_WAY_DOWN = 1 << WAY_DOWN, SEEN_WAY_UP = 1 << WAY_UP, SEEN_FLOOR = 1 << WAYS };

typedef struct {
    TowerHero hero;
    TowerTally tally;
    int32_t ending; /* a TowerEnding */
    uint8_t seen[FLOORS_MOST];
    uint8_t flags[FLAGS_MOST / 8], scenes_done[SCENES_MOST / 8], hints_heard[HINTS_MOST / 8];
    uint8_t asked[QUESTIONS_MOST / 8]; /* and not yet answered */
    int32_t number[NUMBERS_MOST];
    TowerStats monster[MONSTERS_MOST];
    Tile tile[FLOORS_MOST][FLOOR_CELLS]; /* last, so that the solver can copy only the low floors */
} TowerState;

/* The tower untouched, before even its opening scene: for maps and as the base of a save. */
void tower_state_fresh(const TowerPack *pack, TowerState *state);

static inline bool tower_bit(const uint8_t *bits, int index) {
    return bits[index / 8] >> index % 8 & 1;
}

static inline void tower_set_bit(uint8_t *bits, int index, bool on) {
    bits[index / 8] = (uint8_t)((bits[index / 8] & ~(1 << index % 8)) | on << index % 8);
}

static inline int tower_carried(const TowerHero *hero, Tile item) {
    return hero->carried[item - TILE_FIRST_ITEM];
}

static inline bool tower_visited(const TowerState *state, int floor) {
    return state->seen[floor] & SEEN_FLOOR;
}

static inline bool tower_is_ailing(const TowerHero *hero) {
    return hero->poison > 0 || hero->weak;
}

/* Won or dead: only undo and load go on from here. */
static inline bool tower_is_over(const TowerState *state) {
    return state->ending != ENDING_NONE || state->hero.hp == 0;
}

/* The question that must be answered before anything else is done, or NO_QUESTION. */
int tower_question(const TowerState *state);
/* False if a one-way cell forbids that step from `cell`, which must not lead off the map. */
static inline bool tower_can_cross(const Tile *floor_tiles, int cell, Heading heading) {
    Tile here = floor_tiles[cell];
    return (!tile_is_one_way(here) || here == TILE_ONE_WAY_UP + heading) &&
           floor_tiles[cell_beside(cell, heading)] != TILE_ONE_WAY_UP + heading_opposite(heading);
}

/* The best sword (from TILE_SWORD_1) or shield (from TILE_SHIELD_1) carried, or TILE_FLOOR. */
Tile tower_best_gear(const TowerHero *hero, Tile first);
/* The index of the highest floor visited. */
int tower_highest_floor(const TowerPack *pack, const TowerState *state);
/* The middle of the large monster that covers `cell`; any other cell gives itself. */
int tower_actor_cell(const TowerPack *pack, const Tile *floor_tiles, int cell);
