/* A drawing: cel-shaded shapes and ink lines in ramps of colour, as docs/art.md describes.
 * It is painted large with no smoothing, then reduced to pixel art. */
#pragma once

#include "tools/bake/bake.h"
#include "tools/bake/drawing/curve.h"

enum { RAMP_TONES_MOST = 8, PICTURES_MOST = 16, IN_EVERY_PICTURE = -1 };

/* Tone 0 is its ink. */
typedef struct {
    int first, tones; /* in the palette */
} InkRamp;

typedef enum {
    TOUCH_PART,   /* an inked shape, which clips the touches that follow */
    TOUCH_FLEECE, /* the same, with a tufted edge */
    TOUCH_SHAPE,  /* the same, with no ink */
    TOUCH_FREE,   /* ends the clipping */
    TOUCH_FILL,
    TOUCH_OVAL,
    TOUCH_RIM,
    TOUCH_LINE,
    TOUCH_FLICK,
    TOUCH_LOCK,
    TOUCH_KINDS
} TouchKind;

/* One thing that the pen does, in the picture's pixels. */
typedef struct {
    TouchKind kind;
    int picture; /* or IN_EVERY_PICTURE */
    int ramp, tone;
    double width;
    double weight;    /* of its ink, where 1 is the usual pen */
    CurvePoint shift; /* of a rim */
    Curve curve;
} Touch;

typedef struct {
    char name[ATLAS_NAME_SIZE];
    CurvePoint eyes;
    uint8_t *bitmap; /* an artist's PNG as palette indices, laid over the touches; or NULL */
} DrawnPicture;

typedef struct {
    int w, h;
    Colour colour[2][PALETTE_SIZE]; /* the first colours and the second; index 0 is clear */
    int colour_count;
    InkRamp ramp[PALETTE_SIZE];
    int ramp_count;
    Touch *touch;
    int touch_count;
    DrawnPicture picture[PICTURES_MOST];
    int picture_count;
    int icon_size; /* 0 for no icons */
    double icon_zoom;
} Drawing;

/* The part of a picture to paint: `w` × `h` pixels, with `corner` of the drawing at the top left.
 */
typedef struct {
    int picture;
    int w, h;
    CurvePoint corner;
    double zoom;
} DrawingWindow;

/* Either way `drawing`, which starts zeroed, is freed by drawing_free. Closes `lines`. */
bool drawing_read(Drawing *drawing, Lines *lines, Bake *bake, Error *error);
void drawing_free(Drawing *drawing);
/* Reads a PNG of the drawing's size into the last picture, and adds its colours to the palette. */
void drawing_import_png(Drawing *drawing, Lines *lines, const char *path);

enum { OVERSAMPLING = 4 };

/* Palette indices, OVERSAMPLING times the window's size each way. Release with free. */
uint8_t *drawing_paint(const Drawing *drawing, const DrawingWindow *window);
/* Palette indices of the window's size. Release with free. */
uint8_t *drawing_render(const Drawing *drawing, const DrawingWindow *window);

extern const Baker DRAWING_BAKER;
