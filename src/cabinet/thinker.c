#include "cabinet/thinker.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/thread.h"

static void release(Bytes *bytes) {
    free((void *)bytes->data);
    *bytes = (Bytes){0};
}

static Bytes copy_of(Bytes bytes) {
    return (Bytes){bytes.size > 0 ? memory_copy(bytes.data, bytes.size) : NULL, bytes.size};
}

static void think(Thinker *thinker, Bytes question) {
    const Slot *slot = thinker->slot;
    thinker->answer_size =
        slot->game->think(slot->content, question, thinker->answer, &thinker->stop);
}

static void *run_thread(void *context) {
    Thinker *thinker = context;
    thread_give_way();
    think(thinker, thinker->taken);
    return NULL;
}

void thinker_ask(Thinker *thinker, const Slot *slot, Bytes question) {
    if (!thinker->has_thread) {
        thinker->slot = slot;
    }
    thinker->stop = true;
    thinker->ticks = 0;
    release(&thinker->question);
    thinker->question = copy_of(question);
}

static Bytes give_answer(Thinker *thinker) {
    release(&thinker->question);
    return (Bytes){thinker->answer, thinker->answer_size};
}

static void forget_thread(Thinker *thinker) {
    thinker->has_thread = false;
    release(&thinker->taken);
}

Bytes thinker_tick(Thinker *thinker, bool real_time) {
    if (thinker->has_thread && pthread_tryjoin_np(thinker->thread, NULL) == 0) {
        forget_thread(thinker);
        if (!thinker->stop) {
            return give_answer(thinker);
        }
    }
    if (thinker->has_thread || thinker->question.size == 0) {
        return (Bytes){0};
    }
    thinker->stop = false;
    if (real_time) {
        thinker->taken = copy_of(thinker->question);
        thinker->has_thread = true;
        thread_start(&thinker->thread, run_thread, thinker);
    } else if (++thinker->ticks == THINKER_SCRIPT_TICKS) {
        think(thinker, thinker->question);
        return give_answer(thinker);
    }
    return (Bytes){0};
}

void thinker_pause(Thinker *thinker) {
    if (thinker->has_thread) {
        thinker->stop = true;
        pthread_join(thinker->thread, NULL);
        forget_thread(thinker);
    }
}

void thinker_stop(Thinker *thinker) {
    thinker_pause(thinker);
    release(&thinker->question);
}
