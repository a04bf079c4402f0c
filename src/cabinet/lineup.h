/* The games that are loaded, and which of them the operator offers. */
#pragma once

#include <pthread.h>
#include <stdatomic.h>

#include "cabinet/settings/settings.h"
#include "cabinet/slot.h"

typedef enum { LINEUP_EMPTY, LINEUP_LOADING, LINEUP_LOADED, LINEUP_FAILED } LineupState;

/* The thread that loads the games' content. Until it is `done`, this and the content are its own.
 */
typedef struct {
    pthread_t thread;
    GameSetup setup;
    Problems problems;
    Error failure;
    bool failed;
    atomic_bool done;
} LineupLoader;

/* Starts zeroed, apart from `settings`. */
typedef struct {
    const Settings *settings;
    Slot slot[GAMES_MOST];
    int count;
    LineupState state;
    LineupLoader loader;
} Lineup;

/* Fills the slots but for their content. `games` ends with NULL. Close the line-up whether or not
 * this succeeds. */
bool lineup_open(Lineup *lineup, const Game *const *games, const GameSetup *setup, Error *error);
/* These two load the content, and no game may be run or drawn until the state is LINEUP_LOADED.
 * The first does it here and now. The second starts a thread, and later takes up its result. */
void lineup_load(Lineup *lineup);
void lineup_tick_loading(Lineup *lineup);
bool lineup_is_loading(const Lineup *lineup);
void lineup_close(Lineup *lineup);

/* The operator allows it, and its host if it has one. */
bool lineup_is_on(const Lineup *lineup, const Slot *slot);
/* It is on, and has a poster of its own at game select. */
bool lineup_offers(const Lineup *lineup, const Slot *slot);
/* The game that two Starts on this poster begin: its own, or the one that it hosts. NULL if
 * neither is for two. */
const Slot *lineup_game_for_two(const Lineup *lineup, const Slot *slot);
/* How many of the first `count` games are on offer. */
int lineup_offered_among(const Lineup *lineup, int count);
/* In any letter case. The error lists the games that there are. */
Slot *lineup_find(Lineup *lineup, const char *name, Error *error);
