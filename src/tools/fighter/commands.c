/* coinop-tool's `fighter` commands. */
#include <stdlib.h>

#include "base/file.h"
#include "base/json.h"
#include "base/log.h"
#include "base/version.h"
#include "tools/command.h"
#include "tools/fighter/check.h"
#include "tools/fighter/exploits.h"
#include "tools/fighter/listing.h"
#include "tools/fighter/recorder.h"
#include "tools/fighter/tourney.h"
#include "tools/fighter/trials/files.h"

enum { MATCHES_MOST = 10000, SEED_MOST = 1000000 };

/* The fighters that a command is about: the one named, listed or not, or else all. */
typedef struct {
    Roster *roster;
    int first, end;
} Selection;

static bool select_fighters(Selection *chosen, const char *name, Error *error) {
    Path folder = path_asset("fighters");
    Roster *roster = roster_load(folder.text, error);
    if (!roster ||
        (name && roster_find(roster, name) < 0 && !roster_add(roster, folder.text, name, error))) {
        roster_free(roster);
        return false;
    }
    int first = name ? roster_find(roster, name) : 0;
    *chosen = (Selection){roster, first, name ? first + 1 : roster->count};
    return true;
}

typedef bool (*SelectionTask)(const Selection *chosen, const void *context, Error *error);

static int with_fighters(const char *name, SelectionTask task, const void *context) {
    Selection chosen;
    Error error;
    if (!select_fighters(&chosen, name, &error)) {
        return command_result(false, &error);
    }
    bool succeeded = task(&chosen, context, &error);
    roster_free(chosen.roster);
    return command_result(succeeded, &error);
}

static bool print_moves(const Selection *chosen, const void *context, Error *error) {
    (void)context;
    (void)error;
    listing_print_json(chosen->roster, stdout);
    return true;
}

static int run_moves(int count, char **arguments) {
    return with_fighters(count ? arguments[0] : NULL, print_moves, NULL);
}

static bool print_lists(const Selection *chosen, const void *context, Error *error) {
    (void)context;
    Catalog *catalog = catalog_load(path_asset("text").text, error);
    if (!catalog) {
        return false;
    }
    listing_print_markdown(chosen->roster, catalog, stdout);
    catalog_free(catalog);
    return true;
}

static int run_lists(int count, char **arguments) {
    (void)count;
    (void)arguments;
    return with_fighters(NULL, print_lists, NULL);
}

static int tourney_seed;
static const CommandOption TOURNEY_OPTIONS[] = {
    {"seed", .number = &tourney_seed, .low = 0, .high = SEED_MOST},
    {0},
};

static bool print_tourney(const Selection *chosen, const void *matches, Error *error) {
    (void)error;
    Tourney tourney = tourney_play(chosen->roster, *(const int *)matches, tourney_seed);
    tourney_print(&tourney, chosen->roster, stdout);
    return true;
}

static int run_tourney(int count, char **arguments) {
    int matches = 0;
    if (!command_number("N", arguments[0], 1, MATCHES_MOST, &matches)) {
        return EXIT_USAGE;
    }
    return with_fighters(count > 1 ? arguments[1] : NULL, print_tourney, &matches);
}

static ExploitEffort effort = {.width = 256, .matches = 40, .seed = 1};
static const CommandOption EXPLOIT_OPTIONS[] = {
    {"width", .number = &effort.width, .low = EXPLOIT_WIDTH_LEAST, .high = 100000},
    {"matches", .number = &effort.matches, .low = 1, .high = MATCHES_MOST},
    {"seed", .number = &effort.seed, .low = 0, .high = SEED_MOST},
    {0},
};

static bool print_exploits(const Selection *chosen, const void *context, Error *error) {
    (void)context;
    (void)error;
    exploits_print(chosen->roster, chosen->first, chosen->end, effort, stdout);
    return true;
}

static int run_exploits(int count, char **arguments) {
    return with_fighters(count ? arguments[0] : NULL, print_exploits, NULL);
}

static void write_combo(Json *json, const Character *character, const char *name,
                        const FoundCombo *combo) {
    json_open_object(json, name);
    json_int(json, "damage", combo->damage);
    json_text(json, "moves", combo_text(character, combo).text);
    json_close(json);
}

static bool print_combos(const Selection *chosen, const void *context, Error *error) {
    (void)context;
    (void)error;
    Json json = json_begin(stdout, 2);
    for (int i = chosen->first; i < chosen->end; i++) {
        const Character *character = &chosen->roster->character[i];
        ComboFindings found = combo_search(chosen->roster, i, false);
        json_open_object(&json, character->name);
        write_combo(&json, character, "no_stock", &found.bare);
        write_combo(&json, character, "with_stocks", &found.funded);
        write_combo(&json, character, "longest", &found.longest);
        json_close(&json);
    }
    json_end(&json);
    return true;
}

static int run_combos(int count, char **arguments) {
    return with_fighters(count ? arguments[0] : NULL, print_combos, NULL);
}

static bool check_is_strict;
static const CommandOption CHECK_OPTIONS[] = {{"strict", .flag = &check_is_strict}, {0}};

