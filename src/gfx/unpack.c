#include "gfx/unpack.h"

#include <string.h>
#include <unistd.h>
#include <zlib.h>

#include "base/hash.h"
#include "gfx/atlas_format.h"
#include "gfx/span_cache.h"

/* zlib's state comes from here, so that not even the first image allocates. */
static void *take_memory(void *context, uInt count, uInt size) {
    (void)context;
    static max_align_t room[(48 << 10) / sizeof(max_align_t)];
    static size_t used;
    size_t start = used;
    used += (size_t)count * size / sizeof *room + 1;
    return used <= COUNT_OF(room) ? &room[start] : NULL;
}

static bool inflate_whole(const Image *image, uint8_t *out) {
    static z_stream stream = {.zalloc = take_memory};
    static uint8_t piece[16 << 10];
    int result = stream.state ? inflateReset(&stream) : inflateInit(&stream);
    stream.next_out = out;
    stream.avail_out = (uInt)image->unpacked_size;
    while (result == Z_OK) {
        size_t left = image->packed.size - stream.total_in;
        ssize_t count = pread(image->file, piece, left < sizeof piece ? left : sizeof piece,
                              (off_t)(image->offset + stream.total_in));
        stream.next_in = piece;
        stream.avail_in = count > 0 ? (uInt)count : 0;
        result = inflate(&stream, Z_NO_FLUSH);
    }
    return result == Z_STREAM_END && stream.avail_out == 0;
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
    static uint8_t runs[IMAGE_UNPACKED_MOST];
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

/* Pixel i lands on out[i × step]. Returns the next row's runs. */
static inline const uint8_t *colour_row(const uint8_t *run, const Colour *colours, Colour *out,
                                        ptrdiff_t step) {
    ptrdiff_t x = 0;
    while (!ends_row(run)) {
        x += run[0];
        const uint8_t *end = run + RUN_HEADER + run[1];
#pragma GCC unroll 4
        for (run += RUN_HEADER; run < end; run++) {
            out[x++ * step] = colours[*run];
        }
    }
    return run + RUN_HEADER;
}

static void widen(Colour *row, int width, int zoom) {
    for (int x = width - 1; x >= 0; x--) {
        for (int copy = zoom - 1; copy >= 0; copy--) {
            row[x * zoom + copy] = row[x];
        }
    }
}

Rect unpack_bounds(const Image *image, bool flip, int zoom) {
    Rect box = image->box;
    return (Rect){(flip ? -box.x - box.w : box.x) * zoom, box.y * zoom, box.w * zoom, box.h * zoom};
}

static const Span *make_spans(Sprite sprite, bool flip, int zoom, uint64_t key) {
    static Colour row[IMAGE_SIDE_MOST + SPANS_ROW_PADDING];
    Rect bounds = unpack_bounds(sprite.image, flip, zoom);
    const uint8_t *run = runs_of(sprite.image);
    bool fits = run && !rect_is_empty(bounds) && bounds.w <= IMAGE_SIDE_MOST;
    Span *end = fits ? span_cache_begin(bounds.w, bounds.h) : NULL;
    if (!end) {
        return NULL;
    }
    int width = sprite.image->box.w;
    for (int y = bounds.y; y < bounds.y + bounds.h;) {
        memset(row, 0, (size_t)(bounds.w + SPANS_ROW_PADDING) * sizeof *row);
        run = flip ? colour_row(run, sprite.palette->colour, row + width - 1, -1)
                   : colour_row(run, sprite.palette->colour, row, 1);
        if (zoom > 1) {
            widen(row, width, zoom);
        }
        for (int copy = 0; copy < zoom; copy++) {
            end = spans_add_row(end, row, bounds.w, (Point){bounds.x, y++});
        }
    }
    return span_cache_keep(key, end);
}

const Span *unpack_spans(Sprite sprite, bool flip, int zoom) {
    uint64_t key = hash_quick(sprite.image->serial << 8 | (uint64_t)zoom << 1 | flip, 0);
    key = hash_quick(key, (uintptr_t)sprite.palette);
    const Span *spans = span_cache_find(key);
    return spans ? spans : make_spans(sprite, flip, zoom, key);
}
