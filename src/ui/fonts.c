#include "ui/fonts.h"

#include <freetype/freetype.h>
#include <freetype/ftmodapi.h>
#include <stdlib.h>
#include <string.h>
#include <wchar.h>

#include "base/memory.h"
#include "gfx/unpack_budget.h"
#include "ui/accents.h"
#include "ui/glyph_memory.h"
#include "ui/typeface.h"

#ifndef WENQUANYI_FOLDER
#define WENQUANYI_FOLDER "/usr/share/fonts/X11/misc"
#endif

enum { CACHE_SLOTS = 4096, CACHE_GLYPHS_MOST = CACHE_SLOTS / 2, CACHE_BYTES = 1 << 20 };

/* The larger fonts are enlargements of the heading, so these three are all that is loaded. */
enum { FACES = FONT_HEADING + 1 };

const FontMetrics FONT_METRICS[FONT_COUNT] = {
    [FONT_TEXT] = {14, 2, 9, 1, 1},     [FONT_TINY] = {8, 1, 6, 1, 1},
    [FONT_HEADING] = {18, 2, 14, 1, 1}, [FONT_LARGE] = {36, 4, 28, 2, 2},
    [FONT_HUGE] = {72, 8, 56, 3, 4},
};

static const struct {
    const char *own, *system;
    int system_baseline;
} FACE_FILES[FACES] = {
    [FONT_TEXT] = {"fonts/text.txt", WENQUANYI_FOLDER "/wenquanyi_9pt.pcf", 11},
    [FONT_TINY] = {"fonts/tiny.txt", NULL, 0},
    [FONT_HEADING] = {"fonts/display.txt", WENQUANYI_FOLDER "/wenquanyi_12pt.pcf", 15},
};

typedef struct {
    uint32_t key; /* 0 when free */
    Glyph glyph;
} GlyphSlot;

struct Fonts {
    Typeface *own[FACES];
    Accents *accents;
    GlyphMemory memory;
    FT_Library library;
    FT_Face system[FACES];
    /* Emptied as a whole when full. */
    GlyphSlot slot[CACHE_SLOTS];
    int glyph_count;
    uint8_t parts[CACHE_BYTES];
    size_t parts_used;
};

Path fonts_source(Font font) {
    return path_asset(FACE_FILES[min_int(font, FONT_HEADING)].own);
}

Fonts *fonts_load_latin(Error *error) {
    Fonts *fonts = memory_new(1, sizeof *fonts);
    bool fine = true;
    for (int i = 0; i < FACES && fine; i++) {
        fonts->own[i] = typeface_load(fonts_source(i).text, error);
        fine = fonts->own[i];
    }
    fonts->accents = fine ? accents_load(path_asset("fonts/accents.txt").text, error) : NULL;
    if (!fonts->accents) {
        fonts_free(fonts);
        return NULL;
    }
    return fonts;
}

static bool add_system_faces(Fonts *fonts, Error *error) {
    if (FT_New_Library(glyph_memory_open(&fonts->memory), &fonts->library) != 0) {
        return error_set(error, "FreeType did not start");
    }
    FT_Add_Default_Modules(fonts->library);
    for (int i = 0; i < FACES; i++) {
        const char *system = FACE_FILES[i].system;
        if (system && (FT_New_Face(fonts->library, system, 0, &fonts->system[i]) ||
                       FT_Select_Size(fonts->system[i], 0))) {
            return error_set(error, "%s: cannot be read; install xfonts-wqy", system);
        }
    }
    fonts->memory.loaded = true;
    return true;
}

Fonts *fonts_load(Error *error) {
    Fonts *fonts = fonts_load_latin(error);
    if (fonts && !add_system_faces(fonts, error)) {
        fonts_free(fonts);
        return NULL;
    }
    return fonts;
}

void fonts_free(Fonts *fonts) {
    if (!fonts) {
        return;
    }
    for (int i = 0; i < FACES; i++) {
        typeface_free(fonts->own[i]);
    }
    accents_free(fonts->accents);
    FT_Done_Library(fonts->library);
    free(fonts);
}

/* The system's font centres these, as in Taiwan. In simplified Chinese they follow their word. */
static int left_edge(FT_Face face, uint32_t character) {
    return wcschr(L"，。、：；！？", (wchar_t)character) ? 1 : face->glyph->bitmap_left;
}

static bool system_stencil(FT_Face face, uint32_t character, int baseline, Stencil *out) {
    FT_UInt index = face ? FT_Get_Char_Index(face, character) : 0;
    if (!index || FT_Load_Glyph(face, index, FT_LOAD_DEFAULT)) {
        return false;
    }
    const FT_Bitmap *bitmap = &face->glyph->bitmap;
    int left = left_edge(face, character);
    *out = (Stencil){.advance = (int)(face->glyph->advance.x / 64)};
    for (int y = 0; y < (int)bitmap->rows; y++) {
        for (int x = 0; x < (int)bitmap->width; x++) {
            Point at = {left + x, baseline - face->glyph->bitmap_top + y};
            if (rect_contains((Rect){0, 0, STENCIL_SIDE, STENCIL_SIDE}, at)) {
                out->ink[at.y][at.x] = bitmap->buffer[y * bitmap->pitch + x / 8] << x % 8 & 0x80;
            }
        }
    }
    return true;
}

