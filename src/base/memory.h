/* Allocation for loaders and tools. Out of memory ends the program, so results are never NULL. */
#pragma once

#include "base/types.h"

/* Zeroed room for `count` items. Release with free(). */
void *memory_new(size_t count, size_t size) __attribute__((returns_nonnull));
/* Zeroes what memory_new gave. Its pages go back to the kernel until they are written again. */
void memory_wipe(void *memory, size_t size);
/* Makes room for item number `count` in an array that only ever grew through this call, and zeroes
 * that item: `list = memory_grow(list, count, sizeof *list); list[count++] = …`. */
void *memory_grow(void *array, size_t count, size_t size) __attribute__((returns_nonnull));
void *memory_copy(const void *data, size_t size) __attribute__((returns_nonnull));
char *memory_copy_text(const char *text) __attribute__((returns_nonnull));
