/* The tour of the cabinet's own screens: attract mode, game select, signing in, and the operator's.
 */
#include "cabinet/profiles/form.h"
#include "cabinet/screens/screens.h"
#include "tools/bench/tour/tour.h"

enum { STEP_TICKS = 20 };

static void wait_for_scene_to_end(Tour *tour, const char *scene, bool drawing) {
    enum { SCENE_TICKS_MOST = 40 * TICKS_PER_SECOND };
    for (int ticks = 0; ticks < SCENE_TICKS_MOST && tour_status_is(tour, "attract.scene", scene);
         ticks += STEP_TICKS) {
        (drawing ? tour_watch : tour_wait)(tour, STEP_TICKS);
    }
}

/* The opening and each title, film and all, are watched to their end; other scenes for a while. */
static bool watch_lap(Tour *tour, Error *error) {
    enum { SCENES_MOST = 64, SCENE_TICKS = 120 };
    int game = 0;
    for (int scene = 0; scene < SCENES_MOST; scene++) {
        tour_begin_leg(tour, phrase_format("attract scene %d", scene));
        if (scene > 0 && tour_status_is(tour, "attract.scene", "opening")) {
            return true;
        }
        bool is_title = game < tour->lineup->count && !tour->lineup->slot[game].host &&
                        tour_status_is(tour, "attract.scene", "card");
        game += is_title;
        if (scene == 0 || is_title) {
            wait_for_scene_to_end(tour, is_title ? "card" : "opening", true);
        } else {
            tour_watch(tour, SCENE_TICKS);
            tour->frames_to_draw = STEP_TICKS;
            tour_tap(tour, "p1.right", 0);
        }
    }
    return error_set(error, "attract mode did not come round");
}

/* A game's demos differ from one to the next, so two more laps show only those, to their ends. */
bool tour_attract(Tour *tour, Error *error) {
    enum { LAPS = 2, DEMO_TICKS = 60 };
    tour_to_attract(tour);
    bool fine = watch_lap(tour, error);
    for (int lap = 0; fine && lap < LAPS; lap++) {
        do {
            tour_tap(tour, "p1.right", 0);
            while (tour_status_is(tour, "attract.scene", "demo")) {
                tour_begin_leg(tour, phrase_format("a demo of lap %d", lap + 2));
                tour_watch(tour, DEMO_TICKS);
                wait_for_scene_to_end(tour, "demo", false);
            }
        } while (!tour_status_is(tour, "attract.scene", "opening"));
    }
    return fine;
}

void tour_buy_game(Tour *tour, const char *game, int players) {
    tour_to_attract(tour);
    for (int seat = 0; seat < players; seat++) {
        tour_tap(tour, "coin1", TOUR_PAUSE_TICKS);
    }
    for (int i = 0; i < tour->lineup->count && !tour_status_is(tour, "select.game", game); i++) {
        tour->frames_to_draw = TOUR_PAUSE_TICKS;
        tour_tap(tour, "p1.right", TOUR_PAUSE_TICKS);
    }
    tour_tap(tour, players == 1 ? "p1.start" : "p1.start p2.start", 0);
    tour_watch(tour, 3 * TOUR_PAUSE_TICKS);
}

/* As AAB, whose PIN is 1000. */
bool tour_sign_in(Tour *tour, Error *error) {
    enum { TRIES = 10 };
    Sitter *sitter = &tour->running->sitter[0];
    tour->frames_to_draw = 4 * TOUR_PAUSE_TICKS;
    tour_tap(tour, "p1.a p1.a p1.down p1.a p1.down p1.a p1.a p1.a p1.a", 4);
    for (int i = 0; i < TRIES && sitter->profile == GUEST; i++) {
        cabinet_wait_for_flash(tour->cabinet);
        tour_watch(tour, STEP_TICKS);
        if (screen_top(&sitter->sign_in.screens) == FORM_CLAIM) {
            tour_tap(tour, "p1.down p1.a", 0);
        }
    }
    return sitter->profile != GUEST || error_set(error, "%s: nobody signed in", tour->leg.text);
}

static void open_operator_menu(Tour *tour, Phrase leg) {
    tour_begin_leg(tour, leg);
    tour_to_attract(tour);
    tour_tap(tour, "test", 0);
}

/* Each row of the main page, each of that page's first rows, and the first row under that. Then
 * any screen that lies deeper, or that needs a fault or a code, is opened by its number. */
bool tour_operator(Tour *tour, Error *error) {
    enum { MAIN_ROWS = 16, ROWS = 8, PATIENCE_TICKS = 60 * TICKS_PER_SECOND };
    (void)error;
    for (int path = 0; path < MAIN_ROWS * ROWS; path++) {
        const int downs[] = {path / ROWS, path % ROWS, 0};
        open_operator_menu(tour, phrase_format("operator's row %d, %d", downs[0], downs[1]));
        for (int depth = 0; depth < COUNT_OF(downs); depth++) {
            for (int i = 0; i < downs[depth]; i++) {
                tour_tap(tour, "p1.down", 0);
            }
            tour_tap(tour, "p1.a", STEP_TICKS);
        }
    }
    const Screen *const *table = census_table(tour->screens);
    for (int id = SCREEN_CLOSED; id < CABINET_SCREENS; id++) {
        if (!census_tally(table[id])->drawn) {
            open_operator_menu(tour, phrase_format("the cabinet's screen %d", id));
            screen_open(tour->screens, id, 0);
            for (int i = 0; i < PATIENCE_TICKS && !census_tally(table[id])->drawn; i++) {
                tour->frames_to_draw += screen_top(tour->screens) == id;
                tour_wait(tour, 1);
            }
            tour_browse(tour);
        }
    }
    return true;
}
