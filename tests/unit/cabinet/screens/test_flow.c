#include "cabinet/cabinet_fixture.h"

#include <string.h>

enum { MINUTE = 60 * TICKS_PER_SECOND };

static void a_time_out_keeps_the_credit_for_the_next_start(void **state) {
    (void)state;
    cab_open(NULL, NULL);
    cab_tap("p1.start");
    assert_status("screen", "attract");
    cab_coins(SWITCH_COIN1, 1);
    assert_status("page", "select");
    cab_launch("p1.a");
    assert_status("select.note", "press_start");
    cab_wait(MINUTE / 2);
    assert_status("screen", "attract");
    assert_status("credits", "1");

    cab_launch("p2.start p2.right p2.a");
    assert_status("climb.seats", "2");
    assert_status("climb.saves", "0");
    assert_status("credits", "0");
}

static void both_starts_buy_a_match_for_two_or_say_why_not(void **state) {
    (void)state;
    cab_open(NULL, NULL);
    cab_coins(SWITCH_COIN1, 1);
    cab_launch("p1.start p2.start");
    assert_status("select.note", "needs_two");
    assert_status("credits", "1");
    cab_coins(SWITCH_COIN2, 1);
    cab_launch("p2.start p1.start");
    assert_status("duel.seats", "3");
    assert_status("credits", "0");
}

static void both_starts_on_a_game_for_one_cost_one_credit(void **state) {
    (void)state;
    cab_open(NULL, NULL);
    cab_coins(SWITCH_COIN1, 2);
    cab_launch("p1.right p1.start p2.start");
    assert_status("climb.seats", "1");
    assert_status("credits", "1");
}

static void chutes_and_prices_have_their_own_values(void **state) {
    (void)state;
    cab_open("[coins]\nunits_per_credit=4\nchute2_units=5\nstart_price=2\ncontinue_price=1", NULL);
    cab_coins(SWITCH_COIN1, 2);
    cab_coins(SWITCH_COIN2, 1);
    assert_status("credits", "1");
    assert_status("units", "3");
    cab_launch("p1.start");
    assert_status("select.note", "needs_coin");
    cab_coins(SWITCH_COIN2, 1);
    cab_launch("p1.start");
    assert_status("credits", "1");
    cab_tap("p1.start");
    assert_status("credits", "0");
    assert_int_equal(cab_book(book_of_game(0, GAME_CONTINUES)), 1);
}

static void the_cap_locks_coins_out_but_honours_those_that_get_in(void **state) {
    (void)state;
    cab_open("[coins]\nmax_credits = 3", NULL);
    cab_coins(SWITCH_COIN1, 2);
    assert_true(cabinet_outputs(cab).on[OUTPUT_LOCKOUT]);
    cab_wait(TICKS_PER_SECOND);
    cab_tap("service service");
    assert_status("credits", "3");
    assert_false(cabinet_outputs(cab).on[OUTPUT_LOCKOUT]);
    cab_coins(SWITCH_COIN1, 1);
    assert_status("credits", "4");
}

static void free_play_spends_nothing_and_refuses_coins(void **state) {
    (void)state;
    cab_open("[coins]\nfree_play = yes", NULL);
    assert_false(cabinet_outputs(cab).on[OUTPUT_LOCKOUT]);
    cab_launch("p1.start p1.start p2.start");
    assert_status("duel.seats", "3");
    assert_int_equal(cab_book(BOOK_SPENT), 0);
    assert_int_equal(cab_book(book_of_game(0, GAME_STARTS)), 2);
}

/* Returns the pulses begun, and insists that each level lasts 60 ms. */
static int watch_meter(int ticks) {
    int pulses = 0;
    int lasted = INT16_MAX;
    bool was = cabinet_outputs(cab).on[OUTPUT_METER];
    for (int i = 0; i < ticks; i++, lasted++) {
        cab_wait(1);
        bool on = cabinet_outputs(cab).on[OUTPUT_METER];
        if (on != was) {
            assert_true(lasted * 1000 >= 60 * TICKS_PER_SECOND);
            pulses += on;
            lasted = 0;
            was = on;
        }
    }
    return pulses;
}

