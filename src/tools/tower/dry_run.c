#include "tools/tower/dry_run.h"

#include <stdlib.h>

#include "base/file.h"
#include "base/memory.h"
#include "games/tower/content.h"
#include "games/tower/game.h"
#include "games/tower/visit/visit.h"
#include "ui/catalog.h"

enum { STALLED_TAPS_MOST = 5000 }; /* on one step of the route */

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

static bool begin(DryRun *run, const char *folder, Error *error) {
    GameLaunch launch = {LAUNCH_DIRECT, {true}, .words = &folder, .word_count = folder != NULL};
    for (int i = 0; i < TOWER_GAME.option_count; i++) {
        launch.options[i] = TOWER_GAME.options[i].initial;
    }
    if (!TOWER_GAME.prepare(run->content, &launch, error) ||
        !TOWER_GAME.begin(run->content, run->state, &launch, error)) {
        return false;
    }
    run->input = (GameInput){.saving = true, .records = &run->records};
    run_ticks(run, 0, 1);
    return true;
}

static bool follow_route(DryRun *run, DryRunListener listener, void *context, Error *error) {
    TowerPilot pilot = {ROUTE_ACTS};
    const TowerClimb *climb = &run->state->climb;
    const TowerPack *pack = run->content->cache.pack[climb->place];
    for (int stalled = 0; pilot.progress == ROUTE_ACTS && stalled < STALLED_TAPS_MOST; stalled++) {
        int done = pilot.done;
        TowerPress press = tower_pilot_press(&pilot, pack, climb, &run->state->screens);
        stalled = pilot.done == done ? stalled : 0;
        listener(context, press, pilot.presses, &climb->state);
        run_ticks(run, press.hold | press.tap, DRY_RUN_TAP_TICKS / 2);
        run_ticks(run, press.hold, DRY_RUN_TAP_TICKS / 2);
    }
    return pilot.progress == ROUTE_ENDED ||
           error_set(error, "%s: this step cannot be played by stick and buttons",
                     pack->route_declared_at[min_int(pilot.done, pack->route_length - 1)]);
}

bool dry_run_play(const char *folder, DryRunListener listener, void *context, Error *error) {
    Problems skipped = {.count = 0};
    Catalog *catalog = catalog_load(path_asset("text").text, error);
    DryRun *run = memory_new(1, sizeof *run);
    run->state = memory_new(1, TOWER_GAME.state_size);
    run->content = catalog ? TOWER_GAME.load(&(GameSetup){catalog, NULL, &skipped}, error) : NULL;
    bool played =
        run->content && begin(run, folder, error) && follow_route(run, listener, context, error);
    if (run->content) {
        TOWER_GAME.unload(run->content);
    }
    free(run->state);
    free(run);
    catalog_free(catalog);
    return played;
}
