/* The way back into what is owed: a game that a power cut broke off, or unused training time. The
 * argument is the seat that pressed Start. */
#include "games/fighter/session/flow.h"
#include "games/fighter/session/seats.h"
#include "games/fighter/session/tickets.h"
#include "games/fighter/training/training.h"

enum { GREETING_TICKS = 90 };

static bool has_tickets(const GameInput *input) {
    return input->seat[0].ticket != TICKET_NONE || input->seat[1].ticket != TICKET_NONE;
}

/* Whoever presses Start after a cut may be a stranger, so a regular gives their PIN again. */
static void ask_regulars_back(const SessionTick *turn) {
    for (int seat = 0; seat < SEATS; seat++) {
        Player *player = &turn->session->player[seat];
        if (player->initials[0]) {
            events_sign_in_again(turn->events, seat, player->initials);
            player->initials[0] = 0;
        }
    }
}

static bool is_anyone_signing_in(const SessionTick *turn) {
    bool signing = false;
    for (int seat = 0; seat < SEATS; seat++) {
        signing |= turn->input->seat[seat].signing != SIGNING_NONE ||
                   turn->session->player[seat].greeting.ticks_left > 0;
    }
    return signing;
}

static void enter(void *state, const ScreenTick *tick) {
    const SessionTick *turn = tick->context;
    int seat = tick->self->argument;
    *(bool *)state = has_tickets(turn->input);
    if (has_tickets(turn->input)) {
        tickets_reseat(turn);
        ask_regulars_back(turn);
        return;
    }
    turn->session->player[1 - seat] = (Player){0};
    turn->session->mode = MODE_TRAINING;
    seats_admit(turn->session, seat, SEAT_PLAYING);
    if (turn->input->seat[seat].paid_ticks == 0) { /* the time is some profile's */
        events_sign_in(tick->events, seat, SIGN_IN_RETURNING);
    }
}

static void resume_game(const SessionTick *turn) {
    Session *session = turn->session;
    bool has_begun = session->player[0].team.count + session->player[1].team.count > 0;
    if (mode_is_practice(session->mode) || (!has_begun && seats_count(session, SEAT_PLAYING) > 0)) {
        session->mode = MODE_TEAMS;
        flow_go(session, STEP_MODE);
    } else {
        flow_next_screen(turn);
    }
}

static void run(void *state, const ScreenTick *tick) {
    const SessionTick *turn = tick->context;
    const GameSeat *seat = &turn->input->seat[tick->self->argument];
    if (tick->self->age < GREETING_TICKS || is_anyone_signing_in(turn)) {
        return;
    }
    if (*(const bool *)state) {
        resume_game(turn);
    } else {
        turn->session->mode = training_last_mode(turn->input, tick->self->argument);
        flow_go(turn->session, seat->paid_ticks > 0 ? STEP_SELECT : STEP_OVER);
    }
}

static void draw(const void *state, const ScreenView *screen, Ui *ui) {
    (void)screen;
    widget_backdrop(ui, COLOUR_GREEN);
    text_draw(ui, (Rect){0, 140, SCREEN_W, 36}, tr(ui, "fighter.resume.title"),
              widget_gold(FONT_LARGE));
    text_draw(ui, (Rect){0, 186, SCREEN_W, 16},
              tr(ui, *(const bool *)state ? "fighter.resume.game" : "fighter.resume.training"),
              (TextStyle){.align = ALIGN_CENTRE, .colour = COLOUR_CREAM});
}

const Screen RESUME_SCREEN = {
    .name = "resume",
    .state_size = sizeof(bool),
    .music = "select",
    .enter = enter,
    .tick = run,
    .draw = draw,
};
