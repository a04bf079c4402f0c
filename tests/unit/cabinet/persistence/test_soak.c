/* The shipped games, left to random players and to attract mode. */
#include <inttypes.h>
#include <malloc.h>
#include <string.h>

#include "cabinet/persistence/crowd.h"
#include "cabinet/persistence/flash.h"
#include "games/fighter/more_modes_fixture.h"

enum {
    WEEK_MINUTES = 7 * 24 * 60,
    BUSY_DAY_MINUTES = 12 * 60,
    /* Longer than any match that nobody plays, with all the screens that follow it. */
    TIME_OUT_TICKS = 20 * MINUTE_TICKS,
    /* Room for a full directory of saves, and for SQLite's cache of them. */
    GROWTH_MOST_BYTES = 3 << 20,
    WRITTEN_MOST_BYTES_A_MINUTE = 1 << 20,
};

/* AddressSanitizer keeps a heap of its own. */
size_t sanitizer_heap(void) __asm__("__sanitizer_get_current_allocated_bytes")
    __attribute__((weak));

static int64_t heap_bytes(void) {
    struct mallinfo2 heap = mallinfo2();
    return (int64_t)(sanitizer_heap ? sanitizer_heap() : heap.uordblks + heap.hblkhd);
}

static bool count_one(const char *path, void *count, Error *error) {
    (void)path, (void)error;
    ++*(int *)count;
    return true;
}

static int open_descriptors(void) {
    int count = 0;
    Error error;
    assert_true(file_each("/proc/self/fd", "", count_one, &count, &error));
    return count;
}

/* Ticks on which a regular's ghost was fighting with what it had learned. */
static int64_t ghost_ticks_in_play, ghost_ticks_in_demos;

static void count_ghosts(void) {
    const Session *session = regulars_session();
    static int32_t counted;
    const BoutGhost *ghost = &session->bout.ghost[0];
    for (int side = 0; side < SEATS && session->bout.match.tick != counted; side++) {
        if (session->match_config.ghost[side].id > 0 && ghost[side].player.ticks > 0 &&
            !ghost[side].player.lost) {
            ++*(session->launch == LAUNCH_DEMO ? &ghost_ticks_in_demos : &ghost_ticks_in_play);
        }
    }
    counted = session->bout.match.tick;
}

/* Returns how many ticks it took. */
static int walk_away(void) {
    int waited = 0;
    for (; cab->running.playing || screen_top(&cab->stack) != SCREEN_ATTRACT; waited++) {
        if (waited == TIME_OUT_TICKS) {
            Status status = {0};
            cabinet_status(cab, &status);
            status_print(&status, stderr);
            fail_msg("this screen never timed out");
        }
        cab_wait(1);
    }
    return waited;
}

/* Returns false if that page does not come, because a game that was owed has been taken up. */
static bool pay_for(Crowd *crowd, const char *game, const char *path, const char *page) {
    cab_wait(1);
    cab_coins(SWITCH_COIN1, 1);
    crowd->coins++;
    cab_wait(TICKS_PER_SECOND);
    if (strcmp(cab_status("select.game").text, game) != 0) {
        cab_tap(strcmp(game, "fighter") == 0 ? "p1.left" : "p1.right");
    }
    cab_launch("p1.start");
    cab_wait(TICKS_PER_SECOND);
    return strcmp(cab_status(path).text, page) == 0;
}

/* One of a dozen regulars signs in and opens one of the further modes. */
static bool let_a_regular_in(Crowd *crowd, const char *row) {
    enum { REGULARS = 12 };
    if (!pay_for(crowd, "fighter", "fighter.screen", "mode")) {
        return false;
    }
    regulars_sign_in(phrase_format("A%cB", 'A' + rng_below(&crowd->rng, REGULARS)).text);
    cab_tap("p1.b");
    more_open(row);
    return true;
}

static bool begin_ghost_battle(Crowd *crowd) {
    return let_a_regular_in(crowd, "ghosts");
}

static bool begin_survival(Crowd *crowd) {
    return let_a_regular_in(crowd, "survival");
}

static bool begin_trials(Crowd *crowd) {
    return let_a_regular_in(crowd, "trials");
}

/* A match between two people comes first, so that there is one to watch. */
static bool begin_replay(Crowd *crowd) {
    assert_string_equal(regulars_start(0, 1, "").text, "");
    walk_away();
    if (!let_a_regular_in(crowd, "replays")) {
        return false;
    }
    cab_tap("p1.a");
    assert_status("fighter.screen", "replay");
    cab_wait(5 * TICKS_PER_SECOND);
    return true;
}

static bool begin_sprint(Crowd *crowd) {
    if (!pay_for(crowd, "tower", "tower.page", "lobby")) {
        return false;
    }
    cab_tap("p1.right p1.a");
    return strcmp(cab_status("tower.page").text, "choose") == 0;
}

static bool begin_anything(Crowd *crowd) {
    (void)crowd;
    return true;
}

/* Each leads the way into something that random presses would seldom reach, for the crowd to play.
 * It returns false if it did not get there. */
static bool (*const OPENINGS[])(Crowd *crowd) = {
    begin_ghost_battle, begin_ghost_battle, begin_survival, begin_trials,
    begin_replay,       begin_sprint,       begin_anything, begin_anything};

