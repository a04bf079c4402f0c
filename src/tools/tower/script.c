/* `tower script`: lets the attract mode's pilot play the real game, and writes down its presses. */
#include <stdio.h>
#include <stdlib.h>

#include "tools/tower/commands.h"
#include "tools/tower/dry_run.h"
#include "tools/tower/routes.h"

typedef struct {
    Buttons held;
    int idle_ticks, presses;
} ScriptWriter;

static void print_switch(const char *verb, Buttons button) {
    static const char *const NAMES[] = {"up", "down", "left", "right", "a", "b", "c", "d", "start"};
    if (button) {
        printf("%s p1.%s\n", verb, NAMES[__builtin_ctz(button)]);
    }
}

static void print_press(void *context, TowerPress press, int presses, const TowerState *state) {
    (void)state;
    ScriptWriter *writer = context;
    if (writer->idle_ticks > 0 && (press.tap || press.hold != writer->held)) {
        printf("wait %d\n", writer->idle_ticks);
        writer->idle_ticks = 0;
    }
    print_switch("release", writer->held & ~press.hold);
    print_switch("hold", press.hold & ~writer->held);
    print_switch("tap", press.tap);
    writer->idle_ticks += press.tap ? 0 : DRY_RUN_TAP_TICKS;
    writer->held = press.hold;
    writer->presses = presses;
}

int tower_script_command(int count, char **arguments) {
    const char *folder = count > 0 ? arguments[0] : NULL;
    TowerPack *pack = tower_tool_load(folder);
    bool wins = pack && route_stored_wins(pack);
    tower_pack_free(pack);
    if (!wins) {
        return EXIT_FAILURE;
    }
    if (folder) {
        printf("start tower \"%s\"\n", folder);
    } else {
        puts("start tower");
    }
    Error error = {""};
    ScriptWriter writer = {0};
    bool played = dry_run_play(folder, print_press, &writer, &error);
    if (played) {
        printf("wait %d\n# %d presses\nexpect tower.won == true\n", max_int(writer.idle_ticks, 1),
               writer.presses);
    }
    return command_result(played, &error);
}
