/* A file mapped read-only: its bytes are those of the kernel's cache, read when first touched. */
#pragma once

#include "base/error.h"

/* Refuses a file of more than `limit` bytes. The file may be replaced while it is mapped, but must
 * not be rewritten in place. */
bool mapping_open(const char *path, size_t limit, Bytes *out, Error *error);
/* Unmaps all but the first `size` bytes, or the few more that fill their last page. */
void mapping_shorten(Bytes *mapped, size_t size);
/* Zeroed bytes are harmless. */
void mapping_close(Bytes mapped);
