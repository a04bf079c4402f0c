/* Replays as values: recording, the stored bytes, and the cabinet's latest twenty. */
#include <string.h>

#include "games/fighter/ai/cpu.h"
#include "games/fighter/match_fixture.h"
#include "games/fighter/replay/archive.h"
#include "support/test.h"

static ReplayRecorder recorder;
static MatchReplay replay;
static Match match;

typedef enum { BY_CPUS, BY_MASHERS, BY_NOBODY } Players;

/* A masher changes stick and buttons about twenty times a second. */
static void record(MatchSetup setup, Players players, uint64_t seed) {
    static Cpu cpu[SEATS];
    const Roster *roster = shipped_roster();
    Rng rng = rng_seeded(seed);
    Pad pad[SEATS] = {0};
    match_begin(roster, &match, &setup);
    archive_begin_match(roster, &recorder, &(ReplayLabel){setup, "pier", .player = {{7, "ABC"}}});
    for (int side = 0; side < SEATS; side++) {
        cpu_begin(&cpu[side], side, 2, seed + (uint64_t)side);
    }
    while (match.phase != MATCH_OVER) {
        Buttons held[SEATS];
        for (int side = 0; side < SEATS; side++) {
            bool changes = players == BY_MASHERS && rng_below(&rng, 3) == 0;
            pad_advance(&pad[side], pad[side].held ^ changes << rng_below(&rng, 9));
            held[side] = players == BY_CPUS ? cpu_tick(&cpu[side], roster, &match) : pad[side].held;
        }
        match_tick(roster, &match, held);
        archive_follow_match(&recorder, held, &match);
    }
}

static void keep(Records *records) {
    static Events events;
    events_clear(&events);
    archive_keep_match(shipped_roster(), &recorder, &match, records, &events);
    for (const Event *event = events.event; event < events.event + events.count; event++) {
        if (event->kind == EVENT_PUT) {
            records_put(records, event->name, event->value);
        } else {
            records_remove(records, event->name);
        }
    }
}

static ReplayVerdict play_through(const Roster *roster, Match *played) {
    ReplayCursor cursor;
    replay_rewind(roster, &replay, &cursor, played);
    while (replay_play(roster, &replay, &cursor, played)) {
    }
    return replay_judge(&replay, &cursor);
}

static const MatchSetup TEAMS = {
    {{{0, 1, 2}, .count = 3, .simple = true}, {{3, 4, 0}, {0, 0, 1}, .count = 3}}, .teams = true};

static void a_stored_match_plays_out_as_it_was_fought(void **state) {
    (void)state;
    for (int i = 0; i < test_size(3, 60); i++) {
        Records records = {0};
        Match played;
        record(TEAMS, (Players)(i % 3), (uint64_t)i);
        keep(&records);
        assert_int_equal(archive_read(shipped_roster(), &records, 1, &replay), REPLAY_SOUND);
        assert_int_equal(play_through(shipped_roster(), &played), REPLAY_SOUND);
        assert_int_equal(played.tick, match.tick);
        assert_int_equal(played.winner, match.winner);
        assert_memory_equal(&played.side[1].tally, &match.side[1].tally, sizeof(MatchStats));
        assert_string_equal(replay.label.player[0].initials, "ABC");
        print_message("players %d: %d s in %zu bytes\n", i % 3, match.tick / TICKS_PER_SECOND,
                      records.record[0].value.size);
        records_clear(&records);
    }
}

static void a_change_of_moves_or_of_rules_sets_a_replay_aside(void **state) {
    (void)state;
    static Roster changed;
    Records records = {0};
    Match played;
    record(match_setup_single(0, 1), BY_MASHERS, 1);
    keep(&records);
    changed = *shipped_roster();
    changed.character[2].hash++;
    assert_int_equal(archive_read(&changed, &records, 1, &replay), REPLAY_SOUND);
    changed.character[0].walk_speed++; /* as new rules would: the hash does not show it */
    assert_int_equal(play_through(&changed, &played), REPLAY_OTHER_RULES);
    changed.character[1].hash++;
    assert_int_equal(archive_read(&changed, &records, 1, &replay), REPLAY_OTHER_MOVES);
    changed = *shipped_roster();
    changed.character[1].name[0] = '_';
    assert_int_equal(archive_read(&changed, &records, 1, &replay), REPLAY_OTHER_MOVES);
    records_clear(&records);
}

