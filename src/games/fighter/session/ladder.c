#include "games/fighter/session/ladder.h"

#include "games/fighter/ai/cpu.h"

enum { USUAL_DIFFICULTY = 3 };

typedef struct {
    int character[CHARACTERS_MOST];
    int count;
} Guests;

static Guests shuffled_guests(const FightArt *art, Rng *rng, int without, int and_without) {
    Guests guests = {0};
    for (int i = 0; i < art->playable_count; i++) {
        if (art->playable[i] != without && art->playable[i] != and_without) {
            int place = rng_below(rng, guests.count + 1);
            guests.character[guests.count++] = guests.character[place];
            guests.character[place] = art->playable[i];
        }
    }
    return guests;
}

static bool has_member(const Team *team, int character) {
    for (int member = 0; member < team->count; member++) {
        if (team->character[member] == character) {
            return true;
        }
    }
    return false;
}

/* A player meets their own fighters only when nobody else is left, or in a named team. */
static Guests with_own_last(Guests guests, const Team *own) {
    Guests sorted = {0};
    for (int pass = 0; pass < 2; pass++) {
        for (int i = 0; i < guests.count; i++) {
            if (has_member(own, guests.character[i]) == (pass == 1)) {
                sorted.character[sorted.count++] = guests.character[i];
            }
        }
    }
    return sorted;
}

static int rival_of(const FightArt *art, Rng *rng, int hero) {
    int named = roster_find(art->roster, art->roster->character[hero].rival);
    for (int i = 0; i < art->playable_count; i++) {
        if (art->playable[i] == named) {
            return named;
        }
    }
    Guests others = shuffled_guests(art, rng, hero, hero);
    return others.count > 0 ? others.character[0] : hero;
}

/* With the leader's own team if `as_named`, and otherwise with whoever the draw gives. */
static Team team_led_by(const FightArt *art, Rng *rng, int leader, const Team *against,
                        bool as_named) {
    int size = against->count;
    const Character *all = art->roster->character;
    Guests mates = with_own_last(shuffled_guests(art, rng, leader, leader), against);
    Team team = {.character = {leader}, .count = 1};
    for (int pass = 0; pass < 2; pass++) {
        for (int i = 0; i < mates.count && team.count < size; i++) {
            bool is_mate = as_named && all[mates.character[i]].team == all[leader].team;
            if (is_mate == (pass == 0)) {
                team.character[team.count++] = mates.character[i];
            }
        }
    }
    while (team.count < size) {
        team.character[team.count++] = leader;
    }
    return team;
}

/* Moves one member of each team that is neither the hero's nor the rival's to the front.
 * Returns how many. */
static int seed_teams(const Roster *roster, Guests *guests, int hero, int rival) {
    int seeded = 0;
    for (int i = 0; i < guests->count; i++) {
        int guest = guests->character[i];
        int team = roster->character[guest].team;
        bool is_new = team != NO_TEAM && team != roster->character[hero].team &&
                      team != roster->character[rival].team;
        for (int earlier = 0; earlier < seeded; earlier++) {
            is_new = is_new && team != roster->character[guests->character[earlier]].team;
        }
        if (is_new) {
            guests->character[i] = guests->character[seeded];
            guests->character[seeded++] = guest;
        }
    }
    return seeded;
}

Ladder ladder_draw_up(const FightArt *art, Rng *rng, const Team *own, int matches) {
    int hero = own->character[0];
    int rival = rival_of(art, rng, hero);
    Guests guests = with_own_last(shuffled_guests(art, rng, hero, rival), own);
    int seeded = seed_teams(art->roster, &guests, hero, rival);
    bool has_boss = art->boss >= 0 && matches > 1;
    Ladder ladder = {0};
    for (int guest = min_int(guests.count, matches - 1 - has_boss) - 1; guest >= 0; guest--) {
        Team team = team_led_by(art, rng, guests.character[guest], own, guest < seeded);
        ladder.rung[ladder.count++] = (Rung){RUNG_GUEST, team};
    }
    ladder.rung[ladder.count++] = (Rung){RUNG_RIVAL, team_led_by(art, rng, rival, own, true)};
    if (has_boss) {
        Team host = {.character = {art->boss}, .count = 1};
        cpu_make_boss(&host, own->count);
        ladder.rung[ladder.count++] = (Rung){RUNG_BOSS, host};
    }
    return ladder;
}

bool ladder_ends_with_boss(const Ladder *ladder) {
    return ladder->count > 0 && ladder->rung[ladder->count - 1].kind == RUNG_BOSS;
}

int ladder_level(const Ladder *ladder, int difficulty, int easing) {
    int first = max_int(1 + difficulty - USUAL_DIFFICULTY, 1);
    int last = min_int(CPU_LEVELS + difficulty - USUAL_DIFFICULTY, CPU_LEVELS);
    int steps = max_int(ladder->count - 1, 1);
    int level = first + ((last - first) * ladder->at + steps / 2) / steps;
    return max_int(level - easing, 1);
}
