/* The real games under random coins, presses, cuts, restores and operator actions. An onlooker
 * counts what the games are charged and what they deliver; the cabinet must owe the difference. */
#include <string.h>

#include "base/rng.h"
#include "cabinet/cabinet_fixture.h"
#include "games/fighter/game.h"
#include "games/tower/game.h"
#include "games/tower/sprint/session/game.h"
#include "games/tower/sprint/session/session.h"
#include "store/contents.h"

enum { FIGHTER, TOWER, SPRINT, REAL_GAMES };
enum { CREDIT_SECONDS = 20, LOOK_EVERY_TICKS = 20 };

/* Five seconds on the running clock, and each of six accounts rounded up to a second. */
enum { CUT_GIFT_TICKS = (5 + 6) * TICKS_PER_SECOND };

static const char INI[] = "[tower]\nseconds_per_credit = 20\nseconds_per_floor = 0\n"
                          "[sprint]\nseconds = 10\n"
                          "[fighter]\ntraining_seconds = 20\nround_seconds = 10\n"
                          "rounds_to_win = 1\nmatches = 2\n";
static const Game *const ORIGINALS[REAL_GAMES] = {&FIGHTER_GAME, &TOWER_GAME, &SPRINT_GAME};

static struct {
    int coins;
    int delivered;           /* credits whose play has been had, or turned into time */
    bool repeated[SEATS];    /* the seat's ticket has already come back once */
    bool in_play[SEATS];     /* it holds one that is not yet counted as delivered */
    int64_t ticks_owed;      /* bought and not used */
    int64_t gift_ticks;      /* the most that cuts may have given back */
    int unpaid_looks[SEATS]; /* in a row, at someone who plays with no ticket and no time */
    int resumes, restores, cuts, queued, signed_in, handed_over, bought[REAL_GAMES];
} seen;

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
        assert_true(before && before->kind == EVENT_SERVED && event->amount == CREDIT_SECONDS);
        seen.ticks_owed += event->amount * TICKS_PER_SECOND;
        seen.bought[running_game()]++;
    } else if (event->kind == EVENT_SERVED) {
        bool buys_time = event[1].kind == EVENT_ADD_TIME;
        assert_true(seen.in_play[seat] || !buys_time);
        deliver(seat);
    } else if (event->kind == EVENT_USE_TIME) {
        seen.ticks_owed -= input->seat[seat].paid_ticks > 0;
    } else if (event->kind == EVENT_HAND_OVER) {
        seen.ticks_owed -= event->amount * TICKS_PER_SECOND;
        seen.delivered -= event->amount > 0;
        seen.handed_over++;
    } else if (event->kind == EVENT_OVER) {
        deliver(0);
        deliver(1);
    }
    seen.queued += event->kind == EVENT_QUEUE;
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
    seen.signed_in += input->seat[0].signing == SIGNING_LOADING;
    if (cab->tick % LOOK_EVERY_TICKS == 0) {
        look_for_free_play(content, state, input);
    }
}

