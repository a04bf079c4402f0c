#include "games/fighter/rules/damage.h"

#include "games/fighter/rules/simple.h"
#include "games/fighter/rules/states.h"

enum {
    SCALING_STEP = 10,
    SCALING_FLOOR = 30,
    SUPER_SCALING_FLOOR = 50,
    CHEST_PERCENT = 68, /* of a fighter's height; a blow under it doubles them over */
    WAIST_PERCENT = 60,
    KO_HITSTOP = 16,
    POINT_BLANK = 70 * SUBPIXELS, /* within which a wall returns a guarded shot's pushback */
    CEILING = 200 * SUBPIXELS,    /* a body that flew higher would leave the screen */
    CRUMPLE_SLIDE = 16 * SUBPIXELS,
    LEAST_POP = 4 * SUBPIXELS,
};

static const Point RESET_FLIP = {4 * SUBPIXELS, 9 * SUBPIXELS};
static const Point KO_LAUNCH = {5 * SUBPIXELS, 11 * SUBPIXELS};

static int powered(const Actor *attacker, const Strike *strike) {
    const Team *team = &attacker->match->setup.team[attacker->index];
    int64_t damage = (int64_t)strike->blow.damage * attacker->character->power;
    damage = damage * (team->power ? team->power : 100) *
             (team->simple ? SIMPLE_DAMAGE_PERCENT : 100) / 10000;
    damage = damage * (strike->maxed ? BONUS_PERCENT : 100) / 100;
    damage = damage * (strike->outcome == OUTCOME_COUNTER_HIT ? BONUS_PERCENT : 100) / 100;
    return (int)(damage / 100);
}

static int take_life(const Actor *attacker, const Actor *victim, int damage) {
    Match *match = victim->match;
    Fighter *self = victim->self;
    if (damage > 0) {
        match->hurt[victim->index] = true;
    }
    attacker->side->tally.damage += min_int(damage, self->life);
    self->life = max_int(self->life - damage, match->setup.training ? 1 : 0);
    self->rest = 0;
    return damage;
}

/* Counts the blow into the victim's combo, and takes its scaled damage. */
static int wound(const Actor *attacker, const Actor *victim, const Strike *strike) {
    Fighter *self = victim->self;
    Combo *combo = &self->combo;
    MatchStats *tally = &attacker->side->tally;
    if (!combo->running) {
        *combo = (Combo){.running = true};
    }
    if (combo->last_serial != strike->serial) {
        combo->last_serial = strike->serial;
        combo->moves++;
        combo->juggles += self->state == STATE_LAUNCHED;
    }
    int least = strike->blow.weight == WEIGHT_SUPER ? SUPER_SCALING_FLOOR : SCALING_FLOOR;
    int percent = clamp_int(100 - (combo->moves - 2) * SCALING_STEP, least, 100);
    int damage = max_int(strike->blow.damage > 0, powered(attacker, strike) * percent / 100);
    bool alive = self->life > 0;
    combo->hits++;
    combo->maxed |= strike->maxed;
    combo->damage += take_life(attacker, victim, damage);
    self->daze += strike->blow.weight == WEIGHT_SUPER ? 0 : strike->blow.damage;
    self->dazed = self->daze >= DIZZY_DAMAGE && !victim->match->setup.training;

    tally->best_combo = max_int(tally->best_combo, combo->hits);
    tally->super_finishes += alive && self->life == 0 && strike->blow.weight == WEIGHT_SUPER;
    return damage;
}

static void send_flying(Fighter *victim, FighterState state, BodyClip clip, Point speed, int away) {
    victim->airborne = true;
    victim->crouching = false;
    victim->long_jump = false;
    fighter_enter(victim, state, clip, 0);
    victim->y = max_int(victim->y, 1);
    victim->facing = -away;
    victim->vx = away * speed.x;
    victim->vy = speed.y;
    while (victim->vy > LEAST_POP &&
           victim->y + victim->vy * victim->vy / (2 * TUMBLE_GRAVITY) > CEILING) {
        victim->vy -= SUBPIXELS / 4;
    }
    victim->slide = 0;
    victim->juggled = false;
    victim->rebound = KNOCK_NONE;
}

