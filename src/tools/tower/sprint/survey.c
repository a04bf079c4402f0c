#include "tools/tower/sprint/survey.h"

#include <stdlib.h>

#include "base/json.h"
#include "base/memory.h"
#include "games/tower/rules/action.h"
#include "games/tower/sprint/bank.h"
#include "tools/command.h"
#include "tools/tower/sprint/players.h"

enum { POLICIES = 7, TRIES = 10, BLUR = 80 };

/* Neither tuning nor acceptance has seen the last two. */
static const char *const POLICY_NAMES[POLICIES] = {
    "random",   "cheapest_first", "gems_first",         "one_step",
    "two_step", "potions_first",  "best_of_ten_blurred"};

typedef struct {
    int percent[POLICIES][SPRINTS_SHIPPED]; /* of each win */
    int wins[POLICIES];
    SprintGraph graph;
    SprintBank bank;
} SprintSurvey;

static void play_all(SprintSurvey *survey, int best_hp, Rng *rng) {
    SprintGraph *graph = &survey->graph;
    int hp[POLICIES] = {0};
    hp[0] = player_random(graph, rng);
    hp[1] = player_cheapest(graph, rng, ~(SprintSet)0, 0, true);
    hp[2] = player_gems_first(graph);
    hp[3] = player_looking_ahead(graph, rng, 1, 0);
    hp[4] = player_looking_ahead(graph, rng, 2, 0);
    hp[5] = player_potions_first(graph);
    for (int try = 0; try < TRIES; try++) {
        hp[6] = max_int(hp[6], player_looking_ahead(graph, rng, 2, BLUR));
    }
    for (int policy = 0; policy < POLICIES; policy++) {
        if (hp[policy] > 0) {
            survey->percent[policy][survey->wins[policy]++] = 100 * hp[policy] / best_hp;
        }
    }
}

static bool play_sprint(SprintSurvey *survey, int index, Rng *rng, Error *error) {
    Problems problems = {0};
    TowerPack *pack = tower_pack_unbundle(survey->bank.sprint[index].bundle, &problems);
    TowerState state;
    TowerReport report;
    if (pack) {
        tower_begin(pack, &state, &report);
    }
    bool is_sprint = pack && sprint_graph_of(pack, &state, &survey->graph);
    if (is_sprint) {
        play_all(survey, survey->bank.sprint[index].best_hp, rng);
    }
    tower_pack_free(pack);
    return is_sprint || error_set(error, "sprint %d is damaged", index + 1);
}

static int ascending(const void *one, const void *other) {
    return *(const int *)one - *(const int *)other;
}

static void print_survey(SprintSurvey *survey) {
    Json json = json_begin(stdout, 1);
    json_int(&json, "sprints", survey->bank.count);
    for (int policy = 0; policy < POLICIES; policy++) {
        int wins = survey->wins[policy];
        qsort(survey->percent[policy], (size_t)wins, sizeof(int), ascending);
        json_open_object(&json, POLICY_NAMES[policy]);
        json_int(&json, "wins", wins);
        json_int(&json, "median_percent", survey->percent[policy][wins / 2]);
        json_close(&json);
    }
    json_end(&json);
}

int sprint_survey_command(int count, char **arguments) {
    (void)count;
    (void)arguments;
    Error error = {""};
    Rng rng = rng_seeded(SPRINTS_SHIPPED);
    SprintSurvey *survey = memory_new(1, sizeof *survey);
    bool played = sprint_bank_load(path_asset(SPRINT_BANK_ASSET).text, &survey->bank, &error);
    for (int i = 0; played && i < survey->bank.count; i++) {
        played = play_sprint(survey, i, &rng, &error);
    }
    if (played) {
        print_survey(survey);
    }
    sprint_bank_free(&survey->bank);
    free(survey);
    return command_result(played, &error);
}
