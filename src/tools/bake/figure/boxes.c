#include "tools/bake/figure/boxes.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/memory_file.h"
#include "tools/bake/figure/rig.h"

/* How far flesh stands out from the bones, in units. */
#define HEAD_RADIUS 9.5f
#define TRUNK_RADIUS 15.f
#define ARM_RADIUS 5.5f
#define LEG_RADIUS 7.f

typedef struct {
    float left, right, bottom, top;
} Extent;

static const Extent NOTHING = {FAR_AWAY, -FAR_AWAY, FAR_AWAY, -FAR_AWAY};

static Extent extended(Extent extent, Vec point, float radius) {
    return (Extent){fminf(extent.left, point.x - radius), fmaxf(extent.right, point.x + radius),
                    fminf(extent.bottom, point.y - radius), fmaxf(extent.top, point.y + radius)};
}

static Rect box_of(Extent extent, float zoom) {
    int left = (int)lroundf(extent.left * zoom);
    int bottom = max_int((int)lroundf(extent.bottom * zoom), 0);
    return (Rect){left, bottom, max_int((int)lroundf(extent.right * zoom) - left, 1),
                  max_int((int)lroundf(extent.top * zoom) - bottom, 1)};
}

static Extent bones_extent(const Frame *bone, Bone first, Bone last, float radius) {
    Extent extent = NOTHING;
    for (Bone i = first; i <= last; i++) {
        extent = extended(extent, bone[i].origin, radius);
    }
    return extent;
}

static Skeleton skeleton_of(const Model *model, const FigureShot *shot) {
    FigureRig rig = rig_build(model, &shot->pose, shot->zoom);
    rig_free(&rig);
    return rig.skeleton;
}

static void find_hurt_boxes(const Model *model, const FigureShot *shot, Rect *box) {
    const Proportions *body = &model->body;
    Skeleton skeleton = skeleton_of(model, shot);
    const Frame *spine = skeleton.bone[SIDE_RIGHT];
    Vec breast = vec_along(spine[BONE_CHEST].origin, spine[BONE_CHEST].y, body->spine * .25f);
    Extent trunk = bones_extent(spine, BONE_HIP, BONE_CHEST, TRUNK_RADIUS * body->girth);
    *box++ = box_of(bones_extent(spine, BONE_HEAD, BONE_HEAD, HEAD_RADIUS * body->head_scale),
                    shot->zoom);
    *box++ = box_of(extended(trunk, breast, TRUNK_RADIUS * body->girth), shot->zoom);
    for (BodySide side = 0; side < SIDES; side++) {
        const Frame *bone = skeleton.bone[side];
        *box++ = box_of(bones_extent(bone, BONE_UPPER_ARM, BONE_HAND, ARM_RADIUS * body->girth),
                        shot->zoom);
        *box++ =
            box_of(bones_extent(bone, BONE_THIGH, BONE_FOOT, LEG_RADIUS * body->girth), shot->zoom);
    }
}

/* It covers the weapon in every shot of the phase. */
static Rect find_hit_box(const Model *model, const ClipPhase *recipe, const Shots *shots,
                         int phase) {
    if (!recipe->striker || !rect_is_empty(recipe->box)) {
        return recipe->box;
    }
    Extent extent = NOTHING;
    for (const FigureShot *shot = shots->shot; shot < shots->shot + shots->count; shot++) {
        if (shot->phase != phase) {
            continue;
        }
        Skeleton skeleton = skeleton_of(model, shot);
        Weapon weapon = skeleton_weapon(&skeleton, &model->body, recipe->striker);
        extent = extended(extended(extent, weapon.base, weapon.radius), weapon.tip, weapon.radius);
    }
    float zoom = shots->shot[0].zoom;
    if (recipe->reaches_down) {
        extent.bottom = fminf(extent.bottom, recipe->down_to / zoom);
    }
    return box_of(extent, zoom);
}

/* The shot that shows half way through the phase. */
static const FigureShot *middle_shot(const Shots *shots, int phase) {
    int before = 0;
    int within = 0;
    for (const FigureShot *shot = shots->shot; shot < shots->shot + shots->count; shot++) {
        before += shot->phase < phase ? shot->ticks : 0;
        within += shot->phase == phase ? shot->ticks : 0;
    }
    const FigureShot *middle = shots->shot;
    for (int left = before + (within - 1) / 2; left >= middle->ticks; middle++) {
        left -= middle->ticks;
    }
    return middle;
}

PhaseBoxes boxes_of_phase(const Model *model, const ClipRecipe *clip, const Shots *shots,
                          int phase) {
    PhaseBoxes boxes = {.hit = find_hit_box(model, &clip->phase[phase], shots, phase)};
    find_hurt_boxes(model, middle_shot(shots, phase), boxes.hurt);
    return boxes;
}

static void print_box(FILE *out, const char *kind, Rect box) {
    if (!rect_is_empty(box)) {
        fprintf(out, "  %s %d %d %d %d\n", kind, box.x, box.y, box.w, box.h);
    }
}

static void print_clip(FILE *out, const Model *model, const ClipRecipe *clip) {
    Shots shots = shots_of_clip(model, clip);
    for (int phase = 0; phase < clip->phase_count; phase++) {
        PhaseBoxes boxes = boxes_of_phase(model, clip, &shots, phase);
        fprintf(out, "boxes %s %d\n", clip->name, phase);
        for (int i = 0; i < HURT_BOXES; i++) {
            print_box(out, "hurt", boxes.hurt[i]);
        }
        print_box(out, "hit", boxes.hit);
    }
    free(shots.shot);
}

bool boxes_write(const Model *model, const char *path, Error *error) {
    MemoryFile file;
    FILE *out = memory_file_open(&file);
    fputs("# Written by `coinop-bake boxes`. x y w h, with y up from the ground.\n", out);
    for (int i = 0; i < model->clip_count; i++) {
        print_clip(out, model, &model->clip[i]);
    }
    return memory_file_save(&file, path, error);
}
