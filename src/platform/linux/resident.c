#include "platform/linux/resident.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>

#include "base/file.h"
#include "base/log.h"
#include "base/memory.h"
#include "base/thread.h"

enum { MAPS_BYTES_MOST = 1 << 20, HEXADECIMAL = 16 };

struct Resident {
    pthread_t thread;
};

/* These read the PO files, and are 2 MiB. */
static bool is_only_for_starting(const char *path) {
    return strstr(path, "/libgettextpo.") || strstr(path, "/libunistring.");
}

/* A line of /proc/self/maps begins `START-END r--p`, and ends with the path if there is a file.
 * Returns 0 or an errno. */
static int lock_if_file(char *line) {
    char *rest = line;
    uintptr_t start = strtoumax(rest, &rest, HEXADECIMAL);
    uintptr_t end = *rest ? strtoumax(rest + 1, &rest, HEXADECIMAL) : 0;
    if (!strchr(rest, '/') || rest[1] != 'r' || rest[4] != 'p' || is_only_for_starting(rest)) {
        return 0;
    }
    void *pages = (void *)start; /* NOLINT(performance-no-int-to-ptr) */
    /* Where locking is not allowed, mapped pages are still the last that the kernel gives up. */
    madvise(pages, end - start, MADV_POPULATE_READ);
    return mlock(pages, end - start) == 0 ? 0 : errno;
}

static bool lock_mapped_files(Error *error) {
    FileData maps;
    if (!file_read("/proc/self/maps", MAPS_BYTES_MOST, &maps, error)) {
        return false;
    }
    int refusal = 0;
    for (char *rest = maps.data; rest;) {
        int result = lock_if_file(strsep(&rest, "\n"));
        refusal = result ? result : refusal;
    }
    free(maps.data);
    return refusal == 0 || error_set(error, "%s; see `ulimit -l`", strerror(refusal));
}

static void *run_thread(void *context) {
    (void)context;
    thread_give_way();
    Error error;
    if (!lock_mapped_files(&error)) {
        log_info("the program and its art are not locked in memory: %s", error.text);
    }
    return NULL;
}

Resident *resident_start(void) {
    Resident *resident = memory_new(1, sizeof *resident);
    thread_start(&resident->thread, run_thread, NULL);
    return resident;
}

void resident_close(Resident *resident) {
    if (!resident) {
        return;
    }
    pthread_join(resident->thread, NULL);
    free(resident);
}
