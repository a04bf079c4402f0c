/* Saves and bundles: what they hold, how large they get, and what damage does to them. */
#include <string.h>

#include "base/rng.h"
#include "games/tower/climb.h"
#include "games/tower/rules/save.h"

static uint8_t bytes[TOWER_SAVE_MOST];

static size_t encode(const Climb *climb) {
    Encoder encoder = {bytes, sizeof bytes};
    tower_save_encode(climb->pack, &climb->state, &encoder);
    assert_false(encoder.failed);
    return encoder.size;
}

static bool decode(Climb *climb, size_t size) {
    return tower_save_decode(climb->pack, &(Decoder){{bytes, size}}, &climb->state);
}

static void a_save_loads_into_the_tower_from_its_bundle(void **unused) {
    (void)unused;
    Climb *climb = climb_released();
    climb_walk(climb, "uuuuuul");
    assert_true(climb->pack->bundle.size < 64 * (size_t)1024);
    Problems problems = {.count = 0};
    TowerPack *copy = tower_pack_unbundle(climb->pack->bundle, &problems);
    assert_non_null(copy);
    TowerState loaded;
    assert_true(tower_save_decode(copy, &(Decoder){{bytes, encode(climb)}}, &loaded));
    assert_memory_equal(&loaded, &climb->state, sizeof loaded);
    assert_true(copy->hash == climb->pack->hash);
    tower_pack_free(copy);
}

static void a_damaged_bundle_is_refused(void **unused) {
    (void)unused;
    Bytes bundle = climb_begin("hero 1 1 1 1\nfloor 1\n..\n")->pack->bundle;
    memcpy(bytes, bundle.data, bundle.size);
    Problems problems = {.count = 0};
    assert_null(tower_pack_unbundle((Bytes){bytes, bundle.size - 1}, &problems));
    bytes[bundle.size / 2] ^= 1;
    assert_null(tower_pack_unbundle((Bytes){bytes, bundle.size}, &problems));
    assert_contains(problems.kept[1].text, "damaged");
}

static void a_save_of_another_tower_is_refused_but_can_be_listed(void **unused) {
    (void)unused;
    size_t size = encode(climb_begin("hero 7 8 9 0\nstart 12:0,0\nfloor 12\n..\n"));
    TowerSaveSummary summary;
    assert_true(tower_save_summary(&(Decoder){{bytes, size}}, &summary));
    assert_true(summary.floor_number == 12 && summary.hero.def == 9);
    assert_false(decode(climb_begin("hero 7 8 9 1\nstart 12:0,0\nfloor 12\n..\n"), size));
}

static void a_save_that_is_cut_short_is_refused_and_a_garbled_one_is_safe_to_play(void **unused) {
    (void)unused;
    Climb *climb = climb_released();
    climb_walk(climb, "uuuuuul");
    TowerState before = climb->state;
    size_t size = encode(climb);
    for (size_t cut = 0; cut < size; cut++) {
        assert_false(decode(climb, cut));
    }
    assert_memory_equal(&climb->state, &before, sizeof before);
    Rng rng = rng_seeded(2);
    for (int i = 0; i < test_size(500, 50000); i++) {
        climb->state = before;
        encode(climb);
        bytes[rng_below(&rng, (int)size)] = (uint8_t)rng_next(&rng);
        if (decode(climb, size)) {
            climb_walk(climb, "udlr");
            climb_save_and_load(climb);
        }
    }
}

static void a_tower_changed_in_every_cell_still_fits(void **unused) {
    (void)unused;
    Climb *climb = climb_released();
    memset(climb->state.tile, TILE_FIRST_PERSON, sizeof climb->state.tile);
    assert_true(encode(climb) * FLOORS_MOST / (size_t)climb->pack->floor_count < TOWER_SAVE_MOST);
}

/* Released saves must load for ever, so these bytes may never be changed to suit the code. */
static void a_version_one_save_still_loads(void **unused) {
    (void)unused;
    static const uint8_t AFTER_THE_HASH[] = {
        2,  2, 152, 1, 20, 20, 2, 0, 4,  6,   66, 2,  0,   0, 0,   0, 0, 0, 0, 0, 0, 0, 0, 0,
        0,  0, 0,   0, 0,  0,  0, 0, 0,  0,   0,  0,  0,   0, 0,   0, 0, 0, 0, 0, 4, 2, 0, 0,
        48, 2, 4,   2, 1,  2,  1, 0, 30, 248, 6,  14, 132, 1, 160, 2, 1, 4, 0, 2, 0, 0};
    Climb *climb = climb_begin("hero 100 10 10 0\n"
                               "floor 1\n"
                               ".. -y gs va\n"
                               "on step 2,0\n"
                               "change vampire atk = 7\n"
                               "set met\n");
    Encoder encoder = {bytes, sizeof bytes};
    encode_int(&encoder, 1);
    encode_int(&encoder, (int64_t)climb->pack->hash);
    memcpy(bytes + encoder.size, AFTER_THE_HASH, sizeof AFTER_THE_HASH);
    climb_walk(climb, "rr");
    TowerState played = climb->state;
    assert_true(decode(climb, encoder.size + sizeof AFTER_THE_HASH));
    assert_memory_equal(&climb->state, &played, sizeof played);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_save_loads_into_the_tower_from_its_bundle),
        cmocka_unit_test(a_damaged_bundle_is_refused),
        cmocka_unit_test(a_save_of_another_tower_is_refused_but_can_be_listed),
        cmocka_unit_test(a_save_that_is_cut_short_is_refused_and_a_garbled_one_is_safe_to_play),
        cmocka_unit_test(a_tower_changed_in_every_cell_still_fits),
        cmocka_unit_test(a_version_one_save_still_loads),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
