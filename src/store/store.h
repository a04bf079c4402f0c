/* Durable records. The frame loop changes them in memory and never waits for the flash; a thread
 * writes whole commits to two SQLite files, and keeps trying for as long as it cannot. */
#pragma once

#include "base/error.h"
#include "store/kept.h"
#include "store/rows.h"

typedef struct Store Store;

/* Tries the folder once before it returns, so that what is there has already arrived.
 * A NULL folder keeps nothing. If `mount` is not NULL, waits until that is a mount point. */
Store *store_open(const char *folder, const char *mount);
/* store_open in two halves, so that the folder is read while the caller does other work. No other
 * call may come between them. */
Store *store_begin_open(const char *folder, const char *mount);
void store_end_open(Store *store);
/* Returns once every commit is durable in both files, or cannot be made so. */
void store_close(Store *store);

/* Changes gather until store_commit. One that changes nothing costs no write. */
void store_put(Store *store, const char *area, const char *key, Bytes value);
void store_put_text(Store *store, const char *area, const char *key, const char *text);
void store_remove(Store *store, const char *area, const char *key);
/* Removes all the records of an on-demand area, without loading them. */
void store_remove_area(Store *store, const char *area);
/* Whether the next commit would change anything. */
bool store_has_changes(Store *store);
/* What has gathered reaches the flash as one, or not at all. Returns a number that
 * StoreReport.durable reaches once this commit and all before it are there. */
int64_t store_commit(Store *store);

/* Has the store's thread load an on-demand area (see ON_DEMAND_PREFIX). There, keys that share a
 * folder, such as "floor/01" and "floor/02", are compressed and rewritten as one. */
void store_request_area(Store *store, const char *area);
/* Replaces `records` with the area's, every change made so far included, and ends the request.
 * Until they are loaded it returns false, or with `wait` it blocks, so that a script gets them on
 * a fixed tick. It makes the request if there is none. */
bool store_take_area(Store *store, const char *area, bool wait, Records *records);
/* Adds what has been put in an on-demand area and is not yet on the flash. It reads nothing. */
void store_get_unwritten(Store *store, const char *area, Records *records);
/* Ends a request whose records are no longer wanted. */
void store_cancel_area(Store *store, const char *area);

/* Contents for the caller to take in: found at start, on a late partition, or by a restore. */
typedef struct {
    const Rows *rows; /* the resident ones; NULL when nothing is waiting. Valid until a commit */
    bool restored;
    bool undone;  /* they are what the last restore replaced; `restored` is set too */
    bool fresh;   /* the folder has never held anything; never true because of damage */
    bool partial; /* neither copy was sound, so rows may have been lost. True until a commit */
} Arrival;

/* The next commit makes the arrival the store's contents, with the changes since this call on top.
 * If they are in an older format, that commit is also their migration. Unless they are restored,
 * the on-demand records put so far are laid over theirs. */
Arrival store_take_arrival(Store *store);

typedef enum {
    STORE_SAVING,
    STORE_UNUSED,  /* opened with no folder */
    STORE_MISSING, /* no folder or partition yet, or it cannot be read */
    STORE_FAILING, /* full, read-only or broken */
    STORE_NEWER,
} StoreState;

typedef struct {
    StoreState state;
    Error trouble; /* why it is not saving, or is saving only one copy */
    Error notice;  /* the last repair; "" if none */
    int64_t durable;
    bool frozen; /* what was found at start cannot be changed, so spending it would not last */
    bool in_use; /* it is STORE_MISSING because another process has the folder */
    KeptFiles kept;
} StoreReport;

StoreReport store_report(Store *store);
/* Returns once the store's thread has done all that it can for now. Not for the frame loop. */
void store_wait(Store *store);
