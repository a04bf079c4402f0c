/* One player's saved climbs, as records. Each names its tower by hash. */
#pragma once

#include "base/phrase.h"
#include "game/events.h"
#include "games/tower/rules/save.h"

enum {
    SLOT_AUTO,
    SLOT_FIRST_CHOSEN,
    SLOTS_CHOSEN = 3,
    SLOT_PREVIOUS = SLOT_FIRST_CHOSEN + SLOTS_CHOSEN, /* the climb last left for another */
    SLOT_FURTHEST,                                    /* the highest of the climbs so left */
    SLOT_FIRST_ZONE,
    SLOT_FIRST_KEPT = SLOT_FIRST_ZONE + ZONES_MOST, /* what made way when two sets were joined */
    SLOTS_KEPT = 8,
    SLOT_COUNT = SLOT_FIRST_KEPT + SLOTS_KEPT,
};

/* Where one player's saves are. */
typedef struct {
    const Records *records;
    int owner; /* of the records, as events name it */
    char prefix[RECORD_KEY_SIZE / 2];
} TowerSaves;

/* What a save holds beside the tower's state. */
typedef struct {
    int64_t id; /* one climb has one place in the ranking */
    int64_t ticks;
    bool ranked; /* it began in the shipped tower */
    bool hinted; /* the fairy has shown it a move */
} TowerRun;

static inline bool tower_slot_is_chosen(int slot) {
    return slot >= SLOT_FIRST_CHOSEN && slot < SLOT_FIRST_CHOSEN + SLOTS_CHOSEN;
}

Bytes tower_slots_bytes(const TowerSaves *saves, int slot);
/* False when the slot is empty or unreadable. */
bool tower_slots_summary(const TowerSaves *saves, int slot, TowerSaveSummary *summary);
/* Changes nothing when it fails. */
bool tower_slots_read(const TowerSaves *saves, int slot, const TowerPack *pack, TowerRun *run,
                      TowerState *state);

void tower_slots_write(Events *events, const TowerSaves *saves, int slot, const TowerPack *pack,
                       const TowerRun *run, const TowerState *state);
/* Copies the autosave to SLOT_PREVIOUS, and to SLOT_FURTHEST if it is, before it is replaced. */
void tower_slots_set_aside(Events *events, const TowerSaves *saves);
/* Moves every save and checkpoint of `from` into `to`, whose autosave is set aside. A save that has
 * to make way goes to a kept slot; when those are full, the lowest climb among them is dropped. */
void tower_slots_join(Events *events, const TowerSaves *from, const TowerSaves *to);
void tower_slots_remove_all(Events *events, const TowerSaves *saves);
