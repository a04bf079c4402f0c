/* The arcade flow, with matches decided by fiat so that no test depends on how the CPU plays. */
#include <string.h>

#include "games/fighter/ai/duel.h"
#include "games/fighter/fighter_fixture.h"
#include "games/fighter/game.h"
#include "games/fighter/session/score.h"

enum { P1 = 1, P2 = 2, BOTH = 3, SETTLE_TICKS = 20 };

static void left_alone_every_screen_times_out_and_nothing_is_spent(void **state) {
    FighterFixture *fixture = *state;
    for (int seats = P1; seats <= BOTH; seats++) {
        fixture->input.credits = 5;
        fixture->overs = 0;
        fighter_fixture_start(fixture, seats);
        for (int wait = 0; wait < 30 * 60 && fixture->overs == 0; wait++) {
            fighter_fixture_run(fixture, TICKS_PER_SECOND);
        }
        assert_int_equal(fixture->overs, 1);
        assert_int_equal(fixture->spent, 0);
    }
}

static void winning_every_match_meets_the_rival_and_the_boss_and_ends_as_champion(void **state) {
    FighterFixture *fixture = *state;
    const FightArt *art = &fixture->content->art;
    const Player *player = &fixture->session.player[1];
    fixture->draw_every = 170;
    fighter_fixture_start(fixture, P2);
    fighter_fixture_await(fixture, STEP_LADDER);
    Ladder ladder = player->ladder;
    int level = 1;
    assert_int_equal(fixture->session.match_config.level[0], level);
    assert_int_equal(ladder.rung[ladder.count - 1 - (art->boss >= 0)].kind, RUNG_RIVAL);
    for (int rung = 0; rung < ladder.count; rung++) {
        fixture->visited[STEP_STORY] = false;
        fighter_fixture_decide(fixture, 1);
        assert_int_equal(fixture->visited[STEP_STORY], ladder.rung[rung].kind != RUNG_GUEST);
        assert_true(fixture->session.match_config.level[0] >= level);
        level = fixture->session.match_config.level[0];
    }
    assert_int_equal(level, CPU_LEVELS);
    if (art->boss >= 0) {
        assert_int_equal(fixture->session.bout.match.side[0].fighter.character, art->boss);
    }
    fighter_fixture_await(fixture, STEP_ENDING);
    fighter_fixture_await(fixture, STEP_OVER);
    assert_int_equal(fixture->scores[1], 1);
    assert_int_equal(fixture->score[1].tiebreak, ladder.count);
    fixture->ui->language = LANGUAGE_EN;
    assert_contains(score_describe(art, fixture->ui, &fixture->score[1]).text, "CHAMPION");
}

static void someone_who_touches_nothing_is_fighting_within_45_seconds(void **state) {
    FighterFixture *fixture = *state;
    fighter_fixture_start(fixture, P1);
    fighter_fixture_run(fixture, 44 * TICKS_PER_SECOND);
    assert_int_equal(fighter_fixture_step(fixture), STEP_FIGHT);
    assert_int_equal(fixture->session.bout.match.phase, MATCH_FIGHT);
}

static void a_touch_gives_the_screen_its_full_time(void **state) {
    FighterFixture *fixture = *state;
    fighter_fixture_start(fixture, P1);
    fighter_fixture_await(fixture, STEP_SELECT);
    fighter_fixture_run(fixture, 10 * TICKS_PER_SECOND);
    fighter_fixture_tap(fixture, 0, BUTTON_DOWN);
    fighter_fixture_run(fixture, 30 * TICKS_PER_SECOND);
    assert_int_equal(fighter_fixture_step(fixture), STEP_SELECT);
}

static void no_stage_is_fought_on_twice_running(void **state) {
    FighterFixture *fixture = *state;
    for (int seed = 0; seed < test_size(4, 60); seed++) {
        fixture->launch.seed = (uint64_t)seed;
        fighter_fixture_start(fixture, seed % 2 ? BOTH : P1);
        for (int match = 0, last = NO_STAGE; match < 5; match++) {
            fighter_fixture_decide(fixture, 0);
            assert_int_not_equal(fixture->session.bout.scene.stage, last);
            last = fixture->session.bout.scene.stage;
        }
    }
}

