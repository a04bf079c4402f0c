/* One fighter on the stage, and its projectiles. Positions are subpixels: x from the middle of the
 * stage, y up from the ground. */
#pragma once

#include "games/fighter/data/move.h"

enum {
    LIFE_FULL = 1000,
    STAGE_WALL = 510, /* pixels from the middle to the farthest that an origin can go */
    GAP_MOST = 560,   /* pixels between the fighters, so that both stay on the screen */
    GUARD_FULL = 103,
    MAX_MODE_TICKS = 20 * TICKS_PER_SECOND,
    DESPERATE_LIFE = 300, /* at or under which a super has its desperation form */
    SHOTS_MOST = 4,       /* a side */
};

typedef enum {
    /* Free to act on the ground. */
    STATE_STAND,
    STATE_CROUCH,
    STATE_WALK,
    STATE_WALK_BACK,
    STATE_RUN,
    /* Doing something. */
    STATE_PREJUMP,
    STATE_JUMP,
    STATE_LAND,
    STATE_BACKDASH,
    STATE_ROLL,
    STATE_ATTACK,
    STATE_MAX,
    STATE_TAUNT,
    /* Having something done to them. */
    STATE_BLOCK,
    STATE_HIT,
    STATE_HIT_AIR,
    STATE_LAUNCHED,
    STATE_FALL,
    STATE_DOWN,
    STATE_GETUP,
    STATE_GUARD_CRUSH,
    STATE_DIZZY,
    STATE_HELD,
    STATE_THROW_ESCAPE,
    /* Outside the fight. */
    STATE_DROP,
    STATE_INTRO,
    STATE_WIN,
    STATE_LOSE,
    STATE_KO,
    FIGHTER_STATES
} FighterState;

/* "stand", "walk_back"…, for status. */
extern const char *const FIGHTER_STATE_NAMES[FIGHTER_STATES];

typedef enum { CONTACT_NONE, CONTACT_BLOCKED, CONTACT_HIT } Contact;

/* The move in progress. */
typedef struct {
    int move; /* NO_MOVE outside STATE_ATTACK */
    int phase, phase_age;
    int serial;      /* counts the moves started, to tell one use from the next */
    int phase_hits;  /* blows landed in this phase */
    bool phase_hit;  /* one of them was not guarded */
    Contact contact; /* the latest of the whole move */
    int contact_age;
    bool caught;      /* a grab has its victim */
    bool convertible; /* a chord that is completed in time takes its place */
    int armour_used;
    int source;     /* the move that it was cancelled from, or NO_MOVE */
    int late_ticks; /* by which that cancel was later than it could have been */
    int windup; /* ticks added for a charge not made; `age` and `phase_age` start that far under 0
                 */
    bool desperate;        /* a desperation super */
    bool feeble;           /* a guard cancel, which only pushes away */
    int route, route_step; /* the combo that simple controls are following; route is -1 if none */
} Action;

/* What a fighter has taken since last being free. It stays to be read until the next begins. */
typedef struct {
    bool running;
    bool maxed; /* a blow of it was struck in MAX mode, so it allows no quick MAX */
    int knocks; /* a bit for each Knock that it has had */
    int hits, damage;
    int moves;       /* different ones, for scaling */
    int last_serial; /* of the attacker's move */
    int juggles;     /* follow-ups in the air */
} Combo;

typedef struct {
    int character; /* in the roster */
    int colour;    /* 0 or 1 */
    int x, y, vx, vy;
    int facing; /* 1 right, -1 left */
    int life;

    FighterState state;
    int age;       /* ticks in this state, hitstop aside */
    int length;    /* after which the state ends, where that is known */
    BodyClip clip; /* outside a move */
    int clip_age;
    bool crouching, airborne;
    bool long_jump; /* worth an afterimage */
    int hitstop;    /* ticks left frozen */
    bool shaken;    /* this hitstop is from being hit or guarding */
    Action action;
    Combo combo;
    int max_ticks; /* left in MAX mode */
    int guard;     /* up to GUARD_FULL; crushed at 0 */

    /* The rules' own. */
    int heading;        /* of a jump or roll: -1, 0 or 1, on the stage */
    int slide;          /* pushback still to travel */
    bool slide_returns; /* a wall hands it to the attacker */
    int unthrowable;    /* ticks left */
    int daze, rest;     /* damage towards a dizzy spell, and ticks since the last hit or block */
    Knock rebound;      /* KNOCK_BOUNCE or KNOCK_WALL means that one is to come */
    bool dazed;         /* gets up dizzy */
    bool juggled, hard_fall, sheltered; /* open to a juggle; cannot roll out; in a safe roll */
} Fighter;

typedef struct {
    bool live, desperate;
    int move, phase, serial; /* of its owner's character: shot_spec() has the rest */
    int x, y, vx, vy, facing;
    int age;
    int hits_left, pause;
} Shot;

/* Gathering strength, and open to a hit, for a charge that simple controls skipped. */
static inline bool fighter_is_winding_up(const Fighter *fighter) {
    return fighter->age < 0;
}

/* Sinking to the ground, and open to a blow until they get there. */
static inline bool fighter_is_crumpling(const Fighter *fighter) {
    return fighter->clip == BODY_CRUMPLE;
}

/* Free to start anything on the ground. */
static inline bool fighter_is_free(const Fighter *fighter) {
    return fighter->state <= STATE_RUN;
}
