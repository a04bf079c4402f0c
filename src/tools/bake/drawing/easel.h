/* Turns a drawing's lines into touches in pixels, under the placement and pen then in force. */
#pragma once

#include "tools/bake/drawing/ramps.h"

enum { KNOTS_MOST = 128 };

/* The words that can be part of a definition. The TouchKinds come first. */
enum {
    WORD_AT = TOUCH_KINDS,
    WORD_GROUP,
    WORD_PEN,
    WORD_JAW,
    WORD_EYES,
    WORD_USE,
    DEFINABLE_WORDS
};

/* Puts `pivot` of the points' own units at `to`. */
typedef struct {
    CurvePoint to, pivot;
    double scale, degrees;
} Placement;

/* A line as it was typed, so that a definition can be used under any placement. */
typedef struct {
    int word;
    NamedColour colour;
    double number;
    Placement placement;
    Knot knot[KNOTS_MOST];
    int knot_count;
} DrawingLine;

typedef struct {
    Drawing *drawing;
    NamedRamps ramps;
    Placement at, group;
    double pen, jaw;
    CurvePoint eyes;
} Easel;

Easel easel_for(Drawing *drawing);
void easel_draw(Easel *easel, Lines *lines, const DrawingLine *line);