static void crumple(Fighter *victim, int away) {
    fighter_enter(victim, STATE_HIT, BODY_CRUMPLE, CRUMPLE_TICKS);
    victim->crouching = false;
    victim->facing = -away;
    victim->unthrowable = 0;
    victim->slide = away * CRUMPLE_SLIDE;
    victim->slide_returns = false;
    victim->hard_fall = true;
}

/* A crumple or a rebound that came round again would make a combo endless. */
static Knock take_knock(Fighter *victim, Knock knock) {
    bool again = knock >= KNOCK_CRUMPLE && (victim->combo.knocks >> knock & 1);
    victim->combo.knocks |= 1 << knock;
    return again ? KNOCK_SOFT : knock;
}

void damage_knock_down(Fighter *victim, const Blow *blow, int away) {
    static const BodyClip FLIGHTS[TUMBLES] = {BODY_LAUNCHED, BODY_LAUNCHED, BODY_SPIN, BODY_LIMP};
    Knock knock = take_knock(victim, blow->knock);
    bool standing = !victim->airborne && victim->y == 0;
    if (knock == KNOCK_CRUMPLE && standing) {
        crumple(victim, away);
        return;
    }
    bool swept = knock == KNOCK_SWEEP && !victim->airborne;
    bool plain_ko = victim->life == 0 && knock == KNOCK_NONE;
    send_flying(victim, STATE_LAUNCHED, swept ? BODY_SWEPT : FLIGHTS[blow->tumble],
                plain_ko ? KO_LAUNCH : blow->launch, away);
    victim->rebound = knock;
    victim->juggled = knock == KNOCK_LAUNCH;
    victim->hard_fall = blow->knock == KNOCK_HARD || victim->dazed || victim->life == 0;
}

static bool lands_high(const Actor *victim, const Strike *strike) {
    return strike->at.y >= victim->character->height * CHEST_PERCENT / 100;
}

/* A light blow, or a heavy one to the body, drops a beaten fighter where they stand. */
static bool finishes_quietly(const Actor *victim, const Strike *strike) {
    const Blow *blow = &strike->blow;
    return victim->self->life == 0 && !victim->self->airborne && blow->knock == KNOCK_NONE &&
           blow->weight <= (lands_high(victim, strike) ? WEIGHT_LIGHT : WEIGHT_HEAVY);
}

static void stagger(const Actor *victim, const Strike *strike) {
    Fighter *self = victim->self;
    BodyClip clip = lands_high(victim, strike) ? BODY_HIT_HIGH : BODY_HIT_LOW;
    fighter_enter(self, STATE_HIT, self->crouching ? BODY_HIT_CROUCH : clip,
                  strike->blow.hit_stun + 1);
    self->facing = -strike->away;
    self->unthrowable = 0;
    self->slide = strike->away * strike->blow.pushback * SUBPIXELS;
    self->slide_returns = !strike->shot;
}

static void react_to_hit(const Actor *victim, const Strike *strike) {
    Fighter *self = victim->self;
    const Blow *blow = &strike->blow;
    bool counter = strike->outcome == OUTCOME_COUNTER_HIT;
    bool opens_juggle = counter && (self->airborne || blow->weight == WEIGHT_BLOWBACK);
    bool falls = blow->knock != KNOCK_NONE || self->life == 0 || self->dazed;
    if (finishes_quietly(victim, strike)) {
        crumple(self, strike->away);
    } else if (falls || (self->airborne && (counter || blow->weight >= WEIGHT_SPECIAL))) {
        damage_knock_down(self, blow, strike->away);
        self->juggled |= opens_juggle;
    } else if (self->airborne) {
        send_flying(self, STATE_HIT_AIR, BODY_HIT_AIR, RESET_FLIP, strike->away);
    } else {
        stagger(victim, strike);
    }
}

