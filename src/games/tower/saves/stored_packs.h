/* A tower's source is stored once, in the game's shared records, for as long as a save needs it.
 * A save goes on in that tower, so the rules of a released pack format must never change. */
#pragma once

#include "game/events.h"
#include "games/tower/pack/cache.h"

/* Stores the pack's source unless it is there already. */
void tower_stored_packs_keep(Events *events, const Records *shared, const TowerPack *pack);
/* Removes one stored pack that no guest or profile needs, and that the cabinet does not offer. */
void tower_stored_packs_drop_unused(Events *events, const Records *shared, const Records *summaries,
                                    const TowerPackCache *cache);
