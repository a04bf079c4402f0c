#include "tools/tower/sprint/make.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "games/tower/rules/action.h"
#include "games/tower/sprint/bank.h"
#include "tools/tower/sprint/judge.h"
#include "tools/tower/sprint/players.h"

enum { TUNING_STEPS = 300, TUNING_RUNS = 32, TUNING_SEED = 1, HP_LEAST = 150, HP_MOST = 1500 };
enum { HOPELESS = INT32_MAX };

/* The draft as the game reads it. Tuning copies its changes into the pack, to save parsing. */
typedef struct {
    TowerPack *pack;
    TowerState state;
    SprintGraph graph;
} SprintBench;

static bool is_aura(const SprintDraft *draft, Tile tile) {
    const DraftMonster *monster = &draft->monster[tile - TILE_FIRST_MONSTER];
    return monster->has_ability && monster->species->ability == ABILITY_AURA;
}

static bool is_common_monster(const SprintDraft *draft, Tile tile) {
    return tile_is_monster(tile) && !is_aura(draft, tile);
}

static Tile common_monster(const SprintDraft *draft, Rng *rng, int floor) {
    Tile tile;
    do {
        tile = (Tile)(TILE_FIRST_MONSTER + floor * KINDS_A_FLOOR + rng_below(rng, KINDS_A_FLOOR));
    } while (is_aura(draft, tile));
    return tile;
}

static void lay_floors(SprintDraft *draft, Rng *rng, int gates) {
    int altar_floor = draft->grade > 0 ? rng_below(rng, 2) : -1;
    int used[SPRINT_FLOORS] = {-1, -1, -1};
    for (int floor = 0; floor < SPRINT_FLOORS;) {
        SprintDraft trial = *draft;
        int plan = rng_below(rng, floor_plan_count());
        trial.plan[floor] = floor_plan(plan, rng_below(rng, 8));
        if (plan != used[0] && plan != used[1] &&
            draft_lay_floor(&trial, rng, floor, (gates - 1 + floor) / SPRINT_FLOORS,
                            floor == altar_floor)) {
            *draft = trial;
            used[floor++] = plan;
        }
    }
}

static void man_gates(SprintDraft *draft, Rng *rng, int doors) {
    for (int i = 0; i < draft->gate_count; i++) {
        *draft_tile(draft, draft->gate[i]) = common_monster(draft, rng, draft->gate[i].floor);
    }
    for (int kind = 0; kind < BOSS_KIND; kind++) {
        Tile tile = (Tile)(TILE_FIRST_MONSTER + kind);
        while (is_aura(draft, tile) && !memchr(draft->tile, tile, sizeof draft->tile)) {
            DraftPlace gate = draft->gate[rng_below(rng, draft->gate_count)];
            *draft_tile(draft, gate) =
                gate.floor == kind / KINDS_A_FLOOR ? tile : *draft_tile(draft, gate);
        }
    }
    for (int door = 0; door < doors;) {
        Tile *tile = draft_tile(draft, draft->gate[rng_below(rng, draft->gate_count)]);
        if (is_common_monster(draft, *tile)) {
            *tile = door++ < 2 ? TILE_DOOR_BLUE : TILE_DOOR_YELLOW;
        }
    }
}

/* There are keys for about half of the doors. */
static void scatter_loot(SprintDraft *draft, Rng *rng, int doors) {
    static const Tile ITEMS[] = {TILE_GEM_RED, TILE_GEM_BLUE, TILE_POTION_RED, TILE_POTION_BLUE,
                                 TILE_GOLD,    TILE_SWORD_1,  TILE_SHIELD_1,   TILE_KEY_BLUE};
    static const int COUNTS[SPRINT_GRADES][COUNT_OF(ITEMS)] = {
        {6, 6, 6, 2, 0, 0, 0, 1}, {5, 5, 6, 2, 2, 1, 0, 1}, {5, 4, 7, 2, 2, 1, 1, 1}};
    for (int item = 0; item <= COUNT_OF(ITEMS); item++) {
        bool is_key = item == COUNT_OF(ITEMS);
        for (int left = is_key ? (doors - 1) / 2 : COUNTS[draft->grade][item]; left > 0;) {
            Tile *tile = draft_tile(draft, draft->spot[rng_below(rng, draft->spot_count)]);
            if (*tile == TILE_FLOOR) {
                *tile = is_key ? TILE_KEY_YELLOW : ITEMS[item];
                left--;
            }
        }
    }
}

