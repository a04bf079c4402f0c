/* Props: the furniture and decoration of a floor. They are only pictures, and change no rule. */
#pragma once

#include "games/tower/pack/tile.h"

enum { NO_PROP = 0, PROP_KINDS = 52, SCENERIES = 5 };

typedef enum {
    PROP_ON_WALL,
    PROP_AS_WALL, /* furniture, drawn in place of the wall */
    PROP_ON_FLOOR,
    PROP_ON_VOID,
} PropPlace;

typedef struct {
    const char *name; /* its clip is prop_NAME */
    PropPlace place;
    bool joins; /* with its like on the next cell, so that many make one carpet or table */
    int reach;  /* cells that it covers on each side of its middle */
} PropKind;

/* What one cell shows. */
typedef struct {
    uint8_t kind;
    int8_t dx, dy; /* from the middle of a prop that covers several cells */
} TowerProp;

/* For each kind from 1 to PROP_KINDS - 1. */
const PropKind *prop_kind(int kind);
/* False once the cell has changed into something that the prop cannot be on. */
bool prop_suits(int kind, Tile tile);
/* A bit for each heading in which the same kind of prop shows on the next cell. */
int prop_neighbours(const TowerProp *props, const Tile *tiles, int cell);
