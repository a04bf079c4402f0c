#include "games/fighter/ghost/situation.h"

#include "games/fighter/ai/cpu.h"
#include "games/fighter/rules/movement.h"

enum {
    STEP_EVERY = 6, /* ticks between decisions on foot */
    LEAD_TICKS = 6, /* before being free: enough to enter a super */
    OPENING_TICKS = 60,
    SHOT_WATCH_TICKS = 44,
    CORNER_DEPTH = 110, /* pixels */
    CLEAR_LEAD = LIFE_FULL / 5,
    NO_TELLING = 1000,
};

int situation_stick(const Match *match, int side) {
    const Side *own = &match->side[side];
    int direction = input_direction(&own->input, match_stick_facing(match, side));
    return own->fighter.state == STATE_RUN ? STICK_RUN : direction > 6 ? direction - 3 : direction;
}

int situation_ticks_until_free(const Roster *roster, const Fighter *fighter) {
    FighterState state = fighter->state;
    if (fighter_is_free(fighter)) {
        return 0;
    }
    if (state == STATE_ATTACK) {
        const Move *move = fighter_move(roster, fighter);
        const Action *action = &fighter->action;
        bool last = action->phase == move->phase_count - 1 || (move->grab.range && !action->caught);
        return last && !fighter->airborne ? move->phase[action->phase].ticks - action->phase_age
                                          : NO_TELLING;
    }
    bool ends_free = (state >= STATE_LAND && state <= STATE_HIT) ||
                     (state >= STATE_GETUP && state <= STATE_DIZZY) || state == STATE_THROW_ESCAPE;
    return ends_free ? fighter->length - fighter->age : NO_TELLING;
}

static int jump_of(const Fighter *self) {
    bool hop = self->state == STATE_JUMP && self->length < JUMP_TICKS;
    return ACT_JUMP + 1 + self->heading * self->facing + hop * JUMP_IS_HOP +
           self->long_jump * JUMP_IS_LONG;
}

/* A jump begins twice: as the fighter crouches, and when it is known to be a hop or not. */
static int act_begun(const Roster *roster, const Fighter *was, const Fighter *self) {
    if (self->state == STATE_ATTACK) {
        bool chosen = fighter_move(roster, self)->input.buttons;
        return self->action.serial != was->action.serial && chosen ? ACT_MOVE + self->action.move
                                                                   : ACT_NONE;
    }
    if (self->state == was->state && self->age >= was->age) {
        return ACT_NONE;
    }
    switch (self->state) {
    case STATE_PREJUMP:
    case STATE_JUMP:
        return jump_of(self);
    case STATE_ROLL:
        return self->heading == self->facing ? ACT_ROLL : ACT_ROLL_BACK;
    case STATE_BACKDASH:
        return ACT_BACKDASH;
    case STATE_MAX:
        return ACT_MAX;
    case STATE_TAUNT:
        return ACT_TAUNT;
    case STATE_THROW_ESCAPE:
        return was->state == STATE_HELD ? ACT_ESCAPE : ACT_NONE;
    default:
        return ACT_NONE;
    }
}

static SeenDoing seen_doing(const Guess *guess) {
    FighterState state = guess->seen->state;
    bool busy = guess->busy_ticks > 0;
    if (guess->down) {
        return SEEN_DOWN;
    }
    bool jumping =
        state == STATE_JUMP || (guess->move && guess->move->input.posture == POSTURE_AIR);
    if (jumping && guess->air_ticks > 0) {
        return guess->closing > 0 ? SEEN_JUMPING_IN : SEEN_JUMPING_AWAY;
    }
    if (guess->move) {
        return guess->age < guess->move->startup + guess->move->active ? SEEN_STRIKING
                                                                       : SEEN_RECOVERING;
    }
    if (state == STATE_BLOCK || state == STATE_HIT) {
        return state == STATE_BLOCK ? SEEN_GUARDING : SEEN_REELING;
    }
    if (busy && state != STATE_BACKDASH && state != STATE_LAND) {
        return state == STATE_ROLL ? SEEN_ROLLING : SEEN_HELPLESS;
    }
    if (guess->closing != 0) {
        return guess->closing > 0 ? SEEN_ADVANCING : SEEN_RETREATING;
    }
    return guess->seen->crouching ? SEEN_CROUCHING : SEEN_STANDING;
}

static Situation situation_of(const DecisionClock *clock, const Guess *guess, const Match *match,
                              int side) {
    const Side *own = &match->side[side];
    int x = own->fighter.x / SUBPIXELS;
    int towards = guess->x >= x ? 1 : -1;
    int lead = own->fighter.life - guess->seen->life;
    bool in_move = own->fighter.state == STATE_ATTACK && !clock->ready;
    bool shot = guess->shot_ticks >= 0 && guess->shot_ticks <= SHOT_WATCH_TICKS;
    return (Situation){
        .distance = (uint8_t)min_int(guess->distance / DISTANCE_UNIT, 127),
        .seen = (uint8_t)seen_doing(guess),
        .seen_ticks = (uint8_t)min_int(
            guess->air_ticks > 0 && !guess->down ? guess->air_ticks : guess->busy_ticks, 63),
        .shot = (uint8_t)(shot ? 1 + guess->shot_ticks / 2 : 0),
        .corner = -towards * x > STAGE_WALL - CORNER_DEPTH         ? CORNER_OWN
                  : towards * guess->x > STAGE_WALL - CORNER_DEPTH ? CORNER_THEIRS
                                                                   : CORNER_NEITHER,
        .lead = (uint8_t)(1 + (lead > CLEAR_LEAD) - (lead < -CLEAR_LEAD)),
        .stocks = (uint8_t)min_int(own->stocks, 3),
        .stick = (uint8_t)situation_stick(match, side),
        .last = (uint8_t)clock->last,
        .touched = clock->touched,
        .count = (uint8_t)min_int(in_move ? clock->contacts : clock->free_ticks / 2, 63),
    };
}

