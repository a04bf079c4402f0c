#include "gfx/stencil.h"

#include <string.h>

/* False outside the cell. */
static bool has_ink(const Stencil *stencil, int x, int y) {
    return x >= 0 && y >= 0 && x < STENCIL_SIDE && y < STENCIL_SIDE && stencil->ink[y][x];
}

/* Where a change can fall: its ink and a pixel round that, enlarged `zoom` times. */
static Rect surroundings(const Stencil *stencil, int zoom) {
    Rect box = rect_inset(stencil_bounds(stencil), -1);
    return rect_intersection((Rect){box.x * zoom, box.y * zoom, box.w * zoom, box.h * zoom},
                             (Rect){0, 0, STENCIL_SIDE, STENCIL_SIDE});
}

void stencil_embolden(Stencil *stencil) {
    const Stencil thin = *stencil;
    Rect box = surroundings(stencil, 1);
    for (int y = box.y; y < box.y + box.h; y++) {
        for (int x = box.x + 1; x < box.x + box.w; x++) {
            stencil->ink[y][x] |= thin.ink[y][x - 1] && !has_ink(&thin, x + 1, y);
        }
    }
    stencil->advance++;
}

void stencil_deepen(Stencil *stencil) {
    const Stencil thin = *stencil;
    Rect box = surroundings(stencil, 1);
    for (int y = box.y + 1; y < box.y + box.h; y++) {
        for (int x = box.x; x < box.x + box.w; x++) {
            stencil->ink[y][x] |= thin.ink[y - 1][x] && !has_ink(&thin, x, y + 2);
        }
    }
}

/* A clear quarter pixel fills when ink lies on both of its outer sides and that is a slope, not the
 * inside of a right angle. Ink is never taken away, so corners stay sharp. */
void stencil_double(Stencil *stencil) {
    const Stencil small = *stencil;
    Rect box = surroundings(stencil, 2);
    memset(stencil->ink, 0, sizeof stencil->ink);
    for (int y = box.y; y < box.y + box.h; y++) {
        for (int x = box.x; x < box.x + box.w; x++) {
            int u = x / 2;
            int v = y / 2;
            int across = x % 2 ? 1 : -1;
            int down = y % 2 ? 1 : -1;
            bool nook = has_ink(&small, u + across, v) && has_ink(&small, u, v + down);
            bool square = nook && has_ink(&small, u + across, v + down) &&
                          has_ink(&small, u + across, v - down) &&
                          has_ink(&small, u - across, v + down);
            stencil->ink[y][x] = small.ink[v][u] || (nook && !square);
        }
    }
    stencil->advance *= 2;
}

Rect stencil_bounds(const Stencil *stencil) {
    Point least = {STENCIL_SIDE, STENCIL_SIDE};
    Point most = {-1, -1};
    for (int y = 0; y < STENCIL_SIDE; y++) {
        const bool *row = stencil->ink[y];
        const bool *first = memchr(row, true, STENCIL_SIDE);
        if (first) {
            const bool *last = memrchr(row, true, STENCIL_SIDE);
            least = (Point){min_int(least.x, (int)(first - row)), min_int(least.y, y)};
            most = (Point){max_int(most.x, (int)(last - row)), y};
        }
    }
    return (Rect){least.x, least.y, most.x - least.x + 1, most.y - least.y + 1};
}

void stencil_stamp(Stencil *stencil, const Stencil *stamp, Point at) {
    for (int y = 0; y < STENCIL_SIDE; y++) {
        for (int x = 0; x < STENCIL_SIDE; x++) {
            stencil->ink[y][x] |= has_ink(stamp, x - at.x, y - at.y);
        }
    }
}
