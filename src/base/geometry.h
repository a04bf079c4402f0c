/* Integer points and rectangles, easing and a sine, all exact on every processor. */
#pragma once

#include "base/types.h"

typedef struct {
    int x, y;
} Point;

typedef struct {
    int x, y, w, h;
} Rect;

/* The part that both cover; empty when they do not meet. */
static inline Rect rect_intersection(Rect a, Rect b) {
    int left = max_int(a.x, b.x);
    int top = max_int(a.y, b.y);
    int right = min_int(a.x + a.w, b.x + b.w);
    int bottom = min_int(a.y + a.h, b.y + b.h);
    return (Rect){left, top, max_int(0, right - left), max_int(0, bottom - top)};
}

/* The smallest that covers both. */
static inline Rect rect_around(Rect a, Rect b) {
    int left = min_int(a.x, b.x);
    int top = min_int(a.y, b.y);
    return (Rect){left, top, max_int(a.x + a.w, b.x + b.w) - left,
                  max_int(a.y + a.h, b.y + b.h) - top};
}

static inline bool rect_is_empty(Rect rect) {
    return rect.w <= 0 || rect.h <= 0;
}

static inline bool rect_contains(Rect rect, Point point) {
    return point.x >= rect.x && point.x < rect.x + rect.w && point.y >= rect.y &&
           point.y < rect.y + rect.h;
}

/* Smaller by `margin` on every side; larger if it is negative. */
static inline Rect rect_inset(Rect rect, int margin) {
    return (Rect){rect.x + margin, rect.y + margin, rect.w - 2 * margin, rect.h - 2 * margin};
}

/* The value `elapsed` ticks into a move of `length` ticks; held at the ends outside it. */
int ease_linear(int from, int to, int elapsed, int length);
int ease_in(int from, int to, int elapsed, int length);
int ease_out(int from, int to, int elapsed, int length);

/* amplitude × sin(2π × phase / period), to within 0.2 % of the amplitude and rounding. */
int sine_wave(int64_t phase, int period, int amplitude);
