/* Making sprints: the plans, and that the shipped ones are what the tool makes. */
#include "games/tower/sprint/bank.h"
#include "support/test.h"
#include "tools/tower/sprint/make.h"

/* Walls up all the floor that is joined to `cell`, and returns how many cells that was. */
static int fill(FloorPlan *plan, int cell) {
    if (!floor_plan_is_open(plan, cell)) {
        return 0;
    }
    plan->cell[cell] = '#';
    int count = 1;
    for (Heading heading = 0; heading < HEADINGS; heading++) {
        count += fill(plan, cell_beside(cell, heading));
    }
    return count;
}

static void assert_cuts_no_room(FloorPlan plan, int cell) {
    int room = fill(&(FloorPlan[]){plan}[0], cell);
    plan.cell[cell] = '#';
    for (Heading heading = 0; heading < HEADINGS; heading++) {
        int rest = fill(&plan, cell_beside(cell, heading));
        assert_true(rest == 0 || rest == room - 1);
    }
}

static void every_doorway_runs_straight_and_no_stair_cuts_a_room(void **unused) {
    (void)unused;
    for (int i = 0; i < floor_plan_count() * FLOOR_CELLS; i++) {
        FloorPlan plan = floor_plan(i / FLOOR_CELLS, 0);
        int cell = i % FLOOR_CELLS;
        int open = 0;
        for (Heading heading = 0; heading < HEADINGS; heading++) {
            open |= floor_plan_is_open(&plan, cell_beside(cell, heading)) << heading;
        }
        if (plan.cell[cell] == '?') {
            assert_true(open == (1 << HEADING_UP | 1 << HEADING_DOWN) ||
                        open == (1 << HEADING_LEFT | 1 << HEADING_RIGHT));
        } else if (plan.cell[cell] == 's') {
            assert_cuts_no_room(plan, cell);
        }
    }
}

static void the_shipped_sprints_are_current_or_make_sprints_is_due(void **unused) {
    (void)unused;
    SprintBank bank = {0};
    Error error;
    Problems problems = {0};
    assert_true(sprint_bank_load(path_asset(SPRINT_BANK_ASSET).text, &bank, &error));
    for (int number = 1; number <= test_size(1, 15); number++) {
        MadeSprint made = sprint_make(number);
        test_file("made/tower.txt", made.tower);
        test_file("made/route.txt", made.route);
        TowerPack *fresh = tower_pack_load(test_path("made").text, &problems);
        TowerPack *shipped = tower_pack_unbundle(bank.sprint[number - 1].bundle, &problems);
        assert_non_null(fresh);
        assert_non_null(shipped);
        assert_int_equal(fresh->hash, shipped->hash);
        assert_int_equal(made.best_hp, bank.sprint[number - 1].best_hp);
        tower_pack_free(fresh);
        tower_pack_free(shipped);
        sprint_made_free(&made);
    }
    sprint_bank_free(&bank);
}

static void no_two_shipped_sprints_share_a_name(void **unused) {
    (void)unused;
    static Phrase names[SPRINTS_SHIPPED];
    for (int i = 0; i < SPRINTS_SHIPPED; i++) {
        names[i] = draft_name(&(SprintDraft){i + 1, .scenery = i % SCENERIES});
        for (int earlier = 0; earlier < i; earlier++) {
            assert_string_not_equal(names[earlier].text, names[i].text);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_doorway_runs_straight_and_no_stair_cuts_a_room),
        cmocka_unit_test(the_shipped_sprints_are_current_or_make_sprints_is_due),
        cmocka_unit_test(no_two_shipped_sprints_share_a_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
