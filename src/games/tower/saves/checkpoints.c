/* The record `floors` holds the version, the climb's id and the tower's hash. Then for each
 * checkpoint it holds the floor's index, the climb as a save with no tile changed, and the tiles
 * that changed since the last checkpoint. */
#include "games/tower/saves/checkpoints.h"

#include <string.h>

#include "games/tower/rules/action.h"

enum { CHECKPOINTS_VERSION = 1, RECORD_MOST = 56 * 1024 };

static Phrase record_key(const TowerSaves *saves) {
    return phrase_format("%sfloors", saves->prefix);
}

static Bytes record_of(const TowerSaves *saves) {
    return saves->records ? records_get(saves->records, record_key(saves).text) : (Bytes){0};
}

/* Goes through a record, building up the tiles as it goes. */
typedef struct {
    const TowerPack *pack;
    Decoder decoder;
    int floor;
    Bytes untiled; /* the checkpoint as a save whose tiles are those of the fresh tower */
    Tile tile[FLOORS_MOST][FLOOR_CELLS];
} CheckpointReader;

static void reader_begin(CheckpointReader *reader, Bytes record, const TowerPack *pack,
                         const TowerRun *run) {
    *reader = (CheckpointReader){pack, {record}, NO_FLOOR};
    for (int floor = 0; floor < pack->floor_count; floor++) {
        memcpy(reader->tile[floor], pack->floor[floor].tile, FLOOR_CELLS);
    }
    decode_int(&reader->decoder, 1, CHECKPOINTS_VERSION);
    decode_int(&reader->decoder, run->id, run->id);
    decode_int(&reader->decoder, (int64_t)pack->hash, (int64_t)pack->hash);
}

/* Reads the next checkpoint, unless it is of `floor` or above. */
static bool read_next_below(CheckpointReader *reader, int floor) {
    Decoder next = reader->decoder;
    int its_floor = (int)decode_int(&next, reader->floor + 1, reader->pack->floor_count - 1);
    if (next.failed || its_floor >= floor) {
        return false;
    }
    reader->floor = its_floor;
    reader->untiled = decode_bytes(&next);
    tower_save_decode_tiles(reader->pack, &next, reader->tile);
    reader->decoder = next;
    return !next.failed;
}

uint64_t tower_checkpoints_list(const TowerSaves *saves, const TowerPack *pack,
                                const TowerRun *run) {
    CheckpointReader reader;
    uint64_t floors = UINT64_C(1) << pack->start_floor;
    reader_begin(&reader, record_of(saves), pack, run);
    while (read_next_below(&reader, FLOORS_MOST)) {
        floors |= UINT64_C(1) << reader.floor;
    }
    return floors;
}

bool tower_checkpoints_read(const TowerSaves *saves, const TowerPack *pack, const TowerRun *run,
                            int floor, TowerState *state) {
    if (floor == pack->start_floor) {
        TowerReport report;
        tower_begin(pack, state, &report);
        return true;
    }
    CheckpointReader reader;
    reader_begin(&reader, record_of(saves), pack, run);
    while (read_next_below(&reader, floor + 1)) {
    }
    if (reader.floor != floor || reader.decoder.failed ||
        !tower_save_decode(pack, &(Decoder){reader.untiled}, state)) {
        return false;
    }
    memcpy(state->tile, reader.tile, sizeof state->tile);
    return true;
}

static void encode_checkpoint(Encoder *encoder, const CheckpointReader *before,
                              const TowerState *state) {
    const TowerPack *pack = before->pack;
    TowerState untiled = *state;
    for (int floor = 0; floor < pack->floor_count; floor++) {
        memcpy(untiled.tile[floor], pack->floor[floor].tile, FLOOR_CELLS);
    }
    uint8_t room[TOWER_SAVE_MOST];
    Encoder save = {room, sizeof room};
    tower_save_encode(pack, &untiled, &save);
    encode_int(encoder, tower_highest_floor(pack, state));
    encode_bytes(encoder, room, save.size);
    tower_save_encode_tiles(pack, before->tile, state->tile, encoder);
}

void tower_checkpoints_write(Events *events, const TowerSaves *saves, const TowerPack *pack,
                             const TowerRun *run, const TowerState *state) {
    Bytes old = record_of(saves);
    CheckpointReader reader;
    reader_begin(&reader, old, pack, run);
    while (read_next_below(&reader, tower_highest_floor(pack, state))) {
    }
    uint8_t room[RECORD_MOST];
    Encoder encoder = {room, sizeof room};
    size_t kept = old.size - reader.decoder.rest.size;
    /* When there might be no room for one more, the earlier ones give way. */
    if (old.data && !reader.decoder.failed && kept <= RECORD_MOST - TOWER_SAVE_MOST) {
        memcpy(room, old.data, kept);
        encoder.size = kept;
    } else {
        reader_begin(&reader, (Bytes){0}, pack, run);
        encode_int(&encoder, CHECKPOINTS_VERSION);
        encode_int(&encoder, run->id);
        encode_int(&encoder, (int64_t)pack->hash);
    }
    encode_checkpoint(&encoder, &reader, state);
    events_put(events, saves->owner, record_key(saves).text, (Bytes){room, encoder.size});
}

void tower_checkpoints_copy(Events *events, const TowerSaves *from, const TowerSaves *to) {
    if (record_of(from).data) {
        events_put_lasting(events, to->owner, record_key(to).text, record_of(from));
    }
}

void tower_checkpoints_remove(Events *events, const TowerSaves *saves) {
    if (record_of(saves).data) {
        events_remove(events, saves->owner, record_key(saves).text);
    }
}
