#include "gfx/scaler.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "gfx/quad.h"
#include "gfx/row_filter.h"
#include "gfx/row_widener.h"
#include "gfx/screen_rows.h"

enum {
    ROWS_MOST = SCREEN_H + 2 * BAND_MOST_H,
    EVERY_BUFFER = (1 << SCALER_BUFFERS) - 1,
    SCANLINE_SHADE = 110, /* of 255 */
    NO_ROW = -1,
};

struct Scaler {
    ScalerSetup setup;
    Rect box;
    int band_h, rows;
    RowWidener widener;
    /* One for each output row, of one kind or the other. */
    Tap *row_tap;
    RowFilter *row_filter;
    int times; /* the scale, where rows can go straight to the screen; otherwise 0 */
    const uint32_t *source[ROWS_MOST];
    uint8_t stale[ROWS_MOST]; /* a bit for each buffer that lacks the row */
    uint8_t unbordered;       /* a bit for each buffer that lacks the black border */
    /* Widened source rows, by the row's parity, so that two neighbours are both at hand. */
    uint32_t *wide[2];
    int wide_row[2];
    uint32_t *mixed;
};

/* How much of the first `position` output rows lies in the lowest third of a source row. Shading by
 * coverage keeps the lines even at any scale. */
static int dark_before(int position, int from, int to) {
    int edge = 3 * from * position;
    return edge / (3 * to) * to + max_int(0, edge % (3 * to) - 2 * to);
}

/* How many pixels wide the screen would be if they were square. */
static int square_width(ScalerSetup setup) {
    return setup.shape == SHAPE_4_BY_3    ? setup.height * 4 / 3
           : setup.shape == SHAPE_16_BY_9 ? setup.height * 16 / 9
                                          : setup.width;
}

static int inset(int length, int percent) {
    return length - 2 * (length * percent / 100);
}

static void lay_out(Scaler *scaler) {
    ScalerSetup setup = scaler->setup;
    int width = square_width(setup);
    /* At 240 lines the picture needs every one to be read, even though that stretches it. */
    bool few_lines = setup.shape != SHAPE_OF_MODE && setup.height < SCREEN_H;
    int spare_h = few_lines ? 0 : (setup.height * SCREEN_W / width - SCREEN_H) / 2;
    scaler->band_h = spare_h >= BAND_LEAST_H ? min_int(spare_h, BAND_MOST_H) : 0;
    scaler->rows = SCREEN_H + 2 * scaler->band_h;

    int w = inset(setup.width, setup.inset_percent);
    int h = inset(setup.height, setup.inset_percent);
    if (setup.shape == SHAPE_OF_MODE) { /* either of the others is filled exactly */
        w = max_int(1, min_int(w, (h * SCREEN_W + scaler->rows - 1) / scaler->rows));
        h = clamp_int((w * scaler->rows + SCREEN_W / 2) / SCREEN_W, 1, h);
    }
    scaler->box = (Rect){(setup.width - w) / 2, (setup.height - h) / 2, w, h};
}

static void plan_filtered_rows(Scaler *scaler) {
    int h = scaler->box.h;
    scaler->row_filter = memory_new((size_t)h, sizeof(RowFilter));
    for (int y = 0; y < h; y++) {
        scaler->row_filter[scaler->setup.upside_down ? h - 1 - y : y] =
            row_filter_at(y, scaler->rows, h, scaler->setup.interlaced);
    }
}

