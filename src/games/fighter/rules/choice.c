#include "games/fighter/rules/choice.h"

#include "games/fighter/rules/action.h"
#include "games/fighter/rules/cancels.h"
#include "games/fighter/rules/chords.h"
#include "games/fighter/rules/movement.h"
#include "games/fighter/rules/shots.h"
#include "games/fighter/rules/simple.h"
#include "games/fighter/rules/states.h"
#include "games/fighter/rules/throws.h"

/* Supers and command normals have one input for two forms; circumstance picks between them. */
static bool is_right_form(const Fighter *self, const Move *move) {
    if (move->kind == KIND_SUPER) {
        return move->second == (self->max_ticks > 0);
    }
    return move->kind != KIND_COMMAND || move->other_form == NO_MOVE ||
           move->second == (self->state == STATE_ATTACK);
}

bool choice_allows(const Actor *actor, int index) {
    const Fighter *self = actor->self;
    const Move *move = &actor->character->move[index];
    if (!move->input.buttons || (move->input.posture == POSTURE_AIR) != self->airborne ||
        !is_right_form(self, move) || (move->kind == KIND_SUPER && actor->side->stocks == 0)) {
        return false;
    }
    bool able = fighter_is_free(self) || self->state == STATE_JUMP ||
                (self->state == STATE_PREJUMP && move->kind >= KIND_SPECIAL);
    if (self->state == STATE_ATTACK ? !cancels_allow(actor, index)
                                    : !able || move->after != NO_MOVE) {
        return false;
    }
    if (move->kind == KIND_THROW) {
        return self->state != STATE_RUN && throws_can_catch(actor->roster, self, move, actor->seen);
    }
    return shots_allow(actor->character, actor->side, index);
}

static bool is_spelled(const Actor *actor, const Move *move, const Press *press) {
    const MoveInput *input = &move->input;
    Buttons matching = press->buttons & input->buttons;
    if (!matching || (input->chord && matching != input->buttons) ||
        !(press->motions >> input->motion & 1)) {
        return false;
    }
    if (move->kind == KIND_THROW) {
        return press->direction == 4 || press->direction == 6;
    }
    if (input->direction) {
        return press->direction == input->direction || press->late_direction == input->direction;
    }
    if (move->kind != KIND_NORMAL || input->chord || input->posture == POSTURE_AIR) {
        return true;
    }
    bool close = fighters_gap(actor->roster, actor->self, actor->seen) <= CLOSE_GAP * SUBPIXELS;
    return (input->posture == POSTURE_CROUCH) == (direction_up(press->direction) < 0) &&
           input->range != (close ? RANGE_FAR : RANGE_CLOSE);
}

/* Super, follow-up, motion, chord, throw, command normal, normal; then the heavier button. */
static int priority(const Move *move) {
    const MoveInput *input = &move->input;
    int tier = input->chord ? KIND_THROW + 1 : (int)move->kind;
    if (move->kind >= KIND_SPECIAL) {
        tier = move->kind == KIND_SUPER ? 6 : move->after != NO_MOVE ? 5 : 4;
    }
    int stick = 2 * (int)input->motion + (input->direction != 0);
    return (tier * 2 * MOTIONS + stick) * 2 * BUTTON_D + input->buttons;
}

int choice_spelled(const Actor *actor, const Press *press) {
    const Move *moves = actor->character->move;
    int best = NO_MOVE;
    for (int i = 0; i < actor->character->move_count; i++) {
        if (is_spelled(actor, &moves[i], press) && choice_allows(actor, i) &&
            (best == NO_MOVE || priority(&moves[i]) > priority(&moves[best]))) {
            best = i;
        }
    }
    return best;
}

static bool is_simple(const Actor *actor) {
    return actor->match->setup.team[actor->index].simple;
}

/* At low life, both punches or both kicks ask for a super's desperation form. */
static bool asks_desperation(const Actor *actor) {
    enum { PUNCHES = BUTTON_A | BUTTON_C, KICKS = BUTTON_B | BUTTON_D };
    Buttons buttons = actor->side->input.press.buttons;
    return actor->self->life <= DESPERATE_LIFE &&
           (buttons == PUNCHES || (buttons == KICKS && !is_simple(actor)));
}

