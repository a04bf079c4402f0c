/* One floor as a picture, 352 px square: terrain, then items, then actors. */
#pragma once

#include "games/tower/view/art.h"

typedef struct {
    const TowerArt *art;
    const TowerLooks *looks;
    const TowerPack *pack;
    const TowerState *state;
    int floor;
    Point origin;
    int64_t tick;
    const bool *hidden; /* cells whose actor is not to be drawn; may be NULL */
    int overlap;        /* by which tower_map_cell_px draws the cells closer; 0 for a whole map */
} TowerMap;

void tower_map_draw(Canvas *canvas, const TowerMap *map);
/* For each cell, a hash of what tower_map_draw paints there, to tell when it changes. */
void tower_map_keys(const TowerMap *map, uint64_t keys[FLOOR_CELLS]);

/* The top left corner of a cell on the canvas. */
Point tower_map_cell_px(const TowerMap *map, int cell);
/* A monster or person whose (middle) cell has its corner at `at`. */
void tower_map_draw_actor(Canvas *canvas, const TowerMap *map, Tile actor, Point at,
                          SpriteStyle style);
/* The soft shadow under someone standing on the cell at `at`. */
void tower_map_draw_shadow(Canvas *canvas, Point at);
