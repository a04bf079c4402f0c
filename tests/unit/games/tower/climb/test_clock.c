/* Time for credits: the clock, continues, the queue, idleness and power cuts. */
#include "games/tower/tower_fixture.h"

/* Opens or closes the book once a second, so as not to be idle. */
static void dawdle(TowerFixture *fixture, int seconds) {
    for (int i = 0; i < seconds; i++) {
        tower_fixture_hold(fixture, fixture->seat, BUTTON_C, 1);
        tower_fixture_hold(fixture, 0, 0, TICKS_PER_SECOND - 1);
    }
}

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

static void fiddling_while_the_clock_stands_cannot_hold_up_the_queue(void **state) {
    TowerFixture *fixture = *state;
    tower_fixture_launch(fixture, LAUNCH_PLAY);
    dawdle(fixture, 150);
    tower_fixture_give_credits(fixture, 1);
    tower_fixture_hold(fixture, 1, BUTTON_START, 1);
    dawdle(fixture, 119);
    assert_false(fixture->over);
    dawdle(fixture, 2);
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
        dawdle(fixture, seconds);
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

static void fiddling_while_the_clock_stands_ends_even_with_nobody_waiting(void **state) {
    TowerFixture *fixture = *state;
    tower_fixture_launch(fixture, LAUNCH_PLAY);
    dawdle(fixture, 595);
    assert_false(fixture->over);
    dawdle(fixture, 10);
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
        TOWER_TEST(the_clock_stands_in_the_lobby_and_in_dialogue),
        TOWER_TEST(free_play_has_no_clock),
        TOWER_TEST(a_new_floor_adds_time_once_despite_undo_and_starting_over),
        TOWER_TEST(at_zero_only_a_start_with_a_credit_continues),
        TOWER_TEST(a_continue_that_times_out_spends_nothing),
        TOWER_TEST(start_buys_nothing_while_there_is_plenty_of_time),
        TOWER_TEST(fiddling_while_the_clock_stands_cannot_hold_up_the_queue),
        TOWER_TEST(idleness_starts_a_ten_count_that_any_press_answers),
        TOWER_TEST(idleness_ends_a_visit_on_any_screen_even_with_a_stuck_switch),
        TOWER_TEST(an_idle_players_time_is_banked),
        TOWER_TEST(banked_time_joins_the_next_credit_once),
        TOWER_TEST(a_power_cut_keeps_the_climb_and_gives_back_at_most_five_seconds),
        TOWER_TEST(time_bought_in_the_lobby_waits_for_whoever_comes),
        TOWER_TEST(someone_waiting_leaves_one_more_continue_and_then_plays_on_their_own_credit),
        TOWER_TEST(start_on_the_other_seat_queues_nobody_without_a_credit),
        TOWER_TEST(the_start_that_begins_a_climb_is_charged_once_however_short_a_credit_is),
        TOWER_TEST(any_coin_restarts_the_count_to_continue),
        TOWER_TEST(flying_over_the_floors_of_a_loaded_climb_earns_nothing),
        TOWER_TEST(time_left_over_earns_no_more_as_a_new_guest_or_under_any_name),
        TOWER_TEST(a_visit_with_no_credit_and_no_bank_cannot_play),
        TOWER_TEST(after_a_power_cut_the_player_is_asked_only_for_their_pin),
        TOWER_TEST(a_stranger_after_a_power_cut_pays_and_the_owner_keeps_the_time),
        TOWER_TEST(a_cut_in_one_climb_keeps_nobody_else_from_their_banked_time),
        TOWER_TEST(a_player_who_signs_in_leaves_an_interrupted_guests_time_alone),
        TOWER_TEST(fiddling_while_the_clock_stands_ends_even_with_nobody_waiting),
        TOWER_TEST(a_moment_of_play_between_talks_with_the_fairy_holds_up_nobody),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
