/* Packs, as typed and as stored, and saves. Whatever is accepted is then played. */
#include <stdlib.h>
#include <string.h>

#include "base/rng.h"
#include "fuzz.h"
#include "games/tower/rules/action.h"
#include "games/tower/rules/costs.h"
#include "games/tower/rules/travel.h"
#include "games/tower/saves/checkpoints.h"
#include "games/tower/saves/guests.h"
#include "games/tower/solver/search.h"

#define PLAYGROUND "tests/fixtures/tower-visit/playground"
#define FAIR "tests/fixtures/tower/fair"
#define EVERY_STATEMENT "tests/fuzz/every-statement.txt"

enum { ACTIONS = 60 };

static TowerPack *playground;
static TowerState state;
static TowerReport report;
static Events events;

static void wander(const TowerPack *pack) {
    Rng rng = rng_seeded(1);
    for (int i = 0; i < ACTIONS; i++) {
        TowerAction action = {.verb = rng_percent(&rng, 80)
                                          ? TOWER_STEP
                                          : (TowerVerb)rng_below(&rng, TOWER_ANSWER + 1),
                              .heading = (Heading)rng_below(&rng, HEADINGS),
                              .tool = (Tile)rng_between(&rng, TILE_BOOK, TILE_ITEMS_END - 1),
                              .floor = rng_below(&rng, pack->floor_count),
                              .choice = rng_below(&rng, ANSWERS_MOST)};
        action.verb = tower_question(&state) == NO_QUESTION ? action.verb : TOWER_ANSWER;
        tower_act(pack, &state, action, &report);
    }
    BookEntry book[MONSTERS_MOST];
    int64_t costs[FLOOR_CELLS];
    tower_book(pack, &state, state.hero.floor, book);
    tower_floor_costs(pack, &state, state.hero.floor, costs);
    tower_savings(pack, &state, STAT_ATK, tower_altar_gain(pack, &state, 0, STAT_ATK));
}

static void follow_route(const TowerPack *pack) {
    TowerAction action;
    int done = 0;
    for (int i = 0; i < ACTIONS && tower_route_next(pack, &state, pack->route, pack->route_length,
                                                    &done, &action) == ROUTE_ACTS;
         i++) {
        tower_act(pack, &state, action, &report);
    }
}

static bool play_and_free(TowerPack *pack, const Problems *problems) {
    if (!pack) {
        return fuzz_require_reason(false, &problems->kept[0]);
    }
    tower_begin(pack, &state, &report);
    follow_route(pack);
    tower_begin(pack, &state, &report);
    wander(pack);
    if (!tower_is_over(&state)) {
        static uint8_t room[TOWER_SAVE_MOST];
        Encoder encoder = {.data = room, .capacity = sizeof room};
        tower_save_encode(pack, &state, &encoder);
        fuzz_require(tower_save_decode(pack, &(Decoder){.rest = {room, encoder.size}}, &state),
                     "a save of this pack does not load");
    }
    tower_pack_free(pack);
    return true;
}

static void load_playground(void) {
    Problems problems = {0};
    playground = tower_pack_load(PLAYGROUND, &problems);
    fuzz_require(playground != NULL, problems.kept[0].text);
}

static void seed_packs(void) {
    fuzz_copy(FAIR "/hedge.png", "pack/hedge.png");
    fuzz_copy(FAIR "/wasp.png", "pack/wasp.png");
    fuzz_seed_folder(PLAYGROUND, ".txt");
    fuzz_seed_folder(FAIR, ".txt");
    fuzz_seed_file(EVERY_STATEMENT);
}

static bool parse_pack(Bytes input) {
    Problems problems = {0};
    fuzz_write("pack/tower.txt", input);
    return play_and_free(tower_pack_load(fuzz_path("pack").text, &problems), &problems);
}

/* As the fairy searches, but not for as long: along the pack's route, and then afresh. */
static bool solve_pack(Bytes input) {
    enum { WORK = 3000000 };
    fuzz_write("pack/tower.txt", input);
    TowerPack *pack = tower_pack_load(fuzz_path("pack").text, &(Problems){0});
    if (!pack) {
        return false;
    }
    tower_begin(pack, &state, &report);
    SearchTerms terms = {WORK, .haste = SEARCH_USUAL_HASTE, .last_floor = NO_FLOOR};
    terms.guide[0] = (SearchGuide){&state, {pack->route, pack->route_length}};
    for (int guides = pack->route_length > 0; guides >= 0 && tower_has_ending(pack); guides--) {
        SolverRoute route = {0};
        terms.guide_count = guides;
        tower_search(pack, &state, (Toll){0}, &terms, &route);
        free(route.step);
    }
    tower_pack_free(pack);
    return true;
}

