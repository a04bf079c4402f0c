/* Runs the outside programs that make sound, in a scratch folder. */
#pragma once

#include "audio/wav_file.h"
#include "base/lines.h"

enum { STUDIO_WORDS_MOST = 96 };

/* A path in the scratch folder, which lasts until studio_clean. */
Path studio_path(const char *name);
void studio_clean(void);

/* `words` ends with NULL. Fails if the program does, or if its output holds `complaint`. */
bool studio_run(const char *const *words, const char *complaint, Error *error);
/* Reads a file of raw floats. Release with free(sample). */
bool studio_read(const char *path, Samples *out, Error *error);
