/* A command of coinop-tool or coinop-bake. Each group of them is a table that main.c lists. */
#pragma once

#include "base/error.h"

/* `--name`, and the variable that takes it: one of `flag`, `text` and `number` is set. */
typedef struct {
    const char *name;
    bool *flag;
    const char **text;
    int *number;
    int low, high; /* of a number */
} CommandOption;

typedef struct {
    const char *name;      /* one or two words: "tower check" */
    const char *arguments; /* for the help: "[PACK]" */
    const char *summary;
    int fewest, most; /* arguments, options aside */
    /* Gets the arguments that are not options, and returns the exit code. */
    int (*run)(int count, char **arguments);
    const CommandOption *options; /* ends with a zeroed row; NULL for none */
} Command;

/* A table ends with a zeroed row. */
extern const Command FIGHTER_COMMANDS[];
extern const Command GHOST_COMMANDS[];
extern const Command TOWER_COMMANDS[];
extern const Command SPRINT_COMMANDS[];
extern const Command BENCH_COMMANDS[];
extern const Command SETTINGS_COMMANDS[];

/* Runs the command that `argv` names, from tables that end with NULL; also --help and --version.
 * A command named "" takes whatever no other does. */
int command_main(const Command *const *groups, int argc, char **argv);
/* Reads an argument as a number, or logs what `what` must be. */
bool command_number(const char *what, const char *text, int low, int high, int *value);
/* The exit code for `succeeded`, after logging the error if there was one. */
int command_result(bool succeeded, const Error *error);
