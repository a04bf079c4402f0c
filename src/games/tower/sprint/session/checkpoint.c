/* The fields are the version, the sprint's number, its pack's hash and the ticks played; then, for
 * each seat, the tick of its win and its moves. */
#include "games/tower/sprint/session/checkpoint.h"

enum { VERSION = 1, TICKS_MOST = INT32_MAX / 2 };

void sprint_checkpoint_encode(const SprintCheckpoint *checkpoint, Encoder *encoder) {
    encode_int(encoder, VERSION);
    encode_int(encoder, checkpoint->number);
    encode_int(encoder, (int64_t)checkpoint->pack_hash);
    encode_int(encoder, checkpoint->elapsed_ticks);
    for (int seat = 0; seat < SEATS; seat++) {
        encode_int(encoder, checkpoint->won_ticks[seat]);
        sprint_line_encode(&checkpoint->line[seat], encoder);
    }
}

bool sprint_checkpoint_decode(Bytes bytes, int count, SprintCheckpoint *checkpoint) {
    Decoder decoder = {.rest = bytes};
    decode_int(&decoder, VERSION, VERSION);
    checkpoint->number = (int)decode_int(&decoder, 1, count);
    checkpoint->pack_hash = (uint64_t)decode_int(&decoder, INT64_MIN, INT64_MAX);
    checkpoint->elapsed_ticks = (int)decode_int(&decoder, 0, TICKS_MOST);
    for (int seat = 0; seat < SEATS; seat++) {
        checkpoint->won_ticks[seat] = (int)decode_int(&decoder, 0, TICKS_MOST);
        sprint_line_decode(&decoder, &checkpoint->line[seat]);
    }
    return !decoder.failed;
}

/* It unpacks a copy of its own, because the pack cache may change while it works. */
void sprint_checkpoint_review(const SprintBank *bank, Bytes bytes, Encoder *reviews,
                              const atomic_bool *stop) {
    SprintCheckpoint checkpoint;
    if (!sprint_checkpoint_decode(bytes, bank->count, &checkpoint)) {
        return;
    }
    const BankedSprint *banked = &bank->sprint[checkpoint.number - 1];
    Problems problems = {0};
    TowerPack *pack = tower_pack_unbundle(banked->bundle, &problems);
    for (int seat = 0; seat < SEATS && pack; seat++) {
        SprintReview review = sprint_review(pack, &checkpoint.line[seat], banked->best_hp, stop);
        sprint_review_encode(&review, reviews);
    }
    tower_pack_free(pack);
}
