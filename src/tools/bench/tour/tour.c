#include "tools/bench/tour/tour.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "base/log.h"
#include "base/memory.h"
#include "cabinet/games.h"
#include "games/fighter/game.h"
#include "games/tower/game.h"
#include "tools/bench/bench.h"
#include "tools/bench/full_profiles.h"
#include "ui/screen.h"

enum { SHOWINGS_DRAWN = 3, FIRST_FRAMES = 30, TAP_TICKS = 2, WORDS_MOST = 8, SLOWEST_LISTED = 12 };

/* The linker sends every call of screen_tick here, so the tour knows the screens of any game. */
__typeof__(screen_tick) real_screen_tick __asm__("__real_screen_tick");
__typeof__(screen_tick) noted_screen_tick __asm__("__wrap_screen_tick");

static Tour *touring;
static struct {
    const Screen *screen;
    int age;
} innermost;

void noted_screen_tick(const ScreenTick *tick) {
    real_screen_tick(tick);
    if (!innermost.screen && tick->stack->depth > 0) {
        innermost.screen = tick->table[screen_top(tick->stack)];
        innermost.age = screen_top_age(tick->stack);
    }
}

static bool begin_fighter(const void *content, void *state, const GameLaunch *launch,
                          Error *error) {
    touring->content = content;
    touring->state = state;
    return FIGHTER_GAME.begin(content, state, launch, error);
}

static bool begin_tower(const void *content, void *state, const GameLaunch *launch, Error *error) {
    touring->content = content;
    touring->state = state;
    return TOWER_GAME.begin(content, state, launch, error);
}

/* The cabinet's games, of which two let the tour reach into their state. */
static void list_games(Tour *tour) {
    _Static_assert(COUNT_OF(tour->games) > GAMES_MOST, "every game fits, and a NULL");
    static Game fighter;
    static Game tower;
    fighter = FIGHTER_GAME;
    fighter.begin = begin_fighter;
    tower = TOWER_GAME;
    tower.begin = begin_tower;
    for (int i = 0; GAMES[i]; i++) {
        tour->games[i] = GAMES[i] == &FIGHTER_GAME ? &fighter
                         : GAMES[i] == &TOWER_GAME ? &tower
                                                   : GAMES[i];
    }
}

static void note_screen(Tour *tour) {
    if (!innermost.screen) {
        return;
    }
    if (!tour->showing || tour->showing->screen != innermost.screen || innermost.age < tour->age) {
        int at = 0;
        while (at < tour->screen_count && tour->screen[at].screen != innermost.screen) {
            at++;
        }
        assert(at < TOUR_SCREENS_MOST);
        tour->screen_count = max_int(tour->screen_count, at + 1);
        tour->showing = &tour->screen[at];
        tour->showing->screen = innermost.screen;
        if (tour->showing->showings++ < SHOWINGS_DRAWN) {
            tour->frames_to_draw = max_int(tour->frames_to_draw, FIRST_FRAMES);
        }
        cabinet_wait_for_flash(tour->cabinet);
    }
    tour->age = innermost.age;
}

static double time_draw(Tour *tour) {
    if (tour->frames_to_draw == 0) {
        tour->pace = (PacedDraw){tour->pace.ui};
        return 0;
    }
    double start = bench_seconds();
    paced_draw(&tour->pace, tour->cabinet);
    double seconds = bench_seconds() - start;
    tour->frames_to_draw--;
    tour->drawn++;
    tour->held_pictures += tour->pace.held == 1;
    tour->longest_hold = max_int(tour->longest_hold, tour->pace.held);
    return seconds;
}

static void run_frame(Tour *tour) {
    tour->now += NANOS_PER_SECOND / TICKS_PER_SECOND;
    tour->ticks++;
    innermost.screen = NULL;
    double start = bench_seconds();
    cabinet_tick(tour->cabinet, tour->now);
    double tick = bench_seconds() - start;
    if (cabinet_take_job(tour->cabinet) != JOB_NONE) {
        cabinet_job_done(tour->cabinet, JOB_NO_STICK, NULL);
    }
    note_screen(tour);
    double frame = tick + time_draw(tour);
    if (tour->showing && frame > tour->showing->worst) {
        tour->showing->worst = frame;
        tour->showing->worst_tick = tick;
        tour->showing->worst_leg = phrase_format("%s, tick %d", tour->leg.text, tour->ticks);
    }
}

void tour_wait(Tour *tour, int ticks) {
    for (int i = 0; i < ticks; i++) {
        run_frame(tour);
    }
}

void tour_watch(Tour *tour, int ticks) {
    tour->frames_to_draw = max_int(tour->frames_to_draw, ticks);
    tour_wait(tour, ticks);
}

