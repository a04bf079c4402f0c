/* The banners and the closed screen, with the real games behind them, in every language. */
#include "cabinet/setup/builder.h"

#include <string.h>

static void power_on(const char *ini, const char *state) {
    cab_close(NULL);
    Path config = test_file("notices.ini", ini);
    Path folder = test_path(state);
    Error error;
    cab = cabinet_open(&(CabinetSetup){config.text, folder.text, .unattended = true}, &error);
    assert_non_null(cab);
    cabinet_await_first_write(cab);
    cab_wait(1);
}

/* Whether the picture differs from the screen's own. */
static bool banner_shows(void) {
    Ui *ui = cab->ui;
    uint32_t edge = cabinet_draw(cab)->canvas->pixels[0];
    screen_draw(&(ScreenView){cab->screens.table, &cab->stack, &cab->screens}, ui);
    return ui->canvas->pixels[0] != edge;
}

static void the_offer_and_each_refusal_of_the_chord_are_shown(void **state) {
    (void)state;
    power_on("", "chord");
    assert_true(banner_shows());
    cab_assert_text_fits();
    power_on("", "chord");
    assert_false(banner_shows());
    cab_hold_chord();
    assert_true(banner_shows());
    cab_assert_text_fits();

    power_on("[operator]\ncode = 1234", "chord");
    cab_hold_chord();
    for (int digit = 0; digit < 3 * CODE_LENGTH; digit++) {
        cab_tap("p1.a");
    }
    cab_hold_chord();
    assert_true(banner_shows());
    cab_assert_text_fits();
}

static void a_cabinet_with_no_usable_control_says_what_to_do(void **state) {
    (void)state;
    power_on("[gpio]\npreset = none", "unusable");
    power_on("[gpio]\npreset = none", "unusable");
    assert_true(banner_shows());
    cab_assert_text_fits();
}

static void so_does_one_whose_controller_has_buttons_and_no_stick(void **state) {
    enum { FIRST_BUTTON = 288, BUTTONS = 10 };
    (void)state;
    power_on("", "no-stick");
    power_on("", "no-stick");
    DeviceInfo info = {.name = "Button box", .port = "1", .vendor = 0x1234, .product = 1};
    memset(info.has_key + FIRST_BUTTON, true, BUTTONS);
    int device = controls_attach(cab->controls, &info);
    controls_device_ready(cab->controls, device);
    assert_false(banner_shows());
    controls_key(cab->controls, device, FIRST_BUTTON, true, cab->input.read_at);
    cab_wait(5);
    assert_true(banner_shows());
}

static void a_cabinet_that_doubts_its_pins_asks_for_the_stick(void **state) {
    enum { P1_A_PIN = 27, P1_UP_PIN = 2 };
    (void)state;
    power_on("", "doubts");
    power_on("", "doubts");
    builder_tap_pin(P1_A_PIN);
    assert_true(banner_shows());
    cab_assert_text_fits();
    builder_tap_pin(P1_UP_PIN);
    assert_false(banner_shows());
}

static void a_closed_cabinet_says_why(void **state) {
    (void)state;
    test_file("no-data", "");
    power_on("[operator]\ncode = 1234", "no-data");
    cab_wait(TRADING_PATIENCE_TICKS);
    cab_hold_chord();
    assert_status("reason", "no_data");
    cab_assert_text_fits();

    test_file("formatted/lost.db",
              ""); /* as the card leaves a partition that it had to make anew */
    power_on("", "formatted");
    assert_status("reason", "lost");
    assert_status("setup_offered", "false");
    cab_assert_text_fits();
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CABINET_TEST(the_offer_and_each_refusal_of_the_chord_are_shown),
        CABINET_TEST(a_cabinet_with_no_usable_control_says_what_to_do),
        CABINET_TEST(so_does_one_whose_controller_has_buttons_and_no_stick),
        CABINET_TEST(a_cabinet_that_doubts_its_pins_asks_for_the_stick),
        CABINET_TEST(a_closed_cabinet_says_why),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
