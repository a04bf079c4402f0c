/* Everyone who has a profile. Initials may repeat; the PIN tells such people apart. */
#pragma once

#include "game/seat.h"
#include "store/store.h"

enum {
    PROFILES_MOST = 1000,
    /* Making a profile tells whether a namesake has that PIN, so there are only so many tries. */
    NAMESAKES_MOST = 20,
};

/* What the wheels show before they are touched. Nobody can choose it; a reset gives it. */
#define PIN_UNSET "0000"

typedef struct {
    int id;
    char initials[INITIALS_LENGTH + 1], pin[PIN_LENGTH + 1];
    bool pin_was_reset;
    int64_t last_used; /* in the seconds that the cabinet has been on: most have no calendar */
    bool hidden;       /* the operator keeps its initials off the screens that others see */
} Profile;

/* Starts zeroed, apart from `store`. A pointer to a profile lasts until the directory changes. */
typedef struct {
    Store *store;
    Profile *profile; /* by id */
    int count;
    Records names; /* what games are told of them: see profile_initials */
} Directory;

const Profile *directory_get(const Directory *directory, int id);
const Profile *directory_find(const Directory *directory, const char *initials, const char *pin);
int directory_count_named(const Directory *directory, const char *initials);
static inline bool directory_is_full(const Directory *directory) {
    return directory->count >= PROFILES_MOST;
}
/* Of the initials in use that begin with the first `length` letters of `initials`, those that come
 * next in the alphabet, going round. Hidden ones are left out. NULL if there are none. */
const char *directory_next_initials(const Directory *directory, const char *initials, int length);

/* Ids are scattered, so that one made while the flash is away is not also a stored one. */
int directory_unused_id(const Directory *directory, uint64_t seed);
void directory_put(Directory *directory, Profile profile);
void directory_remove(Directory *directory, int id);

/* Adds the stored profiles, without writing them again. */
void directory_read(Directory *directory, const Rows *rows);
void directory_clear(Directory *directory);
