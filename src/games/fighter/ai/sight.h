/* What the CPU has seen of its opponent, kept so that it can be read late, and its guess from that
 * at how things stand now. Nothing else in ai/ may look at the other side of a match. */
#pragma once

#include "games/fighter/rules/match.h"

enum { SIGHT_TICKS = 32 };

typedef struct {
    int32_t clock;
    int character, x, y, vx, vy, life;
    FighterState state;
    int age, length, move, serial;
    int float_ticks; /* for which their move will still hold them up */
    bool airborne, crouching, crumpling;
    Shot shot; /* the nearest to the CPU that is still coming */
    Shot trap; /* the nearest that lies in the CPU's way */
} Glimpse;

/* The stage before one tick, as a spectator has it: the opponent's stick and buttons are blank. */
typedef struct {
    Side side[SEATS];
    int order, freeze;
    bool live;    /* the fight is on, and the opponent was not frozen */
    Buttons held; /* by the CPU, on that tick */
} Moment;

typedef struct {
    Glimpse glimpse[SIGHT_TICKS];
    Moment moment[SIGHT_TICKS];
    int32_t count;
    int32_t clock; /* stands still while the CPU's own fighter is frozen */
} Sight;

/* The opponent as the CPU supposes them to be. Lengths are pixels. */
typedef struct {
    const Glimpse *seen;
    const Character *character;
    const Move *move; /* still going on, or NULL */
    int age;          /* of that move, or of the state */
    int x, height, distance;
    int closing;    /* subpixels a tick towards the CPU */
    int air_ticks;  /* until they land; 0 on the ground */
    int busy_ticks; /* until they can act */
    int free_in;    /* the same, but negative if they have been free for some time */
    bool down;      /* and untouchable until then */
    Shot shot;
    int shot_ticks; /* until a projectile arrives; -1 if none is coming */
    int trap_gap;   /* from the CPU's body to a trap in its way; GAP_MOST if there is none */
} Guess;

void sight_watch(Sight *sight, const Roster *roster, const Match *match, int side);
/* Notes the switches that the CPU closes on the tick that it has just watched. */
void sight_note_hands(Sight *sight, Buttons held);
const Moment *sight_moment(const Sight *sight, int ticks_ago);
Guess sight_guess(const Sight *sight, const Roster *roster, const Fighter *self, int delay);
