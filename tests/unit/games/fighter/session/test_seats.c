/* Challengers and continues: everyone gets what their credit bought, and soon. */
#include "games/fighter/fighter_fixture.h"
#include "games/fighter/session/score.h"

enum { P1 = 1, P2 = 2, BOTH = 3 };

static Standing standing(const FighterFixture *fixture, int seat) {
    return fixture->session.player[seat].standing;
}

static void pay(FighterFixture *fixture, int seat) {
    fixture->input.credits++;
    fighter_fixture_tap(fixture, seat, BUTTON_START);
}

static int cpu_level(const FighterFixture *fixture, int side) {
    return fixture->session.match_config.level[side];
}

static void challenge_in_the_first_match(FighterFixture *fixture) {
    fighter_fixture_start(fixture, P1);
    fighter_fixture_await(fixture, STEP_FIGHT);
    pay(fixture, 1);
    assert_int_equal(fighter_fixture_step(fixture), STEP_CHALLENGE);
    fighter_fixture_run(fixture, TICKS_PER_SECOND);
    fighter_fixture_draw(fixture);
    fighter_fixture_await(fixture, STEP_SELECT);
}

static void a_challenger_breaks_in_at_once_and_the_winner_goes_back_to_their_ladder(void **state) {
    FighterFixture *fixture = *state;
    challenge_in_the_first_match(fixture);
    fighter_fixture_decide(fixture, 0);
    assert_int_equal(cpu_level(fixture, 0) + cpu_level(fixture, 1), 0);
    fighter_fixture_await(fixture, STEP_FIGHT);
    assert_int_equal(standing(fixture, 1), SEAT_EMPTY);
    assert_int_equal(fixture->session.player[0].streak, 1);
    assert_int_equal(cpu_level(fixture, 1), 1);
}

static void whoever_loses_a_challenge_still_gets_the_cpu_match_that_they_bought(void **state) {
    FighterFixture *fixture = *state;
    fixture->draw_every = 170;
    for (int winner = 0; winner < SEATS; winner++) {
        fixture->spent = 0;
        challenge_in_the_first_match(fixture);
        fighter_fixture_decide(fixture, 1);
        fighter_fixture_decide(fixture, winner);
        assert_int_equal(cpu_level(fixture, 0), 0);
        assert_int_equal(cpu_level(fixture, 1), 1);
        fighter_fixture_await(fixture, STEP_CONTINUE);
        fighter_fixture_await(fixture, STEP_FIGHT);
        assert_int_equal(standing(fixture, 0), SEAT_EMPTY);
        assert_int_equal(cpu_level(fixture, 0), 1);
        assert_int_equal(fixture->session.player[1].wins, 1);
        assert_int_equal(fixture->spent, 1);
    }
}

static void the_winner_takes_over_from_a_loser_whose_owed_match_made_them_champion(void **state) {
    FighterFixture *fixture = *state;
    fixture->launch.options[FIGHT_OPTION_MATCHES] = 1;
    challenge_in_the_first_match(fixture);
    fighter_fixture_decide(fixture, 1);
    fighter_fixture_decide(fixture, 0);
    fighter_fixture_await(fixture, STEP_ENDING);
    fighter_fixture_await(fixture, STEP_FIGHT);
    assert_int_equal(fixture->scores[0], 1);
    assert_int_equal(standing(fixture, 1), SEAT_PLAYING);
    assert_int_equal(fixture->session.player[1].wins, 1);
}

static void once_that_match_is_played_a_lost_challenge_ends_the_go(void **state) {
    FighterFixture *fixture = *state;
    fighter_fixture_start(fixture, P1);
    fighter_fixture_decide(fixture, 0);
    fighter_fixture_await(fixture, STEP_FIGHT);
    pay(fixture, 1);
    fighter_fixture_decide(fixture, 1);
    assert_int_equal(standing(fixture, 0), SEAT_BEATEN);
}

