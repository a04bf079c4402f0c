#include "games/fighter/regulars/regulars_fixture.h"

#include <string.h>

#include "games/fighter/game.h"

enum { PATIENCE_TICKS = 5 * 60 * TICKS_PER_SECOND };

void regulars_switch_on(const char *ini, const char *folder) {
    static const Game *const FIGHTER_ALONE[] = {&FIGHTER_GAME, NULL};
    cab_close(NULL);
    Path config = test_file("coinop.ini", ini);
    Path state = test_path(folder ? folder : "");
    Error error;
    cab = cabinet_open(
        &(CabinetSetup){config.text, folder ? state.text : NULL, 1, .games = FIGHTER_ALONE},
        &error);
    assert_non_null(cab);
    assert_int_equal(cab->health.problems.count, 0);
    cab_wait(1);
}

Session *regulars_session(void) {
    return cab->lineup.slot[0].state;
}

const Roster *regulars_roster(void) {
    return ((const FightContent *)cab->lineup.slot[0].content)->art.roster;
}

const char *regulars_fighter(int character) {
    return regulars_roster()->character[character].name;
}

int regulars_profile(const char *initials) {
    const Profile *profile = directory_find(&cab->profiles.directory, initials, REGULAR_PIN);
    return profile ? profile->id : profiles_create(&cab->profiles, initials, REGULAR_PIN);
}

FightRecord regulars_record(const char *initials) {
    return record_read(regulars_roster(), &cab->lineup.slot[0].summaries,
                       regulars_profile(initials));
}

bool regulars_has_stored_ghost(const char *initials, int character) {
    Records records = {0};
    store_take_area(cab->store, profiles_area(regulars_profile(initials), "fighter").text, true,
                    &records);
    bool found =
        records_get(&records, ghost_key(&regulars_roster()->character[character]).text).data;
    records_clear(&records);
    return found;
}

Phrase regulars_start(int left, int right, const char *words) {
    const char *all[8] = {"fighter", regulars_fighter(left), regulars_fighter(right)};
    int count = 3;
    Phrase copy = phrase_format("%s", words);
    for (char *rest = copy.text, *word; (word = strtok_r(rest, " ", &rest));) {
        all[count++] = word;
    }
    Error error = {""};
    cabinet_start(cab, all, count, &error);
    cab_wait(1);
    return phrase_format("%s", error.text);
}

static bool shows(const char *screen) {
    return strcmp(cab_status("fighter.screen").text, screen) == 0;
}

void regulars_await(const char *screen) {
    enum { STRIDE = 30 };
    for (int waited = 0; waited < PATIENCE_TICKS && !shows(screen); waited += STRIDE) {
        cab_wait(STRIDE);
    }
    assert_status("fighter.screen", screen);
    cab_wait(SCREEN_WIPE_TICKS + 2);
}

void regulars_decide(int winner) {
    Match *match = &regulars_session()->bout.match;
    regulars_await("fight");
    while (match->phase != MATCH_OVER) {
        if (match->phase == MATCH_FIGHT) {
            cab_tap("p1.down");
            match->ticks_left = 1;
            match->side[winner].fighter.life = LIFE_FULL;
            match->side[1 - winner].fighter.life = LIFE_FULL / 2;
        }
        cab_wait(1);
    }
    assert_int_equal(match->winner, winner);
}

void regulars_play(int left, int right, const char *words, int winner) {
    assert_string_equal(regulars_start(left, right, words).text, "");
    regulars_decide(winner);
}

void regulars_pay(void) {
    for (int waited = 0; waited < PATIENCE_TICKS && screen_top(&cab->stack) != SCREEN_ATTRACT;
         waited++) {
        cab_wait(1);
    }
    cab_coins(SWITCH_COIN1, 1);
    cab_launch("p1.start");
    regulars_await("mode");
}

void regulars_sign_in(const char *initials) {
    regulars_profile(initials);
    cab_tap("p1.c");
    cab_type("p1", initials);
    cab_type("p1", REGULAR_PIN);
    assert_status("fighter.seat1.greeting", "true");
}
