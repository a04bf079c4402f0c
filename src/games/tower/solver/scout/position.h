/* A state of the game as the solver sees it: with all that the hero can walk to for nothing, so
 * that a step of a route needs no walking. */
#pragma once

#include "games/tower/solver/scout/board.h"
#include "games/tower/solver/scout/puzzle.h"
#include "games/tower/solver/toll.h"

typedef struct {
    /* From the tiles. */
    Board bare, items, monsters, people, altars, arrows, lava, stairs[WAYS];
    Board doors; /* and false walls, unless they are forbidden */
    Board magic; /* entering would hurt, whatever stands there now */
    /* From the scenes that are waiting. */
    Board step_triggers, bump_triggers; /* a step, or a bump, sets something off */
    Board risky;                        /* and not all of it is harmless */
    Board wanted, spared;               /* a scene waits for these to go, or needs them to stay */
    /* From both. */
    Board from_landing[WAYS];
    Board reach;
} FloorSurvey;

typedef enum {
    ACCESS_PERCHED, /* on a cell that is not free, so each way off it is a choice */
    ACCESS_ROOM,    /* with no free way to known stairs */
    ACCESS_STAIRS,
} Access;

typedef struct {
    Toll toll;
    Access access;
    int top;                          /* the highest floor visited, hidden ones aside */
    uint32_t tools_known, tools_lent; /* a bit for each kind of tool */
    uint64_t stale;                   /* a bit for each floor that has changed since its survey */
    uint8_t ready[SCENES_MOST / 8];   /* the puzzle's conditional scenes, as they were surveyed */
    TowerState state;
    FloorSurvey floor[FLOORS_MOST];
} Position;

void position_begin(Puzzle *puzzle, Position *position, const TowerState *state, Toll toll);
/* These two copy only the floors that the pack has. */
void position_copy(Puzzle *puzzle, Position *to, const Position *from);
void position_copy_state(Puzzle *puzzle, TowerState *to, const TowerState *from);

/* Brings the surveys up to date after any change to the floors that are marked as stale. */
void position_survey(Puzzle *puzzle, Position *position);
/* The same, more quickly, when nothing but that cell of the hero's floor has been cleared. */
void position_survey_cell(Puzzle *puzzle, Position *position, int cell);

/* The cells of a floor that can be walked over for nothing, whether or not they are in reach. */
static inline Board survey_open(const FloorSurvey *survey) {
    return survey->bare & ~survey->magic & ~survey->step_triggers;
}

static inline uint32_t position_tool_bit(Tile tile) {
    return tile_is_tool(tile) ? 1U << (tile - TILE_BOOK) : 0;
}

/* A tool that is to be had on the floors visited may be used once on credit. The debt then makes
 * the plan fetch it, or give up another use of it. */
static inline bool position_may_use(const Puzzle *puzzle, const Position *position, Tile tool) {
    return tower_carried(&position->state.hero, tool) > 0 ||
           (puzzle->tries_tools &&
            (position->tools_known & ~position->tools_lent & position_tool_bit(tool)));
}

/* The cells from which the hero could push into `cell` without going against an arrow. */
Board position_sides(const Position *position, int floor, int cell);
/* The cells beside the reach that it could be worth pushing into. */
Board position_frontier(const Position *position, int floor);
/* Whether that stairway leads somewhere that is not in reach already. */
bool position_stairs_lead_on(const TowerPack *pack, const Position *position, int floor,
                             TowerWay way);
/* How many cells a route's walk to the nearest of `goals`, which are in reach, enters on the way.
 * `*end` is the one at which it ends. */
int position_walk_length(const TowerPack *pack, const Position *position, int floor, Board goals,
                         int *end);
