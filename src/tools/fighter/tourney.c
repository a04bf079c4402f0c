#include "tools/fighter/tourney.h"

#include "base/hash.h"
#include "base/json.h"
#include "games/fighter/ai/duel.h"

enum { WIN_POINTS = 2, RATE_DECIMALS = 3 };

/* Seeds come from the names, so that a newcomer to the roster changes no other pairing. */
static void play_pairing(Tourney *tourney, const Roster *roster, int a, int b) {
    static const int LEVELS[SEATS] = {TOURNEY_LEVEL, TOURNEY_LEVEL};
    uint64_t seed = hash_text(HASH_START, roster->character[a].name) ^
                    hash_text(HASH_START, roster->character[b].name);
    for (int i = 0; i < tourney->matches; i++) {
        int p1 = i % 2 ? b : a;
        int p2 = i % 2 ? a : b;
        MatchSetup setup = match_setup_single(p1, p2);
        Duel duel;
        duel_begin(&duel, roster, &setup, LEVELS,
                   seed + ((uint64_t)tourney->seed << 20) + (uint64_t)i);
        int winner = duel_finish(&duel, roster);
        int points = winner == NO_SIDE ? WIN_POINTS / 2 : winner == 0 ? WIN_POINTS : 0;
        tourney->points[p1][p2] += points;
        tourney->points[p2][p1] += WIN_POINTS - points;
        for (int side = 0; side < SEATS; side++) {
            tourney->damage[side ? p2 : p1] += duel.match.side[side].tally.damage;
            tourney->damage_taken[side ? p1 : p2] += duel.match.side[side].tally.damage;
        }
        tourney->p1_points += points;
        tourney->played++;
    }
}

Tourney tourney_play(const Roster *roster, int matches, int seed) {
    Tourney tourney = {.matches = matches, .seed = seed};
    for (int a = 0; a < roster->count; a++) {
        for (int b = a + 1; b < roster->count; b++) {
            play_pairing(&tourney, roster, a, b);
        }
    }
    return tourney;
}

Tourney tourney_play_one(const Roster *roster, int character, int matches, int seed) {
    Tourney tourney = {.matches = matches, .seed = seed};
    for (int other = 0; other < roster->count; other++) {
        if (other != character) {
            play_pairing(&tourney, roster, min_int(character, other), max_int(character, other));
        }
    }
    return tourney;
}

double tourney_damage_share(const Tourney *tourney, int character) {
    int all = tourney->damage[character] + tourney->damage_taken[character];
    return all ? (double)tourney->damage[character] / all : 0.5;
}

static double rate(int points, int matches) {
    return matches ? (double)points / (WIN_POINTS * matches) : 0.5;
}

double tourney_pair_rate(const Tourney *tourney, int character, int opponent) {
    return rate(tourney->points[character][opponent], tourney->matches);
}

double tourney_win_rate(const Tourney *tourney, const Roster *roster, int character) {
    int points = 0;
    for (int i = 0; i < roster->count; i++) {
        points += tourney->points[character][i];
    }
    return rate(points, (roster->count - 1) * tourney->matches);
}

static void write_pairings(Json *json, const Tourney *tourney, const Roster *roster,
                           int character) {
    json_open_object(json, roster->character[character].name);
    for (int i = 0; i < roster->count; i++) {
        if (i != character) {
            json_real(json, roster->character[i].name, tourney_pair_rate(tourney, character, i),
                      RATE_DECIMALS);
        }
    }
    json_close(json);
}

void tourney_print(const Tourney *tourney, const Roster *roster, FILE *out) {
    Json json = json_begin(out, 2);
    json_open_object(&json, "win_rate");
    for (int i = 0; i < roster->count; i++) {
        json_real(&json, roster->character[i].name, tourney_win_rate(tourney, roster, i),
                  RATE_DECIMALS);
    }
    json_close(&json);
    json_real(&json, "p1_win_rate", rate(tourney->p1_points, tourney->played), RATE_DECIMALS);
    json_open_object(&json, "pairings");
    for (int i = 0; i < roster->count; i++) {
        write_pairings(&json, tourney, roster, i);
    }
    json_end(&json);
}
