/* Paints a drawing's touches with cairo. A pixel's value is its palette index. */
#include <cairo/cairo.h>
#include <math.h>

#include "base/memory.h"
#include "tools/bake/drawing/drawing.h"

enum { RIBBON_SAMPLES = 40, FLEECE_SAMPLES = 300, FAR_AWAY = 4000 };

/* In pixels. */
static const double OUTLINE_WIDTH = 2, TUFT_HEIGHT = 1.9, TUFT_LENGTH = 2.9;
/* A second outline, moved away from the light, makes the ink heavier on the shaded side. */
static const CurvePoint SHADED_SIDE = {-0.6, 0.7};

typedef struct {
    cairo_t *cairo;
    const Drawing *drawing;
    double weight;      /* of ink: a small icon needs more than its share to stay legible */
    cairo_path_t *part; /* the outline of the last part */
} Pen;

static void dip(const Pen *pen, const Touch *touch, int tone) {
    const InkRamp *ramp = &pen->drawing->ramp[touch->ramp];
    int index = ramp->first + clamp_int(tone, 0, ramp->tones - 1);
    cairo_set_source_rgb(pen->cairo, 0, 0, index / (double)UINT8_MAX);
}

static void trace(cairo_t *cairo, const Curve *curve) {
    for (int i = 0; i < curve->count; i++) {
        cairo_line_to(cairo, curve->point[i].x, curve->point[i].y);
    }
    cairo_close_path(cairo);
}

static void line_to_side(cairo_t *cairo, const CurveSample *sample, double offset) {
    cairo_line_to(cairo, sample->at.x + sample->normal.x * offset,
                  sample->at.y + sample->normal.y * offset);
}

static void trace_fleece(cairo_t *cairo, const Curve *curve) {
    CurveSample samples[FLEECE_SAMPLES];
    curve_sample(curve, samples, FLEECE_SAMPLES);
    double step = curve_length(curve) / TUFT_LENGTH / (FLEECE_SAMPLES - 1);
    for (int i = 0; i < FLEECE_SAMPLES; i++) {
        double uneven = i * step + 0.9 * sin(i * step * 0.61);
        line_to_side(cairo, &samples[i], -TUFT_HEIGHT * fabs(sin(uneven)));
    }
    cairo_close_path(cairo);
}

static void append_shifted(const Pen *pen, const Touch *touch, CurvePoint by) {
    CurvePoint shift = {by.x * touch->weight, by.y * touch->weight};
    cairo_translate(pen->cairo, shift.x, shift.y);
    cairo_append_path(pen->cairo, pen->part);
    cairo_translate(pen->cairo, -shift.x, -shift.y);
}

static void paint_part(Pen *pen, const Touch *touch) {
    cairo_t *cairo = pen->cairo;
    cairo_reset_clip(cairo);
    (touch->kind == TOUCH_FLEECE ? trace_fleece : trace)(cairo, &touch->curve);
    cairo_path_destroy(pen->part);
    pen->part = cairo_copy_path(cairo);
    if (touch->kind != TOUCH_SHAPE) {
        append_shifted(pen, touch, SHADED_SIDE);
        cairo_set_line_width(cairo, OUTLINE_WIDTH * pen->weight * touch->weight);
        dip(pen, touch, 0);
        cairo_stroke(cairo);
        cairo_append_path(cairo, pen->part);
    }
    dip(pen, touch, touch->tone);
    cairo_fill_preserve(cairo);
    cairo_clip(cairo);
}

/* What a shifted copy of the part leaves uncovered. */
static void paint_rim(const Pen *pen, const Touch *touch) {
    cairo_rectangle(pen->cairo, -FAR_AWAY, -FAR_AWAY, 2 * FAR_AWAY, 2 * FAR_AWAY);
    append_shifted(pen, touch, touch->shift);
    cairo_set_fill_rule(pen->cairo, CAIRO_FILL_RULE_EVEN_ODD);
    cairo_fill(pen->cairo);
    cairo_set_fill_rule(pen->cairo, CAIRO_FILL_RULE_WINDING);
}

static double clamp_unit(double value) {
    return fmin(fmax(value, 0), 1);
}

/* Rises from 0 at `from` to 1 half way, and falls to 0 at `to`. */
static double swell(double t, double from, double to) {
    return fmax(sin(M_PI * clamp_unit((t - from) / (to - from))), 0);
}

static double taper(double t) {
    return 1 - pow(t, 1.6);
}

/* A ribbon's two edges, as distances from its curve at `t` from 0 to 1. */
typedef struct {
    double left, right;
} Edges;

typedef enum { LOCK_INK, LOCK_BODY, LOCK_SHADE, LOCK_STRAND, LOCK_SHINE, LOCK_LAYERS } LockLayer;

