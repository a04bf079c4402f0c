/* The stored fields are the version, the best floor, a bit for each floor that has paid, the turn,
 * whether a save is unreadable, and the count and hashes of the packs that the saves need. */
#include "games/tower/saves/progress.h"

enum { PROGRESS_VERSION = 1 };

TowerProgress tower_progress_decode(Bytes bytes) {
    Decoder decoder = {.rest = bytes};
    TowerProgress progress = {0};
    decode_int(&decoder, 1, PROGRESS_VERSION);
    progress.best_floor = (int)decode_int(&decoder, INT16_MIN, INT16_MAX);
    progress.floors_paid = (uint64_t)decode_int(&decoder, INT64_MIN, INT64_MAX);
    progress.turn = decode_int(&decoder, 0, INT64_MAX - 1);
    progress.needs_any_pack = decode_int(&decoder, 0, 1);
    progress.pack_count = (int)decode_int(&decoder, 0, PROGRESS_PACKS_MOST);
    for (int i = 0; i < progress.pack_count; i++) {
        progress.pack[i] = (uint32_t)decode_int(&decoder, 0, UINT32_MAX);
    }
    return decoder.failed ? (TowerProgress){.needs_any_pack = bytes.data != NULL} : progress;
}

Bytes tower_progress_encode(const TowerProgress *progress, uint8_t room[PROGRESS_BYTES_MOST]) {
    Encoder encoder = {.capacity = PROGRESS_BYTES_MOST};
    encoder.data = room;
    encode_int(&encoder, PROGRESS_VERSION);
    encode_int(&encoder, progress->best_floor);
    encode_int(&encoder, (int64_t)progress->floors_paid);
    encode_int(&encoder, progress->turn);
    encode_int(&encoder, progress->needs_any_pack);
    encode_int(&encoder, progress->pack_count);
    for (int i = 0; i < progress->pack_count; i++) {
        encode_int(&encoder, progress->pack[i]);
    }
    return (Bytes){room, encoder.size};
}

bool tower_progress_needs_pack(const TowerProgress *progress, uint64_t hash) {
    for (int i = 0; i < progress->pack_count; i++) {
        if (progress->pack[i] == (uint32_t)hash) {
            return true;
        }
    }
    return progress->needs_any_pack;
}

void tower_progress_note_pack(TowerProgress *progress, uint64_t hash) {
    if (tower_progress_needs_pack(progress, hash)) {
        return;
    }
    if (progress->pack_count < PROGRESS_PACKS_MOST) {
        progress->pack[progress->pack_count++] = (uint32_t)hash;
    } else {
        progress->needs_any_pack = true;
    }
}

void tower_progress_note_saves(TowerProgress *progress, const TowerSaves *saves) {
    for (int slot = 0; slot < SLOT_COUNT; slot++) {
        TowerSaveSummary save;
        if (tower_slots_summary(saves, slot, &save)) {
            tower_progress_note_pack(progress, save.pack_hash);
        } else if (tower_slots_bytes(saves, slot).data) {
            progress->needs_any_pack = true;
        }
    }
}
