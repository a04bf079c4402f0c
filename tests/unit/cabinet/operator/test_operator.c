#include <linux/input-event-codes.h>

#include "cabinet/cabinet_fixture.h"
#include "cabinet/money/csv.h"
#include "cabinet/operator/settings_pages.h"

enum { MINUTE = 60 * TICKS_PER_SECOND };

#define CODE_0000 "p1.a p1.a p1.a p1.a"
#define CODE_1000 "p1.down " CODE_0000

static void the_chord_asks_for_the_code_that_was_chosen_in_the_menu(void **state) {
    (void)state;
    cab_open(NULL, "code");
    cab_tap("test");
    cab_choose("cabinet operator.code");
    cab_tap(CODE_1000 " " CODE_0000);
    assert_status("page", "code");
    cab_tap(CODE_1000 " " CODE_1000);
    assert_status("screen", "operator");

    cab_open(NULL, "code");
    cab_hold_chord();
    cab_tap(CODE_0000);
    assert_status("page", "code");
    cab_tap(CODE_1000);
    assert_status("screen", "operator");

    cab_open("[operator]\ncode = 0000", "code");
    cab_hold_chord();
    cab_tap(CODE_0000);
    assert_status("screen", "operator");
}

static void mashing_a_in_the_menu_does_not_choose_the_code_0000(void **state) {
    (void)state;
    cab_open("[operator]\ncode = 2719", NULL);
    cab_tap("test");
    cab_choose("cabinet operator.code");
    cab_tap(CODE_0000 " " CODE_0000 " " CODE_0000);
    assert_string_equal(settings_text(&cab->settings, SETTING_CODE), "2719");
}

static Phrase pricing_caption(void) {
    MenuItem line = {0};
    PRICING_PAGE.caption(&(ListView){&(SettingsParts){.till = &cab->till}}, cab->ui, &line);
    return phrase_format("%s|%s", line.label.text, line.value.text);
}

static void pricing_shows_what_its_rows_add_up_to(void **state) {
    static const char *const CASES[][2] = {
        {"unit_value = 0.25\nstart_price = 2", "$0.50 TO PLAY     $0.25 to continue|"},
        {"units_per_credit = 2\nbonus_units = 4\nbonus_credits = 3", "|3 CREDITS FOR 4 COINS"},
        {"bonus_units = 4\nbonus_credits = 4", "|No bonus"},
        {"bonus_units = 4\nfree_play = yes", "FREE PLAY|"},
    };
    (void)state;
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        cab_open(phrase_format("[coins]\n%s", CASES[i][0]).text, NULL);
        assert_contains(pricing_caption().text, CASES[i][1]);
    }
}

static void the_price_is_in_chute_1_s_coins_until_chute_2_has_taken_a_smaller_one(void **state) {
    (void)state;
    cab_open("[coins]\nunits_per_credit = 4\nchute1_units = 4", NULL);
    assert_contains(pricing_caption().text, "1 COIN TO PLAY");
    cab_coins(SWITCH_COIN2, 1);
    assert_contains(pricing_caption().text, "4 COINS TO PLAY");
}

static void three_wrong_codes_lock_the_chord_for_five_minutes(void **state) {
    (void)state;
    cab_open("[operator]\ncode = 1234", NULL);
    cab_hold_chord();
    cab_tap(CODE_0000 " " CODE_0000 " " CODE_0000);
    cab_wait(4 * MINUTE);
    cab_hold_chord();
    assert_status("screen", "attract");
    cab_wait(MINUTE);
    cab_hold_chord();
    assert_status("page", "code");
}

static void the_chord_does_nothing_outside_attract_mode(void **state) {
    (void)state;
    cab_open(NULL, NULL);
    cab_coins(SWITCH_COIN1, 1);
    cab_hold_chord();
    assert_status("page", "select");
}

static void the_chord_does_nothing_on_a_cabinet_with_no_code(void **state) {
    (void)state;
    cab_open(NULL, "no-code");
    cab_hold_chord();
    assert_status("screen", "attract");
}

static void the_later_of_file_and_menu_wins(void **state) {
    static const struct {
        const char *ini, *expected;
    } BOOTS[] = {
        {"[duel]\nlevel = 3", "4"}, {"[Duel]\nLevel=03 ; the same", "4"},
        {"\xff not readable", "4"}, {"[duel]\nlevel = 3", "4"},
        {"[duel]\nlevel = 1", "1"}, {"[duel]\nlevel = 3", "3"},
    };
    (void)state;
    cab_open(BOOTS[0].ini, "later");
    cab_tap("test");
    cab_choose("duel");
    cab_move_to("duel.level");
    cab_tap("p1.right");
    for (int i = 0; i < COUNT_OF(BOOTS); i++) {
        cab_open(BOOTS[i].ini, "later");
        cab_tap("service");
        cab_launch("p1.start");
        assert_status("duel.level", BOOTS[i].expected);
    }
}

