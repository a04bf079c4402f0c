/* Time for credits: the clock, the time that a new floor earns, and continues. */
#include "games/tower/tower_fixture.h"

static void the_clock_stands_in_the_lobby_and_in_dialogue(void **state) {
    TowerFixture *fixture = *state;
    tower_fixture_launch(fixture, LAUNCH_PLAY);
    tower_fixture_wait_seconds(fixture, 20);
    tower_fixture_choose(fixture, ROW_NEW, 0);
    tower_fixture_choose(fixture, ROW_PACK, 1);
    tower_fixture_wait_seconds(fixture, 20);
    assert_int_equal(tower_fixture_seconds(fixture), 300);
    tower_fixture_play(fixture, "B");
    tower_fixture_wait_seconds(fixture, 10);
    assert_int_equal(tower_fixture_seconds(fixture), 290);
    tower_fixture_play(fixture, "l");
    tower_fixture_wait_seconds(fixture, 20);
    assert_int_equal(tower_fixture_seconds(fixture), 290);
}

static void free_play_has_no_clock(void **state) {
    TowerFixture *fixture = *state;
    fixture->ini = phrase_format("[coins]\nfree_play = yes\n[tower]\nseconds_per_credit = 5");
    tower_fixture_new_game(fixture);
    tower_fixture_wait_seconds(fixture, 30);
    assert_int_equal(tower_fixture_screen(fixture), TOWER_PLAY);
    assert_false(owed_resumption(&cab->owed, 0));
}

static void a_new_floor_adds_time_once_despite_undo_and_starting_over(void **state) {
    TowerFixture *fixture = *state;
    tower_fixture_new_game(fixture);
    tower_fixture_play(fixture, "ulruuuu");
    assert_int_equal(fixture->climb->state.hero.floor, 1);
    assert_int_equal(tower_fixture_seconds(fixture), 320);
    tower_fixture_play(fixture, "BBBD");
    tower_fixture_choose(fixture, ROW_RESTART, 0);
    tower_fixture_choose(fixture, ROW_CONFIRM, 0);
    tower_fixture_play(fixture, "Bulruuuu");
    assert_int_equal(fixture->climb->state.hero.floor, 1);
    assert_in_range(tower_fixture_seconds(fixture), 317, 320);
}

static void at_zero_only_a_start_with_a_credit_continues(void **state) {
    TowerFixture *fixture = *state;
    fixture->ini = phrase_format("[tower]\nseconds_per_credit = 10");
    tower_fixture_new_game(fixture);
    tower_fixture_wait_seconds(fixture, 11);
    tower_fixture_play(fixture, "Su");
    assert_int_equal(tower_fixture_screen(fixture), TOWER_TIME_UP);
    assert_int_equal(fixture->climb->state.tally.kills, 0);
    books_give_service(&cab->ledger.books, 2);
    tower_fixture_play(fixture, "A.");
    assert_int_equal(tower_fixture_spent(fixture), 0);
    tower_fixture_play(fixture, "S");
    assert_int_equal(tower_fixture_screen(fixture), TOWER_PLAY);
    assert_int_equal(tower_fixture_spent(fixture), 1);
    assert_int_equal(tower_fixture_seconds(fixture), 10);
}

static void a_continue_that_times_out_spends_nothing(void **state) {
    TowerFixture *fixture = *state;
    fixture->ini = phrase_format("[tower]\nseconds_per_credit = 5");
    tower_fixture_new_game(fixture);
    tower_fixture_give_credits(fixture, 3);
    tower_fixture_play(fixture, "u");
    tower_fixture_wait_seconds(fixture, 60);
    assert_true(fixture->over);
    assert_int_equal(tower_fixture_spent(fixture), 0);
    assert_false(owed_resumption(&cab->owed, 0));
}

static void start_buys_nothing_while_there_is_plenty_of_time(void **state) {
    TowerFixture *fixture = *state;
    books_give_service(&cab->ledger.books, 1);
    tower_fixture_new_game(fixture);
    tower_fixture_play(fixture, "S");
    assert_int_equal(tower_fixture_spent(fixture), 0);
}

static void the_start_that_begins_a_climb_is_charged_once_however_short_a_credit_is(void **state) {
    TowerFixture *fixture = *state;
    Problems problems = {0};
    fixture->ini = phrase_format("[tower]\nseconds_per_credit = 60");
    tower_fixture_reload(fixture, NULL, &problems);
    tower_fixture_launch(fixture, LAUNCH_PLAY);
    tower_fixture_give_credits(fixture, 2);
    tower_fixture_play(fixture, "S");
    assert_true(fixture->climb->begun);
    assert_int_equal(tower_fixture_spent(fixture), 0);
    assert_int_equal(tower_fixture_seconds(fixture), 60);
}

