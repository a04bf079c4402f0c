#include "tools/fighter/ghosts/study.h"

#include <stdlib.h>

#include "base/hash.h"
#include "base/json.h"
#include "base/memory.h"
#include "base/phrase.h"
#include "games/fighter/ghost/ghost.h"
#include "games/fighter/ghost/learner.h"

typedef enum { LESSON_MATCH, TEACHER_MATCH, GHOST_MATCH } StudyMatchKind;

/* One match, with a teacher or their ghost on side 0 and the CPU on side 1. */
typedef struct {
    StudyMatchKind kind;
    bool from_cpu;
    Match match;
    Cpu cpu[SEATS];
    Teacher teacher;
    Learner learner;
    Ghost ghost;
    Manner manner;
} StudyMatch;

/* Which matches to play. */
typedef struct {
    const Roster *roster;
    int character, teacher;
    StudyPlan plan;
    GhostMemory *memory;
} Course;

static int opponent_for(const Roster *roster, int parity, int turn) {
    int half[CHARACTERS_MOST] = {0};
    int count = 0;
    for (int i = parity; i < roster->count; i += 2) {
        half[count] = i;
        count += !roster->character[i].boss;
    }
    return half[turn % max_int(count, 1)];
}

static StudyMatch *study_match_new(const Course *course, StudyMatchKind kind, int number) {
    static const int LEVELS[] = {2, 3, 1, 3, 2};
    bool stranger = kind != LESSON_MATCH;
    uint64_t seed = hash_int(hash_int(hash_int(HASH_START, course->plan.seed), course->character),
                             2 * number + stranger);
    int turn = number + course->plan.seed;
    StudyMatch *game = memory_new(1, sizeof *game);
    int opponent = opponent_for(course->roster, (stranger + course->plan.seed) % 2, turn);
    MatchSetup setup = match_setup_single(course->character, opponent);
    match_begin(course->roster, &game->match, &setup);
    game->kind = kind;
    game->from_cpu = course->plan.from_cpu;
    cpu_begin(&game->cpu[0], 0, kind == GHOST_MATCH ? GHOST_CPU_LEVEL : course->teacher + 1, seed);
    cpu_begin(&game->cpu[1], 1, LEVELS[number % COUNT_OF(LEVELS)], seed + 1);
    game->teacher.style = &TEACHER_STYLES[course->teacher];
    game->teacher.rng = game->ghost.rng = rng_seeded(seed + 2);
    return game;
}

static Buttons pupil_tick(const Course *course, StudyMatch *game) {
    const Roster *roster = course->roster;
    if (game->kind == GHOST_MATCH) {
        return ghost_tick(&game->ghost, course->memory, game->cpu, roster, &game->match);
    }
    return game->from_cpu ? cpu_tick(game->cpu, roster, &game->match)
                          : teacher_tick(&game->teacher, roster, &game->match, 0);
}

static StudyScore play(const Course *course, StudyMatchKind kind, int number) {
    StudyMatch *game = study_match_new(course, kind, number);
    const Roster *roster = course->roster;
    Match *match = &game->match;
    while (!match->decided) {
        if (kind == LESSON_MATCH) {
            learner_watch(&game->learner, course->memory, roster, match, 0);
        }
        Buttons held[SEATS] = {pupil_tick(course, game), cpu_tick(&game->cpu[1], roster, match)};
        match_tick(roster, match, held);
        manner_follow(&game->manner, roster, match, 0);
    }
    StudyScore score = {game->manner,
                        .matches = 1,
                        .wins = match->winner == 0,
                        .dealt = match->side[0].tally.damage,
                        .taken = match->side[1].tally.damage,
                        .ticks = game->ghost.ticks,
                        .cpu_ticks = game->ghost.cpu_ticks};
    free(game);
    return score;
}

static void add_score(StudyScore *total, const StudyScore *score) {
    manner_add(&total->manner, &score->manner);
    total->matches += score->matches;
    total->wins += score->wins;
    total->named += score->named;
    total->dealt += score->dealt;
    total->taken += score->taken;
    total->ticks += score->ticks;
    total->cpu_ticks += score->cpu_ticks;
}

