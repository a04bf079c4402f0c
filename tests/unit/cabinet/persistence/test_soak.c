/* The shipped games in an arcade: customers by day, a collection each week, and the plug pulled
 * each night. */
#include <inttypes.h>
#include <malloc.h>
#include <string.h>
#include <sys/stat.h>

#include "base/utf8.h"
#include "cabinet/money/onlooker.h"
#include "cabinet/persistence/flash.h"
#include "cabinet/persistence/outings.h"
#include "games/fighter/regulars/regulars_fixture.h"
#include "games/tower/game.h"
#include "store/contents.h"

enum {
    MONTH_DAYS = 30,
    OPEN_MINUTES = 12 * 60,
    DRAW_EVERY_TICKS = 997,
    FAULTS_PRINTED_MOST = 20,
    COIN_CENTS = 25,
    /* Longer than any match that nobody plays, with all the screens that follow it. */
    TIME_OUT_TICKS = 20 * MINUTE_TICKS,
    GROWTH_MOST_BYTES = 3 << 20,
    FOLDER_MOST_BYTES = 24 << 20,
    WRITTEN_MOST_BYTES_A_MINUTE = 1 << 20,
};

static struct {
    Crowd crowd;
    int visits, outings;            /* that were made, and that got where they were going */
    int64_t ticks[OUTINGS + 1][2];  /* played by guests, and by regulars */
    int64_t ghost_ticks[2];         /* of regulars' ghosts in play, and in attract mode */
    int fairy_turns, fairy_answers; /* full searches still allowed on this visit, and made */
    int longest_time_out, faulty_frames;
    int64_t coins_collected;
    Counters books; /* as last checked */
    int64_t first_heap, most_growth, most_folder_bytes;
    int descriptors;
} month;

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

static bool add_size(const char *path, void *bytes, Error *error) {
    (void)error;
    struct stat facts;
    *(int64_t *)bytes += stat(path, &facts) == 0 ? facts.st_size : 0;
    return true;
}

static void count_ghosts(void) {
    const Session *session = regulars_session();
    static int32_t counted;
    const BoutGhost *ghost = &session->bout.ghost[0];
    for (int side = 0; side < SEATS && session->bout.match.tick != counted; side++) {
        if (session->match_config.ghost[side].id > 0 && ghost[side].player.ticks > 0 &&
            !ghost[side].player.cpu_plays) {
            month.ghost_ticks[session->launch == LAUNCH_DEMO]++;
        }
    }
    counted = session->bout.match.tick;
}

/* A fault is only counted, so that one long run shows them all. */
static void draw(void) {
    cab->ui->text_faults = 0;
    cab->ui->first_text_fault = (Error){0};
    if (cabinet_draw(cab)->text_faults > 0 && ++month.faulty_frames < FAULTS_PRINTED_MOST) {
        print_message("# %s\n", cab->ui->first_text_fault.text);
    }
}

static void watch(void) {
    month.ticks[outing_under_way()][cab->running.sitter[0].profile != GUEST]++;
    count_ghosts();
    if (cab->tick % DRAW_EVERY_TICKS == 0) {
        draw();
    }
}

/* A search can take seconds, and she would make one at every pause. So unless a customer has come
 * to ask her, she is stopped at once, and sees no win. */