static void no_changed_or_missing_byte_goes_unnoticed(void **state) {
    (void)state;
    Records records = {0};
    MatchSetup setup = match_setup_single(0, 1);
    setup.rounds_to_win = 1;
    setup.round_seconds = 10;
    record(setup, BY_MASHERS, 2);
    keep(&records);
    Bytes bytes = records.record[0].value;
    for (size_t at = 0; at < bytes.size; at++) {
        uint8_t copy[REPLAY_BYTES_MOST];
        memcpy(copy, bytes.data, bytes.size);
        assert_int_equal(replay_decode(shipped_roster(), (Bytes){copy, at}, &replay),
                         REPLAY_DAMAGED);
        copy[at] ^= 1 << at % 7;
        assert_true(replay_decode(shipped_roster(), (Bytes){copy, bytes.size}, &replay) >=
                    REPLAY_NEWER);
    }
    records_clear(&records);
}

static void only_the_last_twenty_are_kept(void **state) {
    (void)state;
    static ArchiveList list;
    Records records = {0};
    record(match_setup_single(0, 1), BY_MASHERS, 3);
    for (int i = 0; i < REPLAYS_KEPT + 3; i++) {
        recorder.running = true;
        keep(&records);
    }
    archive_list(shipped_roster(), &records, &list);
    assert_int_equal(records.count, REPLAYS_KEPT);
    assert_int_equal(list.entry[0].number, REPLAYS_KEPT + 3);
    assert_int_equal(list.entry[REPLAYS_KEPT - 1].number, 4);
    records_clear(&records);
}

static void a_match_that_outgrows_its_room_is_not_kept(void **state) {
    (void)state;
    Records records = {0};
    record(match_setup_single(0, 1), BY_NOBODY, 0);
    for (int tick = 0; tick < REPLAY_INPUT_MOST; tick++) {
        archive_follow_match(&recorder, (const Buttons[SEATS]){tick % 2 ? BUTTON_A : 0}, &match);
    }
    keep(&records);
    assert_int_equal(records.count, 0);
}

static void attract_mode_gets_the_three_best_by_turns_and_never_an_idle_match(void **state) {
    (void)state;
    static ArchiveList list;
    Records records = {0};
    record(match_setup_single(0, 1), BY_NOBODY, 0);
    keep(&records);
    archive_list(shipped_roster(), &records, &list);
    assert_int_equal(archive_best(&list, 0), 0);
    records_clear(&records);

    list = (ArchiveList){.count = 6};
    const int merits[] = {5, 0, 9, 7, 9, 30};
    for (int i = 0; i < list.count; i++) {
        list.entry[i] = (ArchiveEntry){i + 1, .label.merit = merits[i]};
    }
    list.entry[5].verdict = REPLAY_OTHER_MOVES;
    const int expected[] = {3, 5, 4, 3};
    for (int turn = 0; turn < COUNT_OF(expected); turn++) {
        assert_int_equal(archive_best(&list, turn), expected[turn]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_stored_match_plays_out_as_it_was_fought),
        cmocka_unit_test(a_change_of_moves_or_of_rules_sets_a_replay_aside),
        cmocka_unit_test(no_changed_or_missing_byte_goes_unnoticed),
        cmocka_unit_test(only_the_last_twenty_are_kept),
        cmocka_unit_test(a_match_that_outgrows_its_room_is_not_kept),
        cmocka_unit_test(attract_mode_gets_the_three_best_by_turns_and_never_an_idle_match),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
