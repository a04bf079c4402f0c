#include "games/fighter/trials/progress.h"

#include <string.h>

#include "base/codec.h"

enum { RECORD_VERSION = 1, RECORD_MOST = 512 };

bool progress_has(const TrialProgress *progress, const Trial *trial) {
    return progress->topics[trial->character][trial->simple] >> trial->topic & 1;
}

void progress_add(TrialProgress *progress, const Trial *trial) {
    progress->topics[trial->character][trial->simple] |= 1 << trial->topic;
}

int progress_count(const TrialProgress *progress, const TrialSet *set) {
    int count = 0;
    for (int i = 0; i < set->count; i++) {
        count += progress_has(progress, &set->trial[i]);
    }
    return count;
}

int progress_next(const TrialProgress *progress, const TrialSet *set, int from) {
    for (int i = 0; i < set->count; i++) {
        if (!progress_has(progress, &set->trial[(from + i) % set->count])) {
            return (from + i) % set->count;
        }
    }
    return -1;
}

/* The version, then for each trial whether it was with simple controls, and its topic. */
static void add_stored(Bytes record, uint16_t topics[2]) {
    Decoder decoder = {record};
    decode_int(&decoder, RECORD_VERSION, RECORD_VERSION);
    while (!decoder.failed && decoder.rest.size > 0) {
        char name[FIGHT_NAME_SIZE];
        bool simple = decode_int(&decoder, false, true);
        decode_text(&decoder, name, sizeof name);
        for (int topic = 0; topic < TRIAL_TOPICS; topic++) {
            topics[simple] |= (strcmp(name, TOPIC_NAMES[topic]) == 0) << topic;
        }
    }
}

static void store(const char *key, const uint16_t topics[2], int seat, Events *events) {
    uint8_t bytes[RECORD_MOST];
    Encoder encoder = {.data = bytes, .capacity = sizeof bytes};
    encode_int(&encoder, RECORD_VERSION);
    for (int simple = 0; simple < 2; simple++) {
        for (int topic = 0; topic < TRIAL_TOPICS; topic++) {
            if (topics[simple] >> topic & 1) {
                encode_int(&encoder, simple);
                encode_text(&encoder, TOPIC_NAMES[topic]);
            }
        }
    }
    events_put(events, seat, key, (Bytes){bytes, encoder.size});
}

void progress_share(const Roster *roster, TrialProgress *progress, const GameSeat *sitter, int seat,
                    Events *events) {
    for (int i = 0; i < roster->count && sitter->profile != GUEST; i++) {
        Phrase key = phrase_format("trials/%s", roster->character[i].name);
        Phrase late_key = phrase_format(MEANWHILE_PREFIX "%s", key.text);
        Bytes late = records_get(sitter->records, late_key.text);
        uint16_t *topics = progress->topics[i];
        uint16_t stored[2] = {0};
        add_stored(records_get(sitter->records, key.text), stored);
        add_stored(late, topics);
        topics[0] |= stored[0];
        topics[1] |= stored[1];
        if (memcmp(topics, stored, sizeof stored) != 0) {
            store(key.text, topics, seat, events);
        }
        if (late.data) {
            events_remove(events, seat, late_key.text);
        }
    }
}
