#include "cabinet/profiles/profiles.h"

#include <string.h>

#include "base/hash.h"
#include "base/utf8.h"
#include "cabinet/profiles/migration.h"

Phrase profiles_area(int id, const char *game) {
    return phrase_format(ON_DEMAND_PREFIX "%d.%s", id, game);
}

int64_t profiles_now(const Profiles *profiles) {
    return profiles->books->life.count[BOOK_POWERED_SECONDS];
}

static bool is_hidden(const Directory *directory, const char *initials) {
    for (int i = 0; i < directory->count; i++) {
        if (directory->profile[i].hidden && strcmp(directory->profile[i].initials, initials) == 0) {
            return true;
        }
    }
    return false;
}

int profiles_create(Profiles *profiles, const char *initials, const char *pin) {
    uint64_t seed = hash_int(hash_text(HASH_START, initials), *profiles->guesses.now);
    Profile profile = {directory_unused_id(&profiles->directory, seed),
                       .last_used = profiles_now(profiles),
                       .hidden = is_hidden(&profiles->directory, initials)};
    utf8_copy(profile.initials, sizeof profile.initials, initials);
    utf8_copy(profile.pin, sizeof profile.pin, pin);
    directory_put(&profiles->directory, profile);
    return profile.id;
}

bool profiles_can_reset_pin(const Profiles *profiles, int id) {
    const Profile *profile = directory_get(&profiles->directory, id);
    const Profile *unset = directory_find(&profiles->directory, profile->initials, PIN_UNSET);
    return !unset || unset == profile;
}

void profiles_reset_pin(Profiles *profiles, int id) {
    Profile profile = *directory_get(&profiles->directory, id);
    utf8_copy(profile.pin, sizeof profile.pin, PIN_UNSET);
    profile.pin_was_reset = true;
    directory_put(&profiles->directory, profile);
    guesses_forget(&profiles->guesses, profile.initials);
}

int profiles_find_or_create(Profiles *profiles, const char *initials) {
    const Directory *directory = &profiles->directory;
    for (int i = 0; i < directory->count; i++) {
        if (strcmp(directory->profile[i].initials, initials) == 0) {
            return directory->profile[i].id;
        }
    }
    if (directory_is_full(directory)) {
        return GUEST;
    }
    int id = profiles_create(profiles, initials, PIN_UNSET);
    profiles_reset_pin(profiles, id);
    return id;
}

void profiles_set_hidden(Profiles *profiles, int id, bool hidden) {
    Profile profile = *directory_get(&profiles->directory, id);
    profile.hidden = hidden;
    directory_put(&profiles->directory, profile);
    profiles_hide_scores(profiles);
}

void profiles_hide_scores(Profiles *profiles) {
    for (int game = 0; game < profiles->lineup->count; game++) {
        Slot *slot = &profiles->lineup->slot[game];
        for (int board = 0; board < slot->board_count; board++) {
            Ranking *ranking = &slot->board[board].ranking;
            for (Score *score = ranking->place; score < ranking->place + ranking->count; score++) {
                score->hidden = is_hidden(&profiles->directory, score->initials);
            }
        }
    }
}

static void erase_records(Profiles *profiles, Slot *slot, int id) {
    store_remove_area(profiles->store, profiles_area(id, slot->game->name).text);
    slot_put_summary(slot, id, (Bytes){0}, profiles->store);
}

/* Once a hidden profile has gone, nothing else would keep its initials out of the rankings. */
static void erase_initials(Profiles *profiles, Slot *slot, const char *initials) {
    for (int board = 0; board < slot->board_count; board++) {
        Scores *scores = &slot->board[board];
        for (int place = 0; place < scores->ranking.count; place++) {
            if (strcmp(scores->ranking.place[place].initials, initials) == 0) {
                scores_name(scores, place, HIDDEN_INITIALS);
                slot_put_board(slot, board, profiles->store);
            }
        }
    }
}

