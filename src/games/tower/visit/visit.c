#include "games/tower/visit/visit.h"

#include "base/hash.h"

enum { MUSIC_NONE, MUSIC_TITLE, MUSIC_BOSS, MUSIC_FANFARE, MUSIC_ENDING, MUSIC_CONTINUE };
enum { MUSIC_FIRST_ZONE = MUSIC_CONTINUE + 1 };

static const char *const MUSIC[MUSIC_FIRST_ZONE + SCENERIES] = {
    "",      "tower_title", "tower_boss", "victory", "tower_ending", "continue",
    "zone1", "zone2",       "zone3",      "zone4",   "zone5"};

static int fitting_music(const TowerVisit *visit, const TowerPack *pack) {
    const TowerPlayback *playback = &visit->climb.playback;
    if (!visit->climb.begun || playback->prologue) {
        return MUSIC_TITLE;
    }
    if (playback->shown.ending != ENDING_NONE) {
        return MUSIC_ENDING;
    }
    if (tower_clock_is_out(&visit->clock)) {
        return screen_top(&visit->screens) == TOWER_TIME_UP ? MUSIC_CONTINUE : MUSIC_TITLE;
    }
    if (playback->fanfare_ticks > 0) {
        return MUSIC_FANFARE;
    }
    int scenery = pack->floor[playback->shown.hero.floor].scenery;
    return playback->boss_music ? MUSIC_BOSS : MUSIC_FIRST_ZONE + scenery;
}

/* A script's start: at the foot of the tower, or on an author's floor, and free to move. */
static void start_directly(const TowerTick *tower, int trial_floor) {
    TowerClimb *climb = tower->climb;
    if (trial_floor == NO_FLOOR) {
        tower_player_become_new_guest(tower->player, tower->input, tower->seed, tower->events);
    }
    tower_climb_begin(tower, climb->place);
    tower_playback_reset(&climb->playback, &climb->state);
    if (trial_floor != NO_FLOOR) {
        const TowerPack *pack = tower_climb_pack(tower);
        climb->run.ranked = false;
        tower_drop_in(pack, &climb->state, trial_floor, &climb->playback.report);
        tower_playback_start(&climb->playback, pack, &climb->state, tower->events);
    }
}

static void start_in_lobby(TowerVisit *visit, const TowerTick *tower) {
    visit->clock.timed = !tower->input->free_play;
    visit->player.paid = visit->launch == LAUNCH_PLAY;
    visit->player.offer_waits = true;
    tower_clock_read(&visit->clock, tower->input);
    if (visit->clock.timed && visit->player.paid) {
        tower_clock_buy(&visit->clock, tower->events);
    }
}

static void start(TowerVisit *visit, const TowerTick *tower) {
    visit->climb.fairy.is_present = visit->launch != LAUNCH_DEMO;
    visit->climb.fairy.watches = visit->trial_floor == NO_FLOOR;
    tower_state_fresh(tower_climb_pack(tower), &visit->climb.state);
    tower_playback_reset(&visit->climb.playback, &visit->climb.state);
    if (visit->launch == LAUNCH_DEMO) {
        tower_demo_start(&visit->demo, tower);
    } else if (visit->launch == LAUNCH_DIRECT) {
        start_directly(tower, visit->trial_floor);
    } else {
        start_in_lobby(visit, tower);
    }
    if (visit->climb.begun) {
        screen_open(&visit->screens, TOWER_PLAY, JOURNEY_NONE);
    } else {
        screen_open(&visit->screens, TOWER_LOBBY, visit->interrupted[0] != 0);
    }
}

static void take_touched_seat(TowerVisit *visit, const GameInput *input) {
    for (int seat = 0; seat < SEATS && visit->any_seat; seat++) {
        if (input->pad[seat].pressed & (BUTTONS_STICK | BUTTONS_ACTION)) {
            visit->player.seat = visit->clock.seat = seat;
            visit->any_seat = false;
        }
    }
}

static bool has_climb_to_play(const TowerVisit *visit) {
    return visit->climb.begun && visit->climb.state.ending == ENDING_NONE &&
           screen_top(&visit->screens) != TOWER_FAREWELL;
}