static void draw_now_and_then(void) {
    enum { EVERY_TICKS = 1999 };
    count_ghosts();
    if (cab->tick % EVERY_TICKS == 0) {
        cabinet_draw(cab);
    }
}

static void assert_books_follow(const Crowd *crowd, Counters *before) {
    assert_true(books_balance(&cab->ledger.books));
    assert_int_equal(cab_book(BOOK_CHUTE1_PULSES) + cab_book(BOOK_CHUTE2_PULSES), crowd->coins);
    /* A start that was paid for in the tower's queue may go to Sprint on a later visit. */
    int64_t new_starts = 0;
    for (int book = BOOK_FIRST_TOTAL; book < BOOK_COUNT; book++) {
        int64_t rise = cab_book((Book)book) - before->count[book];
        bool is_starts = book >= BOOK_GAMES && (book - BOOK_GAMES) % GAME_COUNTERS == GAME_STARTS;
        assert_true(is_starts || rise >= 0);
        new_starts += is_starts ? rise : 0;
    }
    assert_true(new_starts >= 0);
    *before = cab->ledger.books.life;
}

static void a_week_unattended_leaks_nothing_and_always_comes_back_to_attract(void **state) {
    (void)state;
    flash_fixture_open(FIXTURE_SHIPPED, "", "week");
    cab_after_tick = draw_now_and_then;
    /* As if it had been on for over a year, so that a tick count kept in 32 bits would wrap. */
    cab->tick = INT32_MAX - MINUTE_TICKS;
    int64_t end = cab->tick + (int64_t)test_size(30, WEEK_MINUTES) * MINUTE_TICKS;
    Crowd crowd = crowd_new(1);
    Counters books = {0};
    int64_t first_heap = 0;
    int64_t growth = 0;
    int descriptors = 0;
    int longest = 0;
    int visits = 0;
    int opened = 0;
    for (; cab->tick < end || opened < COUNT_OF(OPENINGS); visits++) {
        if (visits > 2 * (opened + COUNT_OF(OPENINGS))) {
            fail_msg("opening %d is never reached", opened % COUNT_OF(OPENINGS));
        }
        opened += OPENINGS[opened % COUNT_OF(OPENINGS)](&crowd);
        crowd_play(&crowd, rng_between(&crowd.rng, 1, test_size(2, 10) * MINUTE_TICKS));
        if (rng_percent(&crowd.rng, 5)) {
            cab_tap("test p1.down");
        }
        longest = max_int(longest, walk_away());
        cab_wait(rng_between(&crowd.rng, 1, test_size(2, 30) * MINUTE_TICKS));
        flash_fixture_settle();
        assert_int_equal(store_report(cab->store).state, STORE_SAVING);
        assert_books_follow(&crowd, &books);
        if (visits == 0) {
            first_heap = heap_bytes();
            descriptors = open_descriptors();
        }
        growth = heap_bytes() - first_heap;
        assert_true(growth < GROWTH_MOST_BYTES);
        assert_int_equal(open_descriptors(), descriptors);
    }
    int saves = flash_fixture_count_whole_saves();
    assert_true(saves >= 0 && cab_book(BOOK_SPENT) > 0);
    assert_true(ghost_ticks_in_play > 0 && ghost_ticks_in_demos > 0);
    print_message("# regulars' ghosts fought for %" PRId64 " minutes in play and %" PRId64
                  " in attract mode\n",
                  ghost_ticks_in_play / MINUTE_TICKS, ghost_ticks_in_demos / MINUTE_TICKS);
    print_message("# %d visits, %" PRId64 " coins, %" PRId64
                  " plugs, %d saves; slowest time-out %d "
                  "s; the heap of %" PRId64 " KiB grew by %" PRId64 " KiB\n",
                  visits, crowd.coins, crowd.plugs, saves, longest / TICKS_PER_SECOND,
                  first_heap / 1024, growth / 1024);
}

/* The worst case: all play is in the tower, and no two ticks share a transaction. */
static void a_busy_day_writes_little_enough_for_a_cheap_card(void **state) {
    (void)state;
    int64_t bytes = flash_bytes_written();
    int64_t syncs = flash_syncs();
    int minutes = test_size(10, BUSY_DAY_MINUTES);
    flash_fixture_open(FIXTURE_SHIPPED, "[fighter]\nenabled = no\n[sprint]\nenabled = no", "busy");
    cab_after_tick = flash_fixture_settle;
    Crowd crowd = crowd_new(2);
    while (cab->tick < (int64_t)minutes * MINUTE_TICKS) {
        crowd_play(&crowd, 5 * MINUTE_TICKS);
    }
    bytes = flash_bytes_written() - bytes;
    print_message("# %d minutes, %" PRId64 " of them in the tower: %" PRId64 " coins, %" PRId64
                  " bytes, %" PRId64 " syncs\n",
                  minutes, cab_book(book_of_game(1, GAME_SECONDS)) / 60, crowd.coins, bytes,
                  flash_syncs() - syncs);
    assert_in_range(bytes, 1, (int64_t)minutes * WRITTEN_MOST_BYTES_A_MINUTE);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CABINET_TEST(a_busy_day_writes_little_enough_for_a_cheap_card),
        CABINET_TEST(a_week_unattended_leaks_nothing_and_always_comes_back_to_attract),
    };
    return cmocka_run_group_tests(tests, flash_fixture_setup, flash_fixture_teardown);
}
