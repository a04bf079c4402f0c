/* Autosaves, slots, checkpoints, the packs that saves carry, and the ranking. */
#include <string.h>

#include "base/rng.h"
#include "games/tower/game.h"
#include "games/tower/tower_fixture.h"

static const char TO_THE_ROOF[] = "ulruuuu.u..";

/* A folder of packs whose playground has a slime with that much ATK. */
static Path edition(const char *atk) {
    FileData source;
    Error error;
    assert_true(file_read("tests/fixtures/tower-visit/playground/tower.txt", PACK_SOURCE_LIMIT,
                          &source, &error));
    memcpy(strstr(source.data, "18   1"), atk, 2);
    test_file("packs/playground/tower.txt", source.data);
    free(source.data);
    return test_path("packs");
}

static void every_change_is_in_the_autosave_on_its_own_tick(void **state) {
    TowerFixture *fixture = *state;
    static const Buttons MOVES[] = {BUTTON_UP, BUTTON_LEFT, BUTTON_B, BUTTON_B};
    static TowerState saved;
    tower_fixture_new_game(fixture);
    for (int i = 0; i < COUNT_OF(MOVES); i++) {
        TowerRun run;
        tower_fixture_hold(fixture, 0, 0, 1);
        tower_fixture_hold(fixture, 0, MOVES[i], 1);
        TowerSaves saves = tower_fixture_saves(fixture);
        assert_true(
            tower_slots_read(&saves, SLOT_AUTO, fixture->content->cache.pack[1], &run, &saved));
        assert_memory_equal(&saved, &fixture->climb->state, sizeof saved);
    }
}

static void a_plain_step_is_saved_within_a_quarter_second_of_stopping(void **state) {
    TowerFixture *fixture = *state;
    static TowerState saved;
    TowerRun run;
    tower_fixture_new_game(fixture);
    tower_fixture_hold(fixture, 0, BUTTON_DOWN, 1);
    tower_fixture_hold(fixture, 0, 0, TICKS_PER_SECOND / 4 - 2);
    TowerSaves saves = tower_fixture_saves(fixture);
    assert_true(tower_slots_read(&saves, SLOT_AUTO, fixture->content->cache.pack[1], &run, &saved));
    assert_int_equal(saved.hero.cell, cell_at(5, 6));
}

static void a_guest_gives_initials_to_save_to_a_slot(void **state) {
    TowerFixture *fixture = *state;
    tower_fixture_new_game(fixture);
    tower_fixture_play(fixture, "uD");
    tower_fixture_choose(fixture, ROW_SAVE, 0);
    tower_fixture_give_name(fixture, "ABC", "1234");
    tower_fixture_choose(fixture, ROW_SLOT, SLOT_FIRST_CHOSEN + 1);
    assert_int_equal(fixture->climb->playback.effects.toast.kind, TOAST_SAVED);
    tower_fixture_play(fixture, "l");
    tower_fixture_load(fixture, SLOT_FIRST_CHOSEN);
    assert_int_equal(fixture->climb->playback.effects.toast.kind, TOAST_NO_SAVE);
    tower_fixture_choose(fixture, ROW_SLOT, SLOT_FIRST_CHOSEN + 1);
    assert_int_equal(fixture->climb->playback.effects.toast.kind, TOAST_LOADED);
    assert_int_equal(fixture->climb->state.hero.cell, cell_at(5, 4));
}

static void a_new_zone_shows_the_tally_and_leaves_a_checkpoint(void **state) {
    TowerFixture *fixture = *state;
    tower_fixture_new_game(fixture);
    tower_fixture_play(fixture, TO_THE_ROOF);
    assert_int_equal(tower_fixture_screen(fixture), TOWER_NEW_ZONE);
    tower_fixture_play(fixture, "A");
    tower_fixture_start_over(fixture);
    assert_int_equal(fixture->climb->state.hero.floor, 0);
    tower_fixture_load(fixture, SLOT_FIRST_ZONE + 1);
    assert_int_equal(fixture->climb->state.hero.floor, 2);
}

