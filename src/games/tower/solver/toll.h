/* A charge that stands for human error, for the proof that a tower forgives mistakes.
 *
 * On first reaching the last floor of a zone, the hero loses a yellow key and a tenth of all the HP
 * that they have had since the last toll, spent or not.
 * So leaving potions lying does not dodge it. `tower solve --handicap` charges it. */
#pragma once

#include "games/tower/rules/report.h"

typedef struct {
    int32_t hp_lost_before; /* the tally at the last toll */
    int32_t hp_paid, keys_paid;
} Toll;

/* The HP that is taken from a hero who has had that much. */
int64_t toll_share(int64_t hp_had);
/* Whether the action brought the hero to a toll. */
bool toll_is_due(const TowerPack *pack, const TowerReport *report);
/* Call it after each action. False if a toll was due and the hero could not pay it and live. */
bool toll_collect(Toll *toll, const TowerPack *pack, TowerState *state, const TowerReport *report);
