/* Playing a route step by step, as a player would: the check on all that the solver claims. */
#pragma once

#include "games/tower/rules/travel.h"
#include "games/tower/solver/search.h"

typedef enum {
    PLAYTHROUGH_SOUND,
    PLAYTHROUGH_NO_WAY,  /* no free way leads to the step's cell */
    PLAYTHROUGH_REFUSED, /* the report says why */
    PLAYTHROUGH_KILLED,
    PLAYTHROUGH_TOLL_UNPAID,
} PlaythroughFault;

typedef struct {
    TowerState state;
    TowerReport report;
    Toll toll;
    TowerPace pace[ZONES_MOST + 1];
    PlaythroughFault fault; /* of step `done` */
    int done;               /* of the route's steps */
    int actions;            /* steps, purchases, uses and flights */
    int secrets;            /* false walls opened and hidden floors entered */
} Playthrough;

/* A new game, or one under way. Release with free(). */
Playthrough *playthrough_new(const TowerPack *pack);
Playthrough *playthrough_from(const TowerState *state, Toll toll);
/* Does the route's next action. False at its end, or at a fault. */
bool playthrough_act(const TowerPack *pack, Playthrough *play, SolverRoute route, bool tolls);
/* Goes on to the end of the route, or until the hero has seen `last_floor` if that is not NO_FLOOR.
 * False at a fault. */
bool playthrough_run(const TowerPack *pack, Playthrough *play, SolverRoute route, bool tolls,
                     int last_floor);
