/* What can stand on a cell of the tower: terrain, an item or an actor, in one byte.
 * Saves store these numbers, so new terrain and items go at the end of their run. */
#pragma once

#include "base/geometry.h"

enum { FLOOR_SIDE = 11, FLOOR_CELLS = FLOOR_SIDE * FLOOR_SIDE, NO_CELL = -1 };

typedef uint8_t Tile;

enum {
    TILE_FLOOR,
    TILE_WALL,
    TILE_FALSE_WALL, /* looks like a wall */
    TILE_LAVA,
    TILE_VOID, /* no tool removes it */
    TILE_DOOR_YELLOW,
    TILE_DOOR_BLUE,
    TILE_DOOR_RED,
    TILE_GATE,
    TILE_STAIRS_UP,
    TILE_STAIRS_DOWN,
    TILE_ALTAR,
    TILE_ALTAR_LEFT,
    TILE_ALTAR_RIGHT,
    TILE_BODY,       /* the eight cells round the middle of a large monster */
    TILE_HERO,       /* only as a speaker */
    TILE_ONE_WAY_UP, /* these four are in the order of Heading */
    TILE_ONE_WAY_DOWN,
    TILE_ONE_WAY_LEFT,
    TILE_ONE_WAY_RIGHT,
    TILE_HP, /* these three are only goods, in the order of TowerStat */
    TILE_ATK,
    TILE_DEF,

    TILE_FIRST_ITEM = 32,
    TILE_KEY_YELLOW = TILE_FIRST_ITEM,
    TILE_KEY_BLUE,
    TILE_KEY_RED,
    TILE_GEM_RED,
    TILE_GEM_BLUE,
    TILE_POTION_RED,
    TILE_POTION_BLUE,
    TILE_GOLD,
    TILE_SWORD_1,
    TILE_SWORD_5 = TILE_SWORD_1 + 4,
    TILE_SHIELD_1,
    TILE_SHIELD_5 = TILE_SHIELD_1 + 4,
    TILE_BOOK, /* the tools run from here to the last item */
    TILE_NOTEBOOK,
    TILE_STAFF,
    TILE_PICKAXE,
    TILE_QUAKE_SCROLL,
    TILE_BOMB,
    TILE_MAGIC_KEY,
    TILE_SNOW_CRYSTAL,
    TILE_HOLY_WATER,
    TILE_MIRROR_WING,
    TILE_UP_WING,
    TILE_DOWN_WING,
    TILE_CROSS,
    TILE_DRAGON_SLAYER,
    TILE_LUCKY_COIN,
    TILE_REMEDY,
    TILE_ITEMS_END,
    ITEM_KINDS = TILE_ITEMS_END - TILE_FIRST_ITEM,

    TILE_FIRST_MONSTER = 80, /* plus the index of the pack's monster */
    TILE_FIRST_PERSON = 144, /* plus the index of the pack's person */
    TILE_KINDS = 256,
    MONSTERS_MOST = TILE_FIRST_PERSON - TILE_FIRST_MONSTER,
    PEOPLE_MOST = TILE_KINDS - TILE_FIRST_PERSON,
};

/* The name of terrain or an item, as packs and the atlas spell it; NULL for any other number. */
const char *tile_name(Tile tile);
/* Its two characters in a floor's grid; NULL if it has none. */
const char *tile_code(Tile tile);

/* Format 1 lacked these, so a pack may have given their names to its own monsters and people. */
static inline bool tile_name_can_be_reused(Tile tile) {
    return (tile > TILE_HERO && tile < TILE_FIRST_ITEM) ||
           (tile > TILE_LUCKY_COIN && tile < TILE_ITEMS_END);
}

static inline bool tile_is_item(Tile tile) {
    return tile >= TILE_FIRST_ITEM && tile < TILE_ITEMS_END;
}

static inline bool tile_is_tool(Tile tile) {
    return tile >= TILE_BOOK && tile < TILE_ITEMS_END;
}

static inline bool tile_is_monster(Tile tile) {
    return tile >= TILE_FIRST_MONSTER && tile < TILE_FIRST_PERSON;
}

static inline bool tile_is_person(Tile tile) {
    return tile >= TILE_FIRST_PERSON;
}

static inline bool tile_is_door(Tile tile) {
    return tile >= TILE_DOOR_YELLOW && tile <= TILE_DOOR_RED;
}

static inline bool tile_is_stairs(Tile tile) {
    return tile == TILE_STAIRS_UP || tile == TILE_STAIRS_DOWN;
}

static inline bool tile_is_one_way(Tile tile) {
    return tile >= TILE_ONE_WAY_UP && tile <= TILE_ONE_WAY_RIGHT;
}

static inline bool tile_is_stat(Tile tile) {
    return tile >= TILE_HP && tile <= TILE_DEF;
}

/* True if a step ends on it, after any fight; false for what the hero only pushes at. */
static inline bool tile_is_entered(Tile tile) {
    return tile == TILE_FLOOR || tile_is_item(tile) || tile_is_monster(tile) ||
           tile_is_one_way(tile);
}

static inline Tile door_key(Tile door) {
    return (Tile)(door - TILE_DOOR_YELLOW + TILE_KEY_YELLOW);
}

/* Cells are numbered in reading order. Opposite headings differ in their lowest bit. */
typedef enum { HEADING_UP, HEADING_DOWN, HEADING_LEFT, HEADING_RIGHT, HEADINGS } Heading;

static inline int cell_at(int x, int y) {
    return y * FLOOR_SIDE + x;
}

static inline Point cell_point(int cell) {
    return (Point){cell % FLOOR_SIDE, cell / FLOOR_SIDE};
}

/* NO_CELL past the edge of the map. */
static inline int cell_beside(int cell, Heading heading) {
    switch (heading) {
    case HEADING_UP:
        return cell >= FLOOR_SIDE ? cell - FLOOR_SIDE : NO_CELL;
    case HEADING_DOWN:
        return cell < FLOOR_CELLS - FLOOR_SIDE ? cell + FLOOR_SIDE : NO_CELL;
    case HEADING_LEFT:
        return cell % FLOOR_SIDE > 0 ? cell - 1 : NO_CELL;
    default:
        return cell % FLOOR_SIDE < FLOOR_SIDE - 1 ? cell + 1 : NO_CELL;
    }
}

static inline Heading heading_opposite(Heading heading) {
    return (Heading)(heading ^ 1);
}
