/* The store's thread: it connects to the folder, writes commits, loads areas and sweeps. */
#include <errno.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#include "base/log.h"
#include "store/bundle.h"
#include "store/folder.h"
#include "store/shared.h"

enum { RETRY_SECONDS = 1, QUICK_RETRIES = 5, SLOW_RETRY_SECONDS = 15 };
/* A cabinet that is booting sells nothing until its data partition has been found. */
#define MOUNT_RETRY (50 * NANOS_PER_MS)

static void report_state(Store *store, StoreState state, const Error *trouble) {
    StoreReport *report = &store->report;
    bool was_saving = report->state == STORE_SAVING || report->state == STORE_UNUSED;
    if (state != STORE_SAVING && was_saving) {
        log_warning("saving is off: %s", trouble->text);
    } else if (state == STORE_SAVING && !was_saving) {
        log_info("saving is on");
    }
    report->state = state;
    report->trouble = *trouble;
}

/* Tells the other threads how the mirror stands. */
static void publish(Store *store) {
    Mirror *mirror = &store->mirror;
    if (mirror->notice.text[0] && strcmp(mirror->notice.text, store->report.notice.text) != 0) {
        log_warning("%s", mirror->notice.text);
        store->report.notice = mirror->notice;
    }
    mirror->notice = (Error){0};
    int working = mirror_working(mirror);
    if (store->report.state == STORE_SAVING) {
        store->report.trouble = working == 1
                                    ? PROBLEM("only one copy is being saved: {1}", mirror->trouble)
                                    : (Error){0};
    }
    store->whole = working == COPIES && store->sweep.stage == SWEEP_ENDED;
    store->files.count = 0;
    for (int i = 0; i < mirror->count; i++) {
        if (mirror->file[i].db) {
            store->files.path[store->files.count++] = mirror->file[i].path;
        }
    }
    pthread_cond_broadcast(&store->changed);
}

static void survey_kept(Store *store) {
    pthread_mutex_unlock(&store->lock);
    KeptFiles kept = kept_survey(store->folder.text);
    pthread_mutex_lock(&store->lock);
    store->report.kept = kept;
}

/* Once the caller has the contents, memory is right, and the files are made to match it. */
static void mark_what_differs(Store *store, const Rows *found) {
    int64_t serial = ++store->serial;
    for (int i = 0; i < found->count; i++) {
        const Row *row = &found->row[i];
        if (row->value.data && !rows_find(&store->image, row->area, row->key)) {
            rows_set(&store->image, row->area, row->key, (Bytes){0}, serial);
        }
    }
    for (int i = 0; i < store->image.count; i++) {
        Row *row = &store->image.row[i];
        if (!row_holds(rows_find(found, row->area, row->key), row->value)) {
            row->serial = serial;
        }
    }
}

/* Live data comes before the files that are only kept. */
static void make_room(Mirror *mirror) {
    Path deleted;
    if (mirror->full && kept_delete_one(mirror->folder.text, &deleted)) {
        log_warning("the partition was full, so %s was deleted", deleted.text);
        mirror->notice =
            PROBLEM("the partition was full, so {1} was deleted", basename(deleted.text));
    }
    mirror->full = false;
}

static bool lock_folder(Store *store) {
    if (store->folder_lock >= 0) {
        close(store->folder_lock);
    }
    store->folder_lock = folder_lock(store->folder.text, store->mount.text, &store->mirror.trouble);
    if (store->folder_lock < 0) {
        mirror_close(&store->mirror);
    }
    return store->folder_lock >= 0;
}

static StoreState open_folder(Store *store, Rows *rows, ArrivalOrigin *origin) {
    Mirror *mirror = &store->mirror;
    const char *folder = store->folder.text;
    if (!lock_folder(store)) {
        return STORE_MISSING;
    }
    if (mirror->stamp.lineage == 0) {
        folder_remove(path_join(folder, FOLDER_STAGED).text); /* left by a power cut */
    }
    make_room(mirror);
    origin->fresh = folder_is_fresh(folder);
    store->sweep = (Sweep){0};
    MirrorFinding finding = mirror_open(mirror, rows);
    origin->partial = mirror->stamp.partial && !origin->fresh;
    origin->replaces = finding == FOUND_NO_MIRROR;
    if (finding == FOUND_NEWER || finding == FOUND_UNREADABLE) {
        return finding == FOUND_NEWER ? STORE_NEWER : STORE_MISSING;
    }
    bool writable = origin->replaces
                        ? access(folder, W_OK) == 0 ||
                              error_raise(&mirror->trouble, problem_system(folder, errno))
                        : mirror_working(mirror) > 0;
    return writable ? STORE_SAVING : STORE_FAILING;
}

