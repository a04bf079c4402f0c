/* Nobody can hold the cabinet for ever: the queue, idleness, and fiddling while the clock stands.
 */
#include "games/tower/tower_fixture.h"

static void fiddling_while_the_clock_stands_cannot_hold_up_the_queue(void **state) {
    TowerFixture *fixture = *state;
    tower_fixture_launch(fixture, LAUNCH_PLAY);
    tower_fixture_fiddle(fixture, 150);
    tower_fixture_give_credits(fixture, 1);
    tower_fixture_hold(fixture, 1, BUTTON_START, 1);
    tower_fixture_fiddle(fixture, 119);
    assert_false(fixture->over);
    tower_fixture_fiddle(fixture, 2);
    assert_true(fixture->over);
}

static void idleness_starts_a_ten_count_that_any_press_answers(void **state) {
    TowerFixture *fixture = *state;
    tower_fixture_new_game(fixture);
    tower_fixture_wait_seconds(fixture, 59);
    assert_int_equal(tower_clock_idle_count(&fixture->visit->clock), 0);
    tower_fixture_wait_seconds(fixture, 9);
    assert_true(tower_clock_idle_count(&fixture->visit->clock) > 0);
    tower_fixture_draw(fixture);
    tower_fixture_play(fixture, "u");
    assert_int_equal(tower_clock_idle_count(&fixture->visit->clock), 0);
    assert_int_equal(fixture->climb->state.tally.kills, 0);
}

static void idleness_ends_a_visit_on_any_screen_even_with_a_stuck_switch(void **state) {
    TowerFixture *fixture = *state;
    enum { PANEL_IDLE_SECONDS = 30 }; /* the last way in is to the sign-in panel */
    static const char *const WAYS_IN[] = {"", "l", "r", "C", "D", "DA", "DdA", "DuA", "DuuuuA"};
    fixture->ini = phrase_format("[coins]\nfree_play = yes");
    for (int i = 0; i < COUNT_OF(WAYS_IN); i++) {
        tower_fixture_new_game(fixture);
        tower_fixture_play(fixture, WAYS_IN[i]);
        tower_fixture_hold(fixture, 0, BUTTON_START, (74 + PANEL_IDLE_SECONDS) * TICKS_PER_SECOND);
        assert_true(fixture->over);
    }
}

static void
someone_waiting_leaves_one_more_continue_and_then_plays_on_their_own_credit(void **state) {
    TowerFixture *fixture = *state;
    fixture->ini = phrase_format("[tower]\nseconds_per_credit = 5");
    fixture->seat = 1;
    tower_fixture_new_game(fixture);
    tower_fixture_give_credits(fixture, 5);
    tower_fixture_hold(fixture, 0, BUTTON_START, 2);
    assert_int_equal(tower_fixture_spent(fixture), 1);
    for (int round = 0; round < 2; round++) {
        tower_fixture_wait_seconds(fixture, 6);
        assert_int_equal(tower_fixture_screen(fixture), TOWER_TIME_UP);
        tower_fixture_hold(fixture, 0, BUTTON_START, 2);
        tower_fixture_play(fixture, "S");
    }
    assert_int_equal(tower_fixture_screen(fixture), TOWER_TIME_UP);
    tower_fixture_wait_seconds(fixture, 30);
    fixture->seat = 0;
    tower_fixture_new_game(fixture);
    assert_int_equal(tower_fixture_seconds(fixture), 5);
    assert_int_equal(tower_fixture_spent(fixture), 2);
    assert_int_equal(cab_book(BOOK_CREDITS), 3);
}

static void start_on_the_other_seat_queues_nobody_without_a_credit(void **state) {
    TowerFixture *fixture = *state;
    tower_fixture_new_game(fixture);
    tower_fixture_hold(fixture, 1, BUTTON_START, 2);
    assert_string_equal(tower_fixture_status("tower.next").text, "false");
    assert_int_equal(fixture->climb->playback.effects.toast.kind, TOAST_NEXT_NEEDS_COIN);
}

static void fiddling_while_the_clock_stands_ends_even_with_nobody_waiting(void **state) {
    TowerFixture *fixture = *state;
    tower_fixture_launch(fixture, LAUNCH_PLAY);
    tower_fixture_fiddle(fixture, 595);
    assert_false(fixture->over);
    tower_fixture_fiddle(fixture, 10);
    assert_true(fixture->over);
}

static void a_moment_of_play_between_talks_with_the_fairy_holds_up_nobody(void **state) {
    TowerFixture *fixture = *state;
    tower_fixture_new_game(fixture);
    tower_fixture_give_credits(fixture, 1);
    tower_fixture_hold(fixture, 1, BUTTON_START, 1);
    for (int talk = 0; talk < 3; talk++) {
        assert_false(fixture->over);
        tower_fixture_play(fixture, "D");
        tower_fixture_choose(fixture, ROW_FAIRY, 0);
        tower_fixture_wait_seconds(fixture, 50);
        while (!fixture->over && screen_top(&fixture->visit->screens) != TOWER_PLAY) {
            tower_fixture_play(fixture, "B");
        }
    }
    assert_true(fixture->over);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TOWER_TEST(fiddling_while_the_clock_stands_cannot_hold_up_the_queue),
        TOWER_TEST(idleness_starts_a_ten_count_that_any_press_answers),
        TOWER_TEST(idleness_ends_a_visit_on_any_screen_even_with_a_stuck_switch),
        TOWER_TEST(someone_waiting_leaves_one_more_continue_and_then_plays_on_their_own_credit),
        TOWER_TEST(start_on_the_other_seat_queues_nobody_without_a_credit),
        TOWER_TEST(fiddling_while_the_clock_stands_ends_even_with_nobody_waiting),
        TOWER_TEST(a_moment_of_play_between_talks_with_the_fairy_holds_up_nobody),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
