/* The pack reader: every mistake is named with its line, and untidy files read like tidy ones. */
#include <ctype.h>
#include <string.h>

#include "base/memory.h"
#include "base/rng.h"
#include "games/tower/climb.h"

static Problems problems_of(const char *sketch) {
    Problems problems = {.count = 0};
    char *text = climb_source(sketch);
    tower_pack_free(tower_pack_parse("a.txt", text, &problems));
    free(text);
    return problems;
}

/* The grid of floor 1 fills lines 3 to 13. */
#define FLOOR_ONE "hero 1 1 1 1\nfloor 1\n"

static void each_mistake_is_named_with_its_line(void **unused) {
    (void)unused;
    static const char *const CASES[][2] = {
        {FLOOR_ONE "..\n.. .. .. .. .. .. .. .. .. .. .. ..\n", "a.txt:4: ragged row: 12 tiles"},
        {FLOOR_ONE ".. zz\n", "a.txt:3: unknown tile 'zz'"},
        {FLOOR_ONE ".. @1\n", "a.txt:3: unknown tile '@1'; no 'where'"},
        {FLOOR_ONE ".. [] /\\\nfloor 2\n\\/ ..\n", "a.txt:3: at 2,0, a stair with no landing"},
        {FLOOR_ONE ".. /\\\nfloor 2\n..\n", "a.txt:3: at 1,0, a stair with no landing on floor 2"},
        {FLOOR_ONE ".. \\/\n", "a.txt:3: at 1,0, a stair down with no floor"},
        {FLOOR_ONE ".. kr\n", "a.txt:3: at 1,0, a large monster needs <>"},
        {FLOOR_ONE ".. <>\n", "a.txt:3: at 1,0, <> must touch"},
        {FLOOR_ONE "..\non arrive\nif nope\n", "a.txt:15: unknown flag 'nope'"},
        {FLOOR_ONE "..\non arrive\nsay hero\n", "a.txt:15: the text is missing"},
        {FLOOR_ONE "..\non arrive\nsay hero | \n", "a.txt:15: the text is missing"},
        {FLOOR_ONE "..\non arrive\nsay hero Hi｜你好｜嗨\n", "a.txt:15: a second '|'"},
        {FLOOR_ONE "..\non arrive\nsay bob a | b\n", "a.txt:15: unknown speaker 'bob'"},
        {FLOOR_ONE "..\non step 11,0\n", "a.txt:14: cell 11,0 is off the map"},
        {FLOOR_ONE "..\non step 1, 0\n", "a.txt:14: '1,' is not a cell"},
        {FLOOR_ONE "..\non arrive\nteleport 9:0,0\n", "a.txt:15: there is no floor 9"},
        {FLOOR_ONE "..\non arrive\nteleport 5,5\n", "a.txt:15: a teleport must end on"},
        {FLOOR_ONE "..\non arrive\nput dragon 0,5\n", "a.txt:15: a large monster's middle"},
        {FLOOR_ONE "..\non arrive\nput stairs_up 0,5\n", "a.txt:15: a stair with no landing"},
        {FLOOR_ONE "..\non arrive\ntake gem_red\n", "a.txt:15: the hero never carries"},
        {FLOOR_ONE "..\non arrive\nleave\n", "a.txt:15: 'leave' belongs in"},
        {FLOOR_ONE "..\non dead 0,0 again\n", "a.txt:14: 'on dead' cannot happen again"},
        {FLOOR_ONE ".. wz ||\ngate 2,0 guards 1,0\n", "a.txt:14: senior_wizard would leave"},
        {FLOOR_ONE "..\ngive book\n", "a.txt:14: 'give' must come under an 'on'"},
        {FLOOR_ONE "..\ndance wildly\n", "a.txt:14: unknown statement 'dance'"},
        {FLOOR_ONE "..\nfloor 1\n..\n", "a.txt:14: there is already a floor 1"},
        {FLOOR_ONE "..\nperson book elder = A | 甲\n", "a.txt:14: the name 'book' is taken"},
        {FLOOR_ONE "..\nperson a elder = Abcdefghijklmnopqr | 甲\n",
         "a.txt:14: 'Abcdefghijklmnopqr' is wider"},
        {FLOOR_ONE "..\nformat 3\n", "a.txt:14: format 3 needs a newer release"},
        {FLOOR_ONE "[]\n", "the hero must start on bare floor"},
        {"floor 1\n..\n", "no file has a line like 'hero"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Problems problems = problems_of(CASES[i][0]);
        assert_contains(problems.kept[0].text, CASES[i][1]);
        assert_int_equal(problems.count, 1);
    }
}

static void every_problem_is_listed_not_just_the_first(void **unused) {
    (void)unused;
    assert_int_equal(problems_of(FLOOR_ONE ".. zz\n.. qq\non arrive\nif a\nsay hero\n").count, 4);
}

static char *example_text(void) {
    FileData file;
    Error error;
    assert_true(
        file_read("tests/fixtures/tower/three-floors/tower.txt", PACK_SOURCE_LIMIT, &file, &error));
    return file.data;
}

static void capitals_tabs_crlf_and_a_bom_make_no_difference(void **unused) {
    (void)unused;
    char *tidy = example_text();
    char *untidy = memory_new(3 * strlen(tidy), 1);
    char *end = stpcpy(untidy, "\xef\xbb\xbf");
    for (const char *at = tidy; *at; at++) {
        char same[] = {(char)toupper((unsigned char)*at), 0};
        end = stpcpy(end, *at == '\n' ? " \r\n\r\n" : *at == ' ' ? "\t" : same);
    }
    Problems problems = {.count = 0};
    TowerPack *one = tower_pack_parse("a", tidy, &problems);
    TowerPack *other = tower_pack_parse("a", untidy, &problems);
    assert_non_null(one);
    assert_non_null(other);
    for (int floor = 0; floor < one->floor_count; floor++) {
        assert_memory_equal(one->floor[floor].tile, other->floor[floor].tile, FLOOR_CELLS);
    }
    assert_int_equal(one->command_count, other->command_count);
    assert_string_equal(other->line[0].text.english, "THE\tRATS\tKEEP\tMY\tSWORD.");
    tower_pack_free(one);
    tower_pack_free(other);
    free(tidy);
    free(untidy);
}

static void an_oversized_pack_is_refused(void **unused) {
    (void)unused;
    char *text = memset(memory_new(PACK_SOURCE_LIMIT / 2 + 1, 1), '\n', PACK_SOURCE_LIMIT / 2);
    test_file("big/a.txt", text);
    test_file("big/b.txt", text);
    free(text);
    Problems problems = {.count = 0};
    assert_null(tower_pack_load(test_path("big").text, &problems));
    assert_contains(problems.kept[0].text, "b.txt: takes the pack past its limit");
}

static void a_file_that_is_not_text_is_the_only_problem_named(void **unused) {
    (void)unused;
    static const char TEXT[] = "format 2\ntower = \0Mill\n";
    Error error;
    Path other = test_file("nul/b.txt", "hero 1 1 1 1\non talk miller\n");
    assert_true(file_write(path_beside(other.text, "a.txt").text, TEXT, sizeof TEXT - 1, &error));
    Problems problems = {.count = 0};
    assert_null(tower_pack_load(test_path("nul").text, &problems));
    assert_int_equal(problems.count, 1);
    assert_contains(problems.kept[0].text, "a.txt:2: holds a NUL byte");
}

static void a_mistyped_pack_is_either_refused_with_a_reason_or_playable(void **unused) {
    (void)unused;
    static const char SLIPS[] = " \n.[]|@:,=-019az";
    Rng rng = rng_seeded(9);
    for (int i = 0; i < test_size(300, 30000); i++) {
        char *text = example_text();
        text[rng_below(&rng, (int)strlen(text))] = SLIPS[rng_below(&rng, COUNT_OF(SLIPS) - 1)];
        Problems problems = {.count = 0};
        TowerPack *pack = tower_pack_parse("a", text, &problems);
        assert_int_equal(pack == NULL, problems.count > 0);
        if (pack) {
            TowerState state;
            TowerReport report;
            tower_begin(pack, &state, &report);
            assert_true(tower_act(pack, &state, (TowerAction){TOWER_STEP, HEADING_UP}, &report));
        }
        tower_pack_free(pack);
        free(text);
    }
}

static void a_line_in_one_language_is_shown_in_every_language(void **state) {
    (void)state;
    static const char *const LINES[][3] = {
        {"Hello | 你好", "Hello", "你好"}, {"Hello", "Hello", "Hello"},
        {"Hello |", "Hello", "Hello"},     {"你好", "你好", "你好"},
        {"｜你好", "你好", "你好"},
    };
    for (int i = 0; i < COUNT_OF(LINES); i++) {
        Problems problems = {0};
        char *text =
            climb_source(phrase_format(FLOOR_ONE "..\non arrive\nsay hero %s\n", LINES[i][0]).text);
        TowerPack *pack = tower_pack_parse("a.txt", text, &problems);
        free(text);
        assert_non_null(pack);
        assert_string_equal(tower_text(&pack->line[0].text, LANGUAGE_EN), LINES[i][1]);
        assert_string_equal(tower_text(&pack->line[0].text, language_find("zh")), LINES[i][2]);
        tower_pack_free(pack);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_line_in_one_language_is_shown_in_every_language),
        cmocka_unit_test(each_mistake_is_named_with_its_line),
        cmocka_unit_test(every_problem_is_listed_not_just_the_first),
        cmocka_unit_test(capitals_tabs_crlf_and_a_bom_make_no_difference),
        cmocka_unit_test(an_oversized_pack_is_refused),
        cmocka_unit_test(a_file_that_is_not_text_is_the_only_problem_named),
        cmocka_unit_test(a_mistyped_pack_is_either_refused_with_a_reason_or_playable),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
