/* The shipped trials, their checker and their files, and the tool that chooses them. */
#include <string.h>

#include "base/phrase.h"
#include "games/fighter/match_fixture.h"
#include "support/test.h"
#include "tools/fighter/trials/files.h"
#include "tools/fighter/trials/syllabus.h"

static TrialBook book;

static void load_shipped(int character) {
    Error error = {""};
    Path path = trial_book_path(&shipped_roster()->character[character]);
    trial_book_load(shipped_roster(), character, path.text, &book, &error);
    assert_string_equal(error.text, "");
}

static void every_fighter_has_eight_working_trials_for_each_kind_of_controls(void **state) {
    (void)state;
    for (int i = 0; i < shipped_roster()->count; i++) {
        Problems problems = {0};
        int working = trials_check(shipped_roster(), i, &problems);
        assert_string_equal(problems.kept[0].text, "");
        assert_int_equal(working, TRIALS_A_SET);
        load_shipped(i);
        assert_int_equal(book.set[0].trial[0].topic, TOPIC_CANCEL);
        assert_int_equal(book.set[0].trial[TRIALS_A_SET - 1].topic, TOPIC_CORNER);
    }
}

/* The tick on which the last press begins. */
static int last_press(const Trial *trial) {
    int tick = trial->demo_ticks - 1;
    while (!(trial->demo[tick] & ~trial->demo[tick - 1] & BUTTONS_ACTION)) {
        tick--;
    }
    return tick;
}

static void no_trial_is_cleared_without_its_last_press(void **state) {
    (void)state;
    for (int i = 0; i < shipped_roster()->count; i++) {
        load_shipped(i);
        for (int each = 0; each < 2 * TRIALS_A_SET; each++) {
            Trial trial = book.set[each % 2].trial[each / 2];
            trial.demo_ticks = last_press(&trial);
            assert_false(trial_can_be_done(shipped_roster(), &trial, 0));
        }
    }
}

static void the_right_moves_with_a_pause_between_them_are_no_combo(void **state) {
    (void)state;
    enum { PAUSE = 70 };
    for (int i = 0; i < shipped_roster()->count; i++) {
        load_shipped(i);
        Trial trial = book.set[1].trial[2];
        assert_int_equal(trial.topic, TOPIC_CANCEL);
        int at = last_press(&trial) - 1;
        memmove(trial.demo + at + PAUSE, trial.demo + at, (size_t)(trial.demo_ticks - at));
        memset(trial.demo + at, BUTTON_RIGHT, PAUSE);
        trial.demo_ticks += PAUSE;
        assert_false(trial_can_be_done(shipped_roster(), &trial, 0));
    }
}

static void a_trial_that_no_longer_works_is_left_out(void **state) {
    (void)state;
    load_shipped(0);
    TrialTopic third = book.set[0].trial[2].topic;
    book.set[0].trial[1].gap = 300;
    assert_int_equal(trial_book_prune(shipped_roster(), &book), 1);
    assert_int_equal(book.set[0].count, TRIALS_A_SET - 1);
    assert_int_equal(book.set[0].trial[1].topic, third);
}

static void a_faulty_file_is_refused_with_its_line(void **state) {
    (void)state;
    static const char *const CASES[][2] = {
        {"steps close_c", ":2: 'steps' belongs after"},
        {"trial classic cancel middle\nsteps close_c nonesuch", "has no move 'nonesuch'"},
        {"trial classic cancel middle\nsteps close_c", "at least two steps"},
        {"trial classic cancel middle\ndemo 500 5 500 5c", ":3: a demonstration may last"},
        {"trial simple max corner\nsteps close_c close_c\ntrial simple max middle", ":4: 'max'"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Error error = {""};
        Path path = test_file("trials.txt", phrase_format("trials 1\n%s\n", CASES[i][0]).text);
        assert_false(trial_book_load(shipped_roster(), 0, path.text, &book, &error));
        assert_contains(error.text, CASES[i][1]);
        assert_int_equal(book.set[0].count + book.set[1].count, 0);
    }
}

static void unsteady_hands_can_do_what_the_tool_chooses(void **state) {
    (void)state;
    for (int i = 0; i < test_size(1, 2 * shipped_roster()->count); i++) {
        Syllabus syllabus = syllabus_choose(shipped_roster(), i / 2, i % 2);
        assert_int_equal(syllabus.set.count, TRIALS_A_SET);
        assert_true(syllabus.percent[0] >= 85);
        for (int trial = 0; trial < TRIALS_A_SET; trial++) {
            assert_true(syllabus.percent[trial] >= 40);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_fighter_has_eight_working_trials_for_each_kind_of_controls),
        cmocka_unit_test(no_trial_is_cleared_without_its_last_press),
        cmocka_unit_test(the_right_moves_with_a_pause_between_them_are_no_combo),
        cmocka_unit_test(a_trial_that_no_longer_works_is_left_out),
        cmocka_unit_test(a_faulty_file_is_refused_with_its_line),
        cmocka_unit_test(unsteady_hands_can_do_what_the_tool_chooses),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
