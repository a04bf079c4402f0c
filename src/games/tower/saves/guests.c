/* A guest's progress is the shared record `guests/ID`. Their saves and checkpoints have a profile's
 * keys, under `guestID/`. */
#include "games/tower/saves/guests.h"

#include <stdlib.h>
#include <string.h>

#include "base/utf8.h"

static const char PREFIX[] = "guests/";

static Phrase entry_key(int id) {
    return phrase_format("%s%d", PREFIX, id);
}

static void insert(TowerGuests *guests, const TowerGuest *guest) {
    int at = guests->count;
    guests->count = min_int(at + 1, COUNT_OF(guests->guest));
    for (; at > 0 && guests->guest[at - 1].progress.turn < guest->progress.turn; at--) {
        if (at < guests->count) {
            guests->guest[at] = guests->guest[at - 1];
        }
    }
    if (at < guests->count) {
        guests->guest[at] = *guest;
    }
}

TowerGuests tower_guests_list(const Records *shared) {
    TowerGuests guests = {0};
    for (int i = records_seek(shared, PREFIX); records_has_prefix(shared, i, PREFIX); i++) {
        const Record *record = &shared->record[i];
        insert(&guests, &(TowerGuest){(int)strtol(record->key + strlen(PREFIX), NULL, 10),
                                      tower_progress_decode(record->value)});
    }
    return guests;
}

TowerSaves tower_guests_saves(const Records *shared, int id) {
    TowerSaves saves = {shared, SHARED_RECORDS};
    utf8_copy(saves.prefix, sizeof saves.prefix, phrase_format("guest%d/", id).text);
    return saves;
}

TowerProgress tower_guests_progress(const Records *shared, int id) {
    return tower_progress_decode(records_get(shared, entry_key(id).text));
}

void tower_guests_put(Events *events, int id, const TowerProgress *progress) {
    uint8_t room[PROGRESS_BYTES_MOST];
    events_put(events, SHARED_RECORDS, entry_key(id).text, tower_progress_encode(progress, room));
}

void tower_guests_forget(Events *events, int id) {
    events_remove(events, SHARED_RECORDS, entry_key(id).text);
}

/* Ids are random, so that guests who play while the flash is away do not take a stored one's. */
int tower_guests_make_room(Events *events, const Records *shared, uint64_t seed) {
    enum { ID_MOST = 999999999 };
    TowerGuests guests = tower_guests_list(shared);
    if (guests.count >= GUESTS_KEPT) {
        int oldest = guests.guest[guests.count - 1].id;
        TowerSaves saves = tower_guests_saves(shared, oldest);
        tower_slots_remove_all(events, &saves);
        tower_guests_forget(events, oldest);
    }
    int id = 1 + (int)(seed % ID_MOST);
    while (records_get(shared, entry_key(id).text).data) {
        id++;
    }
    return id;
}
