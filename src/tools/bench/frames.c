/* What a frame of each game and its scaling cost. Where the clock counts instructions, as in QEMU
 * with -icount, a millisecond is a million of them. docs/performance.md has the method. */
#include <math.h>
#include <stdlib.h>

#include "base/memory.h"
#include "games/fighter/game.h"
#include "games/tower/game.h"
#include "gfx/scaler.h"
#include "tools/bench/fights.h"

enum { REPEATS = 20, TOWER_DEMOS = 7, TOWER_DEMO_TICKS = 20 * TICKS_PER_SECOND };

static void add_ms(BenchReport *report, const char *name, double seconds) {
    bench_add(report, (BenchFigure){name, seconds * MS_A_SECOND});
}

static double scale_seconds(Canvas *canvas, int times) {
    ScalerSetup setup = {SCREEN_W * times, SCREEN_H * times};
    Scaler *scaler = scaler_new(setup);
    size_t pitch = (size_t)setup.width * sizeof(uint32_t);
    uint8_t *buffers = memory_new((size_t)SCALER_BUFFERS * (size_t)setup.height, pitch);
    double best = INFINITY;
    for (int i = 0; i < REPEATS; i++) {
        int buffer = i % SCALER_BUFFERS;
        canvas_touch(canvas, SCREEN_BOX);
        double start = bench_seconds();
        scaler_take(scaler, canvas, 0);
        scaler_write(scaler, buffer, buffers + (size_t)buffer * (size_t)setup.height * pitch,
                     pitch);
        best = fmin(best, bench_seconds() - start);
    }
    free(buffers);
    scaler_free(scaler);
    return best;
}

bool bench_fight_frames(BenchReport *report, Error *error) {
    GameFixture *fixture = game_fixture_open(&FIGHTER_GAME, error);
    if (!fixture) {
        return false;
    }
    Fights fights;
    bool played = fights_play(fixture, &fights, error);
    if (played) {
        add_ms(report, "fight_busiest_ms", fights.busiest.seconds);
        add_ms(report, "fight_super_ms", fights.busiest_in_super.seconds);
        add_ms(report, "fight_median_ms", bench_percentile(&fights.times, 50));
        add_ms(report, "fight_mean_ms", bench_mean(&fights.times));
        add_ms(report, "fight_99th_ms", bench_percentile(&fights.times, 99));
        add_ms(report, "fight_worst_ms", bench_percentile(&fights.times, 100));
        add_ms(report, "scale_720p_ms", scale_seconds(fixture->ui->canvas, 2));
        add_ms(report, "scale_1080p_ms", scale_seconds(fixture->ui->canvas, 3));
    }
    game_fixture_close(fixture);
    return played;
}

bool bench_tower_frames(BenchReport *report, Error *error) {
    GameFixture *fixture = game_fixture_open(&TOWER_GAME, error);
    if (!fixture) {
        return false;
    }
    BenchTimes times = {0};
    for (int demo = 0; demo < TOWER_DEMOS; demo++) {
        game_fixture_begin(fixture, (GameLaunch){LAUNCH_DEMO, .demo = demo}, error);
        game_fixture_tick(fixture);
        game_fixture_fetch(fixture);
        for (int tick = 0; tick < TOWER_DEMO_TICKS; tick++) {
            bench_note_time(&times, game_fixture_frame(fixture));
        }
    }
    add_ms(report, "tower_median_ms", bench_percentile(&times, 50));
    add_ms(report, "tower_mean_ms", bench_mean(&times));
    add_ms(report, "tower_99th_ms", bench_percentile(&times, 99));
    add_ms(report, "tower_worst_ms", bench_percentile(&times, 100));
    game_fixture_close(fixture);
    return true;
}