Manner study_teach(const Roster *roster, int character, int teacher, StudyPlan plan,
                   GhostMemory *memory) {
    StudyScore total = {0};
    for (int lesson = 0; lesson < STUDY_LESSONS; lesson++) {
        StudyScore score =
            play(&(Course){roster, character, teacher, plan, memory}, LESSON_MATCH, lesson);
        add_score(&total, &score);
    }
    return total.manner;
}

void study_run(Study *study, const Roster *roster, int character, StudyPlan plan) {
    GhostMemory *memory = memory_new(TEACHERS, sizeof *memory);
    Manner known[TEACHERS];
    study->teachers = plan.from_cpu ? CPU_LEVELS : TEACHERS;
    for (int i = 0; i < study->teachers; i++) {
        uint8_t room[GHOST_BYTES_MOST];
        known[i] = study_teach(roster, character, i, plan, &memory[i]);
        Bytes stored = ghost_memory_encode(&memory[i], &roster->character[character], room);
        ghost_memory_decode(&memory[i], &roster->character[character], stored);
        study->bytes = stored.size > study->bytes ? stored.size : study->bytes;
    }
    for (int i = 0; i < study->teachers; i++) {
        for (int number = 0; number < 2 * plan.matches; number++) {
            StudyMatchKind kind = number % 2 ? GHOST_MATCH : TEACHER_MATCH;
            StudyScore score =
                play(&(Course){roster, character, i, plan, &memory[i]}, kind, number / 2);
            score.named = manner_classify(&score.manner, known, study->teachers) == i;
            add_score(kind == GHOST_MATCH ? &study->ghost[i] : &study->teacher[i], &score);
        }
    }
    free(memory);
}

double study_strength(const StudyScore *score) {
    return (double)score->dealt / (double)(score->dealt + score->taken);
}

/* Pairs of ghosts whose strengths are not in their teachers' order. */
static int count_pairs_swapped(const Study *study) {
    int swapped = 0;
    for (int a = 0; a < study->teachers; a++) {
        for (int b = 0; b < a; b++) {
            swapped += (study_strength(&study->teacher[a]) > study_strength(&study->teacher[b])) !=
                       (study_strength(&study->ghost[a]) > study_strength(&study->ghost[b]));
        }
    }
    return swapped;
}

double study_share_named(const Study *study) {
    StudyScore total = {0};
    for (int i = 0; i < study->teachers; i++) {
        add_score(&total, &study->ghost[i]);
    }
    return (double)total.named / total.matches;
}

static void print_score(Json *json, const char *name, const StudyScore *score) {
    json_open_object(json, name);
    json_real(json, "named", (double)score->named / score->matches, 3);
    json_real(json, "wins", (double)score->wins / score->matches, 3);
    json_real(json, "strength", study_strength(score), 3);
    if (score->ticks > 0) {
        json_real(json, "left_to_cpu", (double)score->cpu_ticks / (double)score->ticks, 3);
    }
    const Manner *manner = &score->manner;
    json_real(json, "distance", manner_distance(manner), 0);
    json_real(json, "guards", (double)manner->guarded / (manner->guarded + manner->struck), 2);
    json_real(json, "anti_airs", (double)manner->anti_airs / manner->their_jumps, 2);
    json_real(json, "combo_hits", (double)manner->combo_hits / manner->combos, 2);
    json_open_object(json, "percent");
    for (MannerTrait trait = 0; trait < MANNER_TRAITS; trait++) {
        json_real(json, MANNER_TRAIT_NAMES[trait], 100 * manner_share(manner, trait), 0);
    }
    json_close(json);
    json_close(json);
}

void study_print(const Study *study, StudyPlan plan, FILE *out) {
    Json json = json_begin(out, 2);
    for (int i = 0; i < study->teachers; i++) {
        json_open_object(&json, plan.from_cpu ? phrase_format("level %d", i + 1).text
                                              : TEACHER_STYLES[i].name);
        print_score(&json, "teacher", &study->teacher[i]);
        print_score(&json, "ghost", &study->ghost[i]);
        json_close(&json);
    }
    json_int(&json, "matches_each", study->ghost[0].matches);
    json_real(&json, "named", study_share_named(study), 3);
    json_int(&json, "pairs_swapped", count_pairs_swapped(study));
    json_int(&json, "bytes", (int64_t)study->bytes);
    json_end(&json);
}