static void starting_over_twice_still_keeps_the_highest_climb(void **state) {
    TowerFixture *fixture = *state;
    tower_fixture_new_game(fixture);
    tower_fixture_play(fixture, "ulruuuu");
    tower_fixture_start_over(fixture);
    tower_fixture_play(fixture, "u");
    tower_fixture_start_over(fixture);
    tower_fixture_load(fixture, SLOT_FURTHEST);
    assert_int_equal(fixture->climb->state.hero.floor, 1);
}

static void a_save_outlives_a_change_to_its_pack_and_its_removal(void **state) {
    TowerFixture *fixture = *state;
    Problems problems = {0};
    tower_fixture_new_game(fixture);
    tower_fixture_leave_as(fixture, "ABC", "1234");
    Path changed = edition("99");
    const char *const folders[] = {changed.text, NULL};
    for (int i = 0; i < COUNT_OF(folders); i++) {
        tower_fixture_reload(fixture, folders[i], &problems);
        tower_fixture_launch(fixture, LAUNCH_PLAY);
        tower_fixture_sign_in(fixture, "ABC", "1234");
        tower_fixture_play(fixture, "u");
        assert_int_equal(fixture->climb->state.hero.hp, 1000 - 3 * 8);
        tower_fixture_play(fixture, "B");
        tower_fixture_leave_as(fixture, "ABC", "1234");
    }
}

static void a_bad_pack_is_skipped_with_its_file_and_line(void **state) {
    TowerFixture *fixture = *state;
    Problems problems = {0};
    test_file("packs/broken/tower.txt", "format 1\nnonsense\n");
    tower_fixture_reload(fixture, edition("18").text, &problems);
    assert_int_equal(problems.count, 1);
    assert_contains(problems.kept[0].text, "tower.txt:2");
    assert_int_equal(fixture->content->cache.offered, 2);
}

static void a_lost_fight_is_never_saved_and_can_be_undone(void **state) {
    TowerFixture *fixture = *state;
    tower_fixture_new_game(fixture);
    tower_fixture_play(fixture, "ddr...");
    assert_int_equal(tower_fixture_screen(fixture), TOWER_FALLEN);
    TowerSaveSummary save;
    TowerSaves saves = tower_fixture_saves(fixture);
    assert_true(tower_slots_summary(&saves, SLOT_AUTO, &save));
    assert_int_equal(save.hero.hp, 1000);
    tower_fixture_choose(fixture, ROW_UNDO, 0);
    assert_int_equal(fixture->climb->state.hero.hp, 1000);
}

static void only_the_shipped_tower_ranks_by_floor_then_hp_with_a_win_above_its_floor(void **state) {
    TowerFixture *fixture = *state;
    tower_fixture_new_game(fixture);
    tower_fixture_play(fixture, TO_THE_ROOF);
    tower_fixture_play(fixture, "A");
    tower_fixture_leave_as(fixture, "ABC", "1234");
    const Ranking *ranking = &cab->lineup.slot[0].board[0].ranking;
    assert_int_equal(ranking->count, 0);
    for (int won = 0; won < 2; won++) {
        tower_fixture_launch(fixture, LAUNCH_PLAY);
        tower_fixture_sign_in(fixture, "ABC", "1234");
        fixture->climb->run.ranked = true;
        tower_fixture_play(fixture, won ? "u.........A......." : "DuA.......");
        assert_true(fixture->over);
        assert_int_equal(ranking->place[0].value, 11 + won);
        assert_int_equal(ranking->place[0].tiebreak, 976);
        assert_string_equal(ranking->place[0].initials, "ABC");
    }
}

