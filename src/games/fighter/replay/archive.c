#include "games/fighter/replay/archive.h"

#include <stdlib.h>
#include <string.h>

#include "base/phrase.h"
#include "games/fighter/replay/recording.h"

#define KEY_PREFIX RECORD_FILE_PREFIX "match-"

enum { NUMBER_MOST = 99999999, BEST_SHOWN = 3, HIGHLIGHT_TICKS = 24 * TICKS_PER_SECOND };

static Phrase key_of(int number) {
    return phrase_format(KEY_PREFIX "%08d.replay", number);
}

static int number_of(const Record *record) {
    long number = strtol(record->key + strlen(KEY_PREFIX), NULL, 10);
    return number > 0 && number < NUMBER_MOST ? (int)number : 0;
}

/* Where the replays lie in the records, oldest first. */
typedef struct {
    int first, end;
} RecordSpan;

static RecordSpan span_of(const Records *shared) {
    RecordSpan span = {records_seek(shared, KEY_PREFIX)};
    for (span.end = span.first; records_has_prefix(shared, span.end, KEY_PREFIX);) {
        span.end++;
    }
    return span;
}

void archive_begin_match(const Roster *roster, ReplayRecorder *recorder, const ReplayLabel *label) {
    memset(recorder, 0, sizeof *recorder);
    recorder->running = true;
    recorder->replay.label = *label;
    recorder->replay.label.content = recording_content_hash(roster, &label->setup);
}

void archive_follow_match(ReplayRecorder *recorder, const Buttons held[SEATS], const Match *match) {
    enum { CLEAR_LEAD = 50 };
    if (!recorder->running) {
        return;
    }
    recorder->running = replay_append(&recorder->replay, &recorder->cursor, held, match);
    if (match->phase == MATCH_READY && match->phase_age == 0) {
        recorder->round_began = recorder->cursor.tick;
    } else if (match->phase == MATCH_FIGHT) {
        int lead = match->side[0].fighter.life - match->side[1].fighter.life;
        int leader = abs(lead) >= CLEAR_LEAD ? sign_int(lead) : recorder->leader;
        recorder->lead_changes += leader * recorder->leader < 0;
        recorder->leader = leader;
        recorder->round_ended = recorder->cursor.tick;
    }
}

/* Most for a close match that swung to and fro. None unless both fought and it ended in a knockout.
 */
static int merit_of(const ReplayRecorder *recorder, const Match *match) {
    enum { EFFORT_LEAST = LIFE_FULL / 3, SWINGS_MOST = 8, HITS_MOST = 12, SUPERS_MOST = 3 };
    enum { A_ROUND_LOST = 100, A_SWING = 25, A_COMBO_HIT = 10, A_SUPER = 20, LIFE_A_POINT = 5 };
    if (match->winner == NO_SIDE) {
        return 0;
    }
    const Side *loser = &match->side[1 - match->winner];
    if (loser->fighter.life > 0 || loser->tally.damage < EFFORT_LEAST) {
        return 0;
    }
    int merit = A_ROUND_LOST * loser->wins +
                A_SWING * min_int(recorder->lead_changes, SWINGS_MOST) +
                (LIFE_FULL - match->side[match->winner].fighter.life) / LIFE_A_POINT;
    for (const Side *side = match->side; side < match->side + SEATS; side++) {
        merit += A_COMBO_HIT * min_int(side->tally.best_combo, HITS_MOST) +
                 A_SUPER * min_int(side->tally.supers, SUPERS_MOST);
    }
    return merit;
}

void archive_keep_match(const Roster *roster, ReplayRecorder *recorder, const Match *match,
                        const Records *shared, Events *events) {
    if (!recorder->running) {
        return;
    }
    recorder->running = false;
    ReplayLabel *label = &recorder->replay.label;
    label->winner = match->winner;
    label->wins[0] = match->side[0].wins;
    label->wins[1] = match->side[1].wins;
    label->merit = merit_of(recorder, match);
    label->highlight = max_int(recorder->round_began, recorder->round_ended - HIGHLIGHT_TICKS);

    uint8_t bytes[REPLAY_BYTES_MOST];
    Encoder encoder = {.data = bytes, .capacity = sizeof bytes};
    replay_encode(roster, &recorder->replay, &encoder);
    RecordSpan span = span_of(shared);
    int last = span.end > span.first ? number_of(&shared->record[span.end - 1]) : 0;
    for (int i = span.first; i <= min_int(span.end - REPLAYS_KEPT, span.first + REPLAYS_KEPT);
         i++) {
        events_remove(events, SHARED_RECORDS, shared->record[i].key);
    }
    events_put(events, SHARED_RECORDS, key_of(last + 1).text, (Bytes){bytes, encoder.size});
}

void archive_list(const Roster *roster, const Records *shared, ArchiveList *list) {
    RecordSpan span = span_of(shared);
    list->count = min_int(span.end - span.first, REPLAYS_KEPT);
    for (int i = 0; i < list->count; i++) {
        const Record *record = &shared->record[span.end - 1 - i];
        ArchiveEntry *entry = &list->entry[i];
        entry->number = number_of(record);
        entry->verdict = replay_decode_label(roster, record->value, &entry->label);
    }
}

ReplayVerdict archive_read(const Roster *roster, const Records *shared, int number,
                           MatchReplay *replay) {
    return replay_decode(roster, records_get(shared, key_of(number).text), replay);
}

static int showable_merit(const ArchiveEntry *entry) {
    return entry->verdict == REPLAY_SOUND ? entry->label.merit : 0;
}

int archive_best(const ArchiveList *list, int turn) {
    int best[BEST_SHOWN] = {0};
    int count = 0;
    for (int i = 0; i < list->count; i++) {
        int merit = showable_merit(&list->entry[i]);
        int place = 0;
        for (int other = 0; other < list->count; other++) {
            int others = showable_merit(&list->entry[other]);
            place += others > merit || (others == merit && other < i);
        }
        if (merit > 0 && place < BEST_SHOWN) {
            best[place] = list->entry[i].number;
            count++;
        }
    }
    return count > 0 ? best[turn % count] : 0;
}
