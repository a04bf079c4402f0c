/* One bake: a recipe, assets/…/NAME.KIND, becomes assets/baked/NAME.atlas. The baker of that kind
 * reads its sources and adds palettes and clips through this interface. */
#pragma once

#include "base/lines.h"
#include "gfx/atlas.h"

typedef struct Bake Bake;

typedef struct {
    const char *kind; /* the recipe's ending, without the dot */
    bool (*run)(Bake *bake, const char *recipe_path, Error *error);
} Baker;

/* lines_open that also notes the file as a source, so that a stale bake can be found. */
void bake_open_source(Bake *bake, Lines *lines, const char *path);
/* Notes a file that the baker reads by other means. */
void bake_note_source(Bake *bake, const char *path);
/* Whether a name matches one of the shell patterns. With none, every name does. */
bool bake_name_matches(const char *name, char *const *patterns, int count);
/* False for a clip that this run was told to leave out; a slow baker then skips it. */
bool bake_wants_clip(const Bake *bake, const char *name);

/* Returns the palette's number. `colours[0]` is not drawn. */
int bake_add_palette(Bake *bake, const char *name, const Colour *colours, int count);

typedef struct {
    const uint8_t *indices; /* w × h palette indices, 0 for clear */
    int w, h;
    Point origin;           /* within the picture */
    Point mark[MARK_COUNT]; /* from the origin */
} BakePicture;

/* Trims and packs the picture and returns its number. The same picture twice is stored once. */
int bake_add_image(Bake *bake, const BakePicture *picture);

/* Starts a clip; the steps added next belong to it. False if the name is taken or too long. */
bool bake_add_clip(Bake *bake, const char *name, bool loops);
void bake_add_step(Bake *bake, int image, int palette, int ticks, int phase);
/* A step from 0xAARRGGBB pixels, alpha 0 for clear. It finds or makes a palette that holds them,
 * merging the closest colours if there are more than 255. */
void bake_add_painted_step(Bake *bake, const Colour *pixels, int w, int h, Point origin, int ticks);

/* Adds a line to what atlas_notes returns. */
void bake_add_note(Bake *bake, const char *format, ...) PRINTF_LIKE(2, 3);
