/* A picture that is kept from frame to frame, for a screen on which little changes.
 *
 * Its parts are painted again only when what they show has changed, and the screen gets only those
 * and the patches that were drawn over. A key is a hash of all that goes into a part's look. */
#pragma once

#include "gfx/canvas.h"

enum { BACKDROP_PARTS = 384 };

typedef struct Backdrop {
    Canvas canvas;
    uint64_t ground_key, part_key[BACKDROP_PARTS];
} Backdrop;

Backdrop *backdrop_new(void);
void backdrop_free(Backdrop *backdrop);

/* True if the caller must now paint the whole canvas. Every part is then stale too. */
bool backdrop_ground_is_stale(Backdrop *backdrop, uint64_t key);
/* True if the caller must now paint that part. */
bool backdrop_part_is_stale(Backdrop *backdrop, int part, uint64_t key);
/* Makes the screen, always the same one, a copy of the backdrop. */
void backdrop_show(Backdrop *backdrop, Canvas *screen);
