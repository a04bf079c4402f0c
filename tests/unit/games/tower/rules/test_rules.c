/* Terrain, pickups, fights, trade and magic. */
#include "games/tower/climb.h"
#include "games/tower/rules/forecast.h"
#include "games/tower/rules/travel.h"

static void a_door_takes_its_key_and_the_hero_stays_put(void **unused) {
    (void)unused;
    Climb *climb = climb_begin("hero 100 10 10 0\n"
                               "floor 1\n"
                               ".. -y Y| B|\n");
    assert_true(climb_walk(climb, "rr"));
    assert_hero_at(climb, 1, 0);
    assert_sees(climb, 2, 0, "floor");
    assert_int_equal(tower_carried(&climb->state.hero, TILE_KEY_YELLOW), 0);
    assert_refused(climb, climb_walk(climb, "rr"), REFUSAL_NO_KEY);
    assert_int_equal(climb->report.refused_tile, TILE_KEY_BLUE);
}

static void each_obstacle_gives_its_reason_and_a_false_wall_gives_way(void **unused) {
    (void)unused;
    Climb *climb = climb_begin("hero 100 10 10 0\n"
                               "floor 1\n"
                               ".. .. .. [?\n"
                               "~~ || []\n");
    assert_refused(climb, climb_walk(climb, "u"), REFUSAL_BLOCKED);
    assert_refused(climb, climb_walk(climb, "d"), REFUSAL_LAVA);
    assert_refused(climb, climb_walk(climb, "rd"), REFUSAL_GATE);
    assert_refused(climb, climb_walk(climb, "rd"), REFUSAL_BLOCKED);
    assert_true(climb_walk(climb, "rr"));
    assert_hero_at(climb, 3, 0);
}

static void gems_potions_and_gold_grow_with_the_zone(void **unused) {
    (void)unused;
    Climb *climb = climb_begin("hero 100 10 10 0\n"
                               "start 21:0,0\n"
                               "floor 21\n"
                               ".. +a +d +h ++ +$\n");
    climb_walk(climb, "rrrrr");
    const TowerHero *hero = &climb->state.hero;
    assert_int_equal(hero->atk, 13);
    assert_int_equal(hero->def, 13);
    assert_int_equal(hero->hp, 100 + 150 + 600);
    assert_int_equal(hero->gold, 60);
}

static void swords_and_shields_add_up(void **unused) {
    (void)unused;
    Climb *climb = climb_begin(
        "hero 100 0 0 0\n"
        "floor 1\n"
        ".. @1 @2 @3 @4 @5 @6 @7\n"
        "where @1 sword_1 @2 sword_2 @3 sword_5 @4 sword_4 @5 sword_3 @6 shield_3 @7 shield_1\n");
    climb_walk(climb, "rrrrrrr");
    assert_int_equal(climb->state.hero.atk, 220);
    assert_int_equal(climb->state.hero.def, 50);
    assert_int_equal(tower_best_gear(&climb->state.hero, TILE_SWORD_1), TILE_SWORD_5);
}

static void a_fight_that_would_kill_is_refused_with_the_reason(void **unused) {
    (void)unused;
    Climb *climb = climb_begin("hero 24 10 10 0\n"
                               "floor 1\n"
                               ".. gs\n"
                               "jg\n");
    assert_refused(climb, climb_walk(climb, "r"), REFUSAL_TOO_STRONG);
    assert_int_equal(climb->report.refused_amount, 24);
    assert_refused(climb, climb_walk(climb, "d"), REFUSAL_TOO_HARD);
    assert_int_equal(climb->report.refused_amount, 23);
    climb->state.hero.hp = 25;
    assert_true(climb_walk(climb, "r"));
    assert_int_equal(climb->state.hero.hp, 1);
    assert_int_equal(climb->state.hero.gold, 1);
}

static void the_cross_doubles_atk_but_does_not_pierce_armour(void **unused) {
    (void)unused;
    Climb *climb = climb_begin("hero 9000 66 0 0\n"
                               "floor 1\n"
                               ".. @c va\n"
                               ":: or\n"
                               "where @c cross\n");
    assert_refused(climb, climb_walk(climb, "rr"), REFUSAL_TOO_HARD);
    climb_walk(climb, "d");
    assert_int_equal(climb->state.hero.hp, 9000 - 2 * 85);
}

static void a_large_monster_is_one_fight_from_any_side(void **unused) {
    (void)unused;
    Climb *climb = climb_begin("hero 1000 620 100 0\n"
                               "floor 1\n"
                               ".. <> <> <>\n"
                               ":: <> kr <>\n"
                               ":: <> <> <>\n");
    climb_walk(climb, "r");
    assert_hero_at(climb, 1, 0);
    assert_int_equal(climb->state.hero.hp, 920);
    assert_int_equal(climb->state.hero.gold, 100);
    assert_int_equal(tower_census(&climb->state, 0).of[TILE_FLOOR], 10);
}

static void all_altars_share_one_rising_price(void **unused) {
    (void)unused;
    Climb *climb = climb_begin("hero 100 10 10 145\n"
                               "floor 1\n"
                               ".. /\\\n"
                               "$$\n"
                               "floor 11\n"
                               ".. \\/\n"
                               "$$\n");
    climb_walk(climb, "d");
    assert_non_null(climb_note(climb, NOTE_ALTAR));
    climb_act(climb, (TowerAction){TOWER_BUY, HEADING_DOWN, STAT_ATK});
    climb_walk(climb, "r");
    climb_act(climb, (TowerAction){TOWER_BUY, HEADING_DOWN, STAT_DEF});
    climb_act(climb, (TowerAction){TOWER_BUY, HEADING_DOWN, STAT_HP});
    const TowerHero *hero = &climb->state.hero;
    assert_int_equal(hero->atk, 12);
    assert_int_equal(hero->def, 18);
    assert_int_equal(hero->hp, 400);
    assert_int_equal(hero->gold, 145 - 20 - 40 - 80);
    assert_int_equal(tower_altar_price(climb->pack, &climb->state), 140);
}

