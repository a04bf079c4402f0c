#include "cabinet/setup/builder.h"

static void hold_pin(int pin, int ticks) {
    builder_set_pin(pin, true);
    cab_wait(ticks);
    builder_set_pin(pin, false);
    cab_wait(2);
}

static void assert_offer_is_gone(const Build *build) {
    assert_status("setup_offered", "false");
    hold_pin(build->pin[0][SWITCH_P1_B], 5 * TICKS_PER_SECOND);
    assert_false(screen_is_open(&cab->stack, SCREEN_SETUP));
}

static void every_build_is_set_up_in_a_minute_and_then_takes_its_coins_and_its_code(void **state) {
    (void)state;
    for (const Build *build = BUILD; build < BUILD + BUILDS; build++) {
        builder_power_on(build, "", build->name);
        builder_set_up("setup_summary");
        assert_status("setup.panel", build->on_usb ? "null" : build->name);
        builder_go_on(NULL);
        assert_in_range(cab->tick, 0, MINUTE / 2); /* which leaves as long again for reading */

        builder_power_on(build, "", build->name);
        builder_insert_coin();
        assert_status("credits", "0");
        builder_insert_coin();
        assert_status("credits", "1");
        assert_int_equal(cab_book(BOOK_UNITS), 2 * COIN_PULSES - PRICE_PULSES);
        assert_int_equal(cab_book(BOOK_CHUTE1_CASH), 100);
        builder_power_on(build, "", build->name);
        builder_hold_chord(0);
        builder_enter_code(OWNER_CODE);
        assert_status("operator.page", "main");
    }
}

static void any_free_pin_opens_set_up(void **state) {
    (void)state;
    builder_power_on(&BUILD[BARTOP], "", "free-pin");
    hold_pin(26, 2 * TICKS_PER_SECOND);
    assert_status("screen", "attract");
    hold_pin(26, 4 * TICKS_PER_SECOND);
    assert_status("page", "setup_language");
    builder_tap_pin(13);
    assert_status("language", "zh");
}

static void the_offer_ends_after_ten_minutes(void **state) {
    (void)state;
    builder_power_on(&BUILD[BARTOP], "", "late");
    cab_wait(10 * MINUTE - TICKS_PER_SECOND);
    assert_status("setup_offered", "true");
    cab_wait(TICKS_PER_SECOND);
    assert_offer_is_gone(&BUILD[BARTOP]);
}

static void the_plug_never_brings_the_offer_back_and_keeps_nothing_half_done(void **state) {
    static const char *const STEPS[] = {"setup_language", "setup_payment", "setup_summary"};
    (void)state;
    for (int i = 0; i < COUNT_OF(STEPS); i++) {
        builder_power_on(&BUILD[BARTOP], "", STEPS[i]);
        builder_set_up(STEPS[i]);
        builder_power_on(&BUILD[BARTOP], "", STEPS[i]);
        assert_offer_is_gone(&BUILD[BARTOP]);
        assert_string_equal(settings_text(&cab->settings, SETTING_CODE), "none");
        assert_int_equal(settings_number(&cab->settings, SETTING_UNITS_PER_CREDIT), 1);
    }
}

static void there_is_no_offer_without_a_new_database(void **state) {
    (void)state;
    cab_open(NULL, NULL);
    assert_status("setup_offered", "false");

    test_file("not-a-folder", "");
    builder_power_on(&BUILD[BARTOP], "", "not-a-folder");
    assert_offer_is_gone(&BUILD[BARTOP]);

    test_file("damaged/coinop.db", "what is left of a database");
    builder_power_on(&BUILD[BARTOP], "", "damaged");
    assert_offer_is_gone(&BUILD[BARTOP]);

    FileData released;
    Error error;
    assert_true(file_read("tests/fixtures/store/format-1.db", 1 << 24, &released, &error));
    assert_true(
        file_write(test_file("upgraded/coinop.db", "").text, released.data, released.size, &error));
    free(released.data);
    builder_power_on(&BUILD[BARTOP], "", "upgraded");
    assert_status("screen", "attract");
    assert_offer_is_gone(&BUILD[BARTOP]);
}

