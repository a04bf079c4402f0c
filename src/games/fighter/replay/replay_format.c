/* A replay as bytes, the same in the store and in a file: the words `Coinop replay`, the version,
 * the match's rules and result, hashes of the moves and of the play, the stage, each side's player
 * and fighters by name, the inputs, and the low 32 bits of the FNV-1a hash of all that. Each byte
 * of the inputs has three bits for the ticks since the last, one for the seat and four for the
 * change. */
#include <stdlib.h>
#include <string.h>

#include "base/file.h"
#include "base/hash.h"
#include "games/fighter/replay/recording.h"
#include "games/fighter/replay/replay.h"

#define MAGIC "Coinop replay"

enum { FORMAT_VERSION = 1, ROUNDS_MOST = 9, SECONDS_MOST = 999, POWER_MOST = 1000 };
enum { DATE_MOST = 99991231 };

const char *const REPLAY_VERDICT_NAMES[REPLAY_VERDICTS] = {"sound", "other_moves", "other_rules",
                                                           "newer", "damaged"};

static void encode_side(const Roster *roster, const ReplayLabel *label, int side, Encoder *out) {
    const Team *team = &label->setup.team[side];
    encode_int(out, label->player[side].profile);
    encode_text(out, label->player[side].initials);
    encode_int(out, label->wins[side]);
    encode_int(out, team->simple);
    encode_int(out, team->full_gauge);
    encode_int(out, team->power);
    encode_int(out, team->count);
    for (int member = 0; member < team->count; member++) {
        encode_text(out, roster->character[team->character[member]].name);
        encode_int(out, team->colour[member]);
    }
}

void replay_encode(const Roster *roster, const MatchReplay *replay, Encoder *out) {
    const ReplayLabel *label = &replay->label;
    const MatchSetup *setup = &label->setup;
    const int64_t fields[] = {FORMAT_VERSION,
                              setup->teams,
                              setup->rounds_to_win,
                              setup->round_seconds,
                              label->direct,
                              label->date,
                              label->ticks,
                              label->winner,
                              label->merit,
                              label->highlight,
                              (int64_t)label->content,
                              (int64_t)label->course};
    encode_text(out, MAGIC);
    for (int i = 0; i < COUNT_OF(fields); i++) {
        encode_int(out, fields[i]);
    }
    encode_text(out, label->stage);
    for (int side = 0; side < SEATS; side++) {
        encode_side(roster, label, side, out);
    }
    encode_bytes(out, replay->input, (size_t)replay->input_size);
    encode_int(out, (uint32_t)hash_bytes(HASH_START, out->data, out->size));
}

static int decode_up_to(Decoder *in, int most) {
    return (int)decode_int(in, 0, most);
}

static uint64_t decode_hash(Decoder *in) {
    return (uint64_t)decode_int(in, INT64_MIN, INT64_MAX);
}

/* Returns false if a fighter is not in the roster. */
static bool decode_side(const Roster *roster, Decoder *in, int side, ReplayLabel *label) {
    Team *team = &label->setup.team[side];
    ReplayPlayer *player = &label->player[side];
    player->profile = decode_up_to(in, INT32_MAX);
    decode_text(in, player->initials, sizeof player->initials);
    for (const char *letter = player->initials; *letter; letter++) {
        in->failed |= *letter < ' ' || *letter > '~';
    }
    label->wins[side] = decode_up_to(in, ROUNDS_MOST + 1);
    team->simple = decode_up_to(in, true);
    team->full_gauge = decode_up_to(in, true);
    team->power = decode_up_to(in, POWER_MOST);
    int count = (int)decode_int(in, 1, TEAM_MOST);
    for (int member = 0; member < count; member++) {
        char name[FIGHT_NAME_SIZE];
        decode_text(in, name, sizeof name);
        int colour = decode_up_to(in, 1);
        if (roster_find(roster, name) >= 0) {
            team->character[team->count] = roster_find(roster, name);
            team->colour[team->count++] = colour;
        }
    }
    return team->count == count;
}

