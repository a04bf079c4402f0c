/* The computer player. It works the same stick and buttons as a person, feels its own body at
 * once, and sees its opponent only as they were 16 to 30 ticks ago. A plain value, no pointers. */
#pragma once

#include "base/rng.h"
#include "games/fighter/ai/habits.h"
#include "games/fighter/ai/hands.h"

enum { CPU_LEVELS = 5 }; /* from 1, which a newcomer beats */

/* The imagined ticks that it may run on one real tick, and then finish the try in hand. */
enum { CPU_STEPS_A_TICK = 950 };

/* Whether the CPU has noticed something. That is settled once, when the thing first appears. */
typedef struct {
    int32_t what;
    bool noticed;
} Notice;

typedef enum {
    NOTICE_JUMP,
    NOTICE_ATTACK,
    NOTICE_OPENING,
    NOTICE_SHOT,
    NOTICE_TRAP,
    NOTICES
} NoticeKind;

/* What the CPU can set out to do: a move, by its index, or one of these. */
enum {
    OPTION_GUARD_LOW = MOVES_MOST,
    OPTION_GUARD_HIGH,
    OPTION_HOP,
    OPTION_JUMP,
    OPTION_LONG_JUMP,
    OPTION_JUMP_BACK,
    OPTION_ROLL,
    OPTION_OTHER,
    CPU_OPTIONS
};

typedef struct {
    int side, level;
    Rng rng;
    Sight sight;
    Habits habits;
    Hands hands;

    bool committed; /* the hands are part-way through something that must not be broken off */
    bool guarding;  /* it means to guard whenever its hands are idle */
    bool pressing;  /* it has just run or jumped in, and attacks at once */
    bool wary;      /* the last exchange left the opponent to move first */
    bool sure;      /* its combo began on a helpless opponent, and needs no confirming */
    int taunted_round;
    int route, route_step;        /* the combo in hand; route is -1 if none */
    int followed;                 /* the serial of its last move that it has thought beyond */
    int blocked_serial;           /* the opponent's move that it last guarded */
    int32_t blocked_until;        /* by the sight's clock, when the opponent recovers from that */
    int quiet_ticks;              /* since anyone was touched */
    bool alert;                   /* for the moment, it tries its plans in imagination first */
    int review_in;                /* ticks until it does so again */
    int steps;                    /* imagined ticks that it has run on this real one */
    int option;                   /* the latest that it set out on */
    uint8_t setback[CPU_OPTIONS]; /* how badly each has gone lately */
    FighterState was;
    Notice notice[NOTICES];
} Cpu;

/* For one match. */
void cpu_begin(Cpu *cpu, int side, int level, uint64_t seed);
/* Call once before every match_tick, in every phase: the switches to close on that tick. */
Buttons cpu_tick(Cpu *cpu, const Roster *roster, const Match *match);
/* Strengthens a boss, who stands alone against so many opponents. */
void cpu_make_boss(Team *boss, int opponents);
/* How many ticks late a level sees. */
int cpu_delay(int level);
