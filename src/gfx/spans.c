#include "gfx/spans.h"

#include <limits.h>
#include <string.h>

#include "gfx/quad.h"

#define ALWAYS_INLINE static inline __attribute__((always_inline))

/* Starting a span costs about as much as painting this many pixels in a slower way. */
enum { HOLED_BRIDGE = 40, SHEER_BRIDGE = 8, GAP_BRIDGE = 12 };
/* From here on the C library copies faster than we do. */
enum { LONG_COPY = 48 };

size_t spans_size_most(int w, int h) {
    return (size_t)h * (size_t)(w / QUAD + 1) * (sizeof(Span) + sizeof(Quad)) + sizeof(Span);
}

#ifdef __aarch64__

/* Of the next four quads. Each lane holds one quad's alphas, and a true comparison is -1. */
static inline void note_kinds(const Colour *pixel, uint8_t *kinds) {
    SignedQuad alphas = (SignedQuad)vld4q_u8((const uint8_t *)pixel).val[3];
    SignedQuad unblended = alphas == (SignedQuad)vcltzq_s8((int8x16_t)alphas);
    SignedQuad kind = (SPAN_SHEER + unblended + (alphas == -1)) | ((alphas == 0) & SPAN_CLEAR);
    uint8x16_t bytes = vqtbl1q_u8((uint8x16_t)kind, (uint8x16_t){0, 4, 8, 12});
    memcpy(kinds, &bytes, QUAD);
}

#else

static inline SpanKind kind_of_quad(const Colour *pixel) {
    uint64_t pair[2];
    memcpy(pair, pixel, sizeof pair);
    const uint64_t alphas = UINT64_C(0xff000000ff000000);
    if ((~(pair[0] & pair[1]) & alphas) == 0) {
        return SPAN_SOLID;
    }
    if (((pair[0] | pair[1]) & alphas) == 0) {
        return SPAN_CLEAR;
    }
    /* Only in 0 and 255 is each bit like the next. */
    uint64_t changes = (pair[0] ^ pair[0] >> 1) | (pair[1] ^ pair[1] >> 1);
    return changes & UINT64_C(0x7f0000007f000000) ? SPAN_SHEER : SPAN_HOLED;
}

static inline void note_kinds(const Colour *pixel, uint8_t *kinds) {
    for (int quad = 0; quad < QUAD; quad++, pixel += QUAD) {
        kinds[quad] = (uint8_t)kind_of_quad(pixel);
    }
}

#endif

/* How many from the first are of its kind, compared eight at a time. */
static inline int stretch_length(const uint8_t *kinds) {
    const uint64_t alike = kinds[0] * UINT64_C(0x0101010101010101);
    for (int count = 0;; count += (int)sizeof alike) {
        uint64_t next;
        memcpy(&next, kinds + count, sizeof next);
        if (next != alike) {
            return count + __builtin_ctzll(next ^ alike) / CHAR_BIT;
        }
    }
}

/* True if painting the stretch from `x` to `to` as part of `span` is cheaper than a new span. */
static bool absorbs(const Span *span, int x, int to, SpanKind kind) {
    int gap = x - span->x - span->count;
    int slower = max_int(max_int(span->kind, kind), SPAN_HOLED);
    int slowed = (span->kind < slower ? span->count : 0) + ((int)kind < slower ? to - x : 0);
    return gap <= GAP_BRIDGE &&
           gap + slowed <= (slower == SPAN_HOLED ? HOLED_BRIDGE : SHEER_BRIDGE);
}

static Span *close_span(Span *span, const Colour *row, Point at) {
    memcpy(span->pixel, row + span->x, span->count * sizeof *row);
    span->x += at.x;
    span->y = at.y;
    return (Span *)span_next(span);
}

Span *spans_add_row(Span *end, const Colour *row, int width, Point at) {
    static uint8_t kinds[SPANS_WIDTH_MOST / QUAD + sizeof(uint64_t)];
    int quads = (width + QUAD - 1) / QUAD;
    const Colour *pixel = row;
    for (uint8_t *next = kinds; next < kinds + quads; next += QUAD, pixel += QUAD * QUAD) {
        note_kinds(pixel, next);
    }
    kinds[quads] = UINT8_MAX; /* ends the last stretch */
    bool open = false;
    for (int x = 0, to = 0; x < width; x = to) {
        const uint8_t *first = &kinds[(unsigned)x / QUAD];
        SpanKind kind = *first;
        to = x + stretch_length(first) * QUAD;
        if (kind == SPAN_CLEAR) {
            continue;
        }
        if (open && absorbs(end, x, to, kind)) {
            *end = (Span){end->x, 0, to - end->x, max_int(max_int(end->kind, kind), SPAN_HOLED)};
            continue;
        }
        end = open ? close_span(end, row, at) : end;
        *end = (Span){x, 0, to - x, kind};
        open = true;
    }
    return open ? close_span(end, row, at) : end;
}

/* The compiler makes a separate loop for each. */
typedef enum { WAY_PLAIN, WAY_TINTED, WAY_FADED, WAY_ADDED } Way;

typedef struct {
    Wash tint;
    Glaze glaze;
    bool tinted;
    int solidity;
} Brush;

