#include "tools/bake/drawing/easel.h"

#include <math.h>

#include "base/memory.h"

enum { OVAL_KNOTS = 20 };
/* In a head's own units: where the jaw starts to drop, and where it has dropped fully. */
enum { JAW_FROM_Y = 148, JAW_TO_Y = 183 };

Easel easel_for(Drawing *drawing) {
    return (Easel){drawing, {drawing}, .at.scale = 1, .group.scale = 1, .pen = 1};
}

static CurvePoint moved(const Placement *placement, CurvePoint point) {
    double x = (point.x - placement->pivot.x) * placement->scale;
    double y = (point.y - placement->pivot.y) * fabs(placement->scale);
    double angle = placement->degrees * M_PI / 180;
    return (CurvePoint){placement->to.x + x * cos(angle) - y * sin(angle),
                        placement->to.y + x * sin(angle) + y * cos(angle)};
}

static CurvePoint place(const Easel *easel, CurvePoint point) {
    point.y += fmin(fmax((point.y - JAW_FROM_Y) / (JAW_TO_Y - JAW_FROM_Y), 0), 1) * easel->jaw;
    return moved(&easel->group, moved(&easel->at, point));
}

static Curve placed_curve(const Easel *easel, const DrawingLine *line) {
    Knot knots[KNOTS_MOST];
    int count = line->word == TOUCH_OVAL ? OVAL_KNOTS : line->knot_count;
    for (int i = 0; i < count; i++) {
        knots[i] = line->knot[i];
        if (line->word == TOUCH_OVAL) {
            double angle = 2 * M_PI * i / OVAL_KNOTS;
            knots[i].at = (CurvePoint){line->knot[0].at.x + line->knot[1].at.x * cos(angle),
                                       line->knot[0].at.y + line->knot[1].at.y * sin(angle)};
        }
        knots[i].at = place(easel, knots[i].at);
    }
    return curve_through(knots, count, line->word < TOUCH_LINE);
}

static void add_touch(Easel *easel, Lines *lines, const DrawingLine *line) {
    Drawing *drawing = easel->drawing;
    double scale = line->word == TOUCH_LOCK ? easel->at.scale * easel->group.scale : 1;
    Touch touch = {.kind = (TouchKind)line->word,
                   .picture = drawing->picture_count - 1,
                   .tone = line->colour.tone,
                   .width = line->number * scale,
                   .weight = easel->pen,
                   .shift = line->knot[0].at};
    if (line->word != TOUCH_FREE) {
        touch.ramp = ramps_put_in_palette(&easel->ramps, lines, line->colour.ramp);
    }
    if (line->word != TOUCH_FREE && line->word != TOUCH_RIM) {
        touch.curve = placed_curve(easel, line);
    }
    drawing->touch = memory_grow(drawing->touch, drawing->touch_count, sizeof touch);
    drawing->touch[drawing->touch_count++] = touch;
}

void easel_draw(Easel *easel, Lines *lines, const DrawingLine *line) {
    switch (line->word) {
    case WORD_AT:
        easel->at = line->placement;
        break;
    case WORD_GROUP:
        easel->group = line->placement;
        break;
    case WORD_PEN:
        easel->pen = line->number;
        break;
    case WORD_JAW:
        easel->jaw = line->number;
        break;
    case WORD_EYES:
        easel->eyes = place(easel, line->knot[0].at);
        easel->drawing->picture[max_int(easel->drawing->picture_count - 1, 0)].eyes = easel->eyes;
        break;
    default:
        add_touch(easel, lines, line);
    }
}
