/* Runs a game's `think` away from its tick, one question at a time.
 *
 * On a cabinet that is a thread which gets only the processor time that nothing else wants. A
 * script has no thread, and gets each answer a fixed number of ticks after it asked. */
#pragma once

#include <pthread.h>

#include "cabinet/slot.h"

enum { THINKER_SCRIPT_TICKS = 30 };

/* Starts zeroed. */
typedef struct {
    const Slot *slot;
    Bytes question; /* the latest, until it has been answered */
    int ticks;      /* since it was asked */

    bool has_thread;
    pthread_t thread;
    Bytes taken; /* the thread's own copy of a question */
    atomic_bool stop;
    size_t answer_size;
    uint8_t answer[GAME_ANSWER_MOST];
} Thinker;

/* Takes the place of any question that is still open. An empty one only withdraws that. */
void thinker_ask(Thinker *thinker, const Slot *slot, Bytes question);
/* Gives the answer on one tick, and it lasts until the next; otherwise nothing. It never waits if
 * `real_time` is true. */
Bytes thinker_tick(Thinker *thinker, bool real_time);
/* Returns once nothing is reading the game's content. The next tick takes the question up again. */
void thinker_pause(Thinker *thinker);
/* The same, and forgets the question. */
void thinker_stop(Thinker *thinker);
