/* A picture that is kept from frame to frame, for a screen on which little changes.
 *
 * Its parts are painted again only when what they show has changed, and the screen gets only those
 * and the patches that were drawn over. A key is a hash of all that goes into a part's look. */
#pragma once

#include "gfx/canvas.h"

enum { BACKDROP_PARTS = 384, BACKDROP_FIGURES = 128 };

typedef struct Backdrop {
    Canvas canvas;
    uint64_t ground_key, part_key[BACKDROP_PARTS];
    int64_t figure[BACKDROP_FIGURES]; /* slow to work out, and kept as one of the parts */
    bool ground_unsettled, part_unsettled[BACKDROP_PARTS];
} Backdrop;

Backdrop *backdrop_new(void);
void backdrop_free(Backdrop *backdrop);

/* True if the caller must now paint the whole canvas, which counts against the frame's budget
 * (gfx/unpack_budget.h). Every part is then stale too. */
bool backdrop_ground_is_stale(Backdrop *backdrop, uint64_t key);
/* True if the caller must now paint that part. */
bool backdrop_part_is_stale(Backdrop *backdrop, int part, uint64_t key);
/* Call once all that was stale has been painted. It is then kept even if the frame is given up
 * later. If the frame has been given up already, it is stale again. */
void backdrop_settle(Backdrop *backdrop);
/* Settles, and makes the screen, always the same one, a copy of the backdrop. */
void backdrop_show(Backdrop *backdrop, Canvas *screen);