static void any_coin_restarts_the_count_to_continue(void **state) {
    TowerFixture *fixture = *state;
    fixture->ini = phrase_format("[tower]\nseconds_per_credit = 5");
    tower_fixture_new_game(fixture);
    tower_fixture_wait_seconds(fixture, 5 + CONTINUE_SECONDS - 1);
    for (int coins = 0; coins < 4; coins++) {
        tower_fixture_give_credits(fixture, 0);
        tower_fixture_wait_seconds(fixture, CONTINUE_SECONDS - 1);
        assert_int_equal(tower_fixture_screen(fixture), TOWER_TIME_UP);
    }
    tower_fixture_wait_seconds(fixture, 2);
    assert_int_not_equal(tower_fixture_screen(fixture), TOWER_TIME_UP);
}

static void flying_over_the_floors_of_a_loaded_climb_earns_nothing(void **state) {
    TowerFixture *fixture = *state;
    tower_fixture_new_game(fixture);
    tower_fixture_play(fixture, "ulruuuu.u...A");
    tower_fixture_leave_as(fixture, NULL, NULL);
    tower_fixture_new_game(fixture);
    int seconds = tower_fixture_seconds(fixture);
    tower_fixture_play(fixture, "D");
    tower_fixture_choose(fixture, ROW_LOAD, 0);
    tower_fixture_choose(fixture, ROW_GUEST, 0);
    assert_int_equal(fixture->climb->state.hero.floor, 2);
    fixture->visit->player.progress.floors_paid = 0;
    tower_fixture_play(fixture, "D");
    tower_fixture_choose(fixture, ROW_FLOORS, 0);
    tower_fixture_play(fixture, "dA");
    assert_int_equal(fixture->climb->state.hero.floor, 1);
    assert_true(tower_fixture_seconds(fixture) <= seconds);
}

static void time_left_over_earns_no_more_as_a_new_guest_or_under_any_name(void **state) {
    TowerFixture *fixture = *state;
    tower_fixture_new_game(fixture);
    tower_fixture_leave_as(fixture, "ABC", "1234");
    tower_fixture_new_game(fixture);
    tower_fixture_play(fixture, "ulruuuu");
    tower_fixture_leave_as(fixture, NULL, NULL);
    int seconds = tower_fixture_banked(NULL, NULL);
    tower_fixture_launch(fixture, LAUNCH_RESUME);
    tower_fixture_choose(fixture, ROW_NEW, 0);
    tower_fixture_choose(fixture, ROW_PACK, 1);
    tower_fixture_play(fixture, "Bulruuuu");
    assert_int_equal(fixture->climb->state.hero.floor, 1);
    assert_true(tower_fixture_seconds(fixture) <= seconds);
    tower_fixture_leave_as(fixture, "ABC", "1234");

    tower_fixture_new_game(fixture);
    tower_fixture_leave_as(fixture, "ABC", "1234");
    seconds = tower_fixture_banked("ABC", "1234");
    tower_fixture_launch(fixture, LAUNCH_RESUME);
    tower_fixture_sign_in(fixture, "ABC", "1234");
    tower_fixture_play(fixture, "ulruuuu");
    assert_int_equal(fixture->climb->state.hero.floor, 1);
    assert_true(tower_fixture_seconds(fixture) <= seconds);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TOWER_TEST(the_clock_stands_in_the_lobby_and_in_dialogue),
        TOWER_TEST(free_play_has_no_clock),
        TOWER_TEST(a_new_floor_adds_time_once_despite_undo_and_starting_over),
        TOWER_TEST(at_zero_only_a_start_with_a_credit_continues),
        TOWER_TEST(a_continue_that_times_out_spends_nothing),
        TOWER_TEST(start_buys_nothing_while_there_is_plenty_of_time),
        TOWER_TEST(the_start_that_begins_a_climb_is_charged_once_however_short_a_credit_is),
        TOWER_TEST(any_coin_restarts_the_count_to_continue),
        TOWER_TEST(flying_over_the_floors_of_a_loaded_climb_earns_nothing),
        TOWER_TEST(time_left_over_earns_no_more_as_a_new_guest_or_under_any_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
