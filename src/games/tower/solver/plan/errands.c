#include "games/tower/solver/plan/errands.h"

#include "games/tower/rules/action.h"
#include "games/tower/solver/plan/errand_scenes.h"
#include "games/tower/solver/plan/tool_uses.h"

enum {
    SCENE_PERCENT = 12, /* of all errands; the rest are for loot */
    TOOL_PERCENT = 10,
    PURCHASE_PERCENT = 14,
    GOLD_PERCENT = 20,  /* of the errands for loot, which are for a monster instead */
    GO_ON_PERCENT = 45, /* to more loot that lies deeper */
    CURE_PERCENT = 70,
    NEW_TOOL_PERCENT = 60, /* a tool may be worth its price only for what it then opens */
    ESCAPES_MOST = 4,
    NEAR_TOP_FLOORS = 3,
    LEAD_WEIGHT = 20, /* of a scene that looks like the way up, against 1 for any other */
};

static ScoutErrand errand_begin(Scout *scout, const PriceList *prices) {
    scout->puzzle->work += WORK_ERRAND;
    Rng *rng = &scout->puzzle->rng;
    return (ScoutErrand){scout,
                         &scout->position,
                         rng,
                         path_style_random(prices, rng),
                         scout->position.access,
                         *scout_hero(scout),
                         NO_FLOOR};
}

static bool use_tool(ScoutErrand *errand, Tile tool, bool any_wing) {
    RouteStep step;
    if (tool == TILE_SNOW_CRYSTAL && rng_percent(errand->rng, 80) &&
        errand_go_for_any(errand, TARGET_LOOT_BY_LAVA, 0)) {
        return true;
    }
    if (tool == TILE_FLOOR ||
        !tool_use_pick(errand->scout->puzzle, errand->position, tool, any_wing, &step)) {
        return false;
    }
    errand_turn_to(errand, step.floor);
    path_do(errand->scout, &errand->style, step);
    return true;
}

static bool use_any_tool(ScoutErrand *errand, bool any_wing) {
    return use_tool(errand, tool_pick(errand->scout->puzzle, errand->position), any_wing);
}

static void get_out(ScoutErrand *errand) {
    Scout *scout = errand->scout;
    for (int i = 0; i < ESCAPES_MOST && !scout_is_over(scout); i++) {
        RouteStep flight;
        if (path_regain_stairs(scout, &(PathStyle){.answers_at_random = true}) ||
            path_regain_stairs(scout, &errand->style)) {
            return;
        }
        if (errand_set_off_any(errand, scout_hero(scout)->floor, 1)) {
            errand_gather(errand);
        } else if (!tool_use_escape(scout->puzzle, errand->position, &flight) ||
                   !path_do(scout, &errand->style, flight)) {
            return;
        }
    }
}

static void cure(ScoutErrand *errand) {
    const TowerHero *hero = scout_hero(errand->scout);
    if (tower_is_ailing(hero) && tower_carried(hero, TILE_REMEDY) > 0 &&
        rng_percent(errand->rng, CURE_PERCENT)) {
        scout_do(errand->scout, (RouteStep){ROUTE_USE, hero->floor, hero->cell, TILE_REMEDY});
    }
}

static void follow_through(ScoutErrand *errand) {
    errand_gather(errand);
    while (rng_percent(errand->rng, GO_ON_PERCENT) && !scout_is_over(errand->scout)) {
        bool has_guards = errand->position->floor[errand->floor].wanted &
                          errand->position->floor[errand->floor].monsters;
        if (!(has_guards && rng_percent(errand->rng, 30) &&
              errand_set_off_any(errand, errand->floor, 1))) {
            errand_go_deeper(errand);
        }
        errand_gather(errand);
    }
    cure(errand);
    if (errand->access == ACCESS_STAIRS) {
        get_out(errand);
    }
}

static void errand_finish(ScoutErrand *errand, int events_before) {
    if (errand->scout->trace.count == events_before || errand->floor == NO_FLOOR) {
        return;
    }
    follow_through(errand);
    for (int tool = TILE_BOOK; tool < TILE_ITEMS_END; tool++) {
        if (tower_carried(scout_hero(errand->scout), (Tile)tool) >
                tower_carried(&errand->hero, (Tile)tool) &&
            tower_tool_is_used((Tile)tool) && tool != TILE_HOLY_WATER &&
            rng_percent(errand->rng, NEW_TOOL_PERCENT) && use_tool(errand, (Tile)tool, false)) {
            follow_through(errand);
        }
    }
}

