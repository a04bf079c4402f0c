/* An effect as its recipe describes it: layers of particles, each a shape that moves, swells and
 * cools. docs/effects.md explains the recipe. Lengths are pixels, angles degrees, and y is up. */
#pragma once

#include "games/fighter/view/elements/super_backdrop.h"
#include "tools/bake/bake.h"
#include "tools/bake/plane.h"

enum {
    RAMP_TONES = 12,
    FACET_CORNERS = 24,
    CUTOUT_FACETS = 16,
    EFFECT_LAYERS = 16,
    RECIPE_RAMPS = 160,
    RECIPE_CUTOUTS = 64,
    EFFECT_PICTURE_SIZE = 560,
};

/* From the cold rim to the hot core. */
typedef struct {
    char name[ATLAS_NAME_SIZE];
    Colour tone[RAMP_TONES];
    int count;
    bool is_theme; /* goes into the atlas as a palette */
} ToneRamp;

typedef struct {
    float heat;
    Vec2 corner[FACET_CORNERS];
    int count;
} CutoutFacet;

/* A typed shape, such as a leaf or a card: polygons within ±CUTOUT_UNITS, later ones on top. */
typedef struct {
    char name[ATLAS_NAME_SIZE];
    CutoutFacet facet[CUTOUT_FACETS];
    int count;
} Cutout;
#define CUTOUT_UNITS 10.0f

typedef enum {
    FORM_BALL,
    FORM_PUFF,
    FORM_FLAME,
    FORM_SPIKE,
    FORM_STAR,
    FORM_ARC,
    FORM_BOLT,
    FORM_CUTOUT
} ParticleForm;

/* A value at birth, a third of the way through life, and at death. */
typedef struct {
    float birth, prime, death;
} Envelope;

typedef struct {
    float low, high;
} FloatRange;

typedef struct {
    ParticleForm form;
    const Cutout *cutout;
    const ToneRamp *ramp;
    Colour edge; /* an outline, if not 0 */
    float count, seed;
    /* When: shares of the clip. */
    FloatRange born;
    float life;
    /* Where. */
    Vec2 at, scatter, orbit;
    float aim, fan, start, ease, fall, laps;
    FloatRange travel;
    /* How it lies. */
    float turn, askew, spin, tumble, squash, sweep;
    /* How large and how hot. */
    Envelope size, length, heat, erode;
    float vary, melt;
    /* Noise that bends and erodes the layer: pixels, pixels a cell, and cells a clip. */
    float warp, grain;
    Vec2 drift;
    float floor; /* nothing is drawn below this height */
} EffectLayer;

typedef struct {
    char name[ATLAS_NAME_SIZE];
    int frames, frame_ticks;
    bool loops;
    bool is_backdrop;
    BackdropMotion motion; /* of a backdrop's layer */
    EffectLayer layer[EFFECT_LAYERS];
    int layer_count;
} Effect;

typedef struct {
    ToneRamp ramp[RECIPE_RAMPS];
    int ramp_count;
    Cutout cutout[RECIPE_CUTOUTS];
    int cutout_count;
    Effect *effect;
    int effect_count;
} EffectRecipe;

/* Reads to the end of `lines`, which keeps any failure. Release `recipe->effect` with free(). */
void effect_recipe_read(Lines *lines, EffectRecipe *recipe);

/* Paints one frame into a cleared square of EFFECT_PICTURE_SIZE whose middle is the origin. */
void effect_paint(const Effect *effect, int frame, Colour *picture);

extern const Baker EFFECTS_BAKER;