static bool find_stencil(const Fonts *fonts, Font font, uint32_t character, Stencil *out) {
    enum { SYMBOL_TOP = 4 }; /* centres a symbol of the text face in a heading */
    const FontMetrics *metrics = &FONT_METRICS[font];
    int face = min_int(font, FONT_HEADING);
    if (typeface_stencil(fonts->own[face], character, metrics->cap_top, metrics->scale, out)) {
        return true;
    }
    bool display = face == FONT_HEADING;
    if (!display || !typeface_stencil(fonts->own[FONT_TEXT], character, SYMBOL_TOP, 1, out)) {
        if (!system_stencil(fonts->system[face], character, FACE_FILES[face].system_baseline,
                            out)) {
            return false;
        }
        if (display) {
            stencil_embolden(out);
        }
    }
    for (int scale = 1; scale < metrics->scale; scale *= 2) {
        stencil_double(out);
        stencil_deepen(out);
    }
    return true;
}

/* A mark may stand above the line, so the letter is inked lower. Returns by how much. */
static int accented_stencil(const Fonts *fonts, Font font, const Accent *accent, Stencil *out) {
    const FontMetrics *metrics = &FONT_METRICS[font];
    int top = accent->below ? metrics->cap_top : ACCENT_HEADROOM * metrics->scale;
    typeface_stencil(fonts->own[min_int(font, FONT_HEADING)], accent->plain, top, metrics->scale,
                     out);
    if (font == FONT_TEXT && accent->plain == 'i') {
        memset(out->ink[top], 0, sizeof out->ink[top]); /* the mark replaces the dot */
    }
    accent_apply(accent, metrics->scale, out);
    return top - metrics->cap_top;
}

/* A stencil with a clear border, wider than a glyph's box and its outline's reach together. */
enum { BORDER = 12, BORDERED_SIDE = STENCIL_SIDE + 2 * BORDER };
typedef uint8_t BorderedRow[BORDERED_SIDE];

/* Large letters get a bevel, and an outline that is deeper below, like a shadow. `row` has its
 * neighbours above and below it. */
static void write_parts(BorderedRow *row, const FontMetrics *metrics, Rect box, uint8_t *parts) {
    int bevel = metrics->scale / 2;
    BorderedRow in_column = {0};
    BorderedRow near = {0};
    for (int v = -metrics->outline - bevel; v <= metrics->outline; v++) {
        for (int x = 0; x < BORDERED_SIDE; x++) {
            in_column[x] |= row[v][x];
        }
    }
    for (int u = -metrics->outline; u <= metrics->outline; u++) {
        for (int x = BORDER / 2; x < BORDERED_SIDE - BORDER / 2; x++) {
            near[x] |= in_column[x + u];
        }
    }
    for (int x = BORDER + box.x; x < BORDER + box.x + box.w; x++) {
        bool lit = !(row[-bevel][x] & row[0][x - bevel / 2]);
        bool shaded = !(row[bevel][x] & row[0][x + bevel / 2]);
        GlyphPart inked = lit ? GLYPH_LIT : shaded ? GLYPH_SHADED : GLYPH_FILL;
        *parts++ = row[0][x] ? inked : near[x] ? GLYPH_OUTLINE : GLYPH_CLEAR;
    }
}

static Glyph make_glyph(Fonts *fonts, Font font, uint32_t character) {
    const FontMetrics *metrics = &FONT_METRICS[font];
    Stencil stencil = {0};
    const Accent *accent = accents_find(fonts->accents, character);
    int lowered = accent ? accented_stencil(fonts, font, accent, &stencil) : 0;
    bool found = accent || find_stencil(fonts, font, character, &stencil);
    if (!found) {
        find_stencil(fonts, font, '?', &stencil);
    }
    uint8_t *parts = &fonts->parts[fonts->parts_used];
    Glyph glyph = {.advance = stencil.advance, .missing = !found, .parts = parts};
    Rect ink = stencil_bounds(&stencil);
    if (!rect_is_empty(ink)) {
        glyph.box = rect_inset(ink, -metrics->outline);
        glyph.box.h += metrics->scale / 2;
    }
    BorderedRow rows[BORDERED_SIDE] = {0};
    for (int y = ink.y; y < ink.y + ink.h; y++) {
        memcpy(&rows[BORDER + y][BORDER], stencil.ink[y], STENCIL_SIDE);
    }
    for (int y = glyph.box.y; y < glyph.box.y + glyph.box.h; y++) {
        write_parts(&rows[BORDER + y], metrics, glyph.box, &fonts->parts[fonts->parts_used]);
        fonts->parts_used += (size_t)glyph.box.w;
    }
    glyph.box.y -= lowered;
    return glyph;
}

const Glyph *fonts_glyph(Fonts *fonts, Font font, uint32_t character) {
    enum { GLYPH_BYTES_MOST = 2 * STENCIL_SIDE * STENCIL_SIDE, GLYPH_WORK = 20000 };
    if (fonts->glyph_count == CACHE_GLYPHS_MOST ||
        fonts->parts_used > CACHE_BYTES - GLYPH_BYTES_MOST) {
        memset(fonts->slot, 0, sizeof fonts->slot);
        fonts->glyph_count = 0;
        fonts->parts_used = 0;
    }
    uint32_t key = character * FONT_COUNT + font + 1;
    uint32_t at = key % CACHE_SLOTS;
    while (fonts->slot[at].key && fonts->slot[at].key != key) {
        at = (at + 1) % CACHE_SLOTS;
    }
    if (!fonts->slot[at].key) {
        static const Glyph UNSEEN = {.advance = 1};
        if (!unpack_budget_take(GLYPH_WORK * FONT_METRICS[font].scale * FONT_METRICS[font].scale)) {
            return &UNSEEN;
        }
        fonts->slot[at] = (GlyphSlot){key, make_glyph(fonts, font, character)};
        fonts->glyph_count++;
    }
    return &fonts->slot[at].glyph;
}
