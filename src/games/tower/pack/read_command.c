/* The commands of a scene, one keyword each. */
#include <strings.h>

#include "base/memory.h"
#include "games/tower/pack/reader.h"

/* A question shares the map with its answers. */
enum { QUESTION_HANZI_MOST = 120 };

void add_command(PackReader *reader, SceneCommand command) {
    TowerPack *pack = reader->pack;
    pack->command = memory_grow(pack->command, (size_t)pack->command_count, sizeof *pack->command);
    pack->command[pack->command_count++] = command;
    reader->scene->command_count++;
}

static Tile read_speaker(PackReader *reader) {
    Lines *lines = &reader->lines;
    if (lines_accept(lines, "hero")) {
        return TILE_HERO;
    }
    if (lines_accept(lines, "narrator")) {
        return TILE_FLOOR;
    }
    const char *name = lines_word(lines, "the speaker");
    Tile speaker = reader_find_tile(reader, name);
    if (speaker < TILE_FIRST_MONSTER) {
        lines_raise(
            lines,
            PROBLEM("unknown speaker '{1}'; name hero, narrator, a person or a monster", name));
    }
    return speaker;
}

/* Returns its index. */
static int read_line(PackReader *reader) {
    TowerPack *pack = reader->pack;
    pack->line = memory_grow(pack->line, (size_t)pack->line_count, sizeof *pack->line);
    TowerLine *line = &pack->line[pack->line_count];
    *line = (TowerLine){.speaker = read_speaker(reader), .floor = reader->floor, .hint = -1};
    read_speech(reader, &line->text);
    return pack->line_count++;
}

static void read_say(PackReader *reader) {
    int line = read_line(reader);
    add_command(reader, (SceneCommand){COMMAND_SAY, .tile = reader->pack->line[line].speaker,
                                       .amount = line});
}

static void read_ask(PackReader *reader) {
    TowerPack *pack = reader->pack;
    if (pack->question_count == QUESTIONS_MOST) {
        lines_raise(&reader->lines,
                    PROBLEM("more than the limit of {1} questions", QUESTIONS_MOST));
        return;
    }
    reader->question = &pack->question[pack->question_count];
    reader->question->line = read_line(reader);
    reader->just_asked = true;
    check_width(reader, &pack->line[reader->question->line].text, QUESTION_HANZI_MOST);
    add_command(reader, (SceneCommand){COMMAND_ASK, .amount = pack->question_count++});
}

static void read_cure(PackReader *reader) {
    add_command(reader, (SceneCommand){COMMAND_CURE});
}

static void read_hint(PackReader *reader) {
    TowerPack *pack = reader->pack;
    read_say(reader);
    if (reader->floor == NO_FLOOR) {
        lines_raise(&reader->lines,
                    PROBLEM("a hint must come under a floor, for the notebook to name"));
    } else if (pack->hint_count == HINTS_MOST) {
        lines_raise(&reader->lines, PROBLEM("more than the limit of {1} hints", HINTS_MOST));
    } else {
        pack->line[pack->line_count - 1].hint = pack->hint_count;
        pack->hint_line[pack->hint_count++] = pack->line_count - 1;
    }
}

static void check_put(PackReader *reader, Tile tile, TowerPlace place) {
    const TowerPack *pack = reader->pack;
    Rect inland = {1, 1, FLOOR_SIDE - 2, FLOOR_SIDE - 2};
    if (tower_is_large(pack, tile) && !rect_contains(inland, cell_point(place.cell))) {
        lines_raise(&reader->lines,
                    PROBLEM("a large monster's middle cannot be on the edge of the map"));
    }
    TowerWay way = tile == TILE_STAIRS_UP ? WAY_UP : WAY_DOWN;
    if (tile_is_stairs(tile) && pack->floor[place.floor].leads_to[way] == NO_FLOOR) {
        lines_raise(
            &reader->lines,
            PROBLEM(
                "a stair with no landing; both floors need one, by a stair or a 'landing' line"));
    }
}

static void add_for_each_place(PackReader *reader, SceneCommand command) {
    TowerPlace place = {reader->floor, NO_CELL};
    do {
        place = read_place(reader, place.floor);
        command.floor = place.floor;
        command.cell = place.cell;
        check_put(reader, command.tile, place);
        add_command(reader, command);
    } while (reader_at_place(reader));
}

static void read_put(PackReader *reader) {
    add_for_each_place(reader, (SceneCommand){COMMAND_PUT, .tile = read_tile(reader)});
}

static void read_open(PackReader *reader) {
    add_for_each_place(reader, (SceneCommand){COMMAND_OPEN});
}

static void read_leave(PackReader *reader) {
    if (!tile_is_person(reader->scene->actor)) {
        lines_raise(&reader->lines, PROBLEM("'leave' belongs in 'on talk' or 'on trade'"));
    }
    add_command(reader, (SceneCommand){COMMAND_PUT, .cell = NO_CELL, .tile = TILE_FLOOR});
}

static void read_move(PackReader *reader) {
    TowerPlace from = read_place(reader, reader->floor);
    do {
        TowerPlace to = read_place(reader, from.floor);
        if (to.floor != from.floor) {
            lines_raise(&reader->lines,
                        PROBLEM("'move' stays on one floor; use 'put' for another"));
        }
        add_command(reader, (SceneCommand){COMMAND_MOVE, from.floor, from.cell, to.cell});
        from = to;
    } while (reader_at_place(reader));
}

