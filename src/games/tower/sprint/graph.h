/* A sprint as the proof sees it: rooms, and the monsters and doors, called gates, between them.
 *
 * Rooms that stairs join are one room, and a room's loot is taken as soon as it is reached. That
 * loses nothing, because a sprint has only abilities against which more ATK, DEF or HP never costs
 * more. For the same reason gold, which comes only in heaps, is spent as soon as it can be. */
#pragma once

#include "games/tower/rules/duel.h"

enum {
    SPRINT_FLOORS = 3,
    SPRINT_GATES_MOST = 32,
    SPRINT_ROOMS_MOST = 32,
    SPRINT_KINDS_MOST = 10,                    /* of monster */
    SPRINT_GAIN_MOST = 32,                     /* of ATK, and of DEF */
    SPRINT_MOVES_MOST = SPRINT_GATES_MOST + 3, /* the rest are purchases */
    SPRINT_KEY_KINDS = 2,
    SPRINT_NEVER = 20000, /* the cost of a gate that cannot be passed */
    NO_ROOM = -1,
    NO_GATE = -1,
};

/* A bit for each gate, or each room. */
typedef uint32_t SprintSet;

static inline SprintSet sprint_bit(int index) {
    return (SprintSet)1 << index;
}

/* Takes the lowest member out of a set that is not empty. */
static inline int sprint_take(SprintSet *set) {
    int lowest = __builtin_ctz(*set);
    *set &= *set - 1;
    return lowest;
}

typedef struct {
    int gain[STAT_KINDS], keys[SPRINT_KEY_KINDS];
    bool has_loot, has_altar;
    SprintSet gates;
} SprintRoom;

typedef struct {
    int floor, cell;
    Tile tile;
    SprintSet rooms; /* one or two */
} SprintGate;

/* A move below this clears that gate; this plus a TowerStat buys that at the altar. */
enum { SPRINT_BUY = SPRINT_GATES_MOST };

/* The hero after some moves. */
typedef struct {
    SprintSet cleared, reached; /* gates, rooms */
    SprintSet front;            /* the gates of those rooms that still stand */
    int16_t hp, gold;
    int16_t walked;  /* roughly, in steps */
    int8_t atk, def; /* gained since the start */
    int8_t keys[SPRINT_KEY_KINDS];
    uint8_t last_gate, move_count;
    uint8_t move[SPRINT_MOVES_MOST];
} SprintPosition;

typedef struct {
    SprintRoom room[SPRINT_ROOMS_MOST];
    SprintGate gate[SPRINT_GATES_MOST];
    int room_count, gate_count;
    int16_t room_at[SPRINT_FLOORS][FLOOR_CELLS];
    int boss, aura; /* gates; `aura` may be NO_GATE */
    SprintSet altar_room;
    int altar_floor, altar_cell, price, blessing[STAT_GOLD];
    SprintPosition start;
    TowerDuel duel[SPRINT_KINDS_MOST];
    int aura_percent;
    /* Each damage plus one, once it has been asked for: by kind, aura, ATK and DEF. */
    int16_t known[SPRINT_KINDS_MOST][2][SPRINT_GAIN_MOST][SPRINT_GAIN_MOST];
} SprintGraph;

/* What is left of the tower in that state. False if the pack is not of a sprint's kind, or the boss
 * is dead. The graph points into the pack. */
bool sprint_graph_of(const TowerPack *pack, const TowerState *state, SprintGraph *graph);

static inline bool sprint_is_won(const SprintGraph *graph, const SprintPosition *at) {
    return at->cleared & sprint_bit(graph->boss);
}

/* Reaches those rooms and takes their loot. Returns whether any had loot or the altar. */
bool sprint_enter(const SprintGraph *graph, SprintPosition *at, SprintSet rooms);
/* In HP; 0 for a door whose key is held. */
int sprint_cost(SprintGraph *graph, const SprintPosition *at, int gate);
/* Returns whether that gained anything: loot, the altar, the end of the aura, or the win. */
bool sprint_clear(SprintGraph *graph, SprintPosition *at, int gate);
bool sprint_can_buy(const SprintGraph *graph, const SprintPosition *at);
void sprint_buy(const SprintGraph *graph, SprintPosition *at, TowerStat stat);

/* Room for what sprint_errands finds. */
enum { SPRINT_ERRANDS_MOST = 512 };

/* The positions after each errand: gates in a row, up to the first that gains something. Putting
 * off a gate that gains nothing never hurts, so these are the only choices that matter. Each goes
 * on with the fights that are then free, and with every way to spend the gold. */
int sprint_errands(SprintGraph *graph, const SprintPosition *at, SprintPosition *out);
/* Only those free fights and purchases. */
int sprint_settle(SprintGraph *graph, SprintPosition at, SprintPosition *out);
