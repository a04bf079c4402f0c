#include "games/fighter/ai/sight.h"

#include <stdlib.h>

#include "games/fighter/rules/movement.h"
#include "games/fighter/rules/states.h"

enum { HOP_SPEED = 5 * SUBPIXELS, LIE_TICKS = 12, FALL_AND_LIE_TICKS = 28, ARMING_TICKS = 20 };

static void keep_nearer(Shot *nearest, const Shot *shot, int x) {
    if (!nearest->live || abs(shot->x - x) < abs(nearest->x - x)) {
        *nearest = *shot;
    }
}

/* A trap that is still some way off must not hide a projectile that is coming from behind it. */
static void note_shots(Glimpse *glimpse, const Roster *roster, const Side *other, int x) {
    enum { UPON = 90 * SUBPIXELS, FLYING = 4 * SUBPIXELS };
    for (const Shot *shot = other->shot; shot < other->shot + SHOTS_MOST; shot++) {
        if (!shot->live || shot->hits_left == 0) {
            continue;
        }
        const ShotSpec *spec = &shot_phase(roster, &other->fighter, shot)->shot;
        bool lurks = shot_is_trap(spec) && abs(shot->vx) < FLYING &&
                     abs(shot->x - x) > UPON + spec->size.x * SUBPIXELS / 2;
        if (shot_is_trap(spec) && sign_int(shot->x - x) == sign_int(other->fighter.x - x)) {
            keep_nearer(&glimpse->trap, shot, x);
        }
        if (sign_int(shot->vx) != sign_int(shot->x - x) && !lurks) {
            keep_nearer(&glimpse->shot, shot, x);
        }
    }
}

static int float_ticks(const Roster *roster, const Fighter *fighter) {
    const Phase *phase = fighter_phase(roster, fighter);
    return phase && phase->floats ? phase->ticks - fighter->action.phase_age : 0;
}

static void keep_moment(Moment *moment, const Match *match, int side) {
    Side *other = &moment->side[1 - side];
    moment->side[0] = match->side[0];
    moment->side[1] = match->side[1];
    moment->order = match->order;
    moment->freeze = match->freeze;
    moment->live = match->phase == MATCH_FIGHT && match_world_moved(match) &&
                   (!other->fighter.hitstop || other->fighter.age == 0);
    moment->held = 0;
    other->input = (Input){0};
    if (other->fighter.state == STATE_PREJUMP) {
        other->fighter.heading = other->fighter.facing;
        other->fighter.long_jump = false;
    }
}

void sight_note_hands(Sight *sight, Buttons held) {
    sight->moment[(sight->count - 1) % SIGHT_TICKS].held = held;
}

const Moment *sight_moment(const Sight *sight, int ticks_ago) {
    return &sight->moment[max_int(0, sight->count - 1 - ticks_ago) % SIGHT_TICKS];
}

void sight_watch(Sight *sight, const Roster *roster, const Match *match, int side) {
    const Fighter *self = &match->side[side].fighter;
    const Side *other_side = &match->side[1 - side];
    const Fighter *other = &other_side->fighter;
    sight->clock += match_world_moved(match) && self->hitstop == 0;
    keep_moment(&sight->moment[sight->count % SIGHT_TICKS], match, side);
    Glimpse *glimpse = &sight->glimpse[sight->count++ % SIGHT_TICKS];
    *glimpse = (Glimpse){
        .clock = sight->clock,
        .character = other->character,
        .x = other->x,
        .y = other->y,
        .vx = other->vx,
        .vy = other->vy,
        .life = other->life,
        .state = other->state,
        .age = other->age,
        .length = other->length,
        .move = other->action.move,
        .serial = other->action.serial,
        .airborne = other->airborne,
        .crouching = other->crouching,
        .crumpling = fighter_is_crumpling(other),
        .float_ticks = float_ticks(roster, other),
    };
    note_shots(glimpse, roster, other_side, self->x);
    /* Someone who is about to jump is taken to be hopping forward, the quickest threat. */
    if (other->state == STATE_PREJUMP) {
        glimpse->state = STATE_JUMP;
        glimpse->airborne = true;
        glimpse->vx = other->facing * HOP_SPEED;
        glimpse->vy = GRAVITY * (HOP_TICKS + PREJUMP_TICKS - other->age - 1) / 2;
    }
}

/* Returns the ticks that the opponent has kept their speed for. */
static int guess_flight(Guess *guess, int elapsed) {
    const Glimpse *seen = guess->seen;
    int y = seen->y;
    int vy = seen->vy;
    int ticks = 0;
    for (; y > 0 || ticks == 0; ticks++) {
        guess->height = ticks == elapsed ? y / SUBPIXELS : guess->height;
        y += vy;
        vy -= ticks < seen->float_ticks ? 0 : GRAVITY;
    }
    guess->free_in = ticks - elapsed;
    guess->air_ticks = max_int(0, ticks - elapsed);
    return min_int(ticks, elapsed);
}

