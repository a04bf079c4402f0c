#include "games/fighter/ai/foresight.h"

#include <stdlib.h>

#include "games/fighter/rules/damage.h"

enum {
    LOOK_TICKS_MOST = 56,
    AFTER_TICKS = 8,    /* that it looks on once its plan is over, for a blow that is on its way */
    HIT_BONUS = 25,     /* beyond the damage, for the upper hand that comes with a hit */
    FEAR_PERCENT = 150, /* by which a loss outweighs a gain, since its guesses are few */
    COMBO_GAP = 50 * SUBPIXELS, /* beyond which a blow is not expected to start a combo */
    SAFE_ON_BLOCK = -4,
    RISK_A_TICK = 9, /* of a move that is guarded, for each tick that it is worse than safe */
    MISS_RISK = 10,  /* and one more for each tick of recovery */
    SHOTS_A_STEP = 3,
    PARRIED = -150,
};

static int shots_out(const Match *match) {
    int count = 0;
    for (int i = 0; i < SHOTS_MOST; i++) {
        count += match->side[0].shot[i].live + match->side[1].shot[i].live;
    }
    return count;
}

static void step(const Mind *mind, Match *match, Mimic *opponent, Buttons own) {
    int side = mind->cpu->side;
    Buttons held[SEATS];
    held[side] = own;
    held[1 - side] = mimic_tick(opponent, &mind->cpu->habits, mind->roster, match, 1 - side);
    match_tick(mind->roster, match, held);
    /* A projectile adds up to a third to a tick's cost; the tick's number carries the fraction. */
    mind->cpu->steps += 1 + (shots_out(match) + match->tick % SHOTS_A_STEP) / SHOTS_A_STEP;
}

void foresight_suppose(const Mind *mind, int32_t episode, Supposition *supposition) {
    const Cpu *cpu = mind->cpu;
    const Moment *seen = sight_moment(&cpu->sight, mind->skill->delay);
    Match *match = &supposition->match;
    *match = (Match){.setup.training = true,
                     .side = {seen->side[0], seen->side[1]},
                     .phase = MATCH_FIGHT,
                     .ticks_left = 1, /* the clock stands still in training */
                     .freeze = seen->freeze,
                     .order = seen->order};
    supposition->opponent = mimic_begin(&cpu->habits, episode, &seen->side[1 - cpu->side].fighter);
    for (int ago = min_int(mind->skill->delay, cpu->sight.count - 1); ago > 0; ago--) {
        step(mind, match, &supposition->opponent, sight_moment(&cpu->sight, ago)->held);
    }
    const Fighter *imagined = &match->side[cpu->side].fighter;
    supposition->plausible = imagined->state == mind->self->state &&
                             abs(imagined->age - mind->self->age) <= 4 &&
                             (imagined->hitstop > 0) == (mind->self->hitstop > 0);
    match->side[cpu->side] = *mind->side;
    match->freeze = 0;
    Fighter *opponent = &match->side[1 - cpu->side].fighter;
    if (opponent->state == STATE_HELD && !mind->self->action.caught) {
        opponent->y = 0;
        fighter_enter(opponent, STATE_STAND, BODY_STAND, 0);
    }
}

static int risk_when_guarded(const Move *move) {
    return move->has_advantage ? RISK_A_TICK * max_int(0, SAFE_ON_BLOCK - move->on_block) : 0;
}

