/* Runs one game for a benchmark, without the cabinet. */
#pragma once

#include "game/game.h"
#include "ui/ui.h"

typedef struct {
    const Game *game;
    Ui *ui;
    void *content, *state;
    Records records;
    GameInput input;
    Events events;
} GameFixture;

/* NULL if the assets do not load. */
GameFixture *game_fixture_open(const Game *game, Error *error);
void game_fixture_close(GameFixture *fixture);

/* Takes the game's own default options. */
bool game_fixture_begin(GameFixture *fixture, GameLaunch launch, Error *error);
void game_fixture_tick(GameFixture *fixture);
/* What the last tick asked for. */
void game_fixture_fetch(GameFixture *fixture);
void game_fixture_draw(GameFixture *fixture);
/* Ticks and draws, and returns the processor time that it took in seconds. */
double game_fixture_frame(GameFixture *fixture);
