/* The time that a credit buys, which training and trials share. */
#include "base/duration.h"
#include "games/fighter/session/flow.h"
#include "games/fighter/session/seats.h"
#include "games/fighter/training/training.h"

enum { IDLE_TICKS_MOST = 60 * TICKS_PER_SECOND, FREE_PICKING_TICKS = 120 * TICKS_PER_SECOND };

/* There while the time was last spent on trials. Guests share theirs, as they do the time. */
#define ON_TRIALS_KEY "on_trials"

/* False on free play and from a script. */
static bool is_timed(const Session *session) {
    return !session->free_play && session->launch == LAUNCH_PLAY;
}

PlayMode training_last_mode(const GameInput *input, int seat) {
    const GameSeat *sitter = &input->seat[seat];
    const Records *records = sitter->profile == GUEST ? input->records : sitter->records;
    return records_get(records, ON_TRIALS_KEY).data ? MODE_TRIALS : MODE_TRAINING;
}

static void note_mode(const SessionTick *turn, int seat) {
    PlayMode mode = turn->session->mode;
    int owner = turn->input->seat[seat].profile == GUEST ? SHARED_RECORDS : seat;
    if (mode == training_last_mode(turn->input, seat)) {
        return;
    }
    if (mode == MODE_TRIALS) {
        events_put(turn->events, owner, ON_TRIALS_KEY, (Bytes){(const uint8_t[]){1}, 1});
    } else {
        events_remove(turn->events, owner, ON_TRIALS_KEY);
    }
}

void training_start_clock(const SessionTick *turn) {
    Practice *practice = &turn->session->practice;
    practice->seat = seats_find(turn->session, SEAT_PLAYING);
    practice->idle_ticks = 0;
    practice->ticks_left = turn->input->seat[practice->seat].paid_ticks;
}

bool training_run_clock(const SessionTick *turn) {
    Session *session = turn->session;
    Practice *practice = &session->practice;
    const GameSeat *seat = &turn->input->seat[practice->seat];
    bool is_active = turn->input->pad[practice->seat].pressed || seat->signing != SIGNING_NONE;
    practice->idle_ticks = is_active ? 0 : practice->idle_ticks + 1;
    practice->ticks_left = seat->paid_ticks;
    if (!is_timed(session)) {
        if (practice->idle_ticks >= IDLE_TICKS_MOST) {
            training_leave(turn);
        }
        return practice->idle_ticks < IDLE_TICKS_MOST;
    }
    if (practice->ticks_left <= 0) {
        session->player[practice->seat].standing = SEAT_BEATEN;
        flow_go(session, STEP_CONTINUE);
        return false;
    }
    note_mode(turn, practice->seat);
    events_use_time(turn->events, practice->seat);
    return true;
}

void training_charge_for_picking(const SessionTick *turn) {
    Session *session = turn->session;
    if (mode_is_practice(session->mode) && is_timed(session) &&
        ++session->picking_ticks > FREE_PICKING_TICKS) {
        events_use_time(turn->events, seats_find(session, SEAT_PLAYING));
    }
}

Phrase training_time_left(const Session *session, Ui *ui) {
    if (!is_timed(session)) {
        return (Phrase){0};
    }
    int seconds = duration_seconds(session->practice.ticks_left);
    return TR_FILL(ui, "fighter.training.time", duration_text(seconds).text);
}

void training_pick_again(const SessionTick *turn, PlayMode mode) {
    turn->session->mode = mode;
    turn->session->player[turn->session->practice.seat].picked = false;
    flow_next_screen(turn);
}

void training_leave(const SessionTick *turn) {
    seats_dismiss(turn, turn->session->practice.seat);
    flow_next_screen(turn);
}
