/* The two seats: paying, joining and signing in. */
#pragma once

#include "games/tower/sprint/session/session.h"

/* Takes in who has signed in, at the start of a tick. */
void sprint_seats_read(const SprintTick *sprint);
/* The presses of all who play, as one pad. */
Pad sprint_seats_pad(const SprintTick *sprint);

/* Charges the session's `purchase` and lets the seat play. False, with a sound, if it cannot. */
bool sprint_seat_pay(const SprintTick *sprint, int seat);
/* Start on the empty seat makes it a race. Returns true if that has just happened. */
bool sprint_seats_join(const SprintTick *sprint);
/* For a screen's `invites`: the empty seat. */
bool sprint_seats_invite(const void *state, const ScreenView *screen, int seat);
/* C signs a guest in. The screen's countdown waits for that, for a while. */
void sprint_seats_sign_in(const ScreenTick *screen);
/* Whoever did not pay again has gone, and the next to sit there is a stranger. */
void sprint_seats_clear_empty(const SprintTick *sprint);

static inline bool sprint_anyone_signs_in(const SprintSession *session) {
    return session->seat[0].signing || session->seat[1].signing;
}
