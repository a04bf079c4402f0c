#include "cabinet/fetcher.h"

#include "base/log.h"
#include "base/thread.h"

static void fetch(Fetcher *fetcher) {
    const FetchOrder *order = &fetcher->order;
    fetcher->fetched =
        order->game->fetch(order->content, order->name.text, order->records, &fetcher->error);
}

static void *run_thread(void *fetcher) {
    thread_give_way();
    fetch(fetcher);
    return NULL;
}

static void install(Fetcher *fetcher) {
    const FetchOrder *order = &fetcher->order;
    fetcher->has_thread = false;
    if (fetcher->fetched) {
        order->game->install(order->content, fetcher->fetched);
    } else {
        log_warning("%s: %s", order->game->name, fetcher->error.text);
    }
}

void fetcher_begin(Fetcher *fetcher, const FetchOrder *order, bool real_time) {
    fetcher_finish(fetcher);
    *fetcher = (Fetcher){*order, .has_thread = real_time};
    if (real_time) {
        thread_start(&fetcher->thread, run_thread, fetcher);
    } else {
        fetch(fetcher);
        install(fetcher);
    }
}

bool fetcher_is_busy(Fetcher *fetcher) {
    if (fetcher->has_thread && pthread_tryjoin_np(fetcher->thread, NULL) == 0) {
        install(fetcher);
    }
    return fetcher->has_thread;
}

void fetcher_finish(Fetcher *fetcher) {
    if (fetcher->has_thread) {
        pthread_join(fetcher->thread, NULL);
        install(fetcher);
    }
}
