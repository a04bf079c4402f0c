#include "games/fighter/session/seats.h"

#include "games/fighter/session/flow.h"
#include "games/fighter/session/score.h"

int seats_find(const Session *session, Standing standing) {
    for (int seat = 0; seat < SEATS; seat++) {
        if (session->player[seat].standing == standing) {
            return seat;
        }
    }
    return -1;
}

int seats_count(const Session *session, Standing standing) {
    return (session->player[0].standing == standing) + (session->player[1].standing == standing);
}

void seats_admit(Session *session, int seat, Standing standing) {
    session->player[seat] = (Player){.standing = standing, .team.simple = true};
}

void seats_dismiss(const SessionTick *turn, int seat) {
    Player *player = &turn->session->player[seat];
    Score score = score_of(turn->art, player);
    bool has_own_board = player->survival.seed != 0;
    if (score.value > 0 && !has_own_board && turn->session->launch == LAUNCH_PLAY) {
        events_score(turn->events, seat, &score);
    }
    events_sign_out(turn->events, seat);
    *player = (Player){0};
}

bool seats_is_open(const Session *session, int seat) {
    const ScreenStack *screens = &session->screens;
    bool ending = screen_top(screens) == STEP_OVER || screen_coming(screens) == STEP_OVER;
    return session->launch == LAUNCH_PLAY && !mode_is_practice(session->mode) && !ending &&
           session->player[seat].standing == SEAT_EMPTY && !session->player[1 - seat].refuses;
}

void seats_take_challengers(const SessionTick *turn) {
    Session *session = turn->session;
    for (int seat = 0; seat < SEATS; seat++) {
        if (!(turn->input->pad[seat].pressed & BUTTON_START) || !seats_is_open(session, seat)) {
            continue;
        }
        if (!session->affordable[PURCHASE_START]) {
            events_sound(turn->events, "menu.deny", 0);
            continue;
        }
        events_queue(turn->events, seat);
        events_sound(turn->events, "menu.ok", 0);
        seats_admit(session, seat, SEAT_WAITING);
        /* The input's count is now out of date, and the credit must not be spent twice. */
        session->affordable[PURCHASE_CONTINUE] = false;
    }
}

int seats_challenger(const Session *session) {
    int seat = seats_find(session, SEAT_WAITING);
    bool due = seat >= 0 && !session->player[seat].stands_by &&
               session->player[1 - seat].standing == SEAT_PLAYING;
    return due ? seat : -1;
}

static void advance(Session *session, int seat) {
    Player *player = &session->player[seat];
    if (session->mode == MODE_GHOSTS) {
        player->beaten_ghost[player->ghosts_beaten++] = session->match_config.ghost[1 - seat].id;
        return;
    }
    if (session->mode == MODE_SURVIVAL) {
        return;
    }
    player->champion = ++player->ladder.at == player->ladder.count;
    player->has_boss |= player_earned_boss(player);
    player->easing = 0;
    player->introduced = false;
}

static void settle_against_cpu(Session *session, int seat) {
    const Match *match = &session->bout.match;
    Player *player = &session->player[seat];
    Player *other = &session->player[1 - seat];
    player->owed_cpu_match = player->full_gauge = false;
    player->met_ghost |= session->match_config.ghost[1 - seat].id != NO_GHOST;
    if (match->winner == seat) {
        score_win(player, match, seat, session->match_config.level[1 - seat]);
        player->wins++;
        advance(session, seat);
    } else {
        player->standing = SEAT_BEATEN;
        player->streak = 0;
    }
    /* This player lost a challenge before this match, so the waiting winner now takes over. A
     * champion sees their ending first. */
    if (other->stands_by && !player->champion) {
        player->standing = SEAT_BEATEN;
        other->standing = SEAT_PLAYING;
        other->stands_by = false;
    }
}

static void settle_against_person(Session *session, int seat) {
    const Match *match = &session->bout.match;
    Player *player = &session->player[seat];
    if (match->winner != seat) {
        player->standing = player->owed_cpu_match ? SEAT_PLAYING : SEAT_BEATEN;
        player->streak = 0;
        return;
    }
    score_win(player, match, seat, 0);
    player->wins++;
    player->streak++;
    player->stands_by = session->player[1 - seat].owed_cpu_match;
    player->standing = player->stands_by ? SEAT_WAITING : SEAT_PLAYING;
}

void seats_settle(Session *session) {
    const int *level = session->match_config.level;
    for (int seat = 0; seat < SEATS; seat++) {
        if (level[seat] == 0 && level[1 - seat] > 0) {
            settle_against_cpu(session, seat);
        } else if (level[seat] == 0) {
            settle_against_person(session, seat);
        }
    }
}

const char *seats_name(const Session *session, int seat, Ui *ui) {
    if (session->player[seat].initials[0]) {
        return session->player[seat].initials;
    }
    return tr(ui, seat == 0 ? "fighter.p1" : "fighter.p2");
}

const char *seats_note(const Session *session, int seat, Ui *ui) {
    if (session->player[seat].standing == SEAT_WAITING) {
        return tr(ui,
                  session->player[seat].stands_by ? "fighter.seat.waiting" : "fighter.seat.next");
    }
    if (session->player[seat].standing == SEAT_EMPTY && session->player[1 - seat].refuses) {
        return tr(ui, "fighter.seat.refused");
    }
    /* Start still books the next game during an ending, but there is nobody left to challenge. */
    bool has_ended = screen_top(&session->screens) == STEP_ENDING;
    if (!seats_is_open(session, seat) || has_ended || !widget_blink(ui)) {
        return "";
    }
    return tr(ui, session->affordable[PURCHASE_START] ? "fighter.seat.start" : "fighter.seat.coin");
}
