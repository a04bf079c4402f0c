/* Times as people read them. */
#pragma once

#include "base/types.h"

/* Rounded up, so that a countdown shows 0 only when it has run out. */
static inline int duration_seconds(int ticks) {
    return (ticks + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND;
}