/* To whoever struck. */
static int worth_of(const Mind *mind, const Match *match, const MatchEvent *event) {
    const Fighter *striker = &match->side[event->side].fighter;
    const Fighter *victim = &match->side[1 - event->side].fighter;
    const Character *character = &mind->roster->character[striker->character];
    const Move *move = &character->move[event->move];
    bool own = event->side == mind->cpu->side;
    bool near = fighters_gap(mind->roster, striker, victim) <= COMBO_GAP;
    if (event->kind == FIGHT_PARRY) {
        return PARRIED;
    }
    if (event->kind == FIGHT_BLOCK) {
        const Phase *first = move_first_blow(move);
        int wear = victim->state == STATE_GUARD_CRUSH ? 80 : first->blow.guard_damage / 2;
        int risk = first->shoots && !near ? 0 : risk_when_guarded(move);
        return event->amount + wear - (own ? risk : risk / 4);
    }
    int damage = move_damage(move);
    if (near && !victim->airborne && event->kind != FIGHT_GRAB) {
        damage = own ? combos_worth(mind, event->move) : damage + (move->cancels ? 50 : 0);
        damage += striker->airborne && move->kind == KIND_NORMAL ? 40 : 0;
    }
    return damage + HIT_BONUS;
}

/* Adds up this tick's contacts; false if there was none to end on. */
static bool settle(const Mind *mind, const Match *match, Prospect *prospect) {
    bool over = false;
    for (int i = 0; i < match->event_count; i++) {
        const MatchEvent *event = &match->event[i];
        bool own = event->side == mind->cpu->side;
        if (event->kind > FIGHT_GRAB) {
            continue;
        }
        int worth = event->kind == FIGHT_ARMOUR ? event->amount : worth_of(mind, match, event);
        prospect->gain += own ? worth : -worth * FEAR_PERCENT / 100;
        if (own && (event->kind <= FIGHT_COUNTER_HIT || event->kind == FIGHT_GRAB)) {
            prospect->hit = event->move;
        }
        over |= event->kind != FIGHT_ARMOUR;
    }
    return over;
}

/* As defence_guard_direction will choose when the time comes. */
static int reflex_guard(const Mind *mind, const Fighter *opponent, int aloft_ticks) {
    const Move *move = fighter_move(mind->roster, opponent);
    bool overhead = move && opponent->age >= mind->skill->delay && move_is_overhead(move);
    return overhead || aloft_ticks >= mind->skill->delay ? 4 : 1;
}

static bool has_shot_out(const Side *side) {
    bool live = false;
    for (int i = 0; i < SHOTS_MOST; i++) {
        live |= side->shot[i].live && side->shot[i].hits_left > 0;
    }
    return live;
}

static bool has_missed(const Fighter *self, const Move *move) {
    return move->active > 0 && move->input.posture != POSTURE_AIR &&
           self->action.contact == CONTACT_NONE && self->age >= move->startup + move->active;
}

Prospect foresight_try(const Mind *mind, const Supposition *supposition, Hands hands) {
    Match match = supposition->match;
    Mimic mimic = supposition->opponent;
    int side = mind->cpu->side;
    const Fighter *self = &match.side[side].fighter;
    const Fighter *opponent = &match.side[1 - side].fighter;
    bool had_shot = has_shot_out(&match.side[side]);
    int aloft = mind->guess.air_ticks > 0 ? mind->skill->delay : opponent->airborne * opponent->age;
    Prospect prospect = {.hit = NO_MOVE};
    for (int tick = 0, after = 0; tick < LOOK_TICKS_MOST && after < AFTER_TICKS; tick++) {
        offence_kick_when_due(self, &hands);
        int resting = reflex_guard(mind, opponent, aloft);
        step(mind, &match, &mimic, hands_play(&hands, match_stick_facing(&match, side), resting));
        match.freeze = 0;
        if (settle(mind, &match, &prospect)) {
            return prospect;
        }
        aloft = opponent->airborne || opponent->state == STATE_PREJUMP ? aloft + 1 : 0;
        after += hands_are_idle(&hands) && fighter_is_free(self) &&
                 (had_shot || !has_shot_out(&match.side[side]));
        const Move *move = fighter_move(mind->roster, self);
        if (move && has_missed(self, move) && !has_shot_out(&match.side[side])) {
            prospect.gain -= MISS_RISK + move->recovery;
            break;
        }
    }
    return prospect;
}
