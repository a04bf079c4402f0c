/* What format 2 lets an author write, played. */
#include <string.h>

#include "games/tower/climb.h"
#include "games/tower/rules/travel.h"

/* The lines follow a floor on which the hero faces the person m, and start on line 16. */
static Phrase sketch(const char *lines) {
    return phrase_format("hero 1000 200 50 120\nfloor 1\n.. @m\nwhere @m m\nnumber n 7\n%s%s",
                         lines, strstr(lines, "person m ") ? "" : "person m elder = M\n");
}

static Climb *talk(const char *lines) {
    Climb *climb = climb_begin(sketch(phrase_format("on talk m again\n%s\n", lines).text).text);
    climb_walk(climb, "r");
    return climb;
}

static bool answer(Climb *climb, int choice) {
    return climb_act(climb, (TowerAction){TOWER_ANSWER, .choice = choice});
}

static void arithmetic_reads_as_it_does_on_paper(void **unused) {
    (void)unused;
    static const struct {
        const char *change;
        int atk;
    } CASES[] = {
        {"+ 3%", 206},
        {"+3", 203},
        {"- 10 + 4", 194},
        {"/ 3", 66},
        {"* 150%", 300},
        {"= 25%", 50},
        {"= 2 + 3 * 4", 14},
        {"=(2+3)*n", 35},
        {"= HP / 100 + def + zone", 61},
        {"= bat.hp + hero.gold + key_red", 155},
        {"+ -n", 193},
        {"= 5 / key_red", 0},
        {"* 9999999 * 9999999 * 9999999 * 9999999", STAT_MOST},
        {"= 9 def + 1 atk + def", 60},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Climb *climb = talk(phrase_format("change hero atk %s", CASES[i].change).text);
        assert_int_equal(climb->state.hero.atk, CASES[i].atk);
    }
}

static void conditions_compare_stats_numbers_and_goods(void **unused) {
    (void)unused;
    static const char *const CASES[][2] = {
        {"has 120 gold", "has 121 gold"},
        {"has 1000 hp", "has 2 key_red"},
        {"hp < 1001", "hp < 1000"},
        {"atk>=200", "atk>200"},
        {"n = 7", "n != 7"},
        {"n", "poisoned"},
        {"hp * 5% <= def", "weak"},
        {"bat.hp == 35", "purchases > 0"},
    };
    for (int i = 0; i < 2 * COUNT_OF(CASES); i++) {
        Climb *climb = talk(phrase_format("if %s\nleave", CASES[i / 2][i % 2]).text);
        assert_sees(climb, 1, 0, i % 2 ? "m" : "floor");
    }
}

static void a_number_is_saved_and_undone(void **unused) {
    (void)unused;
    Climb *climb = talk("change n - 10");
    climb_save_and_load(climb);
    assert_int_equal(climb->state.number[0], -3);
    assert_true(tower_undo(&climb->undo, &climb->state));
    assert_int_equal(climb->state.number[0], 7);
}

static void a_question_waits_through_a_save_and_is_undone_with_its_answer(void **unused) {
    (void)unused;
    Climb *climb = talk("ask m Pay?\n"
                        "answer A lot | 很多\nif has 500 gold\nend\n"
                        "answer yes\nif has 20 gold\ntake 20 gold\nleave");
    climb_save_and_load(climb);
    assert_refused(climb, climb_walk(climb, "r"), REFUSAL_ASKED);
    assert_false(answer(climb, 0));
    assert_int_equal(climb->pack->question[0].answer[2].wording, ANSWER_NO);
    assert_true(answer(climb, 1));
    assert_sees(climb, 1, 0, "floor");
    assert_int_equal(climb->state.hero.gold, 100);
    assert_false(answer(climb, 1));
    assert_true(tower_undo(&climb->undo, &climb->state));
    assert_int_equal(tower_question(&climb->state), NO_QUESTION);
    assert_sees(climb, 1, 0, "m");
}

static void a_question_gets_the_yes_and_no_that_it_lacks(void **unused) {
    (void)unused;
    static const char *const ASKS[] = {"", "answer yes\ncure", "answer NO\ncure"};
    for (int i = 0; i < COUNT_OF(ASKS); i++) {
        const TowerQuestion *question =
            talk(phrase_format("ask m Now?\n%s", ASKS[i]).text)->pack->question;
        assert_int_equal(question->answer_count, 2);
        assert_true(question->answer[0].wording == ANSWER_YES &&
                    question->answer[1].wording == ANSWER_NO);
    }
}

