/* A file that is printed into memory, and then written in one piece. */
#pragma once

#include <stdio.h>

#include "base/error.h"

typedef struct {
    char *text;
    size_t size;
    FILE *out;
} MemoryFile;

/* Returns the stream to print to. `file` must stay where it is until it is saved. */
FILE *memory_file_open(MemoryFile *file);
/* Writes what was printed, as file_write does, and frees it either way. */
bool memory_file_save(MemoryFile *file, const char *path, Error *error);
