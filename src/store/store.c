/* The caller's side of the store. Nothing here touches a file. */
#include "store/store.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "base/map.h"
#include "base/memory.h"
#include "base/thread.h"
#include "base/utf8.h"
#include "store/folder.h"
#include "store/shared.h"

static int compare_request(const void *area, const void *request) {
    return strcmp(area, ((const AreaRequest *)request)->area);
}

static void release_request(void *request) {
    records_clear(&((AreaRequest *)request)->records);
}

static const MapType REQUESTS = {sizeof(AreaRequest), compare_request, release_request};

static void *run_writer(void *context) {
    Store *store = context;
    pthread_mutex_lock(&store->lock);
    writer_run(store);
    pthread_mutex_unlock(&store->lock);
    return NULL;
}

Store *store_begin_open(const char *folder, const char *mount) {
    Store *store = memory_new(1, sizeof *store);
    utf8_copy(store->folder.text, sizeof store->folder.text, folder ? folder : "");
    utf8_copy(store->mount.text, sizeof store->mount.text, mount ? mount : "");
    store->mirror.folder = store->folder;
    store->folder_lock = FOLDER_UNUSABLE;
    store->report.state = STORE_UNUSED;
    store->transfer.state = TRANSFER_DONE;

    pthread_condattr_t monotonic;
    pthread_condattr_init(&monotonic);
    pthread_condattr_setclock(&monotonic, CLOCK_MONOTONIC);
    pthread_cond_init(&store->changed, &monotonic);
    pthread_condattr_destroy(&monotonic);
    pthread_mutex_init(&store->lock, NULL);

    thread_start(&store->writer, run_writer, store);
    return store;
}

void store_end_open(Store *store) {
    pthread_mutex_lock(&store->lock);
    while (!store->opened) {
        pthread_cond_wait(&store->changed, &store->lock);
    }
    pthread_mutex_unlock(&store->lock);
}

Store *store_open(const char *folder, const char *mount) {
    Store *store = store_begin_open(folder, mount);
    store_end_open(store);
    return store;
}

void store_wake(Store *store) {
    store->idle = false;
    pthread_cond_broadcast(&store->changed);
}

void store_close(Store *store) {
    if (!store) {
        return;
    }
    if (store->carrier_started) {
        pthread_join(store->carrier, NULL);
    }
    pthread_mutex_lock(&store->lock);
    store->closing = true;
    store_wake(store);
    pthread_mutex_unlock(&store->lock);
    pthread_join(store->writer, NULL);
    pthread_cond_destroy(&store->changed);
    pthread_mutex_destroy(&store->lock);
    map_free(&REQUESTS, store->request, store->request_count);
    rows_clear(&store->gathered);
    rows_clear(&store->image);
    rows_clear(&store->arrival);
    free(store);
}

void store_put(Store *store, const char *area, const char *key, Bytes value) {
    Bytes present = {value.data ? value.data : (const uint8_t *)"", value.size};
    rows_set(&store->gathered, area, key, present, 0);
}

void store_put_text(Store *store, const char *area, const char *key, const char *text) {
    store_put(store, area, key, (Bytes){(const uint8_t *)text, strlen(text)});
}

void store_remove(Store *store, const char *area, const char *key) {
    rows_set(&store->gathered, area, key, (Bytes){0}, 0);
}

void store_remove_area(Store *store, const char *area) {
    rows_remove_area(&store->gathered, area, 0);
}

static AreaRequest *find_or_request(Store *store, const char *area) {
    AreaRequest added = {0};
    utf8_copy(added.area, sizeof added.area, area);
    if (!map_find(&REQUESTS, store->request, store->request_count, added.area)) {
        store->request =
            map_put(&REQUESTS, store->request, &store->request_count, added.area, &added);
        store_wake(store);
    }
    return map_find(&REQUESTS, store->request, store->request_count, added.area);
}

void store_request_area(Store *store, const char *area) {
    pthread_mutex_lock(&store->lock);
    find_or_request(store, area);
    pthread_mutex_unlock(&store->lock);
}

bool store_take_area(Store *store, const char *area, bool wait, Records *records) {
    pthread_mutex_lock(&store->lock);
    AreaRequest *request = find_or_request(store, area);
    while (wait && !request->loaded) {
        pthread_cond_wait(&store->changed, &store->lock);
    }
    bool loaded = request->loaded;
    if (loaded) {
        records_clear(records);
        *records = request->records;
        request->records = (Records){0};
        rows_apply(&store->gathered, request->area, records);
        map_remove(&REQUESTS, store->request, &store->request_count, request->area);
    }
    pthread_mutex_unlock(&store->lock);
    return loaded;
}

