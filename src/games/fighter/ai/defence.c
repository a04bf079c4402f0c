/* Guarding, getting up, and answering what the CPU sees coming. */
#include <stdlib.h>

#include "games/fighter/ai/mind.h"
#include "games/fighter/rules/chords.h"
#include "games/fighter/rules/throws.h"

enum {
    JUMP_IN_RANGE = 190,
    ANTI_AIR_RANGE = 105,
    ANTI_AIR_LEAD = 11, /* ticks before the jumper lands at which the answer should be out */
    THREAT_MARGIN = 70,
    SHOT_WATCH_TICKS = 26,
    SHOT_JUMP_RANGE = 360,
    LOW_GUARD = 30, /* of the guard pool, at which a stock is worth spending */
};

int defence_guard_direction(const Mind *mind) {
    const Guess *guess = &mind->guess;
    const Move *move = guess->move;
    bool overhead = move && move_is_overhead(move) && guess->age < move->startup + move->active + 2;
    return guess->air_ticks > 0 || overhead ? 4 : 1;
}

static void endure_block(const Mind *mind, bool fresh) {
    Cpu *cpu = mind->cpu;
    const Guess *guess = &mind->guess;
    const Move *move = guess->move;
    if (move && move->has_advantage && !move_first_blow(move)->shoots) {
        cpu->blocked_serial = guess->seen->serial;
        cpu->blocked_until =
            cpu->sight.clock + mind->self->length - mind->self->age - move->on_block;
    }
    if (fresh && mind->side->stocks > 0 && mind->self->guard < LOW_GUARD &&
        mind_chance(mind, mind->skill->polish)) {
        mind_chord(mind, 1, CHORD_BLOWBACK);
    }
}

static void plan_waking(const Mind *mind) {
    int reversal = mind_pick(mind, USE_REVERSAL, mind->guess.distance);
    if (reversal == NO_MOVE || !mind_chance(mind, mind->skill->polish / 5)) {
        return;
    }
    const Move *move = &mind->character->move[reversal];
    int left = mind->self->length - mind->self->age;
    mind_hold(mind, 1, left - hands_entry_ticks(move) - 2);
    hands_enter(&mind->cpu->hands, move);
    mind->cpu->committed = true;
}

void defence_endure(const Mind *mind) {
    enum { WAKING_AGE = 12 };
    Cpu *cpu = mind->cpu;
    const Fighter *self = mind->self;
    bool fresh = self->state != cpu->was;
    if (fresh) {
        mind_hold(mind, 5, 0);
        cpu->route = -1;
        cpu->pressing = false;
        cpu->guarding = cpu->alert || mind_chance(mind, mind->skill->guard);
    }
    if (self->state == STATE_BLOCK) {
        endure_block(mind, fresh);
    } else if (self->state == STATE_FALL && fresh && mind_chance(mind, mind->skill->polish / 2)) {
        mind_chord(mind, 4, CHORD_ROLL);
    } else if (self->state == STATE_GETUP && self->age == WAKING_AGE && !cpu->alert) {
        plan_waking(mind);
    } else if (self->state == STATE_DIZZY && hands_are_idle(&cpu->hands) &&
               mind_chance(mind, mind->skill->polish)) {
        mind_chord(mind, 4, BUTTON_A);
    } else if (self->state == STATE_HELD && fresh) {
        /* Too quick to see, so it escapes only the throws that it expects. */
        if (habits_throws(&cpu->habits) && mind_chance(mind, mind->skill->guard)) {
            mind_chord(mind, 4, BUTTON_C);
        }
    }
}

static bool guard_for(const Mind *mind, int ticks) {
    mind_hold(mind, defence_guard_direction(mind), ticks);
    mind->cpu->guarding = true;
    return true;
}

static bool answer_jump(const Mind *mind) {
    const Guess *guess = &mind->guess;
    const Skill *skill = mind->skill;
    int32_t landing = (mind->cpu->sight.clock + guess->air_ticks) / 8;
    if (mind_notices(mind, NOTICE_JUMP, landing, skill->anti_air)) {
        int answer = mind_pick(mind, USE_ANTI_AIR, 0);
        const Move *move = answer == NO_MOVE ? NULL : &mind->character->move[answer];
        int needs = move ? hands_entry_ticks(move) + move->startup : 0;
        int spare = guess->air_ticks - needs;
        int there = guess->distance - guess->closing * needs / SUBPIXELS;
        int latest = move && move->invulnerable_ticks ? 2 : ANTI_AIR_LEAD - 3;
        if (move && spare >= latest && spare <= ANTI_AIR_LEAD && there <= ANTI_AIR_RANGE) {
            mind_perform(mind, answer);
            return true;
        }
    }
    return mind_notices(mind, NOTICE_ATTACK, -landing, skill->guard) && guard_for(mind, 1);
}