static void hammering_skips_none_of_an_ending_but_holding_turns_its_page(void **state) {
    FighterFixture *fixture = *state;
    const OpenScreen *open = &fixture->session.screens.open[0];
    fixture->launch.options[FIGHT_OPTION_MATCHES] = 1;
    fighter_fixture_start(fixture, P1);
    fighter_fixture_decide(fixture, 0);
    fighter_fixture_await(fixture, STEP_ENDING);
    for (int press = 0; press < 100; press++) {
        fighter_fixture_tap(fixture, 0, BUTTONS_ACTION | BUTTON_START);
    }
    assert_int_equal(open->argument, 0);
    fixture->closed[0] = BUTTON_A;
    fighter_fixture_run(fixture, 4 * TICKS_PER_SECOND);
    assert_int_equal(open->argument, 1);
}

static void reading_the_move_list_stops_the_cpu_for_a_while_but_never_a_person(void **state) {
    FighterFixture *fixture = *state;
    const Match *match = &fixture->session.bout.match;
    for (int seats = P1; seats <= BOTH; seats += P2) {
        fighter_fixture_start(fixture, seats);
        fighter_fixture_await(fixture, STEP_FIGHT);
        fighter_fixture_tap(fixture, 0, BUTTON_START);
        int32_t tick = match->tick;
        fighter_fixture_run(fixture, SETTLE_TICKS);
        assert_int_equal(match->tick - tick, seats == BOTH ? SETTLE_TICKS : 0);
        fighter_fixture_draw(fixture);
        fighter_fixture_run(fixture, 30 * TICKS_PER_SECOND);
        assert_true(match->tick > tick);
    }
}

/* fighter_fixture_run fails if a credit is spent without a Start or overdrawn, or if any text is
 * bad. */
static void random_hands_and_coins_never_break_the_flow(void **state) {
    FighterFixture *fixture = *state;
    Rng rng = rng_seeded(11);
    fixture->draw_every = 401;
    fixture->launch.options[FIGHT_OPTION_ROUND_SECONDS] = 10;
    fixture->launch.options[FIGHT_OPTION_TRAINING_SECONDS] = 20;
    for (int game = 0; game < test_size(8, 300); game++) {
        fixture->launch.seed = (uint64_t)game;
        fixture->launch.options[FIGHT_OPTION_MAY_REFUSE] = game % 2;
        fixture->overs = 0;
        fighter_fixture_start(fixture, 1 + game % BOTH);
        for (int move = 0; move < 2500 && fixture->overs == 0; move++) {
            Buttons start = rng_percent(&rng, 4) ? BUTTON_START : 0;
            Buttons both = (Buttons)(rng_next(&rng) & 0xff);
            fixture->closed[rng_below(&rng, SEATS)] = (both & rng_next(&rng)) | start;
            fixture->input.credits += rng_below(&rng, 300) == 0;
            fighter_fixture_run(fixture, 4);
        }
    }
    assert_true(fixture->visited[STEP_CHALLENGE] && fixture->visited[STEP_CONTINUE]);
    assert_true(fixture->spent > 0);
}

static void every_demo_ends_by_itself_after_some_fighting(void **state) {
    FighterFixture *fixture = *state;
    fixture->launch.kind = LAUNCH_DEMO;
    for (int demo = 0; demo < 2 * max_int(fixture->content->demo_count, 1); demo++) {
        fixture->launch.demo = demo;
        fighter_fixture_start(fixture, 0);
        assert_false(FIGHTER_GAME.invites(&fixture->session, 1));
        fighter_fixture_run(fixture, 41 * TICKS_PER_SECOND);
        const Side *side = fixture->session.bout.match.side;
        assert_true(side[0].tally.damage + side[1].tally.damage > 0);
        assert_int_equal(fixture->overs, demo + 1);
    }
}

