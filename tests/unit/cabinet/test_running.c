/* What a game can learn from the cabinet about leaderboards, the date and people who are absent. */
#include <string.h>

#include "base/memory.h"
#include "cabinet/cabinet_fixture.h"

enum { WEEKLY = 1 };

static GameInput seen; /* on the latest tick */
static Events asked;   /* on the next */

static void *load(const GameSetup *setup, Error *error) {
    (void)setup, (void)error;
    return memory_new(1, 1);
}

static bool begin(const void *content, void *state, const GameLaunch *launch, Error *error) {
    (void)content, (void)state, (void)launch, (void)error;
    return true;
}

static void tick(const void *content, void *state, const GameInput *input, Events *events) {
    (void)content, (void)state;
    seen = *input;
    memcpy(events->event, asked.event, sizeof asked.event);
    events->count = asked.count;
    events_clear(&asked);
}

static const Game PROBE = {.name = "probe",
                           .most_players = SEATS,
                           .boards = {"weekly"},
                           .state_size = 1,
                           .load = load,
                           .unload = free,
                           .begin = begin,
                           .tick = tick};

static void switch_on(const char *folder) {
    static const Game *const GAMES_HERE[] = {&PROBE, NULL};
    cab_close(NULL);
    Path state = test_path(folder);
    Error error;
    cab = cabinet_open(&(CabinetSetup){.state_dir = state.text, .games = GAMES_HERE}, &error);
    assert_non_null(cab);
    assert_true(cabinet_start(cab, (const char *[]){"probe"}, 1, &error));
    cab_wait(1);
}

static Bytes text(const char *value) {
    return (Bytes){(const uint8_t *)value, strlen(value) + 1};
}

static const char *note_in(const Records *records) {
    Bytes note = records_get(records, "note");
    return note.data ? (const char *)note.data : "";
}

static int enrol_with_note(const char *initials, const char *note) {
    int id = profiles_create(&cab->profiles, initials, "1111");
    store_put(cab->store, profiles_area(id, "probe").text, "note", text(note));
    return id;
}

static void load_absent(int place, int profile) {
    events_load_absent(&asked, place, profile);
    cab_wait(2);
    assert_int_equal(seen.absent[place].profile, profile);
}

static void a_game_reads_its_boards_and_clears_one_for_good(void **state) {
    (void)state;
    switch_on("boards");
    events_score(&asked, 0, &(Score){.value = 5});
    events_score(&asked, 0, &(Score){.value = 7, .board = WEEKLY});
    cab_wait(2);
    assert_int_equal(seen.boards[WEEKLY]->place[0].value, 7);
    events_clear_board(&asked, WEEKLY);
    cab_wait(1);
    switch_on("boards");
    assert_int_equal(seen.boards[0]->count, 1);
    assert_int_equal(seen.boards[WEEKLY]->count, 0);
    assert_null(seen.boards[WEEKLY + 1]);
}

static void a_game_has_the_date_only_where_there_is_a_clock(void **state) {
    (void)state;
    switch_on("date");
    assert_int_equal(seen.date, 0);
    cabinet_set_health(cab, &(MachineHealth){.date = "2027-03-04 18:30"});
    cab_wait(1);
    assert_int_equal(seen.date, 20270304);
}

static void an_absent_profile_is_read_on_the_next_tick_and_written_for_good(void **state) {
    (void)state;
    switch_on("absent");
    int id = enrol_with_note("ABC", "old");
    load_absent(1, id);
    assert_string_equal(note_in(seen.absent[1].records), "old");
    assert_string_equal(profile_initials(seen.names, id), "ABC");
    events_put(&asked, ABSENT_OWNER + 1, "note", text("new"));
    events_summary(&asked, ABSENT_OWNER + 1, text("brief"));
    cab_wait(1);
    switch_on("absent");
    load_absent(0, id);
    assert_string_equal(note_in(seen.absent[0].records), "new");
    assert_int_equal(summary_profile(&seen.summaries->record[0]), id);
}

static void a_request_that_is_replaced_at_once_leaves_only_the_later_profile(void **state) {
    (void)state;
    switch_on("replaced");
    events_load_absent(&asked, 0, enrol_with_note("ABC", "first"));
    load_absent(0, enrol_with_note("DEF", "second"));
    assert_string_equal(note_in(seen.absent[0].records), "second");
}

static void a_profile_that_is_both_seated_and_loaded_has_one_set_of_records(void **state) {
    (void)state;
    switch_on("both");
    int id = enrol_with_note("ABC", "old");
    events_seat_named(&asked, 0, "ABC");
    load_absent(0, id);
    assert_int_equal(seen.seat[0].profile, id);
    events_put(&asked, ABSENT_OWNER, "note", text("from afar"));
    cab_wait(2);
    assert_string_equal(note_in(seen.seat[0].records), "from afar");
    events_remove(&asked, 0, "note");
    cab_wait(2);
    assert_string_equal(note_in(seen.absent[0].records), "");
}

static void nothing_is_written_for_a_profile_that_has_been_deleted(void **state) {
    (void)state;
    switch_on("deleted");
    int id = enrol_with_note("ABC", "old");
    load_absent(0, id);
    profiles_delete(&cab->profiles, id);
    events_put(&asked, ABSENT_OWNER, "note", text("new"));
    events_summary(&asked, ABSENT_OWNER, text("brief"));
    cab_wait(1);
    load_absent(1, id);
    assert_int_equal(seen.absent[1].records->count + seen.summaries->count, 0);
    assert_string_equal(profile_initials(seen.names, id), "");
}

static void only_a_scripts_game_can_seat_someone_without_their_pin(void **state) {
    (void)state;
    switch_on("named");
    assert_true(running_start(&cab->running, cab->lineup.slot, LAUNCH_RESUME, (bool[SEATS]){true}));
    events_seat_named(&asked, 0, "ABC");
    cab_wait(2);
    assert_int_equal(asked.count, 0);
    assert_int_equal(seen.seat[0].profile, GUEST);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CABINET_TEST(a_game_reads_its_boards_and_clears_one_for_good),
        CABINET_TEST(a_game_has_the_date_only_where_there_is_a_clock),
        CABINET_TEST(an_absent_profile_is_read_on_the_next_tick_and_written_for_good),
        CABINET_TEST(a_request_that_is_replaced_at_once_leaves_only_the_later_profile),
        CABINET_TEST(a_profile_that_is_both_seated_and_loaded_has_one_set_of_records),
        CABINET_TEST(nothing_is_written_for_a_profile_that_has_been_deleted),
        CABINET_TEST(only_a_scripts_game_can_seat_someone_without_their_pin),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
