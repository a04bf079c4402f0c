/* Survival in the cabinet: one life bar, rewards, the leaderboard and power cuts. */
#include "games/fighter/more_modes_fixture.h"

static void begin_run(const char *folder) {
    regulars_switch_on("", folder);
    regulars_pay();
    more_open("survival");
    more_pick_fighter();
    regulars_await("survival");
    cab_assert_text_fits();
}

/* Leaves so much life on each side, and runs the clock out. */
static void end_bout(int own, int opponents) {
    Match *match = &regulars_session()->bout.match;
    regulars_await("fight");
    cab_assert_text_fits();
    while (match->phase != MATCH_OVER) {
        if (match->phase == MATCH_FIGHT) {
            match->ticks_left = 1;
            match->side[0].fighter.life = own;
            match->side[1].fighter.life = opponents;
        }
        assert_int_equal(match->round, 1);
        cab_wait(1);
    }
    regulars_await("result");
}

static void take_reward(const char *taps) {
    regulars_await("survival");
    cab_wait(TICKS_PER_SECOND / 2);
    cab_assert_text_fits();
    cab_tap(taps);
    regulars_await("fight");
}

static const Ranking *board(int which) {
    return &cab->lineup.slot[0].board[which].ranking;
}

static void life_carries_over_and_each_reward_does_what_it_says(void **state) {
    (void)state;
    begin_run(NULL);
    const Match *match = &regulars_session()->bout.match;
    end_bout(300, 0);
    take_reward("p1.a");
    assert_status("fighter.p1.life", "650");
    assert_status("fighter.p2.life", "450");
    end_bout(600, 0);
    take_reward("p1.right p1.right p1.a");
    assert_status("fighter.p1.life", "600");
    assert_int_equal(match->setup.team[1].power, 60 * 88 / 100);
    end_bout(500, 0);
    take_reward("p1.right p1.right p1.a");
    assert_status("fighter.p1.stocks", "3");
    end_bout(400, 0);
    take_reward("p1.right p1.a");
    assert_int_equal(match->setup.team[0].power, 115);
    assert_status("fighter.p1.stocks", "3");
}

static void a_draw_or_the_clock_ends_the_run_and_a_continue_begins_another(void **state) {
    (void)state;
    begin_run(NULL);
    end_bout(500, 0);
    end_bout(500, 0);
    end_bout(0, 0);
    regulars_await("continue");
    cab_assert_text_fits();
    cab_coins(SWITCH_COIN1, 1);
    cab_tap("p1.start");
    regulars_await("fight");
    assert_status("fighter.seat1.survival.wins", "0");
    assert_status("fighter.p1.life", "1000");
    end_bout(500, 0);
    end_bout(900, 1);
    for (int i = 0; i < 60 && screen_top(&cab->stack) != SCREEN_INITIALS; i++) {
        cab_wait(TICKS_PER_SECOND);
    }
    cab_assert_text_fits();
    assert_int_equal(board(0)->count, 0);
    assert_int_equal(board(SURVIVAL_BOARD)->count, 2);
    assert_int_equal(board(SURVIVAL_BOARD)->place[0].value, 2);
    assert_int_equal(board(SURVIVAL_BOARD)->place[1].value, 1);
}

static void a_power_cut_brings_back_the_same_bout_with_the_same_life(void **state) {
    (void)state;
    begin_run("cut");
    end_bout(300, 0);
    take_reward("p1.right p1.a");
    Phrase opponent = cab_status("fighter.p2.name");
    more_cut_power("", "cut");
    regulars_await("fight");
    assert_status("fighter.p2.name", opponent.text);
    assert_status("fighter.p1.life", "300");
    assert_status("fighter.seat1.survival.power", "115");
    assert_status("credits", "0");
    end_bout(200, 0);
    assert_int_equal(board(SURVIVAL_BOARD)->count, 1);
    assert_int_equal(board(SURVIVAL_BOARD)->place[0].value, 2);
}

static void a_challenge_is_an_even_match_and_leaves_the_run_as_it_was(void **state) {
    (void)state;
    begin_run(NULL);
    end_bout(300, 0);
    take_reward("p1.right p1.a");
    cab_coins(SWITCH_COIN1, 1);
    cab_tap("p2.start");
    regulars_await("select");
    regulars_await("fight");
    assert_status("fighter.p1.life", "1000");
    assert_int_equal(regulars_session()->bout.match.setup.team[0].power, 0);
    regulars_decide(0);
    regulars_await("survival");
    regulars_await("fight");
    assert_status("fighter.p1.life", "300");
    assert_status("fighter.seat1.survival.wins", "1");
}

static void every_opponent_is_harder_than_the_last_and_nobody_comes_twice_early(void **state) {
    (void)state;
    enum { FIGHTERS = 12 };
    SurvivalRun run = survival_begin(5);
    SurvivalOpponent last = {0};
    int met[FIGHTERS] = {0};
    for (int guests = 0; run.wins < 100; run.wins++) {
        SurvivalOpponent next = survival_opponent(&run, FIGHTERS, 3);
        assert_true(next.power > last.power && next.level >= last.level && next.life >= last.life);
        if (!next.boss) {
            assert_int_equal(met[next.place]++, guests++ / FIGHTERS);
        }
        last = next;
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CABINET_TEST(life_carries_over_and_each_reward_does_what_it_says),
        CABINET_TEST(a_draw_or_the_clock_ends_the_run_and_a_continue_begins_another),
        CABINET_TEST(a_power_cut_brings_back_the_same_bout_with_the_same_life),
        CABINET_TEST(a_challenge_is_an_even_match_and_leaves_the_run_as_it_was),
        cmocka_unit_test(every_opponent_is_harder_than_the_last_and_nobody_comes_twice_early),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
