/* A climb as bytes: a version, the hash of its pack, and how it differs from the fresh tower. */
#pragma once

#include "base/codec.h"
#include "games/tower/rules/state.h"

/* Room for any state of any pack. A finished fifty-floor climb takes about a tenth of it. */
enum { TOWER_SAVE_MOST = 28 * 1024 };

void tower_save_encode(const TowerPack *pack, const TowerState *state, Encoder *encoder);
/* Leaves `state` alone and returns false if the bytes are damaged, newer or of another pack. */
bool tower_save_decode(const TowerPack *pack, Decoder *decoder, TowerState *state);

/* The tiles alone, as their changes from `before`, which is NULL for the fresh tower. Decoding
 * makes those changes. */
void tower_save_encode_tiles(const TowerPack *pack, const Tile (*before)[FLOOR_CELLS],
                             const Tile (*tiles)[FLOOR_CELLS], Encoder *encoder);
void tower_save_decode_tiles(const TowerPack *pack, Decoder *decoder, Tile (*tiles)[FLOOR_CELLS]);

/* What a list of saves shows, readable without the pack. */
typedef struct {
    uint64_t pack_hash;
    int floor_number, highest_floor_number;
    TowerStats hero;
    TowerEnding ending;
    int version;
} TowerSaveSummary;

/* Reads only the start of what tower_save_encode wrote. */
bool tower_save_summary(Decoder *decoder, TowerSaveSummary *summary);