static void a_waiting_challenger_inherits_the_cabinet_from_a_loser_who_leaves(void **state) {
    FighterFixture *fixture = *state;
    fighter_fixture_start(fixture, P1);
    fighter_fixture_decide(fixture, 1);
    pay(fixture, 1);
    fighter_fixture_await(fixture, STEP_MODE);
    assert_int_equal(standing(fixture, 1), SEAT_PLAYING);
    assert_true(fixture->session.player[1].owed_cpu_match);
    assert_int_equal(fixture->overs, 0);
}

static void continue_with_help(FighterFixture *fixture, int steps_down) {
    fighter_fixture_decide(fixture, 1);
    fighter_fixture_await(fixture, STEP_CONTINUE);
    pay(fixture, 0);
    fighter_fixture_await(fixture, STEP_HELP);
    fighter_fixture_run(fixture, SCREEN_WIPE_TICKS);
    for (int step = 0; step < steps_down; step++) {
        fighter_fixture_tap(fixture, 0, BUTTON_DOWN);
    }
    fighter_fixture_draw(fixture);
    fighter_fixture_await(fixture, STEP_FIGHT);
}

static void a_continue_retries_the_rung_with_the_help_that_was_chosen(void **state) {
    FighterFixture *fixture = *state;
    const Player *player = &fixture->session.player[0];
    const Side *side = &fixture->session.bout.match.side[0];
    fighter_fixture_start(fixture, P1);
    fighter_fixture_decide(fixture, 0);
    int64_t earned = player->score;
    continue_with_help(fixture, 1);
    int level = cpu_level(fixture, 1);
    assert_int_equal(side->stocks, 3);
    assert_int_equal(player->score, 0);
    continue_with_help(fixture, 2);
    assert_int_equal(side->stocks, 0);
    assert_int_equal(cpu_level(fixture, 1), level);
    continue_with_help(fixture, 0);
    assert_int_equal(cpu_level(fixture, 1), level - 1);
    assert_int_equal(player->ladder.at, 1);
    assert_true(earned > 0);
    assert_int_equal(score_of(&fixture->content->art, player).value, earned);
}

static void a_coin_restarts_the_ten_count_and_only_b_hurries_it(void **state) {
    FighterFixture *fixture = *state;
    fighter_fixture_start(fixture, P1);
    fighter_fixture_decide(fixture, 1);
    fighter_fixture_await(fixture, STEP_CONTINUE);
    fighter_fixture_run(fixture, 8 * TICKS_PER_SECOND);
    fixture->input.coin = true;
    fighter_fixture_run(fixture, 8 * TICKS_PER_SECOND);
    for (int press = 0; press < 3; press++) {
        fighter_fixture_tap(fixture, 0, BUTTON_A | BUTTON_C | BUTTON_D);
    }
    assert_int_equal(standing(fixture, 0), SEAT_BEATEN);
    for (int press = 0; press < 3; press++) {
        fighter_fixture_tap(fixture, 0, BUTTON_B);
    }
    assert_int_equal(standing(fixture, 0), SEAT_EMPTY);
    assert_int_equal(fixture->spent, 0);
}

static void one_credit_pays_for_one_of_two_starts_pressed_together(void **state) {
    FighterFixture *fixture = *state;
    for (int seats = P1; seats <= BOTH; seats++) {
        fixture->spent = 0;
        fighter_fixture_start(fixture, seats);
        fighter_fixture_decide(fixture, seats == BOTH ? NO_SIDE : seats == P1);
        fighter_fixture_await(fixture, STEP_CONTINUE);
        fixture->input.credits = 1;
        fixture->closed[0] = BUTTON_START;
        fighter_fixture_tap(fixture, 1, BUTTON_START);
        fixture->closed[0] = 0;
        assert_int_equal(fixture->spent, 1);
    }
}

