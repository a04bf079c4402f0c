/* Outlined glyphs, ready to draw. Latin comes from our own typefaces, and all else from the
 * system's WenQuanYi bitmap font. */
#pragma once

#include "base/file.h"
#include "ui/text.h"

typedef enum {
    GLYPH_CLEAR,
    GLYPH_OUTLINE,
    GLYPH_FILL,
    GLYPH_LIT,
    GLYPH_SHADED,
    GLYPH_PARTS
} GlyphPart;

typedef struct {
    Rect box; /* from the pen, at the top of the line */
    int advance;
    bool missing;         /* no font has it, and this is a question mark */
    const uint8_t *parts; /* a GlyphPart for each pixel of the box */
} Glyph;

/* Where the capitals lie in a line. */
typedef struct {
    int line_height, cap_top, cap_height, outline, scale;
} FontMetrics;

extern const FontMetrics FONT_METRICS[FONT_COUNT];

Fonts *fonts_load(Error *error);
/* Without the system's font, so that all else is `missing`. */
Fonts *fonts_load_latin(Error *error);
void fonts_free(Fonts *fonts);
/* The file of our own letters in that font. */
Path fonts_source(Font font);

/* Lasts until the next call. */
const Glyph *fonts_glyph(Fonts *fonts, Font font, uint32_t character);
