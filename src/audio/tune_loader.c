#include "audio/tune_loader.h"

#include <stdlib.h>

#include "base/mapping.h"
#include "base/memory.h"
#include "base/thread.h"

struct TuneLoader {
    TuneNames names;
    Bytes *opening; /* for each name */
    pthread_t thread;
    pthread_mutex_t lock; /* over all below */
    pthread_cond_t changed;
    bool stop;
    const char *asked, *loaded; /* NULL for none */
    Tune *tune;
    Error error;
};

static void *run_thread(void *context) {
    TuneLoader *loader = context;
    thread_give_way(); /* a new tune comes with a new scene, whose first frames are the slowest */
    pthread_mutex_lock(&loader->lock);
    while (!loader->stop) {
        const char *name = loader->asked;
        if (name == loader->loaded) {
            pthread_cond_wait(&loader->changed, &loader->lock);
            continue;
        }
        Tune *unwanted = loader->tune;
        loader->tune = NULL;
        loader->loaded = NULL;
        pthread_mutex_unlock(&loader->lock);
        tune_close(unwanted);
        Error error = {0};
        Tune *tune = tune_open(name, &error);
        pthread_mutex_lock(&loader->lock);
        loader->loaded = name;
        loader->tune = tune;
        loader->error = error;
    }
    pthread_mutex_unlock(&loader->lock);
    return NULL;
}

TuneLoader *tune_loader_new(void) {
    TuneLoader *loader = memory_new(1, sizeof *loader);
    loader->names = tune_names();
    loader->opening = memory_new((size_t)loader->names.count, sizeof *loader->opening);
    for (int i = 0; i < loader->names.count; i++) {
        loader->opening[i] = tune_map_opening(loader->names.name[i]);
    }
    pthread_mutex_init(&loader->lock, NULL);
    pthread_cond_init(&loader->changed, NULL);
    thread_start(&loader->thread, run_thread, loader);
    return loader;
}

void tune_loader_free(TuneLoader *loader) {
    if (!loader) {
        return;
    }
    pthread_mutex_lock(&loader->lock);
    loader->stop = true;
    pthread_cond_signal(&loader->changed);
    pthread_mutex_unlock(&loader->lock);
    pthread_join(loader->thread, NULL);
    tune_close(loader->tune);
    pthread_cond_destroy(&loader->changed);
    pthread_mutex_destroy(&loader->lock);
    for (int i = 0; i < loader->names.count; i++) {
        mapping_close(loader->opening[i]);
    }
    free(loader->opening);
    free(loader);
}

bool tune_loader_take(TuneLoader *loader, const char *name, Tune **tune, Error *error) {
    pthread_mutex_lock(&loader->lock);
    bool ready = loader->loaded == name;
    if (ready) {
        *tune = loader->tune;
        *error = loader->error;
        loader->tune = NULL;
        loader->asked = loader->loaded = NULL;
    } else {
        loader->asked = name;
        pthread_cond_signal(&loader->changed);
    }
    pthread_mutex_unlock(&loader->lock);
    return ready;
}

Tune *tune_loader_opening(const TuneLoader *loader, const char *name) {
    for (int i = 0; i < loader->names.count; i++) {
        if (loader->names.name[i] == name) {
            return tune_from_opening(loader->opening[i]);
        }
    }
    return NULL;
}
