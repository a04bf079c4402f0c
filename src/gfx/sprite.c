#include "gfx/sprite.h"

#include "gfx/unpack.h"

void sprite_draw(Canvas *canvas, Sprite sprite, Point at) {
    sprite_draw_styled(canvas, sprite, at, (SpriteStyle){0});
}

void sprite_draw_styled(Canvas *canvas, Sprite sprite, Point at, SpriteStyle style) {
    if (!sprite.image) {
        return;
    }
    int zoom = max_int(1, style.zoom);
    Rect bounds = unpack_bounds(sprite.image, style.flip, zoom);
    Rect covered = {at.x + bounds.x, at.y + bounds.y, bounds.w, bounds.h};
    bool hidden = rect_is_empty(rect_intersection(covered, canvas->clip));
    const Span *spans = hidden ? NULL : unpack_spans(sprite, style.flip, zoom);
    if (spans) {
        canvas_touch(canvas, covered);
        spans_paint(canvas, spans, SPANS_END - 1, at, &(Ink){style.tint, style.fade, style.add});
    }
}

void sprite_draw_shifted(Canvas *canvas, Sprite sprite, Point at, RowShift shift,
                         const void *context) {
    const Span *span = sprite.image ? unpack_spans(sprite, false, 1) : NULL;
    if (!span) {
        return;
    }
    canvas_touch(canvas, (Rect){0, at.y + sprite.image->box.y, canvas->w, sprite.image->box.h});
    while (span->y != SPANS_END && at.y + span->y < canvas->clip.y + canvas->clip.h) {
        Point moved = {at.x + shift(span->y, context), at.y};
        span = spans_paint(canvas, span, span->y, moved, &(Ink){0});
    }
}

int sprite_shifted_hides_from(const Canvas *canvas, Sprite sprite, Point at, RowShift shift,
                              const void *context) {
    Rect clip = canvas->clip;
    int foot = clip.y + clip.h;
    int from = foot;
    int below = clip.y - 1; /* the row after the last that is hidden */
    const Span *span = sprite.image ? unpack_spans(sprite, false, 1) : NULL;
    for (; span && span->y != SPANS_END && at.y + span->y < foot; span = span_next(span)) {
        if (span->kind != SPAN_SOLID || span->count < clip.w) {
            continue;
        }
        int left = at.x + shift(span->y, context) + span->x;
        if (left <= clip.x && left + span->count >= clip.x + clip.w) {
            from = at.y + span->y == below ? from : at.y + span->y;
            below = at.y + span->y + 1;
        }
    }
    return below == foot ? from : foot;
}

void sprite_draw_shadow(Canvas *canvas, Sprite sprite, Point at, bool flip, int squash,
                        Colour colour) {
    const Span *span = sprite.image ? unpack_spans(sprite, flip, 1) : NULL;
    if (!span) {
        return;
    }
    Rect bounds = unpack_bounds(sprite.image, flip, 1);
    canvas_touch(canvas, (Rect){at.x + bounds.x, at.y, bounds.w, 1 - bounds.y / squash});
    const Ink ink = {RGB(colour), 255 - (int)(colour >> 24)};
    for (int depth = -bounds.y / squash; depth >= 0; depth--) {
        int row = -depth * squash;
        while (span->y < row) {
            span = span_next(span);
        }
        span = spans_paint(canvas, span, row, (Point){at.x, at.y + depth - row}, &ink);
    }
}

int sprite_index_at(Sprite sprite, Point point) {
    return sprite.image ? unpack_index_at(sprite.image, point) : 0;
}

void sprite_prefetch(Sprite sprite, SpriteStyle style) {
    if (sprite.image) {
        unpack_ahead(sprite, style.flip, max_int(1, style.zoom));
    }
}
