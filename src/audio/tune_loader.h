/* Opens tunes on a thread of its own, so that a slow card cannot starve the speaker. */
#pragma once

#include "audio/tune.h"

typedef struct TuneLoader TuneLoader;

TuneLoader *tune_loader_new(void);
/* NULL is harmless. */
void tune_loader_free(TuneLoader *loader);
/* Never waits: ask again until it is true. `*tune` is then the caller's, or NULL with `error` set.
 * Names are told apart by their addresses, and must outlast the loader. */
bool tune_loader_take(TuneLoader *loader, const char *name, Tune **tune, Error *error);
