#include "base/thread.h"

#include <sched.h>
#include <signal.h>
#include <stdlib.h>

void thread_start(pthread_t *thread, void *(*run)(void *context), void *context) {
    sigset_t all;
    sigset_t before;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &before);
    if (pthread_create(thread, NULL, run, context) != 0) {
        abort(); /* out of memory, which ends the program everywhere */
    }
    pthread_sigmask(SIG_SETMASK, &before, NULL);
}

void thread_give_way(void) {
    /* If this is refused, the thread only competes on equal terms. */
    pthread_setschedparam(pthread_self(), SCHED_IDLE, &(struct sched_param){0});
}
