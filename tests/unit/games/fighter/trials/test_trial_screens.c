/* Trials in the cabinet: paying, clearing, the demonstration, and what is kept. */
#include <string.h>

#include "games/fighter/more_modes_fixture.h"
#include "games/fighter/session/flow.h"

static void enter_trials(void) {
    more_open("trials");
    more_pick_fighter();
    regulars_await("trials");
}

/* On the panel, as the demonstration has it. */
static void perform(void) {
    const TrialCourse *course = &regulars_session()->trials;
    const Trial trial = course->set.trial[course->at];
    regulars_await("trial");
    for (int tick = 0; tick <= trial.demo_ticks + 1; tick++) {
        more_hold(0, trial_demo_buttons(&trial, 0, tick));
    }
    assert_int_equal(more_number("fighter.trial.done"), trial.step_count);
    cab_assert_text_fits();
    for (int i = 0; i < 900 && more_number("fighter.trial.done") > 0; i += 5) {
        cab_wait(5);
        if (strcmp(cab_status("fighter.screen").text, "trials") == 0) {
            return;
        }
    }
}

static void clearing_all_eight_is_kept_for_the_profile_through_a_power_cut(void **state) {
    (void)state;
    regulars_switch_on("", "cleared");
    regulars_pay();
    regulars_sign_in("ABC");
    cab_wait(TICKS_PER_SECOND);
    cab_tap("p1.b");
    enter_trials();
    cab_tap("p1.a");
    for (int i = 1; i <= TRIALS_A_SET; i++) {
        perform();
        assert_int_equal(more_number("fighter.cleared"), i);
    }
    regulars_await("trials");
    cab_assert_text_fits();
    int seconds = more_number("fighter.training.seconds");
    assert_in_range(seconds, 100, 220);

    more_cut_power("", "cleared");
    cab_type("p1", "ABC");
    cab_type("p1", REGULAR_PIN);
    regulars_await("select");
    cab_tap("p1.b");
    regulars_await("trials");
    assert_int_equal(more_number("fighter.cleared"), TRIALS_A_SET);
    assert_in_range(more_number("fighter.training.seconds"), seconds - 2, seconds + 5);
    assert_status("credits", "0");
}

static void the_demonstration_ticks_every_step_and_clears_nothing(void **state) {
    (void)state;
    regulars_switch_on("", NULL);
    regulars_pay();
    enter_trials();
    cab_tap("p1.down p1.down p1.down p1.d");
    regulars_await("trial");
    int most = 0;
    for (int i = 0; i < 200 && strcmp(cab_status("fighter.trial.demonstration").text, "true") == 0;
         i++) {
        most = max_int(most, more_number("fighter.trial.done"));
        cab_wait(5);
    }
    assert_int_equal(most, more_number("fighter.trial.steps"));
    assert_status("fighter.trial.demonstration", "false");
    assert_status("fighter.cleared", "0");
}

static void a_guest_who_signs_in_brings_their_ticks(void **state) {
    (void)state;
    regulars_switch_on("", NULL);
    regulars_pay();
    enter_trials();
    cab_tap("p1.a");
    perform();
    regulars_await("trial");
    cab_tap("p1.start p1.up");
    cab_assert_text_fits();
    cab_tap("p1.a");
    regulars_await("trials");
    regulars_sign_in("ABC");
    cab_wait(2);
    Phrase key =
        phrase_format("trials/%s", regulars_fighter(regulars_session()->trials.look.character));
    assert_non_null(records_get(&cab->running.sitter[0].records, key.text).data);
}

static void trials_and_training_share_the_time_that_a_credit_buys(void **state) {
    (void)state;
    regulars_switch_on("[fighter]\ntraining_seconds = 10\n", NULL);
    regulars_pay();
    enter_trials();
    cab_coins(SWITCH_COIN1, 1);
    cab_tap("p2.start");
    assert_status("credits", "1");
    regulars_await("continue");
    cab_assert_text_fits();
    cab_tap("p1.start");
    regulars_await("trials");
    assert_status("credits", "0");
    cab_wait(2 * TICKS_PER_SECOND);
    more_choose_row("training");
    regulars_await("training");
    assert_in_range(more_number("fighter.training.seconds"), 5, 7);
    cab_tap("p1.start p1.up p1.up p1.a");
    regulars_await("trials");
    assert_in_range(more_number("fighter.training.seconds"), 3, 6);
}

static void every_trial_fits_both_of_its_screens_in_every_language(void **state) {
    (void)state;
    regulars_switch_on("", NULL);
    regulars_pay();
    enter_trials();
    Session *session = regulars_session();
    for (int i = 0; i < 2 * regulars_roster()->count * TRIALS_A_SET; i += test_size(3, 1)) {
        Team *team = &session->player[0].team;
        team->character[0] = i / TRIALS_A_SET / 2;
        team->simple = i / TRIALS_A_SET % 2;
        session->trials.at = i % TRIALS_A_SET;
        screen_reset(&session->screens, STEP_TRIALS, TRIALS_WHERE_LEFT);
        cab_wait(1);
        cab_assert_text_fits();
        screen_reset(&session->screens, STEP_TRIAL, i % 2);
        cab_wait(1);
        cab_assert_text_fits();
    }
}

static void changing_fighter_again_and_again_cannot_hold_the_cabinet(void **state) {
    (void)state;
    regulars_switch_on("[fighter]\ntraining_seconds = 30\n", NULL);
    regulars_pay();
    enter_trials();
    for (int change = 0; change < 4; change++) {
        assert_status("fighter.screen", "trials");
        assert_true(more_number("fighter.training.seconds") > 20);
        cab_tap("p1.up p1.up p1.up p1.a");
        cab_wait(36 * TICKS_PER_SECOND);
    }
    assert_true(more_number("fighter.training.seconds") < 10);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CABINET_TEST(clearing_all_eight_is_kept_for_the_profile_through_a_power_cut),
        CABINET_TEST(the_demonstration_ticks_every_step_and_clears_nothing),
        CABINET_TEST(a_guest_who_signs_in_brings_their_ticks),
        CABINET_TEST(trials_and_training_share_the_time_that_a_credit_buys),
        CABINET_TEST(every_trial_fits_both_of_its_screens_in_every_language),
        CABINET_TEST(changing_fighter_again_and_again_cannot_hold_the_cabinet),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
