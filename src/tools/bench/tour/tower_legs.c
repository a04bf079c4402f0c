/* The tour of the tower and of Sprint: their stored routes by stick and buttons, and their menus.
 */
#include "cabinet/profiles/form.h"
#include "games/tower/content.h"
#include "games/tower/screens/choices.h"
#include "games/tower/sprint/session/session.h"
#include "games/tower/visit/visit.h"
#include "tools/bench/tour/tour.h"

enum { TAP_TICKS = 2, ARRIVAL_FRAMES = 16, STALLED_TAPS_MOST = 2000 };

/* One seat's way along its tower's route. */
typedef struct {
    const TowerPack *pack;
    const TowerClimb *climb;
    const ScreenStack *screens;
    TowerPilot pilot;
    int highest;
} Ascent;

/* Each new floor is drawn, all of a boss's show or a shaking, and the start of each speech. */
static void choose_frames(Tour *tour, Ascent *ascent) {
    const TowerPlayback *playback = &ascent->climb->playback;
    if (ascent->climb->state.hero.floor > ascent->highest) {
        ascent->highest = ascent->climb->state.hero.floor;
        tour_begin_leg(tour,
                       phrase_format("map %d of %s", ascent->highest, ascent->pack->name.english));
        tour->frames_to_draw = ARRIVAL_FRAMES;
    }
    if (tower_boss_show_is_on(&playback->boss_show) || playback->effects.shake_ticks > 0 ||
        (playback->line != NO_LINE && playback->line_age == 0)) {
        tour->frames_to_draw = max_int(tour->frames_to_draw, 1);
    }
}

static bool is_at_rest(const Ascent *ascent) {
    return screen_top(ascent->screens) == TOWER_PLAY &&
           tower_playback_is_done(&ascent->climb->playback);
}

/* Up to that share of the route, with the first player's switches or with both players'. */
static bool ascend(Tour *tour, Ascent *ascent, int percent, int players, Error *error) {
    TowerPilot *pilot = &ascent->pilot;
    for (int stalled = 0; pilot->progress == ROUTE_ACTS && stalled < STALLED_TAPS_MOST; stalled++) {
        int done = pilot->done;
        if (percent < 100 && 100 * done >= percent * ascent->pack->route_length &&
            is_at_rest(ascent)) {
            return true;
        }
        TowerPress press = tower_pilot_press(pilot, ascent->pack, ascent->climb, ascent->screens);
        stalled = pilot->done == done ? stalled : 0;
        for (int tick = 0; tick < 2 * TAP_TICKS; tick++) {
            choose_frames(tour, ascent);
            for (int seat = 0; seat < players; seat++) {
                tour_hold(tour, seat, press.hold | (tick < TAP_TICKS ? press.tap : 0));
            }
            tour_wait(tour, 1);
        }
    }
    return pilot->progress == ROUTE_ENDED ||
           error_set(error, "the route stalled on %s", tour->leg.text);
}

/* With a climb from near the top, where their lists are longest. */
static bool look_at_menus(Tour *tour, const TowerState *late, Error *error) {
    static const TowerScreenId MENUS[] = {TOWER_MENU,   TOWER_TOOLS,  TOWER_FLOORS, TOWER_NOTEBOOK,
                                          TOWER_FAIRY,  TOWER_HINT,   TOWER_OFFER,  TOWER_RESTART,
                                          TOWER_FALLEN, TOWER_POINTER};
    tour_begin_leg(tour, phrase_format("the tower's menus"));
    if (!tour_start(tour, "tower", error)) {
        return false;
    }
    tour_wait(tour, 1);
    TowerVisit *visit = tour_slot(tour, "tower")->state;
    visit->climb.state = *late;
    tower_playback_reset(&visit->climb.playback, late);
    tour_look(tour, &visit->screens, TOWER_BOOK, visit->climb.state.hero.floor);
    for (int i = 0; i < COUNT_OF(MENUS); i++) {
        tour_look(tour, &visit->screens, (int)MENUS[i], 0);
    }
    return true;
}

