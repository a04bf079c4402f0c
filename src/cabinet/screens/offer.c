#include "cabinet/screens/offer.h"

const Slot *offer_to_resume(const Till *till, const Slot *slot) {
    return slot->hosted && owed_resumption(till->owed, slot->hosted->index) ? slot->hosted : slot;
}

/* On free play nothing is owed to anyone: it keeps until coins are taken again. */
bool offer_resumes(const Till *till, const Slot *slot) {
    return !till_is_free(till) && owed_resumption(till->owed, offer_to_resume(till, slot)->index);
}

bool offer_has_time(const Till *till, const Slot *slot) {
    return !till_is_free(till) && owed_time_to_anyone(till->owed, slot->index);
}

const Slot *offer_owed(const Lineup *lineup, const Till *till) {
    const Slot *queued = NULL;
    for (int game = 0; game < lineup->count && !till_is_free(till); game++) {
        const Slot *slot = &lineup->slot[game];
        if (lineup_offers(lineup, slot) && offer_resumes(till, slot)) {
            return slot;
        }
        if (!queued && lineup_offers(lineup, slot) && owed_starts(till->owed, game) > 0) {
            queued = slot;
        }
    }
    return queued;
}

bool offer_is_playable(const Lineup *lineup, const Till *till, const Slot *slot) {
    return lineup_offers(lineup, slot) &&
           (offer_resumes(till, slot) || offer_has_time(till, slot) ||
            till_affordable(till, PURCHASE_START) > 0);
}

bool offer_exists(const Lineup *lineup, const Till *till) {
    for (int game = 0; game < lineup->count; game++) {
        if (offer_is_playable(lineup, till, &lineup->slot[game])) {
            return true;
        }
    }
    return false;
}
