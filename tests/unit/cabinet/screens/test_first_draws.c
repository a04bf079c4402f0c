/* Art that is dear to unpack must be spread over several frames, or it costs a flip. */
#include "cabinet/cabinet_fixture.h"

#include <string.h>

#include "cabinet/paced_draw.h"
#include "gfx/span_cache.h"
#include "ui/backdrop.h"

/* A stage is about 3 MB, and a portrait a tenth of that. */
enum { PATIENCE = 120 * TICKS_PER_SECOND, FRAME_BYTES_MOST = 2 << 20 };

static bool shows(const char *path, const char *value) {
    return strcmp(cab_status(path).text, value) == 0;
}

/* Both players hurry through the menus. */
static void tick_tapping_a(int tick) {
    cab_set(SWITCH_P1_A, tick / 2 % 2);
    cab_set(SWITCH_P2_A, tick / 2 % 2);
    cab_wait(1);
}

static void start_two_players(void) {
    Error error;
    Path ini = test_file("free.ini", "[coins]\nfree_play = yes\n");
    cab = cabinet_open(&(CabinetSetup){.config_path = ini.text}, &error);
    assert_non_null(cab);
    cab_wait(TICKS_PER_SECOND);
    cab_tap("p1.start");
    cab_wait(TICKS_PER_SECOND);
    cab_launch("p1.start p2.start");
}

/* Returns true if the picture was held. One that is shown lacks nothing. */
static bool draw_paced(PacedDraw *pace) {
    static uint32_t shown[SCREEN_W * SCREEN_H];
    uint64_t before = span_cache_turnover();
    bool was_held = pace->held > 0;
    const Ui *ui = paced_draw(pace, cab);
    assert_in_range(span_cache_turnover() - before, 0, FRAME_BYTES_MOST);
    assert_in_range(pace->held, 0, HELD_FRAMES_MOST - 1);
    if (was_held && pace->held == 0) {
        memcpy(shown, ui->canvas->pixels, sizeof shown);
        backdrop_ground_is_stale(ui->backdrop, 0);
        cabinet_draw(cab);
        for (int i = 0; i < SCREEN_W * SCREEN_H; i++) {
            assert_int_equal(RGB(shown[i]), RGB(ui->canvas->pixels[i]));
        }
    }
    return pace->held > 0;
}

static void a_stage_is_unpacked_a_share_at_a_time_before_it_is_shown(void **state) {
    (void)state;
    start_two_players();
    PacedDraw pace = {0};
    int held = 0;
    for (int tick = 0; tick < PATIENCE && (pace.held || !shows("fighter.screen", "versus"));
         tick++) {
        tick_tapping_a(tick);
        held += draw_paced(&pace);
    }
    assert_status("fighter.screen", "versus");
    assert_true(held > 0);
}

static void a_cut_away_from_live_play_keeps_to_the_budget_too(void **state) {
    (void)state;
    Error error;
    cab = cabinet_open(&(CabinetSetup){0}, &error);
    assert_true(cabinet_start(cab, (const char *[]){"fighter", "bram", "isha"}, 3, &error));
    cab_wait(1);
    PacedDraw pace = {.live = true};
    assert_true(draw_paced(&pace));
}

static void only_the_fighting_itself_is_live(void **state) {
    (void)state;
    start_two_players();
    for (int tick = 0; tick < PATIENCE; tick++) {
        if (shows("fighter.screen", "fight") && shows("fighter.phase", "fight")) {
            break;
        }
        assert_false(tick % 20 == 0 && cabinet_draw(cab)->live);
        tick_tapping_a(tick);
    }
    assert_true(cabinet_draw(cab)->live);
    cab_tap("test");
    assert_false(cabinet_draw(cab)->live);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CABINET_TEST(a_stage_is_unpacked_a_share_at_a_time_before_it_is_shown),
        CABINET_TEST(a_cut_away_from_live_play_keeps_to_the_budget_too),
        CABINET_TEST(only_the_fighting_itself_is_live),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