ALWAYS_INLINE Quad painted(Quad under, Quad source, SpanKind kind, Way way, const Brush *brush) {
    bool tinted = way == WAY_TINTED || (way != WAY_PLAIN && brush->tinted);
    Quad colours = tinted ? quad_wash(source, brush->tint) : source;
    if (way == WAY_ADDED) {
        return quad_add(under,
                        quad_blend(quad_of(0), colours, quad_alphas(source, brush->solidity)));
    }
    if (kind == SPAN_SHEER) {
        return quad_blend(under, colours,
                          way == WAY_FADED ? quad_alphas(source, brush->solidity) : source >> 24);
    }
    colours = way == WAY_FADED ? quad_glaze(under, source, brush->glaze) : colours;
    return kind == SPAN_SOLID ? colours : quad_select(under, colours, source);
}

/* From `in` to `end` is one or more whole quads. */
ALWAYS_INLINE void paint_quads(uint32_t *out, const Colour *in, const Colour *end, SpanKind kind,
                               Way way, const Brush *brush) {
    if (way == WAY_PLAIN && kind == SPAN_SOLID && end - in >= LONG_COPY) {
        memcpy(out, in, (size_t)(end - in) * sizeof *out);
        return;
    }
    if ((end - in) & QUAD) {
        quad_store(out, painted(quad_load(out), quad_load(in), kind, way, brush));
        in += QUAD;
        out += QUAD;
    }
    while (in != end) {
        Quad first = painted(quad_load(out), quad_load(in), kind, way, brush);
        Quad second = painted(quad_load(out + QUAD), quad_load(in + QUAD), kind, way, brush);
        quad_store(out, first);
        quad_store(out + QUAD, second);
        in += 2 * QUAD;
        out += 2 * QUAD;
        /* Stops gcc from rewriting the loop with a count and an index, which costs more per span.
         */
        __asm__("" : "+r"(in), "+r"(out));
    }
}

ALWAYS_INLINE void paint_part(uint32_t *out, const Colour *in, int count, SpanKind kind, Way way,
                              const Brush *brush) {
    if (count < QUAD) {
        for (int i = 0; i < count; i++) {
            out[i] = painted(quad_of(out[i]), quad_of(in[i]), kind, way, brush)[0];
        }
        return;
    }
    /* The last four pixels may overlap the others, so they are worked out first. */
    int last = count - QUAD;
    Quad ending = painted(quad_load(out + last), quad_load(in + last), kind, way, brush);
    paint_quads(out, in, in + (count & -QUAD), kind, way, brush);
    quad_store(out + last, ending);
}

/* `row` is where x = 0 of the span's row lands, and `left` and `right` are the clip's edges. */
ALWAYS_INLINE void paint_span(uint32_t *pixels, ptrdiff_t row, const Span *span, int left,
                              int right, SpanKind kind, Way way, const Brush *brush) {
    if (span->x >= left && span->x + span->count <= right) {
        paint_quads(&pixels[row + span->x], span->pixel, span->pixel + span->count, kind, way,
                    brush);
        return;
    }
    int from = max_int(span->x, left);
    int count = min_int(span->x + span->count, right) - from;
    if (count > 0) {
        paint_part(&pixels[row + from], &span->pixel[from - span->x], count, kind, way, brush);
    }
}

ALWAYS_INLINE const Span *paint_spans(const Canvas *canvas, const Span *span, int last_row,
                                      Point at, Way way, const Brush *brush) {
    const int left = canvas->clip.x - at.x;
    const int right = left + canvas->clip.w;
    const int pitch = canvas->w;
    const ptrdiff_t origin = (ptrdiff_t)at.y * pitch + at.x;
    uint32_t *const pixels = canvas->pixels;
    for (const Span *next; span->y <= last_row; span = next) {
        next = span_next(span);
        ptrdiff_t row = origin + (ptrdiff_t)span->y * pitch;
        if (span->kind == SPAN_SOLID) {
            paint_span(pixels, row, span, left, right, SPAN_SOLID, way, brush);
        } else if (span->kind == SPAN_HOLED) {
            paint_span(pixels, row, span, left, right, SPAN_HOLED, way, brush);
        } else {
            paint_span(pixels, row, span, left, right, SPAN_SHEER, way, brush);
        }
    }
    return span;
}

const Span *spans_paint(Canvas *canvas, const Span *span, int last_row, Point at, const Ink *ink) {
    int unseen = ink->fade >= 255 ? last_row : min_int(last_row, canvas->clip.y - at.y - 1);
    while (span->y <= unseen) {
        span = span_next(span);
    }
    last_row = min_int(last_row, canvas->clip.y + canvas->clip.h - at.y - 1);
    bool tinted = ink->tint >> 24;
    if (!tinted && ink->fade <= 0 && !ink->add) {
        return paint_spans(canvas, span, last_row, at, WAY_PLAIN, NULL);
    }
    int solidity = 255 - max_int(ink->fade, 0);
    const Brush brush = {wash_of(ink->tint), glaze_of(ink->tint, solidity), tinted, solidity};
    if (ink->add) {
        return paint_spans(canvas, span, last_row, at, WAY_ADDED, &brush);
    }
    return ink->fade > 0 ? paint_spans(canvas, span, last_row, at, WAY_FADED, &brush)
                         : paint_spans(canvas, span, last_row, at, WAY_TINTED, &brush);
}
