#include "games/tower/visit/demo.h"

enum { DEMO_TICKS = 24 * TICKS_PER_SECOND, TAP_TICKS = 8, READING_TICKS = 110, PAGE_TICKS = 40 };
enum { CATCH_UP_ACTIONS = 128 }; /* a tick */

/* How far along the route each demo starts. None gives the ending away. */
static const int START_PERCENT[] = {8, 38, 14, 62, 26, 76, 50};

void tower_demo_start(TowerDemo *demo, const TowerTick *tower) {
    TowerClimb *climb = tower->climb;
    tower_climb_begin(tower, CACHE_SHIPPED);
    tower_playback_reset(&climb->playback, &climb->state);
    climb->playback.arrival_ticks = ARRIVAL_TICKS;
    demo->first_step = tower_climb_pack(tower)->route_length *
                       START_PERCENT[demo->number % COUNT_OF(START_PERCENT)] / 100;
}

/* Replays a little more of the route that leads up to the demo, while the map stays dark. */
static void catch_up(TowerDemo *demo, const TowerTick *tower) {
    TowerClimb *climb = tower->climb;
    const TowerPack *pack = tower_climb_pack(tower);
    int *done = &demo->pilot.done;
    TowerAction action;
    TowerReport report;
    climb->playback.arrival_ticks = ARRIVAL_TICKS + 1;
    for (int i = 0; i < CATCH_UP_ACTIONS && *done < demo->first_step; i++) {
        if (tower_route_next(pack, &climb->state, pack->route, pack->route_length, done, &action) !=
                ROUTE_ACTS ||
            !tower_act(pack, &climb->state, action, &report)) {
            demo->first_step = *done;
        }
    }
    if (*done >= demo->first_step) {
        tower_climb_take_up(tower, CACHE_SHIPPED);
        tower_climb_toast(climb, TOAST_FLOOR, 0);
    }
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
    if (demo->pilot.done < demo->first_step) {
        catch_up(demo, tower);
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