static void connect_to_folder(Store *store) {
    Rows rows = {0};
    ArrivalOrigin origin = {0};
    pthread_mutex_unlock(&store->lock);
    StoreState state = open_folder(store, &rows, &origin);
    pthread_mutex_lock(&store->lock);

    store->report.in_use = store->folder_lock == FOLDER_IN_USE;
    bool found = state == STORE_SAVING || state == STORE_FAILING;
    if (found && !store->has_contents) {
        store_announce(store, &rows, &origin);
    } else if (found && !store->adopted.replaces) {
        mark_what_differs(store, &rows);
    }
    rows_clear(&rows);
    /* After a failure, only a write shows that saving is on again. */
    if (state != STORE_SAVING || store->report.state == STORE_UNUSED) {
        report_state(store, state, &store->mirror.trouble);
    }
    survey_kept(store);
    publish(store);
}

static void end_restore(Store *store, bool durable) {
    if (store->restore_serial > 0) {
        store->transfer.state = durable ? TRANSFER_DONE : TRANSFER_UNSAVED;
        store->transfer.outcome = durable ? store->transfer.outcome : store->report.trouble;
        store->restore_serial = 0;
    }
}

/* The commits stay waiting, and count as durable after the write that follows this. */
static void replace_files(Store *store) {
    Mirror *mirror = &store->mirror;
    ArrivalOrigin origin = store->adopted;
    Rows rows = {0};
    rows_overlay(&rows, &store->image, 0);

    pthread_mutex_unlock(&store->lock);
    make_room(mirror);
    bool replaced = lock_folder(store) && mirror_replace(mirror, &rows, origin.staged.text);
    mirror->old_live = origin.restored ? OLD_LIVE_RESTORED_OVER : mirror->old_live;
    rows_clear(&rows);
    pthread_mutex_lock(&store->lock);

    if (replaced) {
        store->adopted.replaces = false;
        connect_to_folder(store);
    }
    if (mirror_working(mirror) == 0) {
        report_state(store, STORE_FAILING, &mirror->trouble);
        end_restore(store, false);
    }
    publish(store);
}

static void write_commits(Store *store) {
    int64_t serial = store->serial;
    Rows changes = {0};
    rows_overlay(&changes, &store->image, store->report.durable + 1);

    pthread_mutex_unlock(&store->lock);
    bool written = mirror_write(&store->mirror, &changes);
    rows_clear(&changes);
    pthread_mutex_lock(&store->lock);

    if (written) {
        store->report.durable = serial;
        rows_prune(&store->image, serial);
    }
    report_state(store, written ? STORE_SAVING : STORE_FAILING, &store->mirror.trouble);
    if (serial >= store->restore_serial) {
        end_restore(store, written);
    }
    publish(store);
}

static AreaRequest *waiting_request(const Store *store, const char *area) {
    for (int i = 0; i < store->request_count; i++) {
        if (!store->request[i].loaded && (!area || strcmp(store->request[i].area, area) == 0)) {
            return &store->request[i];
        }
    }
    return NULL;
}

static void load_area(Store *store) {
    Mirror *mirror = &store->mirror;
    AreaRequest wanted = *waiting_request(store, NULL);
    int64_t restore_serial = store->restore_serial;
    Records records = {0};

    pthread_mutex_unlock(&store->lock);
    bundle_load_area(mirror->file, mirror->count, wanted.area, &records);
    pthread_mutex_lock(&store->lock);

    AreaRequest *request = waiting_request(store, wanted.area);
    if (request && store->restore_serial == restore_serial) {
        rows_apply(&store->image, wanted.area, &records);
        records_clear(&request->records);
        request->records = records;
        request->loaded = true;
    } else {
        records_clear(&records); /* no longer wanted, or from contents that a restore replaced */
    }
    for (int copy = 0; copy < min_int(COPIES, mirror->count); copy++) {
        mirror_heed(mirror, &mirror->file[copy]);
    }
    publish(store);
}

