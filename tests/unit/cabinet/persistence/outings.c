#include "cabinet/persistence/outings.h"

#include <string.h>

#include "cabinet/money/onlooker.h"
#include "games/fighter/more_modes_fixture.h"
#include "games/fighter/session/flow.h"
#include "games/tower/content.h"
#include "games/tower/screens/choices.h"
#include "games/tower/sprint/session/session.h"
#include "games/tower/visit/pilot.h"
#include "games/tower/visit/visit.h"

enum { PRESSES_MOST = 60 };

const char *const OUTING_NAMES[OUTINGS] = {"ladder", "versus",  "training", "trials", "survival",
                                           "ghosts", "replays", "climb",    "fairy",  "sprint"};

static bool shows(const char *path, const char *value) {
    return strcmp(cab_status(path).text, value) == 0;
}

static void tap_and_look(const char *switches) {
    cab_tap(switches);
    cab_wait(TICKS_PER_SECOND);
}

static bool press_on_to(const char *path, const char *value) {
    for (int i = 0; i < PRESSES_MOST && !shows(path, value) && cab->running.playing; i++) {
        tap_and_look("p1.a");
    }
    return shows(path, value);
}

static bool pay_for(Crowd *crowd, const char *game, const char *path, const char *page) {
    cab_wait(1);
    crowd_pay(crowd);
    cab_wait(TICKS_PER_SECOND);
    if (!shows("select.game", game)) {
        cab_tap(strcmp(game, "fighter") == 0 ? "p1.left" : "p1.right");
    }
    cab_launch("p1.start");
    cab_wait(TICKS_PER_SECOND);
    return shows(path, page);
}

static bool give_name(const char *initials) {
    regulars_profile(initials);
    if (shows("p1.sign_in.page", "initials")) {
        cab_type("p1", initials);
        cab_type("p1", REGULAR_PIN);
    }
    return shows("p1.player", initials);
}

static bool begin_fight(Crowd *crowd, Outing outing, const char *initials) {
    if (!pay_for(crowd, "fighter", "fighter.screen", "mode")) {
        return false;
    }
    if (initials[0]) {
        cab_tap("p1.c");
        if (!give_name(initials)) {
            return false;
        }
        cab_tap("p1.b");
    }
    if (outing == OUTING_VERSUS) {
        crowd_pay(crowd);
        tap_and_look("p2.start");
    } else if (outing == OUTING_LADDER) {
        cab_tap(rng_percent(&crowd->rng, 50) ? "p1.a" : "p1.right p1.a");
    } else if (outing == OUTING_TRAINING) {
        cab_tap("p1.right p1.right p1.a");
    } else {
        more_open(OUTING_NAMES[outing]);
    }
    for (int i = 0; i < PRESSES_MOST && outing_under_way() != outing; i++) {
        tap_and_look(outing == OUTING_VERSUS ? "p1.a p2.a" : "p1.a");
    }
    return outing_under_way() == outing;
}

static void hold(Buttons held) {
    enum { TAP_TICKS = 3 };
    for (int bit = 0; bit < __builtin_ctz(BUTTON_START); bit++) {
        cab_set((Switch)(SWITCH_P1_UP + bit), held >> bit & 1);
    }
    cab_wait(TAP_TICKS);
}

/* Plays the pack's own route, for as long as it leads anywhere. */
static void play_well(const TowerPack *pack, const TowerClimb *climb, const ScreenStack *screens,
                      int ticks) {
    TowerPilot pilot = {ROUTE_ACTS};
    for (int64_t end = cab->tick + ticks;
         cab->tick < end && pilot.progress == ROUTE_ACTS && cab->running.playing;) {
        TowerPress press = tower_pilot_press(&pilot, pack, climb, screens);
        hold(press.hold | press.tap);
        hold(press.hold);
    }
    hold(0);
}

static const TowerVisit *tower_visit(void) {
    return cab->lineup.slot[TOWER].state;
}