static Edges lock_edges(double width, LockLayer layer, double t) {
    double half = width * 0.62 * taper(t) * sin(M_PI_2 * clamp_unit(t / 0.3 + 0.1));
    double ink = copysign(clamp_unit((t - 0.08) / 0.25) * (1 - pow(t, 30) * 0.6), width);
    double strand = 0.12 * swell(t, 0, 0.4);
    double shine = 0.3 * swell(t, 0.3, 0.85);
    const Edges edges[LOCK_LAYERS] = {
        [LOCK_INK] = {half + ink * 1.35, -half - ink * 0.95 * clamp_unit((t - 0.2) / 0.2)},
        [LOCK_BODY] = {half, -half},
        [LOCK_SHADE] = {half, half * (0.75 - 0.85 * swell(t, -0.3, 1.3))},
        [LOCK_STRAND] = {half * (strand - 0.35), half * (-strand - 0.35)},
        [LOCK_SHINE] = {half * (shine - 0.55), half * (-shine - 0.55)},
    };
    return edges[layer];
}

static Edges edges_at(const Pen *pen, const Touch *touch, LockLayer layer, int sample) {
    double t = (double)sample / (RIBBON_SAMPLES - 1);
    if (touch->kind == TOUCH_LOCK) {
        return lock_edges(touch->width, layer, t);
    }
    double share = touch->kind == TOUCH_LINE ? pow(swell(t, 0, 1), 0.6) : taper(t);
    double half = touch->width * pen->weight * touch->weight * share / 2;
    return (Edges){half, -half};
}

static void paint_ribbon(const Pen *pen, const Touch *touch, LockLayer layer) {
    CurveSample samples[RIBBON_SAMPLES];
    curve_sample(&touch->curve, samples, RIBBON_SAMPLES);
    for (int i = 0; i < RIBBON_SAMPLES; i++) {
        line_to_side(pen->cairo, &samples[i], edges_at(pen, touch, layer, i).left);
    }
    for (int i = RIBBON_SAMPLES - 1; i >= 0; i--) {
        line_to_side(pen->cairo, &samples[i], edges_at(pen, touch, layer, i).right);
    }
    cairo_fill(pen->cairo);
}

static void paint_lock(const Pen *pen, const Touch *touch) {
    const int tones[LOCK_LAYERS] = {0, touch->tone, touch->tone - 1, touch->tone - 1,
                                    touch->tone + 1};
    for (LockLayer layer = 0; layer < LOCK_LAYERS; layer++) {
        dip(pen, touch, tones[layer]);
        paint_ribbon(pen, touch, layer);
    }
}

static void paint_touch(Pen *pen, const Touch *touch) {
    if (touch->kind == TOUCH_FREE) {
        cairo_reset_clip(pen->cairo);
        return;
    }
    dip(pen, touch, touch->tone);
    switch (touch->kind) {
    case TOUCH_FILL:
    case TOUCH_OVAL:
        trace(pen->cairo, &touch->curve);
        cairo_fill(pen->cairo);
        break;
    case TOUCH_RIM:
        paint_rim(pen, touch);
        break;
    case TOUCH_LINE:
    case TOUCH_FLICK:
        paint_ribbon(pen, touch, LOCK_BODY);
        break;
    case TOUCH_LOCK:
        paint_lock(pen, touch);
        break;
    default:
        paint_part(pen, touch);
    }
}

uint8_t *drawing_paint(const Drawing *drawing, const DrawingWindow *window) {
    int w = window->w * OVERSAMPLING;
    int h = window->h * OVERSAMPLING;
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_RGB24, w, h);
    Pen pen = {cairo_create(surface), drawing, 1 / sqrt(window->zoom)};
    pen.part = cairo_copy_path(pen.cairo);
    cairo_set_antialias(pen.cairo, CAIRO_ANTIALIAS_NONE);
    cairo_set_line_join(pen.cairo, CAIRO_LINE_JOIN_ROUND);
    cairo_scale(pen.cairo, window->zoom * OVERSAMPLING, window->zoom * OVERSAMPLING);
    cairo_translate(pen.cairo, -window->corner.x, -window->corner.y);
    for (const Touch *touch = drawing->touch; touch < drawing->touch + drawing->touch_count;
         touch++) {
        if (touch->picture == IN_EVERY_PICTURE || touch->picture == window->picture) {
            paint_touch(&pen, touch);
        }
    }
    cairo_surface_flush(surface);
    const uint32_t *pixels = (const uint32_t *)cairo_image_surface_get_data(surface);
    uint8_t *indices = memory_new((size_t)w * h, 1);
    for (int i = 0; i < w * h; i++) {
        indices[i] = (uint8_t)pixels[i];
    }
    cairo_path_destroy(pen.part);
    cairo_destroy(pen.cairo);
    cairo_surface_destroy(surface);
    return indices;
}
