/* The book, the altar, merchants and questions, by stick and buttons and at their fullest. */
#include "games/tower/climb.h"
#include "games/tower/tower_fixture.h"

static void begin(TowerFixture *fixture, const char *sketch) {
    char *text = climb_source(sketch);
    test_file("packs/one/tower.txt", text);
    test_file("packs/__MACOSX/one/._tower.txt", "");
    free(text);
    Problems problems = {0};
    tower_fixture_reload(fixture, test_path("packs").text, &problems);
    assert_string_equal(problems.kept[0].text, "");
    tower_fixture_new_game(fixture);
}

static void every_ability_at_once_fits_the_book_and_the_pointer(void **state) {
    TowerFixture *fixture = *state;
    begin(fixture,
          "hero 9999999 100000 9999999 0\n"
          "monster all aa 9999999 9999999 1 99999 boss looks bat first magic sturdy hits 9 "
          "breaks 1000 counters 1000 drains 99 explodes poison 99999 weakens 99999 "
          "spell 99999 retreats pincer fears dragon_slayer = Abcdefghijklmnopq\n"
          "monster flag fl 99999 99999 1 0 looks bat aura 100 mimic = Flag\n"
          "monster big bg 9999999 99999 1 0 looks bat magic = Big\n"
          "floor 1\n"
          ".. .. aa fl bg\n"
          "on start\n"
          "give book\n");
    tower_fixture_play(fixture, "C");
    assert_int_equal(tower_fixture_screen(fixture), TOWER_BOOK);
    tower_fixture_play(fixture, "d");
    tower_fixture_draw(fixture);
    tower_fixture_play(fixture, "BD");
    tower_fixture_choose(fixture, ROW_POINTER, 0);
    tower_fixture_play(fixture, "rr");
    assert_int_equal(tower_fixture_screen(fixture), TOWER_POINTER);
    tower_fixture_draw(fixture);
}

static void the_largest_figures_fit_the_altar_the_merchant_and_an_ailing_panel(void **state) {
    TowerFixture *fixture = *state;
    begin(fixture, "hero 9999999 9999999 9999999 9999999\n"
                   "altar atk = 99999\naltar def = 99999\naltar price = 9999999\n"
                   "monster bug bu 1 1 1 1 looks bat poison weakens = Bug\n"
                   "monster big bg 9999999 9999999 9999990 0 looks bat magic = Big\n"
                   "person m merchant sells 999 dragon_slayer 9999999 hp 999 atk for 9999999 gold "
                   "sells 999 snow_crystal bomb for 999 quake_scroll sells 1 def for 1 hp again "
                   "sells bomb for 1 atk = M\n"
                   "floor 1\n"
                   ".. bu $$ bg\n"
                   ":: @m\n"
                   "where @m m\n");
    tower_fixture_play(fixture, "r.");
    assert_string_equal(tower_fixture_status("tower.poison").text, "10");
    assert_string_equal(tower_fixture_status("tower.weak").text, "true");
    for (const char *taps = "r.ddBd.dd"; *taps; taps++) {
        tower_fixture_play(fixture, phrase_format("%c", *taps).text);
        tower_fixture_draw(fixture);
    }
    int def = fixture->climb->state.hero.def;
    tower_fixture_play(fixture, "A");
    assert_int_equal(fixture->climb->state.hero.def, def + 1);
}

static void skipping_dialogue_does_not_answer_and_a_cut_keeps_the_question(void **state) {
    TowerFixture *fixture = *state;
    begin(fixture, "hero 100 10 10 0\n"
                   "floor 1\n"
                   ".. ..\n"
                   "on step 1,0\n"
                   "say narrator A voice.\n"
                   "ask narrator Will you?\n"
                   "answer yes\n"
                   "give 9 gold\n");
    tower_fixture_play(fixture, "r.BBA.BB");
    assert_int_equal(tower_fixture_screen(fixture), TOWER_QUESTION);
    tower_fixture_launch(fixture, LAUNCH_PLAY);
    tower_fixture_choose(fixture, ROW_GUEST, 0);
    tower_fixture_play(fixture, ".A.");
    assert_int_equal(tower_fixture_screen(fixture), TOWER_PLAY);
    assert_int_equal(fixture->climb->state.hero.gold, 9);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TOWER_TEST(every_ability_at_once_fits_the_book_and_the_pointer),
        TOWER_TEST(the_largest_figures_fit_the_altar_the_merchant_and_an_ailing_panel),
        TOWER_TEST(skipping_dialogue_does_not_answer_and_a_cut_keeps_the_question),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