static void set_up_that_is_left_alone_changes_nothing(void **state) {
    (void)state;
    builder_power_on(&BUILD[PICADE], "", "left");
    builder_set_up("setup_code");
    cab_wait(2 * MINUTE);
    assert_status("screen", "attract");
    assert_int_equal(controls_wiring(cab->controls)->preset, wiring_default().preset);
    builder_set_up(NULL);
}

static void press_picade_at_random(void) {
    builder_tap("p1.a p1.a p1.down p1.left p1.left");
    assert_status("credits", "3");
}

static void assert_books_are_blank(void) {
    for (Book book = 0; book < BOOK_BOOTS; book++) {
        assert_int_equal(cab_book(book), 0);
    }
}

static void stray_presses_on_a_picade_leave_nothing_behind(void **state) {
    (void)state;
    builder_power_on(&BUILD[PICADE], "", "stray");
    press_picade_at_random();
    owed_add_time(&cab->owed, 1, GUEST, MINUTE);
    owed_add_start(&cab->owed, 1);
    builder_set_up(NULL);
    builder_power_on(&BUILD[PICADE], "", "stray");
    assert_books_are_blank();
    assert_int_equal(owed_seconds_to(&cab->owed, GUEST) + owed_starts_in_all(&cab->owed), 0);

    builder_power_on(&BUILD[PICADE], "", "edited");
    press_picade_at_random();
    builder_power_on(&BUILD[PICADE], "[gpio]\npreset = picade", "edited");
    assert_books_are_blank();
}

static void real_coins_of_the_first_power_on_are_kept(void **state) {
    (void)state;
    builder_power_on(&BUILD[BARTOP], "", "real");
    builder_tap_pin(BUILD[BARTOP].acceptor);
    builder_power_on(&BUILD[BARTOP], "", "real");
    assert_status("credits", "1");

    builder_power_on(&BUILD[BARTOP], "", "ran-out");
    builder_tap_pin(BUILD[BARTOP].acceptor);
    cab_wait(OFFER_TICKS);
    assert_status("credits", "1");
}

static void the_default_test_pin_works_once_the_stick_has_proved_the_preset(void **state) {
    enum { TEST_PIN = 20 };
    (void)state;
    builder_power_on(&BUILD[PICADE], "", "unset");
    builder_power_on(&BUILD[PICADE], "", "unset");
    builder_tap("p1.up p1.down p1.left p1.right");
    assert_status("screen", "attract");
    assert_status("credits", "0");

    builder_power_on(&BUILD[BARTOP], "", "unset");
    builder_tap("p1.up");
    builder_power_on(&BUILD[BARTOP], "", "unset");
    builder_tap_pin(TEST_PIN);
    assert_status("screen", "operator");
}

static void set_up_that_is_given_up_does_not_make_a_hat_s_stick_the_test_switch(void **state) {
    (void)state;
    builder_power_on(&BUILD[PICADE], "", "given-up");
    builder_set_up("setup_code");
    builder_tap("p1.up p1.down");
    builder_power_on(&BUILD[PICADE], "", "given-up");
    builder_tap("p1.down p1.left");
    assert_status("screen", "attract");
    assert_status("credits", "0");
}

static void taking_out_a_preset_line_does_not_make_a_hat_s_stick_the_test_switch(void **state) {
    static const char INI[] = "[gpio]\npreset = picade";
    (void)state;
    builder_power_on(&BUILD[PICADE], INI, "taken-out");
    builder_set_up(NULL);
    cab_tap("test");
    cab_choose("tests");
    builder_tap("p1.up p1.down");
    builder_power_on(&BUILD[PICADE], "", "taken-out");
    builder_tap("p1.down p1.left");
    assert_status("screen", "attract");
    assert_status("credits", "0");
}

