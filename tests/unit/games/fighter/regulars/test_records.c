/* What a profile keeps: its ghosts, its rating and its last pick. */
#include <string.h>

#include "games/fighter/more_modes_fixture.h"
#include "games/fighter/regulars/rating.h"

static void only_the_three_most_played_fighters_keep_a_ghost(void **state) {
    (void)state;
    regulars_switch_on("", NULL);
    regulars_profile("ABC");
    const int played[] = {0, 0, 1, 2, 2, 3};
    for (int i = 0; i < COUNT_OF(played); i++) {
        regulars_play(played[i], 0, "teach ABC", 0);
    }
    assert_true(regulars_has_stored_ghost("ABC", 1) && !regulars_has_stored_ghost("ABC", 3));
    regulars_play(3, 0, "teach abc", 0);
    assert_true(!regulars_has_stored_ghost("ABC", 1) && regulars_has_stored_ghost("ABC", 3));
    FightRecord record = regulars_record("ABC");
    assert_int_equal(record.ghosts.count, GHOSTS_A_PROFILE);
    assert_memory_equal(record.ghosts.character, ((int[]){0, 2, 3}), sizeof(int[3]));
    assert_int_equal(record.best_streak, COUNT_OF(played) + 1);
}

static void the_owner_is_told_once_how_their_ghost_did_and_who_beat_it(void **state) {
    (void)state;
    regulars_switch_on("", "news");
    regulars_profile("ABC");
    regulars_profile("DEF");
    regulars_play(0, 1, "teach ABC cpu", 0);
    regulars_play(1, 0, "ghost ABC teach DEF", 0);
    regulars_await("result");
    cab_wait(TICKS_PER_SECOND);
    cab_assert_text_fits();
    regulars_play(1, 0, "ghost ABC", 0);
    regulars_play(1, 0, "ghost ABC", 1);
    regulars_play(1, 0, "ghost ABC teach ABC", 0);
    assert_int_equal(regulars_record("DEF").rating, RATING_START + 16);
    assert_int_equal(regulars_record("ABC").rating, RATING_START);

    regulars_switch_on("", "news");
    regulars_pay();
    regulars_sign_in("ABC");
    const Greeting *greeting = &regulars_session()->player[0].greeting;
    assert_int_equal(greeting->news.wins, 1);
    assert_int_equal(greeting->news.losses, 2);
    assert_int_equal(greeting->news.victors, 2);
    assert_string_equal(greeting->victor[0], "");
    assert_string_equal(greeting->victor[1], "DEF");
    cab_assert_text_fits();
    FightRecord record = regulars_record("ABC");
    assert_int_equal(record.news.wins + record.news.losses, 0);
    assert_int_equal(record.ghost_losses, 2);
}

static void the_owner_erases_their_ghosts_and_keeps_their_rating(void **state) {
    (void)state;
    regulars_switch_on("", NULL);
    regulars_profile("ABC");
    regulars_play(0, 1, "teach ABC", 0);
    regulars_pay();
    regulars_sign_in("ABC");
    cab_tap("p1.b p1.down p1.a");
    cab_assert_text_fits();
    while (strcmp(cab_status("fighter.row").text, "record") != 0) {
        cab_tap("p1.down");
    }
    cab_tap("p1.a p1.d");
    cab_assert_text_fits();
    cab_tap("p1.a");
    assert_true(regulars_has_stored_ghost("ABC", 0));
    cab_tap("p1.d p1.down p1.a");
    cab_assert_text_fits();
    assert_false(regulars_has_stored_ghost("ABC", 0));
    assert_int_equal(regulars_record("ABC").rating, RATING_START + 16);
    assert_contains(regulars_start(1, 0, "ghost ABC").text, "ABC has no ghost of");
}

static void one_press_gives_a_regular_their_last_mode_controls_fighter_and_colour(void **state) {
    (void)state;
    regulars_switch_on("", NULL);
    regulars_pay();
    regulars_sign_in("ABC");
    cab_assert_text_fits();
    cab_tap("p1.a p1.right p1.a");
    regulars_await("select");
    cab_tap("p1.down p1.a p1.right p1.d");
    regulars_decide(1);
    const Team picked = regulars_session()->match_config.setup.team[0];
    assert_true(!picked.simple && picked.colour[0] == 1);

    regulars_pay();
    regulars_sign_in("ABC");
    cab_assert_text_fits();
    cab_tap("p1.a");
    cab_wait(2 * SCREEN_WIPE_TICKS);
    assert_status("fighter.screen", "ladder");
    assert_status("fighter.mode", "single");
    const Team *again = &regulars_session()->match_config.setup.team[0];
    assert_true(!again->simple && again->colour[0] == 1);
    assert_int_equal(again->character[0], picked.character[0]);
}

static void a_round_that_its_player_left_teaches_nothing(void **state) {
    (void)state;
    regulars_switch_on("[fighter]\nround_seconds = 10\nrounds_to_win = 1\nformat = single", NULL);
    regulars_pay();
    regulars_sign_in("ABC");
    regulars_await("result");
    assert_int_equal(regulars_record("ABC").ghosts.count, 0);
}

