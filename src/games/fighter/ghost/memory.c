#include "games/fighter/ghost/memory.h"

#include <stdlib.h>

/* What a difference costs when situations are compared: for each unit, or for any difference. */
typedef struct {
    int room; /* for choices */
    int distance, seen, seen_ticks, shot, stick, last, count;
} Likeness;

enum {
    CORNER_COST = 5,
    LEAD_COST = 2,
    STOCK_COST = 2,
    TOUCH_COST = 10,
    COUNT_SPAN = 12, /* beyond which one wait is as unlike as another */
    CHANCE = 12,     /* added at random, so that it varies as its owner does */
    UNLIKE = 150,
};

static const Likeness LIKENESS[OCCASIONS] = {
    [OCCASION_OPENING] = {50, 0, 2, 0, 0, 20, 0, 4},
    [OCCASION_NEUTRAL] = {470, 2, 6, 0, 0, 24, 5, 1},
    [OCCASION_THEY_JUMP] = {170, 1, 16, 3, 0, 8, 0, 0},
    [OCCASION_THEY_ATTACK] = {160, 2, 14, 1, 0, 12, 0, 0},
    [OCCASION_THEY_SHOOT] = {110, 1, 2, 0, 5, 10, 0, 0},
    [OCCASION_THEY_LIE] = {110, 1, 0, 1, 0, 16, 3, 1},
    [OCCASION_AFTER_ACT] = {170, 1, 12, 0, 1, 3, 20, 0},
    [OCCASION_AFTER_GUARD] = {60, 1, 12, 2, 0, 4, 0, 0},
    [OCCASION_AFTER_HIT] = {40, 1, 6, 0, 0, 0, 0, 0},
    [OCCASION_WAKING] = {30, 1, 4, 0, 1, 0, 0, 0},
    [OCCASION_TAKE_OFF] = {90, 1, 4, 0, 0, 0, 60, 0},
    [OCCASION_CANCEL] = {120, 1, 12, 0, 0, 0, UNLIKE, 10},
    [OCCASION_GUARD] = {40, 0, 12, 0, 0, 20, 0, 0},
    [OCCASION_FALL] = {12},
    [OCCASION_THROWN] = {8},
};

static int start_of(Occasion occasion) {
    int start = 0;
    for (int before = 0; before < (int)occasion; before++) {
        start += LIKENESS[before].room;
    }
    return start;
}

void ghost_memory_add(GhostMemory *memory, Occasion occasion, const GhostChoice *choice) {
    int room = LIKENESS[occasion].room;
    memory->choice[start_of(occasion) + memory->next[occasion]] = *choice;
    memory->next[occasion] = (memory->next[occasion] + 1) % room;
    memory->count[occasion] = min_int(memory->count[occasion] + 1, room);
}

const GhostChoice *ghost_memory_at(const GhostMemory *memory, Occasion occasion, int index) {
    int oldest = memory->next[occasion] - memory->count[occasion];
    return &memory->choice[start_of(occasion) + wrap_int(oldest + index, LIKENESS[occasion].room)];
}

static int difference(const Likeness *cost, const Situation *a, const Situation *b) {
    return cost->distance * abs(a->distance - b->distance) + cost->seen * (a->seen != b->seen) +
           cost->seen_ticks * abs(a->seen_ticks - b->seen_ticks) +
           cost->shot * abs(a->shot - b->shot) + cost->stick * (a->stick != b->stick) +
           cost->last * (a->last != b->last) +
           cost->count * min_int(abs(a->count - b->count), COUNT_SPAN) +
           CORNER_COST * (a->corner != b->corner) + LEAD_COST * abs(a->lead - b->lead) +
           STOCK_COST * abs(a->stocks - b->stocks) +
           (cost->last > TOUCH_COST ? TOUCH_COST * (a->touched != b->touched) : 0);
}

const GhostChoice *ghost_memory_recall(const GhostMemory *memory, Occasion occasion,
                                       const Situation *situation, const bool possible[ACTS],
                                       Rng *rng) {
    enum { FINE = 256 }; /* so that ties are rare */
    const GhostChoice *first = &memory->choice[start_of(occasion)];
    const GhostChoice *best = NULL;
    int least = UNLIKE * FINE;
    for (const GhostChoice *choice = first; choice < first + memory->count[occasion]; choice++) {
        int cost = FINE * difference(&LIKENESS[occasion], situation, &choice->situation);
        if (cost < least && possible[choice->act]) {
            cost += rng_below(rng, CHANCE * FINE);
            best = cost < least ? choice : best;
            least = min_int(cost, least);
        }
    }
    return best;
}
