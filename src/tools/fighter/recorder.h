/* Making recordings of CPU matches, and making stale ones again. */
#pragma once

#include "games/fighter/replay/recording.h"

/* Records the file again if CPUs played it and it is empty, stale or no longer true. */
bool recorder_refresh(const Roster *roster, const char *path, bool *rewritten, Error *error);