static void two_regulars_win_and_lose_the_same_points(void **state) {
    (void)state;
    regulars_switch_on("[fighter]\nformat = single", NULL);
    regulars_profile("DEF");
    regulars_pay();
    regulars_sign_in("ABC");
    cab_coins(SWITCH_COIN1, 1);
    cab_tap("p1.a p2.start");
    regulars_await("challenge");
    regulars_await("mode");
    cab_tap("p2.c");
    cab_type("p2", "DEF");
    cab_type("p2", REGULAR_PIN);
    regulars_decide(1);
    assert_int_equal(regulars_record("ABC").rating, RATING_START - 16);
    assert_int_equal(regulars_record("DEF").rating, RATING_START + 16);
    assert_status("fighter.seat2.streak", "1");
}

static void an_upset_is_worth_more_and_a_sure_win_nothing(void **state) {
    (void)state;
    assert_int_equal(rating_gain(1000, 1400, 2), 29);
    assert_int_equal(rating_gain(1400, 1000, 0), -29);
    assert_int_equal(rating_gain(1400, 1000, 2), 3);
    assert_int_equal(rating_gain(1200, 1000, 1), -8);
    assert_int_equal(rating_gain(2000, 600, 2), 0);
}

static void a_script_is_told_what_is_wrong_with_its_words(void **state) {
    (void)state;
    regulars_switch_on("", NULL);
    assert_contains(regulars_start(0, 1, "teach").text, "needs three initials");
    assert_contains(regulars_start(0, 1, "teach AB").text, "needs three initials");
    assert_contains(regulars_start(0, 1, "ghost ABCD").text, "needs three initials");
    assert_contains(regulars_start(0, 1, "teach ABC training").text, "training");
    assert_int_equal(cab->profiles.directory.count, 0);
    regulars_play(0, 1, "teach XYZ", 0);
    assert_status("p1.player", "XYZ");
    assert_contains(regulars_start(0, 1, "ghost XYZ").text, "XYZ has no ghost of");
}

static void a_cut_in_the_ending_still_lets_a_guest_sign_in_for_the_boss(void **state) {
    (void)state;
    static const char INI[] = "[fighter]\nrounds_to_win = 1\nformat = single\nghosts = no\n";
    regulars_switch_on(INI, "ending");
    regulars_pay();
    while (!regulars_session()->player[0].champion) {
        regulars_decide(0);
        regulars_await("result");
    }
    regulars_await("ending");
    more_cut_power(INI, "ending");
    regulars_await("ending");
    while (strcmp(cab_status("p1.sign_in.page").text, "") == 0) {
        assert_status("fighter.screen", "ending");
        cab_wait(TICKS_PER_SECOND);
        cab_tap("p1.c");
    }
    cab_tap("p1.b");
    regulars_sign_in("ABC");
    assert_int_equal(cab_book(BOOK_SPENT), 1);
    regulars_switch_on(INI, "ending");
    regulars_pay();
    regulars_sign_in("ABC");
    assert_true(regulars_session()->player[0].has_boss);
}

static void cut_a_regulars_match(const char *folder) {
    static const char INI[] = "[fighter]\nformat = single\n";
    regulars_switch_on(INI, folder);
    regulars_pay();
    regulars_sign_in("ABC");
    regulars_await("fight");
    more_cut_power(INI, folder);
    cab_wait(3 * TICKS_PER_SECOND);
    assert_status("fighter.screen", "resume");
    assert_status("p1.sign_in.page", "pin");
    cab_assert_text_fits();
}

static void after_a_cut_a_regular_gives_only_their_pin(void **state) {
    (void)state;
    cut_a_regulars_match("pin");
    cab_type("p1", REGULAR_PIN);
    regulars_await("fight");
    assert_status("p1.player", "ABC");
    assert_string_equal(regulars_session()->player[0].initials, "ABC");
}

static void after_a_cut_a_stranger_plays_on_as_a_guest(void **state) {
    (void)state;
    cut_a_regulars_match("stranger");
    cab_tap("p1.b");
    regulars_await("fight");
    assert_string_equal(regulars_session()->player[0].initials, "");
    assert_int_equal(cab_book(BOOK_SPENT), 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CABINET_TEST(only_the_three_most_played_fighters_keep_a_ghost),
        CABINET_TEST(the_owner_is_told_once_how_their_ghost_did_and_who_beat_it),
        CABINET_TEST(the_owner_erases_their_ghosts_and_keeps_their_rating),
        CABINET_TEST(one_press_gives_a_regular_their_last_mode_controls_fighter_and_colour),
        CABINET_TEST(a_round_that_its_player_left_teaches_nothing),
        CABINET_TEST(two_regulars_win_and_lose_the_same_points),
        cmocka_unit_test(an_upset_is_worth_more_and_a_sure_win_nothing),
        CABINET_TEST(a_script_is_told_what_is_wrong_with_its_words),
        CABINET_TEST(a_cut_in_the_ending_still_lets_a_guest_sign_in_for_the_boss),
        CABINET_TEST(after_a_cut_a_regular_gives_only_their_pin),
        CABINET_TEST(after_a_cut_a_stranger_plays_on_as_a_guest),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