static void the_meter_works_off_its_backlog_after_a_restart_and_ignores_service(void **state) {
    static const char INI[] = "[coins]\nchute1_units = 20\n[gpio]\npreset = none\nmeter = 14";
    (void)state;
    cab_open(INI, "meter");
    cab_coins(SWITCH_COIN1, 1);
    int64_t backlog = cab_book(BOOK_METER_BACKLOG);
    assert_in_range(backlog, 19, 20);
    cab_open(INI, "meter");
    assert_true(cabinet_outputs(cab).on[OUTPUT_METER]);
    cab_set(SWITCH_SERVICE, true);
    assert_int_equal(1 + watch_meter(MINUTE / 10), backlog);
    assert_status("credits", "21");
}

static void a_score_keeps_its_place_with_or_without_initials(void **state) {
    (void)state;
    cab_open(NULL, "scores");
    cab_coins(SWITCH_COIN1, 1);
    cab_launch("p1.start");
    cab_tap("p1.b p2.b p1.c");
    assert_status("page", "game_over");
    cab_wait(4 * TICKS_PER_SECOND);
    assert_status("page", "initials");
    cab_tap("p1.down p2.down p2.a p2.a p2.a");
    assert_status("page", "initials");

    cab_open(NULL, "scores");
    const Ranking *ranking = &cab->lineup.slot[0].board[0].ranking;
    assert_int_equal(ranking->count, 2);
    assert_string_equal(ranking->place[0].initials, "BAA");
    assert_string_equal(ranking->place[0].detail, "a b");
    assert_string_equal(ranking->place[1].initials, "---");
}

static void every_screen_after_a_game_times_out_to_attract(void **state) {
    (void)state;
    cab_open(NULL, NULL);
    cab_coins(SWITCH_COIN1, 2);
    cab_launch("p1.d p1.start");
    cab_tap("p1.b p1.c");
    assert_status("language", "zh");
    cab_wait(MINUTE * 3 / 4);
    assert_status("page", "select");
    cab_wait(MINUTE / 2);
    assert_status("screen", "attract");
    assert_status("language", "en");
    assert_status("credits", "1");
}

static void part_of_a_credit_paid_at_game_over_leads_back_to_the_same_game(void **state) {
    (void)state;
    cab_open("[coins]\nunits_per_credit = 2", NULL);
    cab_coins(SWITCH_COIN1, 2);
    cab_launch("p1.right p1.start");
    cab_tap("p1.c");
    cab_coins(SWITCH_COIN1, 1);
    cab_wait(TICKS_PER_SECOND);
    assert_status("select.game", "climb");
}

static void paid_time_cut_off_by_the_power_needs_no_coin(void **state) {
    (void)state;
    cab_open(NULL, "owed");
    cab_coins(SWITCH_COIN1, 1);
    cab_launch("p1.right p1.start");
    cab_tap("p1.left");

    cab_open(NULL, "owed");
    cab_launch("p1.start p1.start");
    assert_status("climb.resumed", "true");
    cab_set(SWITCH_P1_DOWN, true);
    cab_wait(2 * TICKS_PER_SECOND);
    cab_open(NULL, "owed");
    cab_tap("p1.start");
    assert_status("screen", "attract");
}

static void banked_time_can_be_reached_without_spending(void **state) {
    (void)state;
    cab_open(NULL, "banked");
    cab_coins(SWITCH_COIN1, 1);
    cab_launch("p1.right p1.start");
    cab_tap("p1.left p1.down p1.c");

    cab_open(NULL, "banked");
    cab_launch("p1.start p1.start");
    assert_status("climb.resumed", "true");
    cab_open(NULL, "banked");
    cab_coins(SWITCH_COIN1, 1);
    cab_launch("p1.right p1.c");
    assert_status("climb.resumed", "true");
    assert_status("credits", "1");
}

static void attract_mode_shows_every_scene_and_writes_nothing(void **state) {
    (void)state;
    cab_open(NULL, "attract");
    cab_tap("service");
    cab_wait(MINUTE / 2);
    Books stored = cab->ledger.stored;
    Phrase seen = {0};
    for (int second = 0; second < 120; second++) {
        Phrase scene = phrase_format("%s %s,", cab_status("attract.game").text,
                                     cab_status("attract.scene").text);
        seen = strstr(seen.text, scene.text) ? seen : phrase_format("%s%s", seen.text, scene.text);
        cab_wait(TICKS_PER_SECOND);
    }
    assert_string_equal(seen.text, "null opening,duel card,duel demo,climb card,climb demo,"
                                   "null price,duel ranking,climb ranking,");
    assert_memory_equal(&cab->ledger.stored, &stored, sizeof stored);
    assert_status("credits", "1");
    assert_int_equal(cab->lineup.slot[1].records.count + cab->lineup.slot[1].board[0].ranking.count,
                     0);
}

