#include "gfx/stamp.h"

#include <assert.h>
#include <string.h>

#include "base/hash.h"
#include "gfx/span_cache.h"
#include "gfx/unpack_budget.h"

enum { WORK_A_PIXEL = 12 };

static const Span *make_spans(const Stamp *stamp, uint64_t key) {
    static Colour pixels[(STAMP_W_MOST + SPANS_ROW_PADDING) * STAMP_H_MOST];
    Rect bounds = stamp->bounds;
    assert(bounds.w <= STAMP_W_MOST && bounds.h <= STAMP_H_MOST);
    Canvas sheet = {pixels, bounds.w + SPANS_ROW_PADDING, bounds.h, {0, 0, bounds.w, bounds.h}};
    memset(pixels, 0, (size_t)sheet.w * (size_t)sheet.h * sizeof *pixels);
    bool keep = stamp->make(&sheet, (Point){-bounds.x, -bounds.y}, stamp->context);
    keep &= !unpack_budget_is_spent(); /* or parts of it were skipped */
    Span *end = span_cache_begin(bounds.w, bounds.h);
    for (int y = 0; y < bounds.h; y++) {
        end = spans_add_row(end, &pixels[y * sheet.w], bounds.w, (Point){bounds.x, bounds.y + y});
    }
    return span_cache_keep(keep ? key : ~key, end);
}

void stamp_draw(Canvas *canvas, const Stamp *stamp, Point at, int fade) {
    uint64_t key = hash_quick(hash_quick(0, (uintptr_t)stamp->make), stamp->key);
    const Span *spans = span_cache_find(key);
    Rect bounds = stamp->bounds;
    if (spans ? unpack_budget_is_spent()
              : !unpack_budget_take(bounds.w * bounds.h * WORK_A_PIXEL)) {
        return;
    }
    spans = spans ? spans : make_spans(stamp, key);
    canvas_touch(canvas, (Rect){at.x + bounds.x, at.y + bounds.y, bounds.w, bounds.h});
    spans_paint(canvas, spans, SPANS_END - 1, at, &(Ink){.fade = fade});
}
