#include "cabinet/cabinet_fixture.h"

enum { MINUTE = 60 * TICKS_PER_SECOND, A_PIN = 27 };

static void open_page(void) {
    cab_open(NULL, NULL);
    cab_tap("test");
    cab_choose("tests speed");
    assert_status("operator.page", "speed");
}

/* As a platform reports the last tick's frame. */
static void show(int cost_ms, int shown_after_ms, int missed) {
    Nanos read_at = cab->input.read_at;
    cabinet_note_frame(cab, &(FrameReport){read_at, cost_ms * NANOS_PER_MS,
                                           read_at + shown_after_ms * NANOS_PER_MS, missed});
}

static void it_counts_the_cost_and_misses_of_its_own_frames_only(void **state) {
    (void)state;
    open_page();
    show(50, 60, 3);
    cab_tap("p1.b");
    show(50, 60, 3);
    cab_tap("p1.a");
    show(2, 4, 0);
    show(7, 20, 1);
    show(3, 4, 0);
    assert_status("operator.cost.mean_us", "4000");
    assert_status("operator.cost.worst_us", "7000");
    assert_status("operator.missed", "1");
    cab_tap("p1.left");
    assert_status("operator.game", "climb");
    assert_status("operator.cost.count", "0");
}

static void lag_runs_from_a_pin_s_edge_to_the_flip_of_the_tick_that_read_it(void **state) {
    (void)state;
    open_page();
    Nanos earlier_tick = cab->input.read_at;
    Nanos next_tick = earlier_tick + NANOS_PER_SECOND / TICKS_PER_SECOND + 1;
    controls_pin(cab->controls, A_PIN, true, next_tick - 6 * NANOS_PER_MS - NANOS_PER_MICRO / 2);
    cab_wait(1);
    cabinet_note_frame(cab, &(FrameReport){.read_at = earlier_tick, .shown_at = next_tick});
    assert_status("operator.lag.count", "0");
    show(2, 4, 0);
    cab_wait(1);
    show(2, 4, 0);
    assert_status("operator.lag.count", "1");
    assert_status("operator.lag.worst_us", "10000");
}

static void its_demos_go_on_keep_nothing_and_end_with_the_menu(void **state) {
    (void)state;
    open_page();
    cab_coins(SWITCH_COIN1, 1);
    cab_wait(4 * MINUTE);
    assert_true(strtol(cab_status("operator.demos").text, NULL, 10) > 100);
    assert_int_equal(cab->lineup.slot[0].records.count, 0);
    cab_wait(MINUTE + TICKS_PER_SECOND / 2);
    assert_status("screen", "attract");
    assert_status("credits", "1");
}

static void it_is_closed_while_a_game_is_paused(void **state) {
    (void)state;
    cab_open(NULL, NULL);
    cab_coins(SWITCH_COIN1, 1);
    cab_launch("p1.start");
    cab_tap("test");
    cab_choose("tests speed");
    assert_status("operator.page", "tests");
    assert_status("operator.enabled", "false");
}

static void large_figures_fit_over_the_real_games_in_both_languages(void **state) {
    (void)state;
    Error error;
    cab = cabinet_open(&(CabinetSetup){0}, &error);
    assert_non_null(cab);
    cab_wait(1);
    cab_tap("test");
    cab_choose("tests speed");
    cab_tap("p1.a");
    show(9999, 9999, 999999);
    cab->frame_timer.lag.count = 9999;
    for (int language = 0; language < language_count(); language++) {
        cabinet_force_language(cab, (Language)language);
        assert_string_equal(cabinet_draw(cab)->first_text_fault.text, "");
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CABINET_TEST(it_counts_the_cost_and_misses_of_its_own_frames_only),
        CABINET_TEST(lag_runs_from_a_pin_s_edge_to_the_flip_of_the_tick_that_read_it),
        CABINET_TEST(its_demos_go_on_keep_nothing_and_end_with_the_menu),
        CABINET_TEST(it_is_closed_while_a_game_is_paused),
        CABINET_TEST(large_figures_fit_over_the_real_games_in_both_languages),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
