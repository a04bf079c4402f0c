/* The featured tower, its leaderboard and demos, and a profile's medals. */
#include <string.h>
#include <time.h>

#include "base/utf8.h"
#include "games/tower/sprint/sprint_fixture.h"
#include "ui/widgets.h"

static const Ranking *board(void) {
    return &cab->lineup.slot[1].board[0].ranking;
}

static int featured_on(const char *date) {
    utf8_copy(cab->health.machine.date, DATE_SIZE, date);
    sprint_fixture_start(1, false);
    return sprint_fixture_number("tower.sprint.featured");
}

static void win(int number, int after_ticks) {
    sprint_fixture_start(number, false);
    cab_wait(after_ticks);
    sprint_fixture_follow(WHOLE_ROUTE, 0);
    sprint_fixture_wait_for("result");
}

static void the_featured_tower_changes_each_day_and_takes_its_board_with_it(void **state) {
    (void)state;
    static const char *const DAYS[][2] = {{"2028-02-28 23:59", "2028-02-29 00:00"},
                                          {"2028-02-29 12:00", "2028-03-01 12:00"},
                                          {"2028-12-31 12:00", "2029-01-01 12:00"}};
    sprint_fixture_open("[sprint]\nplays_per_tower = 1\n", NULL);
    int count = sprint_fixture_content()->bank.count;
    for (int i = 0; i < COUNT_OF(DAYS); i++) {
        int first = featured_on(DAYS[i][0]);
        assert_int_equal(featured_on(DAYS[i][1]), first % count + 1);
    }
    int today = featured_on("2029-05-05 09:00");
    win(today, 0);
    assert_int_equal(featured_on("2029-05-05 23:00"), today);
    assert_int_equal(board()->count, 1);
    assert_int_not_equal(featured_on("2029-05-06 09:00"), today);
    assert_int_equal(board()->count, 0);
    assert_int_equal(sprint_fixture_session()->featured.retired, today);
}

static void with_no_clock_it_changes_after_the_set_number_of_plays(void **state) {
    (void)state;
    static const char INI[] = "[sprint]\nplays_per_tower = 3\n";
    sprint_fixture_open(INI, "plays");
    int first = featured_on("");
    win(first, 2 * TICKS_PER_SECOND);
    win(first, 0);
    assert_int_equal(board()->count, 2);
    assert_int_equal(board()->place[0].tiebreak - board()->place[1].tiebreak, 2 * TICKS_PER_SECOND);
    sprint_fixture_open(INI, "plays");
    assert_int_equal(featured_on(""), first);
    win(first + 1, 0);
    assert_int_equal(board()->count, 2);
    assert_int_equal(featured_on(""), first + 1);
    assert_int_equal(board()->count, 0);
}

static void watch_demo(void) {
    while (strcmp(cab_status("attract.game").text, "sprint") != 0 ||
           strcmp(cab_status("attract.scene").text, "demo") != 0) {
        cab_tap("p1.right");
    }
    cab_wait(TICKS_PER_SECOND);
    sprint_fixture_draw();
}

static void attract_mode_shows_the_leader_and_only_a_retired_towers_perfect_run(void **state) {
    (void)state;
    static const char INI[] = "[sprint]\nplays_per_tower = 2\n";
    sprint_fixture_open(INI, "attract");
    win(featured_on(""), 0);
    win(featured_on(""), 0);
    win(featured_on(""), 0);
    sprint_fixture_open(INI, "attract");
    const SprintSession *session = sprint_fixture_session();
    watch_demo();
    assert_int_equal(screen_top(&session->screens), SPRINT_LEADERS);
    assert_int_equal(session->number, 2);
    assert_int_equal(session->board.count, 1);
    cab_tap("p1.right");
    watch_demo();
    assert_int_equal(screen_top(&session->screens), SPRINT_PERFECT_RUN);
    assert_int_equal(session->number, 1);
    while (strcmp(cab_status("attract.scene").text, "demo") == 0) {
        cab_wait(TICKS_PER_SECOND);
    }
    sprint_fixture_draw();
    assert_true(sprint_run_is_won(&session->run[0]));
    assert_int_equal(session->run[0].climb.state.hero.hp,
                     sprint_best_hp(sprint_fixture_content(), 1));
}

static void each_perfect_run_ends_before_attract_mode_moves_on(void **state) {
    (void)state;
    enum { DAY_SECONDS = 24 * 3600, DEMO_MOST_TICKS = 35 * TICKS_PER_SECOND };
    sprint_fixture_open("", NULL);
    Slot *slot = &cab->lineup.slot[1];
    const SprintSession *session = sprint_fixture_session();
    int longest = 0;
    for (time_t day = 0; day < test_size(SPRINT_GRADES, sprint_fixture_content()->bank.count);
         day++) {
        time_t noon = day * DAY_SECONDS + DAY_SECONDS / 2;
        strftime(cab->health.machine.date, DATE_SIZE, "%F %R", gmtime_r(&noon, &(struct tm){0}));
        running_begin_demo(&cab->running, slot, 1);
        while (running_tick_demo(&cab->running, slot, NULL)) {
        }
        assert_true(sprint_run_is_won(&session->run[0]));
        assert_int_equal(session->run[0].climb.state.hero.hp,
                         sprint_best_hp(slot->content, session->number));
        longest = max_int(longest, (int)session->ticks);
    }
    assert_in_range(longest, 1, DEMO_MOST_TICKS);
}

