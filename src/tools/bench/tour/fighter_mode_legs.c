/* The tour of the fighter's modes and menus, on a cabinet where every regular has a rating and a
 * ghost, and the replays are full. It reaches into the session to cut rounds short. */
#include "games/fighter/rules/training.h"
#include "games/fighter/session/flow.h"
#include "tools/bench/full_profiles.h"
#include "tools/bench/tour/tour.h"

static Session *session_of(const Tour *tour) {
    return tour_slot(tour, "fighter")->state;
}

static const FightContent *content_of(const Tour *tour) {
    return tour_slot(tour, "fighter")->content;
}

/* Ratings rise from each profile to the next, which is the slowest order for finding the best.
 * Only the ghosts that can be picked from a list need their memories. */
static void rate_regulars(Tour *tour) {
    enum { LISTED_GAP = 30, MATCHES = 100 };
    static Events events;
    const FightContent *content = content_of(tour);
    Store *store = tour->running->store;
    for (int profile = 1; profile <= FULL_PROFILES; profile++) {
        const HouseGhost *ghost = &content->house.ghost[profile % content->house.count];
        Team team = {{ghost->character}, .count = 1};
        FightRecord record = {RATING_START + profile, MATCHES,        MATCHES,
                              .favourite = team,      .ghosts = team, .news = {1, 1, {1}, 1}};
        events_clear(&events);
        record_write(content->art.roster, &record, 0, &events);
        slot_put_summary(tour_slot(tour, "fighter"), profile, events.event[0].value, store);
        if (profile <= LISTED_GAP || profile > FULL_PROFILES - LISTED_GAP) {
            store_put(store, profiles_area(profile, "fighter").text,
                      ghost_key(&content->art.roster->character[ghost->character]).text,
                      (Bytes){(const uint8_t *)ghost->memory.data, ghost->memory.size});
        }
    }
    store_commit(store);
    cabinet_wait_for_flash(tour->cabinet);
}

/* The best CPUs work both sticks, so the match counts as one between people and is kept. */
static bool play_versus(Tour *tour, Error *error) {
    enum { TICKS_MOST = 6 * 60 * TICKS_PER_SECOND, WATCHED_TICKS = 10 * TICKS_PER_SECOND };
    const Roster *roster = content_of(tour)->art.roster;
    Phrase words =
        phrase_format("fighter %s %s", roster->character[0].name, roster->character[1].name);
    if (!tour_start(tour, words.text, error)) {
        return false;
    }
    const Match *match = &session_of(tour)->bout.match;
    tour_wait(tour, 1);
    Cpu cpu[SEATS];
    for (int seat = 0; seat < SEATS; seat++) {
        cpu_begin(&cpu[seat], seat, CPU_LEVELS, (uint64_t)seat);
    }
    tour->frames_to_draw = WATCHED_TICKS;
    for (int tick = 0; tick < TICKS_MOST && match->phase != MATCH_OVER; tick++) {
        for (int seat = 0; seat < SEATS; seat++) {
            tour_hold(tour, seat, cpu_tick(&cpu[seat], roster, match));
        }
        tour_wait(tour, 1);
    }
    return match->phase == MATCH_OVER || error_set(error, "the match did not end");
}

static void fill_replays(Tour *tour) {
    static Events events;
    Session *session = session_of(tour);
    Records *records = &tour_slot(tour, "fighter")->records;
    for (int i = 1; i < REPLAYS_KEPT; i++) {
        events_clear(&events);
        session->recorder.running = true;
        archive_keep_match(content_of(tour)->art.roster, &session->recorder, &session->bout.match,
                           records, &events);
        const Event *put = &events.event[events.count - 1];
        records_put(records, put->name, put->value);
    }
}

bool tour_regulars(Tour *tour, Error *error) {
    rate_regulars(tour);
    tour_begin_leg(tour, phrase_format("a match between people"));
    if (!play_versus(tour, error)) {
        return false;
    }
    fill_replays(tour);
    return true;
}

enum { TAP_EVERY = 10 };

/* The first player loses on time, or wins by their next jab. */
static void rig_round(Bout *bout, int loser) {
    enum { JAB_REACH = 25 };
    Match *match = &bout->match;
    if (loser == 0) {
        match->ticks_left = min_int(match->ticks_left, TAP_EVERY);
    } else {
        bout->cpu[loser].level = 0;
        bout->ghost[loser].plays = false;
        training_place(match, -JAB_REACH, JAB_REACH);
    }
    match->side[loser].fighter.life = 1;
}

/* Takes whatever each screen offers first. */
static bool play_until(Tour *tour, const char *screen, int loser, Error *error) {
    enum { TAPS_MOST = 5000 };
    Bout *bout = &session_of(tour)->bout;
    for (int i = 0; i < TAPS_MOST && !tour_screen_is(tour, screen); i++) {
        if (tour_screen_is(tour, "fight") && bout->match.phase == MATCH_FIGHT) {
            rig_round(bout, loser);
        }
        tour_tap(tour, tour_screen_is(tour, "lesson") ? "p1.start" : "p1.a", TAP_EVERY);
    }
    return tour_screen_is(tour, screen) ||
           error_set(error, "%s did not come to the screen '%s'", tour->leg.text, screen);
}

