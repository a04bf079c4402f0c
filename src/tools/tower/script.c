/* `tower script`: lets the attract mode's pilot play the real game, and writes down its presses. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/file.h"
#include "base/memory.h"
#include "games/tower/content.h"
#include "games/tower/game.h"
#include "games/tower/visit/visit.h"
#include "tools/command.h"
#include "tools/tower/commands.h"
#include "ui/catalog.h"

enum {
    TAP_TICKS = 2,           /* that a script's `tap` holds, and then rests */
    STALLED_TAPS_MOST = 5000 /* on one step of the route */
};

typedef struct {
    TowerContent *content;
    TowerVisit *state;
    GameInput input;
    Events events;
    Records records;
} DryRun;

static void run_ticks(DryRun *run, Buttons closed, int ticks) {
    for (int i = 0; i < ticks; i++) {
        pad_advance(&run->input.pad[0], closed);
        events_clear(&run->events);
        TOWER_GAME.tick(run->content, run->state, &run->input, &run->events);
    }
}

static void print_switch(const char *verb, Buttons button) {
    static const char *const NAMES[] = {"up", "down", "left", "right", "a", "b", "c", "d", "start"};
    if (button) {
        printf("%s p1.%s\n", verb, NAMES[__builtin_ctz(button)]);
    }
}

static bool print_presses(DryRun *run, Error *error) {
    TowerPilot pilot = {ROUTE_ACTS};
    const TowerClimb *climb = &run->state->climb;
    int idle_ticks = 0;
    for (int stalled = 0; pilot.progress == ROUTE_ACTS && stalled < STALLED_TAPS_MOST; stalled++) {
        int done = pilot.done;
        Buttons held = pilot.held;
        TowerPress press = tower_pilot_press(&pilot, run->content->cache.pack[climb->place], climb,
                                             &run->state->screens);
        stalled = pilot.done == done ? stalled : 0;
        if (idle_ticks > 0 && (press.tap || press.hold != held)) {
            printf("wait %d\n", idle_ticks);
            idle_ticks = 0;
        }
        print_switch("release", held & ~press.hold);
        print_switch("hold", press.hold & ~held);
        print_switch("tap", press.tap);
        idle_ticks += press.tap ? 0 : 2 * TAP_TICKS;
        run_ticks(run, press.hold | press.tap, TAP_TICKS);
        run_ticks(run, press.hold, TAP_TICKS);
    }
    if (climb->state.ending == ENDING_NONE) {
        return error_set(error,
                         "the stored route does not win (it stops at step %d); "
                         "make a new route.txt with 'tower solve'",
                         pilot.done);
    }
    printf("wait %d\n# %d presses\nexpect tower.won == true\n", max_int(idle_ticks, 1),
           pilot.presses);
    return true;
}

static bool write_script(DryRun *run, const char *folder, Error *error) {
    GameLaunch launch = {LAUNCH_DIRECT, {true}, .words = &folder, .word_count = folder != NULL};
    for (int i = 0; i < TOWER_GAME.option_count; i++) {
        launch.options[i] = TOWER_GAME.options[i].initial;
    }
    if (!TOWER_GAME.prepare(run->content, &launch, error) ||
        !TOWER_GAME.begin(run->content, run->state, &launch, error)) {
        return false;
    }
    run->input = (GameInput){.saving = true, .records = &run->records};
    if (folder) {
        printf("start tower \"%s\"\n", folder);
    } else {
        puts("start tower");
    }
    run_ticks(run, 0, 1);
    return print_presses(run, error);
}

int tower_script_command(int count, char **arguments) {
    const char *folder = count > 0 ? arguments[0] : NULL;
    TowerPack *pack = tower_tool_load(folder);
    if (!pack) {
        return EXIT_FAILURE;
    }
    Error error = {"the pack has no stored route; make route.txt with 'tower solve'"};
    Problems skipped = {.count = 0};
    Catalog *catalog =
        pack->route_length > 0 ? catalog_load(path_asset("text").text, &error) : NULL;
    DryRun *run = memory_new(1, sizeof *run);
    run->state = memory_new(1, TOWER_GAME.state_size);
    run->content = catalog ? TOWER_GAME.load(&(GameSetup){catalog, NULL, &skipped}, &error) : NULL;
    bool written = run->content && write_script(run, folder, &error);
    if (run->content) {
        TOWER_GAME.unload(run->content);
    }
    free(run->state);
    free(run);
    catalog_free(catalog);
    tower_pack_free(pack);
    return command_result(written, &error);
}
