/* How hard the shipped tower is, for its stored routes, a naive player and the solver. */
#include <stdio.h>
#include <string.h>

#include "games/tower/climb.h"
#include "games/tower/solver/naive.h"
#include "games/tower/solver/playthrough.h"
#include "tools/tower/routes.h"

static Playthrough *play_to_the_end(const TowerPack *pack, bool tolls) {
    Playthrough *play = playthrough_new(pack);
    assert_true(playthrough_run(pack, play, route_stored(pack), tolls, NO_FLOOR));
    return play;
}

static void the_route_wins_at_the_pace_that_it_states(void **unused) {
    (void)unused;
    const TowerPack *pack = climb_shipped()->pack;
    Playthrough *play = play_to_the_end(pack, false);
    assert_int_equal(play->state.ending, ENDING_MAIN);
    for (int zone = 1; zone <= 5; zone++) {
        assert_memory_equal(&pack->pace[zone].stats, &play->pace[zone].stats, sizeof(TowerStats));
    }
    free(play);
}

typedef struct {
    int fights, free_fights, lowest_hp, highest_hp, spare_keys;
} ZoneTension;

/* Plays on until the hero reaches a higher zone, or the route ends. */
static ZoneTension play_zone(const TowerPack *pack, Playthrough *play, int zone) {
    const TowerHero *hero = &play->state.hero;
    ZoneTension tension = {.lowest_hp = hero->hp, .highest_hp = hero->hp};
    while (pack->floor[hero->floor].zone <= zone &&
           playthrough_act(pack, play, route_stored(pack), false)) {
        for (int i = 0; i < play->report.count; i++) {
            const TowerNote *note = &play->report.note[i];
            bool is_fight = note->kind == NOTE_FIGHT && note->tile != TILE_BOMB;
            tension.fights += is_fight;
            tension.free_fights += is_fight && note->amount == 0;
            tension.lowest_hp = min_int(tension.lowest_hp, note->hero.hp);
            tension.highest_hp = max_int(tension.highest_hp, note->hero.hp);
        }
    }
    tension.spare_keys = tower_carried(hero, TILE_KEY_YELLOW);
    return tension;
}

static void above_the_first_zone_few_fights_are_free_and_hp_and_keys_run_low(void **unused) {
    (void)unused;
    const TowerPack *pack = climb_shipped()->pack;
    Playthrough *play = playthrough_new(pack);
    play_zone(pack, play, 1);
    for (int zone = 2; zone <= 5; zone++) {
        ZoneTension tension = play_zone(pack, play, zone);
        assert_true(tension.fights >= 40);
        assert_in_range(tension.free_fights, 0, tension.fights * 30 / 100);
        assert_in_range(tension.lowest_hp, 1, (tension.highest_hp - 1) / 4);
        assert_in_range(tension.spare_keys, 0, 5);
    }
    free(play);
}

static bool append_file(const char *path, void *out, Error *error) {
    FileData file;
    if (!file_read(path, PACK_SOURCE_LIMIT, &file, error)) {
        return false;
    }
    fputs(file.data, out);
    free(file.data);
    return true;
}

static bool append_unless_route(const char *path, void *out, Error *error) {
    return strstr(path, "/route.txt") || append_file(path, out, error);
}

/* The shipped tower with another route for its own. Release with tower_pack_free(). */
static TowerPack *shipped_with_route(const char *route_path) {
    char *text = NULL;
    size_t size = 0;
    Error error = {""};
    FILE *out = open_memstream(&text, &size);
    assert_true(append_file(route_path, out, &error));
    assert_true(file_each(path_asset("tower").text, ".txt", append_unless_route, out, &error));
    fclose(out);
    Problems problems = {.count = 0};
    TowerPack *pack = tower_pack_parse("tower.txt", text, &problems);
    free(text);
    assert_non_null(pack);
    return pack;
}

static void it_is_won_with_no_secret_while_losing_a_tenth_and_a_key_in_every_zone(void **unused) {
    (void)unused;
    TowerPack *pack = shipped_with_route("tests/fixtures/tower/routes/handicap.txt");
    Playthrough *play = play_to_the_end(pack, true);
    assert_int_equal(play->state.ending, ENDING_MAIN);
    assert_int_equal(play->toll.keys_paid, 5);
    assert_int_equal(play->secrets, 0);
    free(play);
    tower_pack_free(pack);
}

