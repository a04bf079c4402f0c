/* A game's fetch must cost a cabinet's frames nothing, and a script no ticks. */
#include "cabinet/cabinet_fixture.h"

#include <semaphore.h>
#include <time.h>

#include "games/tower/visit/visit.h"

static sem_t may_finish;

static void *fetch_slowly(const void *content, const char *name, const Records *records,
                          Error *error) {
    (void)content, (void)records;
    sem_wait(&may_finish);
    error_set(error, "there is no such thing");
    return name[0] ? &may_finish : NULL;
}

static void count_install(void *content, void *fetched) {
    assert_ptr_equal(fetched, &may_finish);
    ++*(int *)content;
}

static const Game SLOW_GAME = {.name = "slow", .fetch = fetch_slowly, .install = count_install};

static void nothing_waits_for_a_fetch_and_only_a_whole_one_is_installed(void **state) {
    (void)state;
    for (int exists = 0; exists <= 1; exists++) {
        int installs = 0;
        Fetcher fetcher = {0};
        sem_init(&may_finish, 0, 0);
        FetchOrder order = {&SLOW_GAME, &installs, .name = phrase_format("%s", exists ? "it" : "")};
        fetcher_begin(&fetcher, &order, true);
        assert_true(fetcher_is_busy(&fetcher));
        assert_int_equal(installs, 0);
        sem_post(&may_finish);
        fetcher_finish(&fetcher);
        assert_false(fetcher_is_busy(&fetcher));
        assert_int_equal(installs, exists);
    }
}

/* The hero's steps after the demo's own hundredth tick. */
static int steps_in_tower_demo(bool real_time) {
    Error error;
    cab = cabinet_open(&(CabinetSetup){.real_time = real_time}, &error);
    Slot *slot = lineup_find(&cab->lineup, "tower", &error);
    const TowerVisit *visit = slot->state;
    running_begin_demo(&cab->running, slot, 1);
    while (visit->ticks < 100) {
        assert_true(running_tick_demo(&cab->running, slot, NULL));
        nanosleep(&(struct timespec){.tv_nsec = slot->fetcher.has_thread * NANOS_PER_MS}, NULL);
    }
    int steps = visit->climb.state.tally.steps;
    cabinet_close(cab);
    cab = NULL;
    return steps;
}

static void a_game_plays_the_same_however_long_its_fetch_takes(void **state) {
    (void)state;
    int steps = steps_in_tower_demo(false);
    assert_true(steps > 100);
    assert_int_equal(steps_in_tower_demo(true), steps);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nothing_waits_for_a_fetch_and_only_a_whole_one_is_installed),
        CABINET_TEST(a_game_plays_the_same_however_long_its_fetch_takes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
