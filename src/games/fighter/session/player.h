/* The person in one seat: their standing, team, ladder and score. */
#pragma once

#include "games/fighter/regulars/record.h"
#include "games/fighter/session/ladder.h"
#include "games/fighter/survival/run.h"

typedef enum {
    SEAT_EMPTY,
    SEAT_WAITING, /* has paid, and waits for the other player */
    SEAT_PLAYING,
    SEAT_BEATEN, /* and may continue */
} Standing;

typedef enum {
    BONUS_VICTORY,
    BONUS_LIFE,
    BONUS_TIME,
    BONUS_COMBO,
    BONUS_FIRST_ATTACK,
    BONUS_SUPER_FINISH,
    BONUS_PERFECT,
    BONUSES
} Bonus;

/* What a player is told on signing in. */
typedef struct {
    int ticks_left; /* 0 once it is closed */
    GhostNews news;
    char victor[VICTORS_KEPT][INITIALS_LENGTH + 1]; /* empty for a guest */
} Greeting;

typedef struct {
    Standing standing;
    char initials[INITIALS_LENGTH + 1]; /* empty for a guest */
    bool owed_cpu_match; /* their credit bought one, and they have not yet played it out */
    bool stands_by;      /* has won a challenge, and waits while the loser has that match */
    bool refuses;        /* challengers */
    bool briefed;        /* has been shown how to play, or needs no showing */
    bool picked;
    Team team; /* as last picked: the first is the hero of the story */
    Ladder ladder;
    SurvivalRun survival;
    int easing;       /* levels taken off the current rung's CPU */
    bool full_gauge;  /* in the next match against the CPU */
    bool introduced;  /* the current rung's scene has been shown */
    int wins, streak; /* matches; and those in a row against people */
    int64_t score, best_score;
    int bonus[BONUSES]; /* earned so far in this match */
    int scored_damage;  /* of this match's tally */

    FightRecord record; /* as stored, for drawing; a guest has a newcomer's */
    Greeting greeting;
    int beaten_ghost[LADDER_MOST], ghosts_beaten; /* in ghost battle */
    int last_mode;                                /* on their last visit */
    int rating_gain;
    bool champion;
    bool continued; /* has bought another go */
    bool has_boss;  /* may pick him */
    bool rated;     /* the latest match changed their rating */
    bool repeats;   /* has asked for their last mode and team, and not yet been given them */
    bool met_ghost; /* on this ladder */
} Player;

/* By clearing the ladder, boss included, on one credit. */
static inline bool player_earned_boss(const Player *player) {
    return player->champion && !player->continued && ladder_ends_with_boss(&player->ladder);
}
