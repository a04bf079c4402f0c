/* What a pack has of its own: numbers, the figures of items and altars, and pictures. */
#include <ctype.h>
#include <string.h>
#include <strings.h>

#include "games/tower/pack/reader.h"

int reader_find_number(const PackReader *reader, const char *name) {
    for (int i = 0; i < reader->pack->number_count; i++) {
        if (strcasecmp(reader->pack->number[i], name) == 0) {
            return i;
        }
    }
    return -1;
}

void declare_number(PackReader *reader) {
    TowerPack *pack = reader->pack;
    Lines *lines = &reader->lines;
    char name[TOWER_NAME_SIZE] = "";
    lines_name(lines, "the name", name, sizeof name);
    if (!isalpha((unsigned char)name[0]) || strpbrk(name, "+-*/()<>=!%.")) {
        lines_raise(lines, PROBLEM("a number's name is letters, digits and _, not '{1}'", name));
    } else if (formula_knows_word(name) || strcmp(name, "hero") == 0 ||
               reader_find_number(reader, name) >= 0 ||
               reader_find_tile(reader, name) != TILE_FLOOR) {
        lines_raise(lines, PROBLEM("the name '{1}' is taken", name));
    } else if (pack->number_count == NUMBERS_MOST) {
        lines_raise(lines, PROBLEM("more than the limit of {1} numbers", NUMBERS_MOST));
    } else {
        bool has_value = lines_accept(lines, "=") || lines_has_word(lines);
        pack->number_at_start[pack->number_count] =
            has_value ? lines_int(lines, "the amount", -STAT_MOST, STAT_MOST) : 0;
        memcpy(pack->number[pack->number_count++], name, sizeof name);
    }
}

static void read_figure_once(PackReader *reader, TowerFormula *figure, const char *name, int uses) {
    if (figure->count > 0) {
        lines_raise(&reader->lines, PROBLEM("a second '{1}' line", name));
    }
    *figure = read_formula(reader, uses);
}

void read_item_figure(PackReader *reader) {
    const char *names[TILE_SHIELD_5 + 1] = {0};
    for (int item = TILE_GEM_RED; item <= TILE_SHIELD_5; item++) {
        names[item] = tile_name((Tile)item);
    }
    int item = lines_choice(&reader->lines, "item", names, COUNT_OF(names));
    if (!reader->lines.failed) {
        read_figure_once(reader, &reader->pack->gain[item - TILE_FIRST_ITEM], names[item],
                         item < TILE_SWORD_1 ? USES_ZONE : 0);
    }
}

void read_altar_figure(PackReader *reader) {
    static const char *const NAMES[STAT_KINDS] = {"hp", "atk", "def", [STAT_GOLD] = "price"};
    int stat = lines_choice(&reader->lines, "stat", NAMES, STAT_KINDS);
    read_figure_once(reader, &reader->pack->altar[stat], NAMES[stat],
                     USES_PURCHASES | (stat == STAT_GOLD ? 0 : USES_ZONE));
}

bool is_png_name(const char *name) {
    const char *dot = strrchr(name, '.');
    return dot && strcasecmp(dot, ".png") == 0;
}

void read_look(PackReader *reader, char look[TOWER_NAME_SIZE]) {
    TowerPack *pack = reader->pack;
    lines_name(&reader->lines, "the look", look, TOWER_NAME_SIZE);
    if (!is_png_name(look) || tower_picture_index(pack, look) != NO_PICTURE) {
        return;
    }
    if (pack->picture_count == PICTURES_MOST) {
        lines_raise(&reader->lines, PROBLEM("more than the limit of {1} pictures", PICTURES_MOST));
        return;
    }
    TowerPng *picture = &pack->picture[pack->picture_count++];
    memcpy(picture->name, look, TOWER_NAME_SIZE);
    picture->declared_at = reader_place(reader);
}

/* A false wall always looks like a wall. */
void read_picture(PackReader *reader) {
    const char *names[TILE_ITEMS_END] = {0};
    for (int tile = 0; tile < TILE_ITEMS_END; tile++) {
        bool is_drawn = tile != TILE_FALSE_WALL && tile != TILE_BODY && tile != TILE_HERO;
        names[tile] = is_drawn ? tile_name((Tile)tile) : NULL;
    }
    char *look =
        reader->pack->tile_look[lines_choice(&reader->lines, "tile", names, COUNT_OF(names))];
    read_look(reader, look);
    if (!is_png_name(look)) {
        lines_raise(&reader->lines, PROBLEM("write a picture as 'picture wall hedge.png'"));
    }
}
