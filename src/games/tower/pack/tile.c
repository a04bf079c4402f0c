#include "games/tower/pack/tile.h"

static const struct {
    const char *name, *code;
} TILES[TILE_ITEMS_END] = {
    [TILE_FLOOR] = {"floor", ".."},
    [TILE_WALL] = {"wall", "[]"},
    [TILE_FALSE_WALL] = {"false_wall", "[?"},
    [TILE_LAVA] = {"lava", "~~"},
    [TILE_VOID] = {"void", "::"},
    [TILE_DOOR_YELLOW] = {"door_yellow", "Y|"},
    [TILE_DOOR_BLUE] = {"door_blue", "B|"},
    [TILE_DOOR_RED] = {"door_red", "R|"},
    [TILE_GATE] = {"gate", "||"},
    [TILE_STAIRS_UP] = {"stairs_up", "/\\"},
    [TILE_STAIRS_DOWN] = {"stairs_down", "\\/"},
    [TILE_ALTAR] = {"altar", "$$"},
    [TILE_ALTAR_LEFT] = {"altar_left", "($"},
    [TILE_ALTAR_RIGHT] = {"altar_right", "$)"},
    [TILE_BODY] = {"body", "<>"},
    [TILE_HERO] = {"hero"},
    [TILE_ONE_WAY_UP] = {"one_way_up", "=^"},
    [TILE_ONE_WAY_DOWN] = {"one_way_down", "=v"},
    [TILE_ONE_WAY_LEFT] = {"one_way_left", "=<"},
    [TILE_ONE_WAY_RIGHT] = {"one_way_right", "=>"},
    [TILE_KEY_YELLOW] = {"key_yellow", "-y"},
    [TILE_KEY_BLUE] = {"key_blue", "-b"},
    [TILE_KEY_RED] = {"key_red", "-r"},
    [TILE_GEM_RED] = {"gem_red", "+a"},
    [TILE_GEM_BLUE] = {"gem_blue", "+d"},
    [TILE_POTION_RED] = {"potion_red", "+h"},
    [TILE_POTION_BLUE] = {"potion_blue", "++"},
    [TILE_GOLD] = {"gold", "+$"},
    [TILE_SWORD_1] = {"sword_1"},
    {"sword_2"},
    {"sword_3"},
    {"sword_4"},
    {"sword_5"},
    [TILE_SHIELD_1] = {"shield_1"},
    {"shield_2"},
    {"shield_3"},
    {"shield_4"},
    {"shield_5"},
    [TILE_BOOK] = {"book"},
    [TILE_NOTEBOOK] = {"notebook"},
    [TILE_STAFF] = {"staff"},
    [TILE_PICKAXE] = {"pickaxe"},
    [TILE_QUAKE_SCROLL] = {"quake_scroll"},
    [TILE_BOMB] = {"bomb"},
    [TILE_MAGIC_KEY] = {"magic_key"},
    [TILE_SNOW_CRYSTAL] = {"snow_crystal"},
    [TILE_HOLY_WATER] = {"holy_water"},
    [TILE_MIRROR_WING] = {"mirror_wing"},
    [TILE_UP_WING] = {"up_wing"},
    [TILE_DOWN_WING] = {"down_wing"},
    [TILE_CROSS] = {"cross"},
    [TILE_DRAGON_SLAYER] = {"dragon_slayer"},
    [TILE_LUCKY_COIN] = {"lucky_coin"},
    [TILE_REMEDY] = {"remedy"},
};

const char *tile_name(Tile tile) {
    return tile < TILE_ITEMS_END ? TILES[tile].name : NULL;
}

const char *tile_code(Tile tile) {
    return tile < TILE_ITEMS_END ? TILES[tile].code : NULL;
}
