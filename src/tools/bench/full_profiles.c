#include "tools/bench/full_profiles.h"

#include <assert.h>
#include <stdlib.h>

#include "base/file.h"
#include "base/memory.h"
#include "base/rng.h"
#include "cabinet/profiles/profiles.h"
#include "games/fighter/replay/archive.h"
#include "games/tower/rules/travel.h"
#include "games/tower/saves/checkpoints.h"

/* The room that a profile is allowed beside its saved climbs. It is filled with noise, which is
 * the worst case because it does not compress. */
enum { GHOSTS = 3, GHOST_BYTES = 16 * 1024, RECORD_BYTES = 512, SUMMARY_BYTES = 100 };
enum { LETTERS = 26, PROFILES_A_WAIT = 4 };

/* The shipped tower as it stands on first reaching each floor of its stored route. */
typedef struct {
    const TowerPack *pack;
    TowerState *state;
    int count;
} Checkpoints;

static Checkpoints climb(const TowerPack *pack) {
    Checkpoints climbed = {pack, memory_new((size_t)pack->floor_count, sizeof(TowerState))};
    static TowerState state;
    static TowerReport report;
    bool *reached = memory_new((size_t)pack->floor_count, sizeof *reached);
    tower_begin(pack, &state, &report);
    TowerAction action;
    for (int done = 0; tower_route_next(pack, &state, pack->route, pack->route_length, &done,
                                        &action) == ROUTE_ACTS &&
                       tower_act(pack, &state, action, &report);) {
        if (!reached[state.hero.floor]) {
            reached[state.hero.floor] = true;
            climbed.state[climbed.count++] = state;
        }
    }
    free(reached);
    return climbed;
}

static void put_noise(Store *store, const char *area, const char *key, int size, Rng *rng) {
    static uint8_t noise[GHOST_BYTES];
    assert(size <= GHOST_BYTES);
    for (int i = 0; i < size; i++) {
        noise[i] = (uint8_t)rng_next(rng);
    }
    store_put(store, area, key, (Bytes){noise, (size_t)size});
}

static void put_climbs(Store *store, const char *area, const Checkpoints *climbed, bool beginning,
                       Rng *rng) {
    static Events events;
    Records records = {0};
    TowerSaves saves = {&records};
    for (int i = 0; i < SLOT_COUNT + climbed->count; i++) {
        events_clear(&events);
        if (i < SLOT_COUNT) {
            int floor = i == SLOT_AUTO && beginning ? 0 : rng_below(rng, climbed->count);
            tower_slots_write(&events, &saves, i, climbed->pack, &(TowerRun){1},
                              &climbed->state[floor]);
        } else {
            tower_checkpoints_write(&events, &saves, climbed->pack, &(TowerRun){1},
                                    &climbed->state[i - SLOT_COUNT]);
        }
        records_put(&records, events.event[0].name, events.event[0].value);
    }
    for (int i = 0; i < records.count; i++) {
        store_put(store, area, records.record[i].key, records.record[i].value);
    }
    records_clear(&records);
}

static void put_profile(Directory *directory, int index, const Checkpoints *climbed, Rng *rng) {
    Store *store = directory->store;
    Profile profile = {index + 1,
                       {(char)('A' + index / LETTERS / LETTERS),
                        (char)('A' + index / LETTERS % LETTERS), (char)('A' + index % LETTERS)},
                       "1000"};
    directory_put(directory, profile);
    Phrase tower = profiles_area(profile.id, "tower");
    Phrase fighter = profiles_area(profile.id, "fighter");
    put_climbs(store, tower.text, climbed, index == 0, rng);
    put_noise(store, tower.text, "bench.medals", RECORD_BYTES, rng);
    put_noise(store, fighter.text, "bench.record", RECORD_BYTES, rng);
    for (int ghost = 0; ghost < GHOSTS; ghost++) {
        put_noise(store, fighter.text, phrase_format("bench.ghost%d", ghost).text, GHOST_BYTES,
                  rng);
    }
    put_noise(store, "summaries.tower", NUMBER(profile.id), SUMMARY_BYTES, rng);
    put_noise(store, "summaries.fighter", NUMBER(profile.id), SUMMARY_BYTES, rng);
}

bool full_profiles_write(const char *folder, int count, Error *error) {
    Problems problems = {0};
    TowerPack *pack = tower_pack_load(path_asset(TOWER_SHIPPED_PACK).text, &problems);
    if (!pack) {
        return error_raise(error, problems.kept[0]);
    }
    Checkpoints climbed = climb(pack);
    Rng rng = rng_seeded(1);
    Directory directory = {store_open(folder, NULL)};
    store_take_arrival(directory.store);
    store_commit(directory.store);
    for (int i = 0; i < REPLAYS_KEPT && count > 0; i++) {
        put_noise(directory.store, "saves.fighter", phrase_format("bench.replay%d", i).text,
                  REPLAY_BYTES_MOST, &rng);
    }
    for (int index = 0; index < count; index++) {
        put_profile(&directory, index, &climbed, &rng);
        store_commit(directory.store);
        if (index % PROFILES_A_WAIT == 0) {
            store_wait(directory.store);
        }
    }
    store_wait(directory.store);
    StoreReport report = store_report(directory.store);
    store_close(directory.store);
    directory_clear(&directory);
    free(climbed.state);
    tower_pack_free(pack);
    return report.state == STORE_SAVING || error_raise(error, report.trouble);
}
