#include "base/memory.h"

#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

#include "base/log.h"

static void *checked(void *memory) {
    if (!memory) {
        log_error("out of memory");
        abort();
    }
    return memory;
}

void *memory_new(size_t count, size_t size) {
    return checked(calloc(count ? count : 1, size ? size : 1));
}

void memory_wipe(void *memory, size_t size) {
    size_t page = (size_t)sysconf(_SC_PAGESIZE);
    size_t head = -(uintptr_t)memory % page;
    size_t whole = size > head ? (size - head) / page * page : 0;
    char *pages = (char *)memory + head;
    if (whole == 0 || madvise(pages, whole, MADV_DONTNEED) != 0) {
        memset(memory, 0, size);
        return;
    }
    memset(memory, 0, head);
    memset(pages + whole, 0, size - head - whole);
}

/* The capacity is implied: it is the power of two at or above the count. */
void *memory_grow(void *array, size_t count, size_t size) {
    if (!array || (count & (count - 1)) == 0) {
        array = checked(reallocarray(array, count ? 2 * count : 1, size));
    }
    memset((char *)array + count * size, 0, size);
    return array;
}

void *memory_copy(const void *data, size_t size) {
    void *copy = memory_new(1, size);
    if (size > 0) {
        memcpy(copy, data, size);
    }
    return copy;
}

char *memory_copy_text(const char *text) {
    return checked(strdup(text));
}