static ReplayVerdict decode_label(const Roster *roster, Decoder *in, ReplayLabel *label) {
    char magic[sizeof MAGIC];
    memset(label, 0, sizeof *label);
    decode_text(in, magic, sizeof magic);
    in->failed |= strcmp(magic, MAGIC) != 0;
    if (decode_int(in, FORMAT_VERSION, INT32_MAX) > FORMAT_VERSION) {
        return REPLAY_NEWER;
    }
    label->setup.teams = decode_up_to(in, true);
    label->setup.rounds_to_win = decode_up_to(in, ROUNDS_MOST);
    label->setup.round_seconds = decode_up_to(in, SECONDS_MOST);
    label->direct = decode_up_to(in, true);
    label->date = decode_up_to(in, DATE_MOST);
    label->ticks = decode_up_to(in, RECORDING_TICKS_MOST);
    label->winner = (int)decode_int(in, NO_SIDE, SEATS - 1);
    label->merit = decode_up_to(in, INT32_MAX);
    label->highlight = decode_up_to(in, label->ticks);
    label->content = decode_hash(in);
    label->course = decode_hash(in);
    decode_text(in, label->stage, sizeof label->stage);
    bool all_known = true;
    for (int side = 0; side < SEATS; side++) {
        all_known &= decode_side(roster, in, side, label);
    }
    if (in->failed) {
        memset(label, 0, sizeof *label);
        return REPLAY_DAMAGED;
    }
    return all_known && label->content == recording_content_hash(roster, &label->setup)
               ? REPLAY_SOUND
               : REPLAY_OTHER_MOVES;
}

ReplayVerdict replay_decode_label(const Roster *roster, Bytes bytes, ReplayLabel *label) {
    return decode_label(roster, &(Decoder){bytes}, label);
}

ReplayVerdict replay_decode(const Roster *roster, Bytes bytes, MatchReplay *replay) {
    Decoder in = {bytes};
    ReplayVerdict verdict = decode_label(roster, &in, &replay->label);
    replay->input_size = 0;
    if (verdict >= REPLAY_NEWER) {
        return verdict;
    }
    Bytes input = decode_bytes(&in);
    uint32_t checksum = (uint32_t)hash_bytes(HASH_START, bytes.data, bytes.size - in.rest.size);
    if (decode_int(&in, 0, UINT32_MAX) != checksum || in.failed || in.rest.size > 0 ||
        input.size > REPLAY_INPUT_MOST) {
        return REPLAY_DAMAGED;
    }
    memcpy(replay->input, input.data, input.size);
    replay->input_size = (int)input.size;
    return verdict;
}

static ReplayVerdict play_through(const Roster *roster, const MatchReplay *replay) {
    ReplayCursor cursor;
    Match match;
    replay_rewind(roster, replay, &cursor, &match);
    while (replay_play(roster, replay, &cursor, &match)) {
    }
    return replay_judge(replay, &cursor);
}

bool replay_load(const Roster *roster, const char *path, MatchReplay *replay, Error *error) {
    static const char *const REASONS[REPLAY_VERDICTS] = {
        [REPLAY_OTHER_MOVES] = "it was made under other move data, and would play wrongly",
        [REPLAY_OTHER_RULES] = "it was made under other rules, and would play wrongly",
        [REPLAY_NEWER] = "it was made by a newer Coinop",
        [REPLAY_DAMAGED] = "it is damaged, or is not a replay"};
    FileData file;
    if (!file_read(path, REPLAY_BYTES_MOST, &file, error)) {
        return false;
    }
    ReplayVerdict verdict =
        replay_decode(roster, (Bytes){(const uint8_t *)file.data, file.size}, replay);
    free(file.data);
    verdict = verdict == REPLAY_SOUND ? play_through(roster, replay) : verdict;
    return verdict == REPLAY_SOUND || error_set(error, "%s: %s", path, REASONS[verdict]);
}