static int percent_won_from_the_boss(const FightArt *art, int size, int level, int boss_level) {
    int matches = test_size(level == boss_level ? 40 : 16, 200); /* an even match varies most */
    int wins = 0;
    for (int i = 0; i < matches; i++) {
        Rng rng = rng_seeded((uint64_t)i);
        Team own = {.character = {art->playable[i % art->playable_count]}, .count = size};
        Ladder ladder = ladder_draw_up(art, &rng, &own, 2);
        MatchSetup setup = {{ladder.rung[0].team, ladder.rung[1].team}, .teams = size > 1};
        Duel duel;
        duel_begin(&duel, art->roster, &setup, (const int[]){level, boss_level}, (uint64_t)i);
        wins += duel_finish(&duel, art->roster) == 0;
    }
    print_message("# %d of level %d against a boss of level %d: %d of %d\n", size, level,
                  boss_level, wins, matches);
    return wins * 100 / matches;
}

static void the_boss_stops_a_middling_player_and_yields_to_a_good_or_stubborn_one(void **state) {
    const FightArt *art = &((FighterFixture *)*state)->content->art;
    for (int size = 1; size <= TEAM_MOST; size += TEAM_MOST - 1) {
        assert_true(percent_won_from_the_boss(art, size, CPU_LEVELS, CPU_LEVELS) >= 25);
        assert_true(percent_won_from_the_boss(art, size, 3, CPU_LEVELS) <= 35);
        assert_true(percent_won_from_the_boss(art, size, 2, 1) >= 75);
    }
}

static void a_winner_never_says_the_same_thing_twice_running(void **state) {
    FighterFixture *fixture = *state;
    fighter_fixture_start(fixture, P1);
    for (int match = 0, last = -1; match < 6; match++) {
        fighter_fixture_decide(fixture, 0);
        fighter_fixture_await(fixture, STEP_RESULT);
        assert_int_not_equal(fixture->session.screens.open[0].argument, last);
        last = fixture->session.screens.open[0].argument;
    }
}

static int pages_in_the_ending_of(FighterFixture *fixture, const int members[TEAM_MOST]) {
    fighter_fixture_start_direct(fixture, "bram", "bram", "cpu");
    Team *team = &fixture->session.player[0].team;
    team->count = TEAM_MOST;
    memcpy(team->character, members, sizeof team->character);
    int last = 0;
    fighter_fixture_show(fixture, STEP_ENDING, 0, 1);
    while (fighter_fixture_step(fixture) == STEP_ENDING) {
        last = fixture->session.screens.open[0].argument;
        fighter_fixture_run(fixture, TICKS_PER_SECOND);
    }
    return last + 1;
}

static void an_ending_tells_a_named_teams_story_or_else_only_the_leaders(void **state) {
    enum { CROWN_AND_STAFF_ROLL = 2 };
    FighterFixture *fixture = *state;
    const FightArt *art = &fixture->content->art;
    const NamedTeam *team = art->roster->team;
    int members[TEAM_MOST] = {team[0].member[0], team[0].member[1], team[0].member[2]};
    assert_int_equal(pages_in_the_ending_of(fixture, members),
                     atlas_clip_count(art->team_ending[0]) + CROWN_AND_STAFF_ROLL);
    members[2] = team[1].member[0];
    assert_int_equal(pages_in_the_ending_of(fixture, members), 1 + CROWN_AND_STAFF_ROLL);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        FIGHTER_TEST(left_alone_every_screen_times_out_and_nothing_is_spent),
        FIGHTER_TEST(winning_every_match_meets_the_rival_and_the_boss_and_ends_as_champion),
        FIGHTER_TEST(someone_who_touches_nothing_is_fighting_within_45_seconds),
        FIGHTER_TEST(a_touch_gives_the_screen_its_full_time),
        FIGHTER_TEST(no_stage_is_fought_on_twice_running),
        FIGHTER_TEST(hammering_skips_none_of_an_ending_but_holding_turns_its_page),
        FIGHTER_TEST(reading_the_move_list_stops_the_cpu_for_a_while_but_never_a_person),
        FIGHTER_TEST(random_hands_and_coins_never_break_the_flow),
        FIGHTER_TEST(every_demo_ends_by_itself_after_some_fighting),
        FIGHTER_TEST(the_boss_stops_a_middling_player_and_yields_to_a_good_or_stubborn_one),
        FIGHTER_TEST(a_winner_never_says_the_same_thing_twice_running),
        FIGHTER_TEST(an_ending_tells_a_named_teams_story_or_else_only_the_leaders),
    };
    return cmocka_run_group_tests(tests, fighter_fixture_open, fighter_fixture_close);
}
