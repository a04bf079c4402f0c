/* A climb that release 0.1.0 saved on its own tower, which is no longer the shipped one. The
 * database is what that release left when its power was cut on floor 24. */
#include <string.h>

#include "base/hash.h"
#include "base/lines.h"
#include "games/tower/tower_fixture.h"
#include "store/contents.h"

#define RELEASED "tests/fixtures/tower/released/"

static int digits(const char *text, int count) {
    return (int)strtol(phrase_format("%.*s", count, text).text, NULL, 10);
}

static TowerAction take_action(const char **text) {
    static const char STEPS[] = "udlr";
    const char *at = *text;
    const char *step = strchr(STEPS, *at);
    *text += step ? 1 : 4;
    if (step) {
        return (TowerAction){TOWER_STEP, (Heading)(step - STEPS)};
    }
    int what = digits(at + 1, 2);
    int how = digits(at + 3, 1);
    if (*at == 'B') {
        return (TowerAction){TOWER_BUY, (Heading)what, (TowerStat)how};
    }
    return *at == 'U' ? (TowerAction){TOWER_USE, .tool = (Tile)what}
                      : (TowerAction){TOWER_FLY, .floor = what, .way = (TowerWay)how};
}

static Phrase describe(const TowerState *state) {
    const TowerHero *hero = &state->hero;
    uint64_t hash = hash_bytes(HASH_START, state->tile, sizeof state->tile);
    hash = hash_bytes(hash, state->monster, sizeof state->monster);
    hash = hash_bytes(hash, state->flags, sizeof state->flags);
    hash = hash_bytes(hash, state->scenes_done, sizeof state->scenes_done);
    hash = hash_bytes(hash, hero->carried,
                      (TILE_LUCKY_COIN + 1 - TILE_FIRST_ITEM) * sizeof *hero->carried);
    return phrase_format("%d %d %d %d %d %d %d", hero->floor, hero->cell, hero->hp, hero->atk,
                         hero->def, hero->gold, (int)(hash % 1000000));
}

/* Plays the release's record from the start, and goes on from `saved` on coming to it. */
static bool play_record(const TowerPack *pack, const TowerState *saved, TowerState *state) {
    static TowerReport report;
    bool met_save = false;
    Lines lines;
    lines_open(&lines, RELEASED "climb.txt", PACK_SOURCE_LIMIT);
    tower_begin(pack, state, &report);
    while (lines_next(&lines)) {
        bool is_detour = strcmp(lines_word(&lines, "the kind"), "try") == 0;
        TowerState before = *state;
        for (const char *actions = lines_word(&lines, "the actions"); *actions;) {
            tower_act(pack, state, take_action(&actions), &report);
            if (!is_detour && state->tally.steps == saved->tally.steps &&
                strcmp(describe(state).text, describe(saved).text) == 0) {
                *state = *saved;
                met_save = true;
            }
        }
        assert_string_equal(describe(state).text, lines_rest(&lines));
        if (is_detour) {
            *state = before;
        }
    }
    Error error;
    assert_true(lines_close(&lines, &error));
    return met_save;
}

static void it_opens_in_its_own_tower_and_plays_to_the_end_as_it_did(void **state) {
    TowerFixture *fixture = *state;
    fixture->folder = test_path("released");
    copy_file_to(RELEASED "coinop.db", path_join(fixture->folder.text, "coinop.db").text);
    copy_file_to(RELEASED "coinop.db", path_join(fixture->folder.text, "backup.db").text);
    tower_fixture_cut(fixture);
    tower_fixture_launch(fixture, LAUNCH_PLAY);
    tower_fixture_choose(fixture, ROW_GUEST, 0);
    tower_fixture_play(fixture, ".");
    assert_int_equal(tower_fixture_screen(fixture), TOWER_PLAY);
    assert_string_equal(tower_fixture_status("tower.floor").text, "24");
    assert_string_equal(tower_fixture_status("tower.hp").text, "4442");
    assert_true(fixture->climb->run.ranked);

    const TowerPack *pack = fixture->content->cache.pack[fixture->climb->place];
    assert_true(pack->hash == UINT64_C(0x6d433f5f0296ba34));
    TowerLooks looks;
    Error error = {0};
    tower_looks_find(fixture->content->art, pack, &looks, &error);
    assert_string_equal(error.text, "");

    TowerState played;
    assert_true(play_record(pack, &fixture->climb->state, &played));
    assert_int_equal(played.ending, ENDING_MAIN);
    assert_int_equal(played.hero.hp, 33154);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TOWER_TEST(it_opens_in_its_own_tower_and_plays_to_the_end_as_it_did),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