static bool choose_row(TowerRowKind kind) {
    const TowerChoices *choices = tower_choices_on_show(&tower_visit()->screens);
    for (int i = 0; choices && i < choices->count; i++) {
        if (tower_choices_row(choices).kind == kind) {
            tap_and_look("p1.a");
            return true;
        }
        cab_tap("p1.down");
    }
    return false;
}

static bool begin_climb(Crowd *crowd, Outing outing, const char *initials) {
    const TowerVisit *visit = tower_visit();
    const TowerContent *content = cab->lineup.slot[TOWER].content;
    if (!choose_row(initials[0] ? ROW_SIGN_IN : ROW_NEW) || (initials[0] && !give_name(initials))) {
        return false;
    }
    cab_wait(TICKS_PER_SECOND);
    if (!press_on_to("tower.page", "play")) {
        return false;
    }
    play_well(content->cache.pack[visit->climb.place], &visit->climb, &visit->screens,
              rng_between(&crowd->rng, 1, test_size(1, 4)) * MINUTE_TICKS);
    if (outing != OUTING_FAIRY) {
        return true;
    }
    tap_and_look("p1.b p1.b");
    bool asked = press_on_to("tower.page", "play");
    tap_and_look("p1.d");
    asked = asked && choose_row(ROW_FAIRY);
    cab_wait(5 * TICKS_PER_SECOND);
    return asked;
}

static bool begin_sprint(Crowd *crowd, const char *initials) {
    const SprintSession *session = cab->lineup.slot[SPRINT].state;
    const SprintContent *content = cab->lineup.slot[SPRINT].content;
    tap_and_look("p1.right p1.a");
    if (!shows("tower.page", "choose")) {
        return false;
    }
    if (initials[0]) {
        cab_tap("p1.c");
    }
    if ((initials[0] && !give_name(initials)) || !press_on_to("tower.page", "play")) {
        return false;
    }
    play_well(content->cache.pack[session->place], &session->run[0].climb, &session->run[0].screens,
              rng_below(&crowd->rng, 2 * MINUTE_TICKS));
    return true;
}

bool outing_begin(Crowd *crowd, Outing outing, const char *initials) {
    if (outing < OUTING_CLIMB) {
        return begin_fight(crowd, outing, initials);
    }
    return pay_for(crowd, "tower", "tower.page", "lobby") &&
           (outing == OUTING_SPRINT ? begin_sprint(crowd, initials)
                                    : begin_climb(crowd, outing, initials));
}

static Outing fight_under_way(void) {
    const Session *session = regulars_session();
    int top = screen_top(&session->screens);
    if (top != STEP_FIGHT) {
        return top == STEP_TRAINING ? OUTING_TRAINING
               : top == STEP_TRIAL  ? OUTING_TRIALS
               : top == STEP_REPLAY ? OUTING_REPLAYS
                                    : OUTINGS;
    }
    if (session->player[0].standing == SEAT_PLAYING &&
        session->player[1].standing == SEAT_PLAYING) {
        return OUTING_VERSUS;
    }
    return session->mode == MODE_SURVIVAL ? OUTING_SURVIVAL
           : session->mode == MODE_GHOSTS ? OUTING_GHOSTS
                                          : OUTING_LADDER;
}

Outing outing_under_way(void) {
    int game = cab->running.playing ? cab->running.playing->index : NO_GAME;
    if (game == TOWER) {
        int top = screen_top(&tower_visit()->screens);
        return top == TOWER_PLAY ? OUTING_CLIMB : top == TOWER_FAIRY ? OUTING_FAIRY : OUTINGS;
    }
    if (game == SPRINT) {
        const SprintSession *session = cab->lineup.slot[SPRINT].state;
        return screen_top(&session->screens) == SPRINT_PLAY ? OUTING_SPRINT : OUTINGS;
    }
    return game == FIGHTER ? fight_under_way() : OUTINGS;
}
