/* A picture in its final colours, cut into stretches of a row that can each be painted one way. */
#pragma once

#include "gfx/canvas.h"

typedef enum {
    SPAN_SOLID,
    SPAN_HOLED, /* each pixel is solid or clear */
    SPAN_SHEER, /* any alpha */
    SPAN_CLEAR, /* never stored */
} SpanKind;

/* Spans follow each other in memory from the top row down, and the last is at row SPANS_END.
 * A count is a multiple of four. */
typedef struct {
    int16_t x, y;
    uint16_t count, kind;
    Colour pixel[];
} Span;

enum { SPANS_END = INT16_MAX, SPANS_ROW_PADDING = 16, SPANS_WIDTH_MOST = 4096 };

/* Zeroed paints the pixels as they are. */
typedef struct {
    Colour tint; /* mixed in by its alpha */
    int fade;    /* 0 solid .. 255 invisible */
    bool add;    /* adds its light to the canvas */
} Ink;

/* The most bytes that a picture of that size can take. */
size_t spans_size_most(int w, int h);
/* Writes a row's spans at `end`, and returns the new end. `at` is the place of its first pixel.
 * SPANS_ROW_PADDING more pixels are read after its last, and the first four must be clear. */
Span *spans_add_row(Span *end, const Colour *row, int width, Point at);

static inline const Span *span_next(const Span *span) {
    return (const Span *)(span->pixel + span->count);
}

/* Paints spans, moved by `at`, until one lies below `last_row`, and returns that one. The caller
 * must canvas_touch them. */
const Span *spans_paint(Canvas *canvas, const Span *span, int last_row, Point at, const Ink *ink);
