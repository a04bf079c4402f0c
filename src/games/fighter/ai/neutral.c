/* The neutral game: a weighted choice among plans, by the fighter's style. */
#include <stdlib.h>

#include "games/fighter/ai/mind.h"
#include "games/fighter/rules/chords.h"

enum {
    HOP_RANGE = 215,
    JUMP_RANGE = 340,
    ZONE_RANGE = 210, /* a projectile that flies is too slow any nearer */
    THREAT_RANGE = 190,
    TOUCHING_GAP = CLOSE_GAP + 20,
    CORNERED = STAGE_WALL - 60,
};

typedef enum {
    PLAN_GUARD,
    PLAN_SPACE,
    PLAN_RUN,
    PLAN_JUMP,
    PLAN_POKE,
    PLAN_ZONE,
    PLAN_APPROACH,
    PLAN_COMBO,
    PLAN_GRAB,
    PLAN_MIXUP,
    PLAN_COUNTER,
    PLAN_ESCAPE,
    PLANS
} NeutralPlan;

static int between(const Mind *mind, int low, int high) {
    return rng_between(&mind->cpu->rng, low, high);
}

static int gap_of(const Mind *mind) {
    return mind->guess.distance - (mind->character->width + mind->guess.character->width) / 2;
}

/* They were last seen backing away, or guarding on their feet, so a low blow would get in. */
static bool guards_high(const Mind *mind) {
    const Glimpse *seen = mind->guess.seen;
    return !seen->crouching && (seen->state == STATE_WALK_BACK || seen->state == STATE_BLOCK) &&
           mind_chance(mind, mind->skill->punish);
}

/* One that reaches out, or runs, and that would catch from here. */
static int long_grab(const Mind *mind) {
    int chosen = NO_MOVE;
    for (int i = 0, count = 0; i < mind->character->move_count; i++) {
        const Move *move = &mind->character->move[i];
        if (move->grab.range && !move->grab.air && move->kind == KIND_SPECIAL &&
            mind_reaches(mind, move, mind->guess.distance) && mind_can_use(mind, i) &&
            rng_below(&mind->cpu->rng, ++count) == 0) {
            chosen = i;
        }
    }
    return chosen;
}

static void weigh_by_style(const Mind *mind, int weight[PLANS]) {
    const CpuStyle *style = &mind->character->style;
    int distance = mind->guess.distance;
    bool near = distance < THREAT_RANGE;
    bool touching = gap_of(mind) <= TOUCHING_GAP;
    bool cornered =
        abs(mind->self->x) > CORNERED * SUBPIXELS && mind->self->x * mind->self->facing < 0;
    bool blocking = mind->guess.seen->crouching && mind->guess.seen->state == STATE_CROUCH;
    weight[PLAN_GUARD] = style->patience * mind->skill->guard / (near ? 70 : 300);
    weight[PLAN_SPACE] = touching ? 20 : 60;
    weight[PLAN_RUN] = touching || distance < style->range ? 0 : style->rush / 2;
    weight[PLAN_JUMP] = distance < JUMP_RANGE || mind_has_air_move(mind, USE_APPROACH | USE_ZONE)
                            ? style->jump / (touching ? 2 : 1)
                            : 0;
    weight[PLAN_POKE] = style->poke * (touching ? 1 : 3) / 2;
    weight[PLAN_ZONE] = touching ? 0 : style->zone * (near ? 1 : 2);
    weight[PLAN_APPROACH] = touching ? 0 : style->rush / 6;
    weight[PLAN_COMBO] = touching ? style->rush + 40 : 0;
    weight[PLAN_GRAB] = style->grab * (blocking ? 2 : 1) / (touching ? 1 : 3);
    weight[PLAN_MIXUP] = blocking ? 30 : 5;
    weight[PLAN_COUNTER] = near ? style->patience / 3 : 0;
    if (mind->guess.shot_ticks >= 0 && mind_chance(mind, mind->skill->guard)) {
        weight[PLAN_RUN] = weight[PLAN_POKE] = weight[PLAN_APPROACH] = weight[PLAN_MIXUP] = 0;
    }
    weight[PLAN_ESCAPE] = near && (cornered || style->range > THREAT_RANGE) ? 18 : 2;
}

