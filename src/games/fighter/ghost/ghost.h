/* A ghost at the controls. At each decision it does what its owner did in a similar situation. It
 * enters moves, and sees its opponent late, as the CPU does. Where it remembers nothing, the CPU
 * plays. */
#pragma once

#include "games/fighter/ai/cpu.h"
#include "games/fighter/ghost/memory.h"

enum { GHOST_CPU_LEVEL = 2 }; /* of the CPU that stands in, unless the ladder asks for another */

/* A plain value, which starts zeroed apart from `rng`. */
typedef struct {
    Rng rng;
    DecisionClock clock;
    Hands hands;
    GhostChoice plan; /* its act is ACT_NONE once the hands have it */
    int plan_age;
    bool cpu_plays;           /* since nothing similar is remembered */
    int32_t ticks, cpu_ticks; /* of fighting */
} Ghost;

/* In place of cpu_tick, for the CPU's side. */
Buttons ghost_tick(Ghost *ghost, const GhostMemory *memory, Cpu *cpu, const Roster *roster,
                   const Match *match);
