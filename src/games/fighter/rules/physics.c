#include "games/fighter/rules/physics.h"

#include <stdlib.h>

#include "games/fighter/rules/states.h"

enum {
    CORNER = 30 * SUBPIXELS, /* nobody gets behind a fighter who is this near a wall */
    SLIDE_SHARE = 5,         /* a fifth of the pushback that is left, each tick */
};

static int gravity_on(const Actor *actor) {
    const Fighter *self = actor->self;
    switch (self->state) {
    case STATE_ATTACK:
        return fighter_phase(actor->roster, self)->floats ? 0 : GRAVITY;
    case STATE_BACKDASH:
        return GRAVITY / 2;
    case STATE_LAUNCHED:
    case STATE_HIT_AIR:
        return TUMBLE_GRAVITY;
    default:
        return GRAVITY;
    }
}

void physics_fly(const Actor *actor) {
    Fighter *self = actor->self;
    if (self->state == STATE_HELD || fighter_is_winding_up(self)) {
        return;
    }
    self->x += self->vx;
    if (!self->airborne) {
        return;
    }
    self->y += self->vy;
    self->vy -= gravity_on(actor);
    if (self->y <= 0) {
        self->y = 0;
        self->vy = 0;
        self->airborne = false;
        states_land(actor);
    }
}

/* Returns the part of this tick's pushback that a wall refused. */
static int slide(Fighter *self) {
    int step = self->slide / SLIDE_SHARE;
    if (abs(step) < SUBPIXELS) {
        step = clamp_int(self->slide, -SUBPIXELS, SUBPIXELS);
    }
    self->slide -= step;
    int from = clamp_int(self->x, -WALL, WALL);
    self->x = clamp_int(from + step, -WALL, WALL);
    return self->slide_returns ? from + step - self->x : 0;
}

/* Whoever moved outward is held back, each in proportion. */
static void keep_on_screen(const Actor actor[SEATS]) {
    int apart = actor[1].self->x - actor[0].self->x;
    int excess = abs(apart) - GAP_MOST * SUBPIXELS;
    if (excess <= 0) {
        return;
    }
    int outward[SEATS] = {-sign_int(apart), sign_int(apart)};
    int64_t moved[SEATS];
    for (int i = 0; i < SEATS; i++) {
        moved[i] = 1 + max_int(0, (actor[i].self->x - actor[1 - i].seen->x) * outward[i]);
    }
    int64_t total = moved[0] + moved[1];
    for (int i = 0; i < SEATS; i++) {
        actor[i].self->x -= outward[i] * (int)((excess * moved[i] + total - 1) / total);
    }
}

bool physics_passes(const Roster *roster, const Fighter *fighter) {
    const Phase *phase = fighter_phase(roster, fighter);
    return fighter->state == STATE_ROLL || fighter->state == STATE_HELD || (phase && phase->passes);
}

static void guard_corners(const Actor actor[SEATS]) {
    for (int i = 0; i < SEATS; i++) {
        const Fighter *cornered = actor[i].self;
        Fighter *other = actor[1 - i].self;
        int wall_side = -match_towards(actor->match, i);
        bool in_a_throw = cornered->state == STATE_HELD || other->state == STATE_HELD;
        if (!in_a_throw && cornered->x * wall_side > WALL - CORNER &&
            (other->x - cornered->x) * wall_side > 0) {
            other->x = cornered->x;
        }
    }
}

static bool bodies_collide(const Actor actor[SEATS], Rect a, Rect b) {
    bool level = a.y < b.y + b.h && b.y < a.y + a.h;
    return level && a.x < b.x + b.w && b.x < a.x + a.w &&
           !physics_passes(actor->roster, actor[0].self) &&
           !physics_passes(actor->roster, actor[1].self);
}

void physics_separate(const Actor actor[SEATS]) {
    Fighter *first = actor[0].self;
    Fighter *second = actor[1].self;
    Match *match = actor->match;
    guard_corners(actor);
    if (first->x != second->x) {
        match->order = sign_int(second->x - first->x);
    }
    if (!bodies_collide(actor, fighter_push_box(actor->roster, first),
                        fighter_push_box(actor->roster, second))) {
        return;
    }
    int share = (1 - fighters_gap(actor->roster, first, second)) / 2;
    first->x -= match->order * share;
    second->x += match->order * share;
    int beyond =
        first->x - clamp_int(first->x, -WALL, WALL) + second->x - clamp_int(second->x, -WALL, WALL);
    first->x -= beyond;
    second->x -= beyond;
}

static bool meets_wall(const Fighter *self, const Fighter *other) {
    int way = sign_int(self->vx);
    bool at_edge = (self->x - other->x) * way >= (GAP_MOST - 1) * SUBPIXELS;
    return self->state == STATE_LAUNCHED &&
           (self->x * way >= WALL || (at_edge && self->rebound == KNOCK_WALL));
}

void physics_move(const Actor actor[SEATS]) {
    int refused[SEATS] = {0};
    for (int i = 0; i < SEATS; i++) {
        if (!actor[i].frozen) {
            physics_fly(&actor[i]);
            refused[i] = actor[i].self->slide ? slide(actor[i].self) : 0;
        }
    }
    for (int i = 0; i < SEATS; i++) {
        Fighter *self = actor[i].self;
        self->x = clamp_int(self->x - (self->airborne ? 0 : refused[1 - i]), -WALL, WALL);
    }
    keep_on_screen(actor);
    for (int i = 0; i < SEATS; i++) {
        if (!actor[i].frozen && meets_wall(actor[i].self, actor[1 - i].self)) {
            states_hit_wall(&actor[i]);
        }
    }
    physics_separate(actor);
}
