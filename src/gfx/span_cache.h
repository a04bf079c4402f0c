/* The fixed ring that holds the spans of sprites and lettering. What has not been used for longest
 * gives way. Spans last until the next call; for one thread only. */
#pragma once

#include "gfx/spans.h"

/* Has the kernel provide its memory now, and not a page at a time during the first frames. */
void span_cache_prepare(void);
/* NULL if there are none under that key. */
const Span *span_cache_find(uint64_t key);
/* Where to write the spans of a picture of that size; NULL if it is too large to be cached. */
Span *span_cache_begin(int w, int h);
/* Keeps what was written from there up to `end`, and returns its first span. */
const Span *span_cache_keep(uint64_t key, Span *end);
/* Grows by the bytes that are kept, which is a measure of the work of unpacking. */
uint64_t span_cache_turnover(void);
