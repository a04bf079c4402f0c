/* Where ghosts turn up: ghost battle, the ladder and attract mode. */
#include <string.h>

#include "games/fighter/regulars/regulars_fixture.h"
#include "games/fighter/session/flow.h"

static void teach(const char *initials, int character) {
    regulars_profile(initials);
    regulars_play(character, 0, phrase_format("teach %s", initials).text, 0);
}

static void enter_ghost_battle(void) {
    regulars_pay();
    cab_tap("p1.down p1.a");
    assert_status("fighter.row", "ghosts");
    cab_tap("p1.a");
    regulars_await("ghosts");
}

static bool ghost_remembers(void) {
    return regulars_session()->bout.ghost[1].memory.count[OCCASION_OPENING] > 0;
}

static void a_credit_of_ghost_battle_meets_each_ghost_once_even_across_a_cut(void **state) {
    (void)state;
    regulars_switch_on("[fighter]\nmatches = 2", "battle");
    teach("ABC", 1);
    enter_ghost_battle();
    assert_status("fighter.row", "ABC");
    cab_assert_text_fits();
    regulars_await("versus");
    cab_assert_text_fits();
    regulars_decide(0);
    assert_true(ghost_remembers());
    regulars_await("result");

    regulars_switch_on("[fighter]\nmatches = 2", "battle");
    cab_launch("p1.start p1.start");
    regulars_await("ghosts");
    assert_status("fighter.row", "house");
    regulars_await("fight");
    cab_assert_text_fits();
    regulars_decide(0);
    assert_true(ghost_remembers());
    regulars_await("ghosts");
    cab_assert_text_fits();
    cab_wait(7 * TICKS_PER_SECOND);
    assert_status("screen", "menu");
    assert_int_equal(regulars_record("ABC").ghost_losses, 1);
    assert_int_equal(cab_book(BOOK_SPENT), 1);
}

static void a_continue_in_ghost_battle_leads_back_to_the_list(void **state) {
    (void)state;
    regulars_switch_on("", NULL);
    enter_ghost_battle();
    regulars_decide(1);
    regulars_await("continue");
    cab_assert_text_fits();
    cab_coins(SWITCH_COIN1, 1);
    cab_tap("p1.start");
    regulars_await("ghosts");
    assert_int_equal(regulars_session()->player[0].ghosts_beaten, 0);
}

/* Returns how many of the matches before the rival were against a ghost. */
static int climb_past_the_guests(const char *expected_ghost) {
    const Session *session = regulars_session();
    int ghosts = 0;
    regulars_pay();
    do {
        regulars_await("fight");
        if (session->match_config.ghost[1].id != NO_GHOST) {
            assert_status("fighter.seat2.ghost", expected_ghost);
            assert_true(session->player[0].ladder.at > 0);
            assert_int_equal(session->match_config.setup.team[1].count, TEAM_MOST);
            ghosts++;
        }
        regulars_decide(0);
        regulars_await("result");
    } while (session->player[0].ladder.rung[session->player[0].ladder.at].kind == RUNG_GUEST);
    return ghosts;
}

static void draw_any_surprise(void) {
    const ScreenStack *screens = &regulars_session()->screens;
    if (screen_top(screens) == STEP_SURPRISE && screen_top_age(screens) == TICKS_PER_SECOND) {
        cab_assert_text_fits();
    }
}

static void one_regulars_ghost_breaks_in_on_a_ladder(void **state) {
    (void)state;
    regulars_switch_on("[fighter]\nmatches = 5", NULL);
    teach("WWW", 1);
    cab_after_tick = draw_any_surprise;
    assert_int_equal(climb_past_the_guests("WWW"), 1);
    cab_after_tick = NULL;
    assert_int_equal(regulars_record("WWW").news.losses, 1);
}

static void run_demo(int turn, int ticks) {
    running_stop(&cab->running);
    running_begin_demo(&cab->running, &cab->lineup.slot[0], turn);
    for (int tick = 0; tick < ticks; tick++) {
        running_tick_demo(&cab->running, &cab->lineup.slot[0], NULL);
    }
    for (cab->ui->language = 0; cab->ui->language < language_count(); cab->ui->language++) {
        cab->lineup.slot[0].game->draw(cab->lineup.slot[0].content, regulars_session(), cab->ui);
    }
    assert_string_equal(cab->ui->first_text_fault.text, "");
}

static void attract_mode_shows_the_champion_and_two_ghosts_and_stores_nothing(void **state) {
    (void)state;
    regulars_switch_on("", NULL);
    const Session *session = regulars_session();
    run_demo(3, 60);
    assert_int_equal(screen_top(&session->screens), STEP_DEMO);
    assert_true(rated_is_house(&session->match_config.ghost[0]));
    teach("ABC", 0);
    teach("DEF", 1);
    teach("DEF", 1);
    profiles_set_hidden(&cab->profiles, regulars_profile("ABC"), true);
    cab_wait(1);
    run_demo(1, 60);
    assert_int_equal(screen_top(&session->screens), STEP_CHAMPION);
    const RatingList *champions = screen_top_state(&session->screens);
    assert_string_equal(champions->entry[0].initials, "DEF");
    assert_string_equal(champions->entry[1].initials, HIDDEN_INITIALS);
    run_demo(1, 8 * TICKS_PER_SECOND);
    assert_int_equal((int64_t)session->match_config.ghost[0].id + session->match_config.ghost[1].id,
                     (int64_t)regulars_profile("ABC") + regulars_profile("DEF"));
    assert_true(ghost_remembers());
    assert_false(store_has_changes(cab->store));
}