static void a_hat_that_was_never_set_up_gives_no_credit_for_its_buttons(void **state) {
    enum { DEFAULT_COIN_PIN = 5 };
    (void)state;
    for (const Build *hat = &BUILD[MK_ARCADE]; hat <= &BUILD[RETROGAME]; hat++) {
        Phrase folder = phrase_format("never-%s", hat->name);
        builder_power_on(hat, "", folder.text);
        builder_tap("p1.up");
        builder_power_on(hat, "", folder.text);
        builder_tap_pin(DEFAULT_COIN_PIN);
        builder_power_on(hat, phrase_format("[gpio]\npreset = %s", hat->name).text, folder.text);
        assert_books_are_blank();
        assert_false(cab->safeguards.proof.holding);
    }
}

static void a_real_coin_that_was_doubted_counts_once_when_the_stick_is_pushed(void **state) {
    (void)state;
    builder_power_on(&BUILD[BARTOP], "", "doubted");
    builder_power_on(&BUILD[BARTOP], "", "doubted");
    builder_tap("p1.start");
    builder_tap_pin(BUILD[BARTOP].acceptor);
    builder_tap("p2.left");
    builder_tap_pin(BUILD[BARTOP].acceptor);
    assert_status("credits", "1");
    for (int boot = 0; boot < 2; boot++) {
        builder_power_on(&BUILD[BARTOP], "", "doubted");
        builder_tap("p1.up");
        assert_status("credits", "2");
    }
}

static void the_code_cannot_be_what_mashing_types(void **state) {
    (void)state;
    builder_power_on(&BUILD[BARTOP], "", "mash");
    builder_set_up("setup_code");
    builder_enter_code("0000");
    assert_status("page", "setup_code");
}

static void a_code_in_the_file_must_be_known_to_finish(void **state) {
    (void)state;
    builder_power_on(&BUILD[BARTOP], "[operator]\ncode = 1111", "stranger");
    builder_set_up("setup_code");
    builder_enter_code("100020003000");
    assert_status("screen", "attract");
    assert_int_equal(settings_number(&cab->settings, SETTING_UNITS_PER_CREDIT), 1);

    builder_power_on(&BUILD[BARTOP], "[operator]\ncode = " OWNER_CODE, "owner");
    builder_set_up(NULL);
    assert_int_equal(settings_number(&cab->settings, SETTING_UNITS_PER_CREDIT), PRICE_PULSES);
}

static void a_stick_s_button_is_a_coin_when_set_up_says_so(void **state) {
    enum { BUTTON_9 = 8 };
    (void)state;
    builder_power_on(&BUILD[TWO_ENCODERS], "", "button");
    builder_set_up("setup_payment");
    builder_tap("p1.right p1.a");
    for (int press = 0; press < 2; press++) {
        builder_set_button(0, BUTTON_9, true);
        cab_wait(8);
        builder_set_button(0, BUTTON_9, false);
        cab_wait(4 * TICKS_PER_SECOND);
        if (press == 0) {
            builder_tap("p1.a p1.a");
            builder_go_on(NULL);
        }
        assert_int_equal(cab_book(BOOK_CREDITS), press);
    }
}

static void the_menu_runs_set_up_again_and_keeps_the_books(void **state) {
    (void)state;
    builder_power_on(&BUILD[PICADE], "", "again");
    builder_set_up(NULL);
    builder_insert_coin();
    cab_tap("test");
    cab_choose("setup");
    builder_go_on("setup_payment");
    builder_tap("p1.left p1.a");
    assert_status("page", "setup_code");
    builder_tap("p1.a p1.a p1.a p1.a");
    cab_wait(TICKS_PER_SECOND);
    builder_tap("p1.a");
    assert_status("operator.page", "main");
    assert_status("free_play", "true");
    assert_string_equal(settings_text(&cab->settings, SETTING_CODE), OWNER_CODE);
    assert_int_equal(cab_book(BOOK_CHUTE1_PULSES), COIN_PULSES);
}