static void try_desperation(const Actor *actor) {
    const Move *move = fighter_move(actor->roster, actor->self);
    if (move && move->kind == KIND_SUPER && !actor->self->action.desperate &&
        actor->side->stocks > 0 && asks_desperation(actor)) {
        action_make_desperate(actor);
        actor->side->input.press.waiting = false;
    }
}

static void start(const Actor *actor, SimpleChoice choice) {
    Fighter *self = actor->self;
    const Move *move = &actor->character->move[choice.move];
    if (self->state == STATE_ATTACK) {
        cancels_perform(actor, choice.move);
    } else {
        bool by_one_button = move->input.motion == MOTION_NONE || is_simple(actor);
        action_start(actor, choice.move);
        self->action.convertible = by_one_button && move->kind != KIND_SUPER && !move->grab.range;
        action_wind_up(self, is_simple(actor) ? simple_windup(actor, move) : 0);
    }
    self->action.route = choice.route;
    self->action.route_step = choice.step;
}

static void commit_press(const Actor *actor, const Move *move) {
    input_spend(&actor->side->input, move);
    try_desperation(actor);
}

/* Whether the move in progress began with this press, so lately that nothing has come of it. */
static bool can_be_corrected(const Actor *actor, const Press *press) {
    const Fighter *self = actor->self;
    const Action *action = &self->action;
    const Move *move = fighter_move(actor->roster, self);
    return move && press->made_move && action->phase == 0 && self->age <= EARLY_TICKS &&
           move->kind != KIND_SUPER && !action->feeble && action->contact == CONTACT_NONE &&
           self->airborne == (move->input.posture == POSTURE_AIR) && move->after == NO_MOVE;
}

/* Replaces what an early button started with the special or super that the input has become. */
static bool correct_press(const Actor *actor, const Press *press) {
    Fighter *self = actor->self;
    bool changed =
        is_simple(actor) ? press->waiting && asks_desperation(actor) : press->finished_late;
    if (!changed || !can_be_corrected(actor, press)) {
        return false;
    }
    const Action before = self->action;
    int age = self->age;
    Fighter unmoved = *self;
    Actor afresh = *actor;
    afresh.self = &unmoved;
    fighter_enter(&unmoved, self->airborne ? STATE_JUMP : STATE_STAND, BODY_STAND, 0);
    int index =
        is_simple(actor) ? simple_choose(&afresh, press).move : choice_spelled(&afresh, press);
    if (index == NO_MOVE || index == before.move ||
        actor->character->move[index].kind < KIND_SPECIAL) {
        return false;
    }
    action_start(actor, index);
    self->action.source = before.source;
    self->action.late_ticks = before.source == NO_MOVE ? 0 : before.late_ticks + age;
    commit_press(actor, &actor->character->move[index]);
    return true;
}

static bool answer_press(const Actor *actor, const Press *press) {
    SimpleChoice choice = {NO_MOVE, -1, 0};
    if (chords_convert(actor, press)) {
        return true;
    }
    if (is_simple(actor) && !chord_in(press)) {
        choice = simple_choose(actor, press);
    } else {
        choice.move = choice_spelled(actor, press);
    }
    const Move *move = choice.move == NO_MOVE ? NULL : &actor->character->move[choice.move];
    if ((!move || move->kind < KIND_SPECIAL) && chords_answer(actor, press)) {
        return true;
    }
    if (move) {
        start(actor, choice);
        commit_press(actor, move);
    }
    return move != NULL;
}

static void taunt(const Actor *actor) {
    fighter_enter(actor->self, STATE_TAUNT, BODY_TAUNT, TAUNT_TICKS);
    actor->self->crouching = false;
    actor_emit(actor, FIGHT_TAUNT);
}

void choice_make(const Actor *actor) {
    Fighter *self = actor->self;
    Press *press = &actor->side->input.press;
    if (actor->match->phase == MATCH_FIGHT) {
        if (correct_press(actor, press) || (press->waiting && answer_press(actor, press))) {
            press->waiting = false;
            return;
        }
        int next = simple_chain(actor);
        if (next != NO_MOVE) {
            start(actor, (SimpleChoice){next, self->action.route, self->action.route_step + 1});
        } else if (actor->side->input.taunts && fighter_is_free(self)) {
            taunt(actor);
        }
    }
    if (fighter_is_free(self)) {
        movement_follow_stick(actor);
    }
}

void choice_make_in_flash(const Actor *actor) {
    if (actor->side->input.press.made_move) {
        try_desperation(actor);
    }
}