static size_t ration_fairy(void *content, Bytes question, uint8_t *answer,
                           const atomic_bool *stop) {
    static const atomic_bool AT_ONCE = true;
    bool searches = month.fairy_turns > 0;
    month.fairy_turns -= searches;
    month.fairy_answers += searches;
    return TOWER_GAME.think(content, question, answer, searches ? stop : &AT_ONCE);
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

static void check_books(void) {
    onlooker_check(month.crowd.coins);
    assert_true(books_balance(&cab->ledger.books));
    assert_int_equal(counters_cash(&cab->ledger.books.life), month.crowd.coins * COIN_CENTS);
    /* A start that was paid for in the tower's queue may go to Sprint on a later visit. */
    int64_t new_starts = 0;
    for (int book = BOOK_FIRST_TOTAL; book < BOOK_COUNT; book++) {
        int64_t rise = cab_book((Book)book) - month.books.count[book];
        bool is_starts = book >= BOOK_GAMES && (book - BOOK_GAMES) % GAME_COUNTERS == GAME_STARTS;
        assert_true(is_starts || rise >= 0);
        new_starts += is_starts ? rise : 0;
    }
    assert_true(new_starts >= 0);
    month.books = cab->ledger.books.life;
}

static void check_bounds(void) {
    flash_fixture_settle();
    assert_int_equal(store_report(cab->store).state, STORE_SAVING);
    assert_string_equal(store_report(cab->store).notice.text, "");
    if (month.first_heap == 0) {
        month.first_heap = heap_bytes();
        month.descriptors = open_descriptors();
    }
    int64_t growth = heap_bytes() - month.first_heap;
    int64_t bytes = 0;
    Error error;
    assert_true(file_each(test_path("arcade").text, "", add_size, &bytes, &error));
    month.most_growth = growth > month.most_growth ? growth : month.most_growth;
    month.most_folder_bytes = bytes > month.most_folder_bytes ? bytes : month.most_folder_bytes;
    assert_in_range(month.most_growth, 0, GROWTH_MOST_BYTES);
    assert_in_range(bytes, 1, FOLDER_MOST_BYTES);
    assert_int_equal(open_descriptors(), month.descriptors);
}

/* The outings take turns. After each round of them comes someone who only mashes. */
static void serve_customer(void) {
    Crowd *crowd = &month.crowd;
    Rng *rng = &crowd->rng;
    int regular = rng_below(rng, test_size(2, 52));
    Outing outing = (Outing)(month.outings % (OUTINGS + 1));
    Phrase initials = phrase_format("A%c%c", 'A' + regular / 2, 'B' + regular % 2);
    int ticks = rng_between(rng, MINUTE_TICKS, test_size(1, 8) * MINUTE_TICKS);
    if (++month.visits > 2 * (month.outings + OUTINGS)) {
        fail_msg("nobody reaches %s", OUTING_NAMES[outing % OUTINGS]);
    }
    month.fairy_turns = outing == OUTING_FAIRY;
    if (outing == OUTINGS) {
        month.outings++;
        crowd_play(crowd, ticks);
    } else {
        month.outings += outing_begin(crowd, outing, rng_percent(rng, 60) ? initials.text : "");
        crowd_play_seated(crowd, outing == OUTING_VERSUS, ticks);
    }
    check_books();
}

static void collect_cash(void) {
    int64_t in_the_box = month.crowd.coins - month.coins_collected;
    cab_tap("test");
    cab_choose("collect collect.close");
    cab_agree();
    Period closed = ledger_period(&cab->ledger, cab->ledger.periods.count - 1);
    assert_int_equal(counters_cash(&closed.figures), in_the_box * COIN_CENTS);
    month.coins_collected += in_the_box;
    walk_away();
}

static void switch_on(int day) {
    onlooker_switch_on(&(OnlookerSetup){"[coins]\nunit_value = 0.25", {240, 300}, 20, ration_fairy},
                       "arcade");
    MachineHealth health = {0};
    utf8_copy(health.date, sizeof health.date, phrase_format("2027-03-%02d 10:00", day).text);
    cabinet_set_health(cab, &health);
    /* As if it had been on for over a year, so that a tick count kept in 32 bits would wrap. */
    cab->tick = INT32_MAX - MINUTE_TICKS;
    cab_wait(1);
}

static bool copy_to_night(const char *path, void *context, Error *error) {
    (void)context, (void)error;
    copy_file_to(path, path_join(test_path("night").text, strrchr(path, '/') + 1).text);
    return true;
}

static bool remove_one(const char *path, void *context, Error *error) {
    (void)context, (void)error;
    return remove(path) == 0;
}

/* The morning finds the files as they were while it ran, and nothing that closing it wrote. */
static void pull_the_plug(int next_day) {
    Path folder = test_path("arcade");
    Error error;
    int saves = flash_fixture_count_whole_saves();
    int profiles = cab->profiles.directory.count;
    assert_true(saves >= 0);
    flash_fixture_settle();
    assert_true(file_each(folder.text, "", copy_to_night, NULL, &error));
    cab_close(NULL);
    assert_true(file_each(folder.text, "", remove_one, NULL, &error));
    assert_int_equal(rename(test_path("night").text, folder.text), 0);
    switch_on(next_day);
    assert_int_equal(flash_fixture_count_whole_saves(), saves);
    assert_int_equal(cab->profiles.directory.count, profiles);
    /* Time alone is no reason to write, so the last of it may be lost. */
    for (Book book = 0; book < BOOK_COUNT; book++) {
        month.books.count[book] *= !book_counts_time(book);
    }
    check_books();
}

/* On odd days it ends with someone still playing. */
static void open_for_a_day(int day) {
    Rng *rng = &month.crowd.rng;
    int64_t closing = cab->tick + (int64_t)test_size(0, OPEN_MINUTES) * MINUTE_TICKS;
    int outings = month.outings + OUTINGS / 2;
    for (bool last = false; !last;) {
        serve_customer();
        last = cab->tick >= closing && month.outings >= outings;
        if (last && day % 2 == 1) {
            break;
        }
        if (rng_percent(rng, 5)) {
            cab_tap("test p1.down");
        }
        month.longest_time_out = max_int(month.longest_time_out, walk_away());
        cab_wait(rng_between(rng, 1, test_size(1, 20) * MINUTE_TICKS));
        check_bounds();
    }
}

static void print_month(void) {
    for (Outing outing = 0; outing < OUTINGS; outing++) {
        print_message("# %s: guests %" PRId64 " s, regulars %" PRId64 " s\n", OUTING_NAMES[outing],
                      month.ticks[outing][0] / TICKS_PER_SECOND,
                      month.ticks[outing][1] / TICKS_PER_SECOND);
    }
    print_message("# regulars' ghosts: %" PRId64 " s in play, %" PRId64 " s in attract mode\n",
                  month.ghost_ticks[0] / TICKS_PER_SECOND, month.ghost_ticks[1] / TICKS_PER_SECOND);
    print_message("# %d visits, %" PRId64 " coins, %d games resumed, %d profiles, %d saves, %d "
                  "searches by the fairy; slowest time-out %d s\n",
                  month.visits, month.crowd.coins, onlooker_counts().resumes,
                  cab->profiles.directory.count, flash_fixture_count_whole_saves(),
                  month.fairy_answers, month.longest_time_out / TICKS_PER_SECOND);
    print_message("# the heap of %" PRId64 " KiB grew by %" PRId64 "; the files took %" PRId64 "\n",
                  month.first_heap / 1024, month.most_growth / 1024,
                  month.most_folder_bytes / 1024);
}

static void a_month_of_every_mode_loses_no_coin_and_leaks_nothing(void **state) {
    (void)state;
    int days = test_size(2, MONTH_DAYS);
    month.crowd = crowd_new(1);
    cab_after_tick = watch;
    switch_on(1);
    for (int day = 1; day <= days; day++) {
        open_for_a_day(day);
        pull_the_plug(day + 1);
        if (day % 7 == 0 || day == days) {
            collect_cash();
        }
        print_message("# day %d: %" PRId64 " coins, heap +%" PRId64 " KiB, files %" PRId64 " KiB\n",
                      day, month.crowd.coins, month.most_growth / 1024,
                      month.most_folder_bytes / 1024);
    }
    print_month();
    for (Outing outing = 0; outing < OUTINGS; outing++) {
        int kinds_of_customer = (month.ticks[outing][0] > 0) + (month.ticks[outing][1] > 0);
        assert_in_range(kinds_of_customer, test_size(1, 2), 2);
    }
    assert_int_equal(month.faulty_frames, 0);
    assert_true(month.fairy_answers > 0);
    if (days == MONTH_DAYS) { /* a sample meets these only by luck */
        assert_true(month.ghost_ticks[0] > 0 && month.ghost_ticks[1] > 0);
        assert_true(onlooker_counts().resumes > 0);
    }
}

/* The worst case: all play is in the tower, and no two ticks share a transaction. */
static void a_busy_day_writes_little_enough_for_a_cheap_card(void **state) {
    (void)state;
    int64_t bytes = flash_bytes_written();
    int64_t syncs = flash_syncs();
    int minutes = test_size(10, OPEN_MINUTES);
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
        cmocka_unit_test_teardown(a_month_of_every_mode_loses_no_coin_and_leaks_nothing,
                                  onlooker_close),
        CABINET_TEST(a_busy_day_writes_little_enough_for_a_cheap_card),
    };
    return cmocka_run_group_tests(tests, flash_fixture_setup, flash_fixture_teardown);
}
