/* What the operator can do about profiles. */
#include "cabinet/cabinet_fixture.h"
#include "games/tower/visit/visit.h"

enum { TOWER = 1, MINUTE = 60 * TICKS_PER_SECOND };

/* With the real games, whose names the pages show. */
static void switch_on(const char *folder) {
    cab_close(NULL);
    Path state = test_path(folder ? folder : "");
    Error error;
    cab = cabinet_open(&(CabinetSetup){.state_dir = folder ? state.text : NULL}, &error);
    assert_non_null(cab);
    cab_wait(1);
}

static int enrol(const char *initials, const char *pin, int paid_ticks) {
    int id = profiles_create(&cab->profiles, initials, pin);
    store_put_text(cab->store, profiles_area(id, "tower").text, "save", "x");
    owed_add_time(&cab->owed, TOWER, id, paid_ticks);
    cab_wait(TICKS_PER_SECOND);
    return id;
}

static bool has_save(int id) {
    Records records = {0};
    store_take_area(cab->store, profiles_area(id, "tower").text, true, &records);
    bool found = records.count > 0;
    records_clear(&records);
    return found;
}

static void deleting_a_player_shows_their_paid_time_and_takes_nobody_elses_saves(void **state) {
    (void)state;
    switch_on("delete");
    int stays = enrol("DEF", "1111", MINUTE);
    int goes = enrol("ABC", "1111", 2 * MINUTE);
    cab_tap("test");
    cab_choose("players");
    cab_assert_text_fits();
    cab_choose("player");
    cab_move_to("player.delete");
    assert_status("operator.value", "2:00 paid for");
    cab_assert_text_fits();
    cab_tap("p1.a");
    cab_agree();
    assert_status("operator.page", "players");
    switch_on("delete");
    assert_true(has_save(stays) && !has_save(goes));
    assert_int_equal(cab->profiles.directory.count, 1);
    assert_int_equal(owed_seconds_to(&cab->owed, stays) + owed_seconds_to(&cab->owed, GUEST), 60);
}

static void two_namesakes_cannot_both_have_a_reset_pin(void **state) {
    (void)state;
    switch_on(NULL);
    enrol("ABC", "1111", 0);
    enrol("ABC", "2222", 0);
    cab_tap("test");
    cab_choose("players player player.reset_pin");
    cab_agree();
    assert_non_null(directory_find(&cab->profiles.directory, "ABC", PIN_UNSET));
    cab_tap("p1.down p1.a");
    assert_status("operator.row", "player.reset_pin");
    assert_status("operator.enabled", "false");
    cab_assert_text_fits();
}

static void clearing_takes_the_longest_unused_and_first_shows_their_paid_time(void **state) {
    (void)state;
    enum { PEOPLE = 15, CLEARED = 10 };
    int ids[PEOPLE];
    switch_on("clear");
    for (int i = 0; i < PEOPLE; i++) {
        ids[i] = enrol(phrase_format("%cAA", 'Z' - i).text, "1111", i % 2 ? MINUTE : 0);
    }
    cab_tap("test");
    cab_choose("players unused_players");
    assert_status("operator.value", "5:00 paid for");
    cab_assert_text_fits();
    cab_tap("p1.a");
    cab_assert_text_fits();
    cab_agree();
    assert_status("operator.enabled", "false");
    cab_tap("p1.b");
    cab_assert_text_fits();
    switch_on("clear");
    for (int i = 0; i < PEOPLE; i++) {
        assert_int_equal(directory_get(&cab->profiles.directory, ids[i]) != NULL, i >= CLEARED);
        assert_int_equal(has_save(ids[i]), i >= CLEARED);
    }
}

static void left_and_right_go_to_another_letter(void **state) {
    (void)state;
    switch_on(NULL);
    for (int i = 1; i <= 20; i++) {
        enrol("AAA", NUMBER(1000 + i), 0);
    }
    enrol("BOB", "1111", MINUTE);
    cab_tap("test");
    cab_choose("players");
    cab_tap("p1.right");
    assert_status("operator.value", "1:00 paid for");
    cab_tap("p1.right");
    assert_status("operator.row", "unused_players");
}