static Occasion occasion_on_foot(const DecisionClock *clock, const Situation *situation) {
    if (situation->shot) {
        return OCCASION_THEY_SHOOT;
    }
    switch (situation->seen) {
    case SEEN_JUMPING_IN:
    case SEEN_JUMPING_AWAY:
        return OCCASION_THEY_JUMP;
    case SEEN_DOWN:
        return OCCASION_THEY_LIE;
    case SEEN_STRIKING:
    case SEEN_RECOVERING:
    case SEEN_ROLLING:
    case SEEN_HELPLESS:
        return OCCASION_THEY_ATTACK;
    default:
        return clock->round_ticks < OPENING_TICKS && clock->last == ACT_NONE ? OCCASION_OPENING
                                                                             : OCCASION_NEUTRAL;
    }
}

static Occasion occasion_of_recovery(FighterState state) {
    return state == STATE_GETUP   ? OCCASION_WAKING
           : state == STATE_BLOCK ? OCCASION_AFTER_GUARD
           : state > STATE_BLOCK  ? OCCASION_AFTER_HIT
                                  : OCCASION_AFTER_ACT;
}

static bool has_follow_up(const Character *character, int index) {
    for (int i = 0; i < character->move_count; i++) {
        int after = character->move[i].after;
        if (after != NO_MOVE && (after == index || after == character->move[index].other_form)) {
            return true;
        }
    }
    return false;
}

static bool has_new_contact(const Fighter *was, const Fighter *self) {
    const Action *action = &self->action;
    return self->state == STATE_ATTACK && action->contact != CONTACT_NONE &&
           (was->action.serial != action->serial || was->action.contact == CONTACT_NONE ||
            was->action.contact_age != action->contact_age);
}

static bool may_cancel(const Roster *roster, const Fighter *was, const Fighter *self) {
    const Move *move = fighter_move(roster, self);
    if (!move || move->kind == KIND_SUPER || move->kind == KIND_THROW) {
        return false;
    }
    if (self->action.contact != CONTACT_NONE) {
        return has_new_contact(was, self) && (move->cancels || move->input.posture != POSTURE_AIR);
    }
    return self->age != was->age && self->age == move->startup + move->active &&
           ((move->cancels & CANCEL_ON_WHIFF) ||
            has_follow_up(&roster->character[self->character], self->action.move));
}

static Occasion sudden_occasion(const Roster *roster, const Fighter *was, const Fighter *self) {
    bool fresh = self->state != was->state;
    if (self->state == STATE_BLOCK && (fresh || self->hitstop > was->hitstop)) {
        return OCCASION_GUARD;
    }
    if (fresh && self->state == STATE_JUMP) {
        return OCCASION_TAKE_OFF;
    }
    if (fresh && self->state == STATE_FALL && !self->hard_fall) {
        return OCCASION_FALL;
    }
    if (fresh && self->state == STATE_HELD) {
        return OCCASION_THROWN;
    }
    return may_cancel(roster, was, self) ? OCCASION_CANCEL : NO_OCCASION;
}

static void advance(DecisionClock *clock, const Fighter *self, const DecisionPoint *point) {
    bool contact = has_new_contact(&clock->was, self);
    bool struck = self->state >= STATE_BLOCK;
    clock->round_ticks += point->live;
    clock->free_ticks = fighter_is_free(self) ? clock->free_ticks + point->live : 0;
    clock->last = point->act ? point->act : struck ? ACT_NONE : clock->last;
    clock->touched = contact || (clock->touched && !point->act && !struck);
    bool string_goes_on = self->state == STATE_ATTACK && (!point->act || self->action.source >= 0);
    clock->contacts = (string_goes_on ? clock->contacts : 0) + contact;
    clock->ready &= !point->act;
}

DecisionPoint situation_follow(DecisionClock *clock, const Sight *sight, const Roster *roster,
                               const Match *match, int side) {
    const Fighter *self = &match->side[side].fighter;
    DecisionPoint point = {.occasion = NO_OCCASION};
    if (match->phase != MATCH_FIGHT) {
        *clock = (DecisionClock){.was = *self};
        return point;
    }
    point.live = match_world_moved(match) && clock->was.hitstop == 0;
    point.act = act_begun(roster, &clock->was, self);
    point.since = clock->since += point.live;
    advance(clock, self, &point);

    bool free = fighter_is_free(self);
    bool ready = !self->hitstop && situation_ticks_until_free(roster, self) <= LEAD_TICKS;
    bool steps = free && (!clock->ready || (clock->since >= STEP_EVERY && clock->free_ticks > 2));
    point.occasion = sudden_occasion(roster, &clock->was, self);
    if (point.occasion == NO_OCCASION && ready && !free && !clock->ready) {
        point.occasion = occasion_of_recovery(self->state);
    }
    clock->ready = ready;
    clock->was = *self;
    if (steps || point.occasion != NO_OCCASION) {
        Guess guess = sight_guess(sight, roster, self, cpu_delay(CPU_LEVELS));
        point.situation = situation_of(clock, &guess, match, side);
        point.occasion = steps ? occasion_on_foot(clock, &point.situation) : point.occasion;
        clock->since = 0;
    }
    return point;
}
