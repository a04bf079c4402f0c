#include "tools/bake/figure/picture.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "tools/bake/figure/plate.h"

enum { MARGIN_PX = 2, REACH_MOST_PX = 800 };

static Point pixel_of(Vec point, float zoom) {
    return (Point){(int)lroundf(point.x * zoom), (int)lroundf(-point.y * zoom)};
}

static Rect figure_area(const FigureRig *rig, const FigureShot *shot) {
    Rect area = {0, 0, 1, 1};
    for (int i = 0; i < rig->solid_count; i++) {
        if (rig->solid[i].shape->effect == EFFECT_ADD) {
            area = rect_around(area, tracer_solid_area(&rig->solid[i], rig->zoom));
        }
    }
    if (shot->smear) {
        Weapon weapon = skeleton_weapon(&rig->skeleton, &rig->model->body, shot->striker);
        Solid swing = {.from = weapon.pivot, .to = weapon.pivot};
        swing.bound = 1.5f * vec_length(vec_sub(weapon.tip, weapon.pivot)) + weapon.radius;
        area = rect_around(area, tracer_solid_area(&swing, rig->zoom));
    }
    return rect_intersection(rect_inset(area, -MARGIN_PX), rect_inset((Rect){0}, -REACH_MOST_PX));
}

static void develop(Plate *plate, const FigureShot *shot) {
    plate_expose(plate);
    plate_light(plate);
    plate_ink(plate);
    plate_colour(plate);
    plate_draw_face(plate);
    if (shot->smear) {
        const Proportions *body = &plate->rig->model->body;
        Skeleton before = skeleton_posed(body, &shot->before.joints, shot->zoom, 0);
        Weapon from = skeleton_weapon(&before, body, shot->striker);
        Weapon to = skeleton_weapon(&plate->rig->skeleton, body, shot->striker);
        plate_smear(plate, &from, &to);
    }
}

static void find_marks(const FigureRig *rig, Striker striker, Point *mark) {
    const Skeleton *skeleton = &rig->skeleton;
    const Proportions *body = &rig->model->body;
    const Joints *joints = &rig->pose->joints;
    Vec point[MARK_COUNT] = {
        [MARK_HEAD] = skeleton->bone[SIDE_RIGHT][BONE_HEAD].origin,
        [MARK_CHEST] = skeleton_point(skeleton, SIDE_RIGHT, (Anchor){BONE_CHEST, {0, 10, 0}}),
        [MARK_HIP] = skeleton->bone[SIDE_RIGHT][BONE_HIP].origin,
        [MARK_LEAD_HAND] = skeleton_weapon(skeleton, body, STRIKER_LEFT_HAND).tip,
        [MARK_REAR_HAND] = skeleton_weapon(skeleton, body, STRIKER_RIGHT_HAND).tip,
        [MARK_LEAD_FOOT] = skeleton_weapon(skeleton, body, STRIKER_LEFT_FOOT).tip,
        [MARK_REAR_FOOT] = skeleton_weapon(skeleton, body, STRIKER_RIGHT_FOOT).tip,
        [MARK_STRIKE] = switch_is_on(joints->carrying)
                            ? vec(joints->carry[0], joints->carry[1], 0)
                            : skeleton_weapon(skeleton, body, striker).tip};
    for (int i = 0; i < MARK_COUNT; i++) {
        mark[i] = pixel_of(point[i], rig->zoom);
    }
}

static uint8_t *cut_out(const Plate *plate, Rect part) {
    uint8_t *indices = memory_new((size_t)part.w * part.h, 1);
    for (int y = 0; y < part.h; y++) {
        int start = (part.y - plate->area.y + y) * plate->area.w + part.x - plate->area.x;
        memcpy(&indices[y * part.w], &plate->indices[start], (size_t)part.w);
    }
    return indices;
}

BakePicture picture_render(const Model *model, const FigureShot *shot) {
    FigureRig rig = rig_build(model, &shot->pose, shot->zoom);
    Rect kept = figure_area(&rig, shot);
    Plate plate = {.rig = &rig, .area = rect_inset(kept, -1)};
    plate.texel = memory_new((size_t)plate.area.w * plate.area.h, sizeof *plate.texel);
    plate.indices = memory_new((size_t)plate.area.w * plate.area.h, 1);
    develop(&plate, shot);

    BakePicture picture = {.indices = cut_out(&plate, kept), .w = kept.w, .h = kept.h};
    picture.origin = (Point){-kept.x, -kept.y};
    find_marks(&rig, shot->striker, picture.mark);
    free(plate.texel);
    free(plate.indices);
    rig_free(&rig);
    return picture;
}

void picture_free(BakePicture *picture) {
    free((void *)picture->indices);
    picture->indices = NULL;
}
