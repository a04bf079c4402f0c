/* `tower sprint`, and the commands that make and measure the shipped ones. */
#include <stdlib.h>
#include <string.h>

#include "base/codec.h"
#include "base/json.h"
#include "base/memory.h"
#include "games/tower/rules/action.h"
#include "games/tower/sprint/bank.h"
#include "games/tower/sprint/proof.h"
#include "tools/command.h"
#include "tools/tower/sprint/make.h"
#include "tools/tower/sprint/survey.h"

static bool write_text(const char *folder, const char *name, const char *text, Error *error) {
    return file_write(path_join(folder, name).text, text, strlen(text), error);
}

static int make_one(int count, char **arguments) {
    (void)count;
    int number;
    if (!command_number("the sprint's number", arguments[0], 1, INT32_MAX / SPRINT_FLOORS - 1,
                        &number)) {
        return EXIT_FAILURE;
    }
    Error error = {""};
    MadeSprint made = sprint_make(number);
    bool written = file_make_folders(arguments[1], &error) &&
                   write_text(arguments[1], "tower.txt", made.tower, &error) &&
                   write_text(arguments[1], "route.txt", made.route, &error);
    if (written) {
        Json json = json_begin(stdout, 0);
        json_int(&json, "best_hp", made.best_hp);
        json_int(&json, "gates", made.gates);
        json_int(&json, "grade", sprint_grade(number) + 1);
        json_int(&json, "plantings", made.plantings);
        json_end(&json);
    }
    sprint_made_free(&made);
    return command_result(written, &error);
}

/* Proves the pack again and adds it. Returns its best HP, or 0 if it has none. */
static int bank_pack(const char *folder, SprintGraph *graph, Encoder *bank) {
    Problems problems = {0};
    TowerPack *pack = tower_pack_load(folder, &problems);
    int best_hp = 0;
    if (pack) {
        TowerState state;
        TowerReport report;
        tower_begin(pack, &state, &report);
        best_hp = max_int(sprint_best_from(pack, &state, graph), 0);
        encode_int(bank, best_hp);
        encode_bytes(bank, pack->bundle.data, pack->bundle.size);
    }
    problems_log(&problems);
    tower_pack_free(pack);
    return best_hp;
}

static int count_wanted = SPRINTS_SHIPPED;

static int make_bank(int count, char **arguments) {
    (void)count;
    Error error = {""};
    SprintGraph *graph = memory_new(1, sizeof *graph);
    Encoder bank = {.data = memory_new(SPRINT_BANK_LIMIT, 1), .capacity = SPRINT_BANK_LIMIT};
    encode_int(&bank, SPRINT_BANK_VERSION);
    encode_int(&bank, count_wanted);
    for (int number = 1; number <= count_wanted && !error.text[0]; number++) {
        Path folder = path_join(arguments[0], NUMBER(number));
        if (bank_pack(folder.text, graph, &bank) == 0 || bank.failed) {
            error_set(&error, "%s: is no sprint that can be won, or is one too many", folder.text);
        }
    }
    bool written = !error.text[0] && file_write(arguments[1], bank.data, bank.size, &error);
    free(bank.data);
    free(graph);
    return command_result(written, &error);
}

static const CommandOption BANK_OPTIONS[] = {
    {"count", .number = &count_wanted, SPRINT_GRADES, SPRINTS_SHIPPED}, {0}};

const Command SPRINT_COMMANDS[] = {
    {"tower sprint", "N DIR",
     "write sprint N as a pack with an optimal route, and print its best HP", 2, 2, make_one},
    {"tower sprint-bank", "DIR FILE [--count N]",
     "put the packs DIR/1, DIR/2 and so on in one file for the cabinet", 2, 2, make_bank,
     BANK_OPTIONS},
    {"tower sprint-report", "", "how simple players score on the shipped sprints, as JSON", 0, 0,
     sprint_survey_command},
    {0},
};