static bool climb_to_the_top(Tour *tour, Error *error) {
    enum { MENUS_AT_PERCENT = 90, ENDING_TAPS = 12 };
    tour_begin_leg(tour, phrase_format("the tower"));
    if (!tour_start(tour, "tower", error)) {
        return false;
    }
    tour_watch(tour, ARRIVAL_FRAMES);
    const Slot *slot = tour_slot(tour, "tower");
    TowerVisit *visit = slot->state;
    Ascent ascent = {((const TowerContent *)slot->content)->cache.pack[CACHE_SHIPPED],
                     &visit->climb, &visit->screens};
    if (!ascend(tour, &ascent, MENUS_AT_PERCENT, 1, error)) {
        return false;
    }
    TowerState late = visit->climb.state;
    if (!ascend(tour, &ascent, 100, 1, error)) {
        return false;
    }
    tour_begin_leg(tour, phrase_format("the tower's ending"));
    for (int i = 0; i < ENDING_TAPS; i++) {
        tour_watch(tour, TOUR_PAUSE_TICKS);
        tour_tap(tour, "p1.a", 0);
    }
    return look_at_menus(tour, &late, error);
}

/* The list shows only if there is a choice, so the shipped tower takes every place for a while. */
static void look_at_packs(Tour *tour, TowerVisit *visit) {
    TowerContent *content = tour_slot(tour, "tower")->content;
    TowerPackCache real = content->cache;
    for (; content->cache.offered < CACHE_OFFERED_MOST; content->cache.offered++) {
        content->cache.pack[content->cache.offered] = real.pack[CACHE_SHIPPED];
    }
    tour_look(tour, &visit->screens, TOWER_PACKS, 0);
    content->cache = real;
}

/* The shipped tower passes for a newer one, as after an update, so the save brings its own. */
static bool load_an_older_tower(Tour *tour, Error *error) {
    enum { PATIENCE_TICKS = 60 * TICKS_PER_SECOND };
    const Slot *slot = tour_slot(tour, "tower");
    TowerVisit *visit = slot->state;
    TowerPack *shipped = ((TowerContent *)slot->content)->cache.pack[CACHE_SHIPPED];
    const TowerChoices *lobby = screen_top_state(&visit->screens);
    for (int i = 0; i < lobby->count && tower_choices_row(lobby).kind != ROW_SIGN_IN; i++) {
        tour_tap(tour, "p1.down", 0);
    }
    tour_tap(tour, "p1.a", 0);
    tour_watch(tour, TOUR_PAUSE_TICKS);
    ScreenStack *form = &tour->running->sitter[0].sign_in.screens;
    tour_look(tour, form, FORM_CLAIM, 0);
    tour_look(tour, form, FORM_NEW_PIN, 0);
    shipped->hash++;
    bool signed_in = tour_sign_in(tour, error);
    for (int tick = 0; signed_in && tick < PATIENCE_TICKS && !visit->climb.begun; tick++) {
        tour_watch(tour, 1);
    }
    shipped->hash--;
    tour_watch(tour, TOUR_PAUSE_TICKS);
    return signed_in && (visit->climb.place >= CACHE_BORROWED ||
                         error_set(error, "the save did not bring its own tower"));
}

bool tour_tower(Tour *tour, Error *error) {
    static const TowerScreenId ENDS[] = {TOWER_TIME_UP, TOWER_KEEP, TOWER_FAREWELL};
    if (!climb_to_the_top(tour, error)) {
        return false;
    }
    tour_begin_leg(tour, phrase_format("a paid climb"));
    tour_buy_game(tour, "tower", 1);
    TowerVisit *visit = tour_slot(tour, "tower")->state;
    tour_browse(tour);
    look_at_packs(tour, visit);
    if (!load_an_older_tower(tour, error)) {
        return false;
    }
    tour_look(tour, &visit->screens, TOWER_LOAD, 0);
    screen_open(&visit->screens, TOWER_SAVE, 0);
    tour_browse(tour);
    tour->frames_to_draw = TOUR_PAUSE_TICKS;
    tour_tap(tour, "p1.a p1.a", TOUR_PAUSE_TICKS / 2);
    for (int i = 0; i < COUNT_OF(ENDS); i++) {
        screen_reset(&visit->screens, (int)ENDS[i], 0);
        tour_watch(tour, TOUR_PAUSE_TICKS);
    }
    return true;
}

