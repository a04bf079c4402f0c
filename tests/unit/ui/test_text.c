#include "support/test.h"

#include "base/utf8.h"
#include "ui/fonts.h"
#include "ui/text_layout.h"
#include "ui/typeface.h"

static int open_ui(void **state) {
    Error error;
    *state = ui_open(&error);
    return *state ? 0 : -1;
}

static int close_ui(void **state) {
    ui_close(*state);
    return 0;
}

static void text_one_pixel_too_wide_is_a_fault(void **state) {
    Ui ui = *(Ui *)*state;
    Rect box = {0, 0, text_width(&ui, FONT_TEXT, "INSERT COIN"), text_line_height(FONT_TEXT)};
    text_draw(&ui, box, "INSERT COIN", (TextStyle){0});
    assert_int_equal(ui.text_faults, 0);
    box.w--;
    text_draw(&ui, box, "INSERT COIN", (TextStyle){0});
    assert_int_equal(ui.text_faults, 1);
    assert_contains(ui.first_text_fault.text, "\"INSERT COIN\" needs");
    text_draw_wrapped(&ui, box, "INSERT COIN", (TextStyle){0});
    assert_int_equal(ui.text_faults, 2);
}

static void a_missing_string_is_a_fault(void **state) {
    Ui ui = *(Ui *)*state;
    assert_string_equal(tr(&ui, "no.such.key"), "?");
    assert_contains(ui.first_text_fault.text, "no.such.key");
}

static void english_wraps_at_spaces(void **state) {
    Ui *ui = *state;
    int width = text_width(ui, FONT_TEXT, "the tall to");
    assert_string_equal(text_line_start(ui, FONT_TEXT, "the tall tower", width, 1), "tower");
    assert_int_equal(text_line_count(ui, FONT_TEXT, "a\nb", width), 2);
}

static void chinese_wraps_anywhere_but_before_punctuation(void **state) {
    Ui *ui = *state;
    int width = text_width(ui, FONT_TEXT, "快去救");
    assert_string_equal(text_line_start(ui, FONT_TEXT, "快去救公主", width, 1), "公主");
    assert_string_equal(text_line_start(ui, FONT_TEXT, "快去救，公主", width, 1), "救，公主");
}

static void a_users_name_is_cut_to_fit(void **state) {
    Ui *ui = *state;
    assert_string_equal(text_shortened(ui, FONT_TEXT, "Joe's", 200).text, "Joe's");
    assert_string_equal(text_shortened(ui, FONT_TEXT, "a\t🎮", 200).text, "a??");
    int width = text_width(ui, FONT_TEXT, "Joe's A...");
    assert_string_equal(text_shortened(ui, FONT_TEXT, "Joe's Arcade", width).text, "Joe's A...");
}

static void the_fonts_hold_every_character_of_the_catalogue(void **state) {
    Ui *ui = *state;
    assert_true(catalog_count(ui->catalog) > 0);
    for (int i = 0; i < catalog_count(ui->catalog) * language_count(); i++) {
        const char *key = catalog_key(ui->catalog, i / language_count());
        const char *text = catalog_find(ui->catalog, key, i % language_count());
        for (uint32_t character; (character = utf8_next(&text));) {
            if (character != '\n' && text_button(character) < 0 &&
                fonts_glyph(ui->fonts, FONT_TEXT, character)->missing) {
                fail_msg("%s: no font has U+%04X", key, character);
            }
        }
    }
}

static void an_accented_letter_is_its_plain_one_with_a_mark_in_every_font(void **state) {
    Ui *ui = *state;
    for (Font font = 0; font < FONT_COUNT; font++) {
        Rect plain = fonts_glyph(ui->fonts, font, 'n')->box;
        Rect above = fonts_glyph(ui->fonts, font, U'ñ')->box;
        assert_true(above.y < plain.y);
        assert_int_equal(above.y + above.h, plain.y + plain.h);
        plain = fonts_glyph(ui->fonts, font, 'C')->box;
        Rect below = fonts_glyph(ui->fonts, font, U'Ç')->box;
        assert_int_equal(below.y, plain.y);
        assert_true(below.h > plain.h);
    }
}

static void currency_signs_are_as_tall_as_the_figures_beside_them(void **state) {
    Ui *ui = *state;
    int height = fonts_glyph(ui->fonts, FONT_LARGE, '0')->box.h;
    const char *signs = "$€£¥₹₩₺₱₽₴₦₸₭₼";
    for (uint32_t sign; (sign = utf8_next(&signs));) {
        assert_int_equal(fonts_glyph(ui->fonts, FONT_LARGE, sign)->box.h, height);
    }
}

static void currency_signs_are_our_own_in_each_font_that_shows_a_price(void **state) {
    (void)state;
    for (Font font = FONT_TEXT; font <= FONT_HEADING; font += FONT_HEADING - FONT_TEXT) {
        Error error;
        Typeface *typeface = typeface_load(fonts_source(font).text, &error);
        const char *signs = "$¢€£¥₹₩฿₺₱₽₫₴₪₦₸₵₭₼";
        for (uint32_t sign; (sign = utf8_next(&signs));) {
            Stencil stencil;
            assert_true(typeface_stencil(typeface, sign, 0, 1, &stencil));
        }
        typeface_free(typeface);
    }
}

static void chinese_leaves_no_character_alone_on_the_last_line(void **state) {
    Ui *ui = *state;
    int width = text_width(ui, FONT_TEXT, "快去救公");
    assert_string_equal(text_line_start(ui, FONT_TEXT, "快去救公主！", width, 1), "公主！");
    assert_string_equal(text_line_start(ui, FONT_TEXT, "快去救公主\n好", width, 1), "公主\n好");
    assert_string_equal(text_line_start(ui, FONT_TEXT, "快去救公主吧", width, 1), "主吧");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(text_one_pixel_too_wide_is_a_fault),
        cmocka_unit_test(a_missing_string_is_a_fault),
        cmocka_unit_test(english_wraps_at_spaces),
        cmocka_unit_test(chinese_wraps_anywhere_but_before_punctuation),
        cmocka_unit_test(a_users_name_is_cut_to_fit),
        cmocka_unit_test(the_fonts_hold_every_character_of_the_catalogue),
        cmocka_unit_test(an_accented_letter_is_its_plain_one_with_a_mark_in_every_font),
        cmocka_unit_test(currency_signs_are_as_tall_as_the_figures_beside_them),
        cmocka_unit_test(currency_signs_are_our_own_in_each_font_that_shows_a_price),
        cmocka_unit_test(chinese_leaves_no_character_alone_on_the_last_line),
    };
    return cmocka_run_group_tests(tests, open_ui, close_ui);
}
