/* Drawing sprites. Images unpack on first use into one fixed cache, so drawing never allocates;
 * for that reason only one thread may draw. */
#pragma once

#include "base/hash.h"
#include "gfx/atlas.h"

/* Zeroed is a plain draw, and the fastest. */
typedef struct {
    bool flip;   /* mirrored about the origin */
    Colour tint; /* mixed in by its alpha: a white flash, a dark silhouette */
    int fade;    /* 0 solid .. 255 invisible */
    bool add;    /* adds its light to the canvas, for fire and sparks */
    int zoom;    /* whole multiples; 0 means 1 */
} SpriteStyle;

/* `at` is where the origin lands. */
void sprite_draw(Canvas *canvas, Sprite sprite, Point at);
void sprite_draw_styled(Canvas *canvas, Sprite sprite, Point at, SpriteStyle style);

/* Each row slides sideways by `shift(row)`, where `row` counts from the origin: floors in
 * perspective, water, heat. */
typedef int (*RowShift)(int row, const void *context);
void sprite_draw_shifted(Canvas *canvas, Sprite sprite, Point at, RowShift shift,
                         const void *context);

/* The canvas row from which, down to the foot of the clip, that call would hide all behind it. */
int sprite_shifted_hides_from(const Canvas *canvas, Sprite sprite, Point at, RowShift shift,
                              const void *context);

/* The silhouette laid on the ground towards the viewer, at 1/`squash` of its height. */
void sprite_draw_shadow(Canvas *canvas, Sprite sprite, Point at, bool flip, int squash,
                        Colour colour);

/* Adds which picture it is, in which colours, to a backdrop's key. */
static inline uint64_t sprite_hash(uint64_t hash, Sprite sprite) {
    return sprite.image
               ? hash_quick(hash_quick(hash, sprite.image->serial), (uintptr_t)sprite.palette)
               : hash;
}

/* The palette index at a point from the origin; 0 where the sprite is clear. */
int sprite_index_at(Sprite sprite, Point point);
/* For a large picture that live play may soon need: has it unpacked by a frame with time to spare,
 * and keeps it so. */
void sprite_prefetch(Sprite sprite, SpriteStyle style);
