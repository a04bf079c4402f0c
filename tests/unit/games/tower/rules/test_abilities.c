/* Each ability's formula, worked out by hand from mota-js's, and what the book makes of it. */
#include "games/tower/climb.h"
#include "games/tower/rules/costs.h"

/* With no ability it takes five blows, and four replies of 30. */
static Climb *face(const char *traits) {
    return climb_begin(phrase_format("hero 1000 35 20 0\n"
                                     "monster foe fo 100 50 15 0 %s = Foe\n"
                                     "floor 1\n"
                                     ".. fo .. fo @r\n"
                                     "where @r remedy\n",
                                     traits)
                           .text);
}

static BookEntry first_entry(const Climb *climb) {
    BookEntry book[MONSTERS_MOST];
    assert_true(tower_book(climb->pack, &climb->state, 0, book) > 0);
    return book[0];
}

static void the_book_the_map_and_the_step_agree_on_each_ability(void **unused) {
    (void)unused;
    static const struct {
        const char *traits;
        int damage;
    } CASES[] = {
        {"", 4 * 30},
        {"first", 5 * 30},
        {"magic", 4 * 50},
        {"hits", 4 * 60},
        {"hits 3 first", 5 * 90},
        {"breaks", 18 + 4 * 30},
        {"counters", 5 * 3 + 4 * 30},
        {"counters 50%", 5 * 17 + 4 * 30},
        {"drains 15%", 150 + 4 * 30},
        {"mimic", 6 * 15},
        {"mimic magic", 6 * 35},
        {"aura 20%", 7 * 40},
        {"explodes", 999},
        {"mimic sturdy", 99 * 15},
        {"sturdy", 99 * 30},
        {"sturdy explodes", 99 * 30},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Climb *climb = face(CASES[i].traits);
        int64_t costs[FLOOR_CELLS];
        tower_floor_costs(climb->pack, &climb->state, 0, costs);
        assert_int_equal(first_entry(climb).damage, CASES[i].damage);
        assert_int_equal(costs[1], CASES[i].damage);
        bool won = climb_walk(climb, "r");
        assert_int_equal(won, CASES[i].damage < 1000);
        assert_int_equal(climb->state.hero.hp, won ? 1000 - CASES[i].damage : 1000);
    }
}

static void an_aura_covers_its_own_floor_until_the_last_of_its_kind_dies(void **unused) {
    (void)unused;
    Climb *climb = climb_begin("hero 9000 30 0 0\n"
                               "monster flag fl 1 0 0 0 aura 100 = Flag\n"
                               "floor 1\n"
                               ".. fl fl gs\n"
                               "floor 2\n"
                               "gs\n");
    assert_int_equal(tower_forecast(climb->pack, &climb->state, 1, 0).total, 18);
    climb_walk(climb, "r");
    assert_int_equal(tower_forecast(climb->pack, &climb->state, 0, 3).total, 2 * 36);
    climb_walk(climb, "r");
    assert_int_equal(tower_forecast(climb->pack, &climb->state, 0, 3).total, 18);
}

static void poison_costs_each_later_step_until_a_remedy(void **unused) {
    (void)unused;
    Climb *climb = face("poison 7");
    assert_false(tower_fight_is_harmless(climb->pack, &climb->state, 0, climb->state.tile[0][1]));
    climb_walk(climb, "rr");
    assert_int_equal(climb->state.hero.hp, 1000 - 120 - 7);
    climb_save_and_load(climb);
    assert_int_equal(tower_forecast(climb->pack, &climb->state, 0, 3).total, 127);
    climb_walk(climb, "rr");
    climb->state.hero.hp = 7;
    assert_refused(climb, climb_walk(climb, "l"), REFUSAL_DEADLY_POISON);
    assert_true(climb_use(climb, TILE_REMEDY));
    assert_true(climb_walk(climb, "l"));
    assert_int_equal(climb->state.hero.hp, 7);
}

static void weakness_does_not_add_up_and_a_cure_gives_back_what_it_took(void **unused) {
    (void)unused;
    Climb *climb = face("weakens 25");
    const TowerHero *hero = &climb->state.hero;
    climb->state.hero.atk = 140;
    climb_walk(climb, "rrrr");
    assert_true(hero->atk == 115 && hero->def == 0);
    climb_save_and_load(climb);
    climb->state.hero.carried[TILE_REMEDY - TILE_FIRST_ITEM] = 2;
    assert_true(climb_use(climb, TILE_REMEDY));
    assert_true(hero->atk == 140 && hero->def == 20);
    assert_refused(climb, climb_use(climb, TILE_REMEDY), REFUSAL_NO_EFFECT);
}

