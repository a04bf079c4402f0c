/* Routes in the words of a pack, and what is wrong with one that fails. */
#pragma once

#include "games/tower/solver/playthrough.h"

static inline SolverRoute route_stored(const TowerPack *pack) {
    return (SolverRoute){pack->route, pack->route_length};
}

/* As a statement of route.txt. An altar's choices are named, and a merchant's numbered. */
Phrase route_step_words(const TowerPack *pack, const RouteStep *step);
/* As the statements of route.txt, on stdout. */
void route_print(const TowerPack *pack, SolverRoute route);
/* The step at which `route` failed, and why. */
Phrase route_fault(const TowerPack *pack, const Playthrough *play, SolverRoute route);
/* Plays the stored route, as far as `last_floor` if that is not NO_FLOOR. At a fault, it logs the
 * file, line, cell and reason. */
bool route_play_stored(const TowerPack *pack, Playthrough *play, bool tolls, int last_floor);
/* These two log why not. */
bool route_is_stored(const TowerPack *pack);
bool route_stored_wins(const TowerPack *pack);
