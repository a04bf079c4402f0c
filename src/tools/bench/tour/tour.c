#include "tools/bench/tour/tour.h"

#include <string.h>
#include <time.h>

#include "cabinet/profiles/form.h"
#include "cabinet/screens/attract.h"
#include "games/fighter/session/flow.h"
#include "games/tower/sprint/session/session.h"
#include "tools/bench/bench.h"
#include "tools/bench/full_profiles.h"

enum { SHOWINGS_DRAWN = 3, FIRST_FRAMES = 30, TAP_TICKS = 2, WORDS_MOST = 8 };

static void note_screen(Tour *tour) {
    const ScreenTick *innermost = census_innermost();
    if (!innermost) {
        return;
    }
    const Screen *screen = innermost->table[screen_top(innermost->stack)];
    int age = screen_top_age(innermost->stack);
    if (!tour->showing || tour->showing->screen != screen || age < tour->age) {
        tour->showing = census_tally(screen);
        if (tour->showing->showings++ < SHOWINGS_DRAWN) {
            tour->frames_to_draw = max_int(tour->frames_to_draw, FIRST_FRAMES);
        }
        cabinet_wait_for_flash(tour->cabinet);
    }
    tour->age = age;
}

static void count_holds(Tour *tour, PacedDraw before) {
    tour->held_pictures += tour->pace.held == 1;
    tour->held_in_live_play +=
        before.held > 0 && before.live && !tour->pace.held && tour->pace.live;
    tour->longest_hold = max_int(tour->longest_hold, tour->pace.held);
}

static double time_draw(Tour *tour) {
    if (tour->frames_to_draw == 0) {
        tour->pace = (PacedDraw){0};
        return 0;
    }
    PacedDraw before = tour->pace;
    double start = bench_seconds();
    paced_draw(&tour->pace, tour->cabinet);
    double seconds = bench_seconds() - start;
    tour->frames_to_draw--;
    tour->drawn++;
    count_holds(tour, before);
    census_note_draw();
    return seconds;
}