static void a_bomb_kills_without_poison_or_blast(void **unused) {
    (void)unused;
    Climb *climb = face("poison weakens explodes");
    climb->state.hero.carried[TILE_BOMB - TILE_FIRST_ITEM] = 1;
    assert_true(climb_use(climb, TILE_BOMB));
    assert_true(climb->state.hero.hp == 1000 && !tower_is_ailing(&climb->state.hero));
}

static void the_breakpoints_are_the_first_three_new_lows_of_the_damage(void **unused) {
    (void)unused;
    static const char *const TRAITS[] = {"",      "first",  "magic hits", "counters 30", "drains",
                                         "mimic", "sturdy", "aura 35",    "explodes",    "breaks"};
    for (int i = 0; i < COUNT_OF(TRAITS); i++) {
        Climb *climb = face(TRAITS[i]);
        for (climb->state.hero.atk = 0; climb->state.hero.atk < 150; climb->state.hero.atk++) {
            BookEntry entry = first_entry(climb);
            TowerDuel duel = tower_duel(climb->pack, &climb->state, 0, entry.monster);
            int found = 0;
            for (int64_t lowest = entry.damage; duel.atk < 300 && found < 3; duel.atk++) {
                if (tower_duel_damage(duel) < lowest) {
                    lowest = tower_duel_damage(duel);
                    assert_int_equal(entry.breakpoint[found].atk, duel.atk);
                    assert_int_equal(entry.breakpoint[found++].damage, lowest);
                }
            }
            assert_int_equal(entry.breakpoint_count, found);
        }
    }
}

static void the_largest_figures_do_not_overflow(void **unused) {
    (void)unused;
    Climb *climb = climb_begin("hero 9999999 9999999 9999999 0\n"
                               "monster foe fo 9999999 9999999 4999999 0 aura 100 magic first "
                               "hits 9 counters 1000 breaks 1000 drains 99 = Foe\n"
                               "floor 1\n"
                               ".. fo\n");
    assert_refused(climb, climb_walk(climb, "r"), REFUSAL_TOO_STRONG);
    assert_true(climb->report.refused_amount > INT64_C(5000000000000000));
}

static void the_altar_counts_savings_on_the_floors_seen(void **unused) {
    (void)unused;
    Climb *climb = climb_begin("hero 100 21 10 0\n"
                               "floor 1\n"
                               ".. rs rs jg\n"
                               "floor 2\n"
                               "ba\n");
    TowerSavings atk = tower_savings(climb->pack, &climb->state, STAT_ATK, 4);
    assert_true(atk.monsters == 3 && atk.hp == 20 && atk.scratched == 1);
    assert_int_equal(tower_savings(climb->pack, &climb->state, STAT_DEF, 4).hp, 2 * 2 * 4);
}

static void a_forced_fight_shows_on_its_trigger_and_on_the_monster_sent(void **unused) {
    (void)unused;
    Climb *climb = climb_begin("hero 30 30 10 0\n"
                               "floor 1\n"
                               ".. .. .. [] ba ba\n"
                               "on step 1,0\n"
                               "move 4,0 2,0\n"
                               "fight 2,0 first\n"
                               "fight 5,0\n");
    int64_t costs[FLOOR_CELLS];
    tower_floor_costs(climb->pack, &climb->state, 0, costs);
    assert_true(costs[1] == 56 + 28 && costs[4] == 56 && costs[5] == 28);
}

static void a_monster_shows_what_its_death_brings_on_too(void **unused) {
    (void)unused;
    Climb *climb = climb_begin("hero 500 30 10 0\n"
                               "floor 1\n"
                               ".. gs [] ba\n"
                               "on dead 1,0\n"
                               "fight 3,0\n"
                               "change hero hp - 100\n");
    int64_t costs[FLOOR_CELLS];
    tower_floor_costs(climb->pack, &climb->state, 0, costs);
    climb_walk(climb, "r");
    assert_int_equal(costs[1], 8 + 28 + 100);
    assert_int_equal(climb->state.hero.hp, 500 - costs[1]);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_book_the_map_and_the_step_agree_on_each_ability),
        cmocka_unit_test(an_aura_covers_its_own_floor_until_the_last_of_its_kind_dies),
        cmocka_unit_test(poison_costs_each_later_step_until_a_remedy),
        cmocka_unit_test(weakness_does_not_add_up_and_a_cure_gives_back_what_it_took),
        cmocka_unit_test(a_bomb_kills_without_poison_or_blast),
        cmocka_unit_test(the_breakpoints_are_the_first_three_new_lows_of_the_damage),
        cmocka_unit_test(the_largest_figures_do_not_overflow),
        cmocka_unit_test(the_altar_counts_savings_on_the_floors_seen),
        cmocka_unit_test(a_forced_fight_shows_on_its_trigger_and_on_the_monster_sent),
        cmocka_unit_test(a_monster_shows_what_its_death_brings_on_too),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