static void a_merchant_trades_once_or_again_and_again(void **unused) {
    (void)unused;
    Climb *climb = climb_begin("hero 100 10 10 50\n"
                               "person once merchant sells 2 key_yellow for 50 gold = A | 甲\n"
                               "person often merchant sells 30 gold for key_yellow again = B | 乙\n"
                               "floor 1\n"
                               ".. @1\n"
                               "@2\n"
                               "where @1 once @2 often\n");
    climb_walk(climb, "r");
    assert_non_null(climb_note(climb, NOTE_OFFER));
    assert_true(climb_act(climb, (TowerAction){TOWER_BUY, HEADING_RIGHT}));
    assert_sees(climb, 1, 0, "floor");
    TowerAction sell = {TOWER_BUY, HEADING_DOWN};
    assert_true(climb_act(climb, sell) && climb_act(climb, sell));
    assert_refused(climb, climb_act(climb, sell), REFUSAL_CANNOT_PAY);
    assert_int_equal(climb->state.hero.gold, 60);
}

static void guards_take_half_of_what_the_wizards_leave(void **unused) {
    (void)unused;
    Climb *climb = climb_begin("hero 1001 10 10 0\n"
                               "start 1:0,1\n"
                               "floor 1\n"
                               ":: ma\n"
                               ".. .. jw\n"
                               ":: ma\n");
    climb_walk(climb, "r");
    assert_int_equal(climb->state.hero.hp, 451);
}

static void magic_that_would_kill_is_refused_and_the_last_shield_cancels_it(void **unused) {
    (void)unused;
    Climb *climb = climb_begin("hero 300 10 10 0\n"
                               "floor 1\n"
                               ".. .. jw\n"
                               "@s wz\n"
                               "where @s shield_5\n");
    assert_refused(climb, climb_walk(climb, "r"), REFUSAL_DEADLY_MAGIC);
    assert_true(climb_walk(climb, "dur"));
    assert_int_equal(climb->state.hero.hp, 100);
    assert_sees(climb, 1, 1, "senior_wizard");
}

static void a_wizard_steps_back_but_never_off_the_map_or_round_its_edge(void **unused) {
    (void)unused;
    Climb *climb = climb_begin("hero 1000 10 10 0\n"
                               "start 1:7,0\n"
                               "floor 1\n"
                               ":: :: :: :: :: :: :: .. .. wz ..\n"
                               "..\n");
    climb_walk(climb, "r");
    assert_sees(climb, 10, 0, "senior_wizard");
    climb_walk(climb, "r");
    assert_sees(climb, 10, 0, "senior_wizard");
    assert_sees(climb, 0, 1, "floor");
    assert_int_equal(climb->state.hero.hp, 600);
}

static void the_book_lists_each_kind_once_cheapest_first(void **unused) {
    (void)unused;
    Climb *climb = climb_begin("hero 100 10 10 0\n"
                               "floor 1\n"
                               ".. jg ba gs gs\n");
    BookEntry book[MONSTERS_MOST];
    assert_int_equal(tower_book(climb->pack, &climb->state, 0, book), 3);
    assert_int_equal(book[0].count, 2);
    assert_int_equal(book[0].damage, 24);
    assert_int_equal(book[0].breakpoint[0].atk, 13);
    assert_int_equal(book[0].breakpoint[0].damage, 16);
    assert_int_equal(book[0].saved_by_def, 3);
    assert_true(book[1].damage >= climb->state.hero.hp);
    assert_true(book[2].damage == DAMAGE_ENDLESS);
    assert_int_equal(book[2].breakpoint[0].atk, 23);
}

static void a_free_way_avoids_items_magic_and_waiting_scenes(void **unused) {
    (void)unused;
    Climb *climb = climb_begin("hero 1000 10 10 0\n"
                               "floor 1\n"
                               ".. +h .. ::\n"
                               ".. .. .. ::\n"
                               ".. .. .. ::\n"
                               ".. jw .. ::\n"
                               "on step 1,1\n"
                               "cue flash\n");
    TowerPath path;
    assert_false(tower_path(climb->pack, &climb->state, cell_at(2, 0), &path));
    climb_go(climb, 1, 1);
    assert_true(tower_path(climb->pack, &climb->state, cell_at(2, 0), &path));
    assert_int_equal(path.length, 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_door_takes_its_key_and_the_hero_stays_put),
        cmocka_unit_test(each_obstacle_gives_its_reason_and_a_false_wall_gives_way),
        cmocka_unit_test(gems_potions_and_gold_grow_with_the_zone),
        cmocka_unit_test(swords_and_shields_add_up),
        cmocka_unit_test(a_fight_that_would_kill_is_refused_with_the_reason),
        cmocka_unit_test(the_cross_doubles_atk_but_does_not_pierce_armour),
        cmocka_unit_test(a_large_monster_is_one_fight_from_any_side),
        cmocka_unit_test(all_altars_share_one_rising_price),
        cmocka_unit_test(a_merchant_trades_once_or_again_and_again),
        cmocka_unit_test(guards_take_half_of_what_the_wizards_leave),
        cmocka_unit_test(magic_that_would_kill_is_refused_and_the_last_shield_cancels_it),
        cmocka_unit_test(a_wizard_steps_back_but_never_off_the_map_or_round_its_edge),
        cmocka_unit_test(the_book_lists_each_kind_once_cheapest_first),
        cmocka_unit_test(a_free_way_avoids_items_magic_and_waiting_scenes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