SprintDraft sprint_plant(int number, int gates, Rng *rng) {
    SprintDraft draft = {number, sprint_grade(number), (number - 1) % SCENERIES, .hp = HP_LEAST};
    draft_cast(&draft, rng);
    lay_floors(&draft, rng, gates);
    man_gates(&draft, rng, gates / 4);
    scatter_loot(&draft, rng, gates / 4);
    return draft;
}

static void open_bench(SprintBench *bench, const char *text) {
    Problems problems = {0};
    tower_pack_free(bench->pack);
    bench->pack = tower_pack_parse("sprint", text, &problems);
    if (!bench->pack) {
        problems_log(&problems);
        abort(); /* the writer and the reader disagree */
    }
}

/* So that wasting keys strands nobody. */
static bool boss_needs_no_key(const SprintGraph *graph) {
    SprintSet reached = graph->start.reached;
    for (int i = 0; i < graph->gate_count * graph->gate_count; i++) {
        const SprintGate *gate = &graph->gate[i % graph->gate_count];
        reached |= tile_is_monster(gate->tile) && gate->rooms & reached ? gate->rooms : 0;
    }
    return reached & graph->gate[graph->boss].rooms;
}

static bool survey(SprintBench *bench, const SprintDraft *draft) {
    tower_state_fresh(bench->pack, &bench->state);
    bench->state.hero.hp = draft->hp;
    memcpy(bench->state.tile, draft->tile, sizeof draft->tile);
    for (int kind = 0; kind < SPRINT_KINDS_MOST; kind++) {
        bench->state.monster[kind] = draft->monster[kind].stats;
    }
    return sprint_graph_of(bench->pack, &bench->state, &bench->graph) &&
           boss_needs_no_key(&bench->graph);
}

static bool raise_hp_until_winnable(SprintBench *bench, SprintDraft *draft) {
    Rng rng = rng_seeded(TUNING_SEED);
    for (; draft->hp < HP_MOST && survey(bench, draft); draft->hp += 50) {
        if (player_cheapest(&bench->graph, &rng, ~(SprintSet)0, 0, true)) {
            return true;
        }
    }
    return false;
}

static void swap(Tile *one, Tile *other) {
    Tile kept = *one;
    *one = *other;
    *other = kept;
}

static void mutate(SprintDraft *draft, Rng *rng) {
    DraftPlace gate = draft->gate[rng_below(rng, draft->gate_count)];
    Tile *first = draft_tile(draft, gate);
    Tile *second = draft_tile(draft, draft->gate[rng_below(rng, draft->gate_count)]);
    DraftMonster *monster = &draft->monster[rng_below(rng, SPRINT_KINDS_MOST)];
    TowerStats *stats = &monster->stats;
    TowerStats usual = monster->usual;
    int sign = rng_below(rng, 2) * 2 - 1;
    int choice = rng_below(rng, 10);
    if (choice == 0) {
        draft->hp = max_int(draft->hp + sign * 10 * rng_between(rng, 1, 6), HP_LEAST);
    } else if (choice == 1) {
        int step = sign * rng_between(rng, 1, usual.hp / 4);
        stats->hp = clamp_int(stats->hp + step, usual.hp / 2, usual.hp * 2);
    } else if (choice == 2) {
        int step = sign * rng_between(rng, 1, 4);
        stats->atk = clamp_int(stats->atk + step, usual.atk * 3 / 4, usual.atk * 3 / 2);
    } else if (choice == 3) {
        stats->def = clamp_int(stats->def + sign, 0, usual.def + 4);
    } else if (choice == 4 && is_common_monster(draft, *first)) {
        *first = common_monster(draft, rng, gate.floor);
    } else if (choice == 5 && tile_is_door(*first) && is_common_monster(draft, *second)) {
        *second = *first;
        *first = common_monster(draft, rng, gate.floor);
    } else {
        Tile *spot = draft_tile(draft, draft->spot[rng_below(rng, draft->spot_count)]);
        Tile *item;
        do {
            item = draft_tile(draft, draft->spot[rng_below(rng, draft->spot_count)]);
        } while (*item == TILE_FLOOR);
        swap(spot, item);
    }
}

