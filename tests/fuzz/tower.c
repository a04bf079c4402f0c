/* Packs, as typed and as stored, and saves. Whatever is accepted is then played. */
#include "base/rng.h"
#include "fuzz.h"
#include "games/tower/rules/action.h"
#include "games/tower/rules/costs.h"
#include "games/tower/saves/checkpoints.h"
#include "games/tower/saves/guests.h"
#include "gfx/strip.h"

#define PLAYGROUND "tests/fixtures/tower-visit/playground"
#define FAIR "tests/fixtures/tower/fair"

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

static void play_and_free(TowerPack *pack, const Problems *problems) {
    fuzz_require_reason(pack != NULL, &problems->kept[0]);
    if (!pack) {
        return;
    }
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
}

static void load_playground(void) {
    Problems problems = {0};
    playground = tower_pack_load(PLAYGROUND, &problems);
    fuzz_require(playground != NULL, problems.kept[0].text);
}

static void seed_packs(void) {
    fuzz_seed_folder(PLAYGROUND, ".txt");
    fuzz_seed_folder(FAIR, ".txt");
}

static void parse_pack(Bytes input) {
    Problems problems = {0};
    fuzz_write("pack/tower.txt", input);
    fuzz_write("pack/hedge.png", (Bytes){(const uint8_t *)"", 0});
    fuzz_write("pack/wasp.png", (Bytes){(const uint8_t *)"", 0});
    play_and_free(tower_pack_load(fuzz_path("pack").text, &problems), &problems);
}

static void seed_pictures(void) {
    fuzz_seed_folder(FAIR, ".png");
}

static void parse_picture(Bytes input) {
    Strip *strips = NULL;
    Error error = {0};
    const Clip *clip = strip_clip(&strips, input, 1, &error);
    fuzz_require_reason(clip != NULL, &error);
    strip_free_all(strips);
}

static void seed_bundles(void) {
    load_playground();
    fuzz_seed(playground->bundle);
}

static void parse_bundle(Bytes input) {
    Problems problems = {0};
    play_and_free(tower_pack_unbundle(input, &problems), &problems);
}

static void seed_saves(void) {
    load_playground();
    tower_begin(playground, &state, &report);
    wander(playground);
    tower_slots_write(&events, &(TowerSaves){0}, SLOT_AUTO, playground, &(TowerRun){0}, &state);
    tower_checkpoints_write(&events, &(TowerSaves){0}, playground, &(TowerRun){0}, &state);
    tower_guests_put(&events, 1, &(TowerProgress){12, 0xffe, 3, .pack_count = 2});
    for (int i = 0; i < events.count; i++) {
        fuzz_seed(events.event[i].value);
    }
}

/* The same bytes as each kind of record that the tower stores. */
static void parse_save(Bytes input) {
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
    if (tower_slots_read(&own, SLOT_AUTO, playground, &(TowerRun){0}, &state)) {
        wander(playground);
    }
    uint64_t floors = tower_checkpoints_list(&own, playground, &(TowerRun){0});
    for (; floors; floors &= floors - 1) {
        if (tower_checkpoints_read(&own, playground, &(TowerRun){0}, __builtin_ctzll(floors),
                                   &state)) {
            events_clear(&events);
            tower_checkpoints_write(&events, &own, playground, &(TowerRun){0}, &state);
            wander(playground);
        }
    }
    records_clear(&records);
}

const FuzzTarget TOWER_TARGETS[] = {
    {"pack", seed_packs, parse_pack},
    {"picture", seed_pictures, parse_picture},
    {"bundle", seed_bundles, parse_bundle},
    {"save", seed_saves, parse_save},
    {NULL},
};
