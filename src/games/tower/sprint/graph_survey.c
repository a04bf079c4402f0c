/* Finds the rooms and gates of a tower as it stands. */
#include <string.h>

#include "games/tower/rules/action.h"
#include "games/tower/sprint/graph.h"

enum { PURCHASES_MOST = SPRINT_MOVES_MOST - SPRINT_GATES_MOST };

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
    sprint_enter(graph, &graph->start, sprint_bit(room));
    return true;
}