static void plan_enlarged_rows(Scaler *scaler) {
    ScalerSetup setup = scaler->setup;
    int h = scaler->box.h;
    scaler->row_tap = memory_new((size_t)h, sizeof(Tap));
    bool lined = setup.scanlines && h >= 2 * scaler->rows;
    for (int y = 0; y < h; y++) {
        Tap tap = tap_at(y, scaler->rows, h);
        int dark = dark_before(y + 1, scaler->rows, h) - dark_before(y, scaler->rows, h);
        tap.shade = lined ? (uint8_t)(dark * SCANLINE_SHADE / (3 * scaler->rows)) : 0;
        scaler->row_tap[setup.upside_down ? h - 1 - y : y] = tap;
    }
    int times = scaler->box.w / SCREEN_W;
    bool exact = scaler->box.w == times * SCREEN_W && h == times * scaler->rows;
    bool quick = exact && times >= SCREEN_TIMES_LEAST && times <= SCREEN_TIMES_MOST;
    scaler->times = quick && !lined && !setup.upside_down ? times : 0;
}

Scaler *scaler_new(ScalerSetup setup) {
    Scaler *scaler = memory_new(1, sizeof *scaler);
    scaler->setup = setup;
    lay_out(scaler);
    scaler->widener = row_widener_new(scaler->box.w, setup.upside_down);
    if (setup.interlaced || scaler->box.h < scaler->rows) {
        plan_filtered_rows(scaler);
    } else {
        plan_enlarged_rows(scaler);
    }
    scaler->wide[0] = row_widener_new_row(&scaler->widener);
    scaler->wide[1] = row_widener_new_row(&scaler->widener);
    scaler->mixed = row_widener_new_row(&scaler->widener);
    for (int row = 0; row < ROWS_MOST; row++) {
        static const uint32_t BLACK[SCREEN_W];
        scaler->source[row] = BLACK;
        scaler->stale[row] = EVERY_BUFFER;
    }
    scaler->unbordered = EVERY_BUFFER;
    return scaler;
}

void scaler_free(Scaler *scaler) {
    if (scaler) {
        row_widener_free(&scaler->widener);
        free(scaler->row_tap);
        free(scaler->row_filter);
        free(scaler->wide[0]);
        free(scaler->wide[1]);
        free(scaler->mixed);
        free(scaler);
    }
}

int scaler_band_height(const Scaler *scaler) {
    return scaler->band_h;
}

Rect scaler_box(const Scaler *scaler) {
    return scaler->box;
}

void scaler_take(Scaler *scaler, Canvas *canvas, int top) {
    for (int y = 0; y < canvas->h; y++) {
        int row = scaler->band_h + top + y;
        const uint32_t *pixels = canvas->pixels + (size_t)y * SCREEN_W;
        if (canvas->touched[y / PATCH_H].unscaled || scaler->source[row] != pixels) {
            scaler->source[row] = pixels;
            scaler->stale[row] = EVERY_BUFFER;
        }
    }
    for (int i = 0; i < PATCH_ROWS; i++) {
        canvas->touched[i].unscaled = 0;
    }
}

static const uint32_t *widened(Scaler *scaler, int row) {
    uint32_t *out = scaler->wide[row % 2];
    if (scaler->wide_row[row % 2] != row) {
        scaler->wide_row[row % 2] = row;
        row_widen(&scaler->widener, scaler->source[row], out);
    }
    return out;
}

/* Four pixels at a time, each as two pairs of channels that a product cannot overflow. */
static void mix_rows(uint32_t *out, const uint32_t *upper, const uint32_t *lower, int width,
                     Tap tap) {
    int light = 256 - tap.shade;
    uint16_t lower_share = (uint16_t)(light * tap.blend / 255);
    uint16_t upper_share = (uint16_t)(light - lower_share);
    int x = 0;
    for (; x + QUAD <= width; x += QUAD) {
        QuadHalves a = (QuadHalves)quad_load(upper + x);
        QuadHalves b = (QuadHalves)quad_load(lower + x);
        QuadHalves low = (a & 0xff) * upper_share + (b & 0xff) * lower_share;
        QuadHalves high = (a >> 8) * upper_share + (b >> 8) * lower_share;
        quad_store(out + x, (Quad)(low >> 8 | (high & 0xff00)));
    }
    for (; x < width; x++) {
        out[x] = colour_mix(colour_mix(upper[x], lower[x], tap.blend), 0, tap.shade);
    }
}