static bool perform(const Mind *mind, int move) {
    if (move != NO_MOVE) {
        mind_perform(mind, move);
    }
    return move != NO_MOVE;
}

static bool perform_any(const Mind *mind, int uses, int distance) {
    return perform(mind, mind_pick(mind, uses, distance));
}

static bool set_trap(const Mind *mind) {
    int move = mind_pick(mind, USE_ZONE, 0);
    return move != NO_MOVE && move_sets_trap(&mind->character->move[move]) && perform(mind, move);
}

static bool zone(const Mind *mind) {
    int move = mind_pick(mind, USE_ZONE, mind->guess.distance);
    const Move *picked = move == NO_MOVE ? NULL : &mind->character->move[move];
    bool needs_room = picked && (picked->reach > 2 * ZONE_RANGE || move_sets_trap(picked));
    return !(needs_room && mind->guess.distance < ZONE_RANGE) && perform(mind, move);
}

static bool grab(const Mind *mind) {
    const Guess *guess = &mind->guess;
    bool just_stunned = guess->seen->state >= STATE_BLOCK && guess->free_in > -UNTHROWABLE_TICKS;
    if (just_stunned || guess->air_ticks > 0) {
        return false;
    }
    if (gap_of(mind) > TOUCHING_GAP) {
        return perform(mind, long_grab(mind));
    }
    int chosen = NO_MOVE;
    int best = 0;
    for (int i = 0; i < mind->character->move_count; i++) {
        const Move *move = &mind->character->move[i];
        if (move->grab.range && !move->grab.air &&
            mind_reaches(mind, move, mind->guess.distance + move->grab.range / 4) &&
            mind_can_use(mind, i)) {
            int worth = move_damage(move) + between(mind, 1, 70);
            chosen = worth > best ? i : chosen;
            best = max_int(best, worth);
        }
    }
    if (chosen != NO_MOVE) {
        mind_perform(mind, chosen);
    } else {
        mind_hold(mind, 6, clamp_int(gap_of(mind) * SUBPIXELS / mind->character->walk_speed, 1, 8));
    }
    return true;
}

static void keep_range(const Mind *mind) {
    int off = mind->guess.distance - mind->character->style.range + between(mind, -30, 30);
    int ticks = clamp_int(abs(off) * SUBPIXELS / mind->character->walk_speed, 5, 16);
    mind_hold(mind, off > 0 ? 6 : 4, ticks);
}

static void escape(const Mind *mind) {
    if (!perform_any(mind, USE_ESCAPE, 0)) {
        bool cornered = abs(mind->self->x) > CORNERED * SUBPIXELS;
        if (cornered) {
            mind_chord(mind, 6, CHORD_ROLL);
        } else {
            mind_hold(mind, 5, 1);
            hands_add(&mind->cpu->hands, 4, 0, 2);
            hands_add(&mind->cpu->hands, 5, 0, 2);
            hands_add(&mind->cpu->hands, 4, 0, 2);
        }
    }
}

static void run_in(const Mind *mind) {
    mind_run(mind,
             min_int((gap_of(mind) - CLOSE_GAP) * SUBPIXELS / mind->character->run_speed, 18));
}

static void jump(const Mind *mind) {
    const CpuStyle *style = &mind->character->style;
    int distance = mind->guess.distance;
    if (mind_has_air_move(mind, USE_ZONE) && mind_chance(mind, style->zone)) {
        mind_jump(mind, distance < style->range ? 7 : 8, false, false);
        return;
    }
    bool hops = distance < HOP_RANGE + 50 && mind_chance(mind, 20 + mind->skill->polish);
    bool straight_up = gap_of(mind) < CLOSE_GAP && mind_chance(mind, 50);
    mind_jump(mind, straight_up ? 8 : 9, hops, distance > HOP_RANGE);
}

