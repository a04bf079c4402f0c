#include "tools/command.h"

#include <assert.h>
#include <errno.h>
#include <getopt.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/log.h"
#include "base/phrase.h"
#include "base/version.h"

typedef enum { REQUEST_RUN, REQUEST_HELP, REQUEST_VERSION, REQUEST_REFUSED } Request;

/* Lists the commands whose names start with `prefix`, and returns how many there are. */
static int print_help(FILE *out, const Command *const *groups, const char *prefix) {
    int count = 0;
    for (; *groups; groups++) {
        for (const Command *command = *groups; command->name; command++) {
            if (strncmp(command->name, prefix, strlen(prefix)) == 0) {
                fprintf(out, "%s  %s %s%s%s\n      %s\n", count++ ? "" : "Usage:\n",
                        program_invocation_short_name, command->name,
                        command->name[0] && command->arguments[0] ? " " : "", command->arguments,
                        command->summary);
            }
        }
    }
    return count;
}

static const Command *find(const Command *const *groups, const char *name) {
    for (; *groups; groups++) {
        for (const Command *command = *groups; command->name; command++) {
            if (strcmp(command->name, name) == 0) {
                return command;
            }
        }
    }
    return NULL;
}

/* The command that the most leading words name, or NULL. Gives how many words those are. */
static const Command *find_longest(const Command *const *groups, int argc, char **argv,
                                   int *words) {
    Phrase two_words = phrase_format("%s %s", argv[1], argc > 2 ? argv[2] : "");
    const char *const names[] = {"", argv[1], two_words.text};
    for (*words = min_int(2, argc - 1); *words >= 0; --*words) {
        const Command *command = find(groups, names[*words]);
        if (command) {
            return command;
        }
    }
    *words = 0;
    return NULL;
}

bool command_number(const char *what, const char *text, int low, int high, int *value) {
    char *end = NULL;
    long number = strtol(text, &end, 10);
    if (end == text || *end || number < low || number > high) {
        log_error("%s must be a whole number from %d to %d, not '%s'", what, low, high, text);
        return false;
    }
    *value = (int)number;
    return true;
}

static bool take_option(const CommandOption *option, const char *value) {
    if (option->number) {
        return command_number(phrase_format("--%s", option->name).text, value, option->low,
                              option->high, option->number);
    }
    if (option->text) {
        *option->text = value;
    } else {
        *option->flag = true;
    }
    return true;
}

/* Takes the options out of argv[1…], and leaves the `count` other arguments there in order. */
static Request read_options(const CommandOption *options, int argc, char **argv, int *count) {
    enum { ARGUMENT = 1, HELP = 'h', VERSION = 'v', FIRST_OWN = 256, COMMON = 2, OWN_MOST = 16 };
    struct option table[COMMON + OWN_MOST + 1] = {{"help", no_argument, NULL, HELP},
                                                  {"version", no_argument, NULL, VERSION}};
    for (int i = 0; options && options[i].name; i++) {
        assert(i < OWN_MOST);
        table[COMMON + i] =
            (struct option){options[i].name, options[i].flag ? no_argument : required_argument,
                            NULL, FIRST_OWN + i};
    }
    for (int code; (code = getopt_long(argc, argv, "-", table, NULL)) != -1;) {
        if (code == HELP || code == VERSION) {
            return code == HELP ? REQUEST_HELP : REQUEST_VERSION;
        }
        if (code == ARGUMENT) {
            argv[++*count] = optarg;
        } else if (!options || code < FIRST_OWN ||
                   !take_option(&options[code - FIRST_OWN], optarg)) {
            return REQUEST_REFUSED;
        }
    }
    while (optind < argc) {
        argv[++*count] = argv[optind++];
    }
    return REQUEST_RUN;
}

static int refuse(const Command *const *groups, int count, char **arguments) {
    if (count != 1 || print_help(stderr, groups, phrase_format("%s ", arguments[0]).text) == 0) {
        log_error("unknown command '%s%s%s'; --help lists them", count > 0 ? arguments[0] : "",
                  count > 1 ? " " : "", count > 1 ? arguments[1] : "");
    }
    return EXIT_USAGE;
}

static int run(const Command *command, int count, char **arguments) {
    if (count < command->fewest || count > command->most) {
        log_error("usage: %s %s", command->name, command->arguments);
        return EXIT_USAGE;
    }
    return command->run(count, arguments);
}

int command_main(const Command *const *groups, int argc, char **argv) {
    if (argc < 2) {
        print_help(stderr, groups, "");
        return EXIT_USAGE;
    }
    int words = 0;
    int count = 0;
    const Command *command = find_longest(groups, argc, argv, &words);
    const char *topic = words > 0 ? command->name : argv[1];
    argv[words] = program_invocation_short_name; /* which getopt puts before its complaints */
    switch (read_options(command ? command->options : NULL, argc - words, argv + words, &count)) {
    case REQUEST_HELP:
        if (print_help(stdout, groups, topic) == 0) {
            print_help(stdout, groups, "");
        }
        return EXIT_SUCCESS;
    case REQUEST_VERSION:
        printf("%s %s\n", program_invocation_short_name, COINOP_VERSION);
        return EXIT_SUCCESS;
    case REQUEST_RUN:
        return command ? run(command, count, argv + words + 1) : refuse(groups, count, argv + 1);
    default:
        return EXIT_USAGE;
    }
}

int command_result(bool succeeded, const Error *error) {
    if (!succeeded) {
        log_error("%s", error->text);
    }
    return succeeded ? EXIT_SUCCESS : EXIT_FAILURE;
}
