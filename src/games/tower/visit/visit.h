/* One visit to the tower, from the coin to leaving: the whole state of the game. */
#pragma once

#include "games/tower/screens/screens.h"
#include "games/tower/visit/demo.h"

typedef struct {
    LaunchKind launch;
    uint64_t seed;
    int64_t ticks;
    char interrupted[INITIALS_LENGTH + 1];
    bool any_seat;   /* until one of them is touched */
    int trial_floor; /* that an author is trying, with nothing stored; otherwise NO_FLOOR */
    bool saving;     /* as the last input had it */
    int music;
    TowerDemo demo;
    TowerPlayer player;
    TowerClock clock;
    ScreenStack screens;
    TowerClimb climb;
} TowerVisit;

void tower_visit_tick(const TowerPackCache *cache, TowerVisit *visit, const GameInput *input,
                      Events *events);
/* True when the player's Start would buy more time, given a credit. */
bool tower_visit_sells_time(const TowerVisit *visit);
/* True while the visit shows the map between its panels, and not a full-screen picture. */
bool tower_visit_has_panels(const TowerVisit *visit);

/* `view` comes with what the content gives: the art, the pack and its looks. */
void tower_visit_draw(const TowerVisit *visit, TowerView view);
void tower_visit_status(const TowerVisit *visit, const TowerPack *pack, Status *status);
/* Those of its fields that describe the hero. */
void tower_hero_status(const TowerPack *pack, const TowerState *state, Status *status);
