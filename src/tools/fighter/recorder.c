#include "tools/fighter/recorder.h"

#include <stdio.h>

#include "base/utf8.h"
#include "games/fighter/ai/duel.h"
#include "games/fighter/replay/facts.h"

static void expect_as_now(const Roster *roster, const Match *match, Recording *recording) {
    static const char *const FACTS[] = {"phase", "timer", "p1.life", "p2.life",
                                        "p1.x",  "p2.x",  "winner"};
    Status status = {0};
    match_status(roster, match, &status);
    for (int i = 0; i < COUNT_OF(FACTS); i++) {
        Expectation expectation = {0};
        utf8_copy(expectation.fact, sizeof expectation.fact, FACTS[i]);
        utf8_copy(expectation.value, sizeof expectation.value,
                  status_find(&status, FACTS[i])->value);
        recording_expect(recording, expectation);
    }
}

/* Replaces a recording's inputs and expectations by playing its setup, levels and seed. */
static void record_again(const Roster *roster, Recording *recording) {
    Duel duel;
    duel_begin(&duel, roster, &recording->setup, recording->level, recording->seed);
    recording_begin(roster, recording, &duel.match);
    recording->ticks = 0;
    recording->expectation_count = 0;
    recording->content = recording_content_hash(roster, &recording->setup);
    while (duel.match.phase != MATCH_OVER && recording->ticks < RECORDING_TICKS_MOST) {
        duel_tick(&duel, roster);
        recording_append(recording, duel.held);
        if (duel.match.phase == MATCH_RESULT && duel.match.phase_age == 0) {
            expect_as_now(roster, &duel.match, recording);
        }
    }
}

bool recorder_refresh(const Roster *roster, const char *path, bool *rewritten, Error *error) {
    Recording recording;
    if (!recording_load(roster, path, &recording, error)) {
        return false;
    }
    bool fine = recording_verify(roster, &recording, path, error);
    *rewritten = recording.level[0] && recording.level[1] && (!fine || recording.ticks == 0);
    if (*rewritten) {
        record_again(roster, &recording);
        fine = recording_save(roster, path, &recording, error);
    }
    recording_free(&recording);
    return fine;
}
