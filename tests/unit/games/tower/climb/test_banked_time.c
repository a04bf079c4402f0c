/* Time that was paid for and not used: after leaving, idleness or a power cut. */
#include "games/tower/tower_fixture.h"

static void an_idle_players_time_is_banked(void **state) {
    TowerFixture *fixture = *state;
    tower_fixture_new_game(fixture);
    tower_fixture_wait_seconds(fixture, 75);
    assert_true(fixture->over);
    assert_false(owed_resumption(&cab->owed, 0));
    assert_true(owed_time_to_anyone(&cab->owed, 0));
    tower_fixture_launch(fixture, LAUNCH_RESUME);
    tower_fixture_choose(fixture, ROW_GUEST, 0);
    assert_in_range(tower_fixture_seconds(fixture), 240, 241);
}

static void banked_time_joins_the_next_credit_once(void **state) {
    TowerFixture *fixture = *state;
    tower_fixture_new_game(fixture);
    tower_fixture_wait_seconds(fixture, 50);
    tower_fixture_leave_as(fixture, "ABC", "1234");
    tower_fixture_launch(fixture, LAUNCH_PLAY);
    tower_fixture_sign_in(fixture, "ABC", "1234");
    assert_int_equal(tower_fixture_seconds(fixture), 550);
    assert_int_equal(tower_fixture_banked("ABC", "1234"), 550);
    assert_int_equal(tower_fixture_banked(NULL, NULL), 0);
}

static void a_power_cut_keeps_the_climb_and_gives_back_at_most_five_seconds(void **state) {
    TowerFixture *fixture = *state;
    tower_fixture_new_game(fixture);
    tower_fixture_play(fixture, "u");
    for (int seconds = 1; seconds <= 7; seconds++) {
        tower_fixture_fiddle(fixture, seconds);
        int before = tower_fixture_seconds(fixture);
        assert_true(owed_resumption(&cab->owed, 0));
        tower_fixture_launch(fixture, LAUNCH_RESUME);
        tower_fixture_play(fixture, "A");
        assert_in_range(tower_fixture_seconds(fixture), before, before + 5);
        assert_int_equal(fixture->climb->state.tally.kills, 1);
    }
    assert_int_equal(tower_fixture_spent(fixture), 0);
}

static void time_bought_in_the_lobby_waits_for_whoever_comes(void **state) {
    TowerFixture *fixture = *state;
    tower_fixture_launch(fixture, LAUNCH_PLAY);
    tower_fixture_wait_seconds(fixture, 75);
    assert_true(fixture->over && owed_resumption(&cab->owed, 0));
    tower_fixture_launch(fixture, LAUNCH_RESUME);
    tower_fixture_choose(fixture, ROW_NEW, 0);
    assert_int_equal(tower_fixture_seconds(fixture), 300);
}

static void a_visit_with_no_credit_and_no_bank_cannot_play(void **state) {
    TowerFixture *fixture = *state;
    fixture->ini = phrase_format("[tower]\nseconds_per_credit = 5");
    tower_fixture_new_game(fixture);
    tower_fixture_play(fixture, "u");
    tower_fixture_wait_seconds(fixture, 7);
    tower_fixture_play(fixture, "BA");
    tower_fixture_give_name(fixture, "ABC", "1234");
    tower_fixture_launch(fixture, LAUNCH_RESUME);
    tower_fixture_choose(fixture, ROW_PAY, 0);
    assert_int_equal(tower_fixture_screen(fixture), TOWER_LOBBY);
    tower_fixture_sign_in(fixture, "ABC", "1234");
    tower_fixture_play(fixture, "l");
    assert_int_equal(tower_fixture_screen(fixture), TOWER_TIME_UP);
    assert_int_equal(tower_carried(&fixture->climb->state.hero, TILE_KEY_YELLOW), 0);
}

static void cut_during_a_climb_of(TowerFixture *fixture, const char *initials) {
    tower_fixture_new_game(fixture);
    tower_fixture_play(fixture, "D");
    tower_fixture_choose(fixture, ROW_SAVE, 0);
    tower_fixture_give_name(fixture, initials, "1234");
    tower_fixture_launch(fixture, LAUNCH_RESUME);
}

static void after_a_power_cut_the_player_is_asked_only_for_their_pin(void **state) {
    TowerFixture *fixture = *state;
    cut_during_a_climb_of(fixture, "ABC");
    tower_fixture_choose(fixture, ROW_RESUME, 0);
    tower_fixture_type(fixture, "1234");
    tower_fixture_play(fixture, ".");
    assert_string_equal(tower_fixture_status("tower.player").text, "ABC");
    assert_int_equal(tower_fixture_seconds(fixture), 300);
}

static void a_stranger_after_a_power_cut_pays_and_the_owner_keeps_the_time(void **state) {
    TowerFixture *fixture = *state;
    cut_during_a_climb_of(fixture, "ABC");
    tower_fixture_give_credits(fixture, 1);
    tower_fixture_choose(fixture, ROW_PAY, 0);
    assert_int_equal(tower_fixture_banked("ABC", "1234"), 300);
    assert_int_equal(tower_fixture_seconds(fixture), 300);
    assert_int_equal(tower_fixture_spent(fixture), 1);
}

static void a_cut_in_one_climb_keeps_nobody_else_from_their_banked_time(void **state) {
    TowerFixture *fixture = *state;
    tower_fixture_new_game(fixture);
    tower_fixture_wait_seconds(fixture, 50);
    tower_fixture_leave_as(fixture, "ABC", "1234");
    cut_during_a_climb_of(fixture, "DEF");
    tower_fixture_sign_in(fixture, "ABC", "1234");
    assert_int_equal(tower_fixture_seconds(fixture), 250);
    assert_int_equal(tower_fixture_banked("DEF", "1234"), 300);
}

static void a_player_who_signs_in_leaves_an_interrupted_guests_time_alone(void **state) {
    TowerFixture *fixture = *state;
    tower_fixture_new_game(fixture);
    tower_fixture_leave_as(fixture, "ABC", "1234");
    tower_fixture_new_game(fixture);
    tower_fixture_launch(fixture, LAUNCH_RESUME);
    tower_fixture_sign_in(fixture, "ABC", "1234");
    assert_int_equal(tower_fixture_seconds(fixture), 300);
    assert_int_equal(tower_fixture_banked(NULL, NULL), 300);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TOWER_TEST(an_idle_players_time_is_banked),
        TOWER_TEST(banked_time_joins_the_next_credit_once),
        TOWER_TEST(a_power_cut_keeps_the_climb_and_gives_back_at_most_five_seconds),
        TOWER_TEST(time_bought_in_the_lobby_waits_for_whoever_comes),
        TOWER_TEST(a_visit_with_no_credit_and_no_bank_cannot_play),
        TOWER_TEST(after_a_power_cut_the_player_is_asked_only_for_their_pin),
        TOWER_TEST(a_stranger_after_a_power_cut_pays_and_the_owner_keeps_the_time),
        TOWER_TEST(a_cut_in_one_climb_keeps_nobody_else_from_their_banked_time),
        TOWER_TEST(a_player_who_signs_in_leaves_an_interrupted_guests_time_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
