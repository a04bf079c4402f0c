/* The values that statements are made of: places, tiles, goods, flags and text. */
#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/memory.h"
#include "base/utf8.h"
#include "games/tower/pack/reader.h"

enum {
    SPEECH_CHARACTERS_MOST = 400,
    NAME_LETTERS_MOST = 17,
    NAME_HANZI_MOST = 10,
    FIRST_WIDE_CHARACTER = 0x2e80,
    GOODS_MOST = 999,
    LIST_BYTES_MOST = 360,
};

static const char *const STAT_NAMES[STAT_KINDS] = {"hp", "atk", "def", "gold"};

void list_word(Phrase *list, const char *word) {
    size_t length = strlen(list->text);
    if (length + strlen(word) < LIST_BYTES_MOST && !strstr(list->text, "…")) {
        *list = phrase_format("%s%s%s", list->text, length > 0 ? " " : "", word);
    } else if (!strstr(list->text, "…")) {
        *list = phrase_format("%s …", list->text);
    }
}

bool reader_at_place(PackReader *reader) {
    return lines_at_number(&reader->lines);
}

/* Reads a number and the character that must follow it. */
static bool take_number(const char **text, char follower, long *value) {
    char *end = NULL;
    *value = strtol(*text, &end, 10);
    bool fine = end != *text && *end == follower;
    *text = fine && follower ? end + 1 : end;
    return fine;
}

TowerPlace read_place(PackReader *reader, int floor) {
    Lines *lines = &reader->lines;
    const char *word = lines_word(lines, "a cell such as 5,10");
    const char *rest = word;
    bool names_floor = strchr(word, ':') != NULL;
    long number = 0;
    long x = 0;
    long y = 0;
    if ((names_floor && !take_number(&rest, ':', &number)) || !take_number(&rest, ',', &x) ||
        !take_number(&rest, 0, &y)) {
        lines_raise(lines,
                    PROBLEM("'{1}' is not a cell; write x,y or floor:x,y with no spaces", word));
    } else if (x < 0 || x >= FLOOR_SIDE || y < 0 || y >= FLOOR_SIDE) {
        lines_raise(lines, PROBLEM("cell {1} is off the map; x and y run from 0 to {2}", word,
                                   FLOOR_SIDE - 1));
    } else if (names_floor) {
        bool possible = number >= FLOOR_NUMBER_LOWEST && number <= FLOOR_NUMBER_HIGHEST;
        floor = possible ? tower_floor_index(reader->pack, (int)number) : NO_FLOOR;
        if (floor == NO_FLOOR) {
            lines_raise(lines, PROBLEM("there is no floor {1}", number));
        }
    } else if (floor == NO_FLOOR) {
        lines_raise(lines, PROBLEM("cell {1} needs its floor here, as in 1:{2}", word, word));
    }
    return lines->failed ? (TowerPlace){0, 0} : (TowerPlace){floor, cell_at((int)x, (int)y)};
}

CellList read_cells(PackReader *reader) {
    CellList cells = {.count = 0};
    do {
        TowerPlace place = read_place(reader, reader->floor);
        if (place.floor != reader->floor) {
            lines_raise(&reader->lines,
                        PROBLEM("these cells must be on the floor that they stand under"));
        } else if (cells.count == SCENE_CELLS_MOST) {
            lines_raise(&reader->lines,
                        PROBLEM("more than the limit of {1} cells", SCENE_CELLS_MOST));
        } else {
            cells.cell[cells.count++] = (uint8_t)place.cell;
        }
    } while (reader_at_place(reader));
    return cells;
}

Tile reader_find_tile(const PackReader *reader, const char *name) {
    /* Downwards, so that the pack's own names come first. */
    for (int tile = TILE_KINDS - 1; tile >= 0; tile--) {
        if (tower_tile_exists(reader->pack, tile) &&
            strcasecmp(tower_tile_id(reader->pack, (Tile)tile), name) == 0) {
            return (Tile)tile;
        }
    }
    return TILE_FLOOR;
}

static Tile read_tile_that(PackReader *reader, const char *what, bool (*suits)(Tile)) {
    const char *name = lines_word(&reader->lines, what);
    Tile tile = reader_find_tile(reader, name);
    if (!suits(tile)) {
        Phrase list = {""};
        for (int other = 0; other < TILE_KINDS; other++) {
            if (tower_tile_exists(reader->pack, other) && suits((Tile)other)) {
                list_word(&list, tower_tile_id(reader->pack, (Tile)other));
            }
        }
        lines_raise(&reader->lines, PROBLEM("unknown {1} '{2}'; expected one of: {3}",
                                            problem_term(what), name, list.text));
    }
    return tile;
}

static bool stands_alone(Tile tile) {
    return tile != TILE_FLOOR && tile != TILE_BODY;
}

Tile read_tile(PackReader *reader) {
    return lines_accept(&reader->lines, "floor") ? TILE_FLOOR
                                                 : read_tile_that(reader, "tile", stands_alone);
}

Tile read_item(PackReader *reader) {
    Tile tile = read_tile_that(reader, "item", tile_is_item);
    return tile_is_item(tile) ? tile : TILE_FIRST_ITEM;
}

Tile read_carried(PackReader *reader) {
    Tile tile = read_item(reader);
    if (tile >= TILE_GEM_RED && tile <= TILE_POTION_BLUE) {
        lines_raise(&reader->lines,
                    PROBLEM("the hero never carries a {1}: it is used at once", tile_name(tile)));
    }
    return tile;
}

Tile read_monster_id(PackReader *reader) {
    return read_tile_that(reader, "monster", tile_is_monster);
}

Tile read_person_id(PackReader *reader) {
    return read_tile_that(reader, "person", tile_is_person);
}

