/* A whole match, from the drop onto the stage to the last win pose: a plain value with no pointers
 * and no chance in it. The same setup and inputs always give the same state. */
#pragma once

#include "games/fighter/data/roster.h"
#include "games/fighter/rules/fighter.h"
#include "games/fighter/rules/input.h"
#include "games/fighter/rules/match_event.h"

enum {
    ROUND_SECONDS = 60,
    STOCK_POINTS = 132,
    READY_TICKS = 96,
    SUPER_FREEZE_TICKS = 36,
    KO_SLOW_TICKS = 90, /* at the start of MATCH_KO, in which the world moves at a third speed */
    NO_SIDE = -1,
};

typedef struct {
    int character[TEAM_MOST]; /* in fighting order */
    int colour[TEAM_MOST];
    int count;       /* teams may differ in size */
    bool simple;     /* controls */
    int power;       /* percent of normal damage, for a boss or a handicap; 0 means 100 */
    bool full_gauge; /* starts the match with every stock that it can hold */
} Team;

typedef struct {
    Team team[SEATS];
    bool teams; /* the loser's next member comes on; otherwise the first members play rounds */
    int rounds_to_win; /* one against one; 0 means 2 */
    int round_seconds; /* 0 means ROUND_SECONDS */
    bool training;     /* no clock, and nobody falls below 1 life */
} MatchSetup;

typedef enum {
    MATCH_ENTER,   /* newcomers drop in from above and strike their intro poses */
    MATCH_READY,   /* "ROUND 1", then "FIGHT!", for READY_TICKS */
    MATCH_FIGHT,   /* the players have control */
    MATCH_KO,      /* until the bodies have settled */
    MATCH_TIME_UP, /* likewise */
    MATCH_RESULT,  /* win poses; `round_winner` is counted. Then MATCH_ENTER or MATCH_OVER */
    MATCH_OVER,    /* for ever; the poses go on */
    MATCH_PHASES
} MatchPhase;

/* Totals over the match, for score and bonuses. */
typedef struct {
    int damage, best_combo, supers;
    int first_attacks, perfects, super_finishes;
} MatchStats;

typedef struct {
    Fighter fighter;
    Shot shot[SHOTS_MOST];
    Input input;
    int member;        /* who is on, in the team; those before have lost */
    int wins;          /* rounds */
    int stocks, gauge; /* gauge is points towards the next stock */
    MatchStats tally;
} Side;

typedef struct {
    MatchSetup setup;
    Side side[SEATS];
    MatchPhase phase;
    int phase_age;
    int32_t tick;
    int round; /* from 1 */
    bool final_round;
    int ticks_left; /* on the round's clock */
    int freeze;     /* ticks left of a super's flash; the fighter who caused it has `flashing` */
    bool flashing[SEATS];
    int round_winner; /* from MATCH_KO or MATCH_TIME_UP on; NO_SIDE for a draw */
    bool perfect;     /* that winner was never hurt in the round */
    int winner;       /* from the last MATCH_RESULT on; NO_SIDE before, and for a drawn match */
    bool decided;     /* this MATCH_RESULT is the last */

    MatchEvent event[MATCH_EVENTS_MOST]; /* of the latest tick */
    int event_count;

    /* The rules' own. */
    int order;        /* 1 while side 0 is on the left, else -1 */
    bool hurt[SEATS]; /* in this round */
    bool moved;       /* on the latest tick */
    bool extra_round; /* brought by a draw between the last fighters */
} Match;

/* One fighter against one, with the second colour for side 1 if they are the same. */
MatchSetup match_setup_single(int character0, int character1);
void match_begin(const Roster *roster, Match *match, const MatchSetup *setup);
/* `held` is each seat's closed switches, left and right as on the panel. */
void match_tick(const Roster *roster, Match *match, const Buttons held[SEATS]);
/* Runs with idle sticks until the players can move on the next tick, or the match is over. */
void match_skip_to_fight(const Roster *roster, Match *match);

/* As the clock shows it. */
int match_seconds_left(const Match *match);
/* How many stocks a side can hold: 3, and one more for each lost teammate. */
int match_stock_limit(const Match *match, int side);
/* False on ticks when a super's flash or slow motion holds the world still. */
bool match_world_moved(const Match *match);
