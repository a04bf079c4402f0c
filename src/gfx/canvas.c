#include "gfx/canvas.h"

#include <limits.h>
#include <png.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "gfx/quad.h"
#include "gfx/unpack_budget.h"

Canvas canvas_new(int w, int h) {
    return (Canvas){memory_new((size_t)w * h, sizeof(uint32_t)), w, h, {0, 0, w, h}};
}

void canvas_free(Canvas *canvas) {
    free(canvas->pixels);
    *canvas = (Canvas){0};
}

bool canvas_save_png(const Canvas *canvas, const char *path, int zoom, Error *error) {
    png_image image = {.version = PNG_IMAGE_VERSION,
                       .width = canvas->w * zoom,
                       .height = canvas->h * zoom,
                       .format = PNG_FORMAT_RGB,
                       .flags = PNG_IMAGE_FLAG_FAST};
    uint8_t *bytes = memory_new((size_t)image.width * image.height, 3);
    uint8_t *out = bytes;
    for (uint32_t y = 0; y < image.height; y++) {
        for (uint32_t x = 0; x < image.width; x++) {
            uint32_t pixel = canvas->pixels[y / zoom * canvas->w + x / zoom];
            *out++ = (uint8_t)(pixel >> 16);
            *out++ = (uint8_t)(pixel >> 8);
            *out++ = (uint8_t)pixel;
        }
    }
    bool saved = png_image_write_to_file(&image, path, 0, bytes, 0, NULL);
    free(bytes);
    return saved || error_set(error, "%s: %s", path, image.message);
}

Rect canvas_clip(Canvas *canvas, Rect box) {
    Rect old = canvas->clip;
    canvas->clip = rect_intersection(old, box);
    return old;
}

/* `box` is on the canvas, and not empty. */
static inline void touch(Canvas *canvas, Rect box) {
    if (canvas->w > SCREEN_W || canvas->h > SCREEN_H) {
        return;
    }
    uint64_t patches = (UINT64_C(2) << (unsigned)(box.x + box.w - 1) / PATCH_W) -
                       (UINT64_C(1) << (unsigned)box.x / PATCH_W);
    const PatchRow *last = &canvas->touched[(unsigned)(box.y + box.h - 1) / PATCH_H];
    PatchRow *row = &canvas->touched[(unsigned)box.y / PATCH_H];
    do {
        row->unscaled |= patches;
        row->unrestored |= patches;
    } while (row++ != last);
}

void canvas_touch(Canvas *canvas, Rect box) {
    box = rect_intersection(box, canvas->clip);
    if (!rect_is_empty(box)) {
        touch(canvas, box);
    }
}

void canvas_plot(Canvas *canvas, int x, int y, Colour colour) {
    canvas_fill(canvas, (Rect){x, y, 1, 1}, colour);
}

static inline void fill_row(uint32_t *row, int count, Colour colour) {
    if (count < QUAD) {
        row[0] = row[count / 2] = row[count - 1] = colour;
        return;
    }
    uint32_t *last = row + count - QUAD;
    for (; last - row >= 4 * QUAD; row += 4 * QUAD) {
        for (int i = 0; i < 4; i++) {
            quad_store(row + i * QUAD, quad_of(colour));
        }
    }
    for (; row < last; row += QUAD) {
        quad_store(row, quad_of(colour));
    }
    quad_store(last, quad_of(colour));
}

static inline void wash_row(uint32_t *row, int count, Wash wash) {
    if (count < QUAD) {
        for (int x = 0; x < count; x++) {
            row[x] = quad_wash(quad_of(row[x]), wash)[0];
        }
        return;
    }
    uint32_t *last = row + count - QUAD;
    Quad ending = quad_wash(quad_load(last), wash); /* first, as it may overlap the rest */
    for (; last - row >= 4 * QUAD; row += 4 * QUAD) {
        for (int i = 0; i < 4; i++) {
            quad_store(row + i * QUAD, quad_wash(quad_load(row + i * QUAD), wash));
        }
    }
    for (; row < last; row += QUAD) {
        quad_store(row, quad_wash(quad_load(row), wash));
    }
    quad_store(last, ending);
}

