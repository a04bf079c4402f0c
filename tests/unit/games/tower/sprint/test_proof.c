/* The proof of a sprint's best HP, against a search of the game itself that prunes nothing. */
#include <string.h>

#include "base/hash.h"
#include "base/map.h"
#include "base/memory.h"
#include "games/tower/rules/travel.h"
#include "games/tower/sprint/bank.h"
#include "games/tower/sprint/proof.h"
#include "support/test.h"
#include "tools/tower/sprint/make.h"

enum { PLANTED_GATES = 22, SMALL_GATES = 10 };

static SprintGraph graph;

typedef struct {
    const TowerPack *pack;
    uint64_t *seen; /* states, by hash; two that differ in anything are both searched */
    int seen_count;
    int best_hp;
} PlainSearch;

static int compare_hashes(const void *key, const void *item) {
    return memcmp(key, item, sizeof(uint64_t));
}

static bool is_new(PlainSearch *search, const TowerState *state) {
    static const MapType HASHES = {sizeof(uint64_t), compare_hashes};
    const TowerHero *hero = &state->hero;
    const int32_t stats[] = {hero->hp, hero->atk, hero->def, hero->gold};
    uint64_t hash = hash_bytes(HASH_START, state->tile, sizeof state->tile[0] * SPRINT_FLOORS);
    hash = hash_bytes(hash, stats, sizeof stats);
    int before = search->seen_count;
    search->seen = map_put(&HASHES, search->seen, &search->seen_count, &hash, &hash);
    return search->seen_count > before;
}

typedef struct {
    bool stood[SPRINT_FLOORS][FLOOR_CELLS];
} Footprints;

static bool act_from(const TowerPack *pack, TowerState *state, int floor, int cell,
                     TowerAction action) {
    TowerReport report;
    state->hero.floor = (int16_t)floor;
    state->hero.cell = (int16_t)cell;
    return tower_act(pack, state, action, &report);
}

/* Steps everywhere that is open, which picks up what lies there. */
static void roam(const TowerPack *pack, TowerState *state, Footprints *prints) {
    int floor = state->hero.floor;
    int cell = state->hero.cell;
    if (prints->stood[floor][cell]) {
        return;
    }
    prints->stood[floor][cell] = true;
    for (Heading heading = 0; heading < HEADINGS; heading++) {
        int next = cell_beside(cell, heading);
        Tile tile = next == NO_CELL ? TILE_WALL : state->tile[floor][next];
        if ((tile == TILE_FLOOR || tile_is_item(tile) || tile_is_stairs(tile)) &&
            !prints->stood[floor][next] &&
            act_from(pack, state, floor, cell, (TowerAction){TOWER_STEP, heading})) {
            roam(pack, state, prints);
        }
    }
}

static void search_from(PlainSearch *search, TowerState state) {
    Footprints prints = {0};
    if (tower_is_over(&state)) {
        search->best_hp = max_int(search->best_hp, state.hero.hp);
        return;
    }
    if (!is_new(search, &state)) {
        return;
    }
    roam(search->pack, &state, &prints);
    for (int i = 0; i < SPRINT_FLOORS * FLOOR_CELLS * HEADINGS; i++) {
        int floor = i / HEADINGS / FLOOR_CELLS;
        int cell = i / HEADINGS % FLOOR_CELLS;
        Heading heading = (Heading)(i % HEADINGS);
        int next = prints.stood[floor][cell] ? cell_beside(cell, heading) : NO_CELL;
        Tile tile = next == NO_CELL ? TILE_WALL : state.tile[floor][next];
        int choices = tile == TILE_ALTAR ? STAT_GOLD : tile_is_monster(tile) || tile_is_door(tile);
        for (int choice = 0; choice < choices; choice++) {
            TowerState after = state;
            TowerAction action = {tile == TILE_ALTAR ? TOWER_BUY : TOWER_STEP, heading, choice};
            if (act_from(search->pack, &after, floor, cell, action)) {
                search_from(search, after);
            }
        }
    }
}

