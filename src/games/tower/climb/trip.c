#include "games/tower/climb/trip.h"

#include "games/tower/climb/collect.h"
#include "games/tower/rules/scenes.h"

bool tower_trip_next(TowerTrip *trip, const TowerPack *pack, const TowerState *state,
                     Heading *heading) {
    if (trip->done == trip->path.length) {
        trip->done = 0;
        if (!trip->collecting || !tower_collect_path(pack, state, &trip->path)) {
            *trip = (TowerTrip){0};
            return false;
        }
    }
    *heading = trip->path.heading[trip->done++];
    return true;
}

bool tower_trip_flight(const TowerPack *pack, const TowerState *state, TowerWay way,
                       TowerAction *flight) {
    int floor = pack->floor[state->hero.floor].leads_to[way];
    *flight = (TowerAction){TOWER_FLY, .floor = floor, .way = way == WAY_UP ? WAY_DOWN : WAY_UP};
    return tower_fly_refusal(pack, state, floor) == REFUSAL_NONE;
}

TowerAction tower_trip_push(const TowerPack *pack, const TowerState *state, Heading heading) {
    const TowerHero *hero = &state->hero;
    int cell = cell_beside(hero->cell, heading);
    bool freezes = cell != NO_CELL && state->tile[hero->floor][cell] == TILE_LAVA &&
                   tower_carried(hero, TILE_SNOW_CRYSTAL) > 0 &&
                   !scenes_wait(pack, state, TRIGGER_BUMP, hero->floor, cell);
    return (TowerAction){freezes ? TOWER_USE : TOWER_STEP, heading, .tool = TILE_SNOW_CRYSTAL};
}