/* `box` is within the clip, and not empty. */
static inline __attribute__((always_inline)) void fill(Canvas *canvas, Rect box, Colour colour) {
    touch(canvas, box);
    int pitch = canvas->w;
    uint32_t *row = &canvas->pixels[box.y * pitch + box.x];
    if (colour >> 24 == 255) {
        for (int y = 0; y < box.h; y++) {
            fill_row(row + y * pitch, box.w, colour);
        }
        return;
    }
    Wash wash = wash_of(colour);
    for (int y = 0; y < box.h; y++) {
        wash_row(row + y * pitch, box.w, wash);
    }
}

void canvas_fill(Canvas *canvas, Rect box, Colour colour) {
    box = rect_intersection(box, canvas->clip);
    if (rect_is_empty(box) || colour >> 24 == 0) {
        return;
    }
    /* Most calls are for one row of a shape, and a constant height compiles to faster code. */
    if (box.h == 1) {
        fill(canvas, (Rect){box.x, box.y, box.w, 1}, colour);
    } else if (!unpack_budget_is_spent()) {
        fill(canvas, box, colour);
    }
}

void canvas_frame(Canvas *canvas, Rect box, Colour colour) {
    canvas_fill(canvas, (Rect){box.x, box.y, box.w, 1}, colour);
    canvas_fill(canvas, (Rect){box.x, box.y + box.h - 1, box.w, 1}, colour);
    canvas_fill(canvas, (Rect){box.x, box.y + 1, 1, box.h - 2}, colour);
    canvas_fill(canvas, (Rect){box.x + box.w - 1, box.y + 1, 1, box.h - 2}, colour);
}

void canvas_gradient(Canvas *canvas, Rect box, Colour top, Colour bottom) {
    Rect shown = rect_intersection(box, canvas->clip);
    if (rect_is_empty(shown) || unpack_budget_is_spent()) {
        return;
    }
    touch(canvas, shown);
    bool solid = (top & bottom) >> 24 == 255;
    uint32_t *row = &canvas->pixels[shown.y * canvas->w + shown.x];
    for (int y = shown.y - box.y; y < shown.y + shown.h - box.y; y++, row += canvas->w) {
        Colour colour = colour_mix(top, bottom, ease_linear(0, 255, y, box.h - 1));
        int alpha = solid ? 255 : ease_linear((int)(top >> 24), (int)(bottom >> 24), y, box.h - 1);
        if (alpha == 255) {
            fill_row(row, shown.w, RGB(colour));
        } else if (alpha > 0) {
            wash_row(row, shown.w, wash_of(RGBA(colour, alpha)));
        }
    }
}

/* from + (to - from) × step / steps, to the nearest whole number. */
static int between(int from, int to, int step, int steps) {
    if (steps == 0) {
        return from;
    }
    int64_t twice = 2 * ((int64_t)to - from) * step / steps;
    return from + (int)((twice + (twice > 0 ? 1 : -1)) / 2);
}

void canvas_line(Canvas *canvas, Point from, Point to, Colour colour) {
    int steps = max_int(abs(to.x - from.x), abs(to.y - from.y));
    for (int i = 0; i <= steps; i++) {
        canvas_plot(canvas, between(from.x, to.x, i, steps), between(from.y, to.y, i, steps),
                    colour);
    }
}

void canvas_ellipse(Canvas *canvas, Point centre, int radius_x, int radius_y, Colour colour) {
    /* In half pixels, so that the tips come out flat and not as single dots. */
    int64_t across = 2 * radius_x + 1;
    int64_t down = 2 * radius_y + 1;
    int64_t half = radius_x;
    for (int64_t y = 0; y <= radius_y; y++) {
        while (half > 0 && 4 * (half * half * down * down + y * y * across * across) >
                               across * across * down * down) {
            half--;
        }
        Rect row = {centre.x - (int)half, centre.y + (int)y, 2 * (int)half + 1, 1};
        canvas_fill(canvas, row, colour);
        if (y > 0) {
            row.y = centre.y - (int)y;
            canvas_fill(canvas, row, colour);
        }
    }
}

