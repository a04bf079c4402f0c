/* A walk that the hero makes unaided: to a cell, to the stairs, or round all that is free. */
#pragma once

#include "games/tower/rules/travel.h"

/* Zeroed is no trip. */
typedef struct {
    TowerPath path;
    int done;
    bool collecting; /* it goes on to the next free thing */
    bool has_undo;   /* a collecting trip is undone as one action */
} TowerTrip;

static inline bool tower_trip_is_under_way(const TowerTrip *trip) {
    return trip->done < trip->path.length || trip->collecting;
}

/* The next step. False, and the trip is over, when there is none. */
bool tower_trip_next(TowerTrip *trip, const TowerPack *pack, const TowerState *state,
                     Heading *heading);
/* The staff's flight to where that stairway leads. False if the hero would have to walk. */
bool tower_trip_flight(const TowerPack *pack, const TowerState *state, TowerWay way,
                       TowerAction *flight);
/* What a push of the stick does: a step, or the snow crystal's work on lava. */
TowerAction tower_trip_push(const TowerPack *pack, const TowerState *state, Heading heading);
