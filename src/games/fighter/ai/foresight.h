/* Trying a plan by simulation. The CPU takes the stage as it last saw it, lets the opponent do what
 * they did in a similar situation, and runs the real rules up to the present and a little
 * beyond. */
#pragma once

#include "games/fighter/ai/mind.h"

/* One way that things may stand now. */
typedef struct {
    Match match;
    Mimic opponent;
    bool plausible; /* it leaves the CPU's own fighter as that really is */
} Supposition;

typedef struct {
    int gain; /* roughly in life: what the first contact is worth to the CPU */
    int hit;  /* its own move that lands unguarded in that contact, or NO_MOVE */
} Prospect;

/* `episode` is from habits_recall, or NO_EPISODE for an opponent who only guards. */
void foresight_suppose(const Mind *mind, int32_t episode, Supposition *supposition);
/* Plays `hands` out, and then guards. */
Prospect foresight_try(const Mind *mind, const Supposition *supposition, Hands hands);
