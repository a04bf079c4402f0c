#include "games/tower/climb.h"

#include <stdio.h>
#include <string.h>

#include "games/tower/rules/save.h"
#include "games/tower/rules/travel.h"

static Climb the_climb;

static void write_row(FILE *out, const char *row, int length) {
    fprintf(out, "%.*s", length, row);
    for (int x = (length + 1) / 3; x < FLOOR_SIDE; x++) {
        fputs(" ::", out);
    }
    fputs("\n", out);
}

static void write_sketch(FILE *out, const char *line) {
    int rows_due = 0;
    for (bool more = true; more; line += strcspn(line, "\n") + 1) {
        int length = (int)strcspn(line, "\n");
        more = line[length] != 0;
        if (rows_due > 0 && strcspn(line, " \n") == 2 && strncmp(line, "on", 2) != 0) {
            write_row(out, line, length);
            rows_due--;
            continue;
        }
        for (; rows_due > 0; rows_due--) {
            write_row(out, "", 0);
        }
        bool heading = strncmp(line, "floor ", strlen("floor ")) == 0;
        fprintf(out, "%.*s%s\n", length, line, heading ? " = Floor | 楼层" : "");
        rows_due = heading ? FLOOR_SIDE : 0;
    }
}

char *climb_source(const char *sketch) {
    char *text = NULL;
    size_t size = 0;
    FILE *out = open_memstream(&text, &size);
    assert_non_null(out);
    write_sketch(out, sketch);
    FileData monsters;
    Error error;
    assert_true(
        file_read("tests/fixtures/tower/monsters.txt", PACK_SOURCE_LIMIT, &monsters, &error));
    fprintf(out, "format 2\ntower = Test | 测试\n%s%s", monsters.data,
            strstr(sketch, "\nstart ") ? "" : "start 1:0,0\n");
    free(monsters.data);
    fclose(out);
    return text;
}

static Climb *begin(TowerPack *pack, const Problems *problems) {
    problems_log(problems);
    assert_non_null(pack);
    tower_pack_free(the_climb.pack);
    the_climb.pack = pack;
    tower_undo_forget(&the_climb.undo);
    tower_begin(pack, &the_climb.state, &the_climb.report);
    return &the_climb;
}

Climb *climb_begin(const char *sketch) {
    Problems problems = {.count = 0};
    char *text = climb_source(sketch);
    TowerPack *pack = tower_pack_parse("sketch.txt", text, &problems);
    free(text);
    return begin(pack, &problems);
}

Climb *climb_shipped(void) {
    Problems problems = {.count = 0};
    return begin(tower_pack_load(path_asset(TOWER_SHIPPED_PACK).text, &problems), &problems);
}

Climb *climb_released(void) {
    FileData bundle;
    Error error;
    Problems problems = {.count = 0};
    assert_true(file_read("tests/fixtures/tower/released/tower.bundle", PACK_SOURCE_LIMIT, &bundle,
                          &error));
    TowerPack *pack =
        tower_pack_unbundle((Bytes){(const uint8_t *)bundle.data, bundle.size}, &problems);
    free(bundle.data);
    return begin(pack, &problems);
}

bool climb_act(Climb *climb, TowerAction action) {
    return tower_act_undoably(climb->pack, &climb->state, &climb->undo, action, &climb->report);
}

bool climb_walk(Climb *climb, const char *steps) {
    static const char LETTERS[] = "udlr";
    bool allowed = true;
    for (; *steps; steps++) {
        allowed = climb_act(climb, (TowerAction){TOWER_STEP, strchr(LETTERS, *steps) - LETTERS});
    }
    return allowed;
}

bool climb_use(Climb *climb, Tile tool) {
    return climb_act(climb, (TowerAction){TOWER_USE, .tool = tool});
}

void climb_go(Climb *climb, int x, int y) {
    TowerPath path;
    assert_true(tower_path(climb->pack, &climb->state, cell_at(x, y), &path));
    for (int i = 0; i < path.length; i++) {
        assert_true(climb_act(climb, (TowerAction){TOWER_STEP, path.heading[i]}));
    }
}

void climb_save_and_load(Climb *climb) {
    uint8_t bytes[TOWER_SAVE_MOST];
    Encoder encoder = {bytes, sizeof bytes};
    tower_save_encode(climb->pack, &climb->state, &encoder);
    assert_false(encoder.failed);
    memset(&climb->state, 0x55, sizeof climb->state);
    Decoder decoder = {{bytes, encoder.size}};
    assert_true(tower_save_decode(climb->pack, &decoder, &climb->state));
    assert_int_equal(decoder.rest.size, 0);
}

const char *climb_sees(const Climb *climb, int x, int y) {
    return tower_tile_id(climb->pack, climb->state.tile[climb->state.hero.floor][cell_at(x, y)]);
}

int climb_floor_number(const Climb *climb) {
    return climb->pack->floor[climb->state.hero.floor].number;
}

const TowerNote *climb_note(const Climb *climb, NoteKind kind) {
    for (int i = 0; i < climb->report.count; i++) {
        if (climb->report.note[i].kind == kind) {
            return &climb->report.note[i];
        }
    }
    return NULL;
}
