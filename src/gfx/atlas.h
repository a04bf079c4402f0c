/* Baked art: indexed sprites, the named clips that play them, and palettes. */
#pragma once

#include "gfx/canvas.h"

enum { ATLAS_NAME_SIZE = 32, PALETTE_SIZE = 256 };

/* Index 0 is never drawn. A colour's alpha is honoured, for glows and shadows. */
typedef struct {
    char name[ATLAS_NAME_SIZE];
    Colour colour[PALETTE_SIZE];
    bool opaque; /* no colour in use needs blending */
} Palette;

/* Points of a figure, so that effects, props and throws can follow the body. Lead is the side that
 * faces the opponent; STRIKE is the end of the limb or weapon that attacks. */
typedef enum {
    MARK_HEAD,
    MARK_CHEST,
    MARK_HIP,
    MARK_LEAD_HAND,
    MARK_REAR_HAND,
    MARK_LEAD_FOOT,
    MARK_REAR_FOOT,
    MARK_STRIKE,
    MARK_COUNT
} Mark;

/* Coordinates are from the sprite's origin (a figure's ground point), y down, facing right. */
typedef struct {
    Rect box;
    Point mark[MARK_COUNT];
    /* Private. */
    Bytes packed;
    size_t unpacked_size;
    const uint8_t *runs; /* of an image that was never packed; otherwise NULL */
    uint64_t serial;     /* no two images that were ever loaded share one */
} Image;

/* An image and its colours. Assign another palette to recolour it. A zeroed one draws nothing. */
typedef struct {
    const Image *image;
    const Palette *palette;
} Sprite;

typedef struct {
    Sprite sprite;
    int ticks;
    int phase; /* of a move: 0 is its startup. Never falls along a clip */
} ClipStep;

typedef struct {
    char name[ATLAS_NAME_SIZE];
    const ClipStep *step;
    int step_count, phase_count, ticks;
    bool loops;
} Clip;

typedef struct Atlas Atlas;

Atlas *atlas_load(const char *path, Error *error);
/* assets/baked/NAME.atlas */
Atlas *atlas_load_baked(const char *name, Error *error);
void atlas_free(Atlas *atlas);

/* NULL when there is none of that name. Look clips up at load, not on every frame. */
const Clip *atlas_clip(const Atlas *atlas, const char *name);
const Palette *atlas_palette(const Atlas *atlas, const char *name);
/* As atlas_clip, but the first miss fills `error`, if that is still empty, naming file and clip. */
const Clip *atlas_need_clip(const Atlas *atlas, const char *name, Error *error);
int atlas_clip_count(const Atlas *atlas);
const Clip *atlas_clip_at(const Atlas *atlas, int index);

/* Text that the baker left for the game, such as a stage's layout; "" when there is none. */
const char *atlas_notes(const Atlas *atlas);
/* The sources that it was baked from, a line each, and their hash at the time. */
const char *atlas_sources(const Atlas *atlas, uint64_t *hash);

/* What shows `tick` ticks in: a loop goes round, any other clip holds its last step.
 * A NULL clip gives a sprite that draws nothing. */
Sprite clip_sprite(const Clip *clip, int64_t tick);
/* The steps of one phase, stretched over `length` ticks in proportion to their own, so that frame
 * data can change without a rebake. A phase that the clip lacks shows the step before it. */
Sprite clip_phase_sprite(const Clip *clip, int phase, int elapsed, int length);
