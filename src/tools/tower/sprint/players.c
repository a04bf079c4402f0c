#include "tools/tower/sprint/players.h"

typedef enum { BY_STRENGTH, BY_HP, BY_WORTH } ErrandTaste;

static SprintSet useful_gates(SprintGraph *graph, const SprintPosition *at) {
    SprintSet useful = 0;
    for (SprintSet left = at->front; left;) {
        int gate = sprint_take(&left);
        bool leads_on = gate == graph->boss || graph->gate[gate].rooms & ~at->reached;
        useful |= leads_on && sprint_cost(graph, at, gate) < at->hp ? sprint_bit(gate) : 0;
    }
    return useful;
}

static void clear_and_shop(SprintGraph *graph, Rng *rng, SprintPosition *at, int gate) {
    sprint_clear(graph, at, gate);
    while (!sprint_is_won(graph, at) && sprint_can_buy(graph, at)) {
        sprint_buy(graph, at, (TowerStat)rng_below(rng, STAT_GOLD));
    }
}

int player_random(SprintGraph *graph, Rng *rng) {
    SprintPosition at = graph->start;
    while (!sprint_is_won(graph, &at)) {
        SprintSet gates = useful_gates(graph, &at);
        if (!gates) {
            return 0;
        }
        for (int skip = rng_below(rng, __builtin_popcount(gates)); skip > 0; skip--) {
            sprint_take(&gates);
        }
        clear_and_shop(graph, rng, &at, sprint_take(&gates));
    }
    return at.hp;
}

int player_cheapest(SprintGraph *graph, Rng *rng, SprintSet allowed, int blur, bool wary) {
    SprintPosition at = graph->start;
    while (!sprint_is_won(graph, &at)) {
        SprintSet gates = useful_gates(graph, &at) & allowed;
        if (!gates) {
            return 0;
        }
        int choice = graph->boss;
        int lowest = SPRINT_NEVER;
        for (SprintSet left = gates & ~sprint_bit(graph->boss); left;) {
            int gate = sprint_take(&left);
            int cost = sprint_cost(graph, &at, gate) + rng_below(rng, blur + 1);
            choice = cost < lowest ? gate : choice;
            lowest = min_int(cost, lowest);
        }
        if (wary && gates & sprint_bit(graph->boss)) {
            SprintPosition after = at;
            sprint_clear(graph, &after, choice);
            choice = sprint_cost(graph, &after, graph->boss) >= after.hp ? graph->boss : choice;
        }
        clear_and_shop(graph, rng, &at, choice);
    }
    return at.hp;
}

/* HP, keys and gold, less the boss and half of every other fight that is left. */
static int worth(SprintGraph *graph, const SprintPosition *at) {
    enum { KEY_HP = 40, COIN_HP = 5, BOSS_MOST = 3000, FIGHT_MOST = 300 };
    int total = at->hp + KEY_HP * (at->keys[0] + 2 * at->keys[1]) + COIN_HP * at->gold;
    for (int gate = 0; gate < graph->gate_count; gate++) {
        if (tile_is_monster(graph->gate[gate].tile) && !(at->cleared & sprint_bit(gate))) {
            int cost = sprint_cost(graph, at, gate);
            total -= gate == graph->boss ? min_int(cost, BOSS_MOST) : min_int(cost, FIGHT_MOST) / 2;
        }
    }
    return total;
}

static int best_worth(SprintGraph *graph, const SprintPosition *at, int depth) {
    SprintPosition next[SPRINT_ERRANDS_MOST];
    int count = depth > 1 ? sprint_errands(graph, at, next) : 0;
    int best = -SPRINT_NEVER;
    for (int i = 0; i < count; i++) {
        if (!sprint_is_won(graph, &next[i])) {
            best = max_int(best, best_worth(graph, &next[i], depth - 1));
        }
    }
    return best > -SPRINT_NEVER ? best : worth(graph, at);
}

static int play_errands(SprintGraph *graph, Rng *rng, ErrandTaste taste, int depth, int blur) {
    enum { STRENGTH_HP = 2000 };
    SprintPosition next[SPRINT_ERRANDS_MOST];
    SprintPosition at = graph->start;
    int result = 0;
    for (int count = sprint_settle(graph, at, next);; count = sprint_errands(graph, &at, next)) {
        int choice = -1;
        int best = INT32_MIN;
        for (int i = 0; i < count; i++) {
            if (sprint_is_won(graph, &next[i])) {
                result = max_int(result, next[i].hp);
                continue;
            }
            bool is_stronger = next[i].atk + next[i].def > at.atk + at.def;
            int value = taste == BY_WORTH
                            ? best_worth(graph, &next[i], depth) + rng_below(rng, blur + 1)
                            : next[i].hp + (taste == BY_STRENGTH && is_stronger ? STRENGTH_HP : 0);
            choice = value > best ? i : choice;
            best = max_int(value, best);
        }
        if (choice < 0) {
            return result;
        }
        at = next[choice];
    }
}

int player_gems_first(SprintGraph *graph) {
    return play_errands(graph, NULL, BY_STRENGTH, 0, 0);
}

int player_looking_ahead(SprintGraph *graph, Rng *rng, int depth, int blur) {
    return play_errands(graph, rng, BY_WORTH, depth, blur);
}

int player_potions_first(SprintGraph *graph) {
    return play_errands(graph, NULL, BY_HP, 0, 0);
}
