/* The real games under random coins, presses, cuts, restores and operator actions. */
#include <string.h>

#include "base/rng.h"
#include "cabinet/money/onlooker.h"
#include "store/contents.h"

static const char INI[] = "[tower]\nseconds_per_credit = 20\nseconds_per_floor = 0\n"
                          "[sprint]\nseconds = 10\n"
                          "[fighter]\ntraining_seconds = 20\nround_seconds = 10\n"
                          "rounds_to_win = 1\nmatches = 2\n";

static int coins, restores;

static void cut_the_power(void) {
    onlooker_switch_on(&(OnlookerSetup){INI, {20, 20}}, "arcade");
    cab_wait(1);
}

static void end_the_game(void) {
    if (cab->running.playing) {
        cab_tap("test");
        cab_choose("end_game");
        cab_agree();
        cab_tap("test");
        onlooker_note_break();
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
    restores += restoring;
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
            coins++;
        }
        answer_the_panel(rng, seat);
        cab_tap(phrase_format("%s.%s", seat, HABITS[rng_below(rng, COUNT_OF(HABITS))]).text);
        cab_wait(rng_below(rng, 12));
        onlooker_check(coins);
    }
}

static void each_credit_is_delivered_or_owed_and_nothing_is_played_for_free(void **state) {
    (void)state;
    Rng rng = rng_seeded(17);
    test_file("stick/readme.txt", "");
    cut_the_power();
    transfer(false);
    for (int step = test_size(70, 3000); step > 0; step--) {
        press_at_random(&rng, rng_between(&rng, 1, 40) * TICKS_PER_SECOND);
        int event = rng_below(&rng, 100);
        if (event < 35) {
            cut_the_power();
        } else if (event < 45) {
            end_the_game();
        } else if (event < 55) {
            transfer(rng_percent(&rng, 60));
        } else if (event < 58 && !cab->running.playing) {
            profiles_erase_saves(&cab->profiles, &cab->lineup.slot[rng_below(&rng, REAL_GAMES)]);
        } else if (event < 75) {
            cab_wait(rng_between(&rng, 1, 120) * TICKS_PER_SECOND);
        }
        onlooker_check(coins);
    }
    OnlookerCounts seen = onlooker_counts();
    print_message("# %d coins, %d cuts, %d restores, %d resumed, %d queued, time bought %d and %d "
                  "times\n",
                  coins, seen.cuts, restores, seen.resumes, seen.queued, seen.bought[FIGHTER],
                  seen.bought[TOWER]);
    assert_true(seen.resumes > 0 && restores > 0 && seen.queued > 0 && seen.signed_in > 0 &&
                seen.bought[TOWER] > 0 && seen.handed_over > 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(each_credit_is_delivered_or_owed_and_nothing_is_played_for_free,
                                  onlooker_close),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