static void after_a_cut_the_same_match_begins_again_with_the_score_that_it_began_on(void **state) {
    FighterFixture *fixture = *state;
    fighter_fixture_start(fixture, P2);
    fighter_fixture_decide(fixture, 1);
    fighter_fixture_await(fixture, STEP_FIGHT);
    Player before = fixture->session.player[1];
    MatchSetup setup = fixture->session.match_config.setup;
    fixture->session.player[1].score += 500;
    fighter_fixture_run(fixture, 5 * TICKS_PER_SECOND);
    fighter_fixture_cut_power(fixture);
    fighter_fixture_draw(fixture);
    fighter_fixture_await(fixture, STEP_FIGHT);
    assert_int_equal(fixture->session.player[1].score, before.score);
    assert_int_equal(fixture->session.player[1].ladder.at, 1);
    for (int side = 0; side < SEATS; side++) {
        assert_memory_equal(fixture->session.match_config.setup.team[side].character,
                            setup.team[side].character, sizeof setup.team[side].character);
    }
}

/* Each cut falls on whatever random hands and coins have brought about. */
static void after_any_cut_exactly_the_holders_of_tickets_are_seated(void **state) {
    FighterFixture *fixture = *state;
    Rng rng = rng_seeded(5);
    fixture->launch.options[FIGHT_OPTION_ROUND_SECONDS] = 10;
    fixture->launch.options[FIGHT_OPTION_MATCHES] = 2;
    fixture->launch.options[FIGHT_OPTION_TRAINING_SECONDS] = 0;
    fixture->draw_every = 997;
    for (int cut = 0; cut < test_size(60, 3000); cut++) {
        const GameSeat *seat = fixture->input.seat;
        if (seat[0].ticket != TICKET_PLAYING && seat[1].ticket != TICKET_PLAYING) {
            fighter_fixture_start(fixture, 1 + cut % BOTH);
        } else {
            fighter_fixture_cut_power(fixture);
        }
        fixture->overs = 0;
        for (int moves = rng_below(&rng, 900); moves > 0 && fixture->overs == 0; moves--) {
            for (int i = 0; i < SEATS; i++) {
                Standing now = standing(fixture, i);
                bool is_in = now == SEAT_PLAYING || now == SEAT_WAITING;
                assert_int_equal(seat[i].ticket != TICKET_NONE, is_in);
            }
            Buttons some = rng_next(&rng) & (2 * BUTTON_START - 1);
            fixture->closed[rng_below(&rng, SEATS)] = (Buttons)(some & rng_next(&rng));
            fixture->input.credits += rng_below(&rng, 400) == 0;
            fighter_fixture_run(fixture, 5);
        }
    }
    assert_true(fixture->visited[STEP_CHALLENGE] && fixture->visited[STEP_CONTINUE]);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        FIGHTER_TEST(a_challenger_breaks_in_at_once_and_the_winner_goes_back_to_their_ladder),
        FIGHTER_TEST(whoever_loses_a_challenge_still_gets_the_cpu_match_that_they_bought),
        FIGHTER_TEST(the_winner_takes_over_from_a_loser_whose_owed_match_made_them_champion),
        FIGHTER_TEST(once_that_match_is_played_a_lost_challenge_ends_the_go),
        FIGHTER_TEST(a_waiting_challenger_inherits_the_cabinet_from_a_loser_who_leaves),
        FIGHTER_TEST(a_continue_retries_the_rung_with_the_help_that_was_chosen),
        FIGHTER_TEST(a_coin_restarts_the_ten_count_and_only_b_hurries_it),
        FIGHTER_TEST(one_credit_pays_for_one_of_two_starts_pressed_together),
        FIGHTER_TEST(after_a_cut_the_same_match_begins_again_with_the_score_that_it_began_on),
        FIGHTER_TEST(after_any_cut_exactly_the_holders_of_tickets_are_seated),
    };
    return cmocka_run_group_tests(tests, fighter_fixture_open, fighter_fixture_close);
}
