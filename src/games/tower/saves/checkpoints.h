/* A climb as it stood on first reaching each floor. One record holds them all, each as its changes
 * from the one before, so fifty of them take about as much room as four saves. */
#pragma once

#include "games/tower/saves/slots.h"

/* A bit for each floor that has a checkpoint of that climb. The first floor always has one, since
 * it is just a new game. */
uint64_t tower_checkpoints_list(const TowerSaves *saves, const TowerPack *pack,
                                const TowerRun *run);
/* Changes nothing when it fails. */
bool tower_checkpoints_read(const TowerSaves *saves, const TowerPack *pack, const TowerRun *run,
                            int floor, TowerState *state);
/* Keeps the state as the checkpoint of its highest floor. Those of that floor and above go, and so
 * do all of any other climb. */
void tower_checkpoints_write(Events *events, const TowerSaves *saves, const TowerPack *pack,
                             const TowerRun *run, const TowerState *state);

/* If `from` has any, they take the place of those of `to`. */
void tower_checkpoints_copy(Events *events, const TowerSaves *from, const TowerSaves *to);
void tower_checkpoints_remove(Events *events, const TowerSaves *saves);