static bool climb_pack(Bytes input) {
    enum { DRAW_EVERY = 12 };
    static const Switch HABITS[] = {SWITCH_P1_UP,    SWITCH_P1_UP, SWITCH_P1_UP, SWITCH_P1_LEFT,
                                    SWITCH_P1_RIGHT, SWITCH_P1_A,  SWITCH_P1_A,  SWITCH_P1_DOWN,
                                    SWITCH_P1_B,     SWITCH_P1_C,  SWITCH_P1_D};
    Rng rng = rng_seeded(input.size);
    Error error = {""};
    Path folder = fuzz_path("pack");
    fuzz_write("pack/tower.txt", input);
    Cabinet *cabinet = fuzz_cabinet_open(NULL);
    bool accepted = cabinet_start(cabinet, (const char *[]){"tower", folder.text}, 2, &error);
    for (int i = 0; accepted && i < 2 * ACTIONS; i++) {
        fuzz_press(cabinet, HABITS[rng_below(&rng, COUNT_OF(HABITS))]);
        if (i % DRAW_EVERY == 0) {
            cabinet_draw(cabinet);
        }
    }
    cabinet_close(cabinet);
    return fuzz_require_reason(accepted, &error);
}

/* An input is tried as a bundle, and then as the files inside one. */
static void seed_bundles(void) {
    static uint8_t room[PACK_SOURCE_LIMIT];
    Encoder files = {room, sizeof room};
    FileData text;
    Error error = {""};
    fuzz_require(file_read(EVERY_STATEMENT, sizeof room, &text, &error), error.text);
    const char *route = strstr(text.data, "\npace");
    encode_text(&files, "tower.txt");
    encode_bytes(&files, text.data, (size_t)(route - text.data));
    encode_text(&files, "route.txt");
    encode_text(&files, route);
    encode_text(&files, "wasp.png");
    encode_text(&files, "a picture");
    free(text.data);
    fuzz_seed((Bytes){room, files.size});
    load_playground();
    fuzz_seed(playground->bundle);
}

static bool unbundle_and_play(Bytes bundle) {
    Problems problems = {0};
    return play_and_free(tower_pack_unbundle(bundle, &problems), &problems);
}

static bool parse_bundle(Bytes input) {
    enum { VERSION = 1 };
    static uint8_t room[PACK_SOURCE_LIMIT];
    Encoder bundle = {room, sizeof room};
    encode_int(&bundle, VERSION);
    encode_int(&bundle, (int64_t)input.size);
    fuzz_append_deflated(&bundle, input);
    return unbundle_and_play(input) || unbundle_and_play((Bytes){room, bundle.size});
}

static void seed_saves(void) {
    static Events seeds;
    load_playground();
    tower_begin(playground, &state, &report);
    wander(playground);
    tower_slots_write(&seeds, &(TowerSaves){0}, SLOT_AUTO, playground, &(TowerRun){0}, &state);
    tower_checkpoints_write(&seeds, &(TowerSaves){0}, playground, &(TowerRun){0}, &state);
    tower_guests_put(&seeds, 1, &(TowerProgress){12, 0xffe, 3, .pack_count = 2});
    for (int i = 0; i < seeds.count; i++) {
        fuzz_seed(seeds.event[i].value);
    }
}

/* The same bytes as each kind of record that the tower stores. */
static bool parse_save(Bytes input) {
    static const char *const KEYS[] = {"auto", "floors", "guest1/auto", "guests/1"};
    Records records = {0};
    for (int i = 0; i < COUNT_OF(KEYS); i++) {
        records_put(&records, KEYS[i], input);
    }
    TowerSaves own = {&records};
    TowerSaves guest = tower_guests_saves(&records, 1);
    TowerProgress progress = tower_guests_list(&records).guest[0].progress;
    tower_progress_note_saves(&progress, &guest);
    events_clear(&events);
    tower_slots_join(&events, &guest, &own);
    bool accepted = tower_slots_read(&own, SLOT_AUTO, playground, &(TowerRun){0}, &state);
    if (accepted) {
        wander(playground);
    }
    uint64_t floors = tower_checkpoints_list(&own, playground, &(TowerRun){0});
    accepted |= floors || progress.best_floor > 0;
    for (; floors; floors &= floors - 1) {
        if (tower_checkpoints_read(&own, playground, &(TowerRun){0}, __builtin_ctzll(floors),
                                   &state)) {
            events_clear(&events);
            tower_checkpoints_write(&events, &own, playground, &(TowerRun){0}, &state);
            wander(playground);
        }
    }
    records_clear(&records);
    return accepted;
}

const FuzzTarget TOWER_TARGETS[] = {
    {"pack", seed_packs, parse_pack, .is_text = true},
    {"solver", seed_packs, solve_pack, .is_text = true},
    {"climb", seed_packs, climb_pack, .is_text = true},
    {"bundle", seed_bundles, parse_bundle},
    {"save", seed_saves, parse_save},
    {NULL},
};
