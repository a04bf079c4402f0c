#include "games/tower/visit/demo.h"

#include <stdlib.h>
#include <string.h>

#define REQUEST_PREFIX "demo "

enum { DEMO_TICKS = 24 * TICKS_PER_SECOND, TAP_TICKS = 8, READING_TICKS = 110, PAGE_TICKS = 40 };

/* How far along the route each demo starts. None gives the ending away. */
static const int START_PERCENT[] = {8, 38, 14, 62, 26, 76, 50};

void tower_demo_start(TowerDemo *demo, const TowerTick *tower) {
    TowerClimb *climb = tower->climb;
    tower_climb_begin(tower, CACHE_SHIPPED);
    tower_playback_reset(&climb->playback, &climb->state);
    int percent = START_PERCENT[demo->number % COUNT_OF(START_PERCENT)];
    events_fetch(tower->events, phrase_format(REQUEST_PREFIX "%d", percent).text);
    demo->awaits_start = true;
}

/* A walk to the route's next step on this floor, found by one search; or else one action. */
static bool replay_leg(const TowerPack *pack, TowerState *state, int *done) {
    const RouteStep *goal = &pack->route[*done];
    TowerReport report;
    TowerPath path;
    if (goal->verb == ROUTE_GO && goal->floor == state->hero.floor &&
        tower_path(pack, state, goal->cell, &path)) {
        for (int i = 0; i + 1 < path.length; i++) {
            tower_act(pack, state, (TowerAction){TOWER_STEP, path.heading[i]}, &report);
        }
    }
    TowerAction action;
    return tower_route_next(pack, state, pack->route, pack->route_length, done, &action) ==
               ROUTE_ACTS &&
           tower_act(pack, state, action, &report);
}

bool tower_demo_find_start(const TowerPack *pack, const char *request, TowerDemoStart *start) {
    if (strncmp(request, REQUEST_PREFIX, strlen(REQUEST_PREFIX)) != 0) {
        return false;
    }
    long steps = pack->route_length * strtol(request + strlen(REQUEST_PREFIX), NULL, 10) / 100;
    TowerReport report;
    tower_begin(pack, &start->state, &report);
    start->steps_done = 0;
    while (start->steps_done < steps && replay_leg(pack, &start->state, &start->steps_done)) {
    }
    return true;
}

/* The pilot could go far faster, but onlookers have to follow. */
static bool is_ready(const TowerClimb *climb, const ScreenStack *screens) {
    const TowerPlayback *playback = &climb->playback;
    if (playback->line != NO_LINE) {
        return playback->line_age > READING_TICKS;
    }
    return tower_playback_is_done(playback) &&
           (screen_top(screens) == TOWER_PLAY || screen_top(screens) == TOWER_POINTER ||
            screen_top_age(screens) > PAGE_TICKS);
}

Pad tower_demo_tick(TowerDemo *demo, const TowerTick *tower, const ScreenStack *screens) {
    Buttons tap = 0;
    /* The demo's own hero is past the need for tips. */
    tower->climb->tips.quiet_ticks = TICKS_PER_SECOND;
    if (demo->awaits_start) {
        demo->awaits_start = false;
        tower_climb_take_up(tower, CACHE_SHIPPED);
        tower_climb_toast(tower->climb, TOAST_FLOOR, 0);
    } else if (++demo->rest_ticks >= TAP_TICKS && is_ready(tower->climb, screens)) {
        tap = tower_pilot_press(&demo->pilot, tower_climb_pack(tower), tower->climb, screens).tap;
        demo->rest_ticks = 0;
    }
    pad_advance(&demo->pad, demo->pilot.held | tap);
    if (++demo->ticks >= DEMO_TICKS || demo->pilot.progress != ROUTE_ACTS) {
        events_over(tower->events);
    }
    return demo->pad;
}