static void an_answer_can_ask_again(void **unused) {
    (void)unused;
    Climb *climb = talk("ask m One?\nanswer no\nanswer yes\nask m Two?\nanswer yes\ngive 5 def");
    assert_true(answer(climb, 1) && answer(climb, 0));
    assert_int_equal(climb->state.hero.def, 55);
}

static void a_merchant_sells_stats_and_bundles_and_never_takes_the_last_hp(void **unused) {
    (void)unused;
    Climb *climb = climb_begin(sketch("person m merchant sells 3 atk for 500 hp again "
                                      "sells 4 key_yellow key_blue 2000 hp for 100 gold = M\n")
                                   .text);
    const TowerHero *hero = &climb->state.hero;
    TowerAction buy = {TOWER_BUY, HEADING_RIGHT};
    assert_true(climb_act(climb, buy));
    assert_refused(climb, climb_act(climb, buy), REFUSAL_CANNOT_PAY);
    buy.choice = 1;
    assert_true(climb_act(climb, buy));
    assert_true(hero->hp == 2500 && hero->atk == 203 && hero->gold == 20);
    assert_true(tower_carried(hero, TILE_KEY_YELLOW) == 4 && tower_carried(hero, TILE_KEY_BLUE));
    assert_sees(climb, 1, 0, "floor");
}

static void a_pack_has_its_own_figures(void **unused) {
    (void)unused;
    Climb *climb = climb_begin("hero 100 10 10 0\n"
                               "start 11:0,0\n"
                               "item gem_red = 3\nitem potion_red = 70 * zone\nitem gold 51\n"
                               "altar price = 25 + purchases\naltar def = zone + 5\naltar hp = 0\n"
                               "floor 11\n"
                               ".. +a +h +$ $$\n");
    const TowerHero *hero = &climb->state.hero;
    climb_walk(climb, "rrr");
    assert_false(climb_act(climb, (TowerAction){TOWER_BUY, HEADING_RIGHT, STAT_HP}));
    climb_act(climb, (TowerAction){TOWER_BUY, HEADING_RIGHT, STAT_DEF});
    climb_act(climb, (TowerAction){TOWER_BUY, HEADING_RIGHT, STAT_ATK});
    assert_true(hero->hp == 240 && hero->atk == 17 && hero->def == 17 && hero->gold == 0);
}

static void a_one_way_cell_is_left_only_along_its_arrow_and_is_no_free_way(void **unused) {
    (void)unused;
    Climb *climb = climb_begin("hero 1 1 1 1\nfloor 1\n.. => ..\n:: ..\n");
    TowerPath path;
    assert_false(tower_path(climb->pack, &climb->state, 2, &path));
    assert_true(climb_walk(climb, "r"));
    assert_refused(climb, climb_walk(climb, "l"), REFUSAL_ONE_WAY);
    assert_refused(climb, climb_walk(climb, "d"), REFUSAL_ONE_WAY);
    assert_refused(climb, climb_walk(climb, "rl"), REFUSAL_ONE_WAY);
    assert_true(tower_undo(&climb->undo, &climb->state));
    assert_hero_at(climb, 0, 0);
}

static void names_that_were_free_in_format_1_are_still_the_packs_own(void **unused) {
    (void)unused;
    Climb *climb = climb_begin("hero 100 10 10 0\n"
                               "person remedy elder = R\n"
                               "monster one_way_up no 1 1 1 1 = U\n"
                               "floor 1\n"
                               ".. @r\n"
                               "no\n"
                               "where @r remedy\n"
                               "on start\nset weak\n"
                               "on talk remedy\nif weak\nleave\n");
    assert_true(tile_is_monster(climb->state.tile[0][FLOOR_SIDE]));
    climb_walk(climb, "r");
    assert_true(climb->state.hero.cell == 0 && climb->state.tile[0][1] == TILE_FLOOR);
}

