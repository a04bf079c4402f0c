/* Props and scenery: where they go, and what is refused. */
#include <string.h>

#include "games/tower/climb.h"

#define ROOM "hero 1 1 1 1\nfloor 1\n.. .. [] ..\n.. .. [? ~~\n"

static const char *prop_at(const Climb *climb, int x, int y) {
    int kind = climb->pack->floor[0].prop[cell_at(x, y)].kind;
    return kind == NO_PROP ? "" : prop_kind(kind)->name;
}

static void a_rectangle_takes_a_prop_only_where_it_suits(void **unused) {
    (void)unused;
    Climb *climb = climb_begin(ROOM "prop torch 0,0 to 10,0\nprop CARPET 4,1 to 0,0\n");
    assert_string_equal(prop_at(climb, 0, 1), "carpet");
    assert_string_equal(prop_at(climb, 2, 0), "torch");
    assert_string_equal(prop_at(climb, 3, 0), "carpet");
    assert_string_equal(prop_at(climb, 2, 1), "");
    assert_string_equal(prop_at(climb, 3, 1), "");
    assert_string_equal(prop_at(climb, 4, 0), "");
    assert_int_equal(prop_neighbours(climb->pack->floor[0].prop, climb->state.tile[0], 1),
                     1 << HEADING_LEFT | 1 << HEADING_DOWN);
}

static void a_large_prop_is_cut_at_the_edge_of_the_map(void **unused) {
    (void)unused;
    Climb *climb = climb_begin(ROOM "prop circle 0,0\n");
    TowerProp corner = climb->pack->floor[0].prop[cell_at(1, 1)];
    assert_true(corner.kind != NO_PROP && corner.dx == 1 && corner.dy == 1);
    assert_string_equal(prop_at(climb, 10, 0), "");
}

static void scenery_goes_by_zone_unless_it_is_named(void **unused) {
    (void)unused;
    Climb *climb = climb_begin(ROOM "scenery forge\nfloor 11\n..\nfloor 51\n..\n");
    assert_int_equal(climb->pack->floor[0].scenery, 3);
    assert_int_equal(climb->pack->floor[0].zone, 1);
    assert_int_equal(climb->pack->floor[1].scenery, 1);
    assert_int_equal(climb->pack->floor[2].scenery, 0);
}

static void a_prop_in_the_wrong_place_is_named_with_its_line(void **unused) {
    (void)unused;
    static const char *const CASES[][2] = {
        {ROOM "prop torch 2,0 1,1\n",
         "a.txt:14: prop 'torch' needs a wall, and there is none at 1,1"},
        {ROOM "prop carpet 2,0 to 2,1\n", "a.txt:14: prop 'carpet' needs open floor"},
        {ROOM "prop cloud 0,0\n", "a.txt:14: prop 'cloud' needs the void"},
        {ROOM "prop sofa 0,0\n", "a.txt:14: unknown prop 'sofa'"},
        {ROOM "prop carpet 0,0 to 11,0\n", "a.txt:14: cell 11,0 is off the map"},
        {"prop carpet 0,0\n" ROOM, "a.txt:1: 'prop' must come under a 'floor' line"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        static Problems problems;
        problems.count = 0;
        char *text = climb_source(CASES[i][0]);
        assert_null(tower_pack_parse("a.txt", text, &problems));
        free(text);
        assert_int_equal(problems.count, 1);
        assert_non_null(strstr(problems.kept[0].text, CASES[i][1]));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_rectangle_takes_a_prop_only_where_it_suits),
        cmocka_unit_test(a_large_prop_is_cut_at_the_edge_of_the_map),
        cmocka_unit_test(scenery_goes_by_zone_unless_it_is_named),
        cmocka_unit_test(a_prop_in_the_wrong_place_is_named_with_its_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
