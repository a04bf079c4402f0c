/* Turns an atlas's packed images into indices, and those into coloured spans. For one thread only.
 */
#pragma once

#include "gfx/atlas.h"
#include "gfx/spans.h"

/* The palette index at a point from the origin; 0 where the image is clear. */
int unpack_index_at(const Image *image, Point point);
/* From the cache if they are there. NULL if the image is damaged or too large at that zoom, or if
 * the frame has overspent its budget (unpack_budget.h). */
const Span *unpack_spans(Sprite sprite, bool flip, int zoom);
/* Keeps them in the cache, or else notes that they will be wanted soon. */
void unpack_ahead(Sprite sprite, bool flip, int zoom);
/* Once a frame is drawn: unpacks as many of those as its budget has room for, first noted first. */
void unpack_with_spare_work(void);
/* Where those spans lie, from the origin. */
Rect unpack_bounds(const Image *image, bool flip, int zoom);
