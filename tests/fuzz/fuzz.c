#include "fuzz.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <zlib.h>

#include "base/log.h"

enum { SEED_MOST_BYTES = 1 << 20 };

static const FuzzTarget *target;

void fuzz_require(bool condition, const char *what) {
    if (!condition) {
        log_error("%s", what);
        abort();
    }
}

bool fuzz_require_reason(bool accepted, const Error *error) {
    fuzz_require(accepted || error->text[0], "refused with no reason");
    return accepted;
}

Path fuzz_path(const char *name) {
    return path_join(getenv("FUZZ_FOLDER"), name);
}

/* Not file_write, whose sync would take most of the time. */
Path fuzz_write(const char *name, Bytes contents) {
    Path path = fuzz_path(name);
    Error error = {""};
    fuzz_require(file_make_folders(path_beside(path.text, "").text, &error), error.text);
    remove(path.text);
    FILE *file = fopen(path.text, "wbe");
    fuzz_require(file != NULL, path.text);
    fwrite(contents.data, 1, contents.size, file);
    fclose(file);
    return path;
}

static Bytes read_whole(const char *path) {
    FileData file;
    Error error = {""};
    fuzz_require(file_read(path, SEED_MOST_BYTES, &file, &error), error.text);
    return (Bytes){(const uint8_t *)file.data, file.size};
}

void fuzz_copy(const char *source, const char *name) {
    Bytes contents = read_whole(source);
    fuzz_write(name, contents);
    free((void *)contents.data);
}

Bytes fuzz_text(const char *text) {
    return (Bytes){(const uint8_t *)text, strlen(text)};
}

void fuzz_append(Encoder *out, Bytes bytes) {
    out->failed |= bytes.size > out->capacity - out->size;
    if (!out->failed && bytes.size > 0) {
        memcpy(out->data + out->size, bytes.data, bytes.size);
        out->size += bytes.size;
    }
}

void fuzz_append_deflated(Encoder *out, Bytes plain) {
    uLongf size = out->capacity - out->size;
    out->failed |=
        compress2(out->data + out->size, &size, plain.data, plain.size, Z_NO_COMPRESSION) != Z_OK;
    out->size += out->failed ? 0 : size;
}

void fuzz_seed(Bytes input) {
    static int count;
    Path path = fuzz_write(phrase_format("corpus/seed%d", count++).text, input);
    fuzz_require(target->parse(input), phrase_format("%s is refused", path.text).text);
}

void fuzz_seed_file(const char *path) {
    Bytes contents = read_whole(path);
    fuzz_seed(contents);
    free((void *)contents.data);
}

static bool seed_one(const char *path, void *context, Error *error) {
    (void)context, (void)error;
    fuzz_seed_file(path);
    return true;
}

void fuzz_seed_folder(const char *folder, const char *suffix) {
    Error error = {""};
    fuzz_require(file_each(folder, suffix, seed_one, NULL, &error), error.text);
}

/* libFuzzer's three ways in, and its own mutator. */
int fuzz_begin(int *count, char ***words) __asm__("LLVMFuzzerInitialize");
int fuzz_one(const uint8_t *data, size_t size) __asm__("LLVMFuzzerTestOneInput");
size_t fuzz_vary(uint8_t *data, size_t size, size_t room,
                 unsigned seed) __asm__("LLVMFuzzerCustomMutator");
size_t vary_bytes(uint8_t *data, size_t size, size_t room) __asm__("LLVMFuzzerMutate");

int fuzz_begin(int *count, char ***words) {
    (void)count, (void)words;
    const FuzzTarget *const tables[] = {CABINET_TARGETS, FIGHTER_TARGETS, MEDIA_TARGETS,
                                        SCRIPT_TARGETS,  SPRINT_TARGETS,  STORE_TARGETS,
                                        TOWER_TARGETS};
    const char *name = getenv("FUZZ_TARGET");
    for (int i = 0; i < COUNT_OF(tables); i++) {
        for (const FuzzTarget *each = tables[i]; each->name; each++) {
            target = name && strcmp(each->name, name) == 0 ? each : target;
            if (!name) {
                puts(each->name);
            }
        }
    }
    if (!name) {
        exit(EXIT_SUCCESS);
    }
    fuzz_require(target && getenv("FUZZ_FOLDER"), "set FUZZ_TARGET to a parser, and FUZZ_FOLDER");
    target->prepare();
    return 0;
}

int fuzz_one(const uint8_t *data, size_t size) {
    target->parse((Bytes){data, size});
    return 0;
}

size_t fuzz_vary(uint8_t *data, size_t size, size_t room, unsigned seed) {
    return target->is_text && size > 0 && seed % 2 ? fuzz_vary_text(data, size, room, seed)
                                                   : vary_bytes(data, size, room);
}
