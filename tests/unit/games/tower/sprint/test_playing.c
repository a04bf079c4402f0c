/* Sprints and races, from the first step to the result. */
#include <string.h>

#include "games/tower/rules/forecast.h"
#include "games/tower/sprint/proof.h"
#include "games/tower/sprint/sprint_fixture.h"

static const TowerPack *pack_in_hand(void) {
    return sprint_fixture_content()->cache.pack[sprint_fixture_session()->place];
}

static const TowerState *state_of(int seat) {
    return &sprint_fixture_session()->run[seat].climb.state;
}

static int best_from(const TowerState *state) {
    static SprintGraph graph;
    return sprint_best_from(pack_in_hand(), state, &graph);
}

static void assert_whole_line_fits(const TowerPack *pack) {
    int changes = SPRINT_MOVES_MOST + SPRINT_FLOORS;
    for (int floor = 0; floor < SPRINT_FLOORS; floor++) {
        changes += tower_census(state_of(0), floor).items;
        assert_int_equal(pack->floor[floor].zone, 1);
    }
    assert_true(changes <= SPRINT_LINE_MOST);
}

static void each_sprint_is_won_by_stick_and_buttons_with_exactly_its_best(void **state) {
    (void)state;
    sprint_fixture_open("", NULL);
    int count = sprint_fixture_content()->bank.count;
    int samples = test_size(SPRINT_GRADES, count);
    for (int number = 1; number <= samples; number++) {
        sprint_fixture_start(number, false);
        assert_status("screen", "tower");
        assert_status("tower.seconds", "null");
        assert_status("tower.sprint.percent", "null");
        assert_int_equal(sprint_fixture_number("tower.sprint.number"), number);
        assert_whole_line_fits(pack_in_hand());
        sprint_fixture_follow(WHOLE_ROUTE, 0);
        assert_status("tower.won", "true");
        assert_status("tower.sprint.percent", "100");
        assert_status("tower.sprint.medal", "crown");
        assert_int_equal(sprint_fixture_number("tower.hp"),
                         sprint_fixture_content()->bank.sprint[number - 1].best_hp);
        assert_status("tower.sprint.best_hp", cab_status("tower.hp").text);
        sprint_fixture_wait_for("result");
        assert_status("tower.sprint.worst_loss", "0");
    }
}

static void a_sprint_that_is_not_there_is_refused_by_name(void **state) {
    (void)state;
    static const char *const WRONG[] = {"0", "501", "-1", "two", "1x", "", "99999999999999999999"};
    sprint_fixture_open("", NULL);
    sprint_fixture_start(2, false);
    for (int i = 0; i < COUNT_OF(WRONG); i++) {
        Error error = {""};
        assert_false(cabinet_start(cab, (const char *[]){"sprint", WRONG[i]}, 2, &error));
        assert_contains(error.text, "there is no sprint");
    }
    assert_status("tower.sprint.number", "2");
}

/* Takes the first monster, door, item or new stair that it can reach, in an order set by `stride`.
 */
static bool blunder_on(int seat, int stride) {
    enum { PLACES = SPRINT_FLOORS * FLOOR_CELLS };
    for (int i = 0; i < PLACES; i++) {
        RouteStep step = {ROUTE_GO, i * stride % PLACES / FLOOR_CELLS,
                          i * stride % PLACES % FLOOR_CELLS};
        Tile tile = state_of(seat)->tile[step.floor][step.cell];
        bool leads_on = tile == TILE_STAIRS_UP && !tower_visited(state_of(seat), step.floor + 1);
        if ((leads_on || tile_is_monster(tile) || tile_is_door(tile) || tile_is_item(tile)) &&
            sprint_fixture_go(seat, step)) {
            return true;
        }
    }
    return false;
}

static void the_review_names_the_move_that_lost_most(void **state) {
    (void)state;
    sprint_fixture_open("", NULL);
    for (int number = 1; number <= test_size(2, SPRINT_GRADES * 10) &&
                         number <= sprint_fixture_content()->bank.count;
         number++) {
        sprint_fixture_start(number, false);
        for (int i = 0; i < 45 && blunder_on(0, 7) && !tower_is_over(state_of(0)); i++) {
        }
        const SprintLine *line = &sprint_fixture_session()->run[0].line;
        int best = best_from(state_of(0));
        static TowerState before;
        static atomic_bool never;
        SprintReview wanted = {best};
        for (int moves = line->count - 1, after = best; moves >= 0; moves--, after = best) {
            sprint_line_replay(pack_in_hand(), line, moves, &before);
            best = best_from(&before);
            wanted.move = best - after >= wanted.loss ? moves : wanted.move;
            wanted.loss = max_int(wanted.loss, best - after);
        }
        SprintReview review = sprint_review(pack_in_hand(), line, best, &never);
        assert_true(review.loss > 0);
        assert_memory_equal(&review, &wanted, offsetof(SprintReview, hp_before));
        assert_true(review.better.floor != review.made.floor ||
                    review.better.cell != review.made.cell);
    }
}