void store_get_unwritten(Store *store, const char *area, Records *records) {
    pthread_mutex_lock(&store->lock);
    rows_apply(&store->image, area, records);
    pthread_mutex_unlock(&store->lock);
    rows_apply(&store->gathered, area, records);
}

void store_cancel_area(Store *store, const char *area) {
    pthread_mutex_lock(&store->lock);
    map_remove(&REQUESTS, store->request, &store->request_count, area);
    pthread_mutex_unlock(&store->lock);
}

/* What an on-demand area holds is known only to the writer, which leaves out what is no change. */
static bool is_change(const Rows *image, const Row *row) {
    return area_is_on_demand(row->area) ||
           !row_holds(rows_find(image, row->area, row->key), row->value);
}

bool store_has_changes(Store *store) {
    bool found = false;
    pthread_mutex_lock(&store->lock);
    for (int i = 0; !found && i < store->gathered.count; i++) {
        found = is_change(&store->image, &store->gathered.row[i]);
    }
    pthread_mutex_unlock(&store->lock);
    return found;
}

void store_announce(Store *store, Rows *rows, const ArrivalOrigin *origin) {
    rows_prune(rows, INT64_MAX);
    for (int i = 0; i < rows->count; i++) {
        rows->row[i].serial = 0;
    }
    store->arrival = *rows;
    *rows = (Rows){0};
    store->arriving = *origin;
    store->arrived = true;
}

static void adopt_arrival(Store *store) {
    store->serial++;
    for (int i = 0; !store->arriving.restored && i < store->image.count; i++) {
        const Row *row = &store->image.row[i];
        if (area_is_on_demand(row->area)) {
            rows_set(&store->arrival, row->area, row->key, row->value, store->serial);
        }
    }
    rows_clear(&store->image);
    store->image = store->arrival;
    store->arrival = (Rows){0};
    store->adopted = store->arriving;
    store->restore_serial = store->arriving.restored ? store->serial : 0;
    store->arrived = store->taking = false;
    store->has_contents = true;
    for (int i = 0; i < store->request_count; i++) {
        store->request[i].loaded = false;
    }
}

static void commit_gathered(Store *store) {
    int64_t serial = store->serial + 1;
    for (int i = 0; i < store->gathered.count; i++) {
        const Row *row = &store->gathered.row[i];
        if (!is_change(&store->image, row)) {
            continue;
        }
        if (area_is_on_demand(row->area) && strcmp(row->key, WHOLE_AREA_KEY) == 0) {
            rows_remove_area(&store->image, row->area, serial);
        } else {
            rows_set(&store->image, row->area, row->key, row->value, serial);
        }
        store->serial = serial;
    }
    for (int i = 0; i < store->request_count; i++) {
        rows_apply(&store->gathered, store->request[i].area, &store->request[i].records);
    }
}

int64_t store_commit(Store *store) {
    pthread_mutex_lock(&store->lock);
    int64_t before = store->serial;
    if (store->taking) {
        adopt_arrival(store);
    }
    commit_gathered(store);
    int64_t serial = store->serial;
    if (serial != before) {
        store_wake(store);
    }
    pthread_mutex_unlock(&store->lock);
    rows_clear(&store->gathered);
    return serial;
}

Arrival store_take_arrival(Store *store) {
    Arrival arrival = {0};
    pthread_mutex_lock(&store->lock);
    if (store->arrived && !store->taking) {
        const ArrivalOrigin *origin = &store->arriving;
        arrival = (Arrival){&store->arrival, origin->restored, origin->undone, origin->fresh,
                            origin->partial};
        store->taking = true;
        rows_clear(&store->gathered);
    }
    pthread_mutex_unlock(&store->lock);
    return arrival;
}

void store_wait(Store *store) {
    pthread_mutex_lock(&store->lock);
    while (!store->idle) {
        pthread_cond_wait(&store->changed, &store->lock);
    }
    pthread_mutex_unlock(&store->lock);
}

StoreReport store_report(Store *store) {
    pthread_mutex_lock(&store->lock);
    StoreReport report = store->report;
    pthread_mutex_unlock(&store->lock);
    report.frozen = report.state == STORE_FAILING && report.durable == 0;
    return report;
}