static void the_best_ending_can_be_had_and_leaves_the_hero_poorer(void **unused) {
    (void)unused;
    TowerPack *pack = shipped_with_route("tests/fixtures/tower/routes/best-ending.txt");
    Playthrough *best = play_to_the_end(pack, false);
    Playthrough *usual = play_to_the_end(climb_shipped()->pack, false);
    assert_int_equal(best->state.ending, ENDING_BEST);
    assert_true(best->state.hero.hp < usual->state.hero.hp);
    free(best);
    free(usual);
    tower_pack_free(pack);
}

static void a_naive_player_clears_the_first_zone_and_fails_before_floor_thirty(void **unused) {
    (void)unused;
    const TowerPack *pack = climb_shipped()->pack;
    SolverRoute route = {0};
    tower_play_naively(pack, &route);
    Playthrough *play = playthrough_new(pack);
    assert_true(playthrough_run(pack, play, route, false, NO_FLOOR));
    assert_in_range(pack->floor[tower_highest_floor(pack, &play->state)].number, 11, 29);
    free(play);
    free(route.step);
}

/* The quick run solves the first zone; the long one the whole tower. */
static void the_solver_finds_its_way_unaided(void **unused) {
    (void)unused;
    Climb *climb = climb_shipped();
    SearchTerms terms = {INT64_C(30000000000),
                         .last_floor = test_size(tower_floor_index(climb->pack, 11), NO_FLOOR)};
    SolverRoute route = {0};
    assert_true(tower_search(climb->pack, &climb->state, (Toll){0}, &terms, &route).found);
    Playthrough *play = playthrough_new(climb->pack);
    assert_true(playthrough_run(climb->pack, play, route, false, NO_FLOOR));
    assert_int_equal(play->state.ending != ENDING_NONE, terms.last_floor == NO_FLOOR);
    free(play);
    free(route.step);
}

static Climb *follow_route_to(int number) {
    Climb *climb = climb_shipped();
    Playthrough *play = playthrough_new(climb->pack);
    assert_true(playthrough_run(climb->pack, play, route_stored(climb->pack), false,
                                tower_floor_index(climb->pack, number)));
    climb->state = play->state;
    free(play);
    return climb;
}

/* The quick run tries zone 3; the long one zones 4 and 5 as well. */
static void a_hero_who_enters_a_zone_with_1_hp_does_not_win_comfortably(void **unused) {
    (void)unused;
    Playthrough *usual = play_to_the_end(climb_shipped()->pack, false);
    for (int number = 21; number <= test_size(21, 41); number += 10) {
        Climb *climb = follow_route_to(number);
        climb->state.hero.hp = 1;
        SearchTerms terms = {test_size(1, 20) * INT64_C(200000000), .last_floor = NO_FLOOR};
        SolverRoute route = {0};
        tower_search(climb->pack, &climb->state, (Toll){0}, &terms, &route);
        Playthrough *play = playthrough_from(&climb->state, (Toll){0});
        assert_true(playthrough_run(climb->pack, play, route, false, NO_FLOOR));
        assert_true(play->state.ending == ENDING_NONE ||
                    play->state.hero.hp < usual->state.hero.hp / 2);
        free(play);
        free(route.step);
    }
    free(usual);
}

static void a_wing_does_not_skip_the_throne(void **unused) {
    (void)unused;
    Climb *climb = follow_route_to(49);
    climb->state.hero.cell = (int16_t)cell_at(6, 3);
    climb->state.hero.carried[TILE_UP_WING - TILE_FIRST_ITEM] = 1;
    assert_true(climb_use(climb, TILE_UP_WING));
    assert_int_equal(climb_floor_number(climb), 49);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_route_wins_at_the_pace_that_it_states),
        cmocka_unit_test(above_the_first_zone_few_fights_are_free_and_hp_and_keys_run_low),
        cmocka_unit_test(it_is_won_with_no_secret_while_losing_a_tenth_and_a_key_in_every_zone),
        cmocka_unit_test(the_best_ending_can_be_had_and_leaves_the_hero_poorer),
        cmocka_unit_test(a_naive_player_clears_the_first_zone_and_fails_before_floor_thirty),
        cmocka_unit_test(the_solver_finds_its_way_unaided),
        cmocka_unit_test(a_hero_who_enters_a_zone_with_1_hp_does_not_win_comfortably),
        cmocka_unit_test(a_wing_does_not_skip_the_throne),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
