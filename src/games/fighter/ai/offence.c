/* Punishing, opening an attack, and attacks from the air. */
#include <stdlib.h>

#include "games/fighter/ai/mind.h"
#include "games/fighter/rules/movement.h"

enum {
    STRIKE_HEIGHT = 110, /* pixels; above it a falling opponent is out of a ground blow's reach */
    CHASE_TICKS = 8,     /* of slack that make it worth running in for a better punish */
};

static int ticks_to_land(const Mind *mind, const Move *move) {
    const Phase *first = move_first_blow(move);
    int ticks = hands_entry_ticks(move) + move->startup + move->active / 8;
    if (first->shoots) {
        int speed = first->shot.speed.x;
        return ticks +
               max_int(first->shot.delay, speed > 0 ? mind->guess.distance * SUBPIXELS / speed : 0);
    }
    int run = move->grab.range ? move->phase[0].speed.x : 0;
    int spare = move_range_on(move, mind->guess.character) - mind->guess.distance;
    return ticks + (run > 0 ? max_int(0, move->active - spare * SUBPIXELS / run) : 0);
}

static int best_punish(const Mind *mind, int ticks) {
    int chosen = NO_MOVE;
    int best = 0;
    for (int i = 0; i < mind->character->move_count; i++) {
        const Move *move = &mind->character->move[i];
        if (!move_first_blow(move) || move->input.posture == POSTURE_AIR || move->grab.air ||
            move->kind == KIND_THROW || ticks_to_land(mind, move) >= ticks ||
            !mind_reaches(mind, move, mind->guess.distance) || !mind_can_use(mind, i)) {
            continue;
        }
        int worth = combos_worth(mind, i);
        if (worth > best) {
            best = worth;
            chosen = i;
        }
    }
    return chosen;
}

static int opening_ticks(const Mind *mind) {
    const Guess *guess = &mind->guess;
    const Cpu *cpu = mind->cpu;
    FighterState state = guess->seen->state;
    if (state == STATE_ATTACK && guess->seen->serial == cpu->blocked_serial) {
        return cpu->blocked_until - cpu->sight.clock;
    }
    bool recovering = guess->move && guess->age >= guess->move->startup + guess->move->active;
    bool helpless = state == STATE_DIZZY || state == STATE_GUARD_CRUSH || state == STATE_MAX ||
                    state == STATE_TAUNT || guess->seen->crumpling ||
                    (state == STATE_ROLL && guess->age >= ROLL_SAFE_TICKS - 3);
    return recovering || helpless ? guess->busy_ticks : 0;
}

bool offence_punish(const Mind *mind) {
    const Guess *guess = &mind->guess;
    int ticks = opening_ticks(mind);
    if (ticks <= 2 || (guess->shot_ticks >= 0 && guess->shot_ticks < ticks) ||
        !mind_notices(mind, NOTICE_OPENING,
                      guess->seen->serial * FIGHTER_STATES + (int)guess->seen->state,
                      mind->skill->punish)) {
        return false;
    }
    int gap = guess->distance - (mind->character->width + guess->character->width) / 2;
    int run_ticks = (gap - CLOSE_GAP / 2) * SUBPIXELS / mind->character->run_speed;
    if (run_ticks > 0 &&
        ticks > run_ticks + CHASE_TICKS + (mind->self->state == STATE_RUN ? 0 : 3)) {
        if (hands_are_idle(&mind->cpu->hands) || !mind->cpu->pressing) {
            mind_run(mind, 1);
        }
        return true;
    }
    if (guess->air_ticks > 0 && ticks > guess->air_ticks + CHASE_TICKS) {
        mind_hold(mind, 1, 1);
        return true;
    }
    int move = guess->height > STRIKE_HEIGHT ? NO_MOVE : best_punish(mind, ticks);
    if (move != NO_MOVE) {
        mind_perform(mind, move);
        mind->cpu->sure = true;
    }
    return move != NO_MOVE;
}