/* The HP that an earlier best way wins with now, or 0: a good start for the next proof. */
static int replay(SprintGraph *graph, const SprintPosition *way) {
    SprintPosition at = graph->start;
    for (int i = 0; i < way->move_count; i++) {
        int move = way->move[i];
        if (move >= SPRINT_BUY && sprint_can_buy(graph, &at)) {
            sprint_buy(graph, &at, (TowerStat)(move - SPRINT_BUY));
        } else if (move < SPRINT_BUY && at.front & sprint_bit(move) &&
                   sprint_cost(graph, &at, move) < at.hp) {
            sprint_clear(graph, &at, move);
        }
    }
    return sprint_is_won(graph, &at) ? at.hp : 0;
}

static int shortfall_of(SprintBench *bench, const SprintDraft *draft, SprintPosition *way) {
    if (!survey(bench, draft)) {
        return HOPELESS;
    }
    SprintVerdict verdict =
        sprint_judge(&bench->graph, TUNING_RUNS, TUNING_SEED, replay(&bench->graph, way));
    *way = verdict.proof.end;
    return verdict.proof.hp > 0 ? sprint_shortfall(&bench->graph, &verdict) : HOPELESS;
}

static void tune(SprintBench *bench, SprintDraft *draft, Rng *rng) {
    SprintPosition way = {0};
    int shortfall = shortfall_of(bench, draft, &way);
    for (int step = 0; step < TUNING_STEPS && shortfall > 0 && shortfall < HOPELESS; step++) {
        SprintDraft trial = *draft;
        SprintPosition trial_way = way;
        for (int changes = rng_between(rng, 1, 2); changes > 0; changes--) {
            mutate(&trial, rng);
        }
        int now = shortfall_of(bench, &trial, &trial_way);
        if (now <= shortfall) {
            *draft = trial;
            way = trial_way;
            shortfall = now;
        }
    }
}

/* Judged afresh from its text, so that what is proved is what is played. */
static void accept(SprintBench *bench, const SprintDraft *draft, MadeSprint *made) {
    SprintProof proof;
    TowerReport report;
    char *text = draft_text(draft);
    open_bench(bench, text);
    tower_begin(bench->pack, &bench->state, &report);
    bool is_good = sprint_graph_of(bench->pack, &bench->state, &bench->graph) &&
                   sprint_is_acceptable(&bench->graph, &proof);
    if (!is_good) {
        free(text);
        return;
    }
    made->route = draft_route_text(bench->pack, &bench->graph, &proof.end);
    made->tower = text;
    made->best_hp = proof.hp;
    made->gates = bench->graph.gate_count;
}

MadeSprint sprint_make(int number) {
    static const int GATES[SPRINT_GRADES] = {23, 25, 26};
    SprintBench *bench = memory_new(1, sizeof *bench);
    Rng rng = rng_seeded((uint64_t)number);
    MadeSprint made = {0};
    while (!made.tower) {
        SprintDraft draft = sprint_plant(number, GATES[sprint_grade(number)], &rng);
        char *text = draft_text(&draft);
        open_bench(bench, text);
        free(text);
        if (raise_hp_until_winnable(bench, &draft)) {
            made.plantings++;
            tune(bench, &draft, &rng);
            accept(bench, &draft, &made);
        }
    }
    tower_pack_free(bench->pack);
    free(bench);
    return made;
}

void sprint_made_free(MadeSprint *made) {
    free(made->tower);
    free(made->route);
}
