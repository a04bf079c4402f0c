/* Times as people read them. */
#pragma once

#include "base/phrase.h"

/* Rounded up, so that a countdown shows 0 only when it has run out. */
static inline int duration_seconds(int ticks) {
    return (ticks + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND;
}

/* 4:05, or 1:04:05 from an hour on. */
static inline Phrase duration_text(int64_t seconds) {
    int minutes = (int)(seconds / 60);
    if (minutes >= 60) {
        return phrase_format("%d:%02d:%02d", minutes / 60, minutes % 60, (int)(seconds % 60));
    }
    return phrase_format("%d:%02d", minutes, (int)(seconds % 60));
}