static void a_new_price_drops_the_bonus_and_an_unchanged_one_keeps_it(void **state) {
    static const char INI[] = "[coins]\nstart_price = 2\nbonus_units = 4\nbonus_credits = 1";
    (void)state;
    builder_power_on(&BUILD[BARTOP], INI, "changed");
    builder_set_up(NULL);
    assert_int_equal(settings_number(&cab->settings, SETTING_BONUS_CREDITS), 0);

    builder_power_on(&BUILD[BARTOP], INI, "unchanged");
    builder_set_up("setup_coin");
    builder_tap("p1.a p1.a p1.a");
    builder_go_on(NULL);
    assert_int_equal(settings_number(&cab->settings, SETTING_BONUS_CREDITS), 1);
    assert_int_equal(settings_number(&cab->settings, SETTING_START_PRICE), 2);
}

static void a_new_price_leaves_the_second_chute_s_coin_its_worth(void **state) {
    static const int UNITS[][CHUTES] = {{5, 20}, {4, 1}, {50, 100}};
    (void)state;
    for (int i = 0; i < COUNT_OF(UNITS); i++) {
        Phrase ini =
            phrase_format("[coins]\nunit_value = 0.05\nchute1_units = %d\nchute2_units = %d",
                          UNITS[i][0], UNITS[i][1]);
        builder_power_on(&BUILD[BARTOP], ini.text, phrase_format("chutes-%d", i).text);
        builder_set_up(NULL);
        cab_coins(SWITCH_COIN2, 1);
        assert_int_equal(cab_book(BOOK_CHUTE2_CASH), 5 * UNITS[i][1]);
        cab_coins(SWITCH_COIN1, PRICE_PULSES);
        assert_int_equal(cab_book(BOOK_CHUTE1_CASH), 5 * UNITS[i][0] * PRICE_PULSES);
        assert_status("credits", "1");
    }
}

static void an_acceptor_that_powers_up_closed_does_not_stall_set_up(void **state) {
    (void)state;
    builder_power_on(&BUILD[PICADE], "", "closed");
    builder_set_pin(BUILD[PICADE].acceptor, true);
    cab_wait(7 * TICKS_PER_SECOND);
    builder_go_on("setup_payment");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CABINET_TEST(every_build_is_set_up_in_a_minute_and_then_takes_its_coins_and_its_code),
        CABINET_TEST(any_free_pin_opens_set_up),
        CABINET_TEST(the_offer_ends_after_ten_minutes),
        CABINET_TEST(the_plug_never_brings_the_offer_back_and_keeps_nothing_half_done),
        CABINET_TEST(there_is_no_offer_without_a_new_database),
        CABINET_TEST(set_up_that_is_left_alone_changes_nothing),
        CABINET_TEST(stray_presses_on_a_picade_leave_nothing_behind),
        CABINET_TEST(real_coins_of_the_first_power_on_are_kept),
        CABINET_TEST(the_default_test_pin_works_once_the_stick_has_proved_the_preset),
        CABINET_TEST(set_up_that_is_given_up_does_not_make_a_hat_s_stick_the_test_switch),
        CABINET_TEST(taking_out_a_preset_line_does_not_make_a_hat_s_stick_the_test_switch),
        CABINET_TEST(a_hat_that_was_never_set_up_gives_no_credit_for_its_buttons),
        CABINET_TEST(a_real_coin_that_was_doubted_counts_once_when_the_stick_is_pushed),
        CABINET_TEST(the_code_cannot_be_what_mashing_types),
        CABINET_TEST(a_code_in_the_file_must_be_known_to_finish),
        CABINET_TEST(a_stick_s_button_is_a_coin_when_set_up_says_so),
        CABINET_TEST(the_menu_runs_set_up_again_and_keeps_the_books),
        CABINET_TEST(a_new_price_drops_the_bonus_and_an_unchanged_one_keeps_it),
        CABINET_TEST(a_new_price_leaves_the_second_chute_s_coin_its_worth),
        CABINET_TEST(an_acceptor_that_powers_up_closed_does_not_stall_set_up),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
