#include "games/tower/sprint/graph.h"

#include <stdlib.h>

enum { STEPS_A_FLOOR = 14 };

bool sprint_enter(const SprintGraph *graph, SprintPosition *at, SprintSet rooms) {
    bool gained = false;
    for (SprintSet fresh = rooms & ~at->reached; fresh;) {
        const SprintRoom *room = &graph->room[sprint_take(&fresh)];
        at->hp = (int16_t)(at->hp + room->gain[STAT_HP]);
        at->atk = (int8_t)(at->atk + room->gain[STAT_ATK]);
        at->def = (int8_t)(at->def + room->gain[STAT_DEF]);
        at->gold = (int16_t)(at->gold + room->gain[STAT_GOLD]);
        for (int key = 0; key < SPRINT_KEY_KINDS; key++) {
            at->keys[key] = (int8_t)(at->keys[key] + room->keys[key]);
        }
        at->front |= room->gates;
        gained |= room->has_loot || room->has_altar;
    }
    at->reached |= rooms;
    at->front &= ~at->cleared;
    return gained;
}

int sprint_cost(SprintGraph *graph, const SprintPosition *at, int gate) {
    const SprintGate *which = &graph->gate[gate];
    if (tile_is_door(which->tile)) {
        return at->keys[which->tile - TILE_DOOR_YELLOW] > 0 ? 0 : SPRINT_NEVER;
    }
    int kind = which->tile - TILE_FIRST_MONSTER;
    bool in_aura = graph->aura > NO_GATE && !(at->cleared & sprint_bit(graph->aura)) &&
                   graph->gate[graph->aura].floor == which->floor;
    int16_t *known = &graph->known[kind][in_aura][at->atk][at->def];
    if (*known == 0) {
        TowerDuel duel = graph->duel[kind];
        duel.atk += at->atk;
        duel.def += at->def;
        duel.aura = in_aura ? graph->aura_percent : 0;
        int64_t damage = tower_duel_damage(duel);
        *known = (int16_t)((damage < SPRINT_NEVER ? damage : SPRINT_NEVER) + 1);
    }
    return *known - 1;
}

static int steps_between(const SprintGate *one, const SprintGate *other) {
    Point from = cell_point(one->cell);
    Point to = cell_point(other->cell);
    return abs(from.x - to.x) + abs(from.y - to.y) + STEPS_A_FLOOR * abs(one->floor - other->floor);
}

bool sprint_clear(SprintGraph *graph, SprintPosition *at, int gate) {
    const SprintGate *which = &graph->gate[gate];
    at->hp = (int16_t)(at->hp - sprint_cost(graph, at, gate));
    if (tile_is_door(which->tile)) {
        at->keys[which->tile - TILE_DOOR_YELLOW]--;
    }
    at->walked = (int16_t)(at->walked + steps_between(&graph->gate[at->last_gate], which));
    at->last_gate = at->move[at->move_count++] = (uint8_t)gate;
    at->cleared |= sprint_bit(gate);
    return sprint_enter(graph, at, which->rooms) || gate == graph->boss || gate == graph->aura;
}

bool sprint_can_buy(const SprintGraph *graph, const SprintPosition *at) {
    return at->gold >= graph->price && at->reached & graph->altar_room;
}

void sprint_buy(const SprintGraph *graph, SprintPosition *at, TowerStat stat) {
    int gain = graph->blessing[stat];
    at->gold = (int16_t)(at->gold - graph->price);
    at->hp = (int16_t)(at->hp + (stat == STAT_HP ? gain : 0));
    at->atk = (int8_t)(at->atk + (stat == STAT_ATK ? gain : 0));
    at->def = (int8_t)(at->def + (stat == STAT_DEF ? gain : 0));
    at->move[at->move_count++] = (uint8_t)(SPRINT_BUY + stat);
}

/* A gate between rooms that are both reached is no use, unless it is the boss or has the aura. */
static bool leads_on(const SprintGraph *graph, const SprintPosition *at, int gate) {
    return graph->gate[gate].rooms & ~at->reached || gate == graph->boss || gate == graph->aura;
}

static void take_free_fights(SprintGraph *graph, SprintPosition *at) {
    for (SprintSet left = at->front; left;) {
        int gate = sprint_take(&left);
        if (gate != graph->boss && tile_is_monster(graph->gate[gate].tile) &&
            leads_on(graph, at, gate) && sprint_cost(graph, at, gate) == 0) {
            sprint_clear(graph, at, gate);
            left = at->front;
        }
    }
}

int sprint_settle(SprintGraph *graph, SprintPosition at, SprintPosition *out) {
    if (!sprint_is_won(graph, &at)) {
        take_free_fights(graph, &at);
    }
    if (sprint_is_won(graph, &at) || !sprint_can_buy(graph, &at)) {
        *out = at;
        return 1;
    }
    /* Purchases in a row are made in one order only. */
    int last = at.move_count > 0 ? at.move[at.move_count - 1] - SPRINT_BUY : 0;
    int count = 0;
    for (int stat = max_int(last, 0); stat < STAT_GOLD; stat++) {
        SprintPosition after = at;
        sprint_buy(graph, &after, (TowerStat)stat);
        count += sprint_settle(graph, after, out + count);
    }
    return count;
}

static int errands_among(SprintGraph *graph, const SprintPosition *at, SprintSet among,
                         SprintPosition *out) {
    int count = 0;
    while (among) {
        int gate = sprint_take(&among);
        if (leads_on(graph, at, gate) && sprint_cost(graph, at, gate) < at->hp) {
            SprintPosition after = *at;
            count += sprint_clear(graph, &after, gate)
                         ? sprint_settle(graph, after, out + count)
                         : errands_among(graph, &after, after.front & ~at->front, out + count);
        }
    }
    return count;
}

int sprint_errands(SprintGraph *graph, const SprintPosition *at, SprintPosition *out) {
    return errands_among(graph, at, at->front, out);
}
