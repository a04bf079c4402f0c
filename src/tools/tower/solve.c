/* `tower solve` and `tower naive`: routes by search and by habit, in the words of a pack. */
#include <stdio.h>
#include <stdlib.h>

#include "base/log.h"
#include "games/tower/solver/naive.h"
#include "tools/tower/commands.h"
#include "tools/tower/routes.h"

enum { USUAL_WIDTH = 4, WIDTH_MOST = 1000, HASTE_MOST = 1000, NOT_GIVEN = -100 };

/* For each unit of width. */
#define WORK_A_FLOOR INT64_C(600000000)
enum { POLISH_ROUNDS = 2, WORK_A_ROUND = 150000000, FLOORS_LEAST = 4 };

typedef struct {
    const char *folder;
    int width, haste, seed;
    int from, to; /* floors by their numbers */
    bool handicap, mend, best;
} SolveOptions;

static SolveOptions given = {
    .width = USUAL_WIDTH, .haste = SEARCH_USUAL_HASTE, .from = NOT_GIVEN, .to = NOT_GIVEN};

const CommandOption TOWER_SOLVE_OPTIONS[] = {
    {"handicap", .flag = &given.handicap},
    {"mend", .flag = &given.mend},
    {"best", .flag = &given.best},
    {"width", .number = &given.width, 1, WIDTH_MOST},
    {"haste", .number = &given.haste, 0, HASTE_MOST},
    {"seed", .number = &given.seed, 0, INT32_MAX},
    {"from", .number = &given.from, FLOOR_NUMBER_LOWEST, FLOOR_NUMBER_HIGHEST},
    {"to", .number = &given.to, FLOOR_NUMBER_LOWEST, FLOOR_NUMBER_HIGHEST},
    {0},
};

static void log_hero(const char *news, const TowerHero *hero) {
    log_info("%s: HP %d, ATK %d, DEF %d, gold %d, keys %d/%d/%d", news, hero->hp, hero->atk,
             hero->def, hero->gold, tower_carried(hero, TILE_KEY_YELLOW),
             tower_carried(hero, TILE_KEY_BLUE), tower_carried(hero, TILE_KEY_RED));
}

static void log_progress(const TowerPack *pack, int floor, const TowerHero *hero) {
    log_hero(phrase_format("floor %d", pack->floor[floor].number).text, hero);
}

/* Plays the route for its pace and its outcome. False if it does not play. */
static bool print_route(const TowerPack *pack, SolverRoute route, const char *command, bool tolls) {
    Playthrough *play = playthrough_new(pack);
    bool played = playthrough_run(pack, play, route, tolls, NO_FLOOR);
    const TowerState *state = &play->state;
    int highest = pack->floor[tower_highest_floor(pack, state)].number;
    Phrase outcome = phrase_format("%s on floor %d after %d actions, %d kills and %d blessings",
                                   state->ending != ENDING_NONE ? "wins" : "stops", highest,
                                   play->actions, state->tally.kills, state->tally.purchases);
    printf("# Written by `coinop-tool %s`.\n# It %s.\n", command, outcome.text);
    for (int zone = 1; zone <= ZONES_MOST; zone++) {
        const TowerPace *pace = &play->pace[zone];
        if (pace->known) {
            printf("pace %d %d %d %d %d %d\n", zone, pace->stats.hp, pace->stats.atk,
                   pace->stats.def, pace->stats.gold, pace->yellow_keys);
        }
    }
    route_print(pack, route);
    log_hero(outcome.text, &state->hero);
    if (tolls) {
        log_info("the handicap took %d HP and %d keys", play->toll.hp_paid, play->toll.keys_paid);
    }
    if (!played) {
        log_error("step %d: %s", play->done + 1, route_fault(pack, play, route).text);
    }
    free(play);
    return played;
}

static bool find_floor(const TowerPack *pack, int number, int *floor) {
    *floor = number == NOT_GIVEN ? NO_FLOOR : tower_floor_index(pack, number);
    if (number != NOT_GIVEN && *floor == NO_FLOOR) {
        log_error("there is no floor %d", number);
        return false;
    }
    return true;
}

/* Follows the stored route as far as `floor`, and makes that the start of `route`. */
static bool resume(const TowerPack *pack, Playthrough *start, int floor, bool tolls,
                   SolverRoute *route) {
    if (!route_play_stored(pack, start, tolls, floor) || !tower_visited(&start->state, floor)) {
        log_error("the stored route does not get as far as floor %d", pack->floor[floor].number);
        return false;
    }
    for (int i = 0; i < start->done; i++) {
        route_add(route, pack->route[i]);
    }
    return true;
}

static bool search(const TowerPack *pack, const SolveOptions *options, const Playthrough *start,
                   int last_floor, SolverRoute *route) {
    int floors = (last_floor == NO_FLOOR ? pack->floor_count : last_floor) -
                 tower_highest_floor(pack, &start->state);
    SearchTerms terms = {.work = WORK_A_FLOOR * options->width * max_int(floors, FLOORS_LEAST),
                         .polish = POLISH_ROUNDS * options->width,
                         .polish_work = WORK_A_ROUND,
                         .haste = options->haste,
                         .handicap = options->handicap,
                         .best_only = options->best,
                         .last_floor = last_floor,
                         .seed = options->seed,
                         .guide = {{&start->state,
                                    {options->mend ? pack->route + start->done : NULL,
                                     pack->route_length - start->done}}},
                         .guide_count = options->mend,
                         .progress = log_progress};
    SearchResult result = tower_search(pack, &start->state, start->toll, &terms, route);
    log_info("it took %lld million units of work", (long long)result.work / 1000000);
    if (!result.found) {
        log_error("found no win; the route below is the best that got furthest");
    }
    return result.found;
}

static bool solve(const TowerPack *pack, const SolveOptions *options) {
    int from = NO_FLOOR;
    int to = NO_FLOOR;
    if (!find_floor(pack, options->from, &from) || !find_floor(pack, options->to, &to) ||
        (options->mend && !route_is_stored(pack))) {
        return false;
    }
    Playthrough *start = playthrough_new(pack);
    SolverRoute route = {0};
    bool solved = from == NO_FLOOR || resume(pack, start, from, options->handicap, &route);
    if (solved) {
        solved = search(pack, options, start, to, &route);
        const char *command = options->handicap ? "tower solve --handicap" : "tower solve";
        solved &= print_route(pack, route, command, options->handicap);
    }
    free(route.step);
    free(start);
    return solved;
}

int tower_solve_command(int count, char **arguments) {
    given.folder = count > 0 ? arguments[0] : NULL;
    TowerPack *pack = tower_tool_load(given.folder);
    bool solved = pack && solve(pack, &given);
    tower_pack_free(pack);
    return solved ? EXIT_SUCCESS : EXIT_FAILURE;
}

int tower_naive_command(int count, char **arguments) {
    TowerPack *pack = tower_tool_load(count > 0 ? arguments[0] : NULL);
    if (!pack) {
        return EXIT_FAILURE;
    }
    SolverRoute route = {0};
    tower_play_naively(pack, &route);
    bool played = print_route(pack, route, "tower naive", false);
    free(route.step);
    tower_pack_free(pack);
    return played ? EXIT_SUCCESS : EXIT_FAILURE;
}