bool offence_open(const Mind *mind, bool low) {
    const Character *character = mind->character;
    int chosen = NO_MOVE;
    int best = 0;
    for (int i = 0; i < character->combo_count; i++) {
        int index = character->combo[i].move[0];
        const Move *move = &character->move[index];
        if (move->input.posture == POSTURE_AIR || !mind_reaches(mind, move, mind->guess.distance) ||
            !mind_can_use(mind, index)) {
            continue;
        }
        bool is_low = move->phase[1].blow.height == HEIGHT_LOW;
        int worth =
            40 - move->startup * 2 + (is_low == low ? 20 : 0) + rng_below(&mind->cpu->rng, 12);
        if (worth > best) {
            best = worth;
            chosen = index;
        }
    }
    if (chosen != NO_MOVE) {
        mind_perform(mind, chosen);
    }
    return chosen != NO_MOVE;
}

static int air_normal(const Mind *mind) {
    int chosen = NO_MOVE;
    int best = 0;
    for (int i = 0; i < mind->character->move_count; i++) {
        const Move *move = &mind->character->move[i];
        if (move->input.posture != POSTURE_AIR || move->kind > KIND_COMMAND ||
            !move_first_blow(move)) {
            continue;
        }
        /* The lower that a blow reaches, the surer it is against someone crouching. */
        int worth = 200 + move->reach + move_damage(move) - move_first_blow(move)->boxes.hit[0].y -
                    8 * move->startup + rng_below(&mind->cpu->rng, 30);
        if (worth > best) {
            best = worth;
            chosen = i;
        }
    }
    return chosen;
}

void offence_kick_when_due(const Fighter *self, Hands *hands) {
    enum { TICKS_BEFORE_LANDING = 13 };
    if (self->state == STATE_JUMP && self->length - self->age == TICKS_BEFORE_LANDING &&
        hands_are_idle(hands)) {
        hands_add(hands, 5, BUTTON_D, 1);
    }
}

bool offence_use_air_special(const Mind *mind, int within_ticks) {
    enum { DIVE_RANGE = 230, USUAL_PERCENT = 35, FLYER_PERCENT = 70, FLYER_JUMP = 65 };
    int since = mind->self->age - mind->self->length / 3;
    bool flyer = mind->character->style.jump >= FLYER_JUMP;
    if (since < 0 || since >= within_ticks ||
        !mind_chance(mind, flyer ? FLYER_PERCENT : USUAL_PERCENT)) {
        return false;
    }
    bool near = mind->guess.distance < DIVE_RANGE;
    int uses = USE_APPROACH | USE_ZONE | (near ? USE_MIXUP | USE_POKE | USE_ESCAPE : 0);
    int move = mind_pick(mind, uses, near ? 0 : mind->guess.distance);
    if (move != NO_MOVE) {
        mind_perform(mind, move);
    }
    return move != NO_MOVE;
}

/* A grab for someone who is in the air too, or NO_MOVE. */
static int air_grab(const Mind *mind) {
    for (int i = 0; mind->guess.air_ticks > 0 && i < mind->character->move_count; i++) {
        const Move *move = &mind->character->move[i];
        if (move->grab.air && move->input.posture == POSTURE_AIR && mind_can_use(mind, i) &&
            mind_reaches(mind, move, mind->guess.distance)) {
            return i;
        }
    }
    return NO_MOVE;
}

void offence_in_air(const Mind *mind) {
    enum { LEAD_TICKS = 8, CONTACT_HEIGHT = 70, AIR_RANGE = 125 };
    const Fighter *self = mind->self;
    const Guess *guess = &mind->guess;
    if (!hands_are_idle(&mind->cpu->hands) || offence_use_air_special(mind, 1)) {
        return;
    }
    int height =
        (self->y + self->vy * LEAD_TICKS - GRAVITY * LEAD_TICKS * LEAD_TICKS / 2) / SUBPIXELS;
    int distance = abs(guess->x - (self->x + self->vx * LEAD_TICKS) / SUBPIXELS);
    bool falling_on = self->vy <= GRAVITY * 2 && height <= CONTACT_HEIGHT;
    int move = NO_MOVE;
    if (distance < AIR_RANGE && (falling_on || (guess->air_ticks > LEAD_TICKS && !guess->down)) &&
        !mind_chance(mind, mind->skill->dither)) {
        move = air_grab(mind);
        move = move == NO_MOVE ? air_normal(mind) : move;
    }
    if (move != NO_MOVE) {
        mind_perform(mind, move);
    }
}
