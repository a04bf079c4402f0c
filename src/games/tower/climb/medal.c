#include "games/tower/climb/medal.h"

enum { ROUTE_PERCENT = 90, MONSTERS_PERCENT = 60, ITEMS_PERCENT = 75 };

static void count_floor(const Tile *at_first, const Tile *now, TowerMark *marks) {
    for (int cell = 0; cell < FLOOR_CELLS; cell++) {
        if (tile_is_monster(at_first[cell]) || tile_is_item(at_first[cell])) {
            TowerMark *mark =
                &marks[tile_is_item(at_first[cell]) ? MEASURE_ITEMS : MEASURE_MONSTERS];
            mark->out_of++;
            mark->value += now[cell] != at_first[cell];
        }
    }
}

static void set_goal(TowerMark *mark, int64_t whole, int percent) {
    mark->has_goal = true;
    mark->goal = (int)(whole * percent / 100);
}

/* A tower need not have a floor in every zone. */
static const TowerPace *pace_after(const TowerPack *pack, int zone) {
    for (int floor = 0; floor < pack->floor_count; floor++) {
        int next = pack->floor[floor].zone;
        if (next > zone) {
            return pack->pace[next].known ? &pack->pace[next] : NULL;
        }
    }
    return NULL;
}

TowerZoneResult tower_zone_result(const TowerPack *pack, const TowerState *state, int zone) {
    TowerZoneResult result = {.medal = MEDAL_GOLD};
    TowerMark *marks = result.mark;
    for (int floor = 0; floor < pack->floor_count; floor++) {
        const TowerFloor *plan = &pack->floor[floor];
        if (plan->zone == zone && (!plan->hidden || tower_visited(state, floor))) {
            count_floor(plan->tile, state->tile[floor], marks);
        }
    }
    marks[MEASURE_POWER].value = state->hero.atk + state->hero.def;
    marks[MEASURE_HP].value = state->hero.hp;
    marks[MEASURE_KEYS].value = tower_carried(&state->hero, TILE_KEY_YELLOW);
    const TowerPace *pace = pace_after(pack, zone);
    if (pace) {
        set_goal(&marks[MEASURE_POWER], pace->stats.atk + pace->stats.def, ROUTE_PERCENT);
        set_goal(&marks[MEASURE_HP], pace->stats.hp, ROUTE_PERCENT);
        set_goal(&marks[MEASURE_KEYS], pace->yellow_keys, ROUTE_PERCENT);
    } else {
        set_goal(&marks[MEASURE_MONSTERS], marks[MEASURE_MONSTERS].out_of, MONSTERS_PERCENT);
        set_goal(&marks[MEASURE_ITEMS], marks[MEASURE_ITEMS].out_of, ITEMS_PERCENT);
    }
    for (int i = 0; i < MEASURES && result.medal > MEDAL_BRONZE; i++) {
        result.medal -= marks[i].has_goal && !tower_mark_is_met(&marks[i]);
    }
    return result;
}
