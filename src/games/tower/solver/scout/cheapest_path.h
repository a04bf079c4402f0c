/* Finding the cheapest way across one floor, by Dijkstra's algorithm. Nothing is played. */
#pragma once

#include "games/tower/solver/scout/scout.h"

enum { CELL_COST_MOST = 1 << 22 };

/* How a way is chosen. Zeroed, it only crosses bare cells and stairs, and clears nothing away. */
typedef struct {
    bool clears;
    bool digs;              /* with a pickaxe */
    bool answers_at_random; /* and not with the first answer that is allowed */
    int key_hp[3];          /* what a key of each colour is taken to be worth */
    int hazard_hp;          /* the same for setting a scene off, or catching an ailment */
    uint32_t scatter_seed;  /* unless 0, costs vary at random, so that other ways get tried */
    int banned_floor;
    Board banned;
} PathStyle;

typedef struct {
    int floor;
    Board from; /* cells in reach, from which the way may start */
    Board targets, passable;
} PathQuery;

/* The cells to clear or cross, from the last to the first. */
typedef struct {
    int target;
    int cell[FLOOR_CELLS], length;
} FoundPath;

/* The cells of a floor that this style may cross or clear. */
Board path_passable_cells(const Scout *scout, const PathStyle *style, int floor);
/* False if no target can be reached. */
bool path_find(const Scout *scout, const PathStyle *style, const PathQuery *query, FoundPath *path);
