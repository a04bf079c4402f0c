/* Following a route: the free way to its next step, across floors if need be. */
#include <string.h>

#include "games/tower/rules/travel.h"

/* The staff is worth the trip through its menu for this many floors or more, and always to a
 * hero whom each step hurts. */
enum { FLIGHT_FLOORS_LEAST = 2 };

typedef struct {
    int16_t floor, cell;
    uint8_t first_heading; /* of the walk from the hero that gets here */
} Spot;

/* A search over the whole tower, nearest spots first. */
typedef struct {
    const TowerPack *pack;
    const TowerState *state;
    bool reached[FLOORS_MOST][FLOOR_CELLS];
    Spot queue[FLOORS_MOST * FLOOR_CELLS];
    int count;
} RouteSearch;

static void reach(RouteSearch *search, int floor, int cell, int first_heading) {
    if (!search->reached[floor][cell]) {
        search->reached[floor][cell] = true;
        search->queue[search->count++] =
            (Spot){(int16_t)floor, (int16_t)cell, (uint8_t)first_heading};
    }
}

/* Goes on from a spot to its neighbour `cell`, or through it if that is a stairway. */
static void go_on(RouteSearch *search, int floor, int cell, int first_heading) {
    Tile tile = search->state->tile[floor][cell];
    if (tile_is_stairs(tile)) {
        TowerWay way = tile == TILE_STAIRS_UP ? WAY_UP : WAY_DOWN;
        int other = tower_free_stairs(search->pack, search->state, floor, way);
        if (other != NO_FLOOR) {
            const int *landing = search->pack->floor[other].landing;
            reach(search, other, landing[way == WAY_UP ? WAY_DOWN : WAY_UP], first_heading);
        }
    } else if (!search->reached[floor][cell] &&
               tower_cell_is_free(search->pack, search->state, floor, cell)) {
        reach(search, floor, cell, first_heading);
    }
}

typedef struct {
    bool found;
    bool last; /* the first step is the one into the goal */
    Heading heading;
} Lead;

/* A route's USE is done standing on its cell, so a landing can be that goal. */
static Lead find_lead(const TowerPack *pack, const TowerState *state, const RouteStep *goal,
                      Spot from, bool by_stairs) {
    /* The queue is large, and needs no clearing. */
    RouteSearch search;
    search.pack = pack;
    search.state = state;
    search.count = 0;
    memset(search.reached, 0, sizeof search.reached);
    reach(&search, from.floor, from.cell, HEADING_UP);
    for (int next = 0; next < search.count; next++) {
        Spot spot = search.queue[next];
        if (goal->verb == ROUTE_USE && spot.floor == goal->floor && spot.cell == goal->cell) {
            return (Lead){true, false, spot.first_heading};
        }
        for (Heading heading = 0; heading < HEADINGS; heading++) {
            int cell = cell_beside(spot.cell, heading);
            Heading first = next == 0 ? heading : spot.first_heading;
            if (cell == NO_CELL || !tower_can_cross(state->tile[spot.floor], spot.cell, heading)) {
                continue;
            }
            if (goal->verb != ROUTE_USE && spot.floor == goal->floor && cell == goal->cell) {
                return (Lead){true, next == 0, first};
            }
            if (by_stairs || !tile_is_stairs(state->tile[spot.floor][cell])) {
                go_on(&search, spot.floor, cell, first);
            }
        }
    }
    return (Lead){.found = false};
}

/* A flight to a landing with a free way to the goal, on the goal's own floor. */
static bool find_flight(const TowerPack *pack, const TowerState *state, const RouteStep *goal,
                        TowerAction *action) {
    if (tower_fly_refusal(pack, state, goal->floor) != REFUSAL_NONE) {
        return false;
    }
    for (TowerWay way = 0; way < WAYS; way++) {
        Spot landing = {(int16_t)goal->floor, (int16_t)pack->floor[goal->floor].landing[way], 0};
        if (tower_free_landing(pack, state, goal->floor, way) &&
            find_lead(pack, state, goal, landing, false).found) {
            *action = (TowerAction){TOWER_FLY, .floor = goal->floor, .way = way};
            return true;
        }
    }
    return false;
}

RouteProgress tower_route_next(const TowerPack *pack, const TowerState *state,
                               const RouteStep *route, int length, int *done, TowerAction *action) {
    if (*done >= length || tower_is_over(state)) {
        return state->hero.hp > 0 ? ROUTE_ENDED : ROUTE_LOST;
    }
    const RouteStep *goal = &route[*done];
    const TowerHero *hero = &state->hero;
    if (goal->verb == ROUTE_ANSWER) {
        *action = (TowerAction){TOWER_ANSWER, .choice = goal->what};
        ++*done;
        return ROUTE_ACTS;
    }
    if (goal->verb == ROUTE_USE && hero->floor == goal->floor && hero->cell == goal->cell) {
        *action = (TowerAction){TOWER_USE, .tool = (Tile)goal->what};
        ++*done;
        return ROUTE_ACTS;
    }
    int floors_away = max_int(hero->floor - goal->floor, goal->floor - hero->floor);
    if (floors_away >= (hero->poison > 0 ? 1 : FLIGHT_FLOORS_LEAST) &&
        find_flight(pack, state, goal, action)) {
        return ROUTE_ACTS;
    }
    Lead lead = find_lead(pack, state, goal, (Spot){hero->floor, hero->cell, 0}, true);
    if (!lead.found) {
        return find_flight(pack, state, goal, action) ? ROUTE_ACTS : ROUTE_LOST;
    }
    *action = (TowerAction){TOWER_STEP, .heading = lead.heading};
    if (lead.last && goal->verb == ROUTE_BUY) {
        action->verb = TOWER_BUY;
        action->stat = (TowerStat)goal->what;
        action->choice = goal->what;
    }
    *done += lead.last;
    return ROUTE_ACTS;
}
