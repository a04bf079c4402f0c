#include "games/tower/sprint/proof.h"

#include <stdlib.h>

#include "base/memory.h"

/* Positions with the same gates cleared, ATK and DEF differ only in HP, so one is kept for each.
 * They are expanded in order of how many gates are cleared. */
typedef struct {
    SprintPosition position;
    int next_in_layer; /* like all links here, an index, or 0 for none */
} ProofEntry;

typedef struct {
    SprintGraph *graph;
    ProofEntry *entry; /* from 1 */
    int *table;        /* by hash, and twice as many as there is room for entries */
    int table_size;
    int layer[SPRINT_GATES_MOST + 1];
    int hope[SPRINT_ROOMS_MOST]; /* the most HP that entering each room can add */
    int last_hope;               /* and that purchases and the boss can */
    SprintSet all_rooms;
    int known;
    SprintProof proof;
} ProofSearch;

/* Stronger than the hero can ever be: with all the loot, and all the gold spent on each stat. */
static SprintPosition strongest(const SprintGraph *graph) {
    int total[STAT_KINDS] = {0, graph->start.atk, graph->start.def, graph->start.gold};
    for (int room = 0; room < graph->room_count; room++) {
        for (int stat = STAT_ATK; stat < STAT_KINDS; stat++) {
            total[stat] +=
                graph->start.reached & sprint_bit(room) ? 0 : graph->room[room].gain[stat];
        }
    }
    int purchases = total[STAT_GOLD] / graph->price;
    return (SprintPosition){
        .cleared = ~(SprintSet)0,
        .atk = (int8_t)(total[STAT_ATK] + purchases * graph->blessing[STAT_ATK]),
        .def = (int8_t)(total[STAT_DEF] + purchases * graph->blessing[STAT_DEF]),
        .keys = {1, 1}};
}

/* Each room that is entered costs a gate of its own, and at least the cheapest of its gates. */
static void reckon_hopes(ProofSearch *search) {
    SprintGraph *graph = search->graph;
    SprintPosition top = strongest(graph);
    for (int index = 0; index < graph->room_count; index++) {
        const SprintRoom *room = &graph->room[index];
        int toll = SPRINT_NEVER;
        for (SprintSet gates = room->gates & ~sprint_bit(graph->boss); gates;) {
            toll = min_int(toll, sprint_cost(graph, &top, sprint_take(&gates)));
        }
        int purchases = (room->gain[STAT_GOLD] + graph->price - 1) / graph->price;
        int gain = room->gain[STAT_HP] + purchases * graph->blessing[STAT_HP];
        search->hope[index] = max_int(gain - toll, 0);
        search->all_rooms |= sprint_bit(index);
    }
    search->last_hope = -sprint_cost(graph, &top, graph->boss);
}

static int bound_of(const ProofSearch *search, const SprintPosition *at) {
    const SprintGraph *graph = search->graph;
    int bound = at->hp + search->last_hope + at->gold / graph->price * graph->blessing[STAT_HP];
    for (SprintSet rooms = search->all_rooms & ~at->reached; rooms;) {
        bound += search->hope[sprint_take(&rooms)];
    }
    return bound;
}

static uint64_t key_of(const SprintPosition *at) {
    return (uint64_t)at->cleared << 16 | (uint64_t)at->atk << 8 | (uint64_t)at->def;
}

static int *slot_for(const ProofSearch *search, const SprintPosition *at) {
    uint64_t key = key_of(at);
    size_t mask = (size_t)search->table_size - 1;
    size_t slot = key * 0x9e3779b97f4a7c15u >> 40 & mask;
    while (search->table[slot] && key_of(&search->entry[search->table[slot]].position) != key) {
        slot = (slot + 1) & mask;
    }
    return &search->table[slot];
}

static void grow_table(ProofSearch *search) {
    enum { FIRST_SIZE = 2048 };
    free(search->table);
    search->table_size = max_int(2 * search->table_size, FIRST_SIZE);
    search->table = memory_new((size_t)search->table_size, sizeof *search->table);
    for (int i = 1; i <= search->proof.positions; i++) {
        *slot_for(search, &search->entry[i].position) = i;
    }
}

static bool is_better(const SprintPosition *one, const SprintPosition *other) {
    return one->hp > other->hp || (one->hp == other->hp && one->walked < other->walked);
}

static void consider(ProofSearch *search, const SprintPosition *at) {
    SprintProof *proof = &search->proof;
    if (sprint_is_won(search->graph, at)) {
        proof->end = is_better(at, &proof->end) ? *at : proof->end;
        search->known = max_int(search->known, at->hp);
        return;
    }
    if (bound_of(search, at) < search->known) {
        return;
    }
    if (2 * proof->positions >= search->table_size) {
        grow_table(search);
    }
    int *slot = slot_for(search, at);
    if (*slot == 0) {
        int *layer = &search->layer[__builtin_popcount(at->cleared)];
        proof->positions++;
        search->entry = memory_grow(search->entry, (size_t)proof->positions, sizeof *search->entry);
        search->entry[proof->positions] = (ProofEntry){*at, *layer};
        *layer = *slot = proof->positions;
    } else if (is_better(at, &search->entry[*slot].position)) {
        search->entry[*slot].position = *at;
    }
}

SprintProof sprint_prove(SprintGraph *graph, int known, int positions_most) {
    ProofSearch search = {.graph = graph, .known = max_int(known, 1)};
    SprintPosition next[SPRINT_ERRANDS_MOST];
    search.entry = memory_grow(NULL, 0, sizeof *search.entry);
    reckon_hopes(&search);
    for (int i = sprint_settle(graph, graph->start, next) - 1; i >= 0; i--) {
        consider(&search, &next[i]);
    }
    for (int layer = 0; layer < graph->gate_count; layer++) {
        for (int at = search.layer[layer]; at && search.proof.positions <= positions_most;
             at = search.entry[at].next_in_layer) {
            int count = sprint_errands(graph, &search.entry[at].position, next);
            for (int i = 0; i < count; i++) {
                consider(&search, &next[i]);
            }
        }
    }
    free(search.entry);
    free(search.table);
    bool is_proved = search.proof.positions <= positions_most;
    search.proof.hp = is_proved ? search.proof.end.hp : SPRINT_UNPROVED;
    return search.proof;
}

int sprint_best_from(const TowerPack *pack, const TowerState *state, SprintGraph *graph) {
    if (tower_is_over(state)) {
        return state->hero.hp;
    }
    return sprint_graph_of(pack, state, graph) ? sprint_prove(graph, 0, SPRINT_POSITIONS_MOST).hp
                                               : SPRINT_UNPROVED;
}
