/* coinopd: the cabinet on a real screen, sticks and pins. */
#include <getopt.h>
#include <stdlib.h>

#include "base/log.h"
#include "base/memory.h"
#include "base/version.h"
#include "cabinet/settings/config.h"
#include "platform/linux/clock.h"
#include "platform/linux/daemon.h"
#include "platform/linux/input/gpio.h"
#include "platform/linux/sensors.h"

enum { CARRY_ON = -1 };

static const char HELP[] =
    "Usage: coinopd [OPTION]...\n"
    "Runs the cabinet on a KMS screen, with USB controls and the GPIO header.\n"
    "\n"
    "  --config FILE        read settings from this coinop.ini\n"
    "  --check-config FILE  print the settings in effect and any problems, then exit\n"
    "  --state DIR          keep credits, scores and saves in DIR/coinop.db\n"
    "  --state-mount        use DIR only while it is a mount point\n"
    "  --packs DIR          offer the towers in this folder\n"
    "  --outputs-off        switch the configured meter, lockout and lamps off, then exit\n"
    "  --help, --version\n"
    "\n"
    "SIGUSR1 prints the status as JSON; under systemd it goes to /run/coinop/status.json.\n";

static const struct option OPTIONS[] = {
    {"config", required_argument, NULL, 'c'},
    {"check-config", required_argument, NULL, 'C'},
    {"state", required_argument, NULL, 's'},
    {"state-mount", no_argument, NULL, 'm'},
    {"packs", required_argument, NULL, 'p'},
    {"outputs-off", no_argument, NULL, 'o'},
    {"help", no_argument, NULL, 'h'},
    {"version", no_argument, NULL, 'v'},
    {0},
};

typedef struct {
    CabinetSetup setup;
    bool outputs_off;
} DaemonOptions;

/* Returns an exit code, or CARRY_ON. */
static int take_option(DaemonOptions *options, int letter) {
    switch (letter) {
    case 'c':
        options->setup.config_path = optarg;
        return CARRY_ON;
    case 's':
        options->setup.state_dir = optarg;
        return CARRY_ON;
    case 'm':
        options->setup.state_is_mount = options->setup.unattended = true;
        return CARRY_ON;
    case 'p':
        options->setup.packs_folder = optarg;
        return CARRY_ON;
    case 'o':
        options->outputs_off = true;
        return CARRY_ON;
    case 'C':
        return cabinet_check_config(optarg) ? EXIT_SUCCESS : EXIT_FAILURE;
    case 'h':
        fputs(HELP, stdout);
        return EXIT_SUCCESS;
    case 'v':
        puts("coinopd " COINOP_VERSION);
        return EXIT_SUCCESS;
    default: /* getopt has said what is wrong */
        return EXIT_USAGE;
    }
}

static int read_options(DaemonOptions *options, int argc, char **argv) {
    for (int letter; (letter = getopt_long(argc, argv, "", OPTIONS, NULL)) != -1;) {
        int code = take_option(options, letter);
        if (code != CARRY_ON) {
            return code;
        }
    }
    if (optind < argc) {
        log_error("unexpected '%s'; a settings file goes after --config", argv[optind]);
        return EXIT_USAGE;
    }
    if (options->setup.state_is_mount && !options->setup.state_dir) {
        log_error("--state-mount needs --state");
        return EXIT_USAGE;
    }
    return CARRY_ON;
}

/* Loads no assets, since they may be why the daemon died. */
static bool switch_outputs_off(const char *config_path, Error *error) {
    Wiring wiring = wiring_default();
    if (config_path) {
        Settings *settings = memory_new(1, sizeof *settings);
        Problems already_logged = {0};
        settings_init(settings, GAMES);
        config_read(config_path, settings, &wiring, &already_logged);
        free(settings);
    }
    return gpio_switch_outputs_off(&wiring, error);
}

static bool run(CabinetSetup setup, Error *error) {
    Phrase boot_id = sensors_boot_id();
    setup.boot_id = boot_id.text[0] != '\0' ? boot_id.text : NULL;
    /* Most Pis have no calendar, but no two boots take the same number of nanoseconds. */
    setup.seed = (uint64_t)clock_now();
    setup.real_time = setup.loads_late = true;
    daemon_block_signals();
    Cabinet *cabinet = cabinet_open(&setup, error);
    if (!cabinet) {
        return false;
    }
    bool fine = daemon_run(cabinet, error) &&
                (!cabinet_failure(cabinet) || error_raise(error, *cabinet_failure(cabinet)));
    cabinet_close(cabinet);
    return fine;
}

int main(int argc, char **argv) {
    DaemonOptions options = {0};
    int code = read_options(&options, argc, argv);
    if (code != CARRY_ON) {
        return code;
    }
    Error error;
    if (options.outputs_off ? switch_outputs_off(options.setup.config_path, &error)
                            : run(options.setup, &error)) {
        return EXIT_SUCCESS;
    }
    log_error("%s", error.text);
    return EXIT_FAILURE;
}
