/* What scripts see of a sprint: the tower's fields for the first seat, and the sprint's own. */
#include "base/duration.h"
#include "games/tower/sprint/session/heat.h"
#include "games/tower/visit/visit.h"

static bool has_runs(const SprintSession *session) {
    int top = screen_top(&session->screens);
    return top >= SPRINT_READY && top <= SPRINT_OFFER;
}

static bool is_settled(const SprintSession *session) {
    return has_runs(session) && screen_top(&session->screens) > SPRINT_PLAY;
}

static void result_status(const SprintSession *session, int seat, Status *status) {
    static const char *const AWARDS[AWARD_KINDS] = {NULL,     NULL,   "bronze",
                                                    "silver", "gold", "crown"};
    const SprintResult *result = &session->run[seat].result;
    if (has_runs(session) && (result->won || is_settled(session))) {
        status_int(status, "percent", sprint_percent(result));
        status_text(status, "medal", AWARDS[sprint_award_at(sprint_percent(result))]);
    } else {
        status_text(status, "percent", NULL);
        status_text(status, "medal", NULL);
    }
    if (is_settled(session)) {
        status_int(status, "worst_loss", session->run[seat].review.loss);
    }
}

static void run_status(const SprintPicture *picture, int seat, Status *status) {
    const SprintSession *session = picture->session;
    const SprintRun *run = &session->run[seat];
    tower_hero_status(picture->content->cache.pack[session->place], &run->climb.state, status);
    status_bool(status, "won", sprint_run_is_won(run));
    status_int(status, "undo", run->climb.undo.count);
    status_int(status, "redo", run->climb.undo.redo_count);
}

static const char *page_name(const SprintSession *session) {
    int top = screen_top(&session->screens);
    if (top == SPRINT_PLAY) {
        return SPRINT_RUN_TABLE[screen_top(&session->run[sprint_first_seat(session)].screens)]
            ->name;
    }
    return top == NO_SCREEN ? "loading" : SPRINT_SCREEN_TABLE[top]->name;
}

static void race_status(const SprintPicture *picture, Status *status) {
    static const char *const SEAT_NAMES[SEATS] = {"p1", "p2"};
    const SprintSession *session = picture->session;
    for (int seat = 0; seat < SEATS; seat++) {
        status_enter(status, SEAT_NAMES[seat]);
        run_status(picture, seat, status);
        result_status(session, seat, status);
        status_leave(status);
    }
    int winner = sprint_heat_winner(session);
    status_text(status, "winner",
                !is_settled(session)  ? NULL
                : winner == NO_WINNER ? "draw"
                                      : SEAT_NAMES[winner]);
}

void sprint_session_status(const SprintPicture *picture, Status *status) {
    const SprintSession *session = picture->session;
    int seat = sprint_first_seat(session);
    const char *initials = session->seat[seat].initials;
    if (has_runs(session)) {
        run_status(picture, seat, status);
    }
    if (session->timed) {
        status_int(status, "seconds", duration_seconds(sprint_ticks_left(session)));
    } else {
        status_text(status, "seconds", NULL);
    }
    status_text(status, "page", page_name(session));
    status_text(status, "player", initials[0] ? initials : NULL);
    status_enter(status, "sprint");
    status_int(status, "featured", session->featured.number);
    status_bool(status, "race", sprint_is_race(session));
    if (session->number > 0) {
        status_int(status, "number", session->number);
        status_int(status, "grade", sprint_grade(session->number) + 1);
        status_int(status, "best_hp", sprint_best_hp(picture->content, session->number));
    }
    result_status(session, seat, status);
    if (sprint_is_race(session) && has_runs(session)) {
        race_status(picture, status);
    }
    status_leave(status);
}
