/* Runs a game's `fetch`, such as the parsing of a tower, away from the frame.
 *
 * On a cabinet that is a thread which gets the time that the frames leave. A script has no thread,
 * and its fetch is done before the next tick. */
#pragma once

#include <pthread.h>

#include "game/game.h"

typedef struct {
    const Game *game;
    void *content;
    const Records *records; /* neither these nor the content may change while it is busy */
    Phrase name;
} FetchOrder;

/* Starts zeroed. */
typedef struct {
    FetchOrder order;
    bool has_thread;
    pthread_t thread;
    void *fetched;
    Error error;
} Fetcher;

void fetcher_begin(Fetcher *fetcher, const FetchOrder *order, bool real_time);
/* Never waits. Once it is false, what was fetched is in the content. */
bool fetcher_is_busy(Fetcher *fetcher);
/* Waits until it is not busy. */
void fetcher_finish(Fetcher *fetcher);
