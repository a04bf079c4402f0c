/* The fairy on a real thread, as on a cabinet. `make test-threads` adds ThreadSanitizer. */
#include <unistd.h>

#include "base/rng.h"
#include "games/tower/tower_fixture.h"

static void she_searches_while_the_hero_walks_and_the_map_is_drawn(void **state) {
    enum { TURN_MICROSECONDS = 5000 }; /* she runs only while nothing else wants to */
    TowerFixture *fixture = *state;
    tower_fixture_launch(fixture, LAUNCH_PLAY);
    tower_fixture_choose(fixture, ROW_NEW, 0);
    tower_fixture_choose(fixture, ROW_PACK, 0);
    cab->profiles.real_time = true;
    Rng rng = rng_seeded(1);
    int drawn_beside_her = 0;
    for (int i = 0; i < test_size(40, 400); i++) {
        tower_fixture_play(fixture, (char[]){"udlrB..."[rng_below(&rng, 8)], 0});
        drawn_beside_her += cab->running.thinker.has_thread;
        usleep(TURN_MICROSECONDS);
        cabinet_draw(cab);
    }
    assert_true(drawn_beside_her > 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TOWER_TEST(she_searches_while_the_hero_walks_and_the_map_is_drawn),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
