#include "games/tower/sprint/sprint_fixture.h"

#include <string.h>

#include "games/tower/climb/stick.h"
#include "games/tower/game.h"
#include "games/tower/sprint/session/game.h"
#include "games/tower/visit/pilot.h"

enum { TOWER, SPRINT, PATIENCE_TICKS = 300 * TICKS_PER_SECOND, TAP_TICKS = 2, SETTLED_AGE = 45 };

/* The contents outlive each cabinet, so that a power cut is quick. */
static void *contents[2];

static void *load_tower(const GameSetup *setup, Error *error) {
    return contents[TOWER] = contents[TOWER] ? contents[TOWER] : TOWER_GAME.load(setup, error);
}

static void *load_sprint(const GameSetup *setup, Error *error) {
    return contents[SPRINT] = contents[SPRINT] ? contents[SPRINT] : SPRINT_GAME.load(setup, error);
}

static void keep(void *content) {
    (void)content;
}

const SprintContent *sprint_fixture_content(void) {
    return contents[SPRINT];
}

const SprintSession *sprint_fixture_session(void) {
    return cab->lineup.slot[SPRINT].state;
}

void sprint_fixture_draw(void) {
    const Slot *slot = cab->running.playing ? cab->running.playing : &cab->lineup.slot[SPRINT];
    for (int language = 0; language < language_count(); language++) {
        cab->ui->language = language;
        slot->game->draw(slot->content, slot->state, cab->ui);
        assert_string_equal(cab->ui->first_text_fault.text, "");
    }
}

static void draw_new_screens(void) {
    const ScreenStack *screens = &sprint_fixture_session()->screens;
    if (cab->running.playing != &cab->lineup.slot[SPRINT] || screen_top(screens) == NO_SCREEN) {
        return;
    }
    const ScreenStack *left = &sprint_fixture_session()->run[0].screens;
    if (screen_top_age(screens) == SETTLED_AGE ||
        (screen_top(left) == TOWER_TRADE && screen_top_age(left) == 1)) {
        sprint_fixture_draw();
    }
}

void sprint_fixture_open(const char *ini, const char *state) {
    static Game games[2];
    static const Game *const TABLE[] = {&games[TOWER], &games[SPRINT], NULL};
    cab_close(NULL);
    games[TOWER] = TOWER_GAME;
    games[SPRINT] = SPRINT_GAME;
    games[TOWER].load = load_tower;
    games[SPRINT].load = load_sprint;
    games[TOWER].unload = games[SPRINT].unload = keep;
    Path config = test_file("coinop.ini", ini);
    Path folder = test_path(state ? state : "");
    Error error;
    cab = cabinet_open(&(CabinetSetup){config.text, state ? folder.text : NULL, .games = TABLE},
                       &error);
    assert_non_null(cab);
    cab_after_tick = draw_new_screens;
    cab_wait(1);
}

int sprint_fixture_unload(void **state) {
    cab_close(state);
    SPRINT_GAME.unload(contents[SPRINT]);
    TOWER_GAME.unload(contents[TOWER]);
    return 0;
}

int sprint_fixture_number(const char *path) {
    Phrase text = cab_status(path);
    char *end = NULL;
    int number = (int)strtol(text.text, &end, 10);
    if (end == text.text) {
        fail_msg("%s is \"%s\"", path, text.text);
    }
    return number;
}

void sprint_fixture_start(int number, bool race) {
    Error error = {""};
    cabinet_start(cab, (const char *[]){"sprint", NUMBER(number), "race"}, 2 + race, &error);
    assert_string_equal(error.text, "");
    cab_wait(1);
}

static void tap(const char *seat, const char *button) {
    cab_tap(phrase_format("%s.%s", seat, button).text);
}

void sprint_fixture_enter(const char *seat) {
    cab_coins(SWITCH_COIN1, 1);
    cab_launch(phrase_format("%s.start", seat).text);
    assert_status("tower.page", "lobby");
    sprint_fixture_draw();
    tap(seat, "right");
    sprint_fixture_draw();
    tap(seat, "a");
    assert_status("tower.page", "choose");
    cab_wait(TICKS_PER_SECOND);
}

void sprint_fixture_press_on_to(const char *seat, const char *page) {
    enum { GAP_TICKS = 10 };
    for (int i = 0; i < PATIENCE_TICKS && strcmp(cab_status("tower.page").text, page) != 0; i++) {
        if (seat && i % (5 * GAP_TICKS) == 0) {
            tap(seat, "a");
        } else {
            cab_wait(GAP_TICKS);
        }
        i += GAP_TICKS - 1;
    }
    assert_status("tower.page", page);
}

void sprint_fixture_wait_for(const char *page) {
    sprint_fixture_press_on_to(NULL, page);
}

static void close_switches(int seat, Buttons buttons) {
    for (int bit = 0; bit < __builtin_ctz(BUTTON_START); bit++) {
        cab_set((Switch)((seat ? SWITCH_P2_UP : SWITCH_P1_UP) + bit), buttons >> bit & 1);
    }
}

static void press_both(const TowerPress press[SEATS]) {
    for (int down = 1; down >= 0; down--) {
        for (int seat = 0; seat < SEATS; seat++) {
            close_switches(seat, press[seat].hold | (down ? press[seat].tap : 0));
        }
        cab_wait(TAP_TICKS);
    }
}

void sprint_fixture_follow(int p1_steps, int p2_steps) {
    const SprintSession *session = sprint_fixture_session();
    const TowerPack *pack = sprint_fixture_content()->cache.pack[session->place];
    const int steps[SEATS] = {p1_steps, p2_steps};
    TowerPilot pilots[SEATS] = {{ROUTE_ACTS}, {ROUTE_ACTS}};
    for (int busy = 1, taps = 0; busy > 0; taps++) {
        TowerPress press[SEATS] = {{0}};
        busy = 0;
        for (int seat = 0; seat < SEATS; seat++) {
            const SprintRun *run = &session->run[seat];
            TowerPilot *pilot = &pilots[seat];
            bool is_midway = pilot->held || pilot->gesture_done < pilot->gesture.count ||
                             pilot->has_action ||
                             (steps[seat] > 0 && tower_trip_is_under_way(&run->climb.trip));
            if ((pilot->done < steps[seat] || is_midway) && !run->finished) {
                press[seat] = tower_pilot_press(pilot, pack, &run->climb, &run->screens);
                assert_int_not_equal(pilot->progress, ROUTE_LOST);
                busy++;
            }
        }
        press_both(press);
        assert_true(taps < PATIENCE_TICKS);
    }
}

bool sprint_fixture_go(int seat, RouteStep step) {
    const SprintSession *session = sprint_fixture_session();
    const TowerPack *pack = sprint_fixture_content()->cache.pack[session->place];
    const TowerState *state = &session->run[seat].climb.state;
    Tile before = state->tile[step.floor][step.cell];
    int floor = state->hero.floor;
    TowerAction action;
    for (int done = 0;
         done == 0 && tower_route_next(pack, state, &step, 1, &done, &action) == ROUTE_ACTS;) {
        TowerPress press[SEATS] = {{0}};
        press[seat].tap = heading_button(action.heading);
        press_both(press);
    }
    return tile_is_stairs(before) ? state->hero.floor != floor
                                  : state->tile[step.floor][step.cell] != before;
}