static void sweep(Store *store) {
    pthread_mutex_unlock(&store->lock);
    sweep_step(&store->sweep, &store->mirror);
    pthread_mutex_lock(&store->lock);
    if (store->sweep.stage == SWEEP_ENDED) {
        survey_kept(store);
    }
    publish(store);
}

/* When to try again to get both copies working. */
typedef struct {
    int tries;
    struct timespec due;
    bool last_made;
} RetryPlan;

static bool is_due(const RetryPlan *plan) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec > plan->due.tv_sec ||
           (now.tv_sec == plan->due.tv_sec && now.tv_nsec >= plan->due.tv_nsec);
}

static bool awaits_mount(const Store *store) {
    return store->mount.text[0] && !store->has_contents && store->report.state == STORE_MISSING;
}

static void plan_retry(const Store *store, RetryPlan *plan) {
    plan->tries = min_int(plan->tries + 1, QUICK_RETRIES + 1);
    bool cheap = store->report.state == STORE_MISSING || plan->tries <= QUICK_RETRIES;
    clock_gettime(CLOCK_MONOTONIC, &plan->due);
    Nanos wait = (cheap ? RETRY_SECONDS : SLOW_RETRY_SECONDS) * NANOS_PER_SECOND;
    Nanos ahead = plan->due.tv_nsec + (awaits_mount(store) ? MOUNT_RETRY : wait);
    plan->due.tv_sec += ahead / NANOS_PER_SECOND;
    plan->due.tv_nsec = ahead % NANOS_PER_SECOND;
}

static bool needs_retry(const Store *store) {
    bool awaits_caller = store->arrived && !store->has_contents;
    return store->folder.text[0] && store->report.state != STORE_NEWER && !awaits_caller &&
           (store->adopted.replaces || mirror_working(&store->mirror) < COPIES);
}

static void retry(Store *store, RetryPlan *plan) {
    plan->last_made = store->closing;
    store->idle = false;
    if (store->adopted.replaces) {
        replace_files(store);
    } else {
        connect_to_folder(store);
    }
    plan_retry(store, plan);
}

/* A restore is written at once, and so is the write that follows the freeing of some room. */
static bool may_retry(const Store *store, const RetryPlan *plan) {
    bool urgent =
        (store->adopted.replaces && store->report.state == STORE_SAVING) ||
        (store->mirror.full && store->report.kept.count > 0 && plan->tries <= QUICK_RETRIES);
    return needs_retry(store) && (urgent || (store->closing ? !plan->last_made : is_due(plan)));
}

static bool has_commits(const Store *store) {
    return store->has_contents && !store->adopted.replaces && mirror_working(&store->mirror) > 0 &&
           store->report.durable < store->serial;
}

static bool has_sweeping(const Store *store) {
    return store->has_contents && mirror_working(&store->mirror) == COPIES &&
           store->sweep.stage != SWEEP_ENDED && (!store->closing || store->mirror.lagging);
}

static void rest(Store *store, RetryPlan *plan) {
    store->idle = true;
    pthread_cond_broadcast(&store->changed);
    if (needs_retry(store)) {
        pthread_cond_timedwait(&store->changed, &store->lock, &plan->due);
    } else {
        *plan = (RetryPlan){0};
        pthread_cond_wait(&store->changed, &store->lock);
    }
}

void writer_run(Store *store) {
    RetryPlan plan = {0};
    if (store->folder.text[0]) {
        connect_to_folder(store);
    }
    store->opened = true;
    pthread_cond_broadcast(&store->changed);
    for (bool loaded_last = false;;) {
        bool retries = may_retry(store, &plan);
        /* Commits and loads take turns, so that neither waits for a lull in the other. */
        bool loads =
            !retries && waiting_request(store, NULL) && !(loaded_last && has_commits(store));
        loaded_last = loads;
        if (retries) {
            retry(store, &plan);
        } else if (loads) {
            load_area(store);
        } else if (has_commits(store)) {
            write_commits(store);
        } else if (has_sweeping(store)) {
            sweep(store);
        } else if (store->closing) {
            break;
        } else {
            rest(store, &plan);
        }
    }
    mirror_close(&store->mirror);
    if (store->folder_lock >= 0) {
        close(store->folder_lock);
    }
}