static void an_error_gives_its_line_and_what_is_allowed(void **unused) {
    (void)unused;
    static const char *const CASES[][2] = {
        {"dance", ":16: unknown statement 'dance'; expected one of: floor format"},
        {"monster a aa 1 1 1 1 flies = A", ":16: unknown trait 'flies'; expected one of: first"},
        {"monster a aa 1 1 1 1 drains 100% = A", "'drains' takes a whole number from 1 to 99"},
        {"monster a aa 1 1 1 1 sturdy aura = A", "beyond any ATK"},
        {"on start\ngive cake", ":17: unknown item 'cake'; expected one of: key_yellow"},
        {"on start\nchange hero hp ^ 2", "expected one of: = + - * /"},
        {"on start\nchange hero hp + luck", "unknown value 'luck'; expected one of: 12 hp"},
        {"on start\nchange hero hp +", "the formula stops short"},
        {"on start\nchange hero hp * 1.5", "a whole number"},
        {"on start\nchange hero hp / 0", "divide by a whole number above 0"},
        {"on start\nchange hero hp = (1 + 2", "a bracket is not closed"},
        {"on start\nchange luck + 1", "cannot change 'luck'"},
        {"on start\nif hp is 3", "expected one of: < <="},
        {"on start\nif hp < 50%", "a percentage of what?"},
        {"on start\nanswer yes", "'answer' must come under an 'ask'"},
        {"on start\nask m Now?\nend", ":18: after 'ask' comes 'answer"},
        {"item gem_red = atk", "unknown value 'atk'; expected one of: 12 zone"},
        {"item bomb = 2", "expected one of: gem_red"},
        {"number gold", "the name 'gold' is taken"},
        {"picture wall hedge", "write a picture as"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Problems problems = {.count = 0};
        char *text = climb_source(sketch(phrase_format("%s\n", CASES[i][0]).text).text);
        assert_null(tower_pack_parse("a.txt", text, &problems));
        free(text);
        assert_contains(problems.kept[0].text, CASES[i][1]);
        assert_int_equal(problems.count, 1);
    }
}

static void files_for_people_and_from_a_mac_change_nothing(void **unused) {
    (void)unused;
    char *text = climb_source(sketch("").text);
    test_file("tidy/tower.txt", text);
    test_file("zipped/tower.txt", text);
    free(text);
    test_file("zipped/README.txt", "Unzip this, and enjoy!\n");
    test_file("zipped/._tower.txt", "\x05\x16\x07");
    test_file("zipped/__MACOSX/._tower.txt", "\x05\x16\x07");
    test_file("zipped/cover.png", "not named by the pack");
    Problems problems = {.count = 0};
    TowerPack *tidy = tower_pack_load(test_path("tidy").text, &problems);
    TowerPack *zipped = tower_pack_load(test_path("zipped").text, &problems);
    assert_true(tidy && zipped && tidy->hash == zipped->hash);
    tower_pack_free(tidy);
    tower_pack_free(zipped);
}

static void a_stored_pack_keeps_its_pictures(void **unused) {
    (void)unused;
    Problems problems = {.count = 0};
    TowerPack *pack = tower_pack_load("tests/fixtures/tower/fair", &problems);
    assert_non_null(pack);
    TowerPack *stored = tower_pack_unbundle(pack->bundle, &problems);
    assert_true(stored && stored->hash == pack->hash && stored->picture_count == 2);
    assert_int_equal(stored->picture[1].png.size, pack->picture[1].png.size);
    assert_memory_equal(stored->picture[1].png.data, pack->picture[1].png.data,
                        pack->picture[1].png.size);
    tower_pack_free(pack);
    tower_pack_free(stored);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(arithmetic_reads_as_it_does_on_paper),
        cmocka_unit_test(conditions_compare_stats_numbers_and_goods),
        cmocka_unit_test(a_number_is_saved_and_undone),
        cmocka_unit_test(a_question_waits_through_a_save_and_is_undone_with_its_answer),
        cmocka_unit_test(a_question_gets_the_yes_and_no_that_it_lacks),
        cmocka_unit_test(an_answer_can_ask_again),
        cmocka_unit_test(a_merchant_sells_stats_and_bundles_and_never_takes_the_last_hp),
        cmocka_unit_test(a_pack_has_its_own_figures),
        cmocka_unit_test(a_one_way_cell_is_left_only_along_its_arrow_and_is_no_free_way),
        cmocka_unit_test(names_that_were_free_in_format_1_are_still_the_packs_own),
        cmocka_unit_test(an_error_gives_its_line_and_what_is_allowed),
        cmocka_unit_test(files_for_people_and_from_a_mac_change_nothing),
        cmocka_unit_test(a_stored_pack_keeps_its_pictures),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
