/* Whoever sits in one seat of the running game: a guest, or a profile with its records. */
#pragma once

#include "cabinet/profiles/sign_in.h"

/* Starts zeroed, as a guest. */
typedef struct {
    int profile;
    char initials[INITIALS_LENGTH + 1];
    Records records;
    SignIn sign_in;
} Sitter;

/* Opens the sign-in panel, unless it is open or someone is signed in. */
void sitter_ask(Sitter *sitter, Profiles *profiles, const Game *game, const Event *request,
                Events *sounds);
/* Runs the panel. True on the tick when someone has signed in. */
bool sitter_tick(Sitter *sitter, int other_profile, const Pad *pad, Events *sounds);
/* For a script: signs in by initials alone, and waits for the records. */
void sitter_seat_named(Sitter *sitter, Profiles *profiles, const Game *game, const char *initials);
void sitter_leave(Sitter *sitter);
