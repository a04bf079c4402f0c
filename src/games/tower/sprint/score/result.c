#include "games/tower/sprint/score/result.h"

#include "games/tower/rules/forecast.h"
#include "games/tower/sprint/graph.h"

enum { PLACES = SPRINT_FLOORS * FLOOR_CELLS, NO_PLACE = -1 };

int sprint_award_percent(SprintAward award) {
    static const int PERCENTS[AWARD_KINDS] = {
        [AWARD_BRONZE] = 50, [AWARD_SILVER] = 75, [AWARD_GOLD] = 90, [AWARD_CROWN] = 100};
    return PERCENTS[award];
}

SprintAward sprint_award_at(int percent) {
    SprintAward award = AWARD_CROWN;
    while (award > AWARD_NONE && percent < sprint_award_percent(award)) {
        award--;
    }
    return award;
}

int sprint_award_hp(SprintAward award, int best_hp) {
    return (best_hp * sprint_award_percent(award) + 99) / 100;
}

SprintResult sprint_result_of_win(int hp, int best_hp, int ticks) {
    return (SprintResult){true, hp * SHARE_WHOLE / best_hp, ticks, hp};
}

SprintResult sprint_result_of_time_up(const TowerPack *pack, const TowerState *state,
                                      int possible_hp, int best_hp, int ticks) {
    SprintResult result = {.ticks = ticks, .hp = possible_hp};
    for (const RouteStep *step = pack->route; step < pack->route + pack->route_length; step++) {
        Tile tile = pack->floor[step->floor].tile[step->cell];
        if (tile_is_monster(tile) || tile_is_door(tile)) {
            result.gates++;
            result.gates_done += state->tile[step->floor][step->cell] != tile;
        }
    }
    result.share =
        possible_hp * SHARE_WHOLE / best_hp * result.gates_done / max_int(2 * result.gates, 1);
    return result;
}

int sprint_result_compare(const SprintResult *one, const SprintResult *other) {
    int lead = sprint_result_value(one) - sprint_result_value(other);
    return lead != 0 || !one->won ? lead : other->ticks - one->ticks;
}

Tile sprint_boss(const TowerPack *pack) {
    int kind = 0;
    while (kind + 1 < pack->monster_count && !pack->monster[kind].boss) {
        kind++;
    }
    return (Tile)(TILE_FIRST_MONSTER + kind);
}

/* Where a step from `place` leads, through stairs too; NO_PLACE if it is barred. */
static int place_beyond(const TowerPack *pack, const TowerState *state, int place, Heading way) {
    int floor = place / FLOOR_CELLS;
    int cell = cell_beside(place % FLOOR_CELLS, way);
    Tile tile = cell == NO_CELL ? TILE_WALL : state->tile[floor][cell];
    if (tile == TILE_STAIRS_UP) {
        int above = pack->floor[floor].leads_to[WAY_UP];
        return above * FLOOR_CELLS + pack->floor[above].landing[WAY_DOWN];
    }
    bool is_open = tile == TILE_FLOOR || tile_is_item(tile) || tile_is_monster(tile);
    return is_open ? floor * FLOOR_CELLS + cell : NO_PLACE;
}

static int toll_at(const TowerPack *pack, const TowerState *state, int place) {
    int floor = place / FLOOR_CELLS;
    int cell = place % FLOOR_CELLS;
    if (!tile_is_monster(state->tile[floor][cell])) {
        return 0;
    }
    int64_t damage = tower_forecast(pack, state, floor, cell).fight;
    return damage < SPRINT_NEVER ? (int)damage : SPRINT_NEVER;
}

int sprint_cost_to_finish(const TowerPack *pack, const TowerState *state) {
    int cost[PLACES];
    int queue[PLACES];
    bool queued[PLACES] = {false};
    for (int place = 0; place < PLACES; place++) {
        cost[place] = SPRINT_NEVER;
    }
    queue[0] = state->hero.floor * FLOOR_CELLS + state->hero.cell;
    cost[queue[0]] = 0;
    Tile boss = sprint_boss(pack);
    int least = state->ending == ENDING_NONE ? SPRINT_NEVER : 0;
    for (int head = 0, tail = 1; head < tail; head++) {
        int place = queue[head % PLACES];
        queued[place] = false;
        if (state->tile[place / FLOOR_CELLS][place % FLOOR_CELLS] == boss) {
            least = cost[place];
        }
        for (Heading way = 0; way < HEADINGS; way++) {
            int next = place_beyond(pack, state, place, way);
            int total = next == NO_PLACE ? SPRINT_NEVER : cost[place] + toll_at(pack, state, next);
            if (total < SPRINT_NEVER && total < cost[next]) {
                cost[next] = total;
                if (!queued[next]) {
                    queued[next] = true;
                    queue[tail++ % PLACES] = next;
                }
            }
        }
    }
    return least;
}