static void read_fight(PackReader *reader) {
    TowerPlace place = read_place(reader, reader->floor);
    bool first = lines_accept(&reader->lines, "first");
    add_command(reader, (SceneCommand){COMMAND_FIGHT, place.floor, place.cell, .amount = first});
}

static Tile read_changed_monster(PackReader *reader) {
    const char *name = lines_word(&reader->lines, "monster");
    Tile tile = reader_find_tile(reader, name);
    if (!tile_is_monster(tile)) {
        lines_raise(&reader->lines,
                    PROBLEM("cannot change '{1}'; name hero, a monster or a 'number'", name));
    }
    return tile;
}

static void read_change(PackReader *reader) {
    Lines *lines = &reader->lines;
    int number = reader_find_number(reader, lines_peek(lines));
    if (number >= 0) {
        lines_word(lines, "the name");
        TowerFormula formula = read_new_value(reader, (FormulaTerm){TERM_NUMBER, number});
        add_command(reader, (SceneCommand){COMMAND_NUMBER, .amount = number, .formula = formula});
        return;
    }
    SceneCommand command = {COMMAND_HERO};
    Tile owner = TILE_HERO;
    if (!lines_accept(lines, "hero")) {
        owner = read_changed_monster(reader);
        command = (SceneCommand){COMMAND_MONSTER, .tile = owner};
    }
    do {
        command.stat = read_stat(reader);
        command.formula =
            read_new_value(reader, (FormulaTerm){TERM_STAT, (int)command.stat, owner});
        add_command(reader, command);
    } while (lines_has_word(lines));
}

static void read_give(PackReader *reader) {
    TowerGoods goods = read_goods(reader, false);
    add_command(reader, (SceneCommand){COMMAND_GIVE, .tile = goods.tile, .amount = goods.count});
}

static void read_take(PackReader *reader) {
    TowerGoods goods = read_goods(reader, true);
    add_command(reader, (SceneCommand){COMMAND_TAKE, .tile = goods.tile, .amount = goods.count});
}

static void read_teleport(PackReader *reader) {
    TowerPlace place = read_place(reader, reader->floor);
    if (reader->pack->floor[place.floor].tile[place.cell] != TILE_FLOOR) {
        lines_raise(&reader->lines,
                    PROBLEM("a teleport must end on a cell that the grid leaves bare"));
    }
    add_command(reader, (SceneCommand){COMMAND_TELEPORT, place.floor, place.cell});
}

static void read_set(PackReader *reader) {
    add_command(reader, (SceneCommand){COMMAND_SET, .amount = read_flag(reader)});
}

static void read_clear(PackReader *reader) {
    add_command(reader, (SceneCommand){COMMAND_CLEAR, .amount = read_flag(reader)});
}

static void read_cue(PackReader *reader) {
    static const char *const CUES[CUE_KINDS] = {"shake", "flash", "dark", "boss", "triumph"};
    add_command(reader, (SceneCommand){COMMAND_CUE, .amount = lines_choice(&reader->lines, "cue",
                                                                           CUES, CUE_KINDS)});
}

static void read_end(PackReader *reader) {
    bool best = lines_accept(&reader->lines, "best");
    add_command(reader, (SceneCommand){COMMAND_END, .amount = best ? ENDING_BEST : ENDING_MAIN});
}

typedef struct {
    const char *keyword;
    void (*read)(PackReader *reader);
} CommandSyntax;

static const CommandSyntax COMMANDS[] = {
    {"say", read_say},     {"hint", read_hint},         {"put", read_put},
    {"open", read_open},   {"leave", read_leave},       {"move", read_move},
    {"fight", read_fight}, {"change", read_change},     {"give", read_give},
    {"take", read_take},   {"teleport", read_teleport}, {"set", read_set},
    {"clear", read_clear}, {"cue", read_cue},           {"end", read_end},
    {"ask", read_ask},     {"cure", read_cure},
};

static const CommandSyntax *find_command(const char *keyword) {
    for (int i = 0; i < COUNT_OF(COMMANDS); i++) {
        if (strcasecmp(COMMANDS[i].keyword, keyword) == 0) {
            return &COMMANDS[i];
        }
    }
    return NULL;
}

void list_commands(Phrase *list) {
    for (int i = 0; i < COUNT_OF(COMMANDS); i++) {
        list_word(list, COMMANDS[i].keyword);
    }
}

bool is_command(const char *keyword) {
    return find_command(keyword) != NULL;
}

void read_command(PackReader *reader) {
    const CommandSyntax *syntax = find_command(lines_word(&reader->lines, "the command"));
    if (!reader->scene || reader->in_gate) {
        lines_raise(&reader->lines, PROBLEM("'{1}' must come under an 'on' line", syntax->keyword));
        return;
    }
    if (reader->just_asked) {
        lines_raise(&reader->lines,
                    PROBLEM("after 'ask' comes 'answer yes', 'answer no' or 'answer TEXT'"));
        return;
    }
    syntax->read(reader);
}
