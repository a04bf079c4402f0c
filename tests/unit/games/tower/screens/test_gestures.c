/* The gestures that save presses, and the presses that must do nothing. */
#include "games/tower/tower_fixture.h"

/* The playground's corridor runs down from the hero at 5,5, and along row 10 to a slime. */
static TowerFixture *with_loot(void **state) {
    TowerFixture *fixture = *state;
    tower_fixture_new_game(fixture);
    Tile *tiles = fixture->climb->state.tile[0];
    tiles[cell_at(5, 7)] = TILE_GEM_RED;
    tiles[cell_at(9, 10)] = TILE_KEY_BLUE;
    tower_playback_reset(&fixture->climb->playback, &fixture->climb->state);
    tower_fixture_wait_seconds(fixture, 1);
    return fixture;
}

static void push_with_c(TowerFixture *fixture, Buttons direction) {
    tower_fixture_hold(fixture, 0, BUTTON_C, 1);
    tower_fixture_hold(fixture, 0, BUTTON_C | direction, 1);
    tower_fixture_hold(fixture, 0, 0, 1);
}

static ToastKind toast(const TowerFixture *fixture) {
    return fixture->climb->playback.effects.toast.kind;
}

static void a_tap_of_a_collects_and_is_undone_and_redone_as_one(void **state) {
    TowerFixture *fixture = with_loot(state);
    const TowerHero *hero = &fixture->climb->state.hero;
    tower_fixture_play(fixture, "A...");
    assert_true(hero->atk == 11 && tower_carried(hero, TILE_KEY_BLUE) == 1 && hero->hp == 1000);
    tower_fixture_play(fixture, "A");
    assert_int_equal(toast(fixture), TOAST_NOTHING_FREE);
    tower_fixture_play(fixture, "B");
    assert_true(hero->atk == 10 && tower_carried(hero, TILE_KEY_BLUE) == 0);
    tower_fixture_play(fixture, "u");
    push_with_c(fixture, BUTTON_RIGHT);
    assert_true(hero->atk == 11 && tower_carried(hero, TILE_KEY_BLUE) == 1);
    assert_int_equal(tower_fixture_screen(fixture), TOWER_PLAY);
}

static void a_change_after_an_undo_leaves_nothing_to_redo(void **state) {
    TowerFixture *fixture = with_loot(state);
    tower_fixture_play(fixture, "uBdd");
    push_with_c(fixture, BUTTON_RIGHT);
    assert_int_equal(toast(fixture), TOAST_NOTHING_TO_REDO);
    assert_int_equal(fixture->climb->state.tally.kills, 0);
}

static void presses_of_a_left_over_from_dialogue_collect_nothing(void **state) {
    TowerFixture *fixture = with_loot(state);
    tower_fixture_play(fixture, "lAA.A.A.A.A.A...");
    assert_int_equal(fixture->climb->state.hero.atk, 10);
    tower_fixture_play(fixture, "A.");
    assert_int_equal(fixture->climb->state.hero.atk, 11);
}

static void a_newcomer_is_told_of_collecting_until_they_have_done_it(void **state) {
    TowerFixture *fixture = with_loot(state);
    tower_fixture_play(fixture, "du...");
    assert_int_equal(toast(fixture), TOAST_TIP_COLLECT);
    tower_fixture_play(fixture, "A...B");
    for (int second = 0; second < 30; second++) {
        tower_fixture_wait_seconds(fixture, 1);
        assert_int_not_equal(toast(fixture), TOAST_TIP_COLLECT);
    }
}

static void c_and_the_stick_run_to_new_stairs_and_fly_by_known_ones(void **state) {
    TowerFixture *fixture = *state;
    const TowerHero *hero = &fixture->climb->state.hero;
    tower_fixture_new_game(fixture);
    push_with_c(fixture, BUTTON_UP);
    assert_int_equal(toast(fixture), TOAST_NO_WAY);
    tower_fixture_play(fixture, "ulru");
    push_with_c(fixture, BUTTON_UP);
    tower_fixture_play(fixture, ".");
    assert_true(hero->floor == 1 && hero->cell == cell_at(5, 9));
    push_with_c(fixture, BUTTON_DOWN);
    assert_true(hero->floor == 0 && hero->cell == cell_at(5, 2));
    tower_fixture_hold(fixture, 0, BUTTON_C | BUTTON_UP, 2 * TICKS_PER_SECOND);
    tower_fixture_draw(fixture);
    assert_int_equal(hero->floor, 1); /* a held stick does not go on to a floor never seen */
    tower_fixture_play(fixture, ".");
    assert_int_equal(tower_fixture_screen(fixture), TOWER_PLAY);
    push_with_c(fixture, BUTTON_LEFT);
    assert_int_equal(tower_fixture_screen(fixture), TOWER_FLOORS);
}

