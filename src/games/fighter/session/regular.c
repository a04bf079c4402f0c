#include "games/fighter/session/regular.h"

#include <string.h>

#include "games/fighter/regulars/ghosts.h"
#include "games/fighter/regulars/greeting.h"
#include "ui/widgets.h"

/* One byte, there once the boss is unlocked. */
#define BOSS_KEY "boss"

static bool is_guest(const Player *player) {
    return player->standing == SEAT_PLAYING && !player->initials[0];
}

bool regular_offer_sign_in(const SessionTick *turn, int seat) {
    if (!(turn->input->pad[seat].pressed & BUTTON_C) || !is_guest(&turn->session->player[seat])) {
        return false;
    }
    events_sign_in(turn->events, seat, SIGN_IN_ANYONE);
    return true;
}

/* The boss is unlocked for both the player and their profile as soon as either has him. */
static void share_boss(const SessionTick *turn, int seat) {
    Player *player = &turn->session->player[seat];
    bool is_stored = records_get(turn->input->seat[seat].records, BOSS_KEY).size > 0;
    if (player->has_boss && !is_stored) {
        events_put(turn->events, seat, BOSS_KEY, (Bytes){(const uint8_t[]){1}, 1});
    }
    player->has_boss |= is_stored;
}

static void welcome(const SessionTick *turn, int seat) {
    const GameSeat *sitter = &turn->input->seat[seat];
    Player *player = &turn->session->player[seat];
    memcpy(player->initials, sitter->initials, sizeof player->initials);
    ghosts_tidy(turn, seat);
    if (turn->session->launch == LAUNCH_DIRECT) {
        return;
    }
    if (!player->picked) {
        player->briefed |=
            last_pick_read(turn->art->roster, sitter->records, &player->team, &player->last_mode);
    }
    greeting_open(turn, seat);
}

void regular_tick(const SessionTick *turn) {
    for (int seat = 0; seat < SEATS; seat++) {
        int profile = turn->input->seat[seat].profile;
        Player *player = &turn->session->player[seat];
        player->record = profile == GUEST
                             ? (FightRecord){RATING_START}
                             : record_read(turn->art->roster, turn->input->summaries, profile);
        if (is_guest(player) && profile != GUEST) {
            welcome(turn, seat);
        }
        if (player->initials[0] && profile != GUEST) {
            share_boss(turn, seat);
        }
    }
}

void regular_remember(const SessionTick *turn, int seat) {
    const Session *session = turn->session;
    if (!is_guest(&session->player[seat]) && !mode_is_practice(session->mode)) {
        last_pick_write(turn->art->roster, &session->player[seat].team, (int)session->mode, seat,
                        turn->events);
    }
}

void regular_repeat_picks(Session *session) {
    int count = session->mode == MODE_TEAMS ? TEAM_MOST : 1;
    for (Player *player = session->player; player < session->player + SEATS; player++) {
        if (player->repeats && player->team.count >= count && !mode_is_practice(session->mode)) {
            player->team.count = count;
            player->picked = true;
        }
        player->repeats = false;
    }
}

Phrase regular_hints(const Session *session, Ui *ui, const char *key) {
    if (is_guest(&session->player[0]) || is_guest(&session->player[1])) {
        return phrase_format("%s   %s", tr(ui, key), tr(ui, "fighter.hints.sign_in"));
    }
    return phrase_format("%s", tr(ui, key));
}

void regular_draw_hints(const Session *session, Ui *ui, const char *hints) {
    if (!session->is_signing) {
        widget_hints(ui, hints);
    }
}