static void sign_in(void) {
    cab_tap("p1.c");
    cab_type("p1", "ABC");
    cab_type("p1", "2749");
    if (strcmp(cab_status("p1.sign_in.page").text, "new_pin") == 0) {
        cab_tap("p1.a");
    }
    cab_wait(TICKS_PER_SECOND);
    assert_status("tower.player", "ABC");
}

static void a_guest_can_sign_in_to_keep_a_crown_and_is_then_offered_the_next_grade(void **state) {
    (void)state;
    sprint_fixture_open("", "medals");
    sprint_fixture_enter("p1");
    assert_status("tower.sprint.grade", "1");
    int number = sprint_fixture_number("tower.sprint.number");
    sprint_fixture_press_on_to("p1", "ready");
    sprint_fixture_wait_for("play");
    sprint_fixture_follow(WHOLE_ROUTE, 0);
    sprint_fixture_press_on_to("p1", "offer");
    sign_in();
    sprint_fixture_draw();

    sprint_fixture_open("", "medals");
    sprint_fixture_enter("p1");
    assert_status("tower.sprint.grade", "1");
    sign_in();
    sprint_fixture_draw();
    assert_int_equal(sprint_fixture_session()->seat[0].medals.award[number - 1], AWARD_CROWN);
    assert_status("tower.sprint.grade", "2");
    cab_tap("p1.a");
    cab_wait(TICKS_PER_SECOND);
    assert_status("tower.page", "ready");
}

static bool hints_show(void) {
    enum { HINTS_MIDDLE_Y = 337, HINTS_HALF_W = 60 };
    sprint_fixture_draw();
    const Colour *middle = cab->ui->canvas->pixels + HINTS_MIDDLE_Y * SCREEN_W + SCREEN_W / 2;
    bool has_letters = false;
    for (int x = -HINTS_HALF_W; x < HINTS_HALF_W; x++) {
        has_letters |= middle[x] == COLOUR_WHITE;
    }
    return has_letters;
}

static void assert_hints_give_way_to_signing_in(void) {
    cab_wait(TICKS_PER_SECOND);
    assert_true(hints_show());
    cab_tap("p1.c");
    assert_false(hints_show());
    cab_tap("p1.b");
    assert_true(hints_show());
}

static void only_the_sign_in_panel_lists_buttons_while_it_is_open(void **state) {
    (void)state;
    sprint_fixture_open("[sprint]\nseconds = 10", NULL);
    sprint_fixture_enter("p1");
    assert_hints_give_way_to_signing_in();
    sprint_fixture_press_on_to("p1", "offer");
    assert_hints_give_way_to_signing_in();
}

static void the_grade_that_fits_follows_the_medals(void **state) {
    (void)state;
    static const struct {
        int number;
        SprintAward award;
        int fit;
    } STEPS[] = {{1, AWARD_BRONZE, 0}, {4, AWARD_SILVER, 0}, {1, AWARD_SILVER, 1},
                 {1, AWARD_NONE, 1},   {2, AWARD_NONE, 1},   {5, AWARD_NONE, 1},
                 {8, AWARD_NONE, 0},   {8, AWARD_BRONZE, 1}, {2, AWARD_GOLD, 2},
                 {3, AWARD_CROWN, 2}};
    SprintMedals medals = {{0}};
    for (int i = 0; i < COUNT_OF(STEPS); i++) {
        sprint_medals_note(&medals, STEPS[i].number, STEPS[i].award);
        assert_int_equal(sprint_fitting_grade(&medals), STEPS[i].fit);
    }
    for (uint64_t seed = 0; seed < 5; seed++) {
        assert_int_equal(sprint_pick(&medals, 1, 11, 0, seed), 11);
        assert_int_equal(sprint_pick(&medals, 1, 11, 11, seed), 5);
    }
}

static void hidden_initials_show_neither_in_play_nor_on_a_new_score(void **state) {
    (void)state;
    sprint_fixture_open("", NULL);
    profiles_set_hidden(&cab->profiles, profiles_create(&cab->profiles, "ABC", "2749"), true);
    sprint_fixture_enter("p1");
    cab_tap("p1.c");
    cab_type("p1", "ABC");
    cab_type("p1", "2749");
    sprint_fixture_press_on_to("p1", "play");
    assert_status("tower.player", HIDDEN_INITIALS);
    sprint_fixture_follow(WHOLE_ROUTE, 0);
    sprint_fixture_wait_for("result");
    assert_int_equal(board()->count, 1);
    assert_string_equal(score_initials(&sprint_fixture_session()->board.place[0]), HIDDEN_INITIALS);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CABINET_TEST(the_featured_tower_changes_each_day_and_takes_its_board_with_it),
        CABINET_TEST(with_no_clock_it_changes_after_the_set_number_of_plays),
        CABINET_TEST(attract_mode_shows_the_leader_and_only_a_retired_towers_perfect_run),
        CABINET_TEST(each_perfect_run_ends_before_attract_mode_moves_on),
        CABINET_TEST(only_the_sign_in_panel_lists_buttons_while_it_is_open),
        CABINET_TEST(a_guest_can_sign_in_to_keep_a_crown_and_is_then_offered_the_next_grade),
        cmocka_unit_test(the_grade_that_fits_follows_the_medals),
        CABINET_TEST(hidden_initials_show_neither_in_play_nor_on_a_new_score),
    };
    return cmocka_run_group_tests(tests, NULL, sprint_fixture_unload);
}
