#include "games/tower/solver/plan/errand_loot.h"

#include "games/tower/rules/scenes.h"

static Board free_items(const FloorSurvey *survey) {
    return board_beside(survey->reach) & survey->items & ~survey->magic & ~survey->risky &
           ~survey->spared;
}

void errand_turn_to(ScoutErrand *errand, int floor) {
    errand->floor = floor;
    errand->old_reach = errand->position->floor[floor].reach;
    errand->old_items = free_items(&errand->position->floor[floor]);
}

static int nearest(Board cells, int from) {
    Board near = board_of(from);
    while (!(near & cells)) {
        near |= board_beside(near);
    }
    return board_first(near & cells);
}

void errand_gather(ScoutErrand *errand) {
    const TowerHero *hero = scout_hero(errand->scout);
    if (hero->floor != errand->floor) {
        errand->floor = hero->floor;
        errand->old_reach = errand->old_items = 0;
    }
    for (Board cells;
         (cells = free_items(&errand->position->floor[errand->floor]) & ~errand->old_items);) {
        int cell = nearest(cells, hero->cell);
        if (!path_do(errand->scout, &errand->style, (RouteStep){ROUTE_GO, errand->floor, cell})) {
            errand->old_items |= board_of(cell);
        }
        errand->old_items |= errand->position->floor[errand->floor].items & board_of(cell);
    }
}

void errand_deal_with(ScoutErrand *errand, int floor, int cell) {
    const TowerState *state = &errand->position->state;
    const Puzzle *puzzle = errand->scout->puzzle;
    Tile tile = state->tile[floor][cell];
    RouteStep step = {ROUTE_GO, floor, cell};
    if (tile == TILE_ALTAR) {
        step = (RouteStep){ROUTE_BUY, floor, cell, rng_below(errand->rng, STAT_GOLD)};
    } else if (tile_is_person(tile)) {
        int offers = tower_person(puzzle->pack, tile)->offer_count;
        int scene = scene_for_person(puzzle->pack, state, TRIGGER_TALK, tile);
        if (offers > 0 && (scene < 0 || puzzle->idle[scene] || rng_percent(errand->rng, 50))) {
            step = (RouteStep){ROUTE_BUY, floor, cell, rng_below(errand->rng, offers)};
        }
    }
    path_do(errand->scout, &errand->style, step);
}

static Board cells_of(const FloorSurvey *survey, ErrandTarget target) {
    Board loot = (survey->items | survey->people) & ~survey->spared;
    switch (target) {
    case TARGET_LOOT:
        return loot;
    case TARGET_LOOT_BY_LAVA:
        return survey->lava ? loot : 0;
    case TARGET_MONSTER:
        return survey->monsters & ~survey->spared;
    default:
        return survey->altars;
    }
}

/* A floor, mostly one in reach, by how many such targets it has. NO_FLOOR if none has any. */
static int pick_floor(ScoutErrand *errand, ErrandTarget target, int lowest) {
    int upto[FLOORS_MOST];
    int total = 0;
    int floors = errand->scout->puzzle->pack->floor_count;
    bool goes_far = rng_percent(errand->rng, 30);
    for (int floor = lowest; floor < floors; floor++) {
        const FloorSurvey *survey = &errand->position->floor[floor];
        total += survey->reach || goes_far ? board_count(cells_of(survey, target)) : 0;
        upto[floor] = total;
    }
    errand->scout->puzzle->work += 3 * (int64_t)WORK_SCAN * (floors - lowest);
    int pick = total > 0 ? rng_below(errand->rng, total) : total;
    for (int floor = lowest; floor < floors; floor++) {
        if (pick < upto[floor]) {
            return floor;
        }
    }
    return NO_FLOOR;
}

bool errand_go_for_any(ScoutErrand *errand, ErrandTarget target, int lowest) {
    int floor = pick_floor(errand, target, lowest);
    if (floor != NO_FLOOR) {
        errand_turn_to(errand, floor);
        errand_deal_with(
            errand, floor,
            board_pick(cells_of(&errand->position->floor[floor], target), errand->rng));
    }
    return floor != NO_FLOOR;
}

void errand_go_deeper(ScoutErrand *errand) {
    const FloorSurvey *survey = &errand->position->floor[errand->floor];
    Board opened = survey->reach & ~errand->old_reach;
    Board targets = cells_of(survey, TARGET_LOOT) & ~errand->old_items;
    int cell = NO_CELL;
    if (targets &&
        (path_approach_from(errand->scout, &errand->style, errand->floor, opened, targets, &cell) ||
         (rng_percent(errand->rng, 50) &&
          path_approach(errand->scout, &errand->style, errand->floor, targets, &cell)))) {
        errand_deal_with(errand, errand->floor, cell);
    }
}
