/* A ghost's stored form: a version, the names of the fighter's moves, and for each occasion its
 * choices, oldest first, in eight bytes each. */
#include <assert.h>
#include <stddef.h>
#include <string.h>

#include "base/codec.h"
#include "games/fighter/ghost/memory.h"

enum { GHOST_FORMAT = 1, CHOICE_BYTES = 8, NAME_SIZE = sizeof(((Move *)0)->name) };

static_assert(GHOST_CHOICES_MOST * CHOICE_BYTES + MOVES_MOST * NAME_SIZE + 3 * (OCCASIONS + 2) <=
                  GHOST_BYTES_MOST,
              "a full memory must fit its record");

#define FIELD(name, bits)                                                                          \
    { offsetof(GhostChoice, name), bits }

/* From the lowest bit up. */
static const struct {
    uint8_t at, bits;
} FIELDS[] = {
    FIELD(act, 7),
    FIELD(wait, 6),
    FIELD(stick, 3),
    FIELD(situation.last, 7),
    FIELD(situation.touched, 1),
    FIELD(situation.distance, 7),
    FIELD(situation.stick, 3),
    FIELD(situation.count, 6),
    FIELD(situation.seen, 4),
    FIELD(situation.corner, 2),
    FIELD(situation.lead, 2),
    FIELD(situation.seen_ticks, 6),
    FIELD(situation.stocks, 2),
    FIELD(situation.shot, 5),
};

static void pack(const GhostChoice *choice, uint8_t out[CHOICE_BYTES]) {
    uint64_t word = 0;
    for (int i = COUNT_OF(FIELDS) - 1; i >= 0; i--) {
        word = word << FIELDS[i].bits | ((const uint8_t *)choice)[FIELDS[i].at];
    }
    for (int i = 0; i < CHOICE_BYTES; i++) {
        out[i] = (uint8_t)(word >> 8 * i);
    }
}

static GhostChoice unpack(const uint8_t in[CHOICE_BYTES]) {
    GhostChoice choice = {0};
    uint64_t word = 0;
    for (int i = 0; i < CHOICE_BYTES; i++) {
        word |= (uint64_t)in[i] << 8 * i;
    }
    for (int i = 0; i < COUNT_OF(FIELDS); i++) {
        ((uint8_t *)&choice)[FIELDS[i].at] = (uint8_t)(word & ((1U << FIELDS[i].bits) - 1));
        word >>= FIELDS[i].bits;
    }
    return choice;
}

Bytes ghost_memory_encode(const GhostMemory *memory, const Character *character,
                          uint8_t room[GHOST_BYTES_MOST]) {
    Encoder encoder = {.data = room, .capacity = GHOST_BYTES_MOST};
    encode_int(&encoder, GHOST_FORMAT);
    encode_int(&encoder, character->move_count);
    for (int i = 0; i < character->move_count; i++) {
        encode_text(&encoder, character->move[i].name);
    }
    for (Occasion occasion = 0; occasion < OCCASIONS; occasion++) {
        uint8_t packed[GHOST_CHOICES_MOST][CHOICE_BYTES];
        for (int i = 0; i < memory->count[occasion]; i++) {
            pack(ghost_memory_at(memory, occasion, i), packed[i]);
        }
        encode_bytes(&encoder, packed, (size_t)memory->count[occasion] * CHOICE_BYTES);
    }
    return (Bytes){room, encoder.size};
}

/* Today's act for each stored one; ACTS where there is none. */
typedef struct {
    uint8_t act[UINT8_MAX + 1];
} ActTable;

static ActTable read_moves(Decoder *decoder, const Character *character) {
    ActTable table;
    for (int act = 0; act < COUNT_OF(table.act); act++) {
        bool is_jump = act >= ACT_JUMP && act < ACT_MOVE && act % JUMP_IS_HOP <= 2;
        table.act[act] = (uint8_t)(act <= ACT_ESCAPE || is_jump ? act : ACTS);
    }
    int count = (int)decode_int(decoder, 0, MOVES_MOST);
    for (int i = 0; i < count; i++) {
        char name[NAME_SIZE];
        decode_text(decoder, name, sizeof name);
        int move = decoder->failed ? NO_MOVE : character_find_move(character, name);
        if (move != NO_MOVE && character->move[move].input.buttons) {
            table.act[ACT_MOVE + i] = (uint8_t)(ACT_MOVE + move);
        }
    }
    return table;
}

bool ghost_memory_decode(GhostMemory *memory, const Character *character, Bytes bytes) {
    Decoder decoder = {bytes};
    memset(memory, 0, sizeof *memory);
    decode_int(&decoder, GHOST_FORMAT, GHOST_FORMAT);
    ActTable table = read_moves(&decoder, character);
    for (Occasion occasion = 0; occasion < OCCASIONS; occasion++) {
        Bytes packed = decode_bytes(&decoder);
        for (size_t at = 0; at + CHOICE_BYTES <= packed.size; at += CHOICE_BYTES) {
            GhostChoice choice = unpack(packed.data + at);
            choice.act = table.act[choice.act];
            choice.situation.last = table.act[choice.situation.last] % ACTS;
            if (choice.act != ACTS && choice.stick <= 6) {
                ghost_memory_add(memory, occasion, &choice);
            }
        }
    }
    if (decoder.failed) {
        memset(memory, 0, sizeof *memory);
    }
    return !decoder.failed;
}