/* An untuned sprint with all but a few of its gates left open. */
static TowerPack *small_sprint(int number) {
    Rng rng = rng_seeded((uint64_t)number);
    SprintDraft draft = sprint_plant(number, PLANTED_GATES, &rng);
    for (int left = PLANTED_GATES; left > test_size(SMALL_GATES - 2, SMALL_GATES);) {
        Tile *gate = draft_tile(&draft, draft.gate[rng_below(&rng, draft.gate_count)]);
        left -= *gate != TILE_FLOOR;
        *gate = TILE_FLOOR;
    }
    draft.hp = rng_between(&rng, 20, 300);
    char *text = draft_text(&draft);
    Problems problems = {0};
    TowerPack *pack = tower_pack_parse("small", text, &problems);
    free(text);
    assert_non_null(pack);
    return pack;
}

static void the_proof_agrees_with_an_unpruned_search_on_small_towers(void **unused) {
    (void)unused;
    int towers = test_size(9, 60);
    int won = 0;
    for (int number = 1; number <= towers; number++) {
        TowerPack *pack = small_sprint(number);
        TowerState state;
        TowerReport report;
        PlainSearch search = {pack};
        tower_begin(pack, &state, &report);
        search_from(&search, state);
        assert_int_equal(sprint_best_from(pack, &state, &graph), search.best_hp);
        won += search.best_hp > 0;
        free(search.seen);
        tower_pack_free(pack);
    }
    print_message("# %d of %d can be won\n", won, towers);
    assert_true(won > towers / 2);
}

static TowerPack *unbundled(const SprintBank *bank, int index) {
    Problems problems = {0};
    TowerPack *pack = tower_pack_unbundle(bank->sprint[index].bundle, &problems);
    assert_non_null(pack);
    return pack;
}

static void along_a_shipped_route_the_best_never_changes_and_is_reached(void **unused) {
    (void)unused;
    SprintBank bank = {0};
    Error error;
    assert_true(sprint_bank_load(path_asset(SPRINT_BANK_ASSET).text, &bank, &error));
    for (int index = 0; index < bank.count; index += test_size(166, 1)) {
        TowerPack *pack = unbundled(&bank, index);
        TowerState state;
        TowerReport report;
        TowerAction action;
        tower_begin(pack, &state, &report);
        for (int done = 0, actions = 0;
             tower_route_next(pack, &state, pack->route, pack->route_length, &done, &action) ==
             ROUTE_ACTS;
             actions++) {
            if (actions % 60 == 0) {
                assert_int_equal(sprint_best_from(pack, &state, &graph),
                                 bank.sprint[index].best_hp);
            }
            assert_true(tower_act(pack, &state, action, &report));
        }
        assert_int_not_equal(state.ending, ENDING_NONE);
        assert_int_equal(state.hero.hp, bank.sprint[index].best_hp);
        tower_pack_free(pack);
    }
    sprint_bank_free(&bank);
}

static void a_monster_that_punishes_strength_cannot_be_proved(void **unused) {
    (void)unused;
    static const TowerAbility ABILITY[] = {ABILITY_COUNTERS, ABILITY_BREAKS, ABILITY_DRAINS};
    for (int i = 0; i < COUNT_OF(ABILITY); i++) {
        TowerPack *pack = small_sprint(1);
        TowerState state;
        tower_state_fresh(pack, &state);
        assert_true(sprint_graph_of(pack, &state, &graph));
        pack->monster[BOSS_KIND].ability[ABILITY[i]] = 10;
        assert_int_equal(sprint_best_from(pack, &state, &graph), SPRINT_UNPROVED);
        tower_pack_free(pack);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_proof_agrees_with_an_unpruned_search_on_small_towers),
        cmocka_unit_test(along_a_shipped_route_the_best_never_changes_and_is_reached),
        cmocka_unit_test(a_monster_that_punishes_strength_cannot_be_proved),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
