/* coinop-tool's commands for ghosts. */
#include <strings.h>

#include "base/file.h"
#include "tools/command.h"
#include "tools/fighter/ghosts/study.h"

static StudyPlan plan = {.matches = 20};
static const CommandOption STUDY_OPTIONS[] = {
    {"matches", .number = &plan.matches, .low = 1, .high = 10000},
    {"seed", .number = &plan.seed, .low = 0, .high = 1000000},
    {"cpu", .flag = &plan.from_cpu},
    {0},
};

static bool print_study(const Roster *roster, const char *name, Error *error) {
    int named = name ? roster_find(roster, name) : -1;
    if (name && named < 0) {
        return error_set(error, "there is no fighter '%s'", name);
    }
    Study study = {0};
    for (int i = 0; i < roster->count; i++) {
        if (name ? i == named : !roster->character[i].boss) {
            study_run(&study, roster, i, plan);
        }
    }
    study_print(&study, plan, stdout);
    return true;
}

static int run_study(int count, char **arguments) {
    Error error;
    Roster *roster = roster_load(path_asset("fighters").text, &error);
    bool succeeded = roster && print_study(roster, count ? arguments[0] : NULL, &error);
    roster_free(roster);
    return command_result(succeeded, &error);
}

static bool write_ghost(const Roster *roster, char **arguments, Error *error) {
    int teacher = 0;
    while (teacher < TEACHERS && strcasecmp(arguments[0], TEACHER_STYLES[teacher].name) != 0) {
        teacher++;
    }
    if (teacher == TEACHERS) {
        return error_set(error, "there is no style '%s'; `fighter ghosts` lists them",
                         arguments[0]);
    }
    int character = roster_find(roster, arguments[1]);
    if (character < 0) {
        return error_set(error, "there is no fighter '%s'", arguments[1]);
    }
    GhostMemory memory = {0};
    uint8_t room[GHOST_BYTES_MOST];
    /* From both halves of the roster, since it will have no more lessons. */
    for (int seed = 0; seed < 2; seed++) {
        study_teach(roster, character, teacher, (StudyPlan){.seed = seed}, &memory);
    }
    Bytes stored = ghost_memory_encode(&memory, &roster->character[character], room);
    return file_write(arguments[2], stored.data, stored.size, error);
}

static int run_teach(int count, char **arguments) {
    (void)count;
    Error error;
    Roster *roster = roster_load(path_asset("fighters").text, &error);
    bool succeeded = roster && write_ghost(roster, arguments, &error);
    roster_free(roster);
    return command_result(succeeded, &error);
}

const Command GHOST_COMMANDS[] = {
    {"fighter ghosts", "[NAME] [--matches N] [--seed N] [--cpu]",
     "teach ghosts from scripted players and compare them, as JSON", 0, 1, run_study,
     STUDY_OPTIONS},
    {"fighter teach", "STYLE NAME FILE", "write a house ghost, taught by a scripted player", 3, 3,
     run_teach},
    {0},
};
