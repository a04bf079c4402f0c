#include "cabinet/money/onlooker.h"

#include <string.h>

#include "games/fighter/game.h"
#include "games/tower/game.h"
#include "games/tower/sprint/session/game.h"
#include "games/tower/sprint/session/session.h"

enum { LOOK_EVERY_TICKS = 20 };

static const Game *const ORIGINALS[REAL_GAMES] = {&FIGHTER_GAME, &TOWER_GAME, &SPRINT_GAME};

static struct {
    int delivered;           /* credits whose play has been had, or turned into time */
    bool repeated[SEATS];    /* the seat's ticket has already come back once */
    bool in_play[SEATS];     /* it holds one that is not yet counted as delivered */
    int64_t ticks_owed;      /* bought and not used */
    int64_t gift_ticks;      /* the most that cuts may have given back */
    int unpaid_looks[SEATS]; /* in a row, at someone who plays with no ticket and no time */
} seen;

static OnlookerCounts counts;
static OnlookerSetup terms;
static void *contents[REAL_GAMES];

static int running_game(void) {
    return cab->running.playing->index;
}

static void deliver(int seat) {
    seen.delivered += seen.in_play[seat];
    seen.in_play[seat] = seen.repeated[seat] = false;
}

static void watch_event(const Event *event, const Event *before, const GameInput *input) {
    int seat = event->seat;
    if (event->kind == EVENT_SPEND || event->kind == EVENT_ADMIT) {
        /* Whatever the seat had before is over, and it must have said so. */
        assert_false(seen.in_play[seat]);
        seen.in_play[seat] = true;
    } else if (event->kind == EVENT_ADD_TIME) {
        bool bought = before && before->kind == EVENT_SERVED;
        assert_int_equal(event->amount,
                         bought ? terms.credit_seconds[running_game()] : terms.floor_seconds);
        seen.ticks_owed += event->amount * TICKS_PER_SECOND;
        counts.bought[running_game()] += bought;
    } else if (event->kind == EVENT_SERVED) {
        bool buys_time = event[1].kind == EVENT_ADD_TIME;
        assert_true(seen.in_play[seat] || !buys_time);
        deliver(seat);
    } else if (event->kind == EVENT_USE_TIME) {
        seen.ticks_owed -= input->seat[seat].paid_ticks > 0;
    } else if (event->kind == EVENT_HAND_OVER) {
        seen.ticks_owed -= event->amount * TICKS_PER_SECOND;
        seen.delivered -= event->amount > 0;
        counts.handed_over++;
    } else if (event->kind == EVENT_OVER) {
        deliver(0);
        deliver(1);
    }
    counts.queued += event->kind == EVENT_QUEUE;
}

static bool is_playing(const void *content, const void *state, int seat) {
    Status status = {0};
    ORIGINALS[running_game()]->status(content, state, &status);
    if (running_game() == TOWER) {
        return strcmp(status_find(&status, "page")->value, "play") == 0;
    }
    if (running_game() == SPRINT) {
        bool plays = ((const SprintSession *)state)->seat[seat].playing;
        return plays && strcmp(status_find(&status, "page")->value, "ready") == 0;
    }
    const char *screen = status_find(&status, "screen")->value;
    const char *standing = status_find(&status, seat ? "seat2.standing" : "seat1.standing")->value;
    return (strcmp(screen, "fight") == 0 || strcmp(screen, "training") == 0) &&
           strcmp(standing, "playing") == 0;
}

/* The last blow of a match, or the last tick of a clock, may be seen once after it was paid up. */
static void look_for_free_play(const void *content, const void *state, const GameInput *input) {
    for (int seat = 0; seat < SEATS; seat++) {
        int payer = running_game() == TOWER && input->seat[1 - seat].paid_ticks ? 1 - seat : seat;
        bool unpaid = is_playing(content, state, seat) && !seen.in_play[payer] &&
                      input->seat[payer].paid_ticks == 0;
        seen.unpaid_looks[seat] = unpaid ? seen.unpaid_looks[seat] + 1 : 0;
        assert_true(seen.unpaid_looks[seat] < 2);
    }
}

static void watched_tick(int game, const void *content, void *state, const GameInput *input,
                         Events *events) {
    ORIGINALS[game]->tick(content, state, input, events);
    if (!cab->running.playing) {
        return; /* a demo */
    }
    for (int seat = 0; seat < SEATS && cab->running.ticks == 1; seat++) {
        seen.in_play[seat] = input->seat[seat].ticket == TICKET_PLAYING;
    }
    events->event[events->count].kind = EVENT_SOUND;
    for (int i = 0; i < events->count; i++) {
        watch_event(&events->event[i], i > 0 ? &events->event[i - 1] : NULL, input);
    }
    counts.signed_in += input->seat[0].signing == SIGNING_LOADING;
    if (cab->tick % LOOK_EVERY_TICKS == 0) {
        look_for_free_play(content, state, input);
    }
}

