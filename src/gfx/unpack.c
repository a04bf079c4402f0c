#include "gfx/unpack.h"

#include <libdeflate.h>
#include <string.h>

#include "base/hash.h"
#include "gfx/atlas_format.h"
#include "gfx/quad.h"
#include "gfx/span_cache.h"
#include "gfx/unpack_budget.h"

/* Made before main, so that not even the first image allocates. */
static struct libdeflate_decompressor *inflater;

__attribute__((constructor)) static void make_inflater(void) {
    inflater = libdeflate_alloc_decompressor();
}

static bool inflate_whole(const Image *image, uint8_t *out) {
    return libdeflate_zlib_decompress(inflater, image->packed.data, image->packed.size, out,
                                      image->unpacked_size, NULL) == LIBDEFLATE_SUCCESS;
}

static bool runs_fit(const uint8_t *runs, size_t size, Rect box) {
    size_t at = 0;
    for (int y = 0, x = 0; y < box.h;) {
        if (at + RUN_HEADER > size) {
            return false;
        }
        int covered = runs[at] + runs[at + 1];
        at += RUN_HEADER + runs[at + 1];
        x = covered ? x + covered : 0;
        y += !covered;
        if (x > box.w) {
            return false;
        }
    }
    return true;
}

/* The image's runs (see atlas_format.h), which last until another's are asked for. */
static const uint8_t *runs_of(const Image *image) {
    static uint8_t runs[IMAGE_UNPACKED_MOST + RUNS_SLACK];
    static uint64_t held;
    if (image->runs) {
        return image->runs;
    }
    if (held != image->serial) {
        bool sound = inflate_whole(image, runs) && runs_fit(runs, image->unpacked_size, image->box);
        held = sound ? image->serial : 0;
    }
    return held ? runs : NULL;
}

static bool ends_row(const uint8_t *run) {
    return !run[0] && !run[1];
}

int unpack_index_at(const Image *image, Point point) {
    const uint8_t *run = rect_contains(image->box, point) ? runs_of(image) : NULL;
    if (!run) {
        return 0;
    }
    for (int row = image->box.y; row < point.y; run += RUN_HEADER + run[1]) {
        row += ends_row(run);
    }
    for (int x = point.x - image->box.x; !ends_row(run); run += RUN_HEADER + run[1]) {
        x -= run[0];
        if (x < run[1]) {
            return x < 0 ? 0 : run[RUN_HEADER + x];
        }
        x -= run[1];
    }
    return 0;
}

static inline void colour_quad(const uint8_t *index, const Colour *colours, Colour *out,
                               ptrdiff_t step) {
    Colour a = colours[index[0]];
    Colour b = colours[index[1]];
    Colour c = colours[index[2]];
    Colour d = colours[index[3]];
    /* Stops gcc from gathering them into a vector, which takes longer than storing two pairs. */
    __asm__("" : "+r"(a), "+r"(b), "+r"(c), "+r"(d));
    out[0] = a;
    out[step] = b;
    out[2 * step] = c;
    out[3 * step] = d;
}

/* Pixel i lands on out[i × step]. Each run is coloured in whole quads, and the excess is then
 * cleared, so there must be room for a quad beyond the row. Returns the next row's runs. */
static inline const uint8_t *colour_row(const uint8_t *run, const Colour *colours, Colour *out,
                                        ptrdiff_t step) {
    while (!ends_row(run)) {
        Colour *to = out + run[0] * step;
        const uint8_t *index = run + RUN_HEADER;
        out = to + run[1] * step;
        run = index + run[1];
        do {
            colour_quad(index, colours, to, step);
            to += QUAD * step;
            index += QUAD;
        } while (index < run);
        quad_store(step > 0 ? out : out - (QUAD - 1), quad_of(0));
    }
    return run + RUN_HEADER;
}

/* There must be room for a quad beyond the widened row. */
static void widen(const Colour *row, int width, int zoom, Colour *out) {
    for (int x = 0; x < width; x++, out += zoom) {
        int copies = 0;
        do {
            quad_store(out + copies, quad_of(row[x]));
            copies += QUAD;
        } while (copies < zoom);
    }
    quad_store(out, quad_of(0));
}

