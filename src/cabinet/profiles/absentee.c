#include "cabinet/profiles/absentee.h"

void absentee_load(Absentee *absentee, Profiles *profiles, const Game *game, int profile) {
    if (absentee->profile != GUEST && !absentee->loaded) {
        store_cancel_area(profiles->store, profiles_area(absentee->profile, game->name).text);
    }
    records_clear(&absentee->records);
    *absentee = (Absentee){profile};
    if (profile != GUEST) {
        store_request_area(profiles->store, profiles_area(profile, game->name).text);
    }
}

AbsentProfile absentee_tick(Absentee *absentee, Profiles *profiles, const Game *game) {
    if (absentee->profile != GUEST && !absentee->loaded) {
        absentee->loaded =
            store_take_area(profiles->store, profiles_area(absentee->profile, game->name).text,
                            !profiles->real_time, &absentee->records);
    }
    return (AbsentProfile){absentee->loaded ? absentee->profile : GUEST, &absentee->records};
}
