#include "games/fighter/rules/throws.h"

#include "games/fighter/rules/action.h"
#include "games/fighter/rules/damage.h"
#include "games/fighter/rules/states.h"

enum {
    ESCAPE_TICKS = 20,
    ESCAPE_PUSH = 56 * SUBPIXELS,
    AIR_GRAB_HEIGHT = 170 * SUBPIXELS, /* between the two origins */
};

bool throws_can_catch(const Roster *roster, const Fighter *thrower, const Move *move,
                      const Fighter *victim) {
    if (victim->airborne != move->grab.air || victim->unthrowable > 0 ||
        (fighter_immunity(roster, victim) & IMMUNE_THROW) ||
        fighters_gap(roster, thrower, victim) > move->grab.range * SUBPIXELS) {
        return false;
    }
    if (victim->airborne) {
        return victim->state != STATE_HIT_AIR && victim->y - thrower->y <= AIR_GRAB_HEIGHT &&
               (victim->state != STATE_LAUNCHED || victim->juggled);
    }
    /* Only a command grab can continue a combo. */
    return move->kind != KIND_THROW || victim->state != STATE_HIT;
}

static const Move *catching_move(const Actor *actor, const Fighter *victim) {
    const Move *move = fighter_move(actor->roster, actor->self);
    const Action *action = &actor->self->action;
    if (!move || !move->grab.range || action->caught || actor->frozen) {
        return NULL;
    }
    int active_for = action->phase_age - move->grab.startup;
    bool active = active_for >= 0 && active_for < move->grab.active;
    return active && throws_can_catch(actor->roster, actor->self, move, victim) ? move : NULL;
}

static void break_apart(const Actor actor[SEATS]) {
    for (int i = 0; i < SEATS; i++) {
        Fighter *self = actor[i].self;
        self->airborne = self->y > 0;
        fighter_enter(self, STATE_THROW_ESCAPE, BODY_THROW_ESCAPE, ESCAPE_TICKS);
        self->facing = match_towards(actor->match, i);
        self->crouching = false;
        self->combo.running = false;
        self->hitstop = 0;
        self->vx = 0;
        self->vy = 0;
        self->slide = -self->facing * ESCAPE_PUSH;
        self->slide_returns = true;
        actor[i].side->input.press.waiting = false;
    }
}

static void catch_victim(const Actor *thrower, const Actor *victim) {
    Fighter *held = victim->self;
    thrower->self->action.caught = true;
    thrower->self->facing = match_towards(thrower->match, thrower->index);
    thrower->self->slide = 0;
    action_enter_phase(thrower, 1);
    const Phase *phase = fighter_phase(thrower->roster, thrower->self);
    MatchEvent *event = actor_emit(thrower, FIGHT_GRAB);
    event->at = pixels_of((held->x + thrower->self->x) / 2, held->y + 110 * SUBPIXELS);
    fighter_enter(held, STATE_HELD, phase->hold_clip, 0);
    held->facing = -thrower->self->facing;
    held->crouching = false;
    held->hitstop = 0;
    held->slide = 0;
    victim->side->input.press.waiting = false;
}

bool throws_settle(const Actor actor[SEATS]) {
    const Move *move[SEATS] = {catching_move(&actor[0], actor[1].self),
                               catching_move(&actor[1], actor[0].self)};
    if (!move[0] && !move[1]) {
        return false;
    }
    if (move[0] && move[1] && move[0]->kind == move[1]->kind) {
        break_apart(actor);
        actor_emit(&actor[0], FIGHT_THROW_ESCAPE);
        actor_emit(&actor[1], FIGHT_THROW_ESCAPE);
        return true;
    }
    int winner = !move[0] || (move[1] && move[1]->kind > move[0]->kind);
    catch_victim(&actor[winner], &actor[1 - winner]);
    return true;
}

static bool escapes(const Actor *thrower, const Actor *victim) {
    const Input *input = &victim->side->input;
    return fighter_move(thrower->roster, thrower->self)->kind == KIND_THROW &&
           victim->self->age <= THROW_ESCAPE_TICKS &&
           thrower->self->action.contact == CONTACT_NONE &&
           (input->pressed & (BUTTON_C | BUTTON_D)) && input->run[0].x != 0;
}

/* The victim arrives at the phase's place on its last tick. A wall moves the thrower instead. */
static void carry(Fighter *thrower, Fighter *held, const Phase *phase) {
    int ticks_left = max_int(1, phase->ticks - thrower->action.phase_age);
    held->x += (thrower->x + thrower->facing * phase->hold_at.x * SUBPIXELS - held->x) / ticks_left;
    held->y += (max_int(0, thrower->y + phase->hold_at.y * SUBPIXELS) - held->y) / ticks_left;
    int beyond = held->x - clamp_int(held->x, -WALL, WALL);
    held->x -= beyond;
    thrower->x = clamp_int(thrower->x - beyond, -WALL, WALL);
    if (held->clip != phase->hold_clip) {
        held->clip = phase->hold_clip;
        held->clip_age = 0;
    }
}

/* The blow is that of the last phase that held, which is what the victim last saw. */
static void let_go(const Actor *thrower, const Actor *victim) {
    const Move *move = fighter_move(thrower->roster, victim->seen);
    const Blow *blow = &move->phase[victim->seen->action.phase].blow;
    int away = sign_int(victim->self->x - thrower->self->x);
    bool upright = victim->self->clip == BODY_HELD;
    damage_knock_down(victim->self, blow, away ? away : thrower->self->facing);
    victim->self->clip_age = upright ? 0 : TOPPLED_TICKS;
    victim->self->hard_fall |= blow->knock == KNOCK_NONE;
}

void throws_carry(const Actor actor[SEATS]) {
    int side = actor[0].self->state == STATE_HELD ? 1 : 0;
    const Actor *thrower = &actor[side];
    const Actor *victim = &actor[1 - side];
    if (victim->self->state != STATE_HELD || thrower->frozen) {
        return;
    }
    const Phase *phase = fighter_phase(thrower->roster, thrower->self);
    if (!phase || !phase->holds) {
        let_go(thrower, victim);
    } else if (escapes(thrower, victim)) {
        victim->self->y = 0;
        break_apart(actor);
        actor_emit(victim, FIGHT_THROW_ESCAPE);
    } else {
        carry(thrower->self, victim->self, phase);
        Action *action = &thrower->self->action;
        if ((action->phase_age + 1) * phase->hits >= (action->phase_hits + 1) * phase->ticks &&
            action->phase_hits < phase->hits) {
            damage_held(thrower, victim, &phase->blow);
        }
    }
}