void errand_any(Scout *scout, const PriceList *prices) {
    ScoutErrand errand = errand_begin(scout, prices);
    int events_before = scout->trace.count;
    int kind = rng_below(errand.rng, 100);
    bool begun = false;
    if (kind < SCENE_PERCENT) {
        begun = errand_set_off_any(&errand, NO_FLOOR, 2);
    } else if (kind < SCENE_PERCENT + TOOL_PERCENT) {
        begun = use_any_tool(&errand, false);
    } else if (kind < SCENE_PERCENT + TOOL_PERCENT + PURCHASE_PERCENT) {
        begun = errand_go_for_any(&errand, TARGET_ALTAR, 0);
    }
    if (!begun) {
        int near = max_int(errand.position->top + 1 - NEAR_TOP_FLOORS, 0);
        int lowest = rng_percent(errand.rng, 40) ? near : 0;
        errand_go_for_any(
            &errand, rng_percent(errand.rng, GOLD_PERCENT) ? TARGET_MONSTER : TARGET_LOOT, lowest);
    }
    errand_finish(&errand, events_before);
}

void errand_with_step(Scout *scout, const PriceList *prices, RouteStep step) {
    ScoutErrand errand = errand_begin(scout, prices);
    int events_before = scout->trace.count;
    errand_turn_to(&errand, step.floor);
    path_do(scout, &errand.style, step);
    errand_finish(&errand, events_before);
}

static bool fetch_any_tool(ScoutErrand *errand, Tile first, Tile last) {
    int count = 0;
    RouteStep step = {ROUTE_GO};
    for (int floor = 0; floor < errand->scout->puzzle->pack->floor_count; floor++) {
        Board tools = board_holding(errand->position->state.tile[floor],
                                    errand->position->floor[floor].items, first, last);
        if (tools && rng_below(errand->rng, ++count) == 0) {
            step = (RouteStep){ROUTE_GO, floor, board_pick(tools, errand->rng)};
        }
    }
    if (count > 0) {
        errand_turn_to(errand, step.floor);
        path_do(errand->scout, &errand->style, step);
    }
    return count > 0;
}

void errand_for_progress(Scout *scout, const PriceList *prices, bool any_wing) {
    ScoutErrand errand = errand_begin(scout, prices);
    int kind = rng_below(errand.rng, 100);
    bool begun = (kind < 70 && errand_set_off_any(&errand, NO_FLOOR, LEAD_WEIGHT)) ||
                 (kind < 80 && fetch_any_tool(&errand, TILE_STAFF, TILE_ITEMS_END)) ||
                 (kind < 90 && use_any_tool(&errand, any_wing));
    if (!begun) {
        errand_any(scout, prices);
    } else if (!scout_is_over(scout)) {
        errand_gather(&errand);
        cure(&errand);
    }
}

void errand_fly_up(Scout *scout, const PriceList *prices) {
    ScoutErrand errand = errand_begin(scout, prices);
    int top = errand.position->top;
    if (scout->puzzle->no_secrets || top + 1 == scout->puzzle->pack->floor_count ||
        !(tower_carried(scout_hero(scout), TILE_UP_WING) > 0 ||
          fetch_any_tool(&errand, TILE_UP_WING, TILE_UP_WING))) {
        return;
    }
    const FloorSurvey *survey = &errand.position->floor[top];
    Board cells = board_holding(errand.position->state.tile[top + 1],
                                survey->bare | survey->items | survey->monsters | survey->doors,
                                TILE_FLOOR, TILE_FLOOR);
    if (cells) {
        path_do(scout, &errand.style,
                (RouteStep){ROUTE_USE, top, board_pick(cells, errand.rng), TILE_UP_WING});
    }
}

void errand_climb(Scout *scout, const PathStyle *style) {
    int top = scout->position.top;
    int cell = NO_CELL;
    Board stairs = scout->position.floor[top].stairs[WAY_UP];
    if (stairs && scout->puzzle->pack->floor[top].leads_to[WAY_UP] != NO_FLOOR &&
        path_approach(scout, style, top, stairs, &cell)) {
        path_do(scout, style, (RouteStep){ROUTE_GO, top, cell});
        path_answer(scout, true);
    }
}
