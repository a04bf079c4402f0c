/* Sprint's credits, books and power cuts, from the coin on. */
#include "games/tower/sprint/sprint_fixture.h"

enum { TOWER, SPRINT };

static int64_t counted(int game, GameCounter counter) {
    return cab_book(book_of_game(game, counter));
}

static void start_playing(const char *seat) {
    sprint_fixture_press_on_to(seat, "ready");
    sprint_fixture_wait_for("play");
}

static void one_credit_buys_a_sprint_and_the_books_count_it_apart(void **state) {
    (void)state;
    sprint_fixture_open("", NULL);
    sprint_fixture_enter("p2");
    start_playing("p2");
    assert_status("tower.seconds", "240");
    sprint_fixture_follow(0, WHOLE_ROUTE);
    assert_status("tower.sprint.percent", "100");
    sprint_fixture_press_on_to("p2", "offer");
    cab_wait(16 * TICKS_PER_SECOND);
    assert_status("tower.page", "");
    assert_int_equal(cab_book(BOOK_SPENT), 1);
    assert_int_equal(counted(SPRINT, GAME_STARTS), 1);
    assert_int_equal(counted(TOWER, GAME_STARTS), 0);
    assert_true(counted(SPRINT, GAME_SECONDS) > 20);
    assert_int_equal(owed_ticks(&cab->owed, TOWER, GUEST) + owed_starts_in_all(&cab->owed), 0);
    assert_false(owed_resumption(&cab->owed, TOWER) || owed_resumption(&cab->owed, SPRINT));
}

static void free_play_counts_it_apart_too_and_keeps_the_clock(void **state) {
    (void)state;
    sprint_fixture_open("[coins]\nfree_play = yes\n", NULL);
    sprint_fixture_enter("p1");
    start_playing("p1");
    assert_status("tower.seconds", "240");
    assert_int_equal(counted(SPRINT, GAME_STARTS), 1);
    assert_int_equal(counted(TOWER, GAME_STARTS), 0);
}

static void time_left_in_the_long_climb_pays_for_no_sprint(void **state) {
    (void)state;
    sprint_fixture_open("", "banked");
    cab_coins(SWITCH_COIN1, 1);
    cab_launch("p1.start");
    sprint_fixture_open("", "banked");
    cab_tap("p1.start");
    cab_launch("p1.start");
    cab_tap("p1.right p1.a");
    sprint_fixture_draw();
    assert_status("tower.page", "lobby");
    cab_coins(SWITCH_COIN1, 1);
    cab_tap("p1.a");
    assert_status("tower.page", "choose");
    assert_status("credits", "0");
    assert_int_equal(owed_ticks(&cab->owed, TOWER, GUEST), 300 * TICKS_PER_SECOND);
}

static void the_operator_can_turn_it_off(void **state) {
    (void)state;
    sprint_fixture_open("[sprint]\nenabled = no\n", NULL);
    cab_coins(SWITCH_COIN1, 2);
    cab_launch("p1.start p2.start");
    cab_tap("p1.right p1.a");
    assert_status("tower.page", "dialogue");
    assert_status("credits", "1");
}

static void another_try_costs_a_continue_and_only_start_pays_it(void **state) {
    (void)state;
    sprint_fixture_open("[coins]\ncontinue_price = 2\n[sprint]\nseconds = 10\n", NULL);
    sprint_fixture_enter("p1");
    int number = sprint_fixture_number("tower.sprint.number");
    sprint_fixture_press_on_to("p1", "offer");
    cab_wait(TICKS_PER_SECOND);
    cab_coins(SWITCH_COIN1, 1);
    cab_tap("p1.start");
    cab_coins(SWITCH_COIN1, 1);
    cab_tap("p1.a");
    assert_status("credits", "2");
    cab_tap("p1.start");
    assert_status("credits", "0");
    sprint_fixture_wait_for("play");
    assert_int_equal(sprint_fixture_number("tower.sprint.number"), number);
    assert_int_equal(counted(SPRINT, GAME_CONTINUES), 1);

    sprint_fixture_press_on_to("p1", "offer");
    cab_wait(TICKS_PER_SECOND);
    cab_coins(SWITCH_COIN1, 1);
    cab_tap("p1.right p1.start");
    assert_status("tower.page", "choose");
    assert_int_not_equal(sprint_fixture_number("tower.sprint.number"), number);
    assert_int_equal(counted(SPRINT, GAME_STARTS), 2);
}

