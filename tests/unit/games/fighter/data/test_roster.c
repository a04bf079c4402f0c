/* Everyone in the shipped roster passes the checks, and the checks can fail. */
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "audio/bank.h"
#include "base/memory.h"
#include "games/fighter/match_fixture.h"
#include "support/test.h"
#include "tools/fighter/check.h"
#include "tools/fighter/listing.h"

typedef void (*Check)(const Roster *roster, int character, Problems *problems);

static void assert_none(const Problems *problems) {
    problems_log(problems);
    assert_int_equal(problems->count, 0);
}

static bool mentions(const Problems *problems, const char *part) {
    for (int i = 0; i < min_int(problems->count, PROBLEMS_KEPT); i++) {
        if (strstr(problems->kept[i].text, part)) {
            return true;
        }
    }
    return false;
}

/* `fault` is what the check must say of the unfair fixture. */
static void assert_check(Check check, const char *fault) {
    Problems problems = {0};
    for (int i = 0; i < shipped_roster()->count; i++) {
        check(shipped_roster(), i, &problems);
    }
    assert_none(&problems);

    Error error;
    Roster *roster = roster_load(FIXTURE_FIGHTERS, &error);
    assert_true(roster && roster_add(roster, FIXTURE_FIGHTERS, "unfair", &error));
    check(roster, roster_find(roster, "unfair"), &problems);
    roster_free(roster);
    assert_true(mentions(&problems, fault));
}

static void everyone_has_what_the_cpu_and_simple_controls_need(void **state) {
    (void)state;
    assert_check(check_kit, "has no super");
}

static void every_input_gives_its_move(void **state) {
    (void)state;
    assert_check(check_inputs, "entering 623A does not give twin");
}

static void every_move_can_land_all_of_its_blows(void **state) {
    (void)state;
    assert_check(check_reach, "twin lands 1 of its 2 blows");
}

static void every_listed_combo_links(void **state) {
    (void)state;
    assert_check(check_routes, "combo 1 breaks at close_c");
}

static void overheads_can_be_seen_and_invulnerable_moves_punished(void **state) {
    (void)state;
    assert_check(check_risks, "chop is an overhead in 8 ticks");
}

static void repeated_lights_push_out_of_range_within_five_hits(void **state) {
    (void)state;
    assert_check(check_light_chains, "mashing close_a");
}

static void check_combos(const Roster *roster, int character, Problems *problems) {
    check_combo_limits(roster, character, test_size(true, false), problems);
}

static void the_search_finds_juggles(void **state) {
    (void)state;
    ComboFindings found = combo_search(fixture_roster(), PLAIN, true);
    assert_contains(combo_text(&fixture_roster()->character[PLAIN], &found.longest).text,
                    "lift lift");
    assert_true(found.funded.damage > found.bare.damage);
}

static void no_combo_is_endless_or_too_strong(void **state) {
    (void)state;
    assert_check(check_combos, "endless combo");
}

static void boxes_lie_on_what_is_drawn_and_no_clip_effect_or_text_is_missing(void **state) {
    (void)state;
    const Roster *roster = shipped_roster();
    Problems problems = {0};
    for (int i = 0; i < roster->count; i++) {
        check_looks(roster, &roster->character[i], &problems);
    }
    assert_none(&problems);

    Character moved = roster->character[0];
    Move *move = &moved.move[character_find_move(&moved, "far_c")];
    Phase phases[PHASES_MOST];
    move->phase = memcpy(phases, move->phase, (size_t)move->phase_count * sizeof(Phase));
    phases[1].boxes = (Boxes){.hit = {{300, 100, 20, 20}}, .hit_count = 1};
    check_looks(roster, &moved, &problems);
    assert_true(mentions(&problems, "far_c strikes where nothing is drawn"));
}

/* By name, since a fighter that a builder adds is not held to this. */
static void each_of_the_cast_has_their_own_moves_timing_supers_and_voice(void **state) {
    (void)state;
    static const char *const CAST[] = {"bram", "oma", "sefa", "wen",  "tarn",    "marlo",  "rocio",
                                       "juno", "pip", "fenn", "isha", "mammoth", "corvane"};
    Roster *cast = memory_new(1, sizeof *cast);
    for (int i = 0; i < COUNT_OF(CAST); i++) {
        int index = roster_find(shipped_roster(), CAST[i]);
        assert_true(index >= 0);
        assert_int_equal(access(bank_voice_path(CAST[i]).text, R_OK), 0);
        cast->character[cast->count++] = shipped_roster()->character[index];
    }
    Problems problems = {0};
    for (int i = 0; i < cast->count; i++) {
        check_identity(cast, i, "assets/fighters", &problems);
    }
    free(cast);
    assert_none(&problems);
}

static void a_fighter_made_of_the_common_moves_has_no_identity(void **state) {
    (void)state;
    static const char *const FAULTS[] = {
        "normals with sampler", "no clip of their own for: close_c",
        "throw_d jump",         "taunt intro_rival",
        "two supers",           "no 'rival'",
        "no key plain.weakness"};
    Problems problems = {0};
    check_identity(fixture_roster(), PLAIN, FIXTURE_FIGHTERS, &problems);
    for (int i = 0; i < COUNT_OF(FAULTS); i++) {
        assert_true(mentions(&problems, FAULTS[i]));
    }
}

static void the_move_lists_are_current_or_make_fighter_data_is_due(void **state) {
    (void)state;
    Error error;
    FileData page;
    char *text = NULL;
    size_t size = 0;
    Catalog *catalog = catalog_load("assets/text", &error);
    assert_true(catalog && file_read("docs/fighter-moves.md", 1 << 20, &page, &error));
    FILE *out = open_memstream(&text, &size);
    listing_print_markdown(shipped_roster(), catalog, out);
    fclose(out);
    bool current = strcmp(text, page.data) == 0;
    free(text);
    free(page.data);
    catalog_free(catalog);
    assert_true(current);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(everyone_has_what_the_cpu_and_simple_controls_need),
        cmocka_unit_test(every_input_gives_its_move),
        cmocka_unit_test(every_move_can_land_all_of_its_blows),
        cmocka_unit_test(every_listed_combo_links),
        cmocka_unit_test(overheads_can_be_seen_and_invulnerable_moves_punished),
        cmocka_unit_test(repeated_lights_push_out_of_range_within_five_hits),
        cmocka_unit_test(the_search_finds_juggles),
        cmocka_unit_test(no_combo_is_endless_or_too_strong),
        cmocka_unit_test(boxes_lie_on_what_is_drawn_and_no_clip_effect_or_text_is_missing),
        cmocka_unit_test(each_of_the_cast_has_their_own_moves_timing_supers_and_voice),
        cmocka_unit_test(a_fighter_made_of_the_common_moves_has_no_identity),
        cmocka_unit_test(the_move_lists_are_current_or_make_fighter_data_is_due),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