static void a_pack_is_stored_once_and_dropped_when_no_save_needs_it(void **state) {
    TowerFixture *fixture = *state;
    Problems problems = {0};
    tower_fixture_new_game(fixture);
    tower_fixture_leave_as(fixture, "ABC", "1234");
    tower_fixture_new_game(fixture);
    assert_int_equal(tower_fixture_count_records("pack/"), 1);
    tower_fixture_reload(fixture, edition("77").text, &problems);
    for (int visits = 0; visits <= GUESTS_KEPT; visits++) {
        tower_fixture_new_game(fixture);
        tower_fixture_leave_as(fixture, NULL, NULL);
        assert_int_equal(tower_fixture_count_records("pack/"), 2);
    }
    profiles_delete(&cab->profiles, cab->profiles.directory.profile[0].id);
    tower_fixture_new_game(fixture);
    tower_fixture_leave_as(fixture, NULL, NULL);
    assert_int_equal(tower_fixture_count_records("pack/"), 1);
}

static void an_unreadable_autosave_is_set_aside_and_the_player_is_told(void **state) {
    TowerFixture *fixture = *state;
    tower_fixture_new_game(fixture);
    tower_fixture_leave_as(fixture, "ABC", "1234");
    store_put_text(cab->store, profiles_area(cab->profiles.directory.profile[0].id, "tower").text,
                   "auto", "~");
    tower_fixture_launch(fixture, LAUNCH_PLAY);
    tower_fixture_sign_in(fixture, "ABC", "1234");
    assert_int_equal(fixture->climb->playback.effects.toast.kind, TOAST_NO_SAVE);
    TowerSaves saves = tower_fixture_saves(fixture);
    assert_int_equal(tower_slots_bytes(&saves, SLOT_PREVIOUS).size, 1);
}

static void mashing_and_power_cuts_never_make_time_or_damage_a_save(void **state) {
    TowerFixture *fixture = *state;
    Rng rng = rng_seeded(3);
    fixture->ini = phrase_format("[tower]\nseconds_per_credit = 40\nseconds_per_floor = 0");
    for (int visits = test_size(4, 200); visits > 0; visits--) {
        tower_fixture_launch(fixture, owed_resumption(&cab->owed, 0) ? LAUNCH_RESUME : LAUNCH_PLAY);
        tower_fixture_give_credits(fixture, 1);
        for (int taps = rng_below(&rng, 600); taps > 0; taps--) {
            tower_fixture_hold(fixture, 0, (Buttons)(1 << rng_below(&rng, 9)),
                               rng_between(&rng, 1, 9));
        }
        int held = tower_fixture_banked(NULL, NULL);
        for (int i = 0; i < cab->profiles.directory.count; i++) {
            held += owed_seconds_to(&cab->owed, cab->profiles.directory.profile[i].id);
        }
        assert_true(held <= 40 * cab_book(BOOK_SPENT));
        TowerGuests guests = tower_guests_list(&cab->lineup.slot[0].records);
        for (int i = 0; i < guests.count; i++) {
            TowerSaves saves = tower_guests_saves(&cab->lineup.slot[0].records, guests.guest[i].id);
            assert_true(tower_slots_summary(&saves, SLOT_AUTO, &(TowerSaveSummary){0}));
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TOWER_TEST(every_change_is_in_the_autosave_on_its_own_tick),
        TOWER_TEST(a_plain_step_is_saved_within_a_quarter_second_of_stopping),
        TOWER_TEST(a_guest_gives_initials_to_save_to_a_slot),
        TOWER_TEST(a_new_zone_shows_the_tally_and_leaves_a_checkpoint),
        TOWER_TEST(starting_over_twice_still_keeps_the_highest_climb),
        TOWER_TEST(a_save_outlives_a_change_to_its_pack_and_its_removal),
        TOWER_TEST(a_bad_pack_is_skipped_with_its_file_and_line),
        TOWER_TEST(a_lost_fight_is_never_saved_and_can_be_undone),
        TOWER_TEST(only_the_shipped_tower_ranks_by_floor_then_hp_with_a_win_above_its_floor),
        TOWER_TEST(a_pack_is_stored_once_and_dropped_when_no_save_needs_it),
        TOWER_TEST(an_unreadable_autosave_is_set_aside_and_the_player_is_told),
        TOWER_TEST(mashing_and_power_cuts_never_make_time_or_damage_a_save),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