static void either_seat_can_join_until_the_countdown_ends(void **state) {
    (void)state;
    static const char *const PAGES[] = {"choose", "briefing", "ready", "play"};
    for (int i = 0; i < COUNT_OF(PAGES); i++) {
        const char *first = i % 2 ? "p2" : "p1";
        const char *start = i % 2 ? "p1.start" : "p2.start";
        sprint_fixture_open("", NULL);
        sprint_fixture_enter(first);
        sprint_fixture_press_on_to(first, PAGES[i]);
        cab_tap(start);
        assert_status("tower.sprint.race", "false");
        cab_coins(SWITCH_COIN1, 1);
        cab_tap(start);
        bool in_time = i + 1 < COUNT_OF(PAGES);
        assert_status("tower.sprint.race", in_time ? "true" : "false");
        assert_status("credits", in_time ? "0" : "1");
    }
}

static void start_race(const char *folder) {
    sprint_fixture_open("", folder);
    cab_coins(SWITCH_COIN1, 2);
    cab_launch("p1.start p2.start");
    assert_status("credits", "0");
    assert_status("tower.sprint.race", "true");
    start_playing("p1");
}

static void the_loser_is_offered_a_rematch_and_both_pay_for_it(void **state) {
    (void)state;
    start_race(NULL);
    int number = sprint_fixture_number("tower.sprint.number");
    sprint_fixture_follow(WHOLE_ROUTE, 10);
    sprint_fixture_wait_for("result");
    assert_true(sprint_fixture_number("tower.seconds") > 100);
    assert_status("tower.sprint.winner", "p1");
    sprint_fixture_press_on_to("p1", "offer");
    cab_wait(TICKS_PER_SECOND);
    cab_coins(SWITCH_COIN1, 2);
    cab_tap("p1.b p2.start");
    assert_status("tower.page", "choose");
    assert_status("tower.sprint.race", "false");
    cab_tap("p1.start");
    start_playing("p2");
    assert_status("tower.sprint.race", "true");
    assert_int_equal(sprint_fixture_number("tower.sprint.number"), number);
    assert_int_equal(counted(SPRINT, GAME_STARTS), 2);
    assert_int_equal(counted(SPRINT, GAME_CONTINUES), 2);
}

static void cut_and_resume(const char *folder) {
    sprint_fixture_open("", folder);
    cab_tap("p1.start");
    cab_launch("p1.start");
    assert_int_equal(cab_book(BOOK_CREDITS), 0);
}

static void a_power_cut_resumes_a_race_with_its_clock_and_its_undo(void **state) {
    (void)state;
    static const char *const FIELDS[] = {"p1.won", "p1.hp",  "p1.percent", "p2.hp",
                                         "p2.atk", "p2.def", "p2.undo",    "number"};
    Phrase before[COUNT_OF(FIELDS)];
    start_race("race");
    sprint_fixture_follow(WHOLE_ROUTE, 25);
    cab_tap("p2.b p2.b p2.b");
    int seconds = sprint_fixture_number("tower.seconds");
    for (int i = 0; i < COUNT_OF(FIELDS); i++) {
        before[i] = cab_status(phrase_format("tower.sprint.%s", FIELDS[i]).text);
    }
    cut_and_resume("race");
    sprint_fixture_wait_for("play");
    for (int i = 0; i < COUNT_OF(FIELDS); i++) {
        assert_status(phrase_format("tower.sprint.%s", FIELDS[i]).text, before[i].text);
    }
    assert_in_range(sprint_fixture_number("tower.seconds"), seconds - 1, seconds + 5);
    for (int steps = sprint_fixture_number("tower.sprint.p2.undo"); steps > 0; steps--) {
        cab_tap("p2.b");
    }
    sprint_fixture_follow(0, WHOLE_ROUTE);
    sprint_fixture_wait_for("result");
    assert_status("tower.sprint.p2.percent", "100");
    assert_status("tower.sprint.winner", "p1");
}

