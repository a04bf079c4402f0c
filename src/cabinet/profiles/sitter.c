#include "cabinet/profiles/sitter.h"

#include <string.h>

#include "base/utf8.h"

/* In a game for two, the other player is kept waiting. */
enum { SECONDS_ALONE = 180, SECONDS_IN_COMPANY = 60 };

void sitter_ask(Sitter *sitter, Profiles *profiles, const Game *game, const Event *request,
                Events *sounds) {
    if (sitter->profile != GUEST || sign_in_step(&sitter->sign_in) != SIGNING_NONE) {
        return;
    }
    bool alone = game->most_players < SEATS;
    int middle = alone ? SCREEN_W / 2 : SCREEN_W * (1 + 2 * request->seat) / 4;
    Rect box = {middle - SIGN_IN_W / 2, (SCREEN_H - SIGN_IN_H) / 2, SIGN_IN_W, SIGN_IN_H};
    SignInForm form = {profiles,
                       game->name,
                       request->seat,
                       box,
                       (SignInPurpose)request->amount,
                       .records = &sitter->records};
    utf8_copy(form.initials, sizeof form.initials, request->name);
    sign_in_open(&sitter->sign_in, form, alone ? SECONDS_ALONE : SECONDS_IN_COMPANY, sounds);
}

bool sitter_tick(Sitter *sitter, int other_profile, const Pad *pad, Events *sounds) {
    sitter->sign_in.form.other_seat = other_profile;
    sitter->profile = sign_in_tick(&sitter->sign_in, pad, sounds);
    if (sitter->profile != GUEST) {
        memcpy(sitter->initials, sitter->sign_in.form.initials, sizeof sitter->initials);
    }
    return sitter->profile != GUEST;
}

void sitter_seat_named(Sitter *sitter, Profiles *profiles, const Game *game, const char *initials) {
    sitter_leave(sitter);
    sitter->profile = profiles_find_or_create(profiles, initials);
    if (sitter->profile != GUEST) {
        utf8_copy(sitter->initials, sizeof sitter->initials, initials);
        store_take_area(profiles->store, profiles_area(sitter->profile, game->name).text, true,
                        &sitter->records);
    }
}

void sitter_leave(Sitter *sitter) {
    sign_in_cancel(&sitter->sign_in);
    records_clear(&sitter->records);
    sitter->profile = GUEST;
    sitter->initials[0] = 0;
}