static bool watched_begin(int game, const void *content, void *state, const GameLaunch *launch,
                          Error *error) {
    for (int seat = 0; seat < SEATS && launch->kind != LAUNCH_DEMO; seat++) {
        seen.repeated[seat] =
            launch->kind == LAUNCH_RESUME && cab->running.tab.seat[seat].ticket == TICKET_PLAYING;
        counts.resumes += seen.repeated[seat];
    }
    return ORIGINALS[game]->begin(content, state, launch, error);
}

#define WATCHERS(name, game)                                                                       \
    static void *load_##name(const GameSetup *setup, Error *error) {                               \
        return contents[game] =                                                                    \
                   contents[game] ? contents[game] : ORIGINALS[game]->load(setup, error);          \
    }                                                                                              \
    static bool begin_##name(const void *content, void *state, const GameLaunch *launch,           \
                             Error *error) {                                                       \
        return watched_begin(game, content, state, launch, error);                                 \
    }                                                                                              \
    static void tick_##name(const void *content, void *state, const GameInput *input,              \
                            Events *events) {                                                      \
        watched_tick(game, content, state, input, events);                                         \
    }
WATCHERS(fighter, FIGHTER)
WATCHERS(tower, TOWER)
WATCHERS(sprint, SPRINT)

static void keep_content(void *content) {
    (void)content;
}

/* A game that is broken off for the second time on one credit has had its play. */
void onlooker_note_break(void) {
    for (int seat = 0; seat < SEATS; seat++) {
        seen.delivered += seen.in_play[seat] && seen.repeated[seat];
        seen.in_play[seat] = seen.repeated[seat] = false;
        seen.unpaid_looks[seat] = 0;
    }
}

void onlooker_check(int64_t coins) {
    int owed = owed_starts_in_all(&cab->owed);
    int64_t ticks = 0;
    for (int game = 0; game < REAL_GAMES; game++) {
        const OwedByGame *own = &cab->owed.game[game];
        for (int seat = 0; seat < SEATS; seat++) {
            owed += own->cut.ticket[seat] == TICKET_PLAYING;
        }
        for (int i = 0; i < own->account_count; i++) {
            ticks += own->account[i].ticks.amount;
        }
    }
    int on_last_chance =
        (seen.in_play[0] && seen.repeated[0]) + (seen.in_play[1] && seen.repeated[1]);
    assert_int_equal(cab_book(BOOK_CREDITS) + owed + on_last_chance + seen.delivered, coins);
    assert_true(ticks >= seen.ticks_owed && ticks <= seen.ticks_owed + seen.gift_ticks);
    seen.ticks_owed = ticks;
    seen.gift_ticks = 0;
}

/* Closing the cabinet stores nothing that is owed, so for this purpose it is a cut. */
void onlooker_switch_on(const OnlookerSetup *setup, const char *folder) {
    static Game games[REAL_GAMES];
    static const Game *const TABLE[] = {&games[FIGHTER], &games[TOWER], &games[SPRINT], NULL};
    games[FIGHTER] = FIGHTER_GAME;
    games[FIGHTER].load = load_fighter;
    games[FIGHTER].begin = begin_fighter;
    games[FIGHTER].tick = tick_fighter;
    games[TOWER] = TOWER_GAME;
    games[TOWER].load = load_tower;
    games[TOWER].begin = begin_tower;
    games[TOWER].tick = tick_tower;
    games[TOWER].think = setup->fairy ? setup->fairy : TOWER_GAME.think;
    games[SPRINT] = SPRINT_GAME;
    games[SPRINT].load = load_sprint;
    games[SPRINT].begin = begin_sprint;
    games[SPRINT].tick = tick_sprint;
    games[FIGHTER].unload = games[TOWER].unload = games[SPRINT].unload = keep_content;
    cab_close(NULL);
    onlooker_note_break();
    counts.cuts++;
    terms = *setup;
    Path config = test_file("coinop.ini", setup->ini);
    Path state = test_path(folder);
    Error error;
    cab = cabinet_open(
        &(CabinetSetup){config.text, state.text, (uint64_t)counts.cuts, .games = TABLE}, &error);
    assert_non_null(cab);
    /* Five seconds on the running clock, and each account rounded up to a second. */
    int gift_seconds = 5;
    for (int game = 0; game < REAL_GAMES; game++) {
        gift_seconds += cab->owed.game[game].account_count;
    }
    seen.gift_ticks += gift_seconds * TICKS_PER_SECOND;
}

OnlookerCounts onlooker_counts(void) {
    return counts;
}

int onlooker_close(void **state) {
    cab_close(state);
    for (int game = 0; game < REAL_GAMES; game++) {
        ORIGINALS[game]->unload(contents[game]);
    }
    return 0;
}
