#include "tools/fighter/ghosts/teacher.h"

#include "games/fighter/rules/chords.h"
#include "games/fighter/rules/shots.h"

enum { CLOSE_PIXELS = 105, MIDDLE_PIXELS = 230, STEP_TICKS_TAKEN = 2, KICK_BEFORE_LANDING = 14 };

typedef struct {
    Teacher *teacher;
    const Side *side;
    const Fighter *self;
    const Character *character;
    Guess guess;
} TeacherTick;

static bool chance(const TeacherTick *tick, int percent) {
    return rng_percent(&tick->teacher->rng, percent);
}

static void hold(const TeacherTick *tick, int direction, int ticks) {
    Teacher *teacher = tick->teacher;
    hands_add(&teacher->hands, direction, 0, rng_between(&teacher->rng, ticks, 2 * ticks));
}

static bool can_use(const TeacherTick *tick, int index) {
    const Move *move = &tick->character->move[index];
    return move->input.posture != POSTURE_AIR && move->after == NO_MOVE &&
           hands_can_enter(&tick->teacher->hands, move) &&
           shots_allow(tick->character, tick->side, index) &&
           (move->kind != KIND_SUPER || tick->side->stocks > 0);
}

static bool reaches(const TeacherTick *tick, int index) {
    const Move *move = &tick->character->move[index];
    return move_range_on(move, tick->guess.character) >= tick->guess.distance &&
           (move->input.range != RANGE_CLOSE || tick->guess.distance < CLOSE_PIXELS);
}

static bool perform(const TeacherTick *tick, int index) {
    Hands *hands = &tick->teacher->hands;
    if (index == NO_MOVE) {
        return false;
    }
    hands_drop(hands);
    hands_enter(hands, &tick->character->move[index]);
    for (int i = 0; i < hands->count; i++) {
        hands->gesture[i].ticks = max_int(hands->gesture[i].ticks, STEP_TICKS_TAKEN);
    }
    tick->teacher->committed = true;
    return true;
}

static bool suits(const TeacherTick *tick, int index, Tactic tactic) {
    const Move *move = &tick->character->move[index];
    switch (tactic) {
    case TACTIC_MASH:
        return move->kind == KIND_NORMAL && !move->input.chord;
    case TACTIC_POKE:
        return move->kind == KIND_NORMAL && !move->input.chord && reaches(tick, index);
    case TACTIC_THROW:
        return move->grab.range && !move->grab.air && reaches(tick, index);
    case TACTIC_ZONE:
        return move->uses & USE_ZONE;
    case TACTIC_SPECIAL:
        return move->kind >= KIND_SPECIAL;
    default:
        for (int route = 0; route < tick->character->combo_count; route++) {
            if (tick->character->combo[route].move[0] == index) {
                return reaches(tick, index);
            }
        }
        return false;
    }
}

/* With `uses`, a move that has one of them; otherwise one that suits the tactic. */
static int pick_move(const TeacherTick *tick, Tactic tactic, int uses) {
    int chosen = NO_MOVE;
    int count = 0;
    for (int i = 0; i < tick->character->move_count; i++) {
        bool fits = uses ? tick->character->move[i].uses & uses : suits(tick, i, tactic);
        if (fits && can_use(tick, i) && rng_below(&tick->teacher->rng, ++count) == 0) {
            chosen = i;
        }
    }
    return chosen;
}

static void carry_out(const TeacherTick *tick, Tactic tactic) {
    static const int HELD[] = {5, 1, 6, 4};
    Hands *hands = &tick->teacher->hands;
    tick->teacher->committed = tactic > TACTIC_RUN;
    if (tactic <= TACTIC_RETREAT) {
        hold(tick, HELD[tactic], 10);
    } else if (tactic == TACTIC_RUN && tick->self->state == STATE_RUN) {
        hold(tick, 6, 3);
    } else if (tactic == TACTIC_RUN || tactic == TACTIC_BACKDASH) {
        for (int step = 0; step < 4; step++) {
            hold(tick, step % 2 == 0 ? 5 : tactic == TACTIC_RUN ? 6 : 4, 1 + (step == 3));
        }
    } else if (tactic <= TACTIC_JUMP_BACK) {
        hands_jump(hands, tactic == TACTIC_JUMP_BACK ? 7 : 9, tactic == TACTIC_HOP_IN, false);
    } else if (tactic == TACTIC_ROLL) {
        hands_add(hands, 6, CHORD_ROLL, 2);
    } else if (tactic == TACTIC_TAUNT) {
        hands_add(hands, 2, BUTTON_START, 2);
    } else if (!perform(tick, pick_move(tick, tactic, 0))) {
        tick->teacher->committed = false;
        hold(tick, tactic == TACTIC_ZONE || tick->teacher->style->waking == TACTIC_GUARD ? 1 : 6,
             3);
    }
}

static Tactic pick_tactic(const TeacherTick *tick) {
    const TeacherStyle *style = tick->teacher->style;
    int distance = tick->guess.distance;
    if (tick->guess.down && (style->over_fallen != TACTIC_RUN || distance > CLOSE_PIXELS)) {
        return style->over_fallen;
    }
    if (tick->guess.down && tick->guess.busy_ticks > STEP_TICKS) {
        return TACTIC_GUARD;
    }
    const uint8_t *weight = style->tactic[(distance > CLOSE_PIXELS) + (distance > MIDDLE_PIXELS)];
    Tactic chosen = TACTIC_STAND;
    int total = 0;
    for (Tactic tactic = 0; tactic < TACTICS; tactic++) {
        total += weight[tactic];
        if (weight[tactic] && rng_below(&tick->teacher->rng, total) < weight[tactic]) {
            chosen = tactic;
        }
    }
    return chosen;
}