static bool watched_begin(int game, const void *content, void *state, const GameLaunch *launch,
                          Error *error) {
    for (int seat = 0; seat < SEATS && launch->kind != LAUNCH_DEMO; seat++) {
        seen.repeated[seat] =
            launch->kind == LAUNCH_RESUME && cab->running.tab.seat[seat].ticket == TICKET_PLAYING;
        seen.resumes += seen.repeated[seat];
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
static void note_break(void) {
    for (int seat = 0; seat < SEATS; seat++) {
        seen.delivered += seen.in_play[seat] && seen.repeated[seat];
        seen.in_play[seat] = seen.repeated[seat] = false;
        seen.unpaid_looks[seat] = 0;
    }
}

static void check_the_account(void) {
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
    assert_int_equal(cab_book(BOOK_CREDITS) + owed + on_last_chance + seen.delivered, seen.coins);
    assert_true(ticks >= seen.ticks_owed && ticks <= seen.ticks_owed + seen.gift_ticks);
    seen.ticks_owed = ticks;
    seen.gift_ticks = 0;
}

/* Closing the cabinet stores nothing that is owed, so for this purpose it is a cut. */
static void cut_the_power(const char *folder) {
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
    games[SPRINT] = SPRINT_GAME;
    games[SPRINT].load = load_sprint;
    games[SPRINT].begin = begin_sprint;
    games[SPRINT].tick = tick_sprint;
    games[FIGHTER].unload = games[TOWER].unload = games[SPRINT].unload = keep_content;
    cab_close(NULL);
    note_break();
    seen.cuts++;
    seen.gift_ticks = CUT_GIFT_TICKS;
    Path config = test_file("coinop.ini", INI);
    Path state = test_path(folder);
    Error error;
    cab = cabinet_open(
        &(CabinetSetup){config.text, state.text, (uint64_t)seen.cuts, .games = TABLE}, &error);
    assert_non_null(cab);
    cab_wait(1);
}

static void end_the_game(void) {
    if (cab->running.playing) {
        cab_tap("test");
        cab_choose("end_game");
        cab_agree();
        cab_tap("test");
        note_break();
    }
}

static void transfer(bool restoring) {
    Path stick = test_path("stick");
    end_the_game();
    cab_tap("test");
    if (restoring) {
        transfer_restore(cab->store, stick.text, BACKUP_NEWEST, NULL);
    } else {
        transfer_export(cab->store, stick.text, &(BackupLabel){"one"}, "");
    }
    while (transfer_report(cab->store).state == TRANSFER_BUSY) {
        settle_store(cab->store);
        persistence_take_arrival(&cab->persistence);
        persistence_commit(&cab->persistence, cab->tick);
    }
    assert_int_equal(transfer_report(cab->store).state, TRANSFER_DONE);
    seen.restores += restoring;
    cab_tap("test");
}

/* Random presses would never get a PIN right. */
static void answer_the_panel(Rng *rng, const char *seat) {
    Phrase page = cab_status(phrase_format("%s.sign_in.page", seat).text);
    if (strcmp(page.text, "initials") == 0) {
        cab_type(seat, rng_percent(rng, 50) ? "AAB" : "ABA");
        cab_type(seat, "1000");
    } else if (strcmp(page.text, "claim") == 0) {
        cab_tap(phrase_format("%s.down %s.a", seat, seat).text);
    }
}

static void press_at_random(Rng *rng, int ticks) {
    static const char *const HABITS[] = {"a",    "a",     "a",     "start", "start", "up", "down",
                                         "left", "right", "right", "b",     "c",     "d"};
    bool second_is_there = rng_percent(rng, 40);
    for (int64_t end = cab->tick + ticks; cab->tick < end;) {
        const char *seat = second_is_there && rng_percent(rng, 30) ? "p2" : "p1";
        if (rng_below(rng, cab_book(BOOK_CREDITS) == 0 ? 40 : 600) == 0) {
            cab_coins(SWITCH_COIN1, 1);
            seen.coins++;
        }
        answer_the_panel(rng, seat);
        cab_tap(phrase_format("%s.%s", seat, HABITS[rng_below(rng, COUNT_OF(HABITS))]).text);
        cab_wait(rng_below(rng, 12));
        check_the_account();
    }
}

static void each_credit_is_delivered_or_owed_and_nothing_is_played_for_free(void **state) {
    (void)state;
    Rng rng = rng_seeded(17);
    test_file("stick/readme.txt", "");
    cut_the_power("arcade");
    transfer(false);
    for (int step = test_size(70, 3000); step > 0; step--) {
        press_at_random(&rng, rng_between(&rng, 1, 40) * TICKS_PER_SECOND);
        int event = rng_below(&rng, 100);
        if (event < 35) {
            cut_the_power("arcade");
        } else if (event < 45) {
            end_the_game();
        } else if (event < 55) {
            transfer(rng_percent(&rng, 60));
        } else if (event < 58 && !cab->running.playing) {
            profiles_erase_saves(&cab->profiles, &cab->lineup.slot[rng_below(&rng, REAL_GAMES)]);
        } else if (event < 75) {
            cab_wait(rng_between(&rng, 1, 120) * TICKS_PER_SECOND);
        }
        check_the_account();
    }
    print_message("# %d coins, %d cuts, %d restores, %d resumed, %d queued, time bought %d and %d "
                  "times\n",
                  seen.coins, seen.cuts, seen.restores, seen.resumes, seen.queued,
                  seen.bought[FIGHTER], seen.bought[TOWER]);
    assert_true(seen.resumes > 0 && seen.restores > 0 && seen.queued > 0 && seen.signed_in > 0 &&
                seen.bought[TOWER] > 0 && seen.handed_over > 0);
}

static int tidy(void **state) {
    cab_close(state);
    for (int game = 0; game < REAL_GAMES; game++) {
        ORIGINALS[game]->unload(contents[game]);
    }
    return 0;
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(each_credit_is_delivered_or_owed_and_nothing_is_played_for_free,
                                  tidy),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
