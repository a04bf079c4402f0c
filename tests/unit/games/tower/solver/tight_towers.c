/* Each floor is three halls in a row, with a gate between each two and rooms on both sides. A gate
 * is a door or a monster; a room's may have a monster behind it. */
#include "games/tower/solver/tight_towers.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/hash.h"
#include "base/memory.h"
#include "base/rng.h"
#include "games/tower/rules/duel.h"

enum {
    TIGHT_FLOORS_MOST = 6,
    HALLS = 3,
    SPINE = 5,
    ROOMS_MOST = 15, /* each one more doubles the time of the proof */
    GATES_MOST = 64,
    SEEN_SLOTS = 1 << 19,
    HOPELESS = 1 << 28,
    HP_LEAST = 60, /* a tower that is won with less is no test */
    HP_MOST = 2500,
};

static const char *const MONSTERS = "monster caster W1 50 24 3 0 spell 30 looks bat = A\n"
                                    "monster mage A1 40 14 2 0 magic looks bat = B\n"
                                    "monster twin A2 36 19 1 0 hits 2 looks bat = C\n"
                                    "monster rock A3 6 24 1 0 sturdy looks bat = D\n"
                                    "monster thorn A4 45 16 3 0 counters 30 looks bat = E\n"
                                    "monster axe A5 40 22 2 0 breaks 90 first looks bat = F\n"
                                    "monster ogre A6 90 46 12 0 boss looks bat = G\n";

typedef struct {
    int floor, cell;
    int inwards; /* what to add to a cell to get further in; 0 for a gate on the way up */
    int after;   /* the gate that must be passed first, or -1 */
} TightGate;

typedef struct {
    const char *code[TIGHT_FLOORS_MOST][FLOOR_CELLS];
    TightGate gate[GATES_MOST];
    int gate_count, last_spine, sites_left, rooms_left;
    Rng rng;
} TightTower;

#define PICK(tower, list) (list)[rng_below(&(tower)->rng, COUNT_OF(list))]

static const char *pick_monster(TightTower *tower, int floor, TightKind kind) {
    static const char *const PLAIN[] = {"gs", "gs", "rs", "rs", "ba", "pr", "sk"};
    static const char *const ABLE[] = {"A1", "A2", "A3", "A4", "A5"};
    return kind == TIGHT_ABILITIES && rng_percent(&tower->rng, 50)
               ? PICK(tower, ABLE)
               : PLAIN[rng_below(&tower->rng, min_int(4 + floor, COUNT_OF(PLAIN)))];
}

static void add_room(TightTower *tower, int floor, int cell, int inwards, TightKind kind) {
    static const char *const DOOR_LOOT[] = {"+a", "+a", "+d", "+d", "++", "+h", "-y", "-b"};
    static const char *const MONSTER_LOOT[] = {"-y", "-y", "-y", "+h", "+a", "+d", "-b", ".."};
    static const char *const DOORS[] = {"Y|", "Y|", "Y|", "Y|", "B|"};
    const char **code = &tower->code[floor][cell];
    bool has_door = rng_percent(&tower->rng, 60);
    code[0] = has_door ? PICK(tower, DOORS) : pick_monster(tower, floor, kind);
    code += inwards;
    *code = has_door && kind == TIGHT_WIZARDS && rng_percent(&tower->rng, 50) ? "W1"
            : rng_percent(&tower->rng, 20) ? pick_monster(tower, floor, kind)
                                           : "..";
    for (int i = 0; i < 2; i++) {
        code += inwards;
        *code = has_door ? PICK(tower, DOOR_LOOT) : PICK(tower, MONSTER_LOOT);
    }
    tower->gate[tower->gate_count++] = (TightGate){floor, cell, inwards, tower->last_spine};
}

static void add_spine_gate(TightTower *tower, int floor, int y, const char *code) {
    tower->code[floor][cell_at(SPINE, y)] = code;
    tower->gate[tower->gate_count] = (TightGate){floor, cell_at(SPINE, y), 0, tower->last_spine};
    tower->last_spine = tower->gate_count++;
}

static void lay_floor(TightTower *tower, int floor, int floors, TightKind kind) {
    const char **code = tower->code[floor];
    for (int cell = 0; cell < FLOOR_CELLS; cell++) {
        Point at = cell_point(cell);
        code[cell] = at.x == SPINE || (at.y % 4 == 1 && abs(at.x - SPINE) == 1) ? ".." : "[]";
    }
    code[cell_at(SPINE, 0)] = floor > 0 ? "\\/" : "..";
    code[cell_at(SPINE, FLOOR_SIDE - 1)] = "/\\";
    for (int hall = 0; hall < HALLS; hall++) {
        int y = 1 + 4 * hall;
        for (int side = -1; side <= 1; side += 2) {
            if (rng_below(&tower->rng, tower->sites_left--) < tower->rooms_left) {
                tower->rooms_left--;
                add_room(tower, floor, cell_at(SPINE + 2 * side, y), side, kind);
            }
        }
        if (hall < HALLS - 1) {
            bool is_door = rng_percent(&tower->rng, floor == floors - 1 ? 90 : 30);
            add_spine_gate(tower, floor, y + 2, is_door ? "Y|" : pick_monster(tower, floor, kind));
        }
    }
}

