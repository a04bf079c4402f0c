/* How the stick and buttons move the hero. */
#include <string.h>

#include "games/tower/tower_fixture.h"

static void assert_hero_at(const TowerFixture *fixture, int floor, int x, int y) {
    assert_int_equal(fixture->climb->state.hero.floor, floor);
    assert_int_equal(fixture->climb->state.hero.cell, cell_at(x, y));
}

static void taps_two_ticks_apart_all_count_through_fights_doors_and_stairs(void **state) {
    TowerFixture *fixture = *state;
    tower_fixture_new_game(fixture);
    tower_fixture_play(fixture, "ulruuuu");
    assert_hero_at(fixture, 1, 5, 9);
}

static void a_flick_is_one_step_and_a_hold_runs(void **state) {
    TowerFixture *fixture = *state;
    tower_fixture_new_game(fixture);
    tower_fixture_hold(fixture, 0, BUTTON_DOWN, 10);
    tower_fixture_play(fixture, ".");
    assert_hero_at(fixture, 0, 5, 6);
    tower_fixture_hold(fixture, 0, BUTTON_DOWN, 30);
    assert_hero_at(fixture, 0, 5, 10);
}

static void a_run_pauses_before_a_fight_that_costs(void **state) {
    TowerFixture *fixture = *state;
    tower_fixture_new_game(fixture);
    tower_fixture_play(fixture, "ddddd");
    tower_fixture_hold(fixture, 0, BUTTON_LEFT, 40);
    assert_hero_at(fixture, 0, 1, 10);
    tower_fixture_hold(fixture, 0, BUTTON_LEFT, 10);
    assert_hero_at(fixture, 0, 0, 10);
}

static void a_held_stick_takes_only_one_flight_of_stairs(void **state) {
    TowerFixture *fixture = *state;
    tower_fixture_new_game(fixture);
    tower_fixture_play(fixture, "ulr");
    tower_fixture_hold(fixture, 0, BUTTON_UP, 200);
    assert_hero_at(fixture, 1, 5, 9);
}

static void the_other_seat_cannot_move_the_hero(void **state) {
    TowerFixture *fixture = *state;
    fixture->seat = 1;
    tower_fixture_new_game(fixture);
    tower_fixture_hold(fixture, 0, BUTTON_UP, 5);
    tower_fixture_play(fixture, "d");
    assert_hero_at(fixture, 0, 5, 6);
}

static void spare_presses_of_a_after_dialogue_do_no_harm(void **state) {
    TowerFixture *fixture = *state;
    tower_fixture_new_game(fixture);
    tower_fixture_play(fixture, "lAAAAAd");
    assert_hero_at(fixture, 0, 5, 6);
}

static void holding_a_points_and_letting_go_travels(void **state) {
    TowerFixture *fixture = *state;
    tower_fixture_new_game(fixture);
    tower_fixture_hold(fixture, 0, BUTTON_A, 1);
    for (int i = 0; i < 5; i++) {
        tower_fixture_hold(fixture, 0, BUTTON_A | BUTTON_DOWN | BUTTON_RIGHT, 1);
        tower_fixture_hold(fixture, 0, BUTTON_A, 1);
    }
    assert_hero_at(fixture, 0, 5, 5);
    tower_fixture_play(fixture, "..");
    assert_hero_at(fixture, 0, 10, 10);
}

static void the_pointer_describes_every_cell_and_goes_only_by_free_ways(void **state) {
    TowerFixture *fixture = *state;
    tower_fixture_new_game(fixture);
    tower_fixture_play(fixture, "D");
    tower_fixture_choose(fixture, ROW_POINTER, 0);
    for (int cell = 1; cell <= FLOOR_CELLS; cell++) {
        tower_fixture_play(fixture, cell % FLOOR_SIDE ? "r" : "rd");
        tower_fixture_draw(fixture);
    }
    tower_fixture_play(fixture, "ulA..");
    assert_hero_at(fixture, 0, 5, 5);
}

static void the_menu_runs_to_the_stairs_and_the_staff_flies_back(void **state) {
    TowerFixture *fixture = *state;
    tower_fixture_new_game(fixture);
    tower_fixture_play(fixture, "ulruD");
    tower_fixture_choose(fixture, ROW_STAIRS_UP, 0);
    tower_fixture_play(fixture, ".");
    assert_hero_at(fixture, 1, 5, 9);
    tower_fixture_play(fixture, "D");
    tower_fixture_choose(fixture, ROW_FLOORS, 0);
    tower_fixture_play(fixture, "dCrBD");
    assert_hero_at(fixture, 0, 5, 2);
}

static void an_altar_stays_open_and_a_pedlar_leaves(void **state) {
    TowerFixture *fixture = *state;
    tower_fixture_new_game(fixture);
    tower_fixture_play(fixture, "r");
    tower_fixture_choose(fixture, ROW_BUY, STAT_ATK);
    assert_int_equal(tower_fixture_screen(fixture), TOWER_TRADE);
    assert_int_equal(fixture->climb->state.hero.atk, 12);
    tower_fixture_play(fixture, "Bdl");
    tower_fixture_choose(fixture, ROW_BUY, 0);
    assert_int_equal(tower_fixture_screen(fixture), TOWER_PLAY);
    assert_int_equal(fixture->climb->state.hero.gold, 30);
}

