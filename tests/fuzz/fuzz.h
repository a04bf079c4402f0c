/* One libFuzzer program for all the parsers. $FUZZ_TARGET picks one; without it, they are listed.
 */
#pragma once

#include "base/codec.h"
#include "base/file.h"
#include "cabinet/cabinet.h"

typedef struct {
    const char *name;
    void (*prepare)(void); /* adds the seeds */
    /* Returns whether the input was accepted. A seed must be, or the search would start outside
     * the parser's first check. */
    bool (*parse)(Bytes input);
    bool is_text; /* its words and lines are varied as well as its bytes */
} FuzzTarget;

/* Each ends with a NULL name. */
extern const FuzzTarget CABINET_TARGETS[], FIGHTER_TARGETS[], MEDIA_TARGETS[], SCRIPT_TARGETS[],
    SPRINT_TARGETS[], STORE_TARGETS[], TOWER_TARGETS[];

/* A path in the target's own folder. */
Path fuzz_path(const char *name);
Path fuzz_write(const char *name, Bytes contents);
void fuzz_copy(const char *source, const char *name);
Bytes fuzz_text(const char *text);
/* Adds bytes with no length before them. */
void fuzz_append(Encoder *out, Bytes bytes);
/* Adds them as a zlib stream, whose checksum no mutation could get right. */
void fuzz_append_deflated(Encoder *out, Bytes plain);

void fuzz_seed(Bytes input);
void fuzz_seed_file(const char *path);
void fuzz_seed_folder(const char *folder, const char *suffix);

/* Ends the program unless it holds. */
void fuzz_require(bool condition, const char *what);
/* A parser that says no must say why. Returns `accepted`. */
bool fuzz_require_reason(bool accepted, const Error *error);

/* Changes a word or a line in place. Returns the new size, which is at most `room`. */
size_t fuzz_vary_text(uint8_t *text, size_t size, size_t room, unsigned seed);

/* The whole cabinet, with fonts and games that are loaded only once. `folder` may be NULL. */
Cabinet *fuzz_cabinet_open(const char *folder);
void fuzz_wait(Cabinet *cabinet, int ticks);
void fuzz_press(Cabinet *cabinet, Switch which);
