/* What the fairy says and offers, in a cabinet, and what she sees in the shipped tower. */
#include <string.h>

#include "games/tower/climb.h"
#include "games/tower/game.h"
#include "games/tower/saves/checkpoints.h"
#include "games/tower/solver/playthrough.h"
#include "games/tower/tower_fixture.h"

/* The one key fits the potion's door on floor 2, and the last door on floor 3. */
static const char ONE_KEY[] = "hero 100 10 10 0\n"
                              "floor 1\n"
                              ".. -y .. /\\\n"
                              "floor 2\n"
                              "\\/ .. /\\\n"
                              "[] Y|\n"
                              "[] +h\n"
                              "floor 3\n"
                              "\\/ .. Y| ..\n"
                              "on step 3,0\n"
                              "end\n";

static void begin_one_key(TowerFixture *fixture) {
    char *source = climb_source(ONE_KEY);
    test_file("packs/one-key/tower.txt", source);
    free(source);
    Problems problems = {0};
    tower_fixture_reload(fixture, test_path("packs").text, &problems);
    assert_string_equal(problems.kept[0].text, "");
    tower_fixture_new_game(fixture);
}

#define assert_shows(path, value) assert_string_equal(tower_fixture_status(path).text, value)

static void assert_she_says(TowerFixture *fixture, const char *sees, ToastKind toast) {
    tower_fixture_wait_seconds(fixture, 3);
    assert_shows("tower.fairy.sees", sees);
    assert_int_equal(fixture->climb->playback.effects.toast.kind, toast);
}

static void consult(TowerFixture *fixture) {
    tower_fixture_play(fixture, "D");
    tower_fixture_choose(fixture, ROW_FAIRY, 0);
    tower_fixture_draw(fixture);
    tower_fixture_wait_seconds(fixture, 3);
    tower_fixture_draw(fixture);
}

static void she_speaks_when_the_win_goes_out_of_sight_comes_back_or_no_move_is_left(void **state) {
    TowerFixture *fixture = *state;
    begin_one_key(fixture);
    tower_fixture_play(fixture, "rrr.");
    assert_shows("tower.fairy.sees", "thinking");
    assert_she_says(fixture, "win", TOAST_NONE);
    tower_fixture_play(fixture, "d");
    assert_she_says(fixture, "unseen", TOAST_FAIRY_UNSEEN);
    tower_fixture_play(fixture, "B");
    assert_she_says(fixture, "win", TOAST_FAIRY_WIN);
    tower_fixture_play(fixture, "ddduur.");
    assert_she_says(fixture, "no_move", TOAST_FAIRY_NO_MOVE);
}

static void she_offers_the_last_good_floor_after_a_power_cut_and_a_sign_in(void **state) {
    TowerFixture *fixture = *state;
    begin_one_key(fixture);
    tower_fixture_play(fixture, "rrr.ddduur.");
    tower_fixture_leave_as(fixture, "ABC", "1000");
    assert_int_equal(tower_fixture_count_records("guest"), 0);
    tower_fixture_cut(fixture);
    tower_fixture_launch(fixture, LAUNCH_PLAY);
    tower_fixture_sign_in(fixture, "ABC", "1000");
    tower_fixture_play(fixture, ".");
    assert_shows("tower.floor", "3");
    consult(fixture);
    assert_shows("tower.fairy.floor", "2");
    tower_fixture_choose(fixture, ROW_GO_BACK, 0);
    assert_shows("tower.floor", "2");
    assert_shows("tower.keys.yellow", "1");
    assert_shows("tower.fairy.hinted", "false");
    assert_she_says(fixture, "win", TOAST_NONE);
    TowerSaves saves = tower_fixture_saves(fixture);
    TowerSaveSummary left;
    assert_true(tower_slots_summary(&saves, SLOT_PREVIOUS, &left));
    assert_int_equal(left.floor_number, 3);
}

static void the_clock_stands_while_she_is_consulted(void **state) {
    TowerFixture *fixture = *state;
    begin_one_key(fixture);
    consult(fixture);
    int seconds = tower_fixture_seconds(fixture);
    tower_fixture_wait_seconds(fixture, 5);
    assert_true(seconds > 0);
    assert_int_equal(tower_fixture_seconds(fixture), seconds);
}

