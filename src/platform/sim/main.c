/* coinop-sim: the cabinet in a window, or driven by a script. */
#include <ctype.h>
#include <errno.h>
#include <getopt.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#include "base/log.h"
#include "base/version.h"
#include "platform/sim/script.h"
#include "platform/sim/window.h"

enum { CARRY_ON = -1, SCRIPT_SEED = 1 };

static const char HELP[] =
    "Usage: coinop-sim [OPTION]...\n"
    "Runs the cabinet in a window, or from a script with no window.\n"
    "\n"
    "  --config FILE        read settings from this coinop.ini\n"
    "  --check-config FILE  print the settings in effect and any problems, then exit\n"
    "  --state DIR          keep credits, scores and saves in DIR/coinop.db\n"
    "  --packs DIR          offer the towers in this folder\n"
    "  --usb DIR            let this folder stand for the operator's USB stick\n"
    "  --language CODE      override the configured language: en, zh...\n"
    "  --script FILE        run a script on simulated time; - reads stdin\n"
    "  --audio FILE.wav     write the script's sound\n"
    "  --seed N             seed the random numbers; a script's default is fixed\n"
    "  --strict             fail a script on a missing string or sound, or overflowing text\n"
    "  --pack DIR           play this tower, and start it again after each edit\n"
    "  --floor N            with --pack: start on this floor\n"
    "  --replay FILE        play a match that was copied to the operator's stick\n"
    "  --help, --version\n";

static const struct option OPTIONS[] = {
    {"config", required_argument, NULL, 'c'}, {"check-config", required_argument, NULL, 'C'},
    {"state", required_argument, NULL, 's'},  {"packs", required_argument, NULL, 'P'},
    {"usb", required_argument, NULL, 'u'},    {"language", required_argument, NULL, 'l'},
    {"script", required_argument, NULL, 'S'}, {"seed", required_argument, NULL, 'r'},
    {"strict", no_argument, NULL, 't'},       {"pack", required_argument, NULL, 'p'},
    {"floor", required_argument, NULL, 'f'},  {"replay", required_argument, NULL, 'R'},
    {"audio", required_argument, NULL, 'a'},  {"help", no_argument, NULL, 'h'},
    {"version", no_argument, NULL, 'v'},      {0},
};

typedef struct {
    CabinetSetup setup;
    const char *usb_folder;
    const char *script, *audio, *replay;
    bool seeded, strict;
    int language; /* -1 leaves it to the settings */
    Watch watch;
} Options;

static int take_seed(Options *options, const char *text) {
    char *end = NULL;
    errno = 0;
    options->setup.seed = strtoull(text, &end, 10);
    options->seeded = true;
    if (!isdigit((unsigned char)text[0]) || *end || errno) {
        log_error("--seed needs a whole number, not '%s'", text);
        return EXIT_USAGE;
    }
    return CARRY_ON;
}

static int take_language(Options *options, const char *code) {
    options->language = language_find(code);
    if (options->language < 0) {
        log_error("--language needs en or the name of a .po file in %s, not '%s'",
                  path_asset("text").text, code);
        return EXIT_USAGE;
    }
    return CARRY_ON;
}

/* Returns an exit code, or CARRY_ON. */
static int take_option(Options *options, int letter) {
    const char **const texts[] = {
        ['c'] = &options->setup.config_path,
        ['s'] = &options->setup.state_dir,
        ['P'] = &options->setup.packs_folder,
        ['u'] = &options->usb_folder,
        ['a'] = &options->audio,
        ['R'] = &options->replay,
        ['S'] = &options->script,
        ['p'] = &options->watch.folder,
        ['f'] = &options->watch.floor,
    };
    if (letter < COUNT_OF(texts) && texts[letter]) {
        *texts[letter] = optarg;
        return CARRY_ON;
    }
    switch (letter) {
    case 'C':
        return cabinet_check_config(optarg) ? EXIT_SUCCESS : EXIT_FAILURE;
    case 'l':
        return take_language(options, optarg);
    case 'r':
        return take_seed(options, optarg);
    case 't':
        options->strict = true;
        return CARRY_ON;
    case 'h':
        fputs(HELP, stdout);
        return EXIT_SUCCESS;
    case 'v':
        puts("coinop-sim " COINOP_VERSION);
        return EXIT_SUCCESS;
    default: /* getopt has said what is wrong */
        return EXIT_USAGE;
    }
}

/* The cabinet runs without either folder, as it must on a card, and so would hide a typo. */
static void warn_if_absent(const char *flag, const char *folder) {
    if (folder && access(folder, F_OK) != 0) {
        log_warning("%s %s: %s", flag, folder, strerror(errno));
    }
}

static int read_options(Options *options, int argc, char **argv) {
    for (int letter; (letter = getopt_long(argc, argv, "", OPTIONS, NULL)) != -1;) {
        int code = take_option(options, letter);
        if (code != CARRY_ON) {
            return code;
        }
    }
    if (optind < argc) {
        log_error("unexpected '%s'; a script goes after --script", argv[optind]);
        return EXIT_USAGE;
    }
    if (options->watch.floor && !options->watch.folder) {
        log_error("--floor needs --pack");
        return EXIT_USAGE;
    }
    if (options->replay && options->watch.folder) {
        log_error("--replay and --pack cannot be used together");
        return EXIT_USAGE;
    }
    if (options->audio && !options->script) {
        log_error("--audio needs --script");
        return EXIT_USAGE;
    }
    warn_if_absent("--packs", options->setup.packs_folder);
    warn_if_absent("--usb", options->usb_folder);
    if (!options->seeded) {
        options->setup.seed = options->script ? SCRIPT_SEED : (uint64_t)time(NULL);
    }
    return CARRY_ON;
}

static bool run(Rig *rig, Options *options, Error *error) {
    if (options->language >= 0) {
        cabinet_force_language(rig->cabinet, options->language);
    }
    cabinet_await_first_write(rig->cabinet);
    if (options->audio && !wav_open(&rig->wav, options->audio, error)) {
        return false;
    }
    const char *const replay[] = {"fighter", "replay", options->replay};
    bool fine =
        (!options->replay || rig_start(rig, replay, COUNT_OF(replay), error)) &&
        watch_poll(&options->watch, rig) &&
        (options->script ? script_run(rig, &options->watch, options->script, options->strict, error)
                         : window_run(rig, &options->watch, error));
    return wav_close(&rig->wav, error) && fine;
}

int main(int argc, char **argv) {
    Options options = {.language = -1};
    int code = read_options(&options, argc, argv);
    if (code != CARRY_ON) {
        return code;
    }
    Error error = {""};
    Rig rig = {.cabinet = cabinet_open(&options.setup, &error), .usb_folder = options.usb_folder};
    bool fine = rig.cabinet && (rig.mixer = cabinet_open_mixer(rig.cabinet, &error)) &&
                run(&rig, &options, &error);
    mixer_close(rig.mixer);
    if (rig.cabinet) {
        cabinet_close(rig.cabinet);
    }
    if (!fine && error.text[0]) {
        log_error("%s", error.text);
    }
    return fine ? EXIT_SUCCESS : EXIT_FAILURE;
}