static void the_meter_promises_no_more_than_can_be_had(void **state) {
    (void)state;
    sprint_fixture_open("", NULL);
    sprint_fixture_start(1, false);
    const TowerPack *pack = pack_in_hand();
    const SprintRun *run = &sprint_fixture_session()->run[0];
    int best = sprint_fixture_number("tower.sprint.best_hp");
    for (int step = 0; step + 1 < pack->route_length; step++) {
        assert_true(sprint_fixture_go(0, pack->route[step]));
        assert_true(state_of(0)->hero.hp - run->cost_to_finish <= best);
    }
    assert_int_equal(state_of(0)->hero.hp - run->cost_to_finish, best);
}

static void holding_b_winds_back_to_the_start(void **state) {
    (void)state;
    sprint_fixture_open("", NULL);
    sprint_fixture_start(1, false);
    sprint_fixture_follow(20, 0);
    assert_true(sprint_fixture_number("tower.undo") > 3);
    cab_set(SWITCH_P1_B, true);
    cab_wait(4 * TICKS_PER_SECOND);
    assert_status("tower.undo", "0");
    assert_int_equal(sprint_fixture_number("tower.hp"), pack_in_hand()->hero.hp);
}

static void assert_line_gives_state(int seat) {
    const SprintRun *run = &sprint_fixture_session()->run[seat];
    static TowerState replayed;
    sprint_line_replay(pack_in_hand(), &run->line, sprint_run_moves(run), &replayed);
    assert_memory_equal(replayed.tile, state_of(seat)->tile,
                        sizeof replayed.tile[0] * SPRINT_FLOORS);
    assert_memory_equal(&replayed.hero, &state_of(seat)->hero, offsetof(TowerHero, floor));
}

/* The line is all that a power cut and the review have to go by. */
static void whatever_is_pressed_the_line_replays_to_the_same_state(void **state) {
    (void)state;
    Rng rng = rng_seeded(4);
    sprint_fixture_open("", NULL);
    for (int round = 0; round < test_size(2, 60); round++) {
        sprint_fixture_start(1 + (round + 1) % sprint_fixture_content()->bank.count, true);
        sprint_fixture_follow(rng_below(&rng, pack_in_hand()->route_length - 4), 0);
        for (int i = 0; i < 600; i++) {
            int bit = rng_below(&rng, rng_percent(&rng, 70) ? 4 : 8);
            cab_set((Switch)((rng_percent(&rng, 70) ? SWITCH_P1_UP : SWITCH_P2_UP) + bit),
                    rng_percent(&rng, bit < 4 ? 40 : 20));
            cab_wait(rng_between(&rng, 1, 5));
            if (i % 10 == 0) {
                assert_line_gives_state(0);
                assert_line_gives_state(1);
            }
        }
        sprint_fixture_draw();
        sprint_fixture_open("", NULL);
    }
}

static void pay_and_play(const char *ini) {
    sprint_fixture_open(ini, NULL);
    sprint_fixture_enter("p1");
    sprint_fixture_press_on_to("p1", "ready");
    sprint_fixture_wait_for("play");
}

static void standing_still_until_time_is_up_earns_nothing(void **state) {
    (void)state;
    pay_and_play("[sprint]\nseconds = 10\n");
    assert_status("tower.seconds", "10");
    sprint_fixture_wait_for("result");
    assert_status("tower.sprint.percent", "0");
    assert_int_equal(cab->lineup.slot[1].board[0].ranking.count, 0);
}

