/* A profile is stored under its id: the initials, the PIN, 1 if the PIN was reset, the cabinet's
 * powered seconds at the last sign-in, and 1 if the initials are hidden. */
#include "cabinet/profiles/directory.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/map.h"

#define AREA "profiles"

static int compare(const void *key, const void *item) {
    int wanted = *(const int *)key;
    int id = ((const Profile *)item)->id;
    return (wanted > id) - (wanted < id);
}

static const MapType PROFILES = {sizeof(Profile), compare, NULL};

const Profile *directory_get(const Directory *directory, int id) {
    return map_find(&PROFILES, directory->profile, directory->count, &id);
}

const Profile *directory_find(const Directory *directory, const char *initials, const char *pin) {
    for (int i = 0; i < directory->count; i++) {
        const Profile *profile = &directory->profile[i];
        if (strcmp(profile->initials, initials) == 0 && strcmp(profile->pin, pin) == 0) {
            return profile;
        }
    }
    return NULL;
}

int directory_count_named(const Directory *directory, const char *initials) {
    int count = 0;
    for (int i = 0; i < directory->count; i++) {
        count += strcmp(directory->profile[i].initials, initials) == 0;
    }
    return count;
}

const char *directory_next_initials(const Directory *directory, const char *initials, int length) {
    const char *first = NULL;
    const char *next = NULL;
    for (int i = 0; i < directory->count; i++) {
        const char *other = directory->profile[i].initials;
        if (directory->profile[i].hidden || strncmp(other, initials, (size_t)length) != 0) {
            continue;
        }
        if (!first || strcmp(other, first) < 0) {
            first = other;
        }
        if (strcmp(other, initials) > 0 && (!next || strcmp(other, next) < 0)) {
            next = other;
        }
    }
    return next ? next : first;
}

int directory_unused_id(const Directory *directory, uint64_t seed) {
    int id = 1 + (int)(seed % INT32_MAX);
    while (directory_get(directory, id)) {
        id = id % INT32_MAX + 1;
    }
    return id;
}

static void add(Directory *directory, const Profile *profile) {
    directory->profile =
        map_put(&PROFILES, directory->profile, &directory->count, &profile->id, profile);
    const char *shown = profile->hidden ? HIDDEN_INITIALS : profile->initials;
    records_put(&directory->names, summary_key(profile->id).text,
                (Bytes){(const uint8_t *)shown, strlen(shown) + 1});
}

void directory_put(Directory *directory, Profile profile) {
    add(directory, &profile);
    Phrase entry =
        phrase_format("%s %s %d %" PRId64 "%s", profile.initials, profile.pin,
                      profile.pin_was_reset, profile.last_used, profile.hidden ? " 1" : "");
    store_put_text(directory->store, AREA, NUMBER(profile.id), entry.text);
}

void directory_remove(Directory *directory, int id) {
    map_remove(&PROFILES, directory->profile, &directory->count, &id);
    records_remove(&directory->names, summary_key(id).text);
    store_remove(directory->store, AREA, NUMBER(id));
}

void directory_read(Directory *directory, const Rows *rows) {
    enum { PIN_AT = INITIALS_LENGTH + 1, NUMBERS_AT = PIN_AT + PIN_LENGTH };
    for (const Row *row = NULL; (row = rows_next(rows, AREA, row));) {
        const char *entry = (const char *)row->value.data;
        long id = strtol(row->key, NULL, 10);
        if (id <= GUEST || id > INT32_MAX || strlen(entry) <= NUMBERS_AT) {
            continue;
        }
        Profile profile = {(int)id};
        char *rest = NULL;
        memcpy(profile.initials, entry, INITIALS_LENGTH);
        memcpy(profile.pin, entry + PIN_AT, PIN_LENGTH);
        profile.pin_was_reset = strtol(entry + NUMBERS_AT, &rest, 10) != 0;
        long long last_used = strtoll(rest, &rest, 10);
        profile.last_used = last_used > 0 ? last_used : 0;
        profile.hidden = strtol(rest, NULL, 10) != 0;
        add(directory, &profile);
    }
}

void directory_clear(Directory *directory) {
    map_free(&PROFILES, directory->profile, directory->count);
    records_clear(&directory->names);
    *directory = (Directory){directory->store};
}
