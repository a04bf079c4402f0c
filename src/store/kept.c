#include "store/kept.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/hash.h"
#include "store/folder.h"

enum { BLOCK_BYTES = 4096, FILE_MODE = 0644 };

/* A damaged file has given up all that could be read of it, so those go first. */
static const char *const STEMS[] = {FOLDER_DAMAGED, FOLDER_BEFORE_RESTORE};

/* What a failed update made of the database. It may hold the coins of its trial, so it goes last.
 */
static const char *const LEFT_BY_UPDATER[] = {"failed-update/" FOLDER_LIVE,
                                              "failed-update/" FOLDER_BACKUP};

static void count_in(KeptFiles *kept, Path path, Path *least_wanted) {
    kept->count++;
    kept->bytes += folder_database_bytes(path.text);
    *least_wanted = path;
}

static KeptFiles survey(const char *folder, Path *least_wanted) {
    KeptFiles kept = {.can_undo = folder_last_number(folder, FOLDER_BEFORE_RESTORE) > 0};
    for (int i = 0; i < COUNT_OF(LEFT_BY_UPDATER); i++) {
        Path path = path_join(folder, LEFT_BY_UPDATER[i]);
        if (access(path.text, F_OK) == 0) {
            count_in(&kept, path, least_wanted);
        }
    }
    for (int stem = COUNT_OF(STEMS) - 1; stem >= 0; stem--) {
        for (int number = INT_MAX; (number = folder_number_below(folder, STEMS[stem], number));) {
            count_in(&kept, folder_numbered(folder, STEMS[stem], number), least_wanted);
        }
    }
    return kept;
}

KeptFiles kept_survey(const char *folder) {
    Path unused;
    return survey(folder, &unused);
}

bool kept_delete_one(const char *folder, Path *deleted) {
    int before = survey(folder, deleted).count;
    if (before > 0) {
        folder_remove(deleted->text);
    }
    return kept_survey(folder).count < before;
}

/* Hashes `size` bytes of `in`, and writes them to `out` unless that is -1. A block that cannot be
 * read counts as zeros: a bad sector is why many of these files are here. */
static bool pass_blocks(int in, off_t size, int out, uint64_t *hash) {
    *hash = HASH_START;
    for (off_t at = 0; at < size; at += BLOCK_BYTES) {
        uint8_t block[BLOCK_BYTES];
        ssize_t length = size - at < BLOCK_BYTES ? size - at : BLOCK_BYTES;
        if (pread(in, block, (size_t)length, at) != length) {
            memset(block, 0, sizeof block);
        }
        *hash = hash_bytes(*hash, block, (size_t)length);
        errno = ENOSPC; /* a short write sets none */
        if (out >= 0 && write(out, block, (size_t)length) != length) {
            return false;
        }
    }
    return true;
}

static bool copy_open_file(int in, const char *to, Error *error) {
    int out = open(to, O_RDWR | O_CREAT | O_TRUNC | O_CLOEXEC, FILE_MODE);
    if (out < 0) {
        return error_raise(error, problem_system(to, errno));
    }
    struct stat facts;
    uint64_t written = 0;
    uint64_t read_back = 0;
    bool done = (fstat(in, &facts) == 0 && pass_blocks(in, facts.st_size, out, &written) &&
                 fsync(out) == 0) ||
                error_raise(error, problem_system(to, errno));
    if (done) {
        folder_uncache(to);
        pass_blocks(out, facts.st_size, -1, &read_back);
        done = written == read_back ||
               error_raise(error, problem_in(to, PROBLEM("the copy did not read back")));
    }
    close(out);
    return done;
}

/* A file that is not there needs no copy. */
static bool copy_file(const char *from, const char *folder, Error *error) {
    int in = open(from, O_RDONLY | O_CLOEXEC);
    if (in < 0) {
        return errno == ENOENT || error_raise(error, problem_system(from, errno));
    }
    bool done = copy_open_file(in, path_join(folder, basename(from)).text, error);
    close(in);
    return done;
}

bool kept_move(const char *folder, const char *stick, Path *moved_to, Error *error) {
    int number = 0;
    do {
        *moved_to = path_join(stick, phrase_format("coinop-kept-%d", ++number).text);
    } while (access(moved_to->text, F_OK) == 0);
    const char *to = moved_to->text;
    bool done = file_make_folders(to, error) && folder_sync(stick, error);
    for (Path file; done && survey(folder, &file).count > 0;) {
        done = copy_file(file.text, to, error) &&
               copy_file(folder_suffixed(file.text, "-wal").text, to, error) &&
               folder_sync(to, error) &&
               (unlink(file.text) == 0 || error_raise(error, problem_system(file.text, errno)));
        if (done) {
            folder_remove(file.text);
        }
    }
    return done;
}
