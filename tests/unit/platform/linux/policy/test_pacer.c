#include "base/rng.h"
#include "platform/linux/policy/pacer.h"
#include "support/test.h"

enum { MINUTE_TICKS = 60 * TICKS_PER_SECOND, WARM_UP_TICKS = 120, CUT_FRAMES = MINUTE_TICKS / 3 };

typedef struct {
    int millihertz;
    int frame_micros;
    int driver_micros; /* after the frame, and unseen by the daemon */
    bool flips_at_once, in_menu;
    int cut_micros; /* of one frame in every twenty seconds */
} Board;

typedef struct {
    int ticks, frames;
    int uneven_frames; /* that showed other than one tick, once settled */
    Nanos worst_lag;   /* from reading the controls to the flip, once settled */
    Nanos total_lag;   /* likewise, summed over every frame */
    Pacer pacer;
} Minute;

/* The daemon's loop, on a screen and a scheduler that are simulated. It goes on from `before`. */
static Minute run_next_minute(Board board, Pacer before) {
    const Nanos start = before.next_tick;
    const Nanos period = NANOS_PER_SECOND * 1000 / board.millihertz;
    Minute minute = {.pacer = before};
    Pacer *pacer = &minute.pacer;
    Rng rng = rng_seeded(3);
    pacer->missed_frames = 0;
    for (Nanos now = start; now < start + 60 * NANOS_PER_SECOND;) {
        now += rng_below(&rng, 500000);
        int ticks = pacer_take_ticks(pacer, now);
        if (ticks == 0) {
            now = pacer_deadline(pacer, false);
            continue;
        }
        bool cuts = board.cut_micros > 0 && minute.frames % CUT_FRAMES == CUT_FRAMES - 1;
        Nanos drawn = now + (cuts ? board.cut_micros : board.frame_micros) * NANOS_PER_MICRO;
        pacer_note_frame(pacer, now, drawn - now, !board.in_menu);
        Nanos ready = drawn + board.driver_micros * NANOS_PER_MICRO + pacer->blanking;
        uint32_t sequence = board.flips_at_once ? 0 : (uint32_t)(ready / period + 1);
        Nanos flipped = board.flips_at_once ? drawn : sequence * period;
        if (minute.ticks > WARM_UP_TICKS) {
            minute.uneven_frames += ticks != 1;
            minute.worst_lag = flipped - now > minute.worst_lag ? flipped - now : minute.worst_lag;
        }
        minute.total_lag += flipped - now;
        minute.ticks += ticks;
        minute.frames++;
        Nanos wake = pacer_note_flip(pacer, sequence, flipped);
        now = wake > flipped ? wake : flipped;
    }
    return minute;
}

static Minute run_minute(Board board) {
    Pacer pacer = {.next_tick = NANOS_PER_SECOND};
    pacer_set_screen(&pacer, board.millihertz, 0);
    return run_next_minute(board, pacer);
}

static void a_minute_lasts_a_minute_at_any_other_rate(void **state) {
    (void)state;
    const Board boards[] = {
        {30000, 4000},
        {50000, 4000},
        {75000, 4000},
        {120000, 4000},
        {60000, 4000, .flips_at_once = true},
        {60000, 16000, .flips_at_once = true},
        {60000, 25000},
        {144000, 9000},
    };
    for (int i = 0; i < COUNT_OF(boards); i++) {
        assert_in_range(run_minute(boards[i]).ticks, MINUTE_TICKS - 2, MINUTE_TICKS + 2);
    }
}

static void near_60_hz_every_flip_shows_one_tick(void **state) {
    (void)state;
    const int rates[] = {59000, 59940, 60000, 60317, 61000};
    for (int i = 0; i < COUNT_OF(rates); i++) {
        Minute minute = run_minute((Board){rates[i], 4000});
        assert_int_equal(minute.uneven_frames, 0);
        assert_in_range(minute.frames, rates[i] * 60 / 1000 - 3, rates[i] * 60 / 1000 + 1);
        assert_in_range(minute.pacer.missed_frames, 0, 1);
    }
}

static void controls_are_read_as_late_as_the_frame_cost_allows(void **state) {
    (void)state;
    assert_in_range(run_minute((Board){60000, 2000}).worst_lag, 0, 4 * NANOS_PER_MS);
    assert_in_range(run_minute((Board){60000, 9000}).worst_lag, 0, 11 * NANOS_PER_MS);
}