static bool guard(const TeacherTick *tick, int direction) {
    hands_drop(&tick->teacher->hands);
    hold(tick, direction, 2);
    return true;
}

static bool react(const TeacherTick *tick) {
    const TeacherStyle *style = tick->teacher->style;
    const Guess *guess = &tick->guess;
    int luck = tick->teacher->luck;
    if (guess->air_ticks > 0 && !guess->down && guess->closing > 0 && guess->distance < 190) {
        int answer = luck < style->anti_air ? pick_move(tick, 0, USE_ANTI_AIR) : NO_MOVE;
        if (guess->air_ticks >= 10 && guess->air_ticks <= 18 && perform(tick, answer)) {
            return true;
        }
        return luck < style->guard && guard(tick, 4);
    }
    if (guess->shot_ticks >= 0 && guess->shot_ticks < 16) {
        return luck < style->guard && guard(tick, 1);
    }
    const Move *move = guess->move;
    if (move && guess->age < move->startup + move->active) {
        return luck < style->guard && guess->distance < move->reach + 60 &&
               guard(tick, move_is_overhead(move) ? 4 : 1);
    }
    return !guess->down && guess->busy_ticks > 5 && luck < style->punish &&
           perform(tick, pick_move(tick, TACTIC_OPEN, 0));
}

static void take_up_route(const TeacherTick *tick) {
    Teacher *teacher = tick->teacher;
    int count = 0;
    teacher->route = -1;
    teacher->route_step = 0;
    for (int i = 0; i < tick->character->combo_count; i++) {
        const ComboRoute *route = &tick->character->combo[i];
        if (route->move[0] == tick->self->action.move &&
            can_use(tick, route->move[route->count - 1]) &&
            rng_below(&teacher->rng, ++count) == 0) {
            teacher->route = i;
        }
    }
}

static void follow_combo(const TeacherTick *tick) {
    Teacher *teacher = tick->teacher;
    const Action *action = &tick->self->action;
    if (action->contact == CONTACT_NONE || action->serial == teacher->followed) {
        return;
    }
    teacher->followed = action->serial;
    if (action->source == NO_MOVE) {
        take_up_route(tick);
    }
    if (teacher->route < 0 || tick->guess.seen->state == STATE_BLOCK ||
        !chance(tick, teacher->style->combo)) {
        return;
    }
    const ComboRoute *route = &tick->character->combo[teacher->route];
    if (++teacher->route_step < route->count) {
        perform(tick, route->move[teacher->route_step]);
    }
}

static void endure(const TeacherTick *tick) {
    Teacher *teacher = tick->teacher;
    const Fighter *self = tick->self;
    if (self->state != teacher->was) {
        hands_drop(&teacher->hands);
        teacher->guarding = self->state == STATE_BLOCK || chance(tick, teacher->style->guard);
        if (self->state == STATE_FALL && chance(tick, teacher->style->tech_roll)) {
            hands_add(&teacher->hands, 4, CHORD_ROLL, 2);
        }
    }
    if (self->state == STATE_GETUP && self->length - self->age == 2) {
        carry_out(tick, teacher->style->waking);
    }
}

static void think(const TeacherTick *tick) {
    Teacher *teacher = tick->teacher;
    const Fighter *self = tick->self;
    teacher->committed &= !hands_are_idle(&teacher->hands);
    if (self->state >= STATE_BLOCK) {
        endure(tick);
    } else if (self->state == STATE_ATTACK) {
        follow_combo(tick);
    } else if (self->state == STATE_JUMP && self->length - self->age == KICK_BEFORE_LANDING) {
        hands_add(&teacher->hands, 5, BUTTON_D, self->heading == self->facing ? 2 : 0);
    } else if (fighter_is_free(self) && !teacher->committed && !react(tick) &&
               hands_are_idle(&teacher->hands)) {
        teacher->guarding = chance(tick, teacher->style->guard);
        carry_out(tick, pick_tactic(tick));
    }
}

Buttons teacher_tick(Teacher *teacher, const Roster *roster, const Match *match, int side) {
    const Fighter *self = &match->side[side].fighter;
    sight_watch(&teacher->sight, roster, match, side);
    if (match->phase != MATCH_FIGHT) {
        hands_drop(&teacher->hands);
        return 0;
    }
    TeacherTick tick = {teacher, &match->side[side], self, &roster->character[self->character],
                        sight_guess(&teacher->sight, roster, self, teacher->style->delay)};
    int doing = tick.guess.seen->serial * FIGHTER_STATES + (int)tick.guess.seen->state;
    if (doing != teacher->luck_of) {
        teacher->luck_of = doing;
        teacher->luck = rng_below(&teacher->rng, 100);
    }
    think(&tick);
    teacher->was = self->state;
    int guarded = tick.guess.air_ticks > 0 ? 4 : 1;
    return hands_play(&teacher->hands, match_stick_facing(match, side),
                      teacher->guarding ? guarded : 5);
}
