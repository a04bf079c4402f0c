#include "games/fighter/match_fixture.h"

#include <string.h>

#include "games/fighter/rules/actor.h"
#include "games/fighter/rules/training.h"
#include "support/test.h"

enum { PATIENCE_TICKS = 1000 };

static const Roster *load_once(Roster **roster, const char *folder) {
    Error error;
    if (!*roster) {
        *roster = roster_load(folder, &error);
        if (!*roster) {
            fail_msg("%s", error.text);
        }
    }
    return *roster;
}

const Roster *fixture_roster(void) {
    static Roster *roster;
    return load_once(&roster, FIXTURE_FIGHTERS);
}

const Roster *shipped_roster(void) {
    static Roster *roster;
    return load_once(&roster, "assets/fighters");
}

TestBout bout_between(int seating, MatchSetup setup, int hero_x, int foe_x) {
    TestBout bout = {.hero = seating % 2, .foe = 1 - seating % 2, .way = seating / 2 ? -1 : 1};
    MatchSetup seated = setup;
    seated.team[bout.hero] = setup.team[0];
    seated.team[bout.foe] = setup.team[1];
    match_begin(fixture_roster(), &bout.match, &seated);
    match_skip_to_fight(fixture_roster(), &bout.match);
    training_place(&bout.match, bout.way * (bout.hero ? foe_x : hero_x),
                   bout.way * (bout.hero ? hero_x : foe_x));
    return bout;
}

TestBout bout_plain(int seating, int distance) {
    return bout_between(seating, match_setup_single(PLAIN, PLAIN), -distance / 2, distance / 2);
}

typedef struct {
    const char *rest;
    Gesture now;
} HandScript;

static bool script_is_over(const HandScript *script) {
    return script->now.ticks <= 0 && !*script->rest;
}

static Buttons script_step(HandScript *script, int facing) {
    Gesture *now = &script->now;
    if (now->ticks <= 0) {
        now->buttons = 0;
    }
    if (now->ticks <= 0 && *script->rest) {
        const char *at = script->rest;
        *now = (Gesture){.direction = *at++ - '0', .ticks = 1};
        for (; *at >= 'a' && *at <= 's'; at++) {
            now->buttons |= *at == 's' ? BUTTON_START : BUTTON_A << (*at - 'a');
        }
        if (*at == '*') {
            now->ticks = (int)strtol(at + 1, NULL, 10);
        }
        at += strcspn(at, " ");
        script->rest = at + strspn(at, " ");
        if (now->ticks == 0) {
            return script_step(script, facing);
        }
    }
    now->ticks--;
    return direction_buttons(now->direction, facing) | now->buttons;
}

void bout_play(TestBout *bout, const char *hero, const char *foe) {
    Match *match = &bout->match;
    HandScript script[SEATS];
    script[bout->hero] = (HandScript){hero, {.direction = 5}};
    script[bout->foe] = (HandScript){foe, {.direction = 5}};
    while (!script_is_over(&script[0]) || !script_is_over(&script[1])) {
        const Buttons held[SEATS] = {script_step(&script[0], match_stick_facing(match, 0)),
                                     script_step(&script[1], match_stick_facing(match, 1))};
        match_tick(fixture_roster(), match, held);
        for (int i = 0; i < match->event_count; i++) {
            bout->count[match->event[i].side][match->event[i].kind]++;
        }
    }
}

void bout_wait(TestBout *bout, int ticks) {
    for (int i = 0; i < ticks; i++) {
        bout_play(bout, "5", "5");
    }
}

int bout_until(TestBout *bout, int side, MatchEventKind kind, const char *hero, const char *foe) {
    int before = bout->count[side][kind];
    int32_t start = bout->match.tick;
    while (bout->count[side][kind] == before) {
        assert_true(bout->match.tick - start < PATIENCE_TICKS);
        bout_play(bout, hero, foe);
    }
    return bout->match.tick - start;
}

int bout_until_free(TestBout *bout, int side, const char *hero, const char *foe) {
    int32_t start = bout->match.tick;
    while (!fighter_is_free(&bout->match.side[side].fighter)) {
        assert_true(bout->match.tick - start < PATIENCE_TICKS);
        bout_play(bout, hero, foe);
    }
    return bout->match.tick - start;
}

Fighter *hero_of(TestBout *bout) {
    return &bout->match.side[bout->hero].fighter;
}

Fighter *foe_of(TestBout *bout) {
    return &bout->match.side[bout->foe].fighter;
}

const char *doing(const Fighter *fighter) {
    const Move *move = fighter_move(fixture_roster(), fighter);
    return move ? move->name : FIGHTER_STATE_NAMES[fighter->state];
}

int place_of(const TestBout *bout, const Fighter *fighter) {
    return bout->way * fighter->x / SUBPIXELS;
}

Buttons masher_tick(Masher *masher, const Roster *roster, const Match *match, int side) {
    static const int LEANING_FORWARD[] = {6, 6, 6, 6, 5, 5, 3, 2, 1, 4, 7, 8, 9};
    Rng *rng = &masher->rng;
    const Character *character = &roster->character[match->side[side].fighter.character];
    const Move *move = &character->move[rng_below(rng, character->move_count)];
    if (hands_are_idle(&masher->hands) && masher->knows_moves && rng_percent(rng, 30)) {
        hands_enter(&masher->hands, move);
    } else if (hands_are_idle(&masher->hands)) {
        int direction = LEANING_FORWARD[rng_below(rng, COUNT_OF(LEANING_FORWARD))];
        Buttons buttons = (Buttons)(BUTTON_A << rng_below(rng, 4));
        while (rng_percent(rng, 15)) {
            buttons |= BUTTON_A << rng_below(rng, 4);
        }
        buttons = rng_percent(rng, 3) ? BUTTON_START : buttons;
        hands_add(&masher->hands, direction, 0, rng_between(rng, 1, masher->knows_moves ? 6 : 14));
        hands_add(&masher->hands, direction, buttons, rng_percent(rng, 70) ? 4 : 0);
    }
    return hands_play(&masher->hands, match_stick_facing(match, side), 5);
}

MatchSetup random_setup(const Roster *roster, Rng *rng) {
    MatchSetup setup = {.teams = rng_percent(rng, 50)};
    setup.round_seconds = rng_between(rng, 10, ROUND_SECONDS);
    for (int side = 0; side < SEATS; side++) {
        Team *team = &setup.team[side];
        team->count = rng_between(rng, 1, TEAM_MOST);
        team->simple = rng_percent(rng, 25);
        for (int i = 0; i < team->count; i++) {
            team->character[i] = rng_below(rng, roster->count);
        }
    }
    return setup;
}
