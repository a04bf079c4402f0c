/* The tour of attract mode, of each game's menus as a stranger's hands find them, and of the
 * operator's pages. */
#include "base/rng.h"
#include "tools/bench/tour/tour.h"

enum { PAUSE_TICKS = 40, PATIENCE_TICKS = 12 * 60 * TICKS_PER_SECOND };

/* The opening and each title, film and all, are watched to their end; other scenes for a while. */
bool tour_attract(Tour *tour, Error *error) {
    enum { SCENES_MOST = 64, SCENE_TICKS = 150, DEMO_TICKS = 300, STEP_TICKS = 20 };
    int game = 0;
    tour_watch(tour, 1);
    for (int scene = 0; scene < SCENES_MOST; scene++) {
        tour_begin_leg(tour, phrase_format("attract scene %d", scene));
        if (scene > 0 && tour_status_is(tour, "attract.scene", "opening")) {
            return true;
        }
        bool is_title = tour->games[game] && tour_status_is(tour, "attract.scene", "card");
        game += is_title;
        if (scene == 0 || is_title) {
            while (tour_status_is(tour, "attract.scene", is_title ? "card" : "opening")) {
                tour_watch(tour, STEP_TICKS);
            }
        } else {
            tour_watch(tour,
                       tour_status_is(tour, "attract.scene", "demo") ? DEMO_TICKS : SCENE_TICKS);
            tour->frames_to_draw = STEP_TICKS;
            tour_tap(tour, "p1.right", 0);
        }
    }
    return error_set(error, "attract mode did not come round");
}

static void tap_at_random(Tour *tour, Rng *rng, int taps) {
    static const char *const SWITCHES[] = {"p1.a",    "p1.a",     "p1.a",     "p1.a",    "p1.b",
                                           "p1.c",    "p1.d",     "p1.up",    "p1.down", "p1.down",
                                           "p1.left", "p1.right", "p1.right", "p1.start"};
    for (int i = 0; i < taps; i++) {
        tour_tap(tour, SWITCHES[rng_below(rng, COUNT_OF(SWITCHES))], 6);
    }
}

static void buy_game(Tour *tour, int game) {
    tour_to_attract(tour);
    tour_tap(tour, "coin1", PAUSE_TICKS);
    for (int i = 0;
         !tour_status_is(tour, "select.game", tour->games[game]->name) && i < COUNT_OF(tour->games);
         i++) {
        tour_tap(tour, "p1.right", PAUSE_TICKS);
    }
    tour_tap(tour, "p1.start", 2 * PAUSE_TICKS);
}

/* Some visits sign in, some are joined by a second player, and some are left to run out. */
static void tour_visits(Tour *tour, int game) {
    enum { VISITS = 24, TAPS = 100, EVERY = 8, LOOK_TICKS = 200 };
    Rng rng = rng_seeded((uint64_t)game);
    for (int visit = 0; visit < VISITS; visit++) {
        tour_begin_leg(tour, phrase_format("%s, visit %d", tour->games[game]->name, visit));
        buy_game(tour, game);
        if (visit % 2) {
            tour_tap(tour, "p1.c p1.c p1.down p1.a p1.a p1.a p1.a p1.down p1.a p1.a p1.a p1.a",
                     PAUSE_TICKS / 2);
            tour_wait(tour, PAUSE_TICKS);
        }
        if (visit % 3 != 2) {
            tour_tap(tour, "p1.down p1.a", PAUSE_TICKS / 2);
            for (int row = 0; row < visit / 3; row++) {
                tour_tap(tour, visit % 3 ? "p1.right" : "p1.down", 0);
            }
            tour_tap(tour, "p1.a", PAUSE_TICKS);
        }
        tap_at_random(tour, &rng, TAPS);
        if (visit % EVERY == 2) {
            tour_tap(tour, "coin1 p2.start", PAUSE_TICKS);
            tap_at_random(tour, &rng, TAPS);
        }
        for (int waited = 0;
             visit < 3 && waited < PATIENCE_TICKS && tour_status_is(tour, "page", "play");
             waited += LOOK_TICKS) {
            tour_wait(tour, LOOK_TICKS);
        }
    }
}

/* Each row of the main page, each of that page's first rows, and the first row under that. */
static void tour_operator(Tour *tour) {
    enum { MAIN_ROWS = 16, ROWS = 8 };
    for (int path = 0; path < MAIN_ROWS * ROWS; path++) {
        const int downs[] = {path / ROWS, path % ROWS, 0};
        tour_begin_leg(tour, phrase_format("operator's row %d, %d", downs[0], downs[1]));
        tour_to_attract(tour);
        tour_tap(tour, "test", 0);
        for (int depth = 0; depth < COUNT_OF(downs); depth++) {
            for (int i = 0; i < downs[depth]; i++) {
                tour_tap(tour, "p1.down", 0);
            }
            tour_tap(tour, "p1.a", PAUSE_TICKS / 2);
        }
    }
}

void tour_menus(Tour *tour) {
    for (int game = 0; tour->games[game]; game++) {
        tour_visits(tour, game);
    }
    tour_operator(tour);
}