static int block(const Actor *attacker, const Actor *victim, const Strike *strike) {
    Fighter *self = victim->self;
    const Blow *blow = &strike->blow;
    int chip =
        take_life(attacker, victim,
                  blow->weight >= WEIGHT_SPECIAL ? powered(attacker, strike) / CHIP_SHARE : 0);
    /* Another blow of the same tick may have got through. */
    if (self->state > STATE_BLOCK) {
        return chip;
    }
    self->crouching = victim->side->input.run[0].y < 0;
    self->guard -= blow->guard_damage;
    if (self->guard > 0) {
        fighter_enter(self, STATE_BLOCK, self->crouching ? BODY_GUARD_LOW : BODY_GUARD,
                      blow->block_stun + 1);
    } else {
        self->guard = GUARD_FULL;
        self->crouching = false;
        fighter_enter(self, STATE_GUARD_CRUSH, BODY_GUARD_CRUSH, GUARD_CRUSH_TICKS + 1);
        actor_emit(victim, FIGHT_GUARD_CRUSH);
    }
    self->slide = strike->away * blow->pushback * SUBPIXELS;
    self->slide_returns =
        !strike->shot || fighters_gap(victim->roster, attacker->self, self) <= POINT_BLANK;
    return chip;
}

static void report(const Actor *attacker, const Strike *strike, int damage) {
    static const MatchEventKind KINDS[] = {FIGHT_HIT, FIGHT_COUNTER_HIT, FIGHT_BLOCK, FIGHT_ARMOUR,
                                           FIGHT_PARRY};
    MatchEvent *event = actor_emit(attacker, KINDS[strike->outcome]);
    event->at = strike->at;
    event->facing = strike->away;
    event->move = strike->move;
    event->weight = strike->blow.weight;
    event->amount = damage;
    event->effect =
        strike->outcome <= OUTCOME_COUNTER_HIT || strike->shot ? strike->blow.effect : NO_CUE;
}

void damage_apply(const Actor *attacker, const Actor *victim, const Strike *strike) {
    Fighter *self = victim->self;
    int damage = 0;
    int gauge = strike->blow.gauge;
    if (strike->outcome == OUTCOME_PARRY) {
        report(attacker, strike, 0);
        return;
    }
    if (strike->outcome == OUTCOME_BLOCK) {
        damage = block(attacker, victim, strike);
        gauge /= 2;
    } else if (strike->outcome == OUTCOME_ARMOUR) {
        damage = take_life(attacker, victim, powered(attacker, strike));
        self->action.armour_used++;
    } else {
        damage = wound(attacker, victim, strike);
        react_to_hit(victim, strike);
    }
    /* Chip damage, or a blow taken on armour, has finished them. */
    if (self->life == 0 && self->state != STATE_LAUNCHED && !fighter_is_crumpling(self)) {
        if (self->airborne) {
            damage_knock_down(self, &strike->blow, strike->away);
        } else {
            crumple(self, strike->away);
        }
    }
    self->hitstop = max_int(self->hitstop, self->life == 0 ? KO_HITSTOP : strike->blow.hitstop);
    self->shaken = true;
    actor_gain_gauge(attacker, gauge);
    actor_gain_gauge(victim, (strike->blow.gauge + 1) * 2 / 3);
    report(attacker, strike, damage);
}

/* Someone held upright is struck in the stomach, and someone upside down on the head. */
static Point struck_in_throw(const Actor *victim) {
    enum { HEAD_ON_GROUND = 20, LYING_PERCENT = 50 };
    const Fighter *held = victim->self;
    int height = victim->character->height;
    Point at = pixels_of(held->x, held->y);
    if (held->clip == BODY_HELD) {
        return (Point){at.x + held->facing * victim->character->width / 4,
                       at.y + height * WAIST_PERCENT / 100};
    }
    at.y += held->clip == BODY_HELD_INVERTED ? HEAD_ON_GROUND : height * LYING_PERCENT / 100;
    return at;
}

void damage_held(const Actor *attacker, const Actor *victim, const Blow *blow) {
    Fighter *thrower = attacker->self;
    Fighter *held = victim->self;
    Strike strike = {.side = attacker->index,
                     .outcome = OUTCOME_HIT,
                     .blow = *blow,
                     .move = thrower->action.move,
                     .serial = thrower->action.serial,
                     .away = thrower->facing,
                     .at = struck_in_throw(victim),
                     .maxed = thrower->max_ticks > 0 || thrower->action.desperate};
    thrower->action.phase_hits++;
    thrower->action.phase_hit = true;
    thrower->action.contact = CONTACT_HIT;
    thrower->hitstop = held->hitstop = blow->hitstop;
    thrower->shaken = false;
    held->shaken = true;
    report(attacker, &strike, wound(attacker, victim, &strike));
    actor_gain_gauge(attacker, blow->gauge);
    actor_gain_gauge(victim, (blow->gauge + 1) * 2 / 3);
}
