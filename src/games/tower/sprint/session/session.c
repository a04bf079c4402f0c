#include "games/tower/sprint/session/session.h"

#include <string.h>

#include "games/tower/sprint/session/heat.h"
#include "games/tower/sprint/session/seats.h"

void sprint_session_fetch(const SprintTick *sprint, int place, int number) {
    sprint->session->wanted[place] = number;
    if (sprint->content->number[place] != number) {
        events_fetch(sprint->events, sprint_content_request(place, number).text);
    }
}

bool sprint_session_has_packs(const SprintSession *session, const SprintContent *content) {
    for (int place = 0; place < SPRINT_OFFERS; place++) {
        if (session->wanted[place] && session->wanted[place] != content->number[place]) {
            return false;
        }
    }
    return true;
}

static void take_in_hand(const SprintTick *sprint, int number) {
    SprintSession *session = sprint->session;
    session->number = number;
    session->place = sprint_place_by_grade(number);
    sprint_session_fetch(sprint, session->place, number);
}

static bool shows_leaders(const SprintSession *session) {
    return session->demo % 2 == 0;
}

/* The featured tower changes only between visits, so that no place on its leaderboard is lost
 * before its initials have been asked for. */
static void start(const SprintTick *sprint) {
    SprintSession *session = sprint->session;
    SprintFeatured *featured = &session->featured;
    *featured = sprint_featured_now(sprint->input, sprint->content->bank.count,
                                    session->options[SPRINT_PLAYS_PER_TOWER]);
    if (featured->is_new) {
        sprint_featured_keep(featured, sprint->events);
    }
    if (session->launch == LAUNCH_DEMO) {
        take_in_hand(sprint, shows_leaders(session) ? featured->number : featured->retired);
    } else if (!session->seat[sprint_first_seat(session)].playing) {
        events_over(sprint->events);
    } else if (session->launch == LAUNCH_DIRECT) {
        take_in_hand(sprint, session->number);
        sprint_heat_begin(sprint);
        screen_open(&session->screens, SPRINT_PLAY, 0);
    } else if (session->resumes) {
        take_in_hand(sprint, session->checkpoint.number);
    } else {
        screen_open(&session->screens, SPRINT_CHOOSE, false);
    }
}

/* For the launches that have had to wait a tick for their pack. */
static SprintScreenId first_screen(const SprintSession *session) {
    if (session->launch != LAUNCH_DEMO) {
        return SPRINT_READY;
    }
    return shows_leaders(session) ? SPRINT_LEADERS : SPRINT_PERFECT_RUN;
}

void sprint_session_tick(const SprintTick *sprint) {
    SprintSession *session = sprint->session;
    const GameInput *input = sprint->input;
    if (!sprint_session_has_packs(session, sprint->content)) {
        events_over(sprint->events);
        return;
    }
    session->dated = input->date != 0;
    session->free_play = input->free_play;
    memcpy(session->affordable, input->affordable, sizeof session->affordable);
    sprint_seats_read(sprint);
    ScreenTick screen = {SPRINT_SCREEN_TABLE, &session->screens, (void *)sprint, sprint->events,
                         sprint_seats_pad(sprint)};
    if (session->ticks++ == 0) {
        start(sprint);
    } else if (screen_top(&session->screens) == NO_SCREEN) {
        screen_open(&session->screens, first_screen(session), 0);
    } else {
        screen_tick(&screen);
    }
    session->board = sprint_board_of(input->boards[0], session->featured.number);
    screen_settle(&screen);
}