static void judge_identity(const Roster *roster, int character, Problems *problems) {
    Problems advice = {0};
    check_identity(roster, character, path_asset("fighters").text,
                   check_is_strict ? problems : &advice);
    for (int i = 0; i < min_int(advice.count, PROBLEMS_KEPT); i++) {
        log_info("advice: %s", advice.kept[i].text);
    }
}

static bool has_no_problems(int count, Error *error) {
    return count == 0 || error_set(error, "%d problem%s", count, count == 1 ? "" : "s");
}

static bool check_chosen(const Selection *chosen, const void *context, Error *error) {
    (void)context;
    int total = 0;
    for (int i = chosen->first; i < chosen->end; i++) {
        Problems problems = {0};
        check_kit(chosen->roster, i, &problems);
        check_inputs(chosen->roster, i, &problems);
        check_reach(chosen->roster, i, &problems);
        check_routes(chosen->roster, i, &problems);
        check_risks(chosen->roster, i, &problems);
        check_light_chains(chosen->roster, i, &problems);
        check_combo_limits(chosen->roster, i, false, &problems);
        check_looks(chosen->roster, &chosen->roster->character[i], &problems);
        judge_identity(chosen->roster, i, &problems);
        problems_log(&problems);
        if (problems.count == 0) {
            printf("%s: ok\n", chosen->roster->character[i].name);
        }
        total += problems.count;
    }
    return has_no_problems(total, error);
}

static int run_check(int count, char **arguments) {
    return with_fighters(count ? arguments[0] : NULL, check_chosen, NULL);
}

static bool refresh_one(const char *path, void *roster, Error *error) {
    bool rewritten = false;
    bool fine = recorder_refresh(roster, path, &rewritten, error);
    if (fine && rewritten) {
        printf("recorded %s\n", path);
    }
    return fine;
}

static bool refresh(const Selection *chosen, const void *path, Error *error) {
    return path ? refresh_one(path, chosen->roster, error)
                : file_each(path_asset("recordings").text, ".rec", refresh_one, chosen->roster,
                            error);
}

static int run_record(int count, char **arguments) {
    return with_fighters(NULL, refresh, count ? arguments[0] : NULL);
}

static bool replay(const Selection *chosen, const void *path, Error *error) {
    Recording recording;
    bool fine = recording_load(chosen->roster, path, &recording, error) &&
                recording_verify(chosen->roster, &recording, path, error);
    if (fine) {
        Json json = json_begin(stdout, 0);
        json_int(&json, "ticks", recording.ticks);
        json_int(&json, "expectations", recording.expectation_count);
        json_end(&json);
    }
    recording_free(&recording);
    return fine;
}

static int run_replay(int count, char **arguments) {
    (void)count;
    return with_fighters(NULL, replay, arguments[0]);
}

static bool writes_trials;
static const CommandOption TRIAL_OPTIONS[] = {{"write", .flag = &writes_trials}, {0}};

static bool play_trials(const Selection *chosen, const void *context, Error *error) {
    (void)context;
    for (int i = chosen->first; i < chosen->end && writes_trials; i++) {
        if (!trials_refresh(chosen->roster, i, stderr, error)) {
            return false;
        }
    }
    Problems problems = {0};
    Json json = json_begin(stdout, 0);
    for (int i = chosen->first; i < chosen->end; i++) {
        json_int(&json, chosen->roster->character[i].name,
                 trials_check(chosen->roster, i, &problems));
    }
    json_end(&json);
    problems_log(&problems);
    return has_no_problems(problems.count, error);
}

static int run_trials(int count, char **arguments) {
    return with_fighters(count ? arguments[0] : NULL, play_trials, NULL);
}

const Command FIGHTER_COMMANDS[] = {
    {"fighter moves", "[NAME]", "frame data as JSON; NAME adds a fighter who is not listed yet", 0,
     1, run_moves},
    {"fighter tourney", "N [NAME] [--seed N]", "win rates over N CPU matches a pairing, as JSON", 1,
     2, run_tourney, TOURNEY_OPTIONS},
    {"fighter check", "[NAME] [--strict]", "say what is wrong with a fighter, or with any", 0, 1,
     run_check, CHECK_OPTIONS},
    {"fighter combos", "[NAME]", "search for the strongest and longest combos", 0, 1, run_combos},
    {"fighter exploits", "[NAME] [--width N] [--matches N] [--seed N]",
     "search for cheap strategies that beat the CPU, as JSON", 0, 1, run_exploits, EXPLOIT_OPTIONS},
    {"fighter trials", "[NAME] [--write]",
     "play every trial's stored inputs; --write first chooses stale ones again", 0, 1, run_trials,
     TRIAL_OPTIONS},
    {"fighter lists", "", "the players' move lists, as Markdown", 0, 0, run_lists},
    {"fighter replay", "FILE", "play a recording and check what it expects", 1, 1, run_replay},
    {"fighter record", "[FILE]", "record again a stale CPU match, or every stale demo", 0, 1,
     run_record},
    {0},
};