TowerGoods read_goods(PackReader *reader, bool handed_over) {
    Lines *lines = &reader->lines;
    int count = lines_at_number(lines) ? lines_int(lines, "the count", 1, STAT_MOST) : 1;
    for (int stat = STAT_HP; stat <= STAT_DEF; stat++) {
        if (lines_accept(lines, STAT_NAMES[stat])) {
            return (TowerGoods){(Tile)(TILE_HP + stat), count};
        }
    }
    Tile tile = handed_over ? read_carried(reader) : read_item(reader);
    if (tile != TILE_GOLD && count > GOODS_MOST) {
        lines_raise(lines, PROBLEM("the count of an item must be at most {1}", GOODS_MOST));
    }
    return (TowerGoods){tile, count};
}

TowerStat read_stat(PackReader *reader) {
    return (TowerStat)lines_choice(&reader->lines, "stat", STAT_NAMES, STAT_KINDS);
}

TowerStats read_stats(PackReader *reader) {
    TowerStats stats;
    stats.hp = lines_int(&reader->lines, "HP", 1, STAT_MOST);
    stats.atk = lines_int(&reader->lines, "ATK", 0, STAT_MOST);
    stats.def = lines_int(&reader->lines, "DEF", 0, STAT_MOST);
    stats.gold = lines_int(&reader->lines, "gold", 0, STAT_MOST);
    return stats;
}

int reader_find_flag(const PackReader *reader, const char *name) {
    for (int i = 0; i < reader->pack->flag_count; i++) {
        if (strcasecmp(reader->pack->flag[i], name) == 0) {
            return i;
        }
    }
    return -1;
}

void reader_refuse_flag(PackReader *reader, const char *name) {
    Phrase list = {""};
    for (int i = 0; i < reader->pack->flag_count; i++) {
        list_word(&list, reader->pack->flag[i]);
    }
    lines_raise(&reader->lines,
                list.text[0] ? PROBLEM("unknown flag '{1}'; no scene sets it. Scenes set: {2}",
                                       name, list.text)
                             : PROBLEM("unknown flag '{1}'; no scene sets it", name));
}

int read_flag(PackReader *reader) {
    const char *name = lines_word(&reader->lines, "the flag");
    int flag = reader_find_flag(reader, name);
    if (flag < 0) {
        reader_refuse_flag(reader, name);
    }
    return max_int(flag, 0);
}

static char *copy_trimmed(const char *start, const char *end) {
    while (start < end && isblank((unsigned char)start[0])) {
        start++;
    }
    while (end > start && isblank((unsigned char)end[-1])) {
        end--;
    }
    return memcpy(memory_new((size_t)(end - start) + 1, 1), start, (size_t)(end - start));
}

typedef struct {
    int narrow, wide;
} Characters;

static Characters count_characters(const char *text) {
    Characters count = {0, 0};
    for (uint32_t character; (character = utf8_next(&text));) {
        count.narrow += character < FIRST_WIDE_CHARACTER;
        count.wide += character >= FIRST_WIDE_CHARACTER;
    }
    return count;
}

/* The next bar, which a Chinese input method may have typed full-width, or the end of the text. */
static const char *find_bar(const char *text) {
    const char *plain = strchrnul(text, '|');
    const char *wide = strstr(text, "｜");
    return wide && wide < plain ? wide : plain;
}

static int count_all(const char *text) {
    Characters count = count_characters(text);
    return count.narrow + count.wide;
}

static void fill_if_empty(char **side, const char *other) {
    if (!(*side)[0]) {
        free(*side);
        *side = memory_copy_text(other);
    }
}

void read_speech(PackReader *reader, TowerText *text) {
    const char *first = lines_rest(&reader->lines);
    const char *bar = find_bar(first);
    const char *second = bar;
    utf8_next(&second);
    const char *end = find_bar(second);
    char *english = copy_trimmed(first, bar);
    char *chinese = copy_trimmed(second, end);
    fill_if_empty(&english, chinese);
    fill_if_empty(&chinese, english);
    free(text->english);
    free(text->chinese);
    text->english = english;
    text->chinese = chinese;
    if (end[0]) {
        lines_raise(&reader->lines, PROBLEM("a second '|'; write 'English | 中文'"));
    } else if (!text->english[0]) {
        lines_raise(&reader->lines,
                    PROBLEM("the text is missing; write 'English | 中文', or one of the two"));
    } else if (max_int(count_all(text->english), count_all(text->chinese)) >
               SPEECH_CHARACTERS_MOST) {
        lines_raise(&reader->lines, PROBLEM("the text is longer than the limit of {1} characters",
                                            SPEECH_CHARACTERS_MOST));
    }
}

void check_width(PackReader *reader, const TowerText *text, int hanzi_most) {
    int letters_most = hanzi_most * NAME_LETTERS_MOST / NAME_HANZI_MOST;
    const char *const sides[] = {text->english, text->chinese};
    for (int i = 0; i < COUNT_OF(sides); i++) {
        Characters count = count_characters(sides[i]);
        if (count.narrow * hanzi_most + count.wide * letters_most > letters_most * hanzi_most) {
            lines_raise(&reader->lines,
                        PROBLEM("'{1}' is wider than {2} letters or {3} Chinese characters",
                                sides[i], letters_most, hanzi_most));
        }
    }
}

void read_name(PackReader *reader, TowerText *text) {
    if (!lines_accept(&reader->lines, "=")) {
        lines_raise(&reader->lines, PROBLEM("expected '= English name | 中文名', not '{1}'",
                                            lines_peek(&reader->lines)));
    }
    read_speech(reader, text);
    check_width(reader, text, NAME_HANZI_MOST);
}
