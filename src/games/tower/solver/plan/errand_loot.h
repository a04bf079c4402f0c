/* An errand under way, and its plainest parts: going for loot, a monster or an altar. */
#pragma once

#include "games/tower/solver/scout/paths.h"

typedef struct {
    Scout *scout;
    const Position *position;
    Rng *rng;
    PathStyle style;
    Access access; /* this and the hero are as at the start */
    TowerHero hero;
    int floor;                  /* that it is working on */
    Board old_reach, old_items; /* there, before its latest part: the items were free to take */
} ScoutErrand;

typedef enum { TARGET_LOOT, TARGET_LOOT_BY_LAVA, TARGET_MONSTER, TARGET_ALTAR } ErrandTarget;

/* Begins a part of the errand on that floor. */
void errand_turn_to(ScoutErrand *errand, int floor);
/* Picks up the items that the errand has made free. Those that were free before it stay, since they
 * have been left lying on purpose. */
void errand_gather(ScoutErrand *errand);
/* Takes, fights, talks to or buys from whatever is on the cell. */
void errand_deal_with(ScoutErrand *errand, int floor, int cell);
/* Deals with a random target, on floor `lowest` or above. False if there is none. */
bool errand_go_for_any(ScoutErrand *errand, ErrandTarget target, int lowest);
/* Fetches the cheapest loot behind what the errand has opened, or else anywhere on the floor. */
void errand_go_deeper(ScoutErrand *errand);
