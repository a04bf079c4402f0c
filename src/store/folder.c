#include "store/folder.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <sys/statvfs.h>
#include <unistd.h>

static bool is_mount_point(const char *path) {
    struct stat inside;
    struct stat outside;
    return stat(path, &inside) == 0 && stat(path_join(path, "..").text, &outside) == 0 &&
           inside.st_dev != outside.st_dev;
}

int folder_lock(const char *folder, const char *mount, Error *error) {
    if (mount[0] && !is_mount_point(mount)) {
        error_raise(error, problem_in(mount, PROBLEM("the data partition is not mounted")));
        return FOLDER_UNUSABLE;
    }
    if (!file_make_folders(folder, error)) {
        return FOLDER_UNUSABLE;
    }
    int lock = open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (lock < 0) {
        error_raise(error, problem_system(folder, errno));
        return FOLDER_UNUSABLE;
    }
    if (flock(lock, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
        close(lock);
        error_raise(error, problem_in(folder, PROBLEM("another Coinop is using this folder")));
        return FOLDER_IN_USE;
    }
    return lock;
}

static bool stop_at_database(const char *path, void *context, Error *error) {
    (void)context, (void)error;
    const char *name = basename(path);
    return !strstr(name, ".db") || strstr(name, ".new");
}

bool folder_is_fresh(const char *folder) {
    Error ignored;
    return file_each(folder, "", stop_at_database, NULL, &ignored);
}

int64_t folder_free_bytes(const char *folder) {
    struct statvfs facts;
    return statvfs(folder, &facts) == 0 ? (int64_t)facts.f_bavail * (int64_t)facts.f_frsize : 0;
}

Path folder_suffixed(const char *path, const char *suffix) {
    Path out;
    snprintf(out.text, sizeof out.text, "%.1000s%.20s", path, suffix);
    return out;
}

Path folder_numbered(const char *folder, const char *stem, int number) {
    return path_join(folder, phrase_format("%s-%d.db", stem, number).text);
}

typedef struct {
    const char *stem;
    int limit, highest;
} NumberSearch;

static bool note_number(const char *path, void *context, Error *error) {
    (void)error;
    NumberSearch *search = context;
    const char *name = basename(path);
    size_t length = strlen(search->stem);
    if (strncasecmp(name, search->stem, length) == 0 && name[length] == '-') {
        char *end = NULL;
        long number = strtol(name + length + 1, &end, 10);
        if (strcasecmp(end, ".db") == 0 && number > search->highest && number < search->limit) {
            search->highest = (int)number;
        }
    }
    return true;
}

int folder_number_below(const char *folder, const char *stem, int limit) {
    NumberSearch search = {stem, limit};
    Error ignored;
    file_each(folder, ".db", note_number, &search, &ignored);
    return search.highest;
}

int folder_last_number(const char *folder, const char *stem) {
    return folder_number_below(folder, stem, INT_MAX);
}

static int64_t file_bytes(const char *path) {
    struct stat facts;
    return stat(path, &facts) == 0 ? facts.st_size : 0;
}

int64_t folder_database_bytes(const char *path) {
    return file_bytes(path) + file_bytes(folder_suffixed(path, "-wal").text);
}

/* Returns whether there were any. */
static bool remove_logs(const char *path) {
    static const char *const LOGS[] = {"-wal", "-shm", "-journal"};
    bool removed = false;
    for (int i = 0; i < COUNT_OF(LOGS); i++) {
        removed |= unlink(folder_suffixed(path, LOGS[i]).text) == 0;
    }
    return removed;
}

void folder_remove(const char *path) {
    unlink(path);
    remove_logs(path);
}

bool folder_sync(const char *folder, Error *error) {
    int descriptor = open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (descriptor < 0) {
        return error_raise(error, problem_system(folder, errno));
    }
    bool synced = fsync(descriptor) == 0 || error_raise(error, problem_system(folder, errno));
    close(descriptor);
    return synced;
}

static bool rename_file(const char *from, const char *to, Error *error) {
    return rename(from, to) == 0 || error_raise(error, problem_system(from, errno));
}

/* SQLite would play the old file's log over the new file, so the log must be gone first. */
bool folder_install(const char *draft, const char *path, Error *error) {
    Path folder = path_beside(path, ".");
    return (!remove_logs(path) || folder_sync(folder.text, error)) &&
           rename_file(draft, path, error) && folder_sync(folder.text, error);
}

/* The database goes first: left without its log by a power cut, it would pass for sound. */
bool folder_set_aside(const char *path, const char *stem, Path *kept_as, Error *error) {
    Path folder = path_beside(path, ".");
    int number = folder_last_number(folder.text, stem) + 1;
    *kept_as = path_beside(path, phrase_format("%s-%d.db", stem, number).text);
    remove_logs(kept_as->text);
    Path log = folder_suffixed(path, "-wal");
    if (!rename_file(path, kept_as->text, error) ||
        (file_bytes(log.text) > 0 &&
         !rename_file(log.text, folder_suffixed(kept_as->text, "-wal").text, error))) {
        return false;
    }
    remove_logs(path);
    return folder_sync(folder.text, error);
}

void folder_finish_setting_aside(const char *path, const char *stem) {
    Path folder = path_beside(path, ".");
    Path log = folder_suffixed(path, "-wal");
    if (access(path, F_OK) == 0 || file_bytes(log.text) == 0) {
        return;
    }
    int number = folder_last_number(folder.text, stem);
    Path kept_log = folder_suffixed(folder_numbered("", stem, number).text, "-wal");
    Path to = path_beside(path, kept_log.text);
    Error ignored; /* the other copy is then all that there is */
    if (number > 0 && access(to.text, F_OK) != 0 && rename_file(log.text, to.text, &ignored)) {
        folder_sync(folder.text, &ignored);
    }
}

void folder_uncache(const char *path) {
    int file = open(path, O_RDONLY | O_CLOEXEC);
    if (file >= 0) {
        posix_fadvise(file, 0, 0, POSIX_FADV_DONTNEED);
        close(file);
    }
}
