/* The shared record `pack/HASH` holds a tower's compressed source. */
#include "games/tower/saves/stored_packs.h"

#include <stdlib.h>
#include <string.h>

#include "games/tower/saves/guests.h"

static const char PREFIX[] = "pack/";

void tower_stored_packs_keep(Events *events, const Records *shared, const TowerPack *pack) {
    Phrase key = tower_cache_record_key(pack->hash);
    if (!records_get(shared, key.text).data) {
        events_put_lasting(events, SHARED_RECORDS, key.text, pack->bundle);
    }
}

static bool is_needed(const Records *shared, const Records *summaries, uint64_t hash) {
    TowerGuests guests = tower_guests_list(shared);
    bool needed = false;
    for (int i = 0; i < guests.count; i++) {
        needed |= tower_progress_needs_pack(&guests.guest[i].progress, hash);
    }
    for (int i = 0; i < summaries->count && !needed; i++) {
        TowerProgress progress = tower_progress_decode(summaries->record[i].value);
        needed = tower_progress_needs_pack(&progress, hash);
    }
    return needed;
}

void tower_stored_packs_drop_unused(Events *events, const Records *shared, const Records *summaries,
                                    const TowerPackCache *cache) {
    for (int i = records_seek(shared, PREFIX); records_has_prefix(shared, i, PREFIX); i++) {
        const char *key = shared->record[i].key;
        uint64_t hash = strtoull(key + strlen(PREFIX), NULL, 16);
        int place = tower_cache_find(cache, hash);
        bool on_offer = place != CACHE_NOWHERE && place < cache->offered;
        if (!on_offer && !is_needed(shared, summaries, hash)) {
            events_remove(events, SHARED_RECORDS, key);
            return;
        }
    }
}
