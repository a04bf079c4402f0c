#include "games/tower/sprint/graph.h"

#include <stdlib.h>
#include <string.h>

#include "games/tower/rules/action.h"

enum { STEPS_A_FLOOR = 14, PURCHASES_MOST = SPRINT_MOVES_MOST - SPRINT_GATES_MOST };

typedef struct {
    const TowerPack *pack;
    const TowerState *state;
    SprintGraph *graph;
} GraphSurvey;

static bool is_gate(Tile tile) {
    return tile_is_monster(tile) || tile_is_door(tile);
}

static bool is_open(Tile tile) {
    return tile == TILE_FLOOR || tile_is_item(tile);
}

static void add_loot(const GraphSurvey *survey, SprintRoom *room, int floor, Tile item) {
    TowerStat stat;
    int gain = tower_item_gain(survey->pack, item, survey->pack->floor[floor].zone, &stat);
    if (gain > 0) {
        room->gain[stat] += gain;
    } else if (item < TILE_KEY_YELLOW + SPRINT_KEY_KINDS) {
        room->keys[item - TILE_KEY_YELLOW]++;
    }
    room->has_loot = true;
}

static void flood(const GraphSurvey *survey, int index, int floor, int cell) {
    SprintGraph *graph = survey->graph;
    const TowerFloor *here = &survey->pack->floor[floor];
    Tile tile = survey->state->tile[floor][cell];
    if (tile_is_stairs(tile)) {
        TowerWay way = tile == TILE_STAIRS_UP ? WAY_UP : WAY_DOWN;
        int other = here->leads_to[way];
        flood(survey, index, other, survey->pack->floor[other].landing[WAY_UP - way]);
    } else if (tile == TILE_ALTAR) {
        graph->room[index].has_altar = true;
        graph->altar_room = sprint_bit(index);
        graph->altar_floor = floor;
        graph->altar_cell = cell;
    } else if (is_open(tile) && graph->room_at[floor][cell] == NO_ROOM) {
        graph->room_at[floor][cell] = (int16_t)index;
        if (tile_is_item(tile)) {
            add_loot(survey, &graph->room[index], floor, tile);
        }
        for (Heading heading = 0; heading < HEADINGS; heading++) {
            if (cell_beside(cell, heading) != NO_CELL) {
                flood(survey, index, floor, cell_beside(cell, heading));
            }
        }
    }
}

static bool find_rooms(const GraphSurvey *survey) {
    SprintGraph *graph = survey->graph;
    memset(graph->room_at, NO_ROOM, sizeof graph->room_at);
    for (int i = 0; i < SPRINT_FLOORS * FLOOR_CELLS; i++) {
        int floor = i / FLOOR_CELLS;
        int cell = i % FLOOR_CELLS;
        if (is_open(survey->state->tile[floor][cell]) && graph->room_at[floor][cell] == NO_ROOM) {
            if (graph->room_count == SPRINT_ROOMS_MOST) {
                return false;
            }
            flood(survey, graph->room_count++, floor, cell);
        }
    }
    return true;
}

/* The other abilities make a stronger hero pay more, or make the walk itself cost HP. */
static bool can_be_proved(const TowerMonster *monster) {
    for (TowerAbility ability = 0; ability < ABILITY_KINDS; ability++) {
        if (monster->ability[ability] && ability != ABILITY_FIRST && ability != ABILITY_MAGIC &&
            ability != ABILITY_STURDY && ability != ABILITY_HITS && ability != ABILITY_AURA) {
            return false;
        }
    }
    return monster->stats.gold == 0;
}

static bool note_monster(const GraphSurvey *survey, int index) {
    SprintGraph *graph = survey->graph;
    const SprintGate *gate = &graph->gate[index];
    const TowerMonster *monster = tower_monster(survey->pack, gate->tile);
    bool is_second = (monster->boss && graph->boss != NO_GATE) ||
                     (monster->ability[ABILITY_AURA] && graph->aura != NO_GATE);
    graph->duel[gate->tile - TILE_FIRST_MONSTER] =
        tower_duel(survey->pack, survey->state, gate->floor, gate->tile);
    graph->boss = monster->boss ? index : graph->boss;
    if (monster->ability[ABILITY_AURA]) {
        graph->aura = index;
        graph->aura_percent = monster->ability[ABILITY_AURA];
    }
    return !is_second && can_be_proved(monster);
}