static void running_out_of_time_gives_a_result_below_any_win(void **state) {
    (void)state;
    pay_and_play("[sprint]\nseconds = 60\n");
    sprint_fixture_follow(pack_in_hand()->route_length * 2 / 3, 0);
    sprint_fixture_wait_for("result");
    assert_status("tower.won", "false");
    assert_status("tower.sprint.medal", "null");
    assert_in_range(sprint_fixture_number("tower.sprint.percent"), 15, 49);
    SprintResult poorest_win = sprint_result_of_win(1, 1000, INT16_MAX);
    assert_true(sprint_result_compare(&poorest_win, &sprint_fixture_session()->run[0].result) > 0);
}

static void each_award_begins_at_its_stated_share(void **state) {
    (void)state;
    static const int PERCENTS[] = {50, 75, 90, 100};
    for (int best = 1; best < 1200; best++) {
        for (SprintAward award = AWARD_BRONZE; award < AWARD_KINDS; award++) {
            int hp = sprint_award_hp(award, best);
            SprintResult enough = sprint_result_of_win(hp, best, 0);
            SprintResult short_by_one = sprint_result_of_win(hp - 1, best, 0);
            assert_true(hp * 100 >= PERCENTS[award - AWARD_BRONZE] * best);
            assert_true((hp - 1) * 100 < PERCENTS[award - AWARD_BRONZE] * best);
            assert_true(sprint_award_at(sprint_percent(&enough)) >= award);
            assert_true(sprint_award_at(sprint_percent(&short_by_one)) < award);
        }
    }
}

static void both_racers_reach_the_best_and_the_quicker_wins(void **state) {
    (void)state;
    sprint_fixture_open("", NULL);
    sprint_fixture_start(2, true);
    sprint_fixture_follow(WHOLE_ROUTE, WHOLE_ROUTE);
    sprint_fixture_wait_for("result");
    assert_status("tower.sprint.winner", "draw");

    sprint_fixture_start(3, true);
    sprint_fixture_follow(0, WHOLE_ROUTE);
    cab_wait(2 * TICKS_PER_SECOND);
    sprint_fixture_draw();
    assert_status("tower.sprint.winner", "null");
    sprint_fixture_follow(WHOLE_ROUTE, 0);
    sprint_fixture_wait_for("result");
    assert_status("tower.sprint.p1.hp", cab_status("tower.sprint.best_hp").text);
    assert_status("tower.sprint.p2.hp", cab_status("tower.sprint.best_hp").text);
    assert_status("tower.sprint.winner", "p2");
}

static void a_better_share_beats_a_quicker_one(void **state) {
    (void)state;
    SprintResult careful = sprint_result_of_win(400, 401, 9000);
    SprintResult hasty = sprint_result_of_win(399, 401, 100);
    assert_true(sprint_result_compare(&careful, &hasty) > 0);
    assert_true(sprint_result_compare(&hasty, &careful) < 0);
}

static void every_window_fits_alone_and_in_a_race(void **state) {
    (void)state;
    static const char *const TAPS[] = {"p1.c",          "p1.b p1.d", "p1.c",
                                       "p1.b p1.right", "p1.c",      "p1.b p1.right p1.c",
                                       "p1.b p1.b p1.b"};
    sprint_fixture_open("", NULL);
    int count = sprint_fixture_content()->bank.count;
    for (int i = 0; i < 2 * test_size(1, count); i++) {
        sprint_fixture_start(1 + (i / 2 + 2) % count, i % 2);
        for (int tap = 0; tap < COUNT_OF(TAPS); tap++) {
            cab_tap(TAPS[tap]);
            sprint_fixture_draw();
        }
        assert_status("tower.page", "play");
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CABINET_TEST(each_sprint_is_won_by_stick_and_buttons_with_exactly_its_best),
        CABINET_TEST(a_sprint_that_is_not_there_is_refused_by_name),
        CABINET_TEST(the_review_names_the_move_that_lost_most),
        CABINET_TEST(the_meter_promises_no_more_than_can_be_had),
        CABINET_TEST(holding_b_winds_back_to_the_start),
        CABINET_TEST(whatever_is_pressed_the_line_replays_to_the_same_state),
        CABINET_TEST(standing_still_until_time_is_up_earns_nothing),
        CABINET_TEST(running_out_of_time_gives_a_result_below_any_win),
        cmocka_unit_test(each_award_begins_at_its_stated_share),
        CABINET_TEST(both_racers_reach_the_best_and_the_quicker_wins),
        cmocka_unit_test(a_better_share_beats_a_quicker_one),
        CABINET_TEST(every_window_fits_alone_and_in_a_race),
    };
    return cmocka_run_group_tests(tests, NULL, sprint_fixture_unload);
}
