/* What the store's threads share. Private to this folder. */
#pragma once

#include <pthread.h>

#include "store/backup.h"
#include "store/sweep.h"

typedef struct {
    char area[ROW_AREA_SIZE];
    bool loaded;
    Records records;
} AreaRequest;

/* Contents on their way to the caller, or from the caller to the flash. */
typedef struct {
    bool restored, undone, fresh, partial;
    bool replaces; /* the files do not hold them */
    Path staged;   /* the file that holds their bundles, if they replace and have any */
} ArrivalOrigin;

struct Store {
    Path folder, mount; /* "" for none; they never change */
    pthread_t writer, carrier;

    /* The caller's alone. */
    Rows gathered;
    bool taking, carrier_started;

    /* The writer's alone. */
    int folder_lock;
    Mirror mirror;
    Sweep sweep;

    /* The rest is under the lock, which is never held during I/O. */
    pthread_mutex_t lock;
    pthread_cond_t changed;
    Rows image; /* the resident rows as of the last commit, and all changes not yet durable */
    int64_t serial;
    StoreReport report;
    AreaRequest *request;
    int request_count;

    Rows arrival;
    ArrivalOrigin arriving, adopted;
    bool arrived;           /* `arrival` is waiting */
    bool has_contents;      /* the caller has taken in the folder's */
    int64_t restore_serial; /* the commit that took in the last restore */

    BundleFiles files;
    bool whole; /* both copies work, and the sweep has found that each has everything */
    bool opened, closing;
    bool idle; /* the writer has done all that it can */
    TransferReport transfer;
};
/* With the lock held: tells the other threads that there is news. */
void store_wake(Store *store);
/* With the lock held: hands `rows`, which it empties, to the caller's next store_take_arrival. */
void store_announce(Store *store, Rows *rows, const ArrivalOrigin *origin);

/* The writer's whole life. It holds the lock, and releases it while it works. */
void writer_run(Store *store);