/* Where a polygon begins and ends on each row of a band. */
enum { BAND_ROWS = 64 };
typedef struct {
    int top, bottom;
    int left[BAND_ROWS], right[BAND_ROWS];
} PolygonBand;

/* Each row's x is that of between(), stepped without dividing. */
static void trace_edge(PolygonBand *band, Point upper, Point lower) {
    int first = max_int(upper.y, band->top);
    int end = min_int(lower.y, band->bottom);
    if (first >= end) {
        return;
    }
    int64_t rise = 2 * ((int64_t)lower.y - upper.y);
    int64_t run = 2 * llabs((int64_t)lower.x - upper.x);
    int way = lower.x < upper.x ? -1 : 1;
    int64_t start = run * (first - upper.y) + rise / 2;
    int64_t part = start % rise;
    int x = upper.x + way * (int)(start / rise);
    const int stride = way * (int)(run / rise);
    run %= rise;
    for (int row = first - band->top, rows = end - band->top; row < rows; row++) {
        band->left[row] = min_int(band->left[row], x);
        band->right[row] = max_int(band->right[row], x);
        part += run;
        x += stride + (part >= rise ? way : 0);
        part -= part >= rise ? rise : 0;
    }
}

static void fill_band(Canvas *canvas, const PolygonBand *band, Colour colour) {
    const int least = canvas->clip.x;
    const int most = least + canvas->clip.w;
    const int pitch = canvas->w;
    const int rows = band->bottom - band->top;
    const Wash wash = wash_of(colour);
    uint32_t *pixels = &canvas->pixels[band->top * pitch];
    int from = most;
    int to = least;
    for (int row = 0; row < rows; row++, pixels += pitch) {
        int left = max_int(band->left[row], least);
        int right = min_int(band->right[row], most);
        if (left >= right) {
            continue;
        }
        from = min_int(from, left);
        to = max_int(to, right);
        if (colour >> 24 == 255) {
            fill_row(pixels + left, right - left, colour);
        } else {
            wash_row(pixels + left, right - left, wash);
        }
    }
    canvas_touch(canvas, (Rect){from, band->top, to - from, rows});
}

/* The right and bottom edges are left out, so that polygons which share an edge do not overlap. */
void canvas_polygon(Canvas *canvas, const Point *corners, int count, Colour colour) {
    if (colour >> 24 == 0 || unpack_budget_is_spent()) {
        return;
    }
    int top = INT_MAX;
    int bottom = INT_MIN;
    for (int i = 0; i < count; i++) {
        top = min_int(top, corners[i].y);
        bottom = max_int(bottom, corners[i].y);
    }
    bottom = min_int(bottom, canvas->clip.y + canvas->clip.h);
    PolygonBand band;
    for (band.top = max_int(top, canvas->clip.y); band.top < bottom; band.top = band.bottom) {
        band.bottom = min_int(band.top + BAND_ROWS, bottom);
        for (int row = 0; row < BAND_ROWS; row++) {
            band.left[row] = INT_MAX;
            band.right[row] = INT_MIN;
        }
        for (int i = 0, before = count - 1; i < count; before = i++) {
            bool falls = corners[before].y < corners[i].y;
            trace_edge(&band, corners[falls ? before : i], corners[falls ? i : before]);
        }
        fill_band(canvas, &band, colour);
    }
}

void canvas_copy(Canvas *canvas, Point at, const Canvas *from, Rect part) {
    Point shift = {at.x - part.x, at.y - part.y};
    part = rect_intersection(part, (Rect){0, 0, from->w, from->h});
    Rect box =
        rect_intersection((Rect){part.x + shift.x, part.y + shift.y, part.w, part.h}, canvas->clip);
    canvas_touch(canvas, box);
    for (int y = box.y; y < box.y + box.h && box.w > 0; y++) {
        memcpy(&canvas->pixels[y * canvas->w + box.x],
               &from->pixels[(y - shift.y) * from->w + box.x - shift.x], box.w * sizeof(uint32_t));
    }
}