static void guess_place(Guess *guess, const Fighter *self, int elapsed, int widths) {
    const Glimpse *seen = guess->seen;
    int travelled = seen->state == STATE_RUN || seen->state == STATE_ROLL ? elapsed : elapsed / 2;
    if (seen->airborne) {
        travelled = guess_flight(guess, elapsed);
    }
    int side = seen->x >= self->x ? 1 : -1;
    int apart =
        (clamp_int(seen->x + seen->vx * travelled, -WALL, WALL) - self->x) * side / SUBPIXELS;
    guess->distance = guess->air_ticks ? abs(apart) : max_int(apart, widths / 2);
    guess->x = self->x / SUBPIXELS + side * guess->distance;
    guess->closing = -side * seen->vx;
}

/* For someone in the air, `free_in` starts as the time to the ground. */
static int busy_for(const Guess *guess) {
    const Glimpse *seen = guess->seen;
    int left = seen->length - guess->age;
    switch (seen->state) {
    case STATE_ATTACK: {
        const Move *move = &guess->character->move[seen->move];
        if (move->input.posture == POSTURE_AIR) {
            return guess->free_in + move->landing_ticks;
        }
        return move->startup + move->active + move->recovery - guess->age;
    }
    case STATE_LAUNCHED:
        return guess->air_ticks + FALL_AND_LIE_TICKS + GETUP_TICKS;
    case STATE_FALL:
        return left + LIE_TICKS + GETUP_TICKS;
    case STATE_DOWN:
        return left + GETUP_TICKS;
    case STATE_JUMP:
        return min_int(0, guess->free_in);
    case STATE_HIT_AIR:
        return guess->free_in;
    default:
        return seen->state >= STATE_LAND ? left : seen->age - guess->age;
    }
}

/* The projectile of a move seen starting, placed behind the thrower so that it arrives on time. */
static Shot foreseen_shot(const Guess *guess, const Fighter *self) {
    const Glimpse *seen = guess->seen;
    const Move *move = seen->move == NO_MOVE ? NULL : &guess->character->move[seen->move];
    const Phase *first = move ? move_first_blow(move) : NULL;
    if (!first || !first->shoots || seen->age >= move->startup) {
        return (Shot){0};
    }
    int facing = self->x > seen->x ? 1 : -1;
    int early = move->startup - seen->age;
    int from = (first->shot.aimed ? self->x : seen->x) + facing * first->shot.at.x * SUBPIXELS;
    int vx = facing * first->shot.speed.x;
    return (Shot){.live = true,
                  .move = seen->move,
                  .phase = (int)(first - move->phase),
                  .serial = seen->serial,
                  .x = from - vx * early,
                  .vx = vx,
                  .age = -early};
}

static int shot_arrival(const Guess *guess, const Fighter *self, int depth, int elapsed) {
    const Shot *shot = &guess->shot;
    if (!shot->live) {
        return -1;
    }
    const ShotSpec *spec = &guess->character->move[shot->move].phase[shot->phase].shot;
    int gap = abs(shot->x - self->x) - (spec->size.x / 2 + depth) * SUBPIXELS;
    int arrival = shot->vx ? gap / abs(shot->vx) : gap < 0 ? 0 : spec->life;
    arrival = max_int(arrival, spec->delay - shot->age);
    bool spent = shot->age + max_int(arrival, elapsed) >= spec->life ||
                 (shot->vx && arrival - elapsed < -LIE_TICKS);
    return spent ? -1 : max_int(0, arrival - elapsed);
}

static int trap_gap(const Guess *guess, const Fighter *self, int depth, int elapsed) {
    const Shot *trap = &guess->seen->trap;
    if (!trap->live) {
        return GAP_MOST;
    }
    const ShotSpec *spec = &guess->character->move[trap->move].phase[trap->phase].shot;
    int gap = abs(trap->x + trap->vx * elapsed - self->x) / SUBPIXELS - spec->size.x / 2 - depth;
    int age = trap->age + elapsed;
    return age < spec->life && age + ARMING_TICKS >= spec->delay ? gap : GAP_MOST;
}

Guess sight_guess(const Sight *sight, const Roster *roster, const Fighter *self, int delay) {
    const Glimpse *seen = &sight->glimpse[max_int(0, sight->count - 1 - delay) % SIGHT_TICKS];
    int elapsed = sight->clock - seen->clock;
    Guess guess = {
        .seen = seen, .character = &roster->character[seen->character], .age = seen->age + elapsed};
    guess_place(&guess, self, elapsed,
                guess.character->width + roster->character[self->character].width);
    guess.free_in = busy_for(&guess);
    guess.busy_ticks = max_int(0, guess.free_in);
    guess.down = guess.busy_ticks > 0 && seen->state >= STATE_HIT_AIR && seen->state <= STATE_GETUP;
    guess.move =
        seen->move != NO_MOVE && guess.busy_ticks > 0 ? &guess.character->move[seen->move] : NULL;
    guess.shot = seen->shot.live ? seen->shot : foreseen_shot(&guess, self);
    guess.shot_ticks =
        shot_arrival(&guess, self, roster->character[self->character].depth, elapsed);
    guess.trap_gap = trap_gap(&guess, self, roster->character[self->character].depth, elapsed);
    return guess;
}
