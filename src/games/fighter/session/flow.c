#include "games/fighter/session/flow.h"

#include "games/fighter/session/matchmaking.h"
#include "games/fighter/session/regular.h"
#include "games/fighter/session/seats.h"

FightView fight_view(const ScreenView *screen) {
    FightView view = *(const FightView *)screen->context;
    view.age = screen->self->age;
    view.ticks_left = screen->self->ticks_left;
    view.argument = screen->self->argument;
    return view;
}

void flow_go(Session *session, FlowStep step) {
    screen_wipe_to(&session->screens, (int)step, 0);
}

void flow_hurry_if_untouched(const ScreenTick *tick, int seconds) {
    const SessionTick *turn = tick->context;
    if (!turn->session->touched) {
        tick->self->ticks_left = seconds * TICKS_PER_SECOND;
    }
}

void flow_to_match(Session *session) {
    flow_go(session, session->mode == MODE_TEAMS && session->touched ? STEP_ORDER : STEP_VERSUS);
}

static bool anyone_must_pick(const Session *session) {
    for (int seat = 0; seat < SEATS; seat++) {
        if (session->player[seat].standing == SEAT_PLAYING && !session->player[seat].picked) {
            return true;
        }
    }
    return false;
}

static FlowStep next_opponent(const Session *session) {
    return session->mode == MODE_GHOSTS     ? STEP_GHOSTS
           : session->mode == MODE_SURVIVAL ? STEP_SURVIVAL
                                            : STEP_LADDER;
}

/* Whoever was waiting has the cabinet to themselves. One who had not yet played starts afresh. */
static FlowStep hand_over(const Session *session, Player *heir) {
    bool has_played = heir->stands_by;
    heir->standing = SEAT_PLAYING;
    heir->stands_by = false;
    heir->owed_cpu_match = !has_played;
    return has_played ? next_opponent(session) : STEP_MODE;
}

static FlowStep next_step(Session *session) {
    int seat = seats_find(session, SEAT_PLAYING);
    int heir = seats_find(session, SEAT_WAITING);
    if (seat < 0) {
        return heir < 0 ? STEP_OVER : hand_over(session, &session->player[heir]);
    }
    if (anyone_must_pick(session)) {
        return STEP_SELECT;
    }
    if (mode_is_practice(session->mode)) {
        return session->mode == MODE_TRIALS ? STEP_TRIALS : STEP_TRAINING;
    }
    if (seats_count(session, SEAT_PLAYING) == SEATS) {
        return STEP_VERSUS;
    }
    if (session->player[seat].champion) {
        return STEP_ENDING;
    }
    return session->player[seat].briefed ? next_opponent(session) : STEP_HOW_TO;
}

void flow_next_screen(const SessionTick *turn) {
    Session *session = turn->session;
    regular_repeat_picks(session);
    FlowStep step = next_step(session);
    int seat = seats_find(session, SEAT_PLAYING);
    if (step == STEP_VERSUS) {
        session->player[0].briefed = session->player[1].briefed = true;
        matchmaking_versus(turn->art, session);
        flow_to_match(session);
        return;
    }
    if (step == STEP_TRAINING) {
        matchmaking_training(turn->art, session, seat);
    } else if (step == STEP_HOW_TO) {
        matchmaking_lesson(turn->art, session, seat);
    } else if (step == STEP_LADDER) {
        matchmaking_rung(turn->art, session, seat);
    }
    flow_go(session, step);
}

void flow_go_back(void *state, const ScreenTick *tick) {
    (void)state;
    screen_close(tick->stack, 0);
}