static const uint32_t *output_row(Scaler *scaler, Tap tap) {
    const uint32_t *upper = widened(scaler, tap.index);
    if (tap.blend == 0 && tap.shade == 0) {
        return upper;
    }
    const uint32_t *lower = tap.blend == 0 ? upper : widened(scaler, tap.index + 1);
    mix_rows(scaler->mixed, upper, lower, scaler->box.w, tap);
    return scaler->mixed;
}

static uint32_t *row_of(void *pixels, size_t pitch_bytes, int y) {
    return (uint32_t *)((uint8_t *)pixels + (size_t)y * pitch_bytes);
}

static void write_border(const Scaler *scaler, void *pixels, size_t pitch_bytes) {
    Rect box = scaler->box;
    int width = scaler->setup.width;
    for (int y = 0; y < scaler->setup.height; y++) {
        uint32_t *row = row_of(pixels, pitch_bytes, y);
        int skipped = y >= box.y && y < box.y + box.h ? box.w : 0;
        memset(row, 0, (size_t)box.x * sizeof *row);
        memset(row + box.x + skipped, 0, (size_t)(width - box.x - skipped) * sizeof *row);
    }
}

static int write_whole(const Scaler *scaler, int mine, uint32_t *corner, size_t pitch_bytes) {
    int written = 0;
    for (int row = 0; row < scaler->rows; row++) {
        if (scaler->stale[row] & mine) {
            screen_rows_enlarge(row_of(corner, pitch_bytes, row * scaler->times), pitch_bytes,
                                scaler->source[row], scaler->times);
            written += scaler->times;
        }
    }
    return written;
}

static int write_by_taps(Scaler *scaler, int mine, uint32_t *corner, size_t pitch_bytes) {
    int written = 0;
    scaler->wide_row[0] = scaler->wide_row[1] = NO_ROW;
    for (int y = 0; y < scaler->box.h; y++) {
        Tap tap = scaler->row_tap[y];
        if ((scaler->stale[tap.index] | scaler->stale[tap.index + (tap.blend > 0)]) & mine) {
            screen_rows_copy(row_of(corner, pitch_bytes, y), output_row(scaler, tap),
                             scaler->box.w);
            written++;
        }
    }
    return written;
}

static int write_filtered(Scaler *scaler, int mine, uint32_t *corner, size_t pitch_bytes) {
    int written = 0;
    for (int y = 0; y < scaler->box.h; y++) {
        const RowFilter *filter = &scaler->row_filter[y];
        int stale = 0;
        for (int i = 0; i < filter->count; i++) {
            stale |= scaler->stale[filter->first + i];
        }
        if (stale & mine) {
            uint32_t average[SCREEN_W];
            row_filter_apply(filter, scaler->source, average);
            row_widen(&scaler->widener, average, scaler->mixed);
            screen_rows_copy(row_of(corner, pitch_bytes, y), scaler->mixed, scaler->box.w);
            written++;
        }
    }
    return written;
}

int scaler_write(Scaler *scaler, int buffer, void *pixels, size_t pitch_bytes) {
    uint8_t mine = (uint8_t)(1 << buffer);
    if (scaler->unbordered & mine) {
        write_border(scaler, pixels, pitch_bytes);
        scaler->unbordered &= (uint8_t)~mine;
    }
    uint32_t *corner = row_of(pixels, pitch_bytes, scaler->box.y) + scaler->box.x;
    int written = scaler->times        ? write_whole(scaler, mine, corner, pitch_bytes)
                  : scaler->row_filter ? write_filtered(scaler, mine, corner, pitch_bytes)
                                       : write_by_taps(scaler, mine, corner, pitch_bytes);
    for (int row = 0; row < scaler->rows; row++) {
        scaler->stale[row] &= (uint8_t)~mine;
    }
    return written;
}