static void with_ghosts_off_none_learns_or_appears_and_none_is_lost(void **state) {
    (void)state;
    regulars_switch_on("", "off");
    teach("ABC", 1);
    enter_ghost_battle();
    regulars_switch_on("[fighter]\nghosts = no\nmatches = 4", "off");
    cab_launch("p1.start p1.start");
    regulars_decide(1);
    assert_status("fighter.mode", "single");
    regulars_await("continue");
    assert_contains(regulars_start(0, 1, "ghost ABC").text, "ghosts = no");
    run_demo(3, 8 * TICKS_PER_SECOND);
    assert_int_equal(regulars_session()->match_config.ghost[0].id, NO_GHOST);
    regulars_pay();
    regulars_sign_in("DEF");
    cab_tap("p1.a p1.down p1.a");
    assert_string_not_equal(cab_status("fighter.row").text, "ghosts");
    for (int rung = 0; rung < 2; rung++) {
        regulars_decide(0);
        assert_status("fighter.seat2.ghost", "null");
        regulars_await("result");
    }
    assert_int_equal(regulars_record("DEF").ghosts.count, 0);
    assert_true(regulars_has_stored_ghost("ABC", 1));
}

static void of_a_thousand_regulars_the_best_and_the_nearest_are_listed(void **state) {
    (void)state;
    static Events events;
    regulars_switch_on("", NULL);
    for (int i = 0; i < PROFILES_MOST; i++) {
        directory_put(&cab->profiles.directory, (Profile){i + 1, "WWW", "1111"});
        events_clear(&events);
        record_write(regulars_roster(), &(FightRecord){600 + i, .ghosts.count = 1}, 0, &events);
        slot_put_summary(cab->lineup.slot, i + 1, events.event[0].value, cab->store);
    }
    enter_ghost_battle();
    const RatingList *ratings = screen_top_state(&regulars_session()->screens);
    assert_int_equal(ratings->entry[0].rating, 600 + PROFILES_MOST - 1);
    for (int i = 1; i < ratings->count; i++) {
        assert_true(ratings->entry[i].rating <= ratings->entry[i - 1].rating);
    }
    cab_assert_text_fits();
    cab_tap("p1.a");
    assert_int_equal(regulars_session()->match_config.ghost[1].rating, RATING_START);
}

static void browsing_cannot_hold_the_cabinet(void **state) {
    (void)state;
    regulars_switch_on("", NULL);
    regulars_pay();
    cab_tap("p1.down");
    int64_t start = cab->tick;
    while (screen_is_open(&regulars_session()->screens, STEP_MODE)) {
        cab_tap("p1.a");
        cab_tap(screen_top(&regulars_session()->screens) == STEP_MORE ? "p1.up" : "p1.b");
        cab_wait(screen_top(&regulars_session()->screens) == STEP_MORE ? 15 * TICKS_PER_SECOND : 0);
        cab_tap("p1.b");
        assert_true(cab->tick - start < 3 * 60 * TICKS_PER_SECOND);
    }
}

static void a_house_ghost_that_cannot_be_used_is_reported_and_left_out(void **state) {
    (void)state;
    regulars_switch_on("", NULL);
    test_file("house/900-nobody.ghost", "");
    test_file(phrase_format("house/950-%s.ghost", regulars_fighter(0)).text, "not a ghost");
    HouseGhosts house = {0};
    Problems problems = {0};
    house_load(&house, regulars_roster(), test_path("house").text, &problems);
    assert_int_equal(house.count, 0);
    assert_contains(problems.kept[0].text, "900-nobody.ghost: a house ghost is named");
    assert_contains(problems.kept[1].text, "damaged");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CABINET_TEST(a_credit_of_ghost_battle_meets_each_ghost_once_even_across_a_cut),
        CABINET_TEST(a_continue_in_ghost_battle_leads_back_to_the_list),
        CABINET_TEST(one_regulars_ghost_breaks_in_on_a_ladder),
        CABINET_TEST(attract_mode_shows_the_champion_and_two_ghosts_and_stores_nothing),
        CABINET_TEST(with_ghosts_off_none_learns_or_appears_and_none_is_lost),
        CABINET_TEST(of_a_thousand_regulars_the_best_and_the_nearest_are_listed),
        CABINET_TEST(browsing_cannot_hold_the_cabinet),
        CABINET_TEST(a_house_ghost_that_cannot_be_used_is_reported_and_left_out),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