static void run_frame(Tour *tour) {
    tour->now += NANOS_PER_SECOND / TICKS_PER_SECOND;
    tour->ticks++;
    census_begin_frame();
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

static bool awaits_a_thread(const Tour *tour) {
    bool awaits = tour->lets_think && tour->running->thinker.has_thread;
    for (int i = 0; i < tour->lineup->count; i++) {
        awaits |= tour->lineup->slot[i].fetcher.has_thread;
    }
    return awaits;
}

void tour_wait(Tour *tour, int ticks) {
    for (int i = 0; i < ticks; i++) {
        run_frame(tour);
        /* Such a thread runs only while the frames rest. */
        if (awaits_a_thread(tour)) {
            nanosleep(&(struct timespec){.tv_nsec = NANOS_PER_SECOND / TICKS_PER_SECOND}, NULL);
        }
    }
}

void tour_watch(Tour *tour, int ticks) {
    tour->frames_to_draw = max_int(tour->frames_to_draw, ticks);
    tour_wait(tour, ticks);
}

void tour_hold(Tour *tour, int seat, Buttons buttons) {
    for (int bit = 0; bit < SWITCHES_PER_SEAT; bit++) {
        if ((buttons ^ tour->held[seat]) >> bit & 1) {
            cabinet_switch(tour->cabinet, (Switch)(seat * SWITCHES_PER_SEAT + bit),
                           buttons >> bit & 1, tour->now);
        }
    }
    tour->held[seat] = buttons;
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

void tour_browse(Tour *tour) {
    static const char *const MOVES[] = {"p1.down", "p1.down", "p1.right", "p1.up",
                                        "p1.up",   "p1.up",   "p1.left",  "p1.down"};
    tour_watch(tour, TOUR_PAUSE_TICKS);
    for (int i = 0; i < COUNT_OF(MOVES); i++) {
        tour->frames_to_draw = 2 * TAP_TICKS;
        tour_tap(tour, MOVES[i], 0);
    }
}

void tour_look(Tour *tour, ScreenStack *stack, int id, int argument) {
    int below = screen_top(stack);
    screen_open(stack, id, argument);
    tour_browse(tour);
    if (screen_top(stack) != below && screen_is_open(stack, below)) {
        screen_return_to(stack, below, 0);
    }
    tour_wait(tour, TAP_TICKS);
}

void tour_begin_leg(Tour *tour, Phrase name) {
    tour->leg = name;
    tour_hold(tour, 0, 0);
    tour_hold(tour, 1, 0);
    cabinet_force_language(tour->cabinet, (Language)(tour->legs++ % language_count()));
}

Slot *tour_slot(const Tour *tour, const char *game) {
    Error unused;
    return lineup_find(tour->lineup, game, &unused);
}

bool tour_start(Tour *tour, const char *words, Error *error) {
    Phrase copy = phrase_format("%s", words);
    const char *word[WORDS_MOST];
    int count = 0;
    for (char *rest = copy.text; rest && count < WORDS_MOST;) {
        word[count++] = strsep(&rest, " ");
    }
    tour->pace.live = false; /* no player can cut from one fight to another */
    return cabinet_start(tour->cabinet, word, count, error);
}

void tour_to_attract(Tour *tour) {
    tab_close(&tour->running->tab, true);
    screen_reset(tour->screens, SCREEN_ATTRACT, 0);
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

static int count_missed(const Tour *tour) {
    const Session *fighter = tour_slot(tour, "fighter")->state;
    const ScreenStack *form = &tour->running->sitter[0].sign_in.screens;
    return census_log_missed("the cabinet", census_table(tour->screens), CABINET_SCREENS) +
           census_log_missed("the sign-in panel", census_table(form), FORM_SCREENS) +
           census_log_missed("the fighter", census_table(&fighter->screens), FLOW_STEPS) +
           census_log_missed("the tower", TOWER_SCREEN_TABLE, TOWER_SCREENS) +
           census_log_missed("Sprint", SPRINT_SCREEN_TABLE, SPRINT_SCREENS) +
           census_log_missed("a sprint's run", SPRINT_RUN_TABLE, TOWER_SCREENS);
}

static bool report_tour(const Tour *tour, BenchReport *report, Error *error) {
    int missed = count_missed(tour);
    const BenchFigure figures[] = {
        {"tour_worst_ms", census_log_slowest() * MS_A_SECOND},
        {"tour_screens", census_count()},
        {"tour_ticks", tour->ticks},
        {"tour_frames_drawn", tour->drawn},
        {"tour_pictures_held", tour->held_pictures},
        {"tour_pictures_held_in_live_play", tour->held_in_live_play},
        {"tour_longest_hold_frames", tour->longest_hold, .most = HELD_FRAMES_MOST - 1},
    };
    for (int i = 0; i < COUNT_OF(figures); i++) {
        bench_add(report, figures[i]);
    }
    return missed == 0 || error_set(error, "the tour missed %d screens", missed);
}

/* The first tick shows where the cabinet keeps its screens and games. */
static void find_parts(Tour *tour) {
    cabinet_wait_for_flash(tour->cabinet);
    do {
        run_frame(tour);
    } while (!census_outermost());
    const AttractParts *parts = context_parts(census_outermost()->context, SCREEN_ATTRACT);
    tour->screens = census_outermost()->stack;
    tour->lineup = parts->lineup;
    tour->running = parts->running;
}

bool bench_tour(BenchReport *report, Error *error) {
    static bool (*const LEGS[])(Tour *, Error *) = {
        tour_regulars, tour_attract, tour_fighter_modes, tour_fighter_moves,
        tour_tower,    tour_sprint,  tour_operator};
    Path folder;
    if (!bench_make_folder(&folder, error)) {
        return false;
    }
    Tour tour = {0};
    CabinetSetup setup = {.state_dir = folder.text, .real_time = true};
    /* As on any cabinet, the books are there before the first profile. */
    cabinet_close(cabinet_open(&setup, error));
    bool done = full_profiles_write(folder.text, FULL_PROFILES, error) &&
                (tour.cabinet = cabinet_open(&setup, error));
    if (done) {
        find_parts(&tour);
    }
    for (int i = 0; done && i < COUNT_OF(LEGS); i++) {
        done = LEGS[i](&tour, error);
    }
    done = done && report_tour(&tour, report, error);
    cabinet_close(tour.cabinet);
    return bench_remove_folder(folder.text, error) && done;
}
