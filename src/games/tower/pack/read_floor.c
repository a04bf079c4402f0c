/* A floor's heading, its grid, its legend and its landings. */
#include <ctype.h>
#include <string.h>
#include <strings.h>

#include "games/tower/pack/reader.h"

enum { FLOORS_PER_ZONE = 10 };

static void declare_floor(PackReader *reader, int number) {
    TowerPack *pack = reader->pack;
    if (tower_floor_index(pack, number) != NO_FLOOR) {
        lines_raise(&reader->lines, PROBLEM("there is already a floor {1}", number));
        return;
    }
    if (pack->floor_count == FLOORS_MOST) {
        lines_raise(&reader->lines, PROBLEM("more than the limit of {1} floors", FLOORS_MOST));
        return;
    }
    int index = pack->floor_count++;
    for (; index > 0 && pack->floor[index - 1].number > number; index--) {
        pack->floor[index] = pack->floor[index - 1];
    }
    TowerFloor *floor = &pack->floor[index];
    *floor = (TowerFloor){.number = number,
                          .zone = max_int(1, (number + FLOORS_PER_ZONE - 1) / FLOORS_PER_ZONE),
                          .hidden = lines_accept(&reader->lines, "hidden"),
                          .landing = {NO_CELL, NO_CELL}};
    floor->scenery = (floor->zone - 1) % SCENERIES;
    read_name(reader, &floor->name);
}

/* A repeated heading has been refused already, and what stands under it is passed over. */
static bool was_read_in_this_pass(const PackReader *reader, int floor) {
    const FloorDraft *draft = &reader->draft[floor];
    return reader->pass == PASS_GRIDS ? draft->rows > 0 : draft->checked;
}

void read_floor(PackReader *reader) {
    Lines *lines = &reader->lines;
    reader->in_floor = true;
    reader->scene = NULL;
    reader->question = NULL;
    reader->floor = NO_FLOOR;
    int number = lines_int(lines, "the floor's number", FLOOR_NUMBER_LOWEST, FLOOR_NUMBER_HIGHEST);
    if (reader->pass == PASS_NAMES) {
        if (!lines->failed) {
            declare_floor(reader, number);
        }
        return;
    }
    int floor = lines->failed ? NO_FLOOR : tower_floor_index(reader->pack, number);
    Problems repeated = {.count = 0};
    lines_recover(lines, &repeated);
    if (floor == NO_FLOOR || was_read_in_this_pass(reader, floor)) {
        return;
    }
    reader->floor = floor;
    if (reader->pass == PASS_SCENES) {
        reader->draft[floor].checked = true;
        reader->pack->floor[floor].first_scene = reader->pack->scene_count;
        check_floor(reader);
    }
}

bool reader_under_a_floor(PackReader *reader, Error what) {
    if (!reader->in_floor) {
        lines_raise(&reader->lines, PROBLEM("{1} must come under a 'floor' line", what));
    } else if (reader->floor == NO_FLOOR) {
        lines_rest(&reader->lines);
    }
    return reader->floor != NO_FLOOR;
}

/* The index of `@x` in a legend, or 0. */
static int mark_index(const char *word) {
    bool is_mark = word[0] == '@' && isalnum((unsigned char)word[1]) && !word[2];
    return is_mark ? tolower((unsigned char)word[1]) % LEGEND_MARKS : 0;
}

void read_where(PackReader *reader) {
    if (!reader_under_a_floor(reader, PROBLEM("'where'"))) {
        return;
    }
    Tile *legend = reader->draft[reader->floor].legend;
    do {
        const char *mark = lines_word(&reader->lines, "a mark such as @1");
        int index = mark_index(mark);
        if (index == 0) {
            lines_raise(&reader->lines,
                        PROBLEM("a mark is @ and a letter or digit, not '{1}'", mark));
        } else if (legend[index] != TILE_FLOOR) {
            lines_raise(&reader->lines, PROBLEM("{1} already has a meaning on this floor", mark));
        } else {
            Tile tile = read_tile(reader);
            legend[index] = reader->lines.failed ? TILE_WALL : tile;
        }
    } while (lines_has_word(&reader->lines));
}

static Phrase list_codes(const TowerPack *pack) {
    Phrase list = {""};
    for (int tile = 0; tile < TILE_ITEMS_END; tile++) {
        if (tile_code((Tile)tile)) {
            list_word(&list, tile_code((Tile)tile));
        }
    }
    for (int i = 0; i < pack->monster_count; i++) {
        list_word(&list, pack->monster[i].code);
    }
    return list;
}

static Tile tile_of_code(PackReader *reader, const char *code) {
    Tile marked = reader->draft[reader->floor].legend[mark_index(code)];
    if (marked != TILE_FLOOR) {
        return marked;
    }
    for (int tile = 0; tile < TILE_ITEMS_END; tile++) {
        if (tile_code((Tile)tile) && strcasecmp(tile_code((Tile)tile), code) == 0) {
            return (Tile)tile;
        }
    }
    for (int i = 0; i < reader->pack->monster_count; i++) {
        if (strcasecmp(reader->pack->monster[i].code, code) == 0) {
            return (Tile)(TILE_FIRST_MONSTER + i);
        }
    }
    lines_raise(&reader->lines,
                mark_index(code)
                    ? PROBLEM("unknown tile '{1}'; no 'where' line of this floor names it", code)
                    : PROBLEM("unknown {1} '{2}'; expected one of: {3}", PROBLEM("tile"), code,
                              list_codes(reader->pack).text));
    return TILE_FLOOR;
}

void read_row(PackReader *reader) {
    Lines *lines = &reader->lines;
    if (!reader_under_a_floor(reader, PROBLEM("a row of tiles"))) {
        return;
    }
    FloorDraft *draft = &reader->draft[reader->floor];
    if (draft->rows == FLOOR_SIDE) {
        lines_raise(lines, PROBLEM("the floor already has its {1} rows", FLOOR_SIDE));
        return;
    }
    int y = draft->rows++;
    draft->row_line[y] = lines->number;
    int x = 0;
    for (; lines_has_word(lines); x++) {
        Tile tile = tile_of_code(reader, lines_word(lines, "a tile"));
        if (x < FLOOR_SIDE) {
            reader->pack->floor[reader->floor].tile[cell_at(x, y)] = tile;
        }
    }
    if (x != FLOOR_SIDE) {
        lines_raise(lines, PROBLEM("ragged row: {1} tiles where there must be {2}", x, FLOOR_SIDE));
    }
    draft->bad_row |= lines->failed;
}

void read_landing(PackReader *reader) {
    static const char *const WAY_NAMES[WAYS] = {"down", "up"};
    if (reader_under_a_floor(reader, PROBLEM("'landing'"))) {
        int way = lines_choice(&reader->lines, "stairway", WAY_NAMES, WAYS);
        CellList cells = read_cells(reader);
        if (cells.count > 1) {
            lines_raise(&reader->lines, PROBLEM("a landing is one cell"));
        } else if (!reader->lines.failed) {
            reader->pack->floor[reader->floor].landing[way] = cells.cell[0];
        }
    }
}
