/* Replays in the cabinet: which matches are kept, the list, the controls and attract mode. */
#include <string.h>

#include "games/fighter/more_modes_fixture.h"
#include "games/fighter/session/flow.h"

#define ONE_ROUND "[fighter]\nrounds_to_win = 1\n"

/* Both walk in and press buttons at random. Returns 1P's lead in life at the end. */
static int brawl(const char *words) {
    Rng rng = rng_seeded(1);
    assert_string_equal(regulars_start(0, 1, words).text, "");
    const Match *match = &regulars_session()->bout.match;
    while (match->phase != MATCH_OVER) {
        int seat = rng_below(&rng, SEATS);
        Buttons button = rng_percent(&rng, 50) ? BUTTON_A << rng_below(&rng, 4) : 0;
        more_hold(seat, direction_buttons(6, match->side[seat].fighter.facing) | button);
        cab_wait(3);
    }
    more_hold(0, 0);
    more_hold(1, 0);
    return match->side[0].fighter.life - match->side[1].fighter.life;
}

static void watch_the_latest(void) {
    regulars_pay();
    more_open("replays");
    cab_assert_text_fits();
    cab_tap("p1.a");
    cab_assert_text_fits();
    cab_wait(3 * TICKS_PER_SECOND);
}

static void a_player_can_pause_step_rewind_and_see_the_same_ending(void **state) {
    (void)state;
    regulars_switch_on(ONE_ROUND, "kept");
    int lead = brawl("simple");
    regulars_switch_on(ONE_ROUND, "kept");
    watch_the_latest();
    cab_wait(4 * TICKS_PER_SECOND);
    cab_tap("p1.a");
    cab_assert_text_fits();
    int tick = more_number("fighter.replay.tick");
    int x = more_number("fighter.p1.x");
    cab_wait(10);
    cab_tap("p1.right p1.right p1.right");
    assert_int_equal(more_number("fighter.replay.tick"), tick + 3);
    cab_tap("p1.left p1.left p1.left");
    assert_int_equal(more_number("fighter.replay.tick"), tick);
    assert_int_equal(more_number("fighter.p1.x"), x);
    cab_tap("p1.a p1.left");
    assert_true(more_number("fighter.replay.tick") < tick - 2 * TICKS_PER_SECOND);
    more_hold(0, BUTTON_RIGHT);
    cab_wait(more_number("fighter.replay.ticks") / 4);
    more_hold(0, 0);
    cab_assert_text_fits();
    assert_status("fighter.phase", "over");
    assert_int_equal(more_number("fighter.p1.life") - more_number("fighter.p2.life"), lead);
    cab_tap("p1.b p1.b p1.b");
    assert_status("fighter.screen", "mode");
}

static void a_match_against_the_cpu_is_not_kept(void **state) {
    (void)state;
    regulars_switch_on(ONE_ROUND, NULL);
    regulars_play(0, 1, "cpu", 0);
    watch_the_latest();
    assert_status("fighter.screen", "replays");
    assert_status("fighter.listed", "0");
}

static void a_replay_that_would_go_otherwise_is_refused_with_the_reason(void **state) {
    (void)state;
    regulars_switch_on(ONE_ROUND, NULL);
    regulars_play(0, 1, "", 0); /* its round is cut short by no input, as other rules might */
    watch_the_latest();
    assert_status("fighter.screen", "replays");
    assert_status("fighter.verdict", "other_rules");
    cab_assert_text_fits();
    cab_tap("p1.b");
    ((FightContent *)cab->lineup.slot[0].content)->art.roster->character[1].hash++;
    cab_tap("p1.a p1.a");
    assert_status("fighter.verdict", "other_moves");
    cab_assert_text_fits();
}

static void watching_cannot_hold_the_cabinet_for_ever(void **state) {
    (void)state;
    regulars_switch_on(ONE_ROUND, NULL);
    brawl("");
    watch_the_latest();
    cab_tap("p1.a");
    regulars_session()->watching_ticks = WATCHING_TICKS_MOST - TICKS_PER_SECOND;
    cab_assert_text_fits();
    regulars_await("replays");
    cab_tap("p1.a");
    assert_status("fighter.screen", "replays");
    cab_assert_text_fits();
    regulars_await("fight");
}

static const ReplayLabel *show_highlight(void) {
    Slot *slot = &cab->lineup.slot[0];
    running_stop(&cab->running);
    running_begin_demo(&cab->running, slot, 2);
    running_tick_demo(&cab->running, slot, NULL);
    assert_int_equal(screen_top(&regulars_session()->screens), STEP_HIGHLIGHT);
    return &regulars_session()->viewer.replay.label;
}

static void attract_mode_shows_a_good_match_to_its_knockout_under_todays_initials(void **state) {
    (void)state;
    regulars_switch_on(ONE_ROUND, NULL);
    int profile = regulars_profile("ABC");
    int lead = brawl("teach ABC");
    assert_string_equal(show_highlight()->player[0].initials, "ABC");
    Slot *slot = &cab->lineup.slot[0];
    int ticks = 0;
    for (; running_tick_demo(&cab->running, slot, NULL); ticks++) {
        if (ticks % 100 == 0) {
            slot->game->draw(slot->content, slot->state, cab->ui);
        }
    }
    const Side *side = regulars_session()->bout.match.side;
    assert_string_equal(cab->ui->first_text_fault.text, "");
    assert_int_equal(side[0].fighter.life - side[1].fighter.life, lead);
    assert_in_range(ticks, 10 * TICKS_PER_SECOND, 35 * TICKS_PER_SECOND);

    Profile hidden = *directory_get(&cab->profiles.directory, profile);
    hidden.hidden = true;
    directory_put(&cab->profiles.directory, hidden);
    assert_string_equal(show_highlight()->player[0].initials, HIDDEN_INITIALS);
}

static void a_replay_that_is_left_paused_or_finished_closes_by_itself(void **state) {
    (void)state;
    regulars_switch_on(ONE_ROUND, NULL);
    brawl("");
    watch_the_latest();
    cab_tap("p1.a");
    cab_wait(25 * TICKS_PER_SECOND);
    cab_tap("p1.right");
    cab_wait(25 * TICKS_PER_SECOND);
    assert_status("fighter.replay.paused", "true");
    cab_wait(6 * TICKS_PER_SECOND);
    assert_status("fighter.screen", "replays");
    cab_tap("p1.a");
    cab_wait(more_number("fighter.replay.ticks") + 25 * TICKS_PER_SECOND);
    assert_status("fighter.screen", "replay");
    cab_wait(10 * TICKS_PER_SECOND);
    assert_status("fighter.screen", "replays");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CABINET_TEST(a_player_can_pause_step_rewind_and_see_the_same_ending),
        CABINET_TEST(a_match_against_the_cpu_is_not_kept),
        CABINET_TEST(a_replay_that_would_go_otherwise_is_refused_with_the_reason),
        CABINET_TEST(watching_cannot_hold_the_cabinet_for_ever),
        CABINET_TEST(attract_mode_shows_a_good_match_to_its_knockout_under_todays_initials),
        CABINET_TEST(a_replay_that_is_left_paused_or_finished_closes_by_itself),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