void tour_hold(Tour *tour, Buttons buttons) {
    for (int bit = 0; bit < SWITCHES_PER_SEAT; bit++) {
        if ((buttons ^ tour->held) >> bit & 1) {
            cabinet_switch(tour->cabinet, (Switch)bit, buttons >> bit & 1, tour->now);
        }
    }
    tour->held = buttons;
}

void tour_tap(Tour *tour, const char *names, int pause) {
    Phrase copy = phrase_format("%s", names);
    for (char *rest = copy.text; rest;) {
        const char *name = strsep(&rest, " ");
        Switch which = 0;
        while (strcmp(SWITCH_NAMES[which], name) != 0) {
            which++;
        }
        cabinet_switch(tour->cabinet, which, true, tour->now);
        tour_wait(tour, which == SWITCH_COIN1 ? 2 * TAP_TICKS : TAP_TICKS);
        cabinet_switch(tour->cabinet, which, false, tour->now);
        tour_wait(tour, max_int(pause, TAP_TICKS));
    }
}

void tour_begin_leg(Tour *tour, Phrase name) {
    tour->leg = name;
    tour_hold(tour, 0);
    cabinet_force_language(tour->cabinet, (Language)(tour->legs++ % language_count()));
}

bool tour_start(Tour *tour, const char *words, Error *error) {
    Phrase copy = phrase_format("%s", words);
    const char *word[WORDS_MOST];
    int count = 0;
    for (char *rest = copy.text; rest && count < WORDS_MOST;) {
        word[count++] = strsep(&rest, " ");
    }
    tour->pace.live = false; /* no player can cut from live play to another game */
    return cabinet_start(tour->cabinet, word, count, error);
}

void tour_to_attract(Tour *tour) {
    Error ignored;
    /* A start that fails, as this does for want of names, ends the game that was being played. */
    tour_start(tour, "tower", &ignored);
    tour_start(tour, "fighter", &ignored);
    tour_wait(tour, 1);
}

bool tour_status_is(const Tour *tour, const char *path, const char *value) {
    static Status status;
    status = (Status){0};
    cabinet_status(tour->cabinet, &status);
    const StatusField *field = status_find(&status, path);
    return field && strcmp(field->value, value) == 0;
}

bool tour_screen_is(const Tour *tour, const char *name) {
    return tour->showing && strcmp(tour->showing->screen->name, name) == 0;
}

static int slowest_first(const void *a, const void *b) {
    double first = ((const TourScreen *)a)->worst;
    double second = ((const TourScreen *)b)->worst;
    return (first < second) - (first > second);
}

static void report_tour(Tour *tour, BenchReport *report) {
    qsort(tour->screen, (size_t)tour->screen_count, sizeof *tour->screen, slowest_first);
    for (int i = 0; i < min_int(tour->screen_count, SLOWEST_LISTED); i++) {
        const TourScreen *slow = &tour->screen[i];
        log_info("%.2f ms, %.2f of it the tick: %s (%s)", slow->worst * MS_A_SECOND,
                 slow->worst_tick * MS_A_SECOND, slow->screen->name, slow->worst_leg.text);
    }
    const BenchFigure figures[] = {
        {"tour_worst_ms", tour->screen[0].worst * MS_A_SECOND},
        {"tour_screens", tour->screen_count},
        {"tour_ticks", tour->ticks},
        {"tour_frames_drawn", tour->drawn},
        {"tour_pictures_held", tour->held_pictures},
        {"tour_longest_hold_frames", tour->longest_hold, .most = HELD_FRAMES_MOST - 1},
    };
    for (int i = 0; i < COUNT_OF(figures); i++) {
        bench_add(report, figures[i]);
    }
}

bool bench_tour(BenchReport *report, Error *error) {
    Path folder;
    if (!bench_make_folder(&folder, error)) {
        return false;
    }
    Tour *tour = touring = memory_new(1, sizeof *tour);
    list_games(tour);
    CabinetSetup setup = {.state_dir = folder.text, .real_time = true, .games = tour->games};
    /* As on any cabinet, the books are there before the first profile. */
    cabinet_close(cabinet_open(&setup, error));
    bool done = full_profiles_write(folder.text, FULL_PROFILES, error) &&
                (tour->cabinet = cabinet_open(&setup, error));
    if (done) {
        cabinet_wait_for_flash(tour->cabinet);
        done = tour_attract(tour, error) && tour_fighter(tour, error) && tour_tower(tour, error);
    }
    if (done) {
        tour_menus(tour);
        report_tour(tour, report);
    }
    cabinet_close(tour->cabinet);
    free(tour);
    return bench_remove_folder(folder.text, error) && done;
}
