/* The ghosts that a cabinet comes with: assets/ghosts/RATING-FIGHTER.ghost. */
#pragma once

#include "base/file.h"
#include "games/fighter/data/roster.h"

enum { HOUSE_GHOSTS_MOST = 8 };

typedef struct {
    int rating, character;
    FileData memory;
} HouseGhost;

/* Starts zeroed. In the order of their files' names. */
typedef struct {
    HouseGhost ghost[HOUSE_GHOSTS_MOST];
    int count;
} HouseGhosts;

/* A file that cannot be used is noted and left out. */
void house_load(HouseGhosts *house, const Roster *roster, const char *folder, Problems *problems);
void house_free(HouseGhosts *house);
