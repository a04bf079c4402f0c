/* A save's key is `auto` or `save/SLOT`, where SLOT is slot1 to slot3, previous, furthest, zoneN or
 * keptN. Its fields are the version, the climb's id, the ticks played, ranked, hinted (not in
 * version 1), and the climb as rules/save.h writes it. */
#include "games/tower/saves/slots.h"

#include <limits.h>
#include <string.h>

#include "games/tower/saves/checkpoints.h"

enum { SLOT_VERSION = 2, RUN_SIZE = 32 };

/* The store rewrites a folder as one, so the autosave, which changes at every step, stays out. */
static Phrase slot_key(const TowerSaves *saves, int slot) {
    if (slot >= SLOT_FIRST_KEPT) {
        return phrase_format("%ssave/kept%d", saves->prefix, slot - SLOT_FIRST_KEPT + 1);
    }
    if (slot >= SLOT_FIRST_ZONE) {
        return phrase_format("%ssave/zone%d", saves->prefix, slot - SLOT_FIRST_ZONE + 1);
    }
    static const char *const NAMES[SLOT_FIRST_ZONE] = {
        "auto", "save/slot1", "save/slot2", "save/slot3", "save/previous", "save/furthest"};
    return phrase_format("%s%s", saves->prefix, NAMES[slot]);
}

Bytes tower_slots_bytes(const TowerSaves *saves, int slot) {
    return records_get(saves->records, slot_key(saves, slot).text);
}

static bool decode_run(Decoder *decoder, TowerRun *run) {
    decoder->failed |= decoder->rest.size > RUN_SIZE + TOWER_SAVE_MOST;
    int64_t version = decode_int(decoder, 1, SLOT_VERSION);
    run->id = decode_int(decoder, 0, INT64_MAX);
    run->ticks = decode_int(decoder, 0, INT64_MAX / 2);
    run->ranked = decode_int(decoder, 0, 1);
    run->hinted = version >= 2 && decode_int(decoder, 0, 1);
    return !decoder->failed;
}

static bool summarise(Bytes bytes, TowerSaveSummary *summary) {
    Decoder decoder = {.rest = bytes};
    TowerRun run;
    return decode_run(&decoder, &run) && tower_save_summary(&decoder, summary);
}

bool tower_slots_summary(const TowerSaves *saves, int slot, TowerSaveSummary *summary) {
    return summarise(tower_slots_bytes(saves, slot), summary);
}

/* A climb stays marked as hinted even after loading a save from before the hint. */
static bool was_ever_hinted(const TowerSaves *saves, int64_t id) {
    bool hinted = false;
    for (int slot = 0; slot < SLOT_COUNT; slot++) {
        TowerRun run;
        hinted |= decode_run(&(Decoder){tower_slots_bytes(saves, slot)}, &run) && run.id == id &&
                  run.hinted;
    }
    return hinted;
}

bool tower_slots_read(const TowerSaves *saves, int slot, const TowerPack *pack, TowerRun *run,
                      TowerState *state) {
    Decoder decoder = {.rest = tower_slots_bytes(saves, slot)};
    TowerRun saved;
    if (!decode_run(&decoder, &saved) || !tower_save_decode(pack, &decoder, state)) {
        return false;
    }
    *run = saved;
    run->hinted = was_ever_hinted(saves, saved.id);
    return true;
}

void tower_slots_write(Events *events, const TowerSaves *saves, int slot, const TowerPack *pack,
                       const TowerRun *run, const TowerState *state) {
    uint8_t room[RUN_SIZE + TOWER_SAVE_MOST];
    Encoder encoder = {.data = room, .capacity = sizeof room};
    encode_int(&encoder, SLOT_VERSION);
    encode_int(&encoder, run->id);
    encode_int(&encoder, run->ticks);
    encode_int(&encoder, run->ranked);
    encode_int(&encoder, run->hinted);
    tower_save_encode(pack, state, &encoder);
    events_put(events, saves->owner, slot_key(saves, slot).text, (Bytes){room, encoder.size});
}

static void put(Events *events, const TowerSaves *saves, int slot, Bytes save) {
    events_put_lasting(events, saves->owner, slot_key(saves, slot).text, save);
}

/* The highest floor's number; below every floor for an empty or unreadable save. */
static int height(Bytes save) {
    TowerSaveSummary summary;
    return summarise(save, &summary) ? summary.highest_floor_number : INT_MIN;
}

void tower_slots_set_aside(Events *events, const TowerSaves *saves) {
    Bytes latest = tower_slots_bytes(saves, SLOT_AUTO);
    if (latest.data) {
        put(events, saves, SLOT_PREVIOUS, latest);
    }
    if (height(latest) > height(tower_slots_bytes(saves, SLOT_FURTHEST))) {
        put(events, saves, SLOT_FURTHEST, latest);
    }
}

static void keep(Bytes slots[SLOT_COUNT], Bytes save) {
    int place = SLOT_FIRST_KEPT;
    for (int slot = 0; slot < SLOT_COUNT; slot++) {
        Bytes other = slots[slot];
        if (other.data && other.size == save.size && !memcmp(other.data, save.data, save.size)) {
            return;
        }
        if (slot > place && slots[place].data &&
            (!other.data || height(other) < height(slots[place]))) {
            place = slot;
        }
    }
    if (!slots[place].data || height(save) >= height(slots[place])) {
        slots[place] = save;
    }
}

static void place_save(Bytes slots[SLOT_COUNT], int slot, Bytes save) {
    Bytes displaced = slots[slot];
    if (slot >= SLOT_FIRST_KEPT ||
        (slot == SLOT_FURTHEST && displaced.data && height(save) <= height(displaced))) {
        keep(slots, save);
        return;
    }
    slots[slot] = save;
    if (displaced.data) {
        keep(slots, displaced);
    }
}

void tower_slots_join(Events *events, const TowerSaves *from, const TowerSaves *to) {
    Bytes slots[SLOT_COUNT];
    for (int slot = 0; slot < SLOT_COUNT; slot++) {
        slots[slot] = tower_slots_bytes(to, slot);
    }
    for (int slot = SLOT_AUTO + 1; slot < SLOT_COUNT; slot++) {
        if (tower_slots_bytes(from, slot).data) {
            place_save(slots, slot, tower_slots_bytes(from, slot));
        }
    }
    Bytes older = slots[SLOT_AUTO];
    Bytes newer = tower_slots_bytes(from, SLOT_AUTO);
    if (newer.data && older.data) {
        place_save(slots, SLOT_PREVIOUS, older);
        place_save(slots, SLOT_FURTHEST, older);
    }
    slots[SLOT_AUTO] = newer.data ? newer : older;
    for (int slot = 0; slot < SLOT_COUNT; slot++) {
        if (slots[slot].data != tower_slots_bytes(to, slot).data) {
            put(events, to, slot, slots[slot]);
        }
    }
    tower_checkpoints_copy(events, from, to);
    tower_slots_remove_all(events, from);
}

void tower_slots_remove_all(Events *events, const TowerSaves *saves) {
    tower_checkpoints_remove(events, saves);
    for (int slot = 0; slot < SLOT_COUNT; slot++) {
        if (tower_slots_bytes(saves, slot).data) {
            events_remove(events, saves->owner, slot_key(saves, slot).text);
        }
    }
}
