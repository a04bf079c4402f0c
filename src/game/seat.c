#include "game/seat.h"

#include <stdlib.h>

const char *signing_step_name(SigningStep step) {
    static const char *const NAMES[] = {NULL, "initials", "pin", "claim", "loading"};
    return NAMES[step];
}

Phrase summary_key(int profile) {
    return phrase_format("%d", profile);
}

int summary_profile(const Record *record) {
    return (int)strtol(record->key, NULL, 10);
}

const char *profile_initials(const Records *names, int profile) {
    Bytes name = records_get(names, summary_key(profile).text);
    return name.data ? (const char *)name.data : "";
}
