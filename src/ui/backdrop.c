#include "ui/backdrop.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "gfx/unpack_budget.h"

enum { GROUND_WORK = 1000000 };

Backdrop *backdrop_new(void) {
    Backdrop *backdrop = memory_new(1, sizeof *backdrop);
    backdrop->canvas = canvas_new(SCREEN_W, SCREEN_H);
    return backdrop;
}

void backdrop_free(Backdrop *backdrop) {
    canvas_free(&backdrop->canvas);
    free(backdrop);
}

/* 0 is kept to mean "not painted yet", so a key is never stored as 0. */
static bool renew(uint64_t *noted, uint64_t key) {
    bool stale = *noted != (key | 1);
    *noted = key | 1;
    return stale;
}

bool backdrop_ground_is_stale(Backdrop *backdrop, uint64_t key) {
    bool stale = renew(&backdrop->ground_key, key);
    if (stale) {
        memset(backdrop->part_key, 0, sizeof backdrop->part_key);
        backdrop->ground_unsettled = true;
    }
    return stale;
}

bool backdrop_part_is_stale(Backdrop *backdrop, int part, uint64_t key) {
    if (!renew(&backdrop->part_key[part], key)) {
        return false;
    }
    backdrop->part_unsettled[part] = true;
    return true;
}

void backdrop_settle(Backdrop *backdrop) {
    if (unpack_budget_is_spent()) {
        backdrop->ground_key = backdrop->ground_unsettled ? 0 : backdrop->ground_key;
        for (int part = 0; part < BACKDROP_PARTS; part++) {
            backdrop->part_key[part] =
                backdrop->part_unsettled[part] ? 0 : backdrop->part_key[part];
        }
    } else if (backdrop->ground_unsettled) {
        /* Only now, or a large picture in it would never be the frame's first. */
        unpack_budget_take(GROUND_WORK);
    }
    backdrop->ground_unsettled = false;
    memset(backdrop->part_unsettled, 0, sizeof backdrop->part_unsettled);
}

void backdrop_show(Backdrop *backdrop, Canvas *screen) {
    backdrop_settle(backdrop);
    for (int row = 0; row < PATCH_ROWS; row++) {
        PatchRow *ours = &backdrop->canvas.touched[row];
        PatchRow *theirs = &screen->touched[row];
        uint64_t patches = ours->unrestored | theirs->unrestored;
        ours->unrestored = theirs->unrestored = 0;
        theirs->unscaled |= patches;
        for (; patches; patches &= patches - 1) {
            size_t corner = (size_t)row * PATCH_H * SCREEN_W + __builtin_ctzll(patches) * PATCH_W;
            uint32_t *to = screen->pixels + corner;
            const uint32_t *from = backdrop->canvas.pixels + corner;
            for (int y = 0; y < PATCH_H; y++) {
                memcpy(to + y * SCREEN_W, from + y * SCREEN_W, PATCH_W * sizeof *to);
            }
        }
    }
}
