#include "games/fighter/rules/shots.h"

#include <stdlib.h>

/* From the middle of the view: past the screen's edge, wherever the camera has stopped. */
enum { OUT_OF_SIGHT = 400 * SUBPIXELS, CAMERA_MOST = 230 * SUBPIXELS, SPEED_MOST = 64 * SUBPIXELS };

bool shots_allow(const Character *character, const Side *side, int index) {
    const Move *move = &character->move[index];
    int out = 0;
    int most = 0;
    for (int i = 0; i < SHOTS_MOST; i++) {
        const Shot *shot = &side->shot[i];
        if (shot->live && (shot->move == index || shot->move == move->other_form)) {
            out++;
            most = character->move[shot->move].phase[shot->phase].shot.most;
        }
    }
    return out == 0 || out < most;
}

void shots_throw(const Actor *actor, const Phase *phase) {
    const Fighter *self = actor->self;
    const ShotSpec *spec = &phase->shot;
    /* With no room left, the oldest gives way. */
    Shot *shot = &actor->side->shot[0];
    for (int i = 1; i < SHOTS_MOST && shot->live; i++) {
        Shot *other = &actor->side->shot[i];
        shot = !other->live || other->age > shot->age ? other : shot;
    }
    *shot = (Shot){
        .live = true,
        .desperate = self->action.desperate,
        .move = self->action.move,
        .phase = self->action.phase,
        .serial = self->action.serial,
        .x = (spec->aimed ? actor->seen->x : self->x) + self->facing * spec->at.x * SUBPIXELS,
        .y = spec->grounded ? 0 : (spec->aimed ? 0 : self->y) + spec->at.y * SUBPIXELS,
        .vx = self->facing * spec->speed.x,
        .vy = spec->grounded ? 0 : spec->speed.y,
        .facing = self->facing,
        .age = -1,
        .hits_left = spec->hits,
    };
}

static void emit_at_shot(const Actor *actor, MatchEventKind kind, const Shot *shot) {
    const Phase *phase = shot_phase(actor->roster, actor->self, shot);
    MatchEvent *event = actor_emit(actor, kind);
    event->at = pixels_of(shot->x, shot->y);
    event->facing = shot->facing;
    event->move = shot->move;
    event->weight = phase->blow.weight;
    event->effect = phase->blow.effect;
}

static void fly(const Actor *actor, Shot *shot) {
    const Phase *phase = shot_phase(actor->roster, actor->self, shot);
    const ShotSpec *spec = &phase->shot;
    if (++shot->age == 0) {
        return;
    }
    /* A projectile with more hits to give lingers on its victim. */
    if (shot->pause > 0) {
        shot->pause--;
    } else {
        shot->x += shot->vx;
        shot->y += shot->vy;
        shot->vx =
            clamp_int(shot->vx + shot->facing * spec->acceleration.x, -SPEED_MOST, SPEED_MOST);
        shot->vy = spec->grounded
                       ? 0
                       : clamp_int(shot->vy + spec->acceleration.y, -SPEED_MOST, SPEED_MOST);
    }
    bool grounds = shot->vy < 0 && shot->y <= spec->size.y * SUBPIXELS / 2;
    if (grounds && spec->bounces) {
        shot->vy = -shot->vy * 3 / 4;
    } else if (grounds) {
        shot->live = false;
        if (phase->blow.effect != NO_CUE) {
            emit_at_shot(actor, FIGHT_EFFECT, shot);
        }
    }
    int middle = clamp_int((actor->self->x + actor->seen->x) / 2, -CAMERA_MOST, CAMERA_MOST);
    if (shot->age >= spec->life || abs(shot->x - middle) > OUT_OF_SIGHT) {
        shot->live = false;
    }
}

void shots_fly(const Actor *actor) {
    for (int i = 0; i < SHOTS_MOST; i++) {
        if (actor->side->shot[i].live) {
            fly(actor, &actor->side->shot[i]);
        }
    }
}

bool shot_is_armed(const Shot *shot, const ShotSpec *spec) {
    return shot->live && shot->hits_left > 0 && shot->pause == 0 && shot->age >= spec->delay;
}

void shot_spend_hit(Shot *shot, const ShotSpec *spec) {
    shot->hits_left--;
    shot->pause = shot->hits_left > 0 ? spec->pause : 0;
    shot->live = shot->hits_left > 0 || spec->lasting;
}

static bool can_clash(const Actor *actor, const Shot *shot) {
    return shot->live && shot->age >= shot_phase(actor->roster, actor->self, shot)->shot.delay &&
           !shot_phase(actor->roster, actor->self, shot)->shot.lasting;
}

/* With the ground that it has just covered, so that two cannot pass, even from point blank. */
static Rect swept_box(const Actor *actor, const Shot *shot) {
    Rect box = shot_box(actor->roster, actor->self, shot);
    bool from_hand = shot->age == 0 && !shot_phase(actor->roster, actor->self, shot)->shot.aimed;
    int from = from_hand ? actor->self->x : shot->x - shot->vx;
    int left = min_int(box.x, from);
    return (Rect){left, box.y, max_int(box.x + box.w, from) - left, box.h};
}

Rect shot_strike_box(const Actor *actor, const Shot *shot) {
    enum { UNDER_CROUCH = 80 * SUBPIXELS };
    const ShotSpec *spec = &shot_phase(actor->roster, actor->self, shot)->shot;
    if (shot->age > 0 || spec->aimed || spec->speed.x == 0) {
        return shot_box(actor->roster, actor->self, shot);
    }
    Rect box = swept_box(actor, shot);
    int bottom = min_int(box.y, actor->self->y + UNDER_CROUCH);
    return (Rect){box.x, bottom, box.w, box.y + box.h - bottom};
}

/* Fills in each shot's box, empty if it cannot clash; false if none can. */
static bool find_clash_boxes(const Actor *actor, Rect box[SHOTS_MOST]) {
    bool any = false;
    for (int i = 0; i < SHOTS_MOST; i++) {
        bool able = can_clash(actor, &actor->side->shot[i]);
        box[i] = able ? swept_box(actor, &actor->side->shot[i]) : (Rect){0};
        any |= able;
    }
    return any;
}

void shots_clash(const Actor actor[SEATS]) {
    Rect box[SEATS][SHOTS_MOST];
    if (!find_clash_boxes(&actor[0], box[0]) || !find_clash_boxes(&actor[1], box[1])) {
        return;
    }
    bool met[SEATS][SHOTS_MOST] = {{false}};
    bool any = false;
    for (int i = 0; i < SHOTS_MOST; i++) {
        for (int k = 0; k < SHOTS_MOST && box[0][i].w > 0; k++) {
            if (!rect_is_empty(rect_intersection(box[0][i], box[1][k]))) {
                met[0][i] = met[1][k] = any = true;
            }
        }
    }
    for (int side = 0; any && side < SEATS; side++) {
        for (int i = 0; i < SHOTS_MOST; i++) {
            Shot *shot = &actor[side].side->shot[i];
            if (met[side][i]) {
                emit_at_shot(&actor[side], FIGHT_CLASH, shot);
                shot_spend_hit(shot, &shot_phase(actor->roster, actor[side].self, shot)->shot);
            }
        }
    }
}