void profiles_delete(Profiles *profiles, int id) {
    const Profile *profile = directory_get(&profiles->directory, id);
    for (int game = 0; game < profiles->lineup->count; game++) {
        erase_records(profiles, &profiles->lineup->slot[game], id);
        if (profile && profile->hidden) {
            erase_initials(profiles, &profiles->lineup->slot[game], profile->initials);
        }
    }
    owed_forget(profiles->owed, id);
    directory_remove(&profiles->directory, id);
}

void profiles_erase_saves(Profiles *profiles, Slot *slot) {
    for (int i = 0; i < profiles->directory.count; i++) {
        erase_records(profiles, slot, profiles->directory.profile[i].id);
    }
    slot_erase_records(slot, profiles->store);
}

/* Someone made a profile while the flash was away, and turns out to have one on it. */
static void hand_over(Profiles *profiles, int from, int to) {
    for (int game = 0; game < profiles->lineup->count; game++) {
        Slot *slot = &profiles->lineup->slot[game];
        Records records = {0};
        store_get_unwritten(profiles->store, profiles_area(from, slot->game->name).text, &records);
        for (int i = 0; i < records.count; i++) {
            store_put(profiles->store, profiles_area(to, slot->game->name).text,
                      phrase_format(MEANWHILE_PREFIX "%s", records.record[i].key).text,
                      records.record[i].value);
        }
        records_clear(&records);
        if (!records_get(&slot->summaries, summary_key(to).text).data) {
            slot_put_summary(slot, to, records_get(&slot->summaries, summary_key(from).text),
                             profiles->store);
        }
        erase_records(profiles, slot, from);
    }
}

static void carry_over(Profiles *profiles, const Profile *profile, bool restored) {
    Directory *stored = &profiles->directory;
    if (directory_get(stored, profile->id)) {
        return;
    }
    const Profile *same = directory_find(stored, profile->initials, profile->pin);
    if (same) {
        owed_move_time(profiles->owed, profile->id, same->id);
    }
    if (same && !restored) {
        hand_over(profiles, profile->id, same->id);
    } else if (!same && (!restored || owed_seconds_to(profiles->owed, profile->id) > 0)) {
        directory_put(stored, *profile);
    }
}

/* For anyone whom the cabinet knows, its own figure is newer than a backup's. */
static bool is_stranger(const void *present, int profile) {
    return profile != GUEST && !directory_get(present, profile);
}

/* Time whose owner's entry was lost to damage could never be reached. */
static void give_orphaned_time_to_guests(Profiles *profiles) {
    for (int game = 0; game < profiles->lineup->count; game++) {
        const OwedByGame *owed = &profiles->owed->game[game];
        for (int i = owed->account_count - 1; i >= 0; i--) {
            if (is_stranger(&profiles->directory, owed->account[i].profile)) {
                owed_move_time(profiles->owed, owed->account[i].profile, GUEST);
                i = owed->account_count;
            }
        }
    }
}

void profiles_adopt(Profiles *profiles, const Rows *rows, bool restored) {
    Rows migrated = {0};
    if (migration_from_tower_players(rows, &migrated, profiles->store)) {
        rows = &migrated;
    }
    for (int game = 0; game < profiles->lineup->count; game++) {
        slot_adopt(&profiles->lineup->slot[game], rows, restored, profiles->store);
    }
    Directory present = profiles->directory;
    profiles->directory = (Directory){profiles->store};
    directory_read(&profiles->directory, rows);
    guesses_adopt(&profiles->guesses, rows);
    owed_adopt(profiles->owed, rows, (OwedFilter){!restored, is_stranger, &present});
    for (int i = 0; i < present.count; i++) {
        carry_over(profiles, &present.profile[i], restored);
    }
    give_orphaned_time_to_guests(profiles);
    profiles_hide_scores(profiles);
    directory_clear(&present);
    rows_clear(&migrated);
}

void profiles_close(Profiles *profiles) {
    directory_clear(&profiles->directory);
    guesses_clear(&profiles->guesses);
}
