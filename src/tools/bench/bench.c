#include "tools/bench/bench.h"

#include <assert.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#include "base/json.h"
#include "base/log.h"
#include "base/version.h"
#include "tools/command.h"

static const struct {
    const char *name;
    bool (*measure)(BenchReport *report, Error *error);
} AREAS[] = {
    {"tour", bench_tour},          {"cabinet", bench_cabinet},    {"rules", bench_fighter},
    {"fight", bench_fight_frames}, {"tower", bench_tower_frames}, {"packs", bench_packs},
    {"profiles", bench_crowding},  {"fairy", bench_fairy},
#ifndef WITHOUT_SDL
    {"peers", bench_peers},
#endif
};

void bench_note_time(BenchTimes *times, double seconds) {
    assert(times->count < BENCH_TIMES_MOST);
    times->seconds[times->count++] = (float)seconds;
}

double bench_mean(const BenchTimes *times) {
    double total = 0;
    for (int i = 0; i < times->count; i++) {
        total += times->seconds[i];
    }
    return total / times->count;
}

static int by_length(const void *a, const void *b) {
    return (*(const float *)a > *(const float *)b) - (*(const float *)a < *(const float *)b);
}

double bench_percentile(BenchTimes *times, int percent) {
    qsort(times->seconds, (size_t)times->count, sizeof *times->seconds, by_length);
    return times->seconds[(times->count - 1) * percent / 100];
}

void bench_add(BenchReport *report, BenchFigure figure) {
    assert(report->count < BENCH_FIGURES_MOST);
    report->figure[report->count++] = figure;
}

double bench_seconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / NANOS_PER_SECOND;
}

double bench_wall_ms(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec * MS_A_SECOND + (double)now.tv_nsec / NANOS_PER_MS;
}

bool bench_make_folder(Path *folder, Error *error) {
    *folder = (Path){"/var/tmp/coinop-bench-XXXXXX"};
    return mkdtemp(folder->text) || error_set(error, "cannot make a folder in /var/tmp");
}

static bool remove_file(const char *path, void *context, Error *error) {
    (void)context;
    return unlink(path) == 0 || error_set(error, "%s: cannot remove it", path);
}

bool bench_remove_folder(const char *folder, Error *error) {
    return file_each(folder, "", remove_file, NULL, error) &&
           (rmdir(folder) == 0 || error_set(error, "%s: cannot remove it", folder));
}

static bool meets_target(const BenchFigure *figure) {
    bool low = figure->value < figure->least;
    bool high = figure->most > 0 && figure->value > figure->most;
    if (low || high) {
        log_warning("%s is %g; the target is %s %g", figure->name, figure->value,
                    low ? "at least" : "at most", low ? figure->least : figure->most);
    }
    return !low && !high;
}

static int find_area(const char *name) {
    int area = 0;
    while (area < COUNT_OF(AREAS) && strcmp(AREAS[area].name, name) != 0) {
        area++;
    }
    return area;
}

static bool strict;
static const CommandOption OPTIONS[] = {{"strict", .flag = &strict}, {0}};

static int run_bench(int count, char **arguments) {
    unsigned chosen = 0;
    for (int i = 0; i < count; i++) {
        if (find_area(arguments[i]) == COUNT_OF(AREAS)) {
            log_error(
                "'%s' is not tour, cabinet, rules, fight, tower, packs, profiles, fairy or peers",
                arguments[i]);
            return EXIT_USAGE;
        }
        chosen |= 1U << find_area(arguments[i]);
    }
    BenchReport report = {0};
    Error error;
    for (int i = 0; i < COUNT_OF(AREAS); i++) {
        if ((!chosen || chosen >> i & 1) && !AREAS[i].measure(&report, &error)) {
            return command_result(false, &error);
        }
    }
    bool met = true;
    Json json = json_begin(stdout, 1);
    for (int i = 0; i < report.count; i++) {
        const BenchFigure *figure = &report.figure[i];
        json_real(&json, figure->name, figure->value, figure->value < 1000 ? 3 : 0);
    }
    json_end(&json);
    for (int i = 0; i < report.count; i++) {
        met &= meets_target(&report.figure[i]);
    }
    return met || !strict ? EXIT_SUCCESS : EXIT_FAILURE;
}

const Command BENCH_COMMANDS[] = {
    {"bench", "[--strict] [AREA…]", "speeds and ratios as JSON; --strict fails on a missed target",
     0, COUNT_OF(AREAS), run_bench, OPTIONS},
    {0},
};