static Climb *build(TightTower *tower, int floors, TightKind kind) {
    tower->gate_count = 0;
    tower->last_spine = -1;
    tower->sites_left = 2 * HALLS * floors;
    tower->rooms_left = ROOMS_MOST;
    for (int floor = 0; floor < floors; floor++) {
        lay_floor(tower, floor, floors, kind);
    }
    add_spine_gate(tower, floors - 1, FLOOR_SIDE - 1, "A6");
    char *text = NULL;
    size_t size = 0;
    FILE *out = open_memstream(&text, &size);
    fprintf(out, "hero 1 11 10 0\nstart 1:%d,0\n%son start\ngive 2 key_yellow\n", SPINE, MONSTERS);
    for (int floor = 0; floor < floors; floor++) {
        fprintf(out, "floor %d\n", floor + 1);
        for (int cell = 0; cell < FLOOR_CELLS; cell++) {
            fprintf(out, "%s%c", tower->code[floor][cell],
                    cell_point(cell).x == FLOOR_SIDE - 1 ? '\n' : ' ');
        }
    }
    fputs("on dead ogre\nend\n", out);
    fclose(out);
    Climb *climb = climb_begin(text);
    free(text);
    return climb;
}

typedef struct {
    int atk, def, keys[2];
} TightHero;

typedef struct {
    const TightTower *tower;
    const Climb *climb;
    int seen_count;
    uint64_t passed[SEEN_SLOTS];
    int need[SEEN_SLOTS];
} TightProof;

/* Gives the damage of getting through a gate, and in `*healing` the HP that lies behind it. */
static int64_t pass_gate(const Climb *climb, const TightGate *gate, TightHero *hero, int *healing) {
    int64_t damage = 0;
    for (int i = 0; i < (gate->inwards ? 4 : 1); i++) {
        Tile tile = climb->state.tile[gate->floor][gate->cell + i * gate->inwards];
        if (tile_is_monster(tile)) {
            TowerDuel duel = tower_duel(climb->pack, &climb->state, gate->floor, tile);
            duel.atk = hero->atk;
            duel.def = hero->def;
            int64_t fight = tower_duel_damage(duel);
            damage += fight == DAMAGE_ENDLESS ? HOPELESS : fight + duel.ability[ABILITY_SPELL];
        } else if (tile_is_door(tile)) {
            damage += --hero->keys[tile - TILE_DOOR_YELLOW] < 0 ? HOPELESS : 0;
        } else if (tile == TILE_KEY_YELLOW || tile == TILE_KEY_BLUE) {
            hero->keys[tile - TILE_KEY_YELLOW]++;
        } else if (tile_is_item(tile)) {
            TowerStat stat;
            int gain = tower_item_gain(climb->pack, tile, 1, &stat);
            *(stat == STAT_ATK ? &hero->atk : stat == STAT_DEF ? &hero->def : healing) += gain;
        }
    }
    return damage;
}

/* The least HP that wins once those gates have been passed. */
static int hp_needed(TightProof *proof, uint64_t passed, TightHero hero) {
    const TightTower *tower = proof->tower;
    if (passed >> tower->last_spine & 1) {
        return 1;
    }
    uint64_t slot = hash_quick(0, passed) % SEEN_SLOTS;
    for (; proof->need[slot] > 0; slot = (slot + 1) % SEEN_SLOTS) {
        if (proof->passed[slot] == passed) {
            return proof->need[slot];
        }
    }
    assert_true(++proof->seen_count < SEEN_SLOTS);
    proof->passed[slot] = passed;
    proof->need[slot] = HOPELESS;
    for (int i = 0; i < tower->gate_count; i++) {
        const TightGate *gate = &tower->gate[i];
        if ((passed >> i & 1) || (gate->after >= 0 && !(passed >> gate->after & 1))) {
            continue;
        }
        TightHero next = hero;
        int healing = 0;
        int64_t damage = pass_gate(proof->climb, gate, &next, &healing);
        if (damage < HOPELESS) {
            int after = hp_needed(proof, passed | UINT64_C(1) << i, next);
            int need = after == HOPELESS ? HOPELESS : (int)damage + max_int(after - healing, 1);
            proof->need[slot] = min_int(proof->need[slot], need);
        }
    }
    return proof->need[slot];
}

Climb *tight_tower_begin(int seed, int floors, TightKind kind) {
    TightTower *tower = memory_new(1, sizeof *tower);
    tower->rng = rng_seeded((uint64_t)seed << 32);
    for (;;) {
        Climb *climb = build(tower, floors, kind);
        TowerHero *hero = &climb->state.hero;
        TightProof *proof = memory_new(1, sizeof *proof);
        proof->tower = tower;
        proof->climb = climb;
        hero->hp = hp_needed(
            proof, 0, (TightHero){hero->atk, hero->def, {tower_carried(hero, TILE_KEY_YELLOW)}});
        free(proof);
        if (hero->hp >= HP_LEAST && hero->hp <= HP_MOST) {
            free(tower);
            return climb;
        }
    }
}
