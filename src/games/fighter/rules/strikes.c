#include "games/fighter/rules/strikes.h"

#include <limits.h>

#include "games/fighter/rules/action.h"
#include "games/fighter/rules/damage.h"
#include "games/fighter/rules/shots.h"

enum {
    JUGGLES_MOST = 3,
    STRIKES_MOST = SEATS * (1 + SHOTS_MOST),
    PARRY_HITSTOP = 14,
    GUARD_CANCEL_DAMAGE = 20
};

typedef struct {
    Strike strike[STRIKES_MOST];
    int count;
    bool hurt_known[SEATS];
    StageBoxes hurt[SEATS]; /* each side's, worked out when first needed */
} Strikes;

/* In the air, the move that put a victim there can always finish; another needs a juggle. */
static bool is_open(const Actor *victim, Immunity kind, int serial) {
    const Fighter *self = victim->self;
    if (fighter_immunity(victim->roster, self) & kind) {
        return false;
    }
    if (self->state != STATE_LAUNCHED && self->state != STATE_HIT_AIR) {
        return true;
    }
    return self->combo.last_serial == serial ||
           (self->juggled && self->combo.juggles < JUGGLES_MOST);
}

/* The rectangle around all that a hit box covers of a body; empty if it misses. */
static Rect covered(Rect hit, const StageBoxes *hurt) {
    Rect all = {0};
    for (int i = 0; i < hurt->count; i++) {
        Rect both = rect_intersection(hit, hurt->box[i]);
        if (!rect_is_empty(both)) {
            all = rect_is_empty(all) ? both : rect_around(all, both);
        }
    }
    return all;
}

/* The smallest hit box that touches gives the point: it is the fist, and a larger one its flame. */
static bool touches(const StageBoxes *hit, const StageBoxes *hurt, Point *at) {
    int smallest = INT_MAX;
    for (int i = 0; i < hit->count; i++) {
        Rect both = covered(hit->box[i], hurt);
        int size = hit->box[i].w + hit->box[i].h;
        if (!rect_is_empty(both) && size < smallest) {
            smallest = size;
            *at = pixels_of((2 * both.x + both.w) / 2, both.y + both.h / 2);
        }
    }
    return smallest < INT_MAX;
}

static bool guards(const Actor *victim, Height height) {
    const Fighter *self = victim->self;
    int direction =
        input_direction(&victim->side->input, match_towards(victim->match, victim->index));
    bool low = direction_up(direction) < 0;
    bool able = fighter_is_free(self) || (self->state == STATE_LAND && self->length <= 3);
    bool guarding = self->state == STATE_BLOCK || (able && direction_forward(direction) < 0);
    return guarding && height != (low ? HEIGHT_OVERHEAD : HEIGHT_LOW);
}

static Outcome judge(const Actor *victim, const Strike *strike) {
    const Action *action = &victim->self->action;
    const Move *move = fighter_move(victim->roster, victim->self);
    if (victim->self->state == STATE_TAUNT) {
        return OUTCOME_COUNTER_HIT;
    }
    if (!move) {
        return guards(victim, strike->blow.height) ? OUTCOME_BLOCK : OUTCOME_HIT;
    }
    const Phase *phase = &move->phase[action->phase];
    if (fighter_is_winding_up(victim->self)) {
        return OUTCOME_COUNTER_HIT;
    }
    if (phase->counter_heights & (strike->shot ? COUNTER_SHOTS : 1 << strike->blow.height)) {
        return OUTCOME_PARRY;
    }
    if (action->armour_used < phase->armour && strike->blow.weight != WEIGHT_SUPER) {
        return OUTCOME_ARMOUR;
    }
    bool recovering = action->phase == move->phase_count - 1 ||
                      (move->grab.range && victim->self->age >= move->startup + move->active);
    return recovering ? OUTCOME_HIT : OUTCOME_COUNTER_HIT;
}

static const StageBoxes *hurt_boxes(Strikes *all, const Actor *victim) {
    if (!all->hurt_known[victim->index]) {
        all->hurt_known[victim->index] = true;
        all->hurt[victim->index] = fighter_hurt_boxes(victim->roster, victim->self);
    }
    return &all->hurt[victim->index];
}

static void collect(Strikes *all, const Actor *victim, Strike strike, const StageBoxes *hit) {
    if (!is_open(victim, strike.shot ? IMMUNE_SHOT : IMMUNE_STRIKE, strike.serial)) {
        return;
    }
    if (touches(hit, hurt_boxes(all, victim), &strike.at)) {
        strike.outcome = judge(victim, &strike);
        all->strike[all->count++] = strike;
    }
}