bool tower_visit_sells_time(const TowerVisit *visit) {
    return has_climb_to_play(visit) && tower_clock_is_for_sale(&visit->clock);
}

bool tower_visit_has_panels(const TowerVisit *visit) {
    const TowerClimb *climb = &visit->climb;
    return climb->begun && !climb->playback.prologue &&
           (climb->state.ending == ENDING_NONE || screen_top(&visit->screens) == TOWER_PLAY);
}

/* Dialogue and a boss's show are free. The cabinet's sign-in panel has a time limit of its own. */
static TowerClockMode clock_mode(const TowerVisit *visit) {
    int top = screen_top(&visit->screens);
    return (TowerClockMode){
        .runs = TOWER_SCREEN_TABLE[top]->traits & TRAIT_CLOCK_RUNS && has_climb_to_play(visit) &&
                !tower_playback_is_scene(&visit->climb.playback) &&
                !tower_boss_show_is_on(&visit->climb.playback.boss_show),
        .sells = has_climb_to_play(visit),
        .waits = top != TOWER_FAREWELL && visit->climb.state.ending == ENDING_NONE,
        .watches = top != TOWER_FAREWELL && top != TOWER_SIGNING && visit->trial_floor == NO_FLOOR,
    };
}

static void obey_clock(ScreenStack *screens, TowerClockOutcome outcome) {
    if (outcome == CLOCK_RAN_OUT) {
        screen_reset(screens, TOWER_TIME_UP, 0);
    } else if (outcome == CLOCK_REFILLED) {
        screen_reset(screens, TOWER_PLAY, JOURNEY_NONE);
    } else if (outcome != CLOCK_GOES_ON) {
        screen_reset(screens, TOWER_FAREWELL, outcome == CLOCK_STALLED_OUT);
    }
}

static void run(TowerVisit *visit, const TowerTick *tower, const ScreenTick *screen) {
    /* Judged before the screen ticks, so that the Start which begins a climb buys nothing more. */
    bool sold = has_climb_to_play(visit);
    bool counting = tower_clock_idle_count(&visit->clock) > 0;
    tower_climb_tick(tower);
    /* The press that answers the ten-count does nothing else. */
    if (!counting) {
        screen_tick(screen);
    } else if (screen->pad.pressed & BUTTON_C && visit->player.guest != NO_GUEST) {
        screen_open(&visit->screens, TOWER_SIGNING, SIGN_IN_ANYONE);
    }
    if (visit->launch != LAUNCH_DEMO) {
        TowerClockMode mode = clock_mode(visit);
        mode.runs &= !counting;
        mode.sells &= sold;
        obey_clock(&visit->screens,
                   tower_clock_tick(&visit->clock, mode, tower->input,
                                    &visit->climb.playback.effects.toast, tower->events));
    }
}

void tower_visit_tick(const TowerPackCache *cache, TowerVisit *visit, const GameInput *input,
                      Events *events) {
    take_touched_seat(visit, input);
    TowerTick tower = {
        cache,         input,          events,        hash_int(visit->seed, visit->ticks),
        &visit->climb, &visit->player, &visit->clock, visit->interrupted};
    ScreenTick screen = {TOWER_SCREEN_TABLE, &visit->screens, &tower, events,
                         input->pad[visit->player.seat]};
    visit->saving = input->saving;
    tower_clock_read(&visit->clock, input);
    if (visit->ticks++ == 0) {
        start(visit, &tower);
    } else {
        if (visit->launch == LAUNCH_DEMO) {
            screen.pad = tower_demo_tick(&visit->demo, &tower, &visit->screens);
        }
        run(visit, &tower, &screen);
    }
    screen_settle(&screen);
    int top = screen_top(&visit->screens);
    tower_climb_tick_fairy(&tower, top == TOWER_PLAY, top == TOWER_FAIRY);
    int music = fitting_music(visit, tower_climb_pack(&tower));
    if (music != visit->music) {
        visit->music = music;
        events_music(events, MUSIC[music]);
    }
}