static bool wait_for_sprint(Tour *tour, SprintScreenId screen, const char *tap, Error *error) {
    enum { TAPS_MOST = 200 };
    const ScreenStack *screens = &((SprintSession *)tour_slot(tour, "sprint")->state)->screens;
    for (int i = 0; i < TAPS_MOST && screen_top(screens) != (int)screen; i++) {
        tour_watch(tour, TOUR_PAUSE_TICKS);
        if (tap && screen_top(screens) != (int)screen) {
            tour_tap(tour, tap, 0);
        }
    }
    return screen_top(screens) == (int)screen ||
           error_set(error, "%s did not come to Sprint's screen %d", tour->leg.text, screen);
}

static Ascent sprint_ascent(const Tour *tour) {
    const Slot *slot = tour_slot(tour, "sprint");
    const SprintSession *session = slot->state;
    return (Ascent){((const SprintContent *)slot->content)->cache.pack[session->place],
                    &session->run[0].climb, &session->run[0].screens};
}

/* Both players take the best route. */
static bool race(Tour *tour, Error *error) {
    tour_begin_leg(tour, phrase_format("a race"));
    tour_buy_game(tour, "tower", SEATS);
    if (!wait_for_sprint(tour, SPRINT_CHOOSE, NULL, error)) {
        return false;
    }
    tour_browse(tour);
    if (!wait_for_sprint(tour, SPRINT_PLAY, "p1.a", error)) {
        return false;
    }
    Ascent ascent = sprint_ascent(tour);
    return ascend(tour, &ascent, 100, SEATS, error) &&
           wait_for_sprint(tour, SPRINT_OFFER, NULL, error);
}

/* The player strays from the best route and runs out of time, so that there is a review. */
static bool sprint_alone(Tour *tour, Error *error) {
    enum { STRAYS_AT_PERCENT = 60, STRAY_STEPS = 6 };
    static const char *const WAYS_TO_STRAY[] = {"p1.up", "p1.left", "p1.down", "p1.right"};
    SprintSession *session = tour_slot(tour, "sprint")->state;
    tour_begin_leg(tour, phrase_format("a sprint"));
    if (!tour_start(tour, "sprint 3", error)) {
        return false;
    }
    tour_watch(tour, TOUR_PAUSE_TICKS);
    Ascent ascent = sprint_ascent(tour);
    if (!ascend(tour, &ascent, STRAYS_AT_PERCENT, 1, error)) {
        return false;
    }
    tour_look(tour, &session->run[0].screens, TOWER_MENU, 0);
    for (int i = 0; i < STRAY_STEPS * COUNT_OF(WAYS_TO_STRAY); i++) {
        tour->frames_to_draw = 2 * TAP_TICKS;
        tour_tap(tour, WAYS_TO_STRAY[i / STRAY_STEPS], TOUR_PAUSE_TICKS);
    }
    session->timed = true;
    session->elapsed_ticks = (session->options[SPRINT_SECONDS] - 1) * TICKS_PER_SECOND;
    if (!wait_for_sprint(tour, SPRINT_RESULT, NULL, error)) {
        return false;
    }
    SprintReview *review = &session->run[0].review;
    review->loss = max_int(review->loss, 1);
    return wait_for_sprint(tour, SPRINT_OFFER, "p1.a", error);
}

bool tour_sprint(Tour *tour, Error *error) {
    tour->lets_think = true;
    bool fine = race(tour, error) && sprint_alone(tour, error);
    tour->lets_think = false;
    return fine;
}
