#include "games/tower/sprint/session/seats.h"

#include <string.h>

enum { WAIT_TICKS_MOST = 150 * TICKS_PER_SECOND, AFTER_SIGNING_TICKS = 8 * TICKS_PER_SECOND };

void sprint_seats_read(const SprintTick *sprint) {
    for (int seat = 0; seat < SEATS; seat++) {
        const GameSeat *told = &sprint->input->seat[seat];
        SprintSeat *own = &sprint->session->seat[seat];
        own->signing = told->signing != SIGNING_NONE;
        if (told->profile != own->profile && told->profile != GUEST) {
            own->profile = told->profile;
            memcpy(own->initials, told->initials, sizeof own->initials);
            sprint_medals_keep(&own->medals, told->records, seat, sprint->events);
        }
    }
}

Pad sprint_seats_pad(const SprintTick *sprint) {
    Pad both = {0};
    for (int seat = 0; seat < SEATS; seat++) {
        if (sprint->session->seat[seat].playing) {
            both.held |= sprint->input->pad[seat].held;
            both.pressed |= sprint->input->pad[seat].pressed;
            both.repeated |= sprint->input->pad[seat].repeated;
        }
    }
    return both;
}

bool sprint_seat_pay(const SprintTick *sprint, int seat) {
    SprintSession *session = sprint->session;
    if (session->affordable[session->purchase] == 0) {
        events_sound(sprint->events, "menu.deny", 0);
        return false;
    }
    session->affordable[session->purchase]--;
    session->seat[seat].playing = true;
    events_spend(sprint->events, seat, session->purchase);
    events_sound(sprint->events, "cabinet.start", 0);
    return true;
}

bool sprint_seats_join(const SprintTick *sprint) {
    for (int seat = 0; seat < SEATS; seat++) {
        if (!sprint->session->seat[seat].playing &&
            sprint->input->pad[seat].pressed & BUTTON_START && sprint_seat_pay(sprint, seat)) {
            events_sound(sprint->events, "voice.challenger", 0);
            return true;
        }
    }
    return false;
}

bool sprint_seats_invite(const void *state, const ScreenView *screen, int seat) {
    (void)state;
    const SprintSession *session = ((const SprintPicture *)screen->context)->session;
    return !session->seat[seat].playing && session->elapsed_ticks == 0;
}

void sprint_seats_sign_in(const ScreenTick *screen) {
    const SprintTick *sprint = screen->context;
    OpenScreen *self = screen->self;
    if (self->age > WAIT_TICKS_MOST) {
        return;
    }
    for (int seat = 0; seat < SEATS; seat++) {
        const SprintSeat *own = &sprint->session->seat[seat];
        if (own->playing && own->profile == GUEST && sprint->input->pad[seat].pressed & BUTTON_C) {
            events_sign_in(sprint->events, seat, SIGN_IN_ANYONE);
        }
    }
    if (sprint_anyone_signs_in(sprint->session)) {
        self->ticks_left = max_int(self->ticks_left + 1, AFTER_SIGNING_TICKS);
    }
}

void sprint_seats_clear_empty(const SprintTick *sprint) {
    for (int seat = 0; seat < SEATS; seat++) {
        SprintSeat *own = &sprint->session->seat[seat];
        if (!own->playing) {
            if (own->profile != GUEST || own->signing) {
                events_sign_out(sprint->events, seat);
            }
            *own = (SprintSeat){0};
        }
    }
}