static bool add_gate(const GraphSurvey *survey, int floor, int cell) {
    SprintGraph *graph = survey->graph;
    const Tile *tiles = survey->state->tile[floor];
    if (graph->gate_count == SPRINT_GATES_MOST || tiles[cell] == TILE_DOOR_RED) {
        return false;
    }
    int index = graph->gate_count++;
    SprintGate *gate = &graph->gate[index];
    *gate = (SprintGate){floor, cell, tiles[cell]};
    for (Heading heading = 0; heading < HEADINGS; heading++) {
        int next = cell_beside(cell, heading);
        Tile tile = next == NO_CELL ? TILE_WALL : tiles[next];
        if (is_gate(tile) || tile_is_stairs(tile) || tile == TILE_ALTAR) {
            return false;
        }
        if (is_open(tile)) {
            gate->rooms |= sprint_bit(graph->room_at[floor][next]);
            graph->room[graph->room_at[floor][next]].gates |= sprint_bit(index);
        }
    }
    return __builtin_popcount(gate->rooms) <= 2 &&
           (tile_is_door(gate->tile) || note_monster(survey, index));
}

static bool enter(const SprintGraph *graph, SprintPosition *at, SprintSet rooms) {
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

/* Whether all that the hero could gain fits the position's fields and the table of damage. */
static bool is_small(const SprintGraph *graph, const TowerHero *hero) {
    int total[STAT_KINDS] = {[STAT_HP] = hero->hp, [STAT_GOLD] = hero->gold};
    for (int i = 0; i < graph->room_count * STAT_KINDS; i++) {
        total[i % STAT_KINDS] += graph->room[i / STAT_KINDS].gain[i % STAT_KINDS];
    }
    int purchases = total[STAT_GOLD] / graph->price;
    for (TowerStat stat = 0; stat < STAT_GOLD; stat++) {
        total[stat] += purchases * graph->blessing[stat];
    }
    return purchases <= PURCHASES_MOST && total[STAT_HP] < SPRINT_NEVER &&
           total[STAT_ATK] < SPRINT_GAIN_MOST && total[STAT_DEF] < SPRINT_GAIN_MOST;
}

bool sprint_graph_of(const TowerPack *pack, const TowerState *state, SprintGraph *graph) {
    const GraphSurvey survey = {pack, state, graph};
    const TowerHero *hero = &state->hero;
    memset(graph, 0, sizeof *graph);
    graph->boss = graph->aura = NO_GATE;
    if (pack->floor_count != SPRINT_FLOORS || pack->monster_count > SPRINT_KINDS_MOST ||
        !find_rooms(&survey)) {
        return false;
    }
    for (int i = 0; i < SPRINT_FLOORS * FLOOR_CELLS; i++) {
        if (is_gate(state->tile[i / FLOOR_CELLS][i % FLOOR_CELLS]) &&
            !add_gate(&survey, i / FLOOR_CELLS, i % FLOOR_CELLS)) {
            return false;
        }
    }
    graph->price = tower_altar_price(pack, state);
    for (TowerStat stat = 0; stat < STAT_GOLD; stat++) {
        graph->blessing[stat] = tower_altar_gain(pack, state, graph->altar_floor, stat);
    }
    int room = graph->room_at[hero->floor][hero->cell];
    if (graph->boss < 0 || room < 0 || !is_small(graph, hero)) {
        return false;
    }
    graph->start = (SprintPosition){.hp = (int16_t)hero->hp, .gold = (int16_t)hero->gold};
    for (int key = 0; key < SPRINT_KEY_KINDS; key++) {
        graph->start.keys[key] = (int8_t)tower_carried(hero, (Tile)(TILE_KEY_YELLOW + key));
    }
    enter(graph, &graph->start, sprint_bit(room));
    return true;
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
    return enter(graph, at, which->rooms) || gate == graph->boss || gate == graph->aura;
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
