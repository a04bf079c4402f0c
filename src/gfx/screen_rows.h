/* Writing rows to a screen's memory, which nothing reads back. It is often mapped uncached, so each
 * cache line of 64 bytes is written whole, and on a Pi by one store. */
#pragma once

#include "base/types.h"

enum { SCREEN_TIMES_LEAST = 2, SCREEN_TIMES_MOST = 3 };

void screen_rows_copy(uint32_t *out, const uint32_t *row, int width);
/* Makes `times` rows of the screen from one row of the canvas. */
void screen_rows_enlarge(uint32_t *out, size_t pitch_bytes, const uint32_t *row, int times);
