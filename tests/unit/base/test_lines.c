#include "support/test.h"

#include <string.h>

#include "base/lines.h"

static void open_text(Lines *lines, const char *text) {
    lines_open_memory(lines, "sample.txt", text, strlen(text));
}

static Error failure_of(Lines *lines) {
    Error error = {""};
    assert_false(lines_close(lines, &error));
    return error;
}

static void a_file_reads_the_same_however_it_was_saved(void **state) {
    (void)state;
    static const char *const FORMS[] = {
        "speed 5\nname \"old bram\"\n",
        "\xef\xbb\xbfspeed 5\r\nname \"old bram\"\r\n",
        "\u3000speed\u00a05\u3000\nname\u3000\"old\u00a0bram\"\n",
        "speed 5\rname \"old bram\"",
        "\n\n\t SPEED\t+5   # quick\n#note\n   Name   \"Old Bram\"  \n\n",
    };
    for (int i = 0; i < COUNT_OF(FORMS); i++) {
        Lines lines;
        char name[16];
        open_text(&lines, FORMS[i]);
        assert_true(lines_next(&lines) && lines_accept(&lines, "speed"));
        assert_int_equal(lines_int(&lines, "the speed", 0, 9), 5);
        assert_true(lines_next(&lines) && lines_accept(&lines, "name"));
        lines_name(&lines, "the name", name, sizeof name);
        assert_string_equal(name, "old bram");
        assert_false(lines_next(&lines));
        assert_true(lines_close(&lines, &(Error){""}));
    }
}

static void the_first_failure_names_its_line_and_sticks(void **state) {
    (void)state;
    Lines lines;
    open_text(&lines, "\r\n# note\r\n12 fast\r\n3\r\n");
    lines_next(&lines);
    assert_int_equal(lines_int(&lines, "the speed", 1, 9), 1);
    assert_int_equal(lines_int(&lines, "the size", 2, 9), 2);
    assert_false(lines_next(&lines));
    assert_string_equal(failure_of(&lines).text,
                        "sample.txt:3: the speed must be a whole number from 1 to 9, not '12'");
}

static void a_word_left_over_is_refused(void **state) {
    (void)state;
    Lines lines;
    open_text(&lines, "1 2\n");
    lines_next(&lines);
    lines_int(&lines, "the speed", 1, 9);
    assert_string_equal(failure_of(&lines).text, "sample.txt:1: unexpected '2'");
}

static void a_wrong_choice_lists_the_right_ones(void **state) {
    (void)state;
    static const char *const NAMES[] = {"high", "low"};
    Lines lines;
    open_text(&lines, "LOW %s\n");
    lines_next(&lines);
    assert_int_equal(lines_choice(&lines, "guard", NAMES, COUNT_OF(NAMES)), 1);
    lines_choice(&lines, "guard", NAMES, COUNT_OF(NAMES));
    assert_contains(failure_of(&lines).text, "unknown guard '%s'; expected one of: high low");
}

static void other_encodings_are_refused_by_name(void **state) {
    (void)state;
    Lines lines;
    open_text(&lines, "fine\ncaf\xe9\n");
    assert_contains(failure_of(&lines).text, "sample.txt:2: not UTF-8");
    lines_open_memory(&lines, "wide.txt", "a\0b\0", 4);
    assert_contains(failure_of(&lines).text, "wide.txt:1: holds a NUL byte");
    open_text(&lines, "old\rMac\r\ncaf\xe9\r");
    assert_contains(failure_of(&lines).text, "sample.txt:3: not UTF-8");
}

static void sizes_past_the_limits_are_refused(void **state) {
    (void)state;
    char text[LINES_LONGEST + 2] = "";
    memset(text, 'x', LINES_LONGEST + 1);
    Lines lines;
    open_text(&lines, text);
    assert_false(lines_next(&lines));
    assert_contains(failure_of(&lines).text, "longer than the limit");
    lines_open(&lines, test_file("big.txt", "12345").text, 4);
    assert_contains(failure_of(&lines).text, "big.txt: larger than the limit of 4 bytes");
}

static void a_checker_can_list_every_problem(void **state) {
    (void)state;
    Problems problems = {0};
    Lines lines;
    open_text(&lines, "x\n2\n3 4\n");
    while (lines_next(&lines)) {
        lines_int(&lines, "the floor", 0, 9);
        lines_recover(&lines, &problems);
    }
    assert_true(lines_close(&lines, &(Error){""}));
    assert_int_equal(problems.count, 2);
    assert_contains(problems.kept[1].text, "sample.txt:3: unexpected '4'");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_file_reads_the_same_however_it_was_saved),
        cmocka_unit_test(the_first_failure_names_its_line_and_sticks),
        cmocka_unit_test(a_word_left_over_is_refused),
        cmocka_unit_test(a_wrong_choice_lists_the_right_ones),
        cmocka_unit_test(other_encodings_are_refused_by_name),
        cmocka_unit_test(sizes_past_the_limits_are_refused),
        cmocka_unit_test(a_checker_can_list_every_problem),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