static void the_menu_pauses_a_game_counts_coins_and_gives_the_game_back(void **state) {
    (void)state;
    cab_open(NULL, NULL);
    cab_coins(SWITCH_COIN1, 1);
    cab_launch("p1.start");
    cab_tap("test");
    cab_coins(SWITCH_COIN1, 1);
    cab_choose("resets");
    assert_status("operator.page", "main");
    cab_wait(5 * MINUTE + TICKS_PER_SECOND);
    assert_status("credits", "1");
    assert_in_range(strtol(cab_status("duel.ticks").text, NULL, 10), 1, 2 * TICKS_PER_SECOND);

    cab_tap("test");
    cab_choose("end_game");
    cab_agree();
    cab_choose("exit");
    assert_status("screen", "attract");
}

static void collect_shows_the_cash_and_closes_a_numbered_period(void **state) {
    static const char INI[] = "[coins]\nunit_value = 0,25\nchute2_units = 4\ncurrency = €";
    (void)state;
    cab_open(INI, "collect");
    cab_coins(SWITCH_COIN1, 3);
    cab_coins(SWITCH_COIN2, 2);
    cab_tap("test");
    cab_choose("collect");
    assert_status("operator.value", "€0.75");
    cab_move_to("collect.total");
    assert_status("operator.value", "€2.75");
    cab_tap("p1.a");
    cab_choose("collect.close");
    cab_tap("p1.a");
    assert_int_equal(cab_book(BOOK_COLLECTIONS), 0);
    cab_choose("collect.close");
    cab_agree();

    cab_open(INI, "collect");
    cab_coins(SWITCH_COIN1, 1);
    char *csv = csv_of_books(&cab->ledger, &(BackupLabel){0});
    assert_contains(csv, "period,opening_credits,credits,units,chute1_pulses,");
    assert_contains(csv, "\r\n1,0,11,0,3,2,3,8,0.75,2.00,11,");
    assert_contains(csv, "\r\nopen,11,12,0,1,0,1,0,0.25,0.00,1,");
    assert_contains(csv, ",2.75,\"€\",0,");
    free(csv);
}

static void leave_a_trace(const char *state) {
    cab_open(NULL, state);
    cab_coins(SWITCH_COIN1, 3);
    cab_launch("p1.right p1.start");
    cab_tap("p1.a p1.a p1.b");
    cab_open(NULL, state);
    cab_tap("test");
    cab_choose("cabinet display.scanlines back");
}

/* Credits, settings, books, ranking and saves: 1 for each that is still there. */
static Phrase traces(void) {
    return phrase_format("%d%d%d%d%d", cab_book(BOOK_CREDITS) > 0, cabinet_display(cab).scanlines,
                         books_period(&cab->ledger.books, BOOK_CHUTE1_PULSES) > 0,
                         cab->lineup.slot[1].board[0].ranking.count > 0,
                         cab->lineup.slot[1].records.count > 0);
}

static void each_reset_clears_its_own_kind_and_no_other(void **state) {
    static const char *const CASES[][2] = {
        {"reset.credits", "01111"}, {"reset.settings", "10111"}, {"reset.books", "11011"},
        {"reset.ranking", "11101"}, {"reset.saves", "11110"},    {"reset.mapping", "11111"},
    };
    (void)state;
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        leave_a_trace(CASES[i][0]);
        cab_choose("resets");
        if (i == 3 || i == 4) { /* past the first game's rows */
            cab_move_to("reset.saves");
            cab_tap("p1.down");
        }
        cab_choose(CASES[i][0]);
        cab_agree();
        cab_open(NULL, CASES[i][0]);
        assert_string_equal(traces().text, CASES[i][1]);
        assert_int_equal(cab->health.problems.count, 0);
    }
}

static void a_replacement_card_gets_everything_from_the_stick_but_its_credits(void **state) {
    (void)state;
    test_file("stick/readme.txt", "");
    leave_a_trace("exporter");
    cab_choose("backup backup.export");
    cab_await("operator.usb", "copied");

    cab_open(NULL, "restorer");
    cab_tap("test");
    cab_choose("backup backup.restore");
    cab_agree();
    cab_await("operator.page", "confirm");
    cab_agree();
    cab_await("operator.usb", "restored");
    cab_open(NULL, "restorer");
    assert_string_equal(traces().text, "01111");
    assert_int_equal(cab->health.problems.count, 0);
}

