#include "games/fighter/session/checkpoint.h"

#include <string.h>

#include "base/codec.h"
#include "base/hash.h"
#include "games/fighter/session/flow.h"

enum { CHECKPOINT_VERSION = 2, COUNT_MOST = 1000000 };

/* One list of fields serves both ways: exactly one of these is set. */
typedef struct {
    Encoder *out;
    Decoder *in;
    int characters;
} Transfer;

static int64_t field(const Transfer *transfer, int64_t value, int64_t most) {
    if (transfer->in) {
        return decode_int(transfer->in, 0, most);
    }
    encode_int(transfer->out, value);
    return value;
}

static void transfer_initials(const Transfer *transfer, char initials[INITIALS_LENGTH + 1]) {
    if (transfer->in) {
        decode_text(transfer->in, initials, INITIALS_LENGTH + 1);
    } else {
        encode_text(transfer->out, initials);
    }
}

static void transfer_team(const Transfer *transfer, Team *team, int fewest) {
    team->count = fewest + (int)field(transfer, team->count - fewest, TEAM_MOST - fewest);
    team->simple = field(transfer, team->simple, true);
    team->power = (int)field(transfer, team->power, COUNT_MOST);
    for (int i = 0; i < team->count; i++) {
        team->character[i] = (int)field(transfer, team->character[i], transfer->characters - 1);
        team->colour[i] = (int)field(transfer, team->colour[i], 1);
    }
}

static void transfer_ladder(const Transfer *transfer, Ladder *ladder) {
    ladder->count = (int)field(transfer, ladder->count, LADDER_MOST);
    ladder->at = (int)field(transfer, ladder->at, ladder->count);
    for (int i = 0; i < ladder->count; i++) {
        ladder->rung[i].kind = (RungKind)field(transfer, ladder->rung[i].kind, RUNG_BOSS);
        transfer_team(transfer, &ladder->rung[i].team, 1);
    }
}

static void transfer_survival(const Transfer *transfer, SurvivalRun *run) {
    run->seed = (int)field(transfer, run->seed, INT32_MAX);
    run->wins = (int)field(transfer, run->wins, COUNT_MOST);
    run->life = (int)field(transfer, run->life, LIFE_FULL);
    run->stocks = (int)field(transfer, run->stocks, survival_reward_size(REWARD_GAUGE));
    run->power = (int)field(transfer, run->power, run->wins);
    run->armour = (int)field(transfer, run->armour, run->wins);
    run->reward_due = field(transfer, run->reward_due, true);
    run->over = field(transfer, run->over, true);
}

static void transfer_player(const Transfer *transfer, Player *player) {
    bool *flags[] = {&player->owed_cpu_match, &player->stands_by,  &player->refuses,
                     &player->briefed,        &player->full_gauge, &player->introduced,
                     &player->picked,         &player->continued,  &player->has_boss,
                     &player->met_ghost};
    int *counts[] = {&player->easing, &player->wins, &player->streak};
    player->standing = (Standing)field(transfer, player->standing, SEAT_BEATEN);
    for (int i = 0; i < COUNT_OF(flags); i++) {
        *flags[i] = field(transfer, *flags[i], true);
    }
    for (int i = 0; i < COUNT_OF(counts); i++) {
        *counts[i] = (int)field(transfer, *counts[i], COUNT_MOST);
    }
    player->score = field(transfer, player->score, INT32_MAX);
    player->best_score = field(transfer, player->best_score, INT32_MAX);
    player->ghosts_beaten = (int)field(transfer, player->ghosts_beaten, LADDER_MOST);
    for (int i = 0; i < player->ghosts_beaten; i++) {
        int64_t id = (int64_t)player->beaten_ghost[i] + HOUSE_GHOSTS_MOST;
        id = field(transfer, id, (int64_t)INT32_MAX + HOUSE_GHOSTS_MOST);
        player->beaten_ghost[i] = (int)(id - HOUSE_GHOSTS_MOST);
    }
    transfer_initials(transfer, player->initials);
    transfer_team(transfer, &player->team, player->picked);
    transfer_ladder(transfer, &player->ladder);
    transfer_survival(transfer, &player->survival);
    player->champion = player->ladder.count > 0 && player->ladder.at == player->ladder.count;
}

/* Fighters are stored by their place in the roster, so the checkpoint names the roster. */
static int64_t roster_mark(const Roster *roster) {
    uint64_t hash = HASH_START + CHECKPOINT_VERSION;
    for (int i = 0; i < roster->count; i++) {
        const char *name = roster->character[i].name;
        hash = hash_bytes(hash, name, strlen(name) + 1);
    }
    return (int64_t)(hash % INT32_MAX);
}

void checkpoint_tick(const SessionTick *turn) {
    Session *session = turn->session;
    /* The score rises all through a match, which is taken up from its start. */
    if (screen_top(&session->screens) == STEP_FIGHT &&
        screen_coming(&session->screens) == NO_SCREEN) {
        return;
    }
    uint8_t bytes[CHECKPOINT_MOST];
    Encoder encoder = {.data = bytes, .capacity = sizeof bytes};
    encode_int(&encoder, roster_mark(turn->art->roster));
    encode_int(&encoder, session->mode);
    for (int seat = 0; seat < SEATS; seat++) {
        transfer_player(&(Transfer){.out = &encoder}, &(Player[]){session->player[seat]}[0]);
    }
    uint64_t hash = hash_bytes(HASH_START, bytes, encoder.size);
    if (hash != session->checkpoint_hash) {
        session->checkpoint_hash = hash;
        events_checkpoint(turn->events, (Bytes){bytes, encoder.size});
    }
}

bool checkpoint_restore(const FightArt *art, Session *session, Bytes bytes) {
    Decoder decoder = {bytes};
    int64_t mark = roster_mark(art->roster);
    decode_int(&decoder, mark, mark);
    PlayMode mode = (PlayMode)decode_int(&decoder, 0, PLAY_MODES - 1);
    Player players[SEATS] = {0};
    for (int seat = 0; seat < SEATS; seat++) {
        transfer_player(&(Transfer){.in = &decoder, .characters = art->roster->count},
                        &players[seat]);
    }
    if (!decoder.failed) {
        session->mode = mode;
        memcpy(session->player, players, sizeof players);
    }
    return !decoder.failed;
}