static void begin_visit(Tour *tour, const char *name) {
    tour_begin_leg(tour, phrase_format("%s", name));
    tour_buy_game(tour, "fighter", 1);
}

static bool win_ladder(Tour *tour, Error *error) {
    begin_visit(tour, "the ladder");
    bool fine = play_until(tour, "select", 1, error);
    tour_browse(tour);
    return fine && play_until(tour, "ending", 1, error) && play_until(tour, "ranking", 1, error);
}

/* In the middle of live play, the operator opens the menu and closes it, and a challenger comes. */
static void interrupt_fight(Tour *tour) {
    enum { WATCHED_TICKS = 150 };
    for (int i = 0; i < 10 * TICKS_PER_SECOND && session_of(tour)->bout.match.phase != MATCH_FIGHT;
         i++) {
        tour_wait(tour, 1);
    }
    tour_watch(tour, HELD_FRAMES_MOST);
    tour->frames_to_draw = WATCHED_TICKS;
    tour_tap(tour, "test test coin1 p2.start", SCREEN_WIPE_TICKS);
    tour_wait(tour, tour->frames_to_draw);
}

/* Then the game is cut off, taken up again, and interrupted. */
static bool lose_and_continue(Tour *tour, Error *error) {
    begin_visit(tour, "a lost match");
    if (!play_until(tour, "continue", 0, error)) {
        return false;
    }
    tour_tap(tour, "coin1 p1.start", TOUR_PAUSE_TICKS);
    if (!play_until(tour, "fight", 0, error)) {
        return false;
    }
    running_stop(tour->running);
    tour_to_attract(tour);
    tour_tap(tour, "p1.start p1.start", 3 * TOUR_PAUSE_TICKS);
    if (!play_until(tour, "fight", 0, error)) {
        return false;
    }
    interrupt_fight(tour);
    return true;
}

static bool browse_as_regular(Tour *tour, Error *error) {
    enum { CARD_TICKS_MOST = 4 * TICKS_PER_SECOND, LATE_TICKS = 30 * TICKS_PER_SECOND };
    begin_visit(tour, "a regular's pages");
    ScreenStack *screens = &session_of(tour)->screens;
    tour_tap(tour, "p1.c", TOUR_PAUSE_TICKS);
    if (!tour_sign_in(tour, error)) {
        return false;
    }
    tour_watch(tour, TOUR_PAUSE_TICKS);
    tour_tap(tour, "p1.b", TOUR_PAUSE_TICKS);
    tour_look(tour, screens, STEP_RECORD, 0);
    screen_open(screens, STEP_REPLAYS, 0);
    tour_browse(tour);
    tour_tap(tour, "p1.a", 0);
    tour_watch(tour, CARD_TICKS_MOST);
    tour_hold(tour, 0, BUTTON_RIGHT);
    tour_wait(tour, LATE_TICKS / 4);
    tour_watch(tour, 2 * TOUR_PAUSE_TICKS);
    tour_hold(tour, 0, BUTTON_LEFT);
    tour_watch(tour, 3 * TOUR_PAUSE_TICKS);
    return true;
}

static void watch_some_blows(Tour *tour) {
    tour->frames_to_draw = 5 * TOUR_PAUSE_TICKS;
    tour_tap(tour, "p1.right p1.c p1.d p1.a p1.b", TOUR_PAUSE_TICKS);
}

static bool play_row_of_more(Tour *tour, int row, const char *list, const char *play,
                             Error *error) {
    begin_visit(tour, list);
    screen_open(&session_of(tour)->screens, STEP_MORE, 0);
    tour_watch(tour, TOUR_PAUSE_TICKS);
    for (int i = 0; i < row; i++) {
        tour_tap(tour, "p1.down", 0);
    }
    if (!play_until(tour, list, 1, error)) {
        return false;
    }
    tour_browse(tour);
    if (!play_until(tour, play, 1, error)) {
        return false;
    }
    tour_wait(tour, 4 * TOUR_PAUSE_TICKS);
    watch_some_blows(tour);
    if (mode_is_practice(session_of(tour)->mode)) {
        tour_tap(tour, "p1.start", 0);
    } else if (!play_until(tour, list, 1, error)) {
        return false;
    }
    tour_browse(tour);
    return true;
}

static bool train(Tour *tour, Error *error) {
    begin_visit(tour, "training");
    tour_tap(tour, "p1.right p1.right", 0);
    if (!play_until(tour, "training", 1, error)) {
        return false;
    }
    watch_some_blows(tour);
    tour_tap(tour, "p1.start", 0);
    tour_browse(tour);
    return true;
}

bool tour_fighter_modes(Tour *tour, Error *error) {
    return win_ladder(tour, error) && lose_and_continue(tour, error) &&
           browse_as_regular(tour, error) && play_row_of_more(tour, 0, "ghosts", "fight", error) &&
           play_row_of_more(tour, 1, "survival", "fight", error) &&
           play_row_of_more(tour, 2, "trials", "trial", error) && train(tour, error);
}
