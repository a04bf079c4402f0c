/* A character's shape before it is outlined: one bit of ink a pixel, in a cell one line high. */
#pragma once

#include "base/geometry.h"

enum { STENCIL_SIDE = 72 };

typedef struct {
    int advance; /* the gap to the next character included */
    bool ink[STENCIL_SIDE][STENCIL_SIDE];
} Stencil;

/* Widens upright strokes by a pixel, except where that would close a gap. */
void stencil_embolden(Stencil *stencil);
/* Deepens level strokes in the same way. */
void stencil_deepen(Stencil *stencil);
/* Twice the size, with stair steps smoothed into slopes. */
void stencil_double(Stencil *stencil);
/* The box round its ink; empty if it has none. */
Rect stencil_bounds(const Stencil *stencil);
/* Adds another stencil's ink, moved to `at`. */
void stencil_stamp(Stencil *stencil, const Stencil *stamp, Point at);
