/* What the cabinet tells a game about one seat: who sits there, and what they have paid for. */
#pragma once

#include "base/phrase.h"
#include "game/events.h"

enum { GUEST = 0 };

/* How far the cabinet's sign-in panel has got. */
typedef enum {
    SIGNING_NONE,
    SIGNING_INITIALS,
    SIGNING_PIN,
    SIGNING_CLAIM,
    SIGNING_LOADING,
} SigningStep;

/* As the status spells it; NULL for SIGNING_NONE. */
const char *signing_step_name(SigningStep step);

/* A start or continue that was paid for and is not yet used up. After a power cut the cabinet
 * launches the game again with its tickets; one that was in play comes back only once. */
typedef enum { TICKET_NONE, TICKET_WAITING, TICKET_PLAYING } Ticket;

/* Someone may play while the flash is away, and turn out to have records on it too. A new record
 * whose key is taken gets this prefix, and is the game's to merge or remove. */
#define MEANWHILE_PREFIX "meanwhile/"

/* As it stood when the tick began. */
typedef struct {
    int profile;                        /* GUEST until someone signs in */
    char initials[INITIALS_LENGTH + 1]; /* empty for a guest */
    const Records *records;             /* the profile's, for this game; a guest's are empty */
    SigningStep signing;
    Ticket ticket;
    int paid_ticks; /* on the clock. What is not used stays the profile's, or any guest's */
} GameSeat;

/* The answer to events_load_absent. */
typedef struct {
    int profile;            /* GUEST until the records have come */
    const Records *records; /* the profile's, for this game */
} AbsentProfile;

/* Of a profile's record in the input's `summaries` and `names`. */
Phrase summary_key(int profile);
/* The profile that one of those records belongs to. */
int summary_profile(const Record *record);
/* From the input's `names`: the initials to show others, or "" if there is no such profile. */
const char *profile_initials(const Records *names, int profile);
