/* A position that is played on by the game's own rules, and the trace of its steps. */
#pragma once

#include "games/tower/solver/scout/position.h"
#include "games/tower/solver/scout/trace.h"

typedef struct {
    Puzzle *puzzle;
    Position position;
    SolverTrace trace;
} Scout;

/* Puts the scout at a position, with an empty trace. */
void scout_set_out(Scout *scout, Puzzle *puzzle, const Position *from);
/* Does a step whose cell is within or beside the reach, on credit if the puzzle allows that.
 * False if it is refused, kills or changes nothing. */
bool scout_do(Scout *scout, RouteStep step);

static inline const TowerHero *scout_hero(const Scout *scout) {
    return &scout->position.state.hero;
}

static inline const TraceEvent *scout_last(const Scout *scout) {
    return &scout->trace.event[scout->trace.count - 1];
}

static inline bool scout_is_over(const Scout *scout) {
    return tower_is_over(&scout->position.state);
}

static inline bool scout_is_asked(const Scout *scout) {
    return tower_question(&scout->position.state) != NO_QUESTION;
}
