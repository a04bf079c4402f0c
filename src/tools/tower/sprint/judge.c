#include "tools/tower/sprint/judge.h"

#include "tools/tower/sprint/players.h"

/* The cabinet proves a sprint again for each of a player's moves, so proofs must be small. */
enum { POSITIONS_MOST = 12000, NEWCOMER_BLUR = 60, EVERY_GATE = -1 };

static int count_bare_rooms(const SprintGraph *graph) {
    SprintSet have_a_use = graph->start.reached | graph->gate[graph->boss].rooms;
    int bare = 0;
    for (int index = 0; index < graph->room_count; index++) {
        const SprintRoom *room = &graph->room[index];
        bare += __builtin_popcount(room->gates) <= 1 && !room->has_loot && !room->has_altar &&
                !(have_a_use & sprint_bit(index));
    }
    return bare;
}

SprintVerdict sprint_judge(SprintGraph *graph, int runs, uint64_t seed, int known) {
    Rng rng = rng_seeded(seed);
    SprintVerdict verdict = {.gems_first = player_gems_first(graph),
                             .one_step = player_looking_ahead(graph, &rng, 1, 0)};
    known = max_int(known, max_int(verdict.gems_first, verdict.one_step));
    verdict.proof = sprint_prove(graph, known, POSITIONS_MOST);
    if (verdict.proof.hp <= 0) {
        return (SprintVerdict){verdict.proof};
    }
    for (int run = 0; run < runs; run++) {
        int random = player_random(graph, &rng);
        int newcomer = player_cheapest(graph, &rng, (SprintSet)EVERY_GATE, NEWCOMER_BLUR, true);
        verdict.random += random;
        verdict.random_wins += random > 0;
        verdict.newcomer += newcomer;
        verdict.newcomer_wins += newcomer > 0;
    }
    verdict.random /= max_int(verdict.random_wins, 1);
    verdict.newcomer /= max_int(verdict.newcomer_wins, 1);
    verdict.random_wins = 100 * verdict.random_wins / runs;
    verdict.newcomer_wins = 100 * verdict.newcomer_wins / runs;
    verdict.cheapest = player_cheapest(graph, &rng, (SprintSet)EVERY_GATE, 0, true);
    verdict.unordered = player_cheapest(graph, &rng, verdict.proof.end.cleared, 0, false);
    int *scores[] = {&verdict.random,     &verdict.newcomer, &verdict.cheapest,
                     &verdict.gems_first, &verdict.one_step, &verdict.unordered};
    for (int i = 0; i < COUNT_OF(scores); i++) {
        *scores[i] = 100 * *scores[i] / verdict.proof.hp;
    }
    verdict.left_shut = graph->gate_count - __builtin_popcount(verdict.proof.end.cleared);
    verdict.bare_rooms = count_bare_rooms(graph);
    return verdict;
}

static int over(int value, int limit) {
    return max_int(value - limit, 0);
}

int sprint_shortfall(const SprintGraph *graph, const SprintVerdict *verdict) {
    enum { STUCK = 20, STEPS_A_GATE = 9 };
    int forgiving = over(78, verdict->random_wins) + 2 * over(98, verdict->newcomer_wins) +
                    STUCK * (!verdict->cheapest + !verdict->gems_first + !verdict->one_step);
    int deep = over(verdict->newcomer, 45) + over(verdict->cheapest, 55) +
               2 * over(verdict->gems_first, 72) + 2 * over(verdict->one_step, 75) +
               over(verdict->unordered, 80);
    int tidy = 30 * verdict->bare_rooms + 5 * over(4, verdict->left_shut) +
               5 * over(verdict->left_shut, graph->gate_count / 3) +
               over(verdict->proof.end.walked, STEPS_A_GATE * graph->gate_count) / 4 +
               over(300, verdict->proof.hp) / 5;
    return forgiving + deep + tidy;
}

static bool is_within(int score, int most) {
    return score > 0 && score <= most;
}

bool sprint_is_acceptable(SprintGraph *graph, SprintProof *proof) {
    enum { RUNS = 200, FRESH_SEED = 2 };
    Rng rng = rng_seeded(FRESH_SEED);
    SprintVerdict verdict = sprint_judge(graph, RUNS, FRESH_SEED, 0);
    *proof = verdict.proof;
    return proof->hp >= 250 && verdict.random_wins >= 70 && verdict.newcomer_wins >= 95 &&
           verdict.newcomer <= 50 && is_within(verdict.cheapest, 60) &&
           is_within(verdict.gems_first, 75) && is_within(verdict.one_step, 80) &&
           verdict.unordered <= 85 && verdict.left_shut >= 4 && verdict.bare_rooms == 0 &&
           100 * player_looking_ahead(graph, &rng, 2, 0) <= 90 * proof->hp;
}
