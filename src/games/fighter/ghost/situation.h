/* What a ghost learns and recalls: the moments at which a player decides, how things looked to them
 * then, and what they did. A person and their ghost are followed by the same code. */
#pragma once

#include "games/fighter/ai/sight.h"

/* The kinds of decision. Each has a memory of its own, so that rare ones are not crowded out. */
typedef enum {
    /* Free on the ground: one every few ticks. */
    OCCASION_OPENING, /* the first second of a round */
    OCCASION_NEUTRAL,
    OCCASION_THEY_JUMP,
    OCCASION_THEY_ATTACK,
    OCCASION_THEY_SHOOT,
    OCCASION_THEY_LIE,
    /* About to be free, in time to enter a move for the first free tick. */
    OCCASION_AFTER_ACT,
    OCCASION_AFTER_GUARD,
    OCCASION_AFTER_HIT,
    OCCASION_WAKING,
    /* Once each time that it happens. */
    OCCASION_TAKE_OFF,
    OCCASION_CANCEL,
    OCCASION_GUARD,
    OCCASION_FALL,
    OCCASION_THROWN,
    OCCASIONS,
    NO_OCCASION = -1
} Occasion;

/* Something done with more than a held stick. These numbers are stored. */
enum {
    ACT_NONE,
    ACT_ROLL,
    ACT_ROLL_BACK,
    ACT_BACKDASH,
    ACT_MAX,
    ACT_TAUNT,
    ACT_ESCAPE,
    ACT_JUMP = 16, /* plus 0, 1 or 2 for back, up or forward, and these two flags */
    JUMP_IS_HOP = 4,
    JUMP_IS_LONG = 8,
    ACT_MOVE = 32, /* plus a move's index */
    ACTS = ACT_MOVE + MOVES_MOST
};

enum { STICK_RUN = 0 }; /* beside the keypad's 1 to 6 */

typedef enum {
    SEEN_STANDING,
    SEEN_CROUCHING,
    SEEN_ADVANCING,
    SEEN_RETREATING,
    SEEN_JUMPING_IN,
    SEEN_JUMPING_AWAY,
    SEEN_STRIKING,
    SEEN_RECOVERING,
    SEEN_ROLLING,
    SEEN_GUARDING,
    SEEN_REELING,
    SEEN_DOWN,
    SEEN_HELPLESS,
} SeenDoing;

enum { DISTANCE_UNIT = 4 }; /* pixels */
enum { CORNER_NEITHER, CORNER_OWN, CORNER_THEIRS };

/* The opponent's part is as late as the best CPU sees it. Each field stops at what its bits in the
 * stored form can hold. */
typedef struct {
    uint8_t distance;
    uint8_t seen;       /* a SeenDoing */
    uint8_t seen_ticks; /* until they land, or else until they can act */
    uint8_t shot;       /* pairs of ticks until a projectile arrives, plus 1; 0 for none */
    uint8_t corner;
    uint8_t lead; /* in life: 0 behind, 1 level, 2 ahead */
    uint8_t stocks;
    uint8_t stick;
    uint8_t last;    /* the latest act since being struck */
    uint8_t touched; /* 1 if that hit or was guarded */
    uint8_t count;   /* pairs of ticks spent free; for a cancel, contacts made in this string */
} Situation;

/* Starts zeroed. */
typedef struct {
    Fighter was;
    int last, contacts, free_ticks, round_ticks;
    int since; /* the latest decision, in ticks on which the fighter could move */
    bool ready, touched;
} DecisionClock;

/* What the latest tick of the match brought. */
typedef struct {
    bool live; /* the fighter was not frozen */
    int act;   /* that it began */
    int since; /* the decision before this tick's */
    Occasion occasion;
    Situation situation; /* if there is an occasion */
} DecisionPoint;

/* Call once before every match_tick, with a sight that has just watched. */
DecisionPoint situation_follow(DecisionClock *clock, const Sight *sight, const Roster *roster,
                               const Match *match, int side);
/* The stick as a stance: 1 to 6, or STICK_RUN. */
int situation_stick(const Match *match, int side);
/* 0 if the fighter is free, and a large number if there is no telling. */
int situation_ticks_until_free(const Roster *roster, const Fighter *fighter);

static inline bool occasion_is_on_foot(Occasion occasion) {
    return occasion >= OCCASION_OPENING && occasion <= OCCASION_WAKING;
}
