#include "base/memory_file.h"

#include <stdlib.h>

#include "base/file.h"
#include "base/log.h"

FILE *memory_file_open(MemoryFile *file) {
    file->out = open_memstream(&file->text, &file->size);
    if (!file->out) {
        log_error("out of memory");
        abort();
    }
    return file->out;
}

bool memory_file_save(MemoryFile *file, const char *path, Error *error) {
    fclose(file->out);
    bool saved = file_write(path, file->text, file->size, error);
    free(file->text);
    return saved;
}
