#include "store/transfer.h"

#include <ctype.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/memory.h"
#include "base/thread.h"
#include "base/utf8.h"
#include "store/folder.h"
#include "store/shared.h"

enum { MEBIBYTE = 1024 * 1024, RESERVE_BYTES = 8 * MEBIBYTE };

/* One transfer. Its thread owns it. */
typedef struct TransferJob TransferJob;
struct TransferJob {
    Store *store;
    bool (*run)(TransferJob *job, Error *error);
    Path stick;
    TransferReport report;
    /* An export's. */
    BundleFiles files;
    char *csv;
    /* A restore's. */
    bool any_cabinet;
    ArrivalOrigin origin;
    /* What goes out or comes in. */
    Rows rows;
};

static Path backup_path(const TransferJob *job) {
    return folder_numbered(job->stick.text, BACKUP_STEM, job->report.number);
}

static bool name_outcome(TransferJob *job, const char *path) {
    error_set(&job->report.outcome, "%s", basename(path));
    return true;
}

/* NULL unless the row is a file. Keys can come from any stick, so no name may leave the folder. */
static const char *file_name_of(const Row *row) {
    size_t prefix = strlen(RECORD_FILE_PREFIX);
    if (!row->value.data || area_is_on_demand(row->area) ||
        strncmp(row->key, RECORD_FILE_PREFIX, prefix) != 0) {
        return NULL;
    }
    const char *name = row->key + prefix;
    bool is_plain = isalnum((unsigned char)name[0]) &&
                    !name[strspn(name, "abcdefghijklmnopqrstuvwxyz0123456789-_.")];
    return is_plain ? name : NULL;
}

static bool export_files(const TransferJob *job, Error *error) {
    Path folder =
        path_join(job->stick.text, phrase_format(BACKUP_STEM "-%d", job->report.number).text);
    for (const Row *row = job->rows.row; row < job->rows.row + job->rows.count; row++) {
        const char *name = file_name_of(row);
        if (name && !(file_make_folders(folder.text, error) &&
                      file_write(path_join(folder.text, name).text, row->value.data,
                                 row->value.size, error))) {
            return false;
        }
    }
    return true;
}

static bool export(TransferJob *job, Error *error) {
    job->report.number = folder_last_number(job->stick.text, BACKUP_STEM) + 1;
    Path path = backup_path(job);
    Path csv =
        path_join(job->stick.text, phrase_format(BACKUP_STEM "-%d.csv", job->report.number).text);
    return backup_write(path.text, &job->files, &job->rows, &job->report.label, error) &&
           file_write(csv.text, job->csv, strlen(job->csv), error) && export_files(job, error) &&
           name_outcome(job, path.text);
}

/* A backup whose label cannot be read may be the one that is wanted, so the search stops there. */
static int newest_of(const char *stick, const char *cabinet) {
    for (int number = INT_MAX; (number = folder_number_below(stick, BACKUP_STEM, number));) {
        BackupLabel label;
        Error ignored;
        if (!backup_read_label(folder_numbered(stick, BACKUP_STEM, number).text, &label,
                               &ignored) ||
            strcmp(label.cabinet, cabinet) == 0) {
            return number;
        }
    }
    return folder_last_number(stick, BACKUP_STEM);
}

static bool choose_backup(TransferJob *job, Error *error) {
    TransferReport *report = &job->report;
    BackupLabel wanted = report->label;
    int last = folder_last_number(job->stick.text, BACKUP_STEM);
    if (last == 0) {
        return error_raise(error, PROBLEM("the stick holds no {1}", BACKUP_STEM "-N.db"));
    }
    if (report->number == BACKUP_NEWEST) {
        report->number = job->any_cabinet ? last : newest_of(job->stick.text, wanted.cabinet);
    }
    Path path = backup_path(job);
    if (access(path.text, F_OK) != 0) {
        return error_raise(
            error, PROBLEM("the stick has no backup {1}; its newest is {2}", report->number, last));
    }
    if (!backup_read_label(path.text, &report->label, error)) {
        return false;
    }
    if (!job->any_cabinet && strcmp(report->label.cabinet, wanted.cabinet) != 0) {
        report->state = TRANSFER_FOREIGN;
    }
    return name_outcome(job, path.text) && report->state != TRANSFER_FOREIGN;
}

/* The live file becomes before-restore-N.db as it is, so it must have everything. */
static bool wait_until_whole(Store *store, Error *error) {
    pthread_mutex_lock(&store->lock);
    while (!store->whole && store->report.state == STORE_SAVING && store->has_contents &&
           !store->report.trouble.text[0]) {
        pthread_cond_wait(&store->changed, &store->lock);
    }
    bool whole = store->whole && !store->arrived;
    pthread_mutex_unlock(&store->lock);
    return whole || error_raise(error, PROBLEM("saving is off, so what a restore replaces could "
                                               "not be kept"));
}

/* The backup is copied in beside both present copies. Then one of those makes way for its second.
 */
