#include "games/fighter/session/regular.h"

#include <string.h>

#include "base/codec.h"

/* Simple controls or not, the number of fighters, and each one's name. */
#define LAST_PICK_KEY "last_pick"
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

/* A fighter who has left the roster since is left out. */
static void recall(const FightArt *art, Player *player, Bytes record) {
    Decoder decoder = {record};
    Team team = {.simple = decode_int(&decoder, false, true)};
    for (int64_t left = decode_int(&decoder, 0, TEAM_MOST); left > 0; left--) {
        char name[FIGHT_NAME_SIZE];
        decode_text(&decoder, name, sizeof name);
        int character = roster_find(art->roster, name);
        if (character >= 0) {
            team.character[team.count++] = character;
        }
    }
    if (!decoder.failed && !player->picked) {
        player->team = team;
        player->briefed = true;
    }
}

/* Either of the player and their profile may have the boss first. */
static void share_boss(const SessionTick *turn, int seat) {
    Player *player = &turn->session->player[seat];
    bool is_stored = records_get(turn->input->seat[seat].records, BOSS_KEY).size > 0;
    if (player->has_boss && !is_stored) {
        events_put(turn->events, seat, BOSS_KEY, (Bytes){(const uint8_t[]){1}, 1});
    }
    player->has_boss |= is_stored;
}

void regular_tick(const SessionTick *turn) {
    for (int seat = 0; seat < SEATS; seat++) {
        const GameSeat *sitter = &turn->input->seat[seat];
        Player *player = &turn->session->player[seat];
        if (is_guest(player) && sitter->profile != GUEST) {
            memcpy(player->initials, sitter->initials, sizeof player->initials);
            recall(turn->art, player, records_get(sitter->records, LAST_PICK_KEY));
        }
        if (player->initials[0] && sitter->profile != GUEST) {
            share_boss(turn, seat);
        }
    }
}

void regular_remember(const SessionTick *turn, int seat) {
    const Player *player = &turn->session->player[seat];
    if (is_guest(player) || turn->session->mode == MODE_TRAINING) {
        return;
    }
    uint8_t bytes[TEAM_MOST * (FIGHT_NAME_SIZE + 1) + 2];
    Encoder encoder = {.data = bytes, .capacity = sizeof bytes};
    encode_int(&encoder, player->team.simple);
    encode_int(&encoder, player->team.count);
    for (int i = 0; i < player->team.count; i++) {
        encode_text(&encoder, turn->art->roster->character[player->team.character[i]].name);
    }
    events_put(turn->events, seat, LAST_PICK_KEY, (Bytes){bytes, encoder.size});
}

Phrase regular_hints(const Session *session, Ui *ui, const char *key) {
    if (is_guest(&session->player[0]) || is_guest(&session->player[1])) {
        return phrase_format("%s   %s", tr(ui, key), tr(ui, "fighter.hints.sign_in"));
    }
    return phrase_format("%s", tr(ui, key));
}