static bool answer_shot(const Mind *mind) {
    enum { JUMP_EARLIEST = 22, JUMP_LATEST = 14, ROLL_EARLIEST = 12, GUARD_EARLIEST = 16 };
    const Guess *guess = &mind->guess;
    int serial = guess->shot.serial;
    bool aimed = guess->character->move[guess->shot.move].phase[guess->shot.phase].shot.aimed;
    if (aimed && mind->self->state == STATE_RUN) {
        return false;
    }
    if (mind_notices(mind, NOTICE_SHOT, serial, mind->skill->anti_air / 2)) {
        if (guess->shot_ticks <= JUMP_EARLIEST && guess->shot_ticks >= JUMP_LATEST &&
            guess->distance < SHOT_JUMP_RANGE) {
            mind_jump(mind, 9, false, guess->distance > JUMP_IN_RANGE);
            return true;
        }
        if (guess->shot_ticks <= ROLL_EARLIEST && guess->shot_ticks > 1) {
            mind_chord(mind, 6, CHORD_ROLL);
            mind->cpu->pressing = true;
            return true;
        }
    }
    int care = mind->skill->guard + 10;
    return guess->shot_ticks <= GUARD_EARLIEST && mind_notices(mind, NOTICE_ATTACK, serial, care) &&
           guard_for(mind, 2);
}

/* About to walk into a trap, it jumps it, rolls through it, shoots, or stops short. */
static bool answer_trap(const Mind *mind) {
    enum { WALKING_ROOM = 50, RUNNING_ROOM = 90, JUMPED_HEIGHT = 90 };
    const Guess *guess = &mind->guess;
    const Shot *trap = &guess->seen->trap;
    FighterState state = mind->self->state;
    if ((state != STATE_WALK && state != STATE_RUN) ||
        guess->trap_gap > (state == STATE_RUN ? RUNNING_ROOM : WALKING_ROOM) ||
        !mind_notices(mind, NOTICE_TRAP, trap->serial, mind->skill->guard + 10)) {
        return false;
    }
    const ShotSpec *spec = &guess->character->move[trap->move].phase[trap->phase].shot;
    bool low = trap->y / SUBPIXELS + spec->size.y <= JUMPED_HEIGHT;
    int shot = mind_pick(mind, USE_ZONE, guess->distance);
    if (low && mind_chance(mind, mind->character->style.jump)) {
        mind_jump(mind, 9, false, true);
    } else if (mind_chance(mind, mind->character->style.rush / 2)) {
        mind_chord(mind, 6, CHORD_ROLL);
    } else if (shot != NO_MOVE) {
        mind_perform(mind, shot);
    } else {
        guard_for(mind, 10);
    }
    return true;
}

static bool answer_attack(const Mind *mind) {
    const Guess *guess = &mind->guess;
    const Move *move = guess->move;
    bool coming = move && guess->age < move->startup + move->active &&
                  guess->distance < move->reach + THREAT_MARGIN;
    if (!coming || !mind_notices(mind, NOTICE_ATTACK, guess->seen->serial, mind->skill->guard)) {
        return false;
    }
    if (move->grab.range) {
        mind_jump(mind, 7, true, false);
        return true;
    }
    return guard_for(mind, 1);
}

bool defence_react(const Mind *mind) {
    const Guess *guess = &mind->guess;
    bool jumping =
        guess->air_ticks > 0 && (guess->seen->state == STATE_JUMP ||
                                 (guess->move && guess->move->input.posture == POSTURE_AIR));
    if (guess->shot_ticks >= 0 && guess->shot_ticks <= SHOT_WATCH_TICKS && answer_shot(mind)) {
        return true;
    }
    if (jumping && guess->distance < JUMP_IN_RANGE && guess->closing >= 0) {
        return answer_jump(mind);
    }
    return answer_attack(mind) || answer_trap(mind);
}
