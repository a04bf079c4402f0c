/* What a ghost of one fighter remembers: its owner's latest decisions of each kind. A plain value.
 */
#pragma once

#include "base/rng.h"
#include "games/fighter/ghost/situation.h"

enum { GHOST_CHOICES_MOST = 1640, GHOST_BYTES_MOST = 16 * 1024, GHOST_WAIT_MOST = 63 };

/* In that situation the owner held `stick`, and began `act` after `wait` ticks. */
typedef struct {
    Situation situation;
    uint8_t stick, wait, act;
} GhostChoice;

/* Zeroed, it is empty. Each occasion has a part of `choice`, and overwrites its oldest there. */
typedef struct {
    GhostChoice choice[GHOST_CHOICES_MOST];
    int count[OCCASIONS], next[OCCASIONS];
} GhostMemory;

void ghost_memory_add(GhostMemory *memory, Occasion occasion, const GhostChoice *choice);
/* From 0 for the oldest to `count[occasion]` - 1. */
const GhostChoice *ghost_memory_at(const GhostMemory *memory, Occasion occasion, int index);
/* One of the choices made in the most similar situations, among those whose act is `possible`. NULL
 * if no situation was at all similar. */
const GhostChoice *ghost_memory_recall(const GhostMemory *memory, Occasion occasion,
                                       const Situation *situation, const bool possible[ACTS],
                                       Rng *rng);

/* The stored form names its moves, so that it outlives changes to them. It points into `room`. */
Bytes ghost_memory_encode(const GhostMemory *memory, const Character *character,
                          uint8_t room[GHOST_BYTES_MOST]);
/* Choices of moves that the fighter no longer has are left out. Bytes that are missing or damaged
 * give false, and an empty memory. */
bool ghost_memory_decode(GhostMemory *memory, const Character *character, Bytes bytes);
