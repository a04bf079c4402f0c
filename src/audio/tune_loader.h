/* Opens tunes on a thread of its own, so that a slow card cannot starve the speaker. It also keeps
 * every tune's opening mapped, to play while the rest is late. */
#pragma once

#include "audio/tune.h"

typedef struct TuneLoader TuneLoader;

TuneLoader *tune_loader_new(void);
/* NULL is harmless. */
void tune_loader_free(TuneLoader *loader);
/* Never waits: ask again until it is true. `*tune` is then the caller's, or NULL with `error` set.
 * The name is one of tune_names(), which are told apart by their addresses. */
bool tune_loader_take(TuneLoader *loader, const char *name, Tune **tune, Error *error);
/* A short tune, or NULL. Close it before the loader is freed. */
Tune *tune_loader_opening(const TuneLoader *loader, const char *name);