static void a_cut_before_the_start_resumes_the_choice_and_after_the_result_nothing(void **state) {
    (void)state;
    sprint_fixture_open("", "early");
    sprint_fixture_enter("p1");
    cut_and_resume("early");
    assert_status("tower.page", "choose");
    start_playing("p1");
    sprint_fixture_follow(WHOLE_ROUTE, 0);
    sprint_fixture_wait_for("result");
    cut_and_resume("early");
    assert_status("screen", "attract");
}

static void a_damaged_checkpoint_is_refused_or_played_safely(void **state) {
    (void)state;
    sprint_fixture_open("", "damage");
    sprint_fixture_enter("p1");
    start_playing("p1");
    sprint_fixture_follow(12, 0);
    CutGame good = cab->owed.game[SPRINT].cut;
    const SprintBank *bank = &sprint_fixture_content()->bank;
    const TowerPack *pack = sprint_fixture_content()->cache.pack[sprint_fixture_session()->place];
    static SprintCheckpoint read;
    static TowerState replayed;
    Rng rng = rng_seeded(22);
    int accepted = 0;
    for (int i = 0; i < test_size(500, 50000); i++) {
        CutGame cut = good;
        cut.checkpoint[rng_below(&rng, (int)cut.checkpoint_size)] = (uint8_t)rng_next(&rng);
        if (sprint_checkpoint_decode((Bytes){cut.checkpoint, cut.checkpoint_size}, bank->count,
                                     &read)) {
            accepted++;
            sprint_line_replay(pack, &read.line[0], read.line[0].count, &replayed);
            assert_true(replayed.hero.hp > 0);
            assert_int_equal(replayed.tile[replayed.hero.floor][replayed.hero.cell], TILE_FLOOR);
        }
    }
    assert_in_range(accepted, 1, test_size(500, 50000) - 1);
}

static void a_continue_buys_no_new_tower(void **state) {
    (void)state;
    sprint_fixture_open("[sprint]\nseconds = 10\n", NULL);
    sprint_fixture_enter("p1");
    int number = sprint_fixture_number("tower.sprint.number");
    sprint_fixture_press_on_to("p1", "offer");
    cab_wait(TICKS_PER_SECOND);
    cab_coins(SWITCH_COIN1, 1);
    cab_tap("p2.start");
    cab_wait(TICKS_PER_SECOND);
    assert_status("tower.page", "choose");
    cab_tap("p2.right p2.right");
    sprint_fixture_draw();
    start_playing("p2");
    assert_int_equal(counted(SPRINT, GAME_CONTINUES), 1);
    assert_int_equal(sprint_fixture_number("tower.sprint.number"), number);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CABINET_TEST(one_credit_buys_a_sprint_and_the_books_count_it_apart),
        CABINET_TEST(free_play_counts_it_apart_too_and_keeps_the_clock),
        CABINET_TEST(time_left_in_the_long_climb_pays_for_no_sprint),
        CABINET_TEST(the_operator_can_turn_it_off),
        CABINET_TEST(another_try_costs_a_continue_and_only_start_pays_it),
        CABINET_TEST(either_seat_can_join_until_the_countdown_ends),
        CABINET_TEST(the_loser_is_offered_a_rematch_and_both_pay_for_it),
        CABINET_TEST(a_power_cut_resumes_a_race_with_its_clock_and_its_undo),
        CABINET_TEST(a_cut_before_the_start_resumes_the_choice_and_after_the_result_nothing),
        CABINET_TEST(a_damaged_checkpoint_is_refused_or_played_safely),
        CABINET_TEST(a_continue_buys_no_new_tower),
    };
    return cmocka_run_group_tests(tests, NULL, sprint_fixture_unload);
}