/* A busy menu, and then an hour of the tower, where only a change of floor costs much. */
static void a_quiet_screen_starts_late_but_leaves_this_board_time_for_a_cut(void **state) {
    (void)state;
    const struct {
        int busy, quiet, cut, driver, most_lag;
    } boards[] = {
        {2000, 400, 4200, 0, 5100},       /* as emulated */
        {4000, 800, 6000, 1000, 8600},    /* a guess at a Pi 4 */
        {8000, 1500, 13000, 500, 15600},  /* and at a Zero 2 W with a 1080p screen */
        {11000, 1500, 15500, 500, 16700}, /* too slow to start late at all */
    };
    for (int i = 0; i < COUNT_OF(boards); i++) {
        Board board = {60000, boards[i].busy, boards[i].driver, .in_menu = true};
        Minute minute = run_minute(board);
        board.frame_micros = boards[i].quiet;
        board.cut_micros = boards[i].cut;
        for (int minutes = 0; minutes < 60; minutes++) {
            minute = run_next_minute(board, minute.pacer);
            assert_int_equal(minute.pacer.missed_frames, 0);
            assert_int_equal(minute.uneven_frames, 0);
            assert_in_range(minute.total_lag / minute.frames, 0,
                            boards[i].most_lag * NANOS_PER_MICRO);
        }
    }
}

static void frames_start_at_once_until_the_board_is_known(void **state) {
    (void)state;
    Pacer pacer = run_minute((Board){60000, 2000, .in_menu = true}).pacer;
    pacer_set_screen(&pacer, 60000, 0);
    pacer_note_frame(&pacer, 0, NANOS_PER_MS, false);
    assert_int_equal(pacer_lead(&pacer), TICK_TIME);
}

static void live_play_leaves_no_time_for_a_cut(void **state) {
    (void)state;
    Pacer pacer = run_minute((Board){60000, 9000, .in_menu = true}).pacer;
    assert_int_equal(pacer_lead(&pacer), TICK_TIME);
    pacer_note_frame(&pacer, 0, 2 * NANOS_PER_MS, true);
    assert_in_range(pacer_lead(&pacer), 2 * NANOS_PER_MS, 4 * NANOS_PER_MS);
}

static void a_spell_of_slow_frames_in_a_menu_is_soon_forgotten(void **state) {
    (void)state;
    const Board menu = {60000, 2000, .in_menu = true};
    Pacer pacer = run_minute(menu).pacer;
    Nanos least = pacer_lead(&pacer);
    for (int i = 0; i < TICKS_PER_SECOND; i++) {
        pacer_note_frame(&pacer, 0, TICK_TIME, false);
    }
    pacer = run_next_minute(menu, pacer).pacer;
    assert_int_equal(pacer_lead(&pacer), least);
}

static void a_long_blanking_is_allowed_for(void **state) {
    (void)state;
    Pacer pacer = {.next_tick = NANOS_PER_SECOND};
    pacer_set_screen(&pacer, 60000, 4 * NANOS_PER_MS);
    assert_int_equal(run_next_minute((Board){60000, 2000}, pacer).pacer.missed_frames, 0);
}

static void a_slow_driver_is_learned_from_missed_flips(void **state) {
    (void)state;
    const Board board = {60000, 2000, .driver_micros = 5000};
    Minute minute = run_minute(board);
    assert_in_range(minute.pacer.missed_frames, 1, 30);
    minute = run_next_minute(board, run_next_minute(board, minute.pacer).pacer);
    assert_int_equal(minute.pacer.missed_frames, 0);
    assert_in_range(minute.worst_lag, 0, 9 * NANOS_PER_MS);
}

static void the_margin_takes_hours_to_return_to_a_level_that_has_missed(void **state) {
    (void)state;
    const Board pi_4 = {60000, 2000, .driver_micros = 2200};
    Minute minute = run_minute(pi_4);
    minute = run_next_minute(pi_4, minute.pacer);
    for (int i = 0; i < 30; i++) {
        minute = run_next_minute(pi_4, minute.pacer);
        assert_int_equal(minute.pacer.missed_frames, 0);
        assert_in_range(minute.worst_lag, 0, 6 * NANOS_PER_MS);
    }
    for (int i = 0; i < 8 * 60; i++) {
        minute = run_next_minute((Board){60000, 2000}, minute.pacer);
    }
    assert_int_equal(minute.pacer.caution, 0);
}

