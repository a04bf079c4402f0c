#include "base/mapping.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

static bool map_open_file(int file, const char *path, size_t limit, Bytes *out, Error *error) {
    struct stat facts;
    if (fstat(file, &facts) != 0) {
        return error_raise(error, problem_system(path, errno));
    }
    size_t size = (size_t)facts.st_size;
    if (size > limit) {
        return error_raise(error,
                           problem_in(path, PROBLEM("larger than the limit of {1} bytes", limit)));
    }
    void *data = size > 0 ? mmap(NULL, size, PROT_READ, MAP_PRIVATE, file, 0) : NULL;
    if (data == MAP_FAILED) {
        return error_raise(error, problem_system(path, errno));
    }
    *out = (Bytes){data, size};
    return true;
}

bool mapping_open(const char *path, size_t limit, Bytes *out, Error *error) {
    *out = (Bytes){0};
    int file = open(path, O_RDONLY | O_CLOEXEC);
    if (file < 0) {
        return error_raise(error, problem_system(path, errno));
    }
    bool mapped = map_open_file(file, path, limit, out, error);
    close(file);
    return mapped;
}

void mapping_shorten(Bytes *mapped, size_t size) {
    size_t page = (size_t)getpagesize();
    size_t kept = (size + page - 1) / page * page;
    if (kept < mapped->size) {
        mapping_close((Bytes){mapped->data + kept, mapped->size - kept});
        mapped->size = kept;
    }
}

void mapping_close(Bytes mapped) {
    if (mapped.data) {
        munmap((void *)mapped.data, mapped.size);
    }
}
