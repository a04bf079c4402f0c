#include "games/tower/pack/reader.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/codec.h"
#include "base/memory.h"

typedef struct {
    const char *keyword;
    Pass pass;
    void (*read)(PackReader *reader);
} PackStatement;

static const PackStatement STATEMENTS[] = {
    {"format", PASS_NAMES, read_format},
    {"tower", PASS_NAMES, read_tower},
    {"hero", PASS_NAMES, read_hero},
    {"monster", PASS_NAMES, read_monster},
    {"person", PASS_NAMES, read_person},
    {"where", PASS_LEGENDS, read_where},
    {"landing", PASS_GRIDS, read_landing},
    {"start", PASS_SCENES, read_start},
    {"on", PASS_SCENES, read_on},
    {"gate", PASS_SCENES, read_gate},
    {"if", PASS_SCENES, read_if},
    {"unless", PASS_SCENES, read_unless},
    {"pace", PASS_SCENES, read_pace},
    {"go", PASS_SCENES, read_go},
    {"buy", PASS_SCENES, read_buy},
    {"use", PASS_SCENES, read_use},
    {"choose", PASS_SCENES, read_choose},
    {"answer", PASS_SCENES, read_answer},
    {"number", PASS_NAMES, declare_number},
    {"picture", PASS_NAMES, read_picture},
    {"item", PASS_SCENES, read_item_figure},
    {"altar", PASS_SCENES, read_altar_figure},
    {"prop", PASS_SCENES, read_prop},
    {"scenery", PASS_SCENES, read_scenery},
};

char *reader_place(const PackReader *reader) {
    return memory_copy_text(
        phrase_format("%s:%d", reader->lines.path.text, reader->lines.number).text);
}

/* No word of a row is longer than a tile's code, give or take a slip of the finger. */
static bool starts_a_row(const char *word) {
    return strlen(word) <= 2 || strpbrk(word, ".[]|@+~:");
}

static void refuse_statement(Lines *lines) {
    Phrase list = {"floor"};
    for (int i = 0; i < COUNT_OF(STATEMENTS); i++) {
        list_word(&list, STATEMENTS[i].keyword);
    }
    list_commands(&list);
    lines_raise(lines, PROBLEM("unknown {1} '{2}'; expected one of: {3}", PROBLEM("statement"),
                               lines_peek(lines), list.text));
}

static void read_statement(PackReader *reader) {
    Lines *lines = &reader->lines;
    if (lines_accept(lines, "floor")) {
        read_floor(reader);
        return;
    }
    int initial = tolower((unsigned char)lines_peek(lines)[0]);
    for (int i = 0; i < COUNT_OF(STATEMENTS); i++) {
        if (STATEMENTS[i].keyword[0] == initial && lines_accept(lines, STATEMENTS[i].keyword)) {
            if (STATEMENTS[i].pass == reader->pass) {
                STATEMENTS[i].read(reader);
            } else {
                lines_rest(lines);
            }
            return;
        }
    }
    bool command = is_command(lines_peek(lines));
    bool row = !command && starts_a_row(lines_peek(lines));
    if (reader->pass == PASS_NAMES && lines_accept(lines, "set")) {
        declare_flag(reader);
    } else if (reader->pass == PASS_GRIDS && row) {
        read_row(reader);
    } else if (reader->pass == PASS_SCENES && command) {
        read_command(reader);
    } else if (reader->pass == PASS_SCENES && !row) {
        refuse_statement(lines);
    } else {
        lines_rest(lines);
    }
}

/* False if it is not text at all. */
static bool read_file(PackReader *reader, const char *path, Bytes text) {
    Lines *lines = &reader->lines;
    lines_open_memory(lines, path, (const char *)text.data, text.size);
    bool is_text = !lines->failed;
    reader->in_floor = false;
    reader->floor = NO_FLOOR;
    reader->scene = NULL;
    reader->question = NULL;
    for (;;) {
        if (lines_next(lines)) {
            read_statement(reader);
            lines_recover(lines, reader->problems);
        } else if (lines->failed) {
            /* An unreadable line is met on every pass, and is listed on the first. */
            Problems repeated = {.count = 0};
            lines_recover(lines, reader->pass == PASS_NAMES ? reader->problems : &repeated);
        } else {
            break;
        }
    }
    Error error;
    lines_close(lines, &error);
    return is_text;
}

static bool read_pass(PackReader *reader, Bytes source, const char *folder) {
    bool readable = true;
    Decoder files = {.rest = source};
    while (files.rest.size > 0) {
        Path name;
        decode_text(&files, name.text, sizeof name.text);
        Bytes text = decode_bytes(&files);
        if (files.failed) {
            problems_note(reader->problems, PROBLEM("the stored tower is damaged"));
            return false;
        }
        if (!is_png_name(name.text)) {
            readable &= read_file(reader, path_join(folder, name.text).text, text);
        }
    }
    return readable;
}

static void check_complete(const PackReader *reader, const char *folder) {
    const struct {
        bool present;
        const char *example;
    } needs[] = {
        {reader->has_format, "format 2"},
        {reader->pack->name.english, "tower = My Tower | 我的塔"},
        {reader->has_hero, "hero 400 10 10 0"},
        {reader->has_start, "start 1:5,10"},
    };
    for (int i = 0; i < COUNT_OF(needs); i++) {
        if (!needs[i].present) {
            problems_note(reader->problems,
                          problem_in(folder[0] ? folder : "pack",
                                     PROBLEM("no file has a line like '{1}'", needs[i].example)));
        }
    }
}

/* A file that cannot be read is the only fault to report: all that it declares would be missed. */
static void read_passes(PackReader *reader, Bytes source, const char *folder) {
    for (reader->pass = 0; reader->pass < PASSES; reader->pass++) {
        if (!read_pass(reader, source, folder)) {
            return;
        }
        if (reader->pass == PASS_GRIDS) {
            link_floors(reader->pack);
        }
    }
    complete_questions(reader->pack);
    check_complete(reader, folder);
}

TowerPack *pack_read(Bytes source, const char *folder, Problems *problems) {
    int problems_before = problems->count;
    TowerPack *pack = memory_new(1, sizeof *pack);
    PackReader *reader = memory_new(1, sizeof *reader);
    reader->pack = pack;
    reader->problems = problems;
    read_passes(reader, source, folder);
    free(reader);
    if (problems->count == problems_before) {
        tower_pack_find_loops(pack, LOOPS_CERTAIN, problems);
    }
    if (problems->count > problems_before) {
        tower_pack_free(pack);
        return NULL;
    }
    return pack;
}