static void collect_limb(Strikes *all, const Actor *attacker, const Actor *victim) {
    const Fighter *self = attacker->self;
    const Phase *phase = fighter_phase(attacker->roster, self);
    if (!phase || attacker->frozen || phase->holds || !action_is_armed(&self->action, phase)) {
        return;
    }
    Strike strike = {.side = attacker->index,
                     .blow = phase->blow,
                     .move = self->action.move,
                     .serial = self->action.serial,
                     .away = match_towards(attacker->match, attacker->index),
                     .maxed = self->max_ticks > 0 || self->action.desperate};
    if (self->action.feeble) {
        strike.blow.damage = GUARD_CANCEL_DAMAGE;
    }
    StageBoxes hit = fighter_hit_boxes(attacker->roster, self);
    collect(all, victim, strike, &hit);
}

static void collect_shot(Strikes *all, const Actor *attacker, const Actor *victim, Shot *shot) {
    const Phase *phase = shot_phase(attacker->roster, attacker->self, shot);
    if (!shot_is_armed(shot, &phase->shot)) {
        return;
    }
    Strike strike = {.side = attacker->index,
                     .blow = phase->blow,
                     .move = shot->move,
                     .serial = shot->serial,
                     .shot = shot,
                     .away = shot->vx ? sign_int(shot->vx) : shot->facing,
                     .maxed = attacker->self->max_ticks > 0 || shot->desperate};
    /* Only the last hit throws the victim clear. */
    if (shot->hits_left > 1) {
        strike.blow.knock = KNOCK_NONE;
        strike.blow.pushback /= 4;
        strike.blow.gauge /= 3;
        strike.blow.guard_damage /= 2;
        strike.blow.launch = (Point){SUBPIXELS, 4 * SUBPIXELS};
    }
    StageBoxes hit = {.box = {shot_strike_box(attacker, shot)}, .count = 1};
    collect(all, victim, strike, &hit);
}

static void open_cancel(const Actor *attacker, const Strike *strike) {
    Fighter *self = attacker->self;
    self->action.contact = strike->outcome == OUTCOME_PARRY         ? CONTACT_NONE
                           : strike->outcome <= OUTCOME_COUNTER_HIT ? CONTACT_HIT
                                                                    : CONTACT_BLOCKED;
    /* A projectile does not freeze its thrower, who gets the same time all the same. */
    self->action.contact_age = self->age + (strike->shot ? strike->blow.hitstop : 0);
    attacker->side->input.press.age = 0;
}

static void note_contact(const Actor *attacker, const Strike *strike) {
    Fighter *self = attacker->self;
    if (self->state == STATE_ATTACK && self->action.serial == strike->serial) {
        open_cancel(attacker, strike);
    }
    if (strike->shot) {
        shot_spend_hit(strike->shot, &shot_phase(attacker->roster, self, strike->shot)->shot);
        return;
    }
    self->action.phase_hits++;
    self->action.phase_hit |= strike->outcome <= OUTCOME_COUNTER_HIT;
    self->hitstop = strike->outcome == OUTCOME_PARRY ? 2 * PARRY_HITSTOP : strike->blow.hitstop;
    self->shaken = false;
}

/* The attacker stays frozen for longer, which is the answer's opening. */
static void answer_parry(const Actor *victim) {
    const Phase *phase = fighter_phase(victim->roster, victim->self);
    if (phase && phase->counter_move != NO_MOVE) {
        action_start(victim, phase->counter_move);
        victim->self->hitstop = PARRY_HITSTOP;
        victim->self->shaken = false;
    }
}

bool strikes_settle(const Actor actor[SEATS]) {
    Strikes all;
    all.count = 0;
    all.hurt_known[0] = all.hurt_known[1] = false;
    for (int side = 0; side < SEATS; side++) {
        collect_limb(&all, &actor[side], &actor[1 - side]);
        for (int i = 0; i < SHOTS_MOST; i++) {
            if (actor[side].side->shot[i].live) {
                collect_shot(&all, &actor[side], &actor[1 - side], &actor[side].side->shot[i]);
            }
        }
    }
    for (int i = 0; i < all.count; i++) {
        note_contact(&actor[all.strike[i].side], &all.strike[i]);
    }
    for (int i = 0; i < all.count; i++) {
        damage_apply(&actor[all.strike[i].side], &actor[1 - all.strike[i].side], &all.strike[i]);
    }
    for (int i = 0; i < all.count; i++) {
        if (all.strike[i].outcome == OUTCOME_PARRY) {
            answer_parry(&actor[1 - all.strike[i].side]);
        }
    }
    return all.count > 0;
}
