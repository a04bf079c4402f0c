/* One seat's way up a sprint. It is a climb, worked through the tower's own screens. */
#pragma once

#include "games/tower/screens/screens.h"
#include "games/tower/sprint/score/result.h"
#include "games/tower/sprint/score/review.h"

/* The map, pointer, book and altar are the tower's. Its menu and floors give way to the survey. */
extern const Screen *const SPRINT_RUN_TABLE[TOWER_SCREENS];

typedef struct {
    SprintLine line; /* with what can be redone */
    int cost_to_finish;
    int shown_percent; /* of the best, that finishing now would give; it rolls to its value */
    int undo_held_ticks, idle_ticks;
    bool finished;
    int finished_ticks; /* since then */
    SprintResult result;
    SprintReview review;
    TowerState before_worst; /* the review's move */
    TowerPlayer nobody;      /* so that the climb saves nothing */
    ScreenStack screens;
    TowerClimb climb;
} SprintRun;

/* The part of a tick that a run needs. */
typedef struct {
    const TowerPackCache *cache;
    const GameInput *input;
    Events *events;
    int best_hp;
} SprintRunTick;

TowerTick sprint_run_tower(SprintRun *run, const SprintRunTick *tick);
/* At the foot of the pack in that place, and then along `line` as far as the rules allow. */
void sprint_run_begin(SprintRun *run, const SprintRunTick *tick, int place, const SprintLine *line);
/* Returns true if the line has changed. */
bool sprint_run_tick(SprintRun *run, const SprintRunTick *tick, Pad pad);
/* Works out `cost_to_finish` again, after the climb has changed. */
void sprint_run_reckon(SprintRun *run, const SprintRunTick *tick);

/* How many moves of the line have not been undone. */
static inline int sprint_run_moves(const SprintRun *run) {
    return sprint_line_length(&run->line, run->climb.undo.count);
}

static inline bool sprint_run_is_won(const SprintRun *run) {
    return run->climb.state.ending != ENDING_NONE;
}

/* The floor that its top screen shows. */
int sprint_run_floor_on_show(const SprintRun *run);
