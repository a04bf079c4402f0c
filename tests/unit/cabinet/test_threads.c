/* The cabinet while its games load on another thread. */
#include "cabinet/cabinet_fixture.h"

#include <sched.h>
#include <semaphore.h>

#include "base/memory.h"
#include "cabinet/screens/opening.h"
#include "cabinet/toys.h"

static sem_t may_load;
static bool load_fails;

static void *load_when_let(const GameSetup *setup, Error *error) {
    sem_wait(&may_load);
    problems_add(setup->problems, "a pack was skipped");
    return load_fails && !error_set(error, "no art") ? NULL : memory_new(1, 1);
}

/* NULL `games` are the real ones. */
static void power_on(const char *ini, const char *state, const Game *const *games) {
    cab_close(NULL);
    Path config = test_file("coinop.ini", ini);
    Path folder = test_path(state);
    Error error;
    cab = cabinet_open(
        &(CabinetSetup){config.text, folder.text, .games = games, .loads_late = true}, &error);
    assert_non_null(cab);
    cab_wait(2);
}

static void power_on_slow_toy(const char *ini, const char *state) {
    static Game slow;
    static const Game *const GAMES_OF_ONE[] = {&slow, NULL};
    slow = *TOYS[0];
    slow.load = load_when_let;
    load_fails = false;
    sem_init(&may_load, 0, 0);
    power_on(ini, state, GAMES_OF_ONE);
}

/* It ticks once, so that the test's clock does not depend on the loader's speed. */
static void finish_loading(void) {
    sem_post(&may_load);
    while (!cab->lineup.loader.done) {
        sched_yield();
    }
    cab_wait(1);
    assert_false(cabinet_is_loading(cab));
}

static void the_opening_lasts_until_the_games_have_loaded(void **state) {
    (void)state;
    power_on_slow_toy("", "long");
    cab_tap("p1.right test");
    cab_wait(2 * OPENING_TICKS);
    assert_status("attract.scene", "opening");
    assert_false(cabinet_outputs(cab).on[OUTPUT_LOCKOUT]);
    finish_loading();
    assert_true(cabinet_outputs(cab).on[OUTPUT_LOCKOUT]);
    assert_string_equal(cab->health.problems.kept[0].text, "a pack was skipped");
    cab_wait(TICKS_PER_SECOND);
    assert_string_not_equal(cab_status("attract.scene").text, "opening");
}

static void coins_and_starts_wait_for_the_games_and_nothing_is_charged(void **state) {
    (void)state;
    power_on_slow_toy("", "coins");
    cab_coins(SWITCH_COIN1, 2);
    cab_tap("p1.start p1.start p2.start");
    assert_status("screen", "attract");
    finish_loading();
    cab_wait(TICKS_PER_SECOND);
    assert_status("page", "select");
    assert_status("credits", "2");
    assert_int_equal(cab_book(BOOK_CHUTE1_PULSES), 2);
}

static void a_jam_while_the_games_load_is_in_the_books(void **state) {
    (void)state;
    power_on_slow_toy("", "jam");
    cab_set(SWITCH_COIN1, true);
    cab_wait(2 * TICKS_PER_SECOND);
    finish_loading();
    assert_int_equal(cab_book(BOOK_COIN_JAMS), 1);
    assert_status("credits", "0");
}

static void a_start_in_free_play_opens_game_select_afterwards(void **state) {
    (void)state;
    power_on_slow_toy("[coins]\nfree_play = yes", "free");
    cab_tap("p2.start");
    assert_status("screen", "attract");
    finish_loading();
    cab_wait(TICKS_PER_SECOND);
    assert_status("page", "select");
}

static void a_game_that_fails_to_load_is_named_and_the_coin_is_kept(void **state) {
    (void)state;
    power_on_slow_toy("", "failed");
    cab_coins(SWITCH_COIN1, 1);
    load_fails = true;
    finish_loading();
    assert_string_equal(cabinet_failure(cab)->text, "no art");
    assert_status("screen", "attract");
    cab_open("", "failed");
    assert_status("credits", "1");
}

static void the_opening_is_drawn_while_the_real_games_load(void **state) {
    (void)state;
    power_on("", "real", NULL);
    cab_wait(OPENING_TICKS / 2);
    cabinet_draw(cab);
    assert_null(cabinet_failure(cab));
    assert_status("attract.scene", "opening");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CABINET_TEST(the_opening_lasts_until_the_games_have_loaded),
        CABINET_TEST(coins_and_starts_wait_for_the_games_and_nothing_is_charged),
        CABINET_TEST(a_jam_while_the_games_load_is_in_the_books),
        CABINET_TEST(a_start_in_free_play_opens_game_select_afterwards),
        CABINET_TEST(a_game_that_fails_to_load_is_named_and_the_coin_is_kept),
        CABINET_TEST(the_opening_is_drawn_while_the_real_games_load),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
