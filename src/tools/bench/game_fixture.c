#include "tools/bench/game_fixture.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "cabinet/slot.h"
#include "gfx/unpack.h"
#include "gfx/unpack_budget.h"
#include "tools/bench/bench.h"

enum { PAID_TICKS = 300 * TICKS_PER_SECOND };

GameFixture *game_fixture_open(const Game *game, Error *error) {
    GameFixture *fixture = memory_new(1, sizeof *fixture);
    Problems problems = {0};
    fixture->game = game;
    fixture->input.records = fixture->input.summaries = fixture->input.names = &fixture->records;
    for (int seat = 0; seat < SEATS; seat++) {
        fixture->input.seat[seat] =
            (GameSeat){.records = &fixture->records, .paid_ticks = PAID_TICKS};
    }
    fixture->state = memory_new(1, game->state_size);
    fixture->ui = ui_open(error);
    if (fixture->ui) {
        fixture->content =
            game->load(&(GameSetup){fixture->ui->catalog, .problems = &problems}, error);
    }
    if (!fixture->content) {
        game_fixture_close(fixture);
        return NULL;
    }
    return fixture;
}

void game_fixture_close(GameFixture *fixture) {
    if (fixture->content) {
        fixture->game->unload(fixture->content);
    }
    ui_close(fixture->ui);
    free(fixture->state);
    free(fixture);
}

bool game_fixture_begin(GameFixture *fixture, GameLaunch launch, Error *error) {
    for (int i = 0; i < fixture->game->option_count; i++) {
        launch.options[i] = fixture->game->options[i].initial;
    }
    launch.summaries = launch.names = &fixture->records;
    memset(fixture->state, 0, fixture->game->state_size);
    return fixture->game->begin(fixture->content, fixture->state, &launch, error);
}

void game_fixture_tick(GameFixture *fixture) {
    fixture->ui->tick++;
    events_clear(&fixture->events);
    fixture->game->tick(fixture->content, fixture->state, &fixture->input, &fixture->events);
}

void game_fixture_fetch(GameFixture *fixture) {
    Slot slot = {fixture->game, .content = fixture->content};
    slot_fetch(&slot, &fixture->events, false);
}

void game_fixture_draw(GameFixture *fixture) {
    unpack_budget_begin(UNPACK_WORK_UNLIMITED);
    fixture->game->draw(fixture->content, fixture->state, fixture->ui);
    unpack_with_spare_work();
    unpack_budget_end();
}

double game_fixture_frame(GameFixture *fixture) {
    double start = bench_seconds();
    game_fixture_tick(fixture);
    game_fixture_draw(fixture);
    return bench_seconds() - start;
}