static void what_a_late_frame_adds_to_the_margin_wears_off(void **state) {
    (void)state;
    const Board healthy = {60000, 2000};
    Pacer pacer = run_minute(healthy).pacer;
    Nanos least = pacer_lead(&pacer);
    pacer_note_frame(&pacer, pacer.flipped_at + TICK_TIME - least, 2 * least, true);
    pacer_note_flip(&pacer, pacer.sequence + 2, pacer.flipped_at + 2 * TICK_TIME);
    pacer.next_tick = pacer.flipped_at;
    pacer = run_next_minute(healthy, pacer).pacer;
    assert_true(pacer_lead(&pacer) > least);
    for (int i = 0; i < 2; i++) {
        pacer = run_next_minute(healthy, pacer).pacer;
    }
    assert_int_equal(pacer_lead(&pacer), least);
}

static void a_burst_of_misses_is_soon_forgotten_and_a_stall_teaches_nothing(void **state) {
    (void)state;
    const Board healthy = {60000, 2000};
    Pacer pacer = run_minute(healthy).pacer;
    Nanos least = pacer_lead(&pacer);
    pacer_note_flip(&pacer, pacer.sequence + 12, pacer.flipped_at + 12 * TICK_TIME);
    assert_int_equal(pacer_lead(&pacer), least);
    for (int i = 0; i < 30; i++) {
        pacer_note_flip(&pacer, pacer.sequence + 2, pacer.flipped_at + 2 * TICK_TIME);
    }
    assert_int_equal(pacer_lead(&pacer), TICK_TIME);
    pacer.next_tick = pacer.flipped_at;
    pacer = run_next_minute(healthy, pacer).pacer;
    assert_in_range(pacer_lead(&pacer), least, least + NANOS_PER_MS / 2);
}

static void a_board_that_cannot_keep_up_is_noticed(void **state) {
    (void)state;
    Minute slow = run_minute((Board){60000, 20000});
    assert_true(slow.pacer.overloaded);
    assert_in_range(slow.pacer.missed_frames, MINUTE_TICKS / 2 - 5, MINUTE_TICKS / 2);
    assert_false(run_minute((Board){60000, 15000}).pacer.overloaded);
}

static void a_busy_start_is_no_overload(void **state) {
    (void)state;
    Pacer pacer = {0};
    for (int frame = 0; frame < MINUTE_TICKS; frame++) {
        pacer_note_frame(&pacer, 0, frame < 180 ? 2 * TICK_TIME : NANOS_PER_MS, false);
    }
    assert_false(pacer.overloaded);
}

static void a_short_stall_is_caught_up_and_a_long_one_is_not(void **state) {
    (void)state;
    Pacer pacer = {0};
    assert_int_equal(pacer_take_ticks(&pacer, 0), 1);
    assert_int_equal(pacer_take_ticks(&pacer, 200 * NANOS_PER_MS), 12);
    assert_int_equal(pacer_take_ticks(&pacer, 10 * NANOS_PER_SECOND), CATCH_UP_TICKS);
    assert_int_equal(pacer_take_ticks(&pacer, 10 * NANOS_PER_SECOND), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_minute_lasts_a_minute_at_any_other_rate),
        cmocka_unit_test(near_60_hz_every_flip_shows_one_tick),
        cmocka_unit_test(controls_are_read_as_late_as_the_frame_cost_allows),
        cmocka_unit_test(a_quiet_screen_starts_late_but_leaves_this_board_time_for_a_cut),
        cmocka_unit_test(frames_start_at_once_until_the_board_is_known),
        cmocka_unit_test(live_play_leaves_no_time_for_a_cut),
        cmocka_unit_test(a_spell_of_slow_frames_in_a_menu_is_soon_forgotten),
        cmocka_unit_test(a_long_blanking_is_allowed_for),
        cmocka_unit_test(a_slow_driver_is_learned_from_missed_flips),
        cmocka_unit_test(the_margin_takes_hours_to_return_to_a_level_that_has_missed),
        cmocka_unit_test(what_a_late_frame_adds_to_the_margin_wears_off),
        cmocka_unit_test(a_burst_of_misses_is_soon_forgotten_and_a_stall_teaches_nothing),
        cmocka_unit_test(a_board_that_cannot_keep_up_is_noticed),
        cmocka_unit_test(a_busy_start_is_no_overload),
        cmocka_unit_test(a_short_stall_is_caught_up_and_a_long_one_is_not),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