static int sounds_in(int ticks) {
    int sounds = 0;
    for (int i = 0; i < ticks; i++) {
        cab_wait(1);
        const Events *events = cabinet_sounds(cab);
        for (int e = 0; e < events->count; e++) {
            sounds += events->event[e].name[0] != '\0';
        }
    }
    return sounds;
}

static void a_silent_attract_mode_still_sounds_the_coin(void **state) {
    (void)state;
    cab_open("[sound]\nattract = always", NULL);
    assert_true(sounds_in(MINUTE) > 0);
    cab_open("[sound]\nattract = off", NULL);
    assert_int_equal(sounds_in(MINUTE), 0);
    cab_coins(SWITCH_COIN1, 1);
    cab_set(SWITCH_COIN1, true);
    cab_wait(3);
    cab_set(SWITCH_COIN1, false);
    assert_int_equal(sounds_in(6), 1);
}

static void a_game_that_is_switched_off_cannot_be_chosen(void **state) {
    (void)state;
    cab_open("[duel]\nenabled = no\n[climb]\nlevel = 4", NULL);
    cab_coins(SWITCH_COIN1, 1);
    cab_launch("p1.left p1.start");
    assert_status("climb.level", "4");
    cab_open("[duel]\nenabled = no\n[climb]\nenabled = no", NULL);
    cab_coins(SWITCH_COIN1, 1);
    cab_launch("p1.start");
    assert_status("credits", "1");
}

static void a_buys_a_game_soon_after_a_coin_but_never_with_a_credit_left_over(void **state) {
    (void)state;
    cab_open(NULL, NULL);
    cab_coins(SWITCH_COIN1, 2);
    cab_wait(2 * TICKS_PER_SECOND);
    cab_launch("p2.a");
    assert_status("duel.seats", "2");
    assert_status("credits", "1");

    cab_open(NULL, NULL);
    cab_coins(SWITCH_COIN1, 1);
    cab_wait(MINUTE);
    cab_tap("p1.start");
    cab_wait(2 * TICKS_PER_SECOND);
    cab_launch("p2.a");
    assert_status("select.note", "press_start");
    assert_status("credits", "1");
}

static void hammering_through_game_over_does_not_enter_initials_unseen(void **state) {
    (void)state;
    cab_open(NULL, NULL);
    cab_coins(SWITCH_COIN1, 1);
    cab_launch("p1.start");
    cab_tap("p1.b p1.c");
    while (strcmp(cab_status("page").text, "game_over") == 0) {
        cab_tap("p1.a");
    }
    cab_wait(TICKS_PER_SECOND / 2);
    cab_tap("p1.a p1.a p1.a p1.start");
    assert_status("page", "initials");
    cab_wait(TICKS_PER_SECOND);
    cab_tap("p1.a p1.a p1.a");
    assert_status("page", "ranking");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CABINET_TEST(a_time_out_keeps_the_credit_for_the_next_start),
        CABINET_TEST(both_starts_buy_a_match_for_two_or_say_why_not),
        CABINET_TEST(both_starts_on_a_game_for_one_cost_one_credit),
        CABINET_TEST(chutes_and_prices_have_their_own_values),
        CABINET_TEST(the_cap_locks_coins_out_but_honours_those_that_get_in),
        CABINET_TEST(free_play_spends_nothing_and_refuses_coins),
        CABINET_TEST(the_meter_works_off_its_backlog_after_a_restart_and_ignores_service),
        CABINET_TEST(a_score_keeps_its_place_with_or_without_initials),
        CABINET_TEST(every_screen_after_a_game_times_out_to_attract),
        CABINET_TEST(part_of_a_credit_paid_at_game_over_leads_back_to_the_same_game),
        CABINET_TEST(paid_time_cut_off_by_the_power_needs_no_coin),
        CABINET_TEST(banked_time_can_be_reached_without_spending),
        CABINET_TEST(attract_mode_shows_every_scene_and_writes_nothing),
        CABINET_TEST(a_silent_attract_mode_still_sounds_the_coin),
        CABINET_TEST(a_game_that_is_switched_off_cannot_be_chosen),
        cmocka_unit_test(a_buys_a_game_soon_after_a_coin_but_never_with_a_credit_left_over),
        cmocka_unit_test(hammering_through_game_over_does_not_enter_initials_unseen),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
