/* Picking fighters, and their order. */
#include <string.h>

#include "base/hash.h"
#include "games/fighter/fighter_fixture.h"

enum { P1 = 1, BOTH = 3 };

static void reach(FighterFixture *fixture, FlowStep step) {
    fixture->session.touched = true;
    fighter_fixture_await(fixture, step);
    fighter_fixture_run(fixture, SCREEN_WIPE_TICKS);
}

static void tap_each(FighterFixture *fixture, int seat, const Buttons *buttons) {
    for (; *buttons; buttons++) {
        fighter_fixture_tap(fixture, seat, *buttons);
        fighter_fixture_draw(fixture);
    }
}

#define TAPS(fixture, seat, ...) tap_each(fixture, seat, (const Buttons[]){__VA_ARGS__, 0})

static void teams_fight_in_the_order_chosen(void **state) {
    FighterFixture *fixture = *state;
    fighter_fixture_start(fixture, P1);
    reach(fixture, STEP_ORDER);
    Team picked = fixture->session.player[0].team;
    TAPS(fixture, 0, BUTTON_B, BUTTON_D, BUTTON_C, BUTTON_A);
    fighter_fixture_await(fixture, STEP_FIGHT);
    const Team *team = &fixture->session.bout.match.setup.team[0];
    assert_int_equal(team->character[0], picked.character[2]);
    assert_int_equal(team->character[1], picked.character[0]);
    assert_int_equal(team->character[2], picked.character[1]);
}

static uint64_t picture_after_ordering(FighterFixture *fixture, int seats, Buttons first) {
    fighter_fixture_start(fixture, seats);
    reach(fixture, STEP_ORDER);
    fighter_fixture_tap(fixture, 0, first);
    fixture->ui->tick = 0;
    fighter_fixture_draw(fixture);
    return hash_bytes(HASH_START, fixture->ui->canvas->pixels,
                      sizeof(Colour) * SCREEN_W * SCREEN_H);
}

static void the_screen_tells_another_player_nothing_of_the_order(void **state) {
    FighterFixture *fixture = *state;
    assert_int_equal(picture_after_ordering(fixture, BOTH, BUTTON_A),
                     picture_after_ordering(fixture, BOTH, BUTTON_C));
    assert_int_not_equal(picture_after_ordering(fixture, P1, BUTTON_A),
                         picture_after_ordering(fixture, P1, BUTTON_C));
}

static void two_players_who_pick_one_fighter_get_different_colours(void **state) {
    FighterFixture *fixture = *state;
    fixture->launch.options[FIGHT_OPTION_FORMAT] = FORMAT_SINGLE;
    fighter_fixture_start(fixture, BOTH);
    reach(fixture, STEP_SELECT);
    TAPS(fixture, 0, BUTTON_A, BUTTON_C);
    TAPS(fixture, 1, BUTTON_A, BUTTON_DOWN, BUTTON_C);
    fighter_fixture_await(fixture, STEP_FIGHT);
    const Side *side = fixture->session.bout.match.side;
    assert_int_equal(side[0].fighter.character, side[1].fighter.character);
    assert_int_equal(side[0].fighter.colour, 1);
    assert_int_equal(side[1].fighter.colour, 0);
}

static Team random_team(FighterFixture *fixture, int seed) {
    fixture->launch.seed = (uint64_t)seed;
    fighter_fixture_start(fixture, P1);
    reach(fixture, STEP_SELECT);
    TAPS(fixture, 0, BUTTON_A, BUTTON_LEFT, BUTTON_A, BUTTON_A, BUTTON_A);
    reach(fixture, STEP_HOW_TO);
    return fixture->session.player[0].team;
}

static void random_select_gives_three_different_fighters_and_varies(void **state) {
    unsigned leaders = 0;
    for (int seed = 0; seed < 6; seed++) {
        const int *who = (Team[]) {
            random_team(*state, seed)
            } -> character;
        assert_true(who[0] != who[1] && who[1] != who[2] && who[0] != who[2]);
        leaders |= 1u << who[0];
    }
    assert_true(__builtin_popcount(leaders) >= 3);
}

static void after_a_continue_one_button_picks_the_last_team_again(void **state) {
    FighterFixture *fixture = *state;
    Team last = random_team(fixture, 1);
    fighter_fixture_decide(fixture, 1);
    reach(fixture, STEP_CONTINUE);
    fixture->input.credits = 1;
    fighter_fixture_tap(fixture, 0, BUTTON_START);
    reach(fixture, STEP_SELECT);
    TAPS(fixture, 0, BUTTON_A, BUTTON_A, BUTTON_A);
    fighter_fixture_run(fixture, 2 * TICKS_PER_SECOND);
    assert_int_equal(fighter_fixture_step(fixture), STEP_LADDER);
    assert_memory_equal(fixture->session.player[0].team.character, last.character,
                        sizeof last.character);
}

static void one_button_picks_the_rest_of_the_first_fighters_team(void **state) {
    FighterFixture *fixture = *state;
    const Roster *roster = fixture->content->art.roster;
    fighter_fixture_start(fixture, P1);
    reach(fixture, STEP_SELECT);
    TAPS(fixture, 0, BUTTON_A, BUTTON_UP, BUTTON_RIGHT, BUTTON_RIGHT, BUTTON_A, BUTTON_A, BUTTON_A);
    reach(fixture, STEP_HOW_TO);
    const Team *team = &fixture->session.player[0].team;
    assert_int_equal(roster_team_of(roster, team->character, team->count), roster->team_count - 1);
}

