/* All that a figure's recipe says: skeleton, shapes, faces, poses and clips (docs/figures.md). */
#pragma once

#include "tools/bake/bake.h"
#include "tools/bake/figure/pose.h"

#define FIRST_PALETTE "colour1"

typedef enum {
    BONE_ROOT,
    BONE_HIP,
    BONE_BELLY,
    BONE_RIBS,
    BONE_CHEST,
    BONE_HEAD,
    BONE_UPPER_ARM,
    BONE_FOREARM,
    BONE_HAND,
    BONE_THIGH,
    BONE_SHIN,
    BONE_FOOT,
    BONE_PROP,
    BONES
} Bone;

enum { TONE_INK, TONE_DEEP, TONE_SHADE, TONE_MID, TONE_LIT, TONE_SHINE, TONES };

enum {
    MATERIALS_MOST = (PALETTE_SIZE - 1) / TONES,
    TAGS_MOST = 32,
    FOLDS_MOST = 12,
    STAMP_SIDE_MOST = 48,
    FEATURE_CORNERS_MOST = 24,
    PHASES_MOST = 32,
    NO_MATERIAL = -1,
};

typedef struct {
    float spine, neck, shoulder_width, shoulder_height, hip_width;
    float upper_arm, forearm, thigh, shin, ankle;
    float head_scale, hand_scale;
    float prop_front, prop_back; /* the prop's two ends, along its y axis */
    float girth;                 /* widens the hurt boxes */
} Proportions;

typedef struct {
    Name name;
    Colour ramp[TONES];
    float step[TONES - TONE_SHADE]; /* the light at which each tone from TONE_SHADE begins */
} Material;

typedef struct {
    Name name;
    Colour ramp[MATERIALS_MOST][TONES]; /* 0 keeps the material's own */
} Recolouring;

typedef struct {
    Bone bone;
    Vec at;
} Anchor;

typedef enum {
    FORM_CONE,
    FORM_TUBE,
    FORM_BALL,
    FORM_BOX,
    FORM_STRAND,
    FORM_CLOTH,
    FORM_LINE,
    FORMS
} Form;

typedef enum { EFFECT_ADD, EFFECT_CARVE, EFFECT_PAINT } ShapeEffect;

typedef struct {
    float count, depth, from, to, slope;
} Folds;

typedef struct {
    Form form;
    ShapeEffect effect;
    int part, material, lining;
    bool mirrored, creased;
    Anchor start, end;
    float start_radius, end_radius; /* a box's corners have the first */
    Vec size, turn;                 /* of balls and boxes */
    float blend;                    /* the radius over which it melts into its part */
    float squash[2], bulge, facet, grain;
    Folds folds;
    float sway, wave[2];
    float arc[2], pleat, points, clear; /* of cloth */
    float tone;
} Shape;

typedef enum { HANDS_ANY, HANDS_FIST, HANDS_OPEN } HandShape;

typedef struct {
    bool side[SIDES];
    bool takes_face;
    HandShape hands;
    uint32_t when, unless; /* tags */
    int object;
    float flatten; /* pulls its light towards even, and keeps cast shadows off it */
    float join;    /* parts that share a number have no seam between them */
} Part;

/* A face typed pixel by pixel, for one tilt of the head at the figure's own scale. */
typedef struct {
    Name face;
    Point centre;
    float tilt;
    int height;
    char row[STAMP_SIDE_MOST][STAMP_SIDE_MOST + 1];
} FaceStamp;

/* A polygon on the front of the head: a face for any angle and size. */
typedef struct {
    Name group;
    int material, tone; /* with NO_MATERIAL, the tone is a shift */
    bool mirrored, fine;
    int corner_count;
    Vec2 corner[FEATURE_CORNERS_MOST]; /* across the face, and up */
} Feature;

enum { FACE_GROUPS_MOST = 8 };

typedef struct {
    Name name;
    Name group[FACE_GROUPS_MOST];
    int group_count;
} Face;

typedef struct {
    Name name, parent;
    PoseEdit edit;
} PoseRecipe;

typedef enum {
    STRIKER_NONE,
    STRIKER_LEFT_HAND,
    STRIKER_RIGHT_HAND,
    STRIKER_LEFT_FOOT,
    STRIKER_RIGHT_FOOT,
    STRIKER_LEFT_ELBOW,
    STRIKER_RIGHT_ELBOW,
    STRIKER_LEFT_KNEE,
    STRIKER_RIGHT_KNEE,
    STRIKER_HEAD,
    STRIKER_SHOULDER,
    STRIKER_PROP,
    STRIKER_BUTT,
    STRIKERS
} Striker;

typedef struct {
    Striker striker; /* STRIKER_NONE where the phase does not hit */
    bool reaches_down;
    int down_to; /* px above the ground */
    Rect box;    /* if not empty, the hit box as typed */
} ClipPhase;

typedef enum { STEP_SINGLE, STEP_TWEEN, STEP_CYCLE } StepKind;

typedef struct {
    StepKind kind;
    int count, ticks, phase;
    Name pose, towards;
    float share; /* of `towards` */
    PoseEdit edit;
    bool smear;
    float speed; /* of a cycle, in px a tick */
    WalkCycle gait;
} StepRecipe;

typedef struct {
    Name name;
    bool loops;
    float zoom;    /* 0 for the figure's scale */
    uint32_t tags; /* shown in every step */
    int first_step, step_count;
    ClipPhase phase[PHASES_MOST];
    int phase_count;
} ClipRecipe;

typedef struct {
    float scale; /* px a unit */
    Proportions body;
    Vec face_at;
    uint8_t legend[128]; /* a stamp's character to its palette index */
    Material material[MATERIALS_MOST];
    Name tag[TAGS_MOST];
    Recolouring *recolouring;
    Part *part;
    Shape *shape;
    FaceStamp *stamp;
    Feature *feature;
    Face *face;
    PoseRecipe *pose;
    StepRecipe *step;
    ClipRecipe *clip;
    int material_count, tag_count, recolouring_count, part_count, shape_count, stamp_count;
    int feature_count, face_count, pose_count, step_count, clip_count, object_count;
} Model;

/* `bake`, if not NULL, is told of every file that is read. */
Model *model_load(const char *path, Bake *bake, Error *error);
void model_free(Model *model);

/* Each gives the latest of that name: -1 or NULL when there is none. */
int model_material(const Model *model, const char *name);
int model_pose_index(const Model *model, const char *name, int before);
const Face *model_face(const Model *model, const char *name);
ClipRecipe *model_clip(const Model *model, const char *name);

/* The pose with all that it inherits. The name must be known. */
Pose model_pose(const Model *model, const char *name);
/* The pose that pose number `index` starts from, or -1. */
int model_pose_parent(const Model *model, int index);

/* Fills PALETTE_SIZE colours. `recolouring` may be NULL. */
void model_palette(const Model *model, const Recolouring *recolouring, Colour *colours);

static inline uint8_t palette_index(int material, int tone) {
    return (uint8_t)(1 + material * TONES + tone);
}
