/* What the fairy knows of the climb under way. She asks her questions through events, and hears the
 * answers through the input. */
#pragma once

#include "game/game.h"
#include "games/tower/fairy/advice.h"
#include "games/tower/saves/slots.h"

typedef enum { FAIRY_IDLE, FAIRY_ON_HERO, FAIRY_ON_CHECKPOINT } FairyTask;

/* Starts zeroed, and absent. */
typedef struct {
    bool is_present;
    bool watches; /* she looks ahead whenever the hero pauses, and not only when consulted */

    FairyVerdict verdict; /* her latest */
    bool is_current;      /* nothing has changed since the state that it was for */
    bool has_failed;      /* to see a win from earlier in this very line of play */
    RouteStep step;       /* with VERDICT_WIN */
    FairyVerdict told;    /* what the player last heard from her */
    int quiet_ticks;      /* since the last change */

    FairyTask task;
    int serial, task_ticks;
    bool has_moved_on; /* the hero has, since she was asked */
    int task_floor;

    /* The search for a checkpoint, which halves the floors between these two. */
    int good_floor;    /* the highest from which she has seen a win, or NO_FLOOR */
    int bad_floor;     /* the lowest from which she has not, or FLOORS_MOST */
    int hopeful_floor; /* the top one when she last saw a win: the first to try */
    bool has_searched;
} TowerFairy;

/* What she sees on one tick. */
typedef struct {
    const TowerPack *pack;
    const TowerState *state;
    const TowerRun *run;
    TowerSaves saves; /* with no records if nothing is stored */
    bool is_consulted;
} FairyScene;

/* Call one of these two after each change to the climb: by an action, or by an undo or a load. */
void fairy_note_action(TowerFairy *fairy);
void fairy_note_leap(TowerFairy *fairy, Events *events);
/* The checkpoints are not those that she has looked at. */
void fairy_forget_checkpoints(TowerFairy *fairy);

void fairy_tick(TowerFairy *fairy, const FairyScene *scene, Bytes answer, Events *events);

/* Her verdict on the climb as it now stands; VERDICT_NONE while she has yet to work that out. */
static inline FairyVerdict fairy_verdict(const TowerFairy *fairy) {
    return fairy->is_current ? fairy->verdict : VERDICT_NONE;
}

/* What her lamp shows: her last verdict, until a new one is slow to come. */
static inline FairyVerdict fairy_lamp(const TowerFairy *fairy) {
    bool is_slow = fairy->task == FAIRY_ON_HERO && fairy->task_ticks > TICKS_PER_SECOND;
    return is_slow && fairy->verdict == VERDICT_WIN ? VERDICT_NONE : fairy->verdict;
}

static inline bool fairy_is_worried(const TowerFairy *fairy) {
    return fairy_verdict(fairy) == VERDICT_UNSEEN || fairy_verdict(fairy) == VERDICT_NO_MOVE;
}

/* For scripts and the catalogue. */
const char *fairy_verdict_name(FairyVerdict verdict);
