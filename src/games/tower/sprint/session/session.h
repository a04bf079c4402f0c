/* One visit to Sprint, from the coin to leaving: the whole state of the game. */
#pragma once

#include "games/tower/sprint/score/featured.h"
#include "games/tower/sprint/score/medals.h"
#include "games/tower/sprint/session/checkpoint.h"
#include "games/tower/sprint/session/run.h"

/* The operator's settings, in the order of the game's options. */
typedef enum { SPRINT_SECONDS, SPRINT_PLAYS_PER_TOWER, SPRINT_OPTIONS } SprintOption;

/* With each one's argument, if it takes one. */
typedef enum {
    SPRINT_CHOOSE, /* true to offer only the tower just played */
    SPRINT_BRIEFING,
    SPRINT_READY,
    SPRINT_PLAY,
    SPRINT_RESULT,
    SPRINT_REVIEW, /* the seat */
    SPRINT_OFFER,
    SPRINT_LEADERS, /* these two are the demos */
    SPRINT_PERFECT_RUN,
    SPRINT_SCREENS
} SprintScreenId;

extern const Screen *const SPRINT_SCREEN_TABLE[SPRINT_SCREENS];

enum { NO_WINNER = -1, SPRINT_LOW_SECONDS = 30 };

typedef struct {
    bool playing; /* it has paid for the sprint that is being chosen, run or shown */
    bool signing;
    bool is_new; /* to Sprint, when this one began */
    int profile;
    char initials[INITIALS_LENGTH + 1];
    int64_t board_run; /* its one place on the leaderboard; 0 until it has a result */
    SprintMedals medals;
} SprintSeat;

typedef struct {
    LaunchKind launch;
    uint64_t seed;
    int64_t ticks;
    int demo;
    int options[SPRINT_OPTIONS];
    bool dated, free_play;
    int affordable[PURCHASE_KINDS]; /* after what has been spent on this tick */
    SprintFeatured featured;
    Ranking board;
    int wanted[SPRINT_OFFERS]; /* the sprint that each place of the pack cache must hold, or 0 */

    int number, place; /* of the sprint in hand */
    bool timed;
    Purchase purchase; /* what it costs to join */
    int elapsed_ticks;
    bool resumes; /* from `checkpoint`, at the next start */
    SprintCheckpoint checkpoint;
    ScreenStack screens;
    SprintSeat seat[SEATS];
    SprintRun run[SEATS];
} SprintSession;

/* A screen's context when it ticks. */
typedef struct {
    const SprintContent *content;
    const GameInput *input;
    Events *events;
    SprintSession *session;
} SprintTick;

/* And when it draws. */
typedef struct {
    const SprintContent *content;
    const SprintSession *session;
} SprintPicture;

void sprint_session_tick(const SprintTick *sprint);
/* The pack is there from the next tick on. */
void sprint_session_fetch(const SprintTick *sprint, int place, int number);
bool sprint_session_has_packs(const SprintSession *session, const SprintContent *content);
void sprint_session_status(const SprintPicture *picture, Status *status);

static inline bool sprint_is_race(const SprintSession *session) {
    return session->seat[0].playing && session->seat[1].playing;
}

/* The one who plays, or the left of two. */
static inline int sprint_first_seat(const SprintSession *session) {
    return !session->seat[0].playing && session->seat[1].playing;
}

static inline int sprint_ticks_left(const SprintSession *session) {
    return max_int(session->options[SPRINT_SECONDS] * TICKS_PER_SECOND - session->elapsed_ticks, 0);
}
