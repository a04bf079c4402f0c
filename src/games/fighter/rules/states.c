#include "games/fighter/rules/states.h"

#include <stdlib.h>
#include <string.h>

#include "games/fighter/rules/action.h"
#include "games/fighter/rules/movement.h"

enum {
    LAND_TICKS = 1,
    RESET_LAND_TICKS = 3, /* after being hit out of the air */
    FALL_TICKS = 16,
    HARD_FALL_TICKS = 30,
    DOWN_TICKS = 8,
    INTRO_TICKS = 80,
    RIVAL_INTRO_TICKS = 96,
    WALL_HITSTOP = 6,
    WALL_HIT_SPEED = 6 * SUBPIXELS, /* under which a body only slides down the wall */
    DAZE_REST_TICKS = 120,
    GUARD_REST_TICKS = 60,
    GUARD_REGAIN_EVERY = 6,
    TICKS_OFF_DIZZY_A_PRESS = 3,
};

static const Point GROUND_REBOUND = {2 * SUBPIXELS, 16 * SUBPIXELS};
static const Point WALL_REBOUND = {9 * SUBPIXELS, 14 * SUBPIXELS};

static void run_clocks(const Actor *actor) {
    Fighter *self = actor->self;
    self->age++;
    self->clip_age++;
    self->unthrowable -= self->unthrowable > 0;
    self->max_ticks -= self->max_ticks > 0;
    self->rest += self->state < STATE_BLOCK;
    if (self->rest >= DAZE_REST_TICKS) {
        self->daze = 0;
    }
    if (self->rest >= GUARD_REST_TICKS && self->rest % GUARD_REGAIN_EVERY == 0) {
        self->guard = min_int(self->guard + 1, GUARD_FULL);
    }
}

static void recover(const Actor *actor) {
    movement_release(actor);
    actor->self->unthrowable = UNTHROWABLE_TICKS;
}

static void get_up(const Actor *actor) {
    Fighter *self = actor->self;
    if (!self->dazed || actor->match->phase != MATCH_FIGHT) {
        recover(actor);
        return;
    }
    self->dazed = false;
    self->daze = 0;
    fighter_enter(self, STATE_DIZZY, BODY_DIZZY, DIZZY_TICKS);
    actor_emit(actor, FIGHT_DIZZY);
}

static void fall(const Actor *actor, BodyClip clip) {
    Fighter *self = actor->self;
    fighter_enter(self, STATE_FALL, clip, self->hard_fall ? HARD_FALL_TICKS : FALL_TICKS);
    self->slide_returns = false;
    self->combo.running = false;
}

static void run_out(const Actor *actor) {
    Fighter *self = actor->self;
    switch (self->state) {
    case STATE_FALL:
        fighter_enter(self, self->life > 0 ? STATE_DOWN : STATE_KO, BODY_DOWN,
                      self->life > 0 ? DOWN_TICKS : 0);
        break;
    case STATE_DOWN:
        fighter_enter(self, STATE_GETUP, BODY_GETUP, GETUP_TICKS);
        break;
    case STATE_GETUP:
        get_up(actor);
        break;
    case STATE_TAUNT:
        actor_gain_gauge(actor, TAUNT_GAUGE);
        movement_release(actor);
        break;
    case STATE_HIT:
        if (fighter_is_crumpling(self)) {
            fall(actor, BODY_COLLAPSE);
            actor_emit(actor, FIGHT_FALL);
        } else {
            recover(actor);
        }
        break;
    case STATE_BLOCK:
    case STATE_GUARD_CRUSH:
    case STATE_THROW_ESCAPE:
        recover(actor);
        break;
    default:
        movement_release(actor);
    }
}

void states_advance(const Actor *actor) {
    Fighter *self = actor->self;
    const Input *input = &actor->side->input;
    run_clocks(actor);
    if (self->state == STATE_DIZZY && (input->pressed || input->run[0].since == input->now)) {
        self->age += TICKS_OFF_DIZZY_A_PRESS;
    }
    if (self->state == STATE_ATTACK) {
        action_advance(actor);
    } else if (self->state == STATE_PREJUMP || self->state == STATE_BACKDASH ||
               self->state == STATE_ROLL) {
        movement_advance(actor);
    } else if (self->length > 0 && self->age >= self->length && !self->airborne) {
        run_out(actor);
    }
}

static void rebound(Fighter *self, BodyClip clip, int vx, int vy) {
    self->airborne = true;
    fighter_enter(self, STATE_LAUNCHED, clip, 0);
    self->y = max_int(self->y, 1);
    self->vx = vx;
    self->vy = vy;
    self->juggled = true;
    self->rebound = KNOCK_NONE;
}

void states_hit_wall(const Actor *actor) {
    Fighter *self = actor->self;
    int back = -sign_int(self->vx);
    if (self->rebound == KNOCK_WALL) {
        rebound(self, BODY_WALL_HIT, back * WALL_REBOUND.x, WALL_REBOUND.y);
        self->hitstop = WALL_HITSTOP;
        self->shaken = true;
    } else if (abs(self->vx) >= WALL_HIT_SPEED) {
        fighter_enter(self, STATE_LAUNCHED, BODY_WALL_HIT, 0);
        self->vx = back * SUBPIXELS;
    } else {
        return;
    }
    self->facing = back;
    actor_emit(actor, FIGHT_WALL);
}

static void hit_ground(const Actor *actor) {
    enum { SKID_TICKS = 5, SKID_MOST = 60 * SUBPIXELS };
    Fighter *self = actor->self;
    if (self->rebound == KNOCK_BOUNCE) {
        rebound(self, BODY_LIMP, sign_int(self->vx) * GROUND_REBOUND.x, GROUND_REBOUND.y);
        self->clip_age = TOPPLED_TICKS;
        actor_emit(actor, FIGHT_BOUNCE);
        return;
    }
    self->slide = clamp_int(self->vx * SKID_TICKS, -SKID_MOST, SKID_MOST);
    fall(actor, self->hard_fall ? BODY_BOUNCE : BODY_FALL);
    actor_emit(actor, FIGHT_FALL)->amount = self->hard_fall;
}

static void introduce(const Actor *actor) {
    const Character *opponent = &actor->roster->character[actor->seen->character];
    bool rival = actor->character->boss || strcmp(actor->character->rival, opponent->name) == 0;
    fighter_enter(actor->self, STATE_INTRO, rival ? BODY_INTRO_RIVAL : BODY_INTRO,
                  rival ? RIVAL_INTRO_TICKS : INTRO_TICKS);
}

void states_land(const Actor *actor) {
    Fighter *self = actor->self;
    if (self->state == STATE_LAUNCHED) {
        hit_ground(actor);
        return;
    }
    self->vx = 0;
    self->long_jump = false;
    actor_emit(actor, FIGHT_LAND);
    if (self->state == STATE_ATTACK) {
        action_land(actor);
    } else if (self->state == STATE_DROP) {
        introduce(actor);
    } else if (self->state == STATE_HIT_AIR) {
        fighter_enter(self, STATE_LAND, BODY_LAND, RESET_LAND_TICKS);
        self->combo.running = false;
        self->unthrowable = RESET_LAND_TICKS + UNTHROWABLE_TICKS;
    } else if (self->state != STATE_BACKDASH) {
        fighter_enter(self, STATE_LAND, BODY_LAND, LAND_TICKS);
    }
}