static void a_hint_marks_the_ranking_and_an_older_save_does_not_wash_it_off(void **state) {
    TowerFixture *fixture = *state;
    begin_one_key(fixture);
    fixture->climb->run.ranked = true;
    tower_fixture_play(fixture, "rrr.");
    consult(fixture);
    tower_fixture_play(fixture, "A");
    assert_shows("tower.fairy.hinted", "false");
    consult(fixture);
    tower_fixture_play(fixture, "BD");
    tower_fixture_choose(fixture, ROW_SAVE, 0);
    tower_fixture_give_name(fixture, "ABC", "1000");
    tower_fixture_choose(fixture, ROW_SLOT, SLOT_FIRST_CHOSEN);
    consult(fixture);
    tower_fixture_choose(fixture, ROW_HINT, 0);
    assert_shows("tower.page", "hint");
    assert_int_equal(fixture->climb->fairy.step.cell, cell_at(2, 0));
    tower_fixture_play(fixture, "A");
    tower_fixture_load(fixture, SLOT_FIRST_CHOSEN);
    tower_fixture_play(fixture, ".");
    assert_shows("tower.fairy.hinted", "true");
    tower_fixture_leave_as(fixture, NULL, NULL);
    const Score *score = &cab->lineup.slot[0].board[0].ranking.place[0];
    fixture->ui->language = 0;
    assert_string_equal(TOWER_GAME.describe_score(fixture->content, fixture->ui, score).text,
                        "2F  HP 100  HINT");
}

static FairyAnswer advise(const TowerPack *pack, FairyMemory *memory, const TowerState *state) {
    return fairy_advise(pack, memory, &(FairyQuestion){pack->hash, .state = *state}, NULL);
}

static void she_sees_a_win_all_along_the_shipped_route(void **unused) {
    (void)unused;
    const TowerPack *pack = climb_shipped()->pack;
    Playthrough *play = playthrough_new(pack);
    SolverRoute route = {pack->route, pack->route_length};
    for (int actions = 0; !tower_is_over(&play->state); actions++) {
        if (actions % test_size(997, 23) == 0) {
            FairyMemory memory = {0};
            assert_int_equal(advise(pack, &memory, &play->state).verdict, VERDICT_WIN);
            fairy_memory_clear(&memory);
        }
        assert_true(playthrough_act(pack, play, route, false));
    }
    free(play);
}

static void following_her_hints_wins_a_tower_that_has_no_stored_route(void **unused) {
    (void)unused;
    Problems problems = {0};
    TowerPack *pack = tower_pack_load("tests/fixtures/tower/three-floors", &problems);
    Playthrough *play = playthrough_new(pack);
    FairyMemory memory = {0};
    for (int hints = 0; play->state.ending == ENDING_NONE; hints++) {
        FairyAnswer answer = advise(pack, &memory, &play->state);
        assert_true(answer.verdict == VERDICT_WIN && hints < FLOOR_CELLS);
        play->done = 0;
        assert_true(playthrough_run(pack, play, (SolverRoute){&answer.step, 1}, false, NO_FLOOR));
    }
    fairy_memory_clear(&memory);
    free(play);
    tower_pack_free(pack);
}

static void every_floor_of_a_whole_climb_comes_back_exactly_from_one_small_record(void **unused) {
    (void)unused;
    static TowerState kept[FLOORS_MOST];
    static Events events;
    const TowerPack *pack = climb_shipped()->pack;
    Playthrough *play = playthrough_new(pack);
    Records records = {0};
    TowerSaves saves = {&records};
    const TowerRun run = {7};
    uint64_t floors = UINT64_C(1) << pack->start_floor;
    kept[pack->start_floor] = play->state;
    while (playthrough_act(pack, play, (SolverRoute){pack->route, pack->route_length}, false)) {
        int top = tower_highest_floor(pack, &play->state);
        if (!(floors >> top & 1)) {
            floors |= UINT64_C(1) << top;
            kept[top] = play->state;
            events_clear(&events);
            tower_checkpoints_write(&events, &saves, pack, &run, &play->state);
            records_put(&records, events.event[0].name, events.event[0].value);
        }
    }
    assert_int_equal(tower_checkpoints_list(&saves, pack, &run), floors);
    assert_true(records.count == 1 && records.record[0].value.size < 16384);
    for (int floor = 0; floor < pack->floor_count; floor++) {
        assert_int_equal(tower_checkpoints_read(&saves, pack, &run, floor, &play->state),
                         floors >> floor & 1);
        if (floors >> floor & 1) {
            assert_memory_equal(&play->state, &kept[floor], sizeof *kept);
        }
    }
    assert_int_equal(tower_checkpoints_list(&saves, pack, &(TowerRun){8}),
                     UINT64_C(1) << pack->start_floor);
    records_clear(&records);
    free(play);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TOWER_TEST(she_speaks_when_the_win_goes_out_of_sight_comes_back_or_no_move_is_left),
        TOWER_TEST(she_offers_the_last_good_floor_after_a_power_cut_and_a_sign_in),
        TOWER_TEST(the_clock_stands_while_she_is_consulted),
        TOWER_TEST(a_hint_marks_the_ranking_and_an_older_save_does_not_wash_it_off),
        cmocka_unit_test(she_sees_a_win_all_along_the_shipped_route),
        cmocka_unit_test(following_her_hints_wins_a_tower_that_has_no_stored_route),
        cmocka_unit_test(every_floor_of_a_whole_climb_comes_back_exactly_from_one_small_record),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