static void a_tool_is_used_from_the_menu_and_undone_by_b(void **state) {
    TowerFixture *fixture = *state;
    tower_fixture_new_game(fixture);
    tower_fixture_play(fixture, "lBD");
    tower_fixture_choose(fixture, ROW_NOTEBOOK, 0);
    tower_fixture_play(fixture, "B");
    tower_fixture_choose(fixture, ROW_TOOLS, 0);
    tower_fixture_play(fixture, "A"); /* the holy water is listed before the book */
    assert_int_equal(fixture->climb->state.hero.hp, 1150);
    tower_fixture_play(fixture, "B");
    assert_int_equal(fixture->climb->state.hero.hp, 1000);
}

static void the_pilot_buys_uses_and_flies_by_buttons_alone(void **state) {
    TowerFixture *fixture = *state;
    TowerPilot pilot = {0};
    int closings = 0;
    tower_fixture_new_game(fixture);
    for (int taps = 0; taps < 1000 && pilot.progress == ROUTE_ACTS; taps++) {
        TowerPress press =
            tower_pilot_press(&pilot, fixture->content->cache.pack[fixture->climb->place],
                              fixture->climb, &fixture->visit->screens);
        closings += __builtin_popcount((press.hold | press.tap) & ~fixture->pad[0].held);
        tower_fixture_hold(fixture, 0, press.hold | press.tap, 2);
        tower_fixture_hold(fixture, 0, press.hold, 2);
    }
    const TowerHero *hero = &fixture->climb->state.hero;
    assert_int_equal(fixture->climb->state.ending, ENDING_MAIN);
    assert_int_equal(hero->def, 14);
    assert_int_equal(tower_carried(hero, TILE_KEY_BLUE), 1);
    assert_int_equal(tower_carried(hero, TILE_HOLY_WATER), 0);
    assert_int_equal(pilot.presses, closings);
}

static void the_demo_plays_for_real_and_ends(void **state) {
    TowerFixture *fixture = *state;
    tower_fixture_launch(fixture, LAUNCH_DEMO);
    const TowerDemo *demo = &fixture->visit->demo;
    tower_fixture_hold(fixture, 0, 0, 1);
    assert_true(demo->pilot.done > 0 && fixture->climb->state.hero.floor > 0);
    int kills = fixture->climb->state.tally.kills;
    tower_fixture_wait_seconds(fixture, 30);
    assert_true(fixture->over);
    assert_int_equal(fixture->visit->demo.pilot.progress, ROUTE_ACTS);
    assert_true(fixture->climb->state.tally.kills > kills);
    assert_int_equal(cab->lineup.slot[0].records.count, 0);
}

static void the_menu_opens_on_a_row_that_works_with_no_old_message_over_it(void **state) {
    TowerFixture *fixture = *state;
    tower_fixture_new_game(fixture);
    memset(fixture->climb->state.hero.carried, 0, sizeof fixture->climb->state.hero.carried);
    tower_fixture_play(fixture, "B");
    assert_int_not_equal(fixture->climb->playback.effects.toast.kind, TOAST_NONE);
    tower_fixture_play(fixture, "D");
    assert_int_equal(fixture->climb->playback.effects.toast.kind, TOAST_NONE);
    const TowerChoices *menu = tower_choices_on_show(&fixture->visit->screens);
    assert_false(menu->row[0].enabled);
    assert_int_equal(tower_choices_row(menu).kind, ROW_FLOORS);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TOWER_TEST(taps_two_ticks_apart_all_count_through_fights_doors_and_stairs),
        TOWER_TEST(a_flick_is_one_step_and_a_hold_runs),
        TOWER_TEST(a_run_pauses_before_a_fight_that_costs),
        TOWER_TEST(a_held_stick_takes_only_one_flight_of_stairs),
        TOWER_TEST(the_other_seat_cannot_move_the_hero),
        TOWER_TEST(spare_presses_of_a_after_dialogue_do_no_harm),
        TOWER_TEST(holding_a_points_and_letting_go_travels),
        TOWER_TEST(the_pointer_describes_every_cell_and_goes_only_by_free_ways),
        TOWER_TEST(the_menu_runs_to_the_stairs_and_the_staff_flies_back),
        TOWER_TEST(the_menu_opens_on_a_row_that_works_with_no_old_message_over_it),
        TOWER_TEST(an_altar_stays_open_and_a_pedlar_leaves),
        TOWER_TEST(a_tool_is_used_from_the_menu_and_undone_by_b),
        TOWER_TEST(the_pilot_buys_uses_and_flies_by_buttons_alone),
        TOWER_TEST(the_demo_plays_for_real_and_ends),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
