/* A profile's summary holds its rating, results, streaks, and its ghosts' fighters and news. The
 * record `totals` holds rounds and wins by fighter, and `last_pick` the mode, fighters, colours and
 * controls. A ghost is the record `ghost.FIGHTER`: see ghost/memory_format.c. */
#include "games/fighter/regulars/record.h"

#include "base/codec.h"

#define TOTALS_KEY "totals"
#define LAST_PICK_KEY "last_pick"

enum { RECORD_FORMAT = 1, TALLY_MOST = 999999, RATING_MOST = 9999 };

static int decode_tally(Decoder *decoder) {
    return (int)decode_int(decoder, 0, TALLY_MOST);
}

static void encode_tally(Encoder *encoder, int tally) {
    encode_int(encoder, min_int(tally, TALLY_MOST));
}

static int decode_fighter(Decoder *decoder, const Roster *roster) {
    char name[FIGHT_NAME_SIZE];
    decode_text(decoder, name, sizeof name);
    return decoder->failed ? -1 : roster_find(roster, name);
}

static Team decode_team(Decoder *decoder, const Roster *roster) {
    Team team = {0};
    for (int64_t left = decode_int(decoder, 0, TEAM_MOST); left > 0; left--) {
        int character = decode_fighter(decoder, roster);
        int colour = (int)decode_int(decoder, 0, 1);
        if (character >= 0) {
            team.character[team.count] = character;
            team.colour[team.count++] = colour;
        }
    }
    return team;
}

static void encode_team(Encoder *encoder, const Roster *roster, const Team *team) {
    encode_int(encoder, team->count);
    for (int i = 0; i < team->count; i++) {
        encode_text(encoder, roster->character[team->character[i]].name);
        encode_int(encoder, team->colour[i]);
    }
}

static RecordHead decode_head(Decoder *decoder) {
    RecordHead head;
    decode_int(decoder, RECORD_FORMAT, RECORD_FORMAT);
    head.rating = (int)decode_int(decoder, 0, RATING_MOST);
    head.wins = decode_tally(decoder);
    head.losses = decode_tally(decoder);
    head.has_ghost = decode_int(&(Decoder){decoder->rest}, 0, TEAM_MOST) > 0;
    return decoder->failed ? (RecordHead){0} : head;
}

RecordHead record_head(Bytes summary) {
    return decode_head(&(Decoder){summary});
}

FightRecord record_decode(const Roster *roster, Bytes summary) {
    Decoder decoder = {summary};
    RecordHead head = decode_head(&decoder);
    FightRecord record = {head.rating, head.wins, head.losses};
    record.ghosts = decode_team(&decoder, roster);
    record.favourite = decode_team(&decoder, roster);
    int *tallies[] = {&record.streak,       &record.best_streak, &record.ghost_wins,
                      &record.ghost_losses, &record.news.wins,   &record.news.losses};
    for (int i = 0; i < COUNT_OF(tallies); i++) {
        *tallies[i] = decode_tally(&decoder);
    }
    record.ghost_handicap = (int)decode_int(&decoder, -RATING_MOST, RATING_MOST);
    record.news.victors = (int)decode_int(&decoder, 0, VICTORS_KEPT);
    for (int i = 0; i < record.news.victors; i++) {
        record.news.victor[i] = (int)decode_int(&decoder, GUEST, INT32_MAX);
    }
    return decoder.failed ? (FightRecord){RATING_START} : record;
}

FightRecord record_read(const Roster *roster, const Records *summaries, int profile) {
    return record_decode(roster, records_get(summaries, summary_key(profile).text));
}

void record_write(const Roster *roster, const FightRecord *record, int owner, Events *events) {
    uint8_t bytes[SUMMARY_MOST];
    Encoder encoder = {.data = bytes, .capacity = sizeof bytes};
    encode_int(&encoder, RECORD_FORMAT);
    encode_int(&encoder, clamp_int(record->rating, 0, RATING_MOST));
    encode_tally(&encoder, record->wins);
    encode_tally(&encoder, record->losses);
    encode_team(&encoder, roster, &record->ghosts);
    encode_team(&encoder, roster, &record->favourite);
    const int tallies[] = {record->streak,       record->best_streak, record->ghost_wins,
                           record->ghost_losses, record->news.wins,   record->news.losses};
    for (int i = 0; i < COUNT_OF(tallies); i++) {
        encode_tally(&encoder, tallies[i]);
    }
    encode_int(&encoder, clamp_int(record->ghost_handicap, -RATING_MOST, RATING_MOST));
    encode_int(&encoder, record->news.victors);
    for (int i = 0; i < record->news.victors; i++) {
        encode_int(&encoder, record->news.victor[i]);
    }
    events_summary(events, owner, (Bytes){bytes, encoder.size});
}

FighterTotals totals_read(const Roster *roster, const Records *records) {
    Decoder decoder = {records_get(records, TOTALS_KEY)};
    FighterTotals totals = {0};
    while (decoder.rest.size > 0 && !decoder.failed) {
        int character = decode_fighter(&decoder, roster);
        int rounds = decode_tally(&decoder);
        int wins = decode_tally(&decoder);
        if (character >= 0) {
            totals.rounds[character] = rounds;
            totals.wins[character] = wins;
        }
    }
    return totals;
}

void totals_write(const Roster *roster, const FighterTotals *totals, int seat, Events *events) {
    uint8_t bytes[CHARACTERS_MOST * (FIGHT_NAME_SIZE + 8)];
    Encoder encoder = {.data = bytes, .capacity = sizeof bytes};
    for (int i = 0; i < roster->count; i++) {
        if (totals->rounds[i] > 0 || totals->wins[i] > 0) {
            encode_text(&encoder, roster->character[i].name);
            encode_tally(&encoder, totals->rounds[i]);
            encode_tally(&encoder, totals->wins[i]);
        }
    }
    events_put(events, seat, TOTALS_KEY, (Bytes){bytes, encoder.size});
}

Phrase ghost_key(const Character *character) {
    return phrase_format(GHOST_KEY_PREFIX "%s", character->name);
}

bool last_pick_read(const Roster *roster, const Records *records, Team *team, int *mode) {
    Decoder decoder = {records_get(records, LAST_PICK_KEY)};
    int stored_mode = decode_tally(&decoder);
    Team stored = decode_team(&decoder, roster);
    stored.simple = decode_int(&decoder, false, true);
    if (!decoder.failed) {
        *team = stored;
        *mode = stored_mode;
    }
    return !decoder.failed;
}

void last_pick_write(const Roster *roster, const Team *team, int mode, int seat, Events *events) {
    uint8_t bytes[TEAM_MOST * (FIGHT_NAME_SIZE + 2) + 8];
    Encoder encoder = {.data = bytes, .capacity = sizeof bytes};
    encode_int(&encoder, mode);
    encode_team(&encoder, roster, team);
    encode_int(&encoder, team->simple);
    events_put(events, seat, LAST_PICK_KEY, (Bytes){bytes, encoder.size});
}
