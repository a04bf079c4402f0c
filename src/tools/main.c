/* coinop-tool: the games' rules from the command line. */
#include "tools/command.h"

int main(int argc, char **argv) {
    static const Command *const GROUPS[] = {
        TOWER_COMMANDS,   SPRINT_COMMANDS,

        FIGHTER_COMMANDS, GHOST_COMMANDS,

        BENCH_COMMANDS,   SETTINGS_COMMANDS, NULL,
    };
    return command_main(GROUPS, argc, argv);
}
