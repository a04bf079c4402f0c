/* What collecting takes and leaves, and the medal for a zone. */
#include "games/tower/climb.h"
#include "games/tower/climb/medal.h"
#include "games/tower/climb/trip.h"

static Climb *collect(Climb *climb) {
    TowerTrip trip = {.collecting = true};
    Heading heading = HEADING_UP;
    while (tower_trip_next(&trip, climb->pack, &climb->state, &heading)) {
        assert_true(climb_act(climb, (TowerAction){TOWER_STEP, heading}));
    }
    return climb;
}

static void it_goes_on_through_monsters_that_its_own_gems_make_free(void **unused) {
    (void)unused;
    Climb *climb = collect(climb_begin("hero 100 10 17 0\nfloor 1\n.. gs -y rs +a\n+d [] Y| +h\n"));
    assert_int_equal(climb->state.hero.hp, 100);
    assert_sees(climb, 2, 0, "floor");
    assert_sees(climb, 3, 0, "red_slime");
    assert_sees(climb, 2, 1, "door_yellow");
}

static void it_leaves_bosses_and_whatever_a_scene_watches(void **unused) {
    (void)unused;
    Climb *climb = collect(climb_begin("hero 100 999 999 0\nfloor 1\n"
                                       ".. .. .. .. .. .. ..\n"
                                       "sc +a gs rs ba sk ||\n"
                                       "on step 1,1\ngive gold\n"
                                       "on pattern present 2,1 absent 6,1 0,1\ngive gold\n"
                                       "on dead red_slime\ngive gold\n"
                                       "on step 0,5\nif alive 4,1\ngive gold\n"
                                       "gate 6,1 guards 5,1\n"));
    assert_int_equal(climb->state.tally.kills, 1);
    assert_sees(climb, 1, 1, "gem_red");
    assert_sees(climb, 6, 1, "floor");
}

static void it_leaves_what_lies_under_a_spell_and_potions_that_a_guard_would_halve(void **unused) {
    (void)unused;
    Climb *climb = collect(climb_begin("hero 500 10 10 0\nfloor 1\n.. +d +a jw\n+h [] [] [] ma\n"));
    assert_sees(climb, 1, 0, "floor");
    assert_sees(climb, 2, 0, "gem_red");
    assert_sees(climb, 0, 1, "potion_red");
}

static void a_poisoned_hero_collects_nothing(void **unused) {
    (void)unused;
    Climb *climb = climb_begin("hero 500 10 10 0\nfloor 1\n.. .. +d\n");
    climb->state.hero.poison = 1;
    assert_sees(collect(climb), 2, 0, "gem_blue");
}

static TowerMedal medal(const Climb *climb) {
    return tower_zone_result(climb->pack, &climb->state, 1).medal;
}

static void each_goal_missed_lowers_the_medal(void **unused) {
    (void)unused;
    Climb *climb =
        climb_begin("hero 900 10 8 0\nfloor 1\n..\nfloor 21\n..\npace 3 1000 10 10 0 0\n");
    assert_int_equal(medal(climb), MEDAL_GOLD);
    climb->state.hero.hp--;
    assert_int_equal(medal(climb), MEDAL_SILVER);
    climb->state.hero.def--;
    assert_int_equal(medal(climb), MEDAL_BRONZE);
}

static void with_no_route_the_medal_goes_by_what_was_cleared(void **unused) {
    (void)unused;
    Climb *climb = climb_begin("hero 900 99 99 0\nfloor 1\n.. gs gs -y -y\n");
    assert_int_equal(medal(climb), MEDAL_BRONZE);
    climb_walk(climb, "rr");
    assert_int_equal(medal(climb), MEDAL_SILVER);
    assert_int_equal(medal(collect(climb)), MEDAL_GOLD);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_goes_on_through_monsters_that_its_own_gems_make_free),
        cmocka_unit_test(it_leaves_bosses_and_whatever_a_scene_watches),
        cmocka_unit_test(it_leaves_what_lies_under_a_spell_and_potions_that_a_guard_would_halve),
        cmocka_unit_test(a_poisoned_hero_collects_nothing),
        cmocka_unit_test(each_goal_missed_lowers_the_medal),
        cmocka_unit_test(with_no_route_the_medal_goes_by_what_was_cleared),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
