/* The benchmark: each area measures its own figures, and some of them have targets. */
#pragma once

#include "base/file.h"

enum { BENCH_FIGURES_MOST = 48, BENCH_TIMES_MOST = 10000, MS_A_SECOND = 1000 };

typedef struct {
    const char *name;
    double value;
    double least, most; /* the target; 0 where there is no bound */
} BenchFigure;

typedef struct {
    BenchFigure figure[BENCH_FIGURES_MOST];
    int count;
} BenchReport;

typedef struct {
    float seconds[BENCH_TIMES_MOST];
    int count;
} BenchTimes;

void bench_note_time(BenchTimes *times, double seconds);
double bench_mean(const BenchTimes *times);
/* 50 is the median, and 100 the worst. */
double bench_percentile(BenchTimes *times, int percent);
void bench_add(BenchReport *report, BenchFigure figure);
/* Seconds of processor time that this thread has used, which other programs' load leaves alone. */
double bench_seconds(void);
double bench_wall_ms(void);
/* A new folder on the disk, where /tmp may be in memory. */
bool bench_make_folder(Path *folder, Error *error);
/* With the files in it. */
bool bench_remove_folder(const char *folder, Error *error);

/* One for each area, listed in bench.c. */
bool bench_cabinet(BenchReport *report, Error *error);
bool bench_fighter(BenchReport *report, Error *error);
bool bench_peers(BenchReport *report, Error *error);
bool bench_fight_frames(BenchReport *report, Error *error);
bool bench_tower_frames(BenchReport *report, Error *error);
bool bench_packs(BenchReport *report, Error *error);
bool bench_fairy(BenchReport *report, Error *error);
bool bench_tour(BenchReport *report, Error *error);
bool bench_crowding(BenchReport *report, Error *error);