static void deleting_a_games_saves_keeps_names_and_paid_time(void **state) {
    (void)state;
    switch_on("erase");
    int id = enrol("ABC", "1111", MINUTE);
    profiles_erase_saves(&cab->profiles, &cab->lineup.slot[TOWER]);
    switch_on("erase");
    assert_false(has_save(id));
    assert_int_equal(owed_seconds_to(&cab->owed, id), 60);
}

static void hidden_initials_are_hidden_from_games_and_rankings_until_shown_again(void **state) {
    (void)state;
    switch_on("hide");
    int id = enrol("BUM", "1111", 0);
    slot_add_score(&cab->lineup.slot[TOWER], &(Score){"BUM", 2}, 0, cab->store);
    slot_add_score(&cab->lineup.slot[TOWER], &(Score){"ABC", 1}, 0, cab->store);
    const char *const rows[] = {"players player player.hide", "players player player.show"};
    const char *const shown[] = {HIDDEN_INITIALS, "BUM"};
    for (int i = 0; i < COUNT_OF(rows); i++) {
        cab_tap("test");
        cab_choose(rows[i]);
        cab_assert_text_fits();
        switch_on("hide");
        const Score *place = cab->lineup.slot[TOWER].board[0].ranking.place;
        assert_string_equal(score_initials(&place[0]), shown[i]);
        assert_string_equal(score_initials(&place[1]), "ABC");
        assert_string_equal(profile_initials(&cab->profiles.directory.names, id), shown[i]);
        assert_non_null(directory_find(&cab->profiles.directory, "BUM", "1111"));
    }
}

static void deleting_a_hidden_player_does_not_bring_their_initials_back(void **state) {
    (void)state;
    switch_on("gone");
    int id = enrol("BUM", "1111", 0);
    slot_add_score(&cab->lineup.slot[TOWER], &(Score){"BUM", 2}, 0, cab->store);
    slot_add_score(&cab->lineup.slot[TOWER], &(Score){"ABC", 1}, 0, cab->store);
    profiles_set_hidden(&cab->profiles, id, true);
    profiles_delete(&cab->profiles, id);
    cab_wait(1);
    switch_on("gone");
    const Score *place = cab->lineup.slot[TOWER].board[0].ranking.place;
    assert_string_equal(score_initials(&place[0]), HIDDEN_INITIALS);
    assert_string_equal(score_initials(&place[1]), "ABC");
}

static void hidden_initials_are_not_offered_to_whoever_comes_next(void **state) {
    (void)state;
    switch_on("next");
    int id = enrol("BUM", "1111", MINUTE);
    enrol("DEF", "1111", 0);
    profiles_set_hidden(&cab->profiles, id, true);
    assert_string_equal(directory_next_initials(&cab->profiles.directory, "AAA", 0), "DEF");
    cab->owed.game[TOWER].cut = (CutGame){.clock_stopped = true, .profile = id};
    owed_put_cut(&cab->owed, TOWER);
    cab_wait(1);
    switch_on("next");
    cab_tap("p1.start");
    cab_launch("p1.start");
    assert_status("tower.page", "lobby");
    assert_string_equal(((const TowerVisit *)cab->lineup.slot[TOWER].state)->interrupted, "");
}

static void hidden_initials_stay_hidden_under_a_new_pin(void **state) {
    (void)state;
    switch_on(NULL);
    profiles_set_hidden(&cab->profiles, enrol("BUM", "1111", 0), true);
    int again = enrol("BUM", "2222", 0);
    assert_string_equal(profile_initials(&cab->profiles.directory.names, again), HIDDEN_INITIALS);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CABINET_TEST(deleting_a_player_shows_their_paid_time_and_takes_nobody_elses_saves),
        CABINET_TEST(two_namesakes_cannot_both_have_a_reset_pin),
        CABINET_TEST(clearing_takes_the_longest_unused_and_first_shows_their_paid_time),
        CABINET_TEST(hidden_initials_are_hidden_from_games_and_rankings_until_shown_again),
        CABINET_TEST(left_and_right_go_to_another_letter),
        CABINET_TEST(deleting_a_games_saves_keeps_names_and_paid_time),
        CABINET_TEST(deleting_a_hidden_player_does_not_bring_their_initials_back),
        CABINET_TEST(hidden_initials_are_not_offered_to_whoever_comes_next),
        CABINET_TEST(hidden_initials_stay_hidden_under_a_new_pin),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
