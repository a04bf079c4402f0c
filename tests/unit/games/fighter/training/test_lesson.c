/* The first lesson, played by a pupil who does what the screen says. */
#include <string.h>

#include "games/fighter/fighter_fixture.h"
#include "games/fighter/training/lesson.h"

enum { READING_TICKS = 90, PRESS_TICKS = 5, RETRY_TICKS = 40 };

static const Lesson *lesson_of(const FighterFixture *fixture) {
    return (const void *)fixture->session.screens.room;
}

static void begin_lesson(FighterFixture *fixture, int seat, int character, bool simple) {
    fighter_fixture_start(fixture, 1 << seat);
    fighter_fixture_await(fixture, STEP_SELECT);
    Player *player = &fixture->session.player[seat];
    player->team = (Team){.character = {character}, .count = 1, .simple = simple};
    player->picked = true;
    fixture->session.mode = MODE_SINGLE;
    fighter_fixture_show(fixture, STEP_SELECT, 0, 1);
    fighter_fixture_await(fixture, STEP_HOW_TO);
    fighter_fixture_run(fixture, SCREEN_WIPE_TICKS);
    fighter_fixture_tap(fixture, seat, simple ? 0 : BUTTON_LEFT);
    fighter_fixture_tap(fixture, seat, BUTTON_A);
    fighter_fixture_await(fixture, STEP_LESSON);
}

static void press(FighterFixture *fixture, int seat, Buttons buttons, int ticks) {
    fixture->closed[seat] = buttons;
    fighter_fixture_run(fixture, ticks);
    fixture->closed[seat] = 0;
}

/* Reads the arrows and the first button off the prompt. An arrow after a word is held. */
static void follow_prompt(FighterFixture *fixture, int seat) {
    static const struct {
        const char *glyph;
        Buttons buttons;
    } GLYPHS[] = {{"←", BUTTON_LEFT},
                  {"→", BUTTON_RIGHT},
                  {"↑", BUTTON_UP},
                  {"↓", BUTTON_DOWN},
                  {"↙", BUTTON_DOWN | BUTTON_LEFT},
                  {"↘", BUTTON_DOWN | BUTTON_RIGHT},
                  {"Ⓐ", BUTTON_A},
                  {"Ⓑ", BUTTON_B},
                  {"Ⓒ", BUTTON_C},
                  {"Ⓓ", BUTTON_D}};
    fixture->ui->language = 0;
    Phrase prompt = lesson_prompt(lesson_of(fixture), &fixture->content->art,
                                  &fixture->session.bout.match, fixture->ui);
    Buttons stick = 0;
    for (const char *at = prompt.text; *at; at++) {
        for (int i = 0; i < COUNT_OF(GLYPHS); i++) {
            Buttons buttons = GLYPHS[i].buttons;
            if (strncmp(at, GLYPHS[i].glyph, strlen(GLYPHS[i].glyph)) != 0 ||
                (at > prompt.text && at[-1] == '/')) {
                continue;
            }
            bool charges = at[strlen(GLYPHS[i].glyph)] == ']' || strstr(prompt.text, "Hold");
            bool is_stick = buttons & BUTTONS_STICK;
            press(fixture, seat, is_stick ? buttons : stick | buttons,
                  charges    ? 50
                  : is_stick ? 3
                             : PRESS_TICKS);
            stick = is_stick ? buttons : 0;
            press(fixture, seat, 0, is_stick ? 0 : PRESS_TICKS);
        }
    }
    press(fixture, seat, 0, lesson_of(fixture)->task <= TASK_GUARD ? 0 : RETRY_TICKS);
}

static void every_fighters_lesson_is_passed_by_doing_what_it_says(void **state) {
    FighterFixture *fixture = *state;
    const FightArt *art = &fixture->content->art;
    const Lesson *lesson = lesson_of(fixture);
    for (int i = 0; i < 4 * art->playable_count; i++) {
        int seat = i % 2;
        begin_lesson(fixture, seat, art->playable[i / 4], i / 2 % 2);
        int64_t began = fixture->ui->tick;
        for (LessonTask task = 0; task < TASKS; task++) {
            fighter_fixture_run(fixture, READING_TICKS);
            fighter_fixture_draw(fixture);
            while (lesson->task == task && !lesson->passed[task]) {
                follow_prompt(fixture, seat);
            }
            if (!lesson->passed[task]) {
                fail_msg("%s, case %d: %s", art->roster->character[art->playable[i / 4]].name,
                         i % 4, TASK_NAMES[task]);
            }
            while (lesson->task == task) {
                fighter_fixture_run(fixture, 1);
            }
        }
        fighter_fixture_draw(fixture);
        fighter_fixture_await(fixture, STEP_LADDER);
        assert_in_range(fixture->ui->tick - began, 10 * TICKS_PER_SECOND, 35 * TICKS_PER_SECOND);
    }
}

static void start_skips_it_and_nobody_can_stay_in_it_for_free(void **state) {
    FighterFixture *fixture = *state;
    begin_lesson(fixture, 0, 0, true);
    fighter_fixture_run(fixture, SCREEN_WIPE_TICKS);
    press(fixture, 0, BUTTON_START, 2 * SCREEN_WIPE_TICKS);
    assert_int_equal(fighter_fixture_step(fixture), STEP_LADDER);
    begin_lesson(fixture, 0, 0, true);
    press(fixture, 0, BUTTON_UP, 63 * TICKS_PER_SECOND);
    assert_int_not_equal(fighter_fixture_step(fixture), STEP_LESSON);
}

static void someone_who_only_hammers_a_button_is_soon_sent_to_fight(void **state) {
    FighterFixture *fixture = *state;
    begin_lesson(fixture, 0, 0, true);
    for (int tap = 0; tap < 32; tap++) {
        assert_true(tap > 12 || fighter_fixture_step(fixture) == STEP_LESSON);
        press(fixture, 0, BUTTON_A, PRESS_TICKS);
        press(fixture, 0, 0, 2 * PRESS_TICKS);
    }
    assert_int_not_equal(fighter_fixture_step(fixture), STEP_LESSON);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        FIGHTER_TEST(every_fighters_lesson_is_passed_by_doing_what_it_says),
        FIGHTER_TEST(start_skips_it_and_nobody_can_stay_in_it_for_free),
        FIGHTER_TEST(someone_who_only_hammers_a_button_is_soon_sent_to_fight),
    };
    return cmocka_run_group_tests(tests, fighter_fixture_open, fighter_fixture_close);
}