static void the_crystal_cools_the_lava_that_the_hero_walks_into(void **state) {
    TowerFixture *fixture = *state;
    tower_fixture_new_game(fixture);
    TowerState *climb = &fixture->climb->state;
    climb->tile[0][cell_at(5, 6)] = TILE_LAVA;
    tower_fixture_play(fixture, "d");
    assert_int_equal(climb->tile[0][cell_at(5, 6)], TILE_LAVA);
    climb->hero.carried[TILE_SNOW_CRYSTAL - TILE_FIRST_ITEM] = 1;
    tower_fixture_play(fixture, "dd");
    assert_int_equal(climb->hero.cell, cell_at(5, 6));
}

static TowerFixture *slay_the_boss(void **state) {
    TowerFixture *fixture = *state;
    tower_fixture_new_game(fixture);
    TowerState *climb = &fixture->climb->state;
    climb->tile[0][cell_at(5, 6)] = climb->tile[0][cell_at(7, 7)];
    climb->hero.atk = 2000;
    climb->hero.def = 4900;
    tower_playback_reset(&fixture->climb->playback, climb);
    tower_fixture_play(fixture, "d");
    assert_int_equal(climb->tally.kills, 1);
    return fixture;
}

static void no_run_of_taps_of_b_undoes_a_boss_but_holding_it_does(void **state) {
    TowerFixture *fixture = slay_the_boss(state);
    tower_fixture_play(fixture, "BBBB.B.B..BB........B");
    assert_int_equal(fixture->climb->state.tally.kills, 1);
    tower_fixture_hold(fixture, 0, BUTTON_B, TICKS_PER_SECOND);
    assert_int_equal(fixture->climb->state.tally.kills, 0);
}

static void b_held_down_to_skip_a_scene_undoes_nothing(void **state) {
    TowerFixture *fixture = slay_the_boss(state);
    tower_fixture_hold(fixture, 0, BUTTON_B, 3 * TICKS_PER_SECOND);
    assert_int_equal(fixture->climb->state.tally.kills, 1);
}

static void a_duel_takes_no_paid_time_and_ends_on_the_true_figures(void **state) {
    TowerFixture *fixture = slay_the_boss(state);
    const TowerBossShow *show = &fixture->climb->playback.boss_show;
    int ticks_left = fixture->visit->clock.ticks;
    assert_int_equal(tower_boss_show_hero_hp(show, 0), 1000);
    assert_int_equal(tower_boss_show_hero_hp(show, show->beats), fixture->climb->state.hero.hp);
    assert_int_equal(tower_boss_show_boss_hp(show, 0), 8000);
    assert_true(tower_boss_show_boss_hp(show, show->beats - 1) > 0);
    assert_int_equal(tower_boss_show_boss_hp(show, show->beats), 0);
    while (show->age + BEAT_TICKS < show->length) {
        tower_fixture_hold(fixture, 0, 0, BEAT_TICKS);
        tower_fixture_draw(fixture);
    }
    assert_int_equal(fixture->visit->clock.ticks, ticks_left);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TOWER_TEST(a_tap_of_a_collects_and_is_undone_and_redone_as_one),
        TOWER_TEST(a_change_after_an_undo_leaves_nothing_to_redo),
        TOWER_TEST(presses_of_a_left_over_from_dialogue_collect_nothing),
        TOWER_TEST(a_newcomer_is_told_of_collecting_until_they_have_done_it),
        TOWER_TEST(c_and_the_stick_run_to_new_stairs_and_fly_by_known_ones),
        TOWER_TEST(the_crystal_cools_the_lava_that_the_hero_walks_into),
        TOWER_TEST(no_run_of_taps_of_b_undoes_a_boss_but_holding_it_does),
        TOWER_TEST(b_held_down_to_skip_a_scene_undoes_nothing),
        TOWER_TEST(a_duel_takes_no_paid_time_and_ends_on_the_true_figures),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