static bool carry_out(const Mind *mind, NeutralPlan plan) {
    int distance = mind->guess.distance;
    switch (plan) {
    case PLAN_GUARD:
        mind->cpu->guarding = true;
        mind_hold(mind, defence_guard_direction(mind), between(mind, 6, 18));
        return true;
    case PLAN_SPACE:
        keep_range(mind);
        return true;
    case PLAN_RUN:
        run_in(mind);
        return true;
    case PLAN_JUMP:
        jump(mind);
        return true;
    case PLAN_POKE:
        return perform_any(mind, USE_POKE, distance);
    case PLAN_ZONE:
        return zone(mind);
    case PLAN_APPROACH:
        return perform_any(mind, USE_APPROACH, distance);
    case PLAN_COMBO:
        return offence_open(mind, guards_high(mind) || mind_chance(mind, 50));
    case PLAN_GRAB:
        return grab(mind);
    case PLAN_MIXUP:
        return perform_any(mind, USE_MIXUP, distance);
    case PLAN_COUNTER:
        return perform_any(mind, USE_COUNTER, 0);
    default:
        escape(mind);
        return true;
    }
}

static void choose(const Mind *mind, int weight[PLANS]) {
    for (;;) {
        int total = 0;
        for (int i = 0; i < PLANS; i++) {
            total += weight[i];
        }
        int ticket = rng_below(&mind->cpu->rng, total);
        int plan = 0;
        for (; plan < PLANS - 1 && ticket >= weight[plan]; plan++) {
            ticket -= weight[plan];
        }
        /* Keeping range always has weight and always works, so this ends. */
        if (carry_out(mind, (NeutralPlan)plan)) {
            return;
        }
        weight[plan] = 0;
    }
}

/* Once in a round, when it is well ahead and they are down too far off to make it pay. */
static bool cares_to_taunt(const Mind *mind) {
    enum { LEAD = 250, ROOM = 240, DOWN_TICKS = 44, PERCENT = 30 };
    const Guess *guess = &mind->guess;
    return mind->cpu->taunted_round != mind->match->round &&
           mind->self->life - guess->seen->life >= LEAD && guess->distance >= ROOM &&
           guess->busy_ticks >= DOWN_TICKS && mind_chance(mind, PERCENT);
}

/* Closes in on someone who is getting up, or uses the time to power up. */
static void use_knockdown(const Mind *mind) {
    enum { MAX_ROOM_TICKS = 30, SPARE_STOCKS = 2 };
    if (mind->side->stocks >= SPARE_STOCKS && !mind->self->max_ticks &&
        mind->guess.busy_ticks > MAX_ROOM_TICKS && mind_chance(mind, mind->skill->polish / 2)) {
        mind_chord(mind, 5, CHORD_MAX);
    } else if (cares_to_taunt(mind)) {
        mind->cpu->taunted_round = mind->match->round;
        mind_chord(mind, 2, BUTTON_START);
    } else if (mind->guess.busy_ticks > MAX_ROOM_TICKS && set_trap(mind)) {
        return;
    } else if (mind->character->style.range > THREAT_RANGE) {
        keep_range(mind);
    } else if (gap_of(mind) > 3 * CLOSE_GAP) {
        mind_run(mind, 4);
    } else {
        mind_hold(mind, gap_of(mind) > CLOSE_GAP ? 6 : 1, 5);
    }
    mind->cpu->pressing = false;
}

void neutral_plan(const Mind *mind) {
    enum { MEATY_TICKS = 4 };
    Cpu *cpu = mind->cpu;
    bool pressing = cpu->pressing;
    bool wary = cpu->wary && mind->guess.distance < THREAT_RANGE;
    cpu->pressing = false;
    cpu->wary = false;
    if (cpu->quiet_ticks > RESTLESS_TICKS && !mind->guess.down) {
        if (gap_of(mind) > CLOSE_GAP || !offence_open(mind, true)) {
            mind_run(mind, 3);
        }
    } else if (!pressing && mind_chance(mind, mind->skill->dither)) {
        int ticks = between(mind, 8, 24);
        mind_hold(mind, mind_chance(mind, 45) ? 6 : 5, ticks);
        cpu->guarding = false;
    } else if (mind->guess.down && mind->guess.busy_ticks > MEATY_TICKS) {
        use_knockdown(mind);
    } else if (wary && mind_chance(mind, mind->skill->guard * 2 / 3)) {
        carry_out(mind, PLAN_GUARD);
    } else if (!pressing || mind_chance(mind, mind->character->style.grab / 2) ||
               !offence_open(mind, guards_high(mind) || mind_chance(mind, 35))) {
        int weight[PLANS];
        weigh_by_style(mind, weight);
        choose(mind, weight);
    }
}
