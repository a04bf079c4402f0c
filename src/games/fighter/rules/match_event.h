/* What happened on a tick of a match, for the view to show and sound, and for scoring. */
#pragma once

#include "games/fighter/data/move.h"

typedef enum {
    /* Contacts. `side` struck; `at` is where the blow landed; `amount` is the damage. */
    FIGHT_HIT,
    FIGHT_COUNTER_HIT,
    FIGHT_BLOCK,
    FIGHT_ARMOUR, /* the victim took it without flinching */
    FIGHT_PARRY,  /* the victim's counter stance caught it */
    FIGHT_GRAB,
    FIGHT_CLASH, /* two projectiles; one event for each */

    /* `side` is whom it happens to; `at` is their origin. */
    FIGHT_MOVE,  /* `move` starts */
    FIGHT_SWING, /* a striking phase starts; `weight` */
    FIGHT_SUPER, /* `move` starts, and the world freezes; `amount` is 1 for the MAX form */
    FIGHT_JUMP,  /* `amount` is 1 for a long one */
    FIGHT_LAND,
    FIGHT_DASH, /* a run or a backdash */
    FIGHT_ROLL,
    FIGHT_RECOVERY_ROLL,
    FIGHT_GUARD_CANCEL,
    FIGHT_GUARD_CRUSH,
    FIGHT_THROW_ESCAPE,
    FIGHT_FALL,   /* hits the ground; `amount` is 1 for a hard fall */
    FIGHT_BOUNCE, /* rebounds from the ground */
    FIGHT_WALL,   /* is flung against the wall */
    FIGHT_TAUNT,
    FIGHT_DIZZY,
    FIGHT_MAX,          /* `amount` is 1 for a quick MAX */
    FIGHT_FREE_CANCEL,  /* `move` starts by a cancel that only MAX mode allows */
    FIGHT_SUPER_CANCEL, /* after the FIGHT_SUPER of a super that cancels a special */
    FIGHT_DESPERATION,  /* the super has become `move`; within 2 ticks of its FIGHT_SUPER */
    FIGHT_STOCK,        /* gained one */
    FIGHT_KO,

    /* From move data. */
    FIGHT_EFFECT, /* `effect` at `at`; also a projectile's burst when it ends without a hit */
    FIGHT_SOUND,  /* `amount` indexes the roster's sounds */
    FIGHT_QUAKE,

    FIGHT_PHASE, /* the match has entered the MatchPhase `amount` */
    FIGHT_EVENT_KINDS
} MatchEventKind;

typedef struct {
    MatchEventKind kind;
    int side;
    Point at;   /* pixels: x from the middle of the stage, y up */
    int facing; /* of `side`, or the way that the blow travels */
    int move;   /* of `side`'s character, or NO_MOVE */
    Weight weight;
    int amount;
    int effect; /* in the roster's effects, or NO_CUE; on a hit, the blow's own */
} MatchEvent;

enum { MATCH_EVENTS_MOST = 32 };
