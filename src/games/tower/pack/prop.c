#include "games/tower/pack/prop.h"

static const PropKind KINDS[] = {
    {"torch", PROP_ON_WALL},
    {"lantern", PROP_ON_WALL},
    {"candles", PROP_ON_WALL},
    {"banner", PROP_ON_WALL},
    {"weapons", PROP_ON_WALL},
    {"window", PROP_ON_WALL},
    {"chains", PROP_ON_WALL},
    {"skulls", PROP_ON_WALL},
    {"shelves", PROP_ON_WALL},
    {"mirror", PROP_ON_WALL},
    {"painting", PROP_ON_WALL},
    {"gear", PROP_ON_WALL},
    {"pipes", PROP_ON_WALL},
    {"ivy", PROP_ON_WALL},
    {"chart", PROP_ON_WALL},
    {"table", PROP_AS_WALL, .joins = true},
    {"feast", PROP_AS_WALL, .joins = true},
    {"stall", PROP_AS_WALL},
    {"pew", PROP_AS_WALL},
    {"barrels", PROP_AS_WALL},
    {"crates", PROP_AS_WALL},
    {"bed", PROP_AS_WALL},
    {"tomb", PROP_AS_WALL},
    {"statue", PROP_AS_WALL},
    {"pillar", PROP_AS_WALL},
    {"drawers", PROP_AS_WALL},
    {"desk", PROP_AS_WALL},
    {"anvil", PROP_AS_WALL},
    {"furnace", PROP_AS_WALL},
    {"telescope", PROP_AS_WALL},
    {"throne", PROP_AS_WALL},
    {"lamp", PROP_AS_WALL, .reach = 1},
    {"carpet", PROP_ON_FLOOR, .joins = true},
    {"rug", PROP_ON_FLOOR, .joins = true},
    {"page", PROP_ON_FLOOR, .joins = true},
    {"sand", PROP_ON_FLOOR, .joins = true},
    {"planks", PROP_ON_FLOOR},
    {"chequer", PROP_ON_FLOOR},
    {"letters", PROP_ON_FLOOR},
    {"grate", PROP_ON_FLOOR},
    {"bones", PROP_ON_FLOOR},
    {"straw", PROP_ON_FLOOR},
    {"grass", PROP_ON_FLOOR},
    {"puddle", PROP_ON_FLOOR},
    {"papers", PROP_ON_FLOOR},
    {"embers", PROP_ON_FLOOR},
    {"circle", PROP_ON_FLOOR, .reach = 1},
    {"rocks", PROP_ON_VOID},
    {"lilies", PROP_ON_VOID},
    {"cloud", PROP_ON_VOID},
    {"planet", PROP_ON_VOID},
};
_Static_assert(COUNT_OF(KINDS) == PROP_KINDS - 1, "PROP_KINDS counts the table and NO_PROP");

const PropKind *prop_kind(int kind) {
    return &KINDS[kind - 1];
}

bool prop_suits(int kind, Tile tile) {
    if (kind == NO_PROP) {
        return false;
    }
    bool is_wall = tile == TILE_WALL || tile == TILE_FALSE_WALL;
    switch (prop_kind(kind)->place) {
    case PROP_ON_FLOOR:
        return !is_wall && tile != TILE_VOID && tile != TILE_LAVA;
    case PROP_ON_VOID:
        return tile == TILE_VOID;
    default:
        return is_wall;
    }
}

int prop_neighbours(const TowerProp *props, const Tile *tiles, int cell) {
    int kind = props[cell].kind;
    int bits = 0;
    for (Heading heading = 0; heading < HEADINGS; heading++) {
        int next = cell_beside(cell, heading);
        bits |= (next != NO_CELL && props[next].kind == kind && prop_suits(kind, tiles[next]))
                << heading;
    }
    return bits;
}
