/* Starting a thread. */
#pragma once

#include <pthread.h>

/* The new thread takes no signals, so that they all reach the platform's loop. */
void thread_start(pthread_t *thread, void *(*run)(void *context), void *context);
/* From now on the calling thread runs only when no other wants its processor. */
void thread_give_way(void);