static void a_team_ladder_meets_every_other_whole_team_once(void **state) {
    const FightArt *art = &((FighterFixture *)*state)->content->art;
    const Roster *roster = art->roster;
    for (int i = 0; i < art->playable_count; i++) {
        Rng rng = rng_seeded((uint64_t)i);
        Team own = {.character = {art->playable[i]}, .count = TEAM_MOST};
        Ladder ladder = ladder_draw_up(art, &rng, &own, 5);
        int met[CHARACTERS_MOST + 1] = {0};
        for (int rung = 0; rung < ladder.count; rung++) {
            const Team *team = &ladder.rung[rung].team;
            met[1 + roster_team_of(roster, team->character, team->count)]++;
        }
        for (int team = 0; team < roster->team_count; team++) {
            bool is_own = team == roster->character[art->playable[i]].team;
            if (!is_own && roster->team[team].count == TEAM_MOST) {
                assert_int_equal(met[1 + team], 1);
            }
        }
    }
}

static void sign_in(FighterFixture *fixture, const Records *records) {
    fixture->input.seat[0].profile = 1;
    memcpy(fixture->input.seat[0].initials, "ABC", sizeof "ABC");
    fixture->input.seat[0].records = records;
}

static bool can_pick_the_boss(FighterFixture *fixture) {
    fixture->launch.options[FIGHT_OPTION_FORMAT] = FORMAT_SINGLE;
    fighter_fixture_start(fixture, P1);
    reach(fixture, STEP_SELECT);
    TAPS(fixture, 0, BUTTON_A, BUTTON_LEFT, BUTTON_LEFT, BUTTON_A);
    fighter_fixture_await(fixture, STEP_FIGHT);
    return fixture->session.bout.match.side[0].fighter.character == fixture->content->art.boss;
}

/* Clears a short ladder as a guest, signs in during the ending, and keeps what is stored then. */
static void clear_the_ladder(FighterFixture *fixture, bool continues, Records *records) {
    fixture->input.seat[0] = (GameSeat){0};
    fixture->launch.options[FIGHT_OPTION_MATCHES] = 2;
    fighter_fixture_start(fixture, P1);
    if (continues) {
        fighter_fixture_decide(fixture, 1);
        reach(fixture, STEP_CONTINUE);
        fixture->input.credits = 1;
        fighter_fixture_tap(fixture, 0, BUTTON_START);
    }
    fighter_fixture_decide(fixture, 0);
    fighter_fixture_decide(fixture, 0);
    reach(fixture, STEP_ENDING);
    sign_in(fixture, records);
    fighter_fixture_run(fixture, 1);
    for (int i = 0; i < fixture->events.count; i++) {
        const Event *event = &fixture->events.event[i];
        if (event->kind == EVENT_PUT) {
            records_put(records, event->name, event->value);
        }
    }
}

static void only_a_clear_on_one_credit_unlocks_the_boss_for_that_profile(void **state) {
    FighterFixture *fixture = *state;
    Records records = {0};
    clear_the_ladder(fixture, true, &records);
    assert_false(can_pick_the_boss(fixture));
    clear_the_ladder(fixture, false, &records);
    assert_true(can_pick_the_boss(fixture));
    fixture->input.seat[0] = (GameSeat){0};
    assert_false(can_pick_the_boss(fixture));
    records_clear(&records);
}

static void every_fighters_page_fits_a_lone_players_screen(void **state) {
    FighterFixture *fixture = *state;
    fighter_fixture_start(fixture, P1);
    reach(fixture, STEP_SELECT);
    TAPS(fixture, 0, BUTTON_A);
    for (int i = 0; i < fixture->content->art.playable_count; i++) {
        TAPS(fixture, 0, BUTTON_RIGHT);
    }
    assert_int_equal(fighter_fixture_step(fixture), STEP_SELECT);
}

static void a_named_team_never_meets_its_own_members_on_the_ladder(void **state) {
    const FightArt *art = &((FighterFixture *)*state)->content->art;
    const Roster *roster = art->roster;
    for (int seed = 0; seed < 40; seed++) {
        int named = seed % roster->team_count;
        Rng rng = rng_seeded((uint64_t)seed);
        Team own = {.count = TEAM_MOST};
        memcpy(own.character, roster->team[named].member, sizeof own.character);
        Ladder ladder = ladder_draw_up(art, &rng, &own, LADDER_MOST);
        assert_int_equal(ladder.count, LADDER_MOST);
        for (const Rung *rung = ladder.rung; rung < ladder.rung + ladder.count; rung++) {
            for (int member = 0; member < rung->team.count; member++) {
                assert_int_not_equal(roster->character[rung->team.character[member]].team, named);
            }
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        FIGHTER_TEST(every_fighters_page_fits_a_lone_players_screen),
        FIGHTER_TEST(teams_fight_in_the_order_chosen),
        FIGHTER_TEST(the_screen_tells_another_player_nothing_of_the_order),
        FIGHTER_TEST(two_players_who_pick_one_fighter_get_different_colours),
        FIGHTER_TEST(random_select_gives_three_different_fighters_and_varies),
        FIGHTER_TEST(after_a_continue_one_button_picks_the_last_team_again),
        FIGHTER_TEST(one_button_picks_the_rest_of_the_first_fighters_team),
        FIGHTER_TEST(a_team_ladder_meets_every_other_whole_team_once),
        FIGHTER_TEST(only_a_clear_on_one_credit_unlocks_the_boss_for_that_profile),
        FIGHTER_TEST(a_named_team_never_meets_its_own_members_on_the_ladder),
    };
    return cmocka_run_group_tests(tests, fighter_fixture_open, fighter_fixture_close);
}
