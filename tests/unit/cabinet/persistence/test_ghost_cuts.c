/* A regular plays, and the power is cut at each write that their ghost and record cause. */
#include <inttypes.h>

#include "base/hash.h"
#include "cabinet/persistence/flash.h"
#include "cabinet/persistence/flash_fixture.h"
#include "cabinet/persistence/history.h"
#include "games/fighter/regulars/regulars_fixture.h"

enum { STATES_MOST = 64 };

/* Each different state that the profile has been in, and the step from which it was durable. */
static struct {
    uint64_t hash;
    int durable_at;
} states[STATES_MOST];
static int state_count;
static int profile;

static uint64_t hash_of(const Records *records, Bytes summary) {
    uint64_t hash = hash_bytes(HASH_START, summary.data, summary.size);
    for (const Record *record = records->record;
         record && record < records->record + records->count; record++) {
        hash = hash_bytes(hash_text(hash, record->key), record->value.data, record->value.size);
    }
    return hash;
}

/* From the cabinet's memory, so that it does not depend on the files under test. */
static void note_state(void) {
    const Sitter *sitter = &cab->running.sitter[0];
    if (sitter->profile != profile || regulars_session()->bout.match.phase < MATCH_RESULT) {
        return;
    }
    uint64_t hash = hash_of(&sitter->records,
                            records_get(&cab->lineup.slot[0].summaries, summary_key(profile).text));
    if (hash != states[state_count - 1].hash) {
        flash_fixture_settle();
        assert_true(state_count < STATES_MOST);
        states[state_count].hash = hash;
        states[state_count++].durable_at = history_length();
    }
}

static uint64_t hash_on_flash(const char *folder) {
    Store *store = store_open(test_path(folder).text, NULL);
    const Rows *rows = store_take_arrival(store).rows;
    const Row *summary = rows_find(rows, "summaries.fighter", summary_key(profile).text);
    Records kept = {0};
    records_put(&kept, "summary", summary ? summary->value : (Bytes){0});
    store_commit(store);
    Records records = {0};
    store_take_area(store, profiles_area(profile, "fighter").text, true, &records);
    uint64_t hash = hash_of(&records, kept.record[0].value);
    records_clear(&records);
    records_clear(&kept);
    store_close(store);
    return hash;
}

static void a_cut_loses_at_most_the_round_being_stored_and_loses_it_whole(void **state) {
    (void)state;
    enum { MATCHES = 2 };
    flash_record(test_path("lessons").text);
    regulars_switch_on("[fighter]\nround_seconds = 20", "lessons");
    profile = regulars_profile("ABC");
    cab_wait(1);
    flash_fixture_settle();
    int first = states[0].durable_at = history_length();
    states[state_count++].hash = HASH_START;
    int64_t written = flash_bytes_written();
    cab_after_tick = note_state;
    for (int match = 0; match < MATCHES; match++) {
        regulars_start(0, 1, "watch teach ABC");
        regulars_await("result");
    }
    cab_after_tick = NULL;
    written = flash_bytes_written() - written;
    assert_true(state_count > 2 * MATCHES && regulars_has_stored_ghost("ABC", 0));
    int places = history_length() + 1 - first;
    cab_close(NULL);
    flash_record(NULL);

    Rng rng = rng_seeded(1);
    int cuts = test_size(20, places * FATES);
    for (int cut = 0; cut < cuts; cut++) {
        int steps = first + cut * places / cuts;
        int last = state_count - 1;
        while (states[last].durable_at > steps) {
            last--;
        }
        history_cut(steps, (Fate)(cut % FATES), &rng, test_path("cut").text);
        uint64_t found = hash_on_flash("cut");
        assert_true(found == states[last].hash ||
                    (last + 1 < state_count && found == states[last + 1].hash));
    }
    print_message("# %d cuts over %d steps; %d rounds wrote %" PRId64 " bytes\n", cuts, places,
                  state_count - 1, written);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CABINET_TEST(a_cut_loses_at_most_the_round_being_stored_and_loses_it_whole),
    };
    return cmocka_run_group_tests(tests, flash_fixture_setup, flash_fixture_teardown);
}