static bool has_room(const char *folder, const char *backup, Error *error) {
    int64_t size = folder_database_bytes(backup);
    int64_t freed = folder_database_bytes(path_join(folder, FOLDER_BACKUP).text);
    int64_t needed = size + (size > freed ? size - freed : 0) + RESERVE_BYTES;
    int64_t room = folder_free_bytes(folder);
    return room >= needed ||
           error_raise(error, PROBLEM("the card needs {1} MiB free and has {2}; move the kept "
                                      "files to the stick",
                                      (needed + MEBIBYTE - 1) / MEBIBYTE, room / MEBIBYTE));
}

static bool restore(TransferJob *job, Error *error) {
    const char *folder = job->store->folder.text;
    if (!choose_backup(job, error) || !wait_until_whole(job->store, error)) {
        return false;
    }
    Path path = backup_path(job);
    bool has_bundles = false;
    if (!has_room(folder, path.text, error) ||
        !backup_read(path.text, &job->rows, &has_bundles, error)) {
        return false;
    }
    job->origin = (ArrivalOrigin){.restored = true, .replaces = true};
    if (has_bundles) {
        job->origin.staged = path_join(folder, FOLDER_STAGED);
    }
    return !has_bundles || backup_stage(path.text, job->origin.staged.text, error);
}

/* The kept file is used where it lies, so an undo needs no room. */
static bool undo(TransferJob *job, Error *error) {
    const char *folder = job->store->folder.text;
    Path path = folder_numbered(folder, FOLDER_BEFORE_RESTORE,
                                folder_last_number(folder, FOLDER_BEFORE_RESTORE));
    bool has_bundles = false;
    if (!wait_until_whole(job->store, error) ||
        !backup_read(path.text, &job->rows, &has_bundles, error)) {
        return false;
    }
    job->origin = (ArrivalOrigin){.restored = true, .undone = true, .replaces = true};
    job->origin.staged = has_bundles ? path : (Path){0};
    return name_outcome(job, path.text);
}

static bool move_kept(TransferJob *job, Error *error) {
    Path moved_to;
    return kept_move(job->store->folder.text, job->stick.text, &moved_to, error) &&
           name_outcome(job, moved_to.text);
}

static void *carry(void *context) {
    TransferJob *job = context;
    Store *store = job->store;
    Error error = {0};
    bool done = job->run(job, &error);
    KeptFiles kept = kept_survey(store->folder.text);
    if (!done && job->report.state != TRANSFER_FOREIGN) {
        job->report.state = TRANSFER_FAILED;
        job->report.outcome = error;
    }
    pthread_mutex_lock(&store->lock);
    if (done && job->origin.restored) {
        store_announce(store, &job->rows, &job->origin); /* the writer will end it */
    } else if (done) {
        job->report.state = TRANSFER_DONE;
    }
    store->transfer = job->report;
    store->report.kept = kept;
    pthread_mutex_unlock(&store->lock);
    rows_clear(&job->rows);
    free(job->csv);
    free(job);
    return NULL;
}

/* NULL while the last one is busy. */
static TransferJob *new_job(Store *store, bool (*run)(TransferJob *, Error *), const char *stick) {
    if (transfer_report(store).state == TRANSFER_BUSY) {
        return NULL;
    }
    if (store->carrier_started) {
        pthread_join(store->carrier, NULL);
    }
    TransferJob *job = memory_new(1, sizeof *job);
    *job = (TransferJob){store, run, path_join("", stick), {TRANSFER_BUSY}};
    return job;
}

static void start(TransferJob *job) {
    Store *store = job->store;
    pthread_mutex_lock(&store->lock);
    store->transfer = job->report;
    if (job->run == export) {
        rows_overlay(&job->rows, &store->image, 0);
        job->files = store->files;
    }
    pthread_mutex_unlock(&store->lock);
    store->carrier_started = true;
    thread_start(&store->carrier, carry, job);
}

void transfer_export(Store *store, const char *stick, const BackupLabel *label, const char *csv) {
    TransferJob *job = new_job(store, export, stick);
    if (job) {
        job->report.label = *label;
        job->csv = memory_copy_text(csv);
        start(job);
    }
}

void transfer_restore(Store *store, const char *stick, int number, const char *cabinet) {
    TransferJob *job = new_job(store, restore, stick);
    if (job) {
        job->report.number = number;
        job->any_cabinet = !cabinet;
        utf8_copy(job->report.label.cabinet, CABINET_ID_SIZE, cabinet ? cabinet : "");
        start(job);
    }
}

void transfer_undo(Store *store) {
    TransferJob *job = new_job(store, undo, "");
    if (job) {
        start(job);
    }
}

void transfer_move_kept(Store *store, const char *stick) {
    TransferJob *job = new_job(store, move_kept, stick);
    if (job) {
        start(job);
    }
}

TransferReport transfer_report(Store *store) {
    pthread_mutex_lock(&store->lock);
    TransferReport report = store->transfer;
    pthread_mutex_unlock(&store->lock);
    return report;
}