/* Repeats the spans from `first` to `end` on the next row, and returns the new end. */
static Span *repeat_row(const Span *first, Span *end) {
    size_t size = (size_t)((const uint8_t *)end - (const uint8_t *)first);
    Span *copy = memcpy(end, first, size);
    end = (Span *)((uint8_t *)end + size);
    for (; copy < end; copy = (Span *)span_next(copy)) {
        copy->y++;
    }
    return end;
}

Rect unpack_bounds(const Image *image, bool flip, int zoom) {
    Rect box = image->box;
    return (Rect){(flip ? -box.x - box.w : box.x) * zoom, box.y * zoom, box.w * zoom, box.h * zoom};
}

static const Span *make_spans(Sprite sprite, bool flip, int zoom, uint64_t key) {
    static Colour room[QUAD + IMAGE_SIDE_MOST + SPANS_ROW_PADDING];
    static Colour wide[IMAGE_SIDE_MOST + SPANS_ROW_PADDING];
    Rect bounds = unpack_bounds(sprite.image, flip, zoom);
    const uint8_t *run = runs_of(sprite.image);
    bool fits = run && !rect_is_empty(bounds) && bounds.w <= IMAGE_SIDE_MOST;
    Span *end = fits ? span_cache_begin(bounds.w, bounds.h) : NULL;
    if (!end) {
        return NULL;
    }
    Colour *row = room + QUAD;
    int width = sprite.image->box.w;
    for (int y = bounds.y; y < bounds.y + bounds.h; y += zoom) {
        memset(row, 0, (size_t)(width + QUAD) * sizeof *row);
        run = flip ? colour_row(run, sprite.palette->colour, row + width - 1, -1)
                   : colour_row(run, sprite.palette->colour, row, 1);
        if (zoom > 1) {
            widen(row, width, zoom, wide);
        }
        Span *first = end;
        end = spans_add_row(end, zoom > 1 ? wide : row, bounds.w, (Point){bounds.x, y});
        for (int copy = 1; copy < zoom; copy++) {
            Span *next = end;
            end = repeat_row(first, end);
            first = next;
        }
    }
    return span_cache_keep(key, end);
}

/* In instructions, fitted to the baked art. */
static int work_of(const Image *image, int zoom) {
    enum { A_PICTURE = 15000, A_PACKED_BYTE = 40, AN_INDEX = 4, A_ZOOMED_PIXEL = 5 };
    int area = image->box.w * image->box.h;
    return A_PICTURE + (int)(image->packed.size * A_PACKED_BYTE + image->unpacked_size * AN_INDEX) +
           area * (zoom > 1 ? A_ZOOMED_PIXEL + zoom * 2 : 1);
}

static uint64_t key_of(Sprite sprite, bool flip, int zoom) {
    uint64_t key = hash_quick(sprite.image->serial << 8 | (uint64_t)zoom << 1 | flip, 0);
    return hash_quick(key, (uintptr_t)sprite.palette);
}

static const Span *find_or_make(Sprite sprite, bool flip, int zoom, bool (*may_spend)(int work)) {
    uint64_t key = key_of(sprite, flip, zoom);
    const Span *spans = span_cache_find(key);
    if (spans || !may_spend(work_of(sprite.image, zoom))) {
        return spans;
    }
    return make_spans(sprite, flip, zoom, key);
}

const Span *unpack_spans(Sprite sprite, bool flip, int zoom) {
    return unpack_budget_is_spent() ? NULL : find_or_make(sprite, flip, zoom, unpack_budget_take);
}

typedef struct {
    Sprite sprite;
    bool flip;
    int zoom;
} WantedSprite;

/* More than a frame has time for. The rest are asked for again by the next. */
static WantedSprite wanted[16];
static int wanted_count;

void unpack_ahead(Sprite sprite, bool flip, int zoom) {
    if (unpack_budget_has_begun() && !span_cache_find(key_of(sprite, flip, zoom)) &&
        wanted_count < COUNT_OF(wanted)) {
        wanted[wanted_count++] = (WantedSprite){sprite, flip, zoom};
    }
}

void unpack_with_spare_work(void) {
    for (const WantedSprite *next = wanted; next < wanted + wanted_count; next++) {
        find_or_make(next->sprite, next->flip, next->zoom, unpack_budget_take_spare);
    }
    wanted_count = 0;
}
