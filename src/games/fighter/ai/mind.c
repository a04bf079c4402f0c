#include "games/fighter/ai/mind.h"

#include "games/fighter/rules/chords.h"
#include "games/fighter/rules/shots.h"

bool mind_has_turn(const Mind *mind) {
    return (mind->match->tick + mind->cpu->side) % 2 == 0;
}

int mind_steps_left(const Mind *mind) {
    enum { OFF_TURN_STEPS = 120 };
    return (mind_has_turn(mind) ? CPU_STEPS_A_TICK : OFF_TURN_STEPS) - mind->cpu->steps;
}

bool mind_chance(const Mind *mind, int percent) {
    return rng_percent(&mind->cpu->rng, percent);
}

bool mind_notices(const Mind *mind, NoticeKind kind, int32_t what, int percent) {
    Notice *notice = &mind->cpu->notice[kind];
    if (notice->what != what) {
        *notice = (Notice){what, mind_chance(mind, percent)};
    }
    return notice->noticed;
}

static bool can_use_once_charged(const Mind *mind, int index) {
    const Move *move = &mind->character->move[index];
    if (move->kind == KIND_SUPER &&
        (mind->side->stocks == 0 || move->second != (mind->self->max_ticks > 0))) {
        return false;
    }
    return move->after == NO_MOVE && !(move->kind == KIND_COMMAND && move->second) &&
           move->input.buttons && shots_allow(mind->character, mind->side, index);
}

bool mind_can_use(const Mind *mind, int move) {
    return can_use_once_charged(mind, move) &&
           hands_can_enter(&mind->cpu->hands, &mind->character->move[move]);
}

bool mind_reaches(const Mind *mind, const Move *move, int distance) {
    int their_half = mind->guess.character->width / 2;
    bool close = distance - their_half - mind->character->width / 2 <= CLOSE_GAP;
    return move->input.range != (close ? RANGE_FAR : RANGE_CLOSE) &&
           move_range_on(move, mind->guess.character) >= distance;
}

int mind_pick(const Mind *mind, int uses, int distance) {
    int chosen = NO_MOVE;
    int count = 0;
    bool at_leisure = (uses == USE_ZONE || uses == USE_APPROACH) && !mind->self->airborne;
    for (int i = 0; i < mind->character->move_count; i++) {
        const Move *move = &mind->character->move[i];
        bool fits = (move->uses & uses) &&
                    (move->input.posture == POSTURE_AIR) == mind->self->airborne &&
                    (distance == 0 || !move->reach || move_sets_trap(move) ||
                     mind_reaches(mind, move, distance));
        bool usable = fits && (at_leisure ? can_use_once_charged(mind, i) : mind_can_use(mind, i));
        if (usable && rng_below(&mind->cpu->rng, ++count) == 0) {
            chosen = i;
        }
    }
    return chosen;
}

bool mind_has_air_move(const Mind *mind, int uses) {
    for (int i = 0; i < mind->character->move_count; i++) {
        const Move *move = &mind->character->move[i];
        if (move->input.posture == POSTURE_AIR && (move->uses & uses) && mind_can_use(mind, i)) {
            return true;
        }
    }
    return false;
}

void mind_perform(const Mind *mind, int move) {
    Cpu *cpu = mind->cpu;
    hands_enter_cleanly(&cpu->hands, mind->roster, mind->match, cpu->side, move);
    /* The wait for a charge is a guard, which a reflex may break off. */
    cpu->committed = hands_can_enter(&cpu->hands, &mind->character->move[move]);
    cpu->option = move;
    cpu->pressing = false;
    cpu->sure = false;
    cpu->route = -1;
    cpu->guarding = mind_chance(mind, mind->skill->guard);
}

void mind_hold(const Mind *mind, int direction, int ticks) {
    hands_drop(&mind->cpu->hands);
    hands_add(&mind->cpu->hands, direction, 0, ticks);
    mind->cpu->committed = false;
}

void mind_run(const Mind *mind, int ticks) {
    Hands *hands = &mind->cpu->hands;
    bool running = mind->self->state == STATE_RUN;
    mind_hold(mind, 5,
              running || input_direction(&mind->side->input, mind->self->facing) == 6 ? 0 : 1);
    if (!running) {
        hands_add(hands, 6, 0, 1);
        hands_add(hands, 5, 0, 1);
    }
    hands_add(hands, 6, 0, max_int(1, ticks));
    mind->cpu->pressing = true;
}

void mind_jump(const Mind *mind, int direction, bool hop, bool far) {
    hands_drop(&mind->cpu->hands);
    hands_jump(&mind->cpu->hands, direction, hop, far);
    mind->cpu->option = direction == 7 ? OPTION_JUMP_BACK
                        : hop          ? OPTION_HOP
                        : far          ? OPTION_LONG_JUMP
                                       : OPTION_JUMP;
    mind->cpu->committed = true;
}

void mind_chord(const Mind *mind, int direction, Buttons buttons) {
    mind_hold(mind, direction, mind->side->input.held != 0);
    hands_add(&mind->cpu->hands, direction, buttons, 1);
    mind->cpu->option = buttons == CHORD_ROLL ? OPTION_ROLL : OPTION_OTHER;
    mind->cpu->committed = true;
}