static void the_output_test_holds_an_output_only_while_it_is_open(void **state) {
    (void)state;
    cab_open("[gpio]\npreset = none\nlamp1 = 19\nlockout = 26", NULL);
    cab_tap("test");
    cab_choose("tests outputs outputs.lamp1");
    assert_true(cabinet_outputs(cab).on[OUTPUT_LAMP1]);
    assert_false(cabinet_outputs(cab).on[OUTPUT_LOCKOUT]);
    cab_choose("back");
    assert_false(cabinet_outputs(cab).on[OUTPUT_LAMP1]);
    assert_true(cabinet_outputs(cab).on[OUTPUT_LOCKOUT]);
}

static void tap_pin(int pin) {
    for (int closed = 1; closed >= 0; closed--) {
        controls_pin(cabinet_controls(cab), pin, closed,
                     cab->tick * NANOS_PER_SECOND / TICKS_PER_SECOND);
        cab_wait(20);
    }
}

static void what_the_wizard_learns_outlasts_a_restart(void **state) {
    enum { FIRST_PIN = 4 };
    static const char INI[] = "[gpio]\npreset = none";
    (void)state;
    cab_open(INI, "wizard");
    cab_tap("test");
    cab_choose("tests wizard");
    cab_wait(TICKS_PER_SECOND);
    for (int which = 0; which < SWITCHES_PER_SEAT; which++) {
        assert_status("asking", SWITCH_NAMES[which]);
        tap_pin(FIRST_PIN + which);
    }
    cab_wait(3 * MINUTE);
    assert_status("operator.page", "tests");

    cab_open(INI, "wizard");
    cab_tap("service");
    tap_pin(FIRST_PIN + SWITCH_P1_RIGHT);
    assert_status("select.game", "climb");
}

/* The pan of the only sound that a press of A makes. */
static int pan_of_a(void) {
    cab_set(SWITCH_P1_A, true);
    int sounds = 0;
    int pan = 0;
    for (int tick = 0; tick < 4; tick++) {
        cab_wait(1);
        const Events *events = cabinet_sounds(cab);
        for (int i = 0; i < events->count; i++, sounds++) {
            pan = events->event[i].pan;
        }
    }
    cab_set(SWITCH_P1_A, false);
    cab_wait(2);
    assert_int_equal(sounds, 1);
    return pan;
}

static void the_sound_test_tries_each_speaker_and_names_every_tune(void **state) {
    enum { TUNES_LEAST = 14, TUNES_MOST = 100 };
    (void)state;
    cab_open(NULL, NULL);
    cab_tap("test");
    cab_choose("tests sounds");
    for (int side = -1; side <= 1; side++) {
        assert_int_equal(pan_of_a(), side * PAN_RIGHT);
        cab_tap("p1.down");
    }
    int tunes = 0;
    int faults = cabinet_draw(cab)->text_faults; /* the toy games have no titles */
    for (cab_tap("p1.right"); cab->sound.music[0] && tunes < TUNES_MOST; cab_tap("p1.right")) {
        assert_int_equal(cabinet_draw(cab)->text_faults, faults);
        tunes++;
    }
    assert_in_range(tunes, TUNES_LEAST, TUNES_MOST - 1);
    cab_tap("p1.left");
    assert_string_not_equal(cab->sound.music, "");
    cab_tap("p1.b");
    assert_string_equal(cab->sound.music, "");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CABINET_TEST(the_chord_asks_for_the_code_that_was_chosen_in_the_menu),
        CABINET_TEST(mashing_a_in_the_menu_does_not_choose_the_code_0000),
        CABINET_TEST(pricing_shows_what_its_rows_add_up_to),
        CABINET_TEST(the_price_is_in_chute_1_s_coins_until_chute_2_has_taken_a_smaller_one),
        CABINET_TEST(three_wrong_codes_lock_the_chord_for_five_minutes),
        CABINET_TEST(the_chord_does_nothing_outside_attract_mode),
        CABINET_TEST(the_chord_does_nothing_on_a_cabinet_with_no_code),
        CABINET_TEST(the_later_of_file_and_menu_wins),
        CABINET_TEST(the_menu_pauses_a_game_counts_coins_and_gives_the_game_back),
        CABINET_TEST(collect_shows_the_cash_and_closes_a_numbered_period),
        CABINET_TEST(each_reset_clears_its_own_kind_and_no_other),
        CABINET_TEST(a_replacement_card_gets_everything_from_the_stick_but_its_credits),
        CABINET_TEST(the_output_test_holds_an_output_only_while_it_is_open),
        CABINET_TEST(what_the_wizard_learns_outlasts_a_restart),
        CABINET_TEST(the_sound_test_tries_each_speaker_and_names_every_tune),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
