/* The shipped tower: what is in it, and how hard it is. */
#include <stdio.h>
#include <string.h>

#include "games/tower/climb.h"
#include "games/tower/rules/forecast.h"
#include "games/tower/solver/naive.h"
#include "games/tower/solver/playthrough.h"
#include "tools/tower/routes.h"

static void every_floor_is_full_and_every_item_is_somewhere(void **unused) {
    (void)unused;
    Climb *climb = climb_shipped();
    const TowerPack *pack = climb->pack;
    int found[TILE_KINDS] = {0};
    int monsters = 0;
    assert_int_equal(pack->floor_count, 51);
    for (int floor = 0; floor < pack->floor_count; floor++) {
        TowerCensus census = tower_census(&climb->state, floor);
        assert_true(census.monsters + census.items >= 8 || pack->floor[floor].scene_count > 0);
        monsters += census.monsters;
        for (int tile = 0; tile < TILE_KINDS; tile++) {
            found[tile] += census.of[tile];
        }
    }
    for (int i = 0; i < pack->command_count; i++) {
        found[pack->command[i].tile] +=
            pack->command[i].kind == COMMAND_GIVE || pack->command[i].kind == COMMAND_PUT;
    }
    for (int tile = TILE_FIRST_ITEM; tile < TILE_KINDS; tile++) {
        assert_true(tile_is_stat(tile) || (found[tile] > 0) == tower_tile_exists(pack, tile));
    }
    assert_true(monsters >= 480 && found[TILE_ALTAR] >= 4);
}

static void no_two_floors_have_much_the_same_walls(void **unused) {
    (void)unused;
    const TowerPack *pack = climb_shipped()->pack;
    for (int one = 0; one < pack->floor_count; one++) {
        for (int other = 0; other < one; other++) {
            int differences = 0;
            for (int cell = 0; cell < FLOOR_CELLS; cell++) {
                Tile a = pack->floor[one].tile[cell];
                Tile b = pack->floor[other].tile[cell];
                differences +=
                    (a == TILE_WALL || a == TILE_VOID) != (b == TILE_WALL || b == TILE_VOID);
            }
            assert_true(differences >= FLOOR_CELLS / 5);
        }
    }
}

static int first_floor_with(const TowerPack *pack, int ability) {
    for (int floor = tower_floor_index(pack, 1); floor < pack->floor_count; floor++) {
        for (int cell = 0; cell < FLOOR_CELLS; cell++) {
            Tile tile = pack->floor[floor].tile[cell];
            if (tile_is_monster(tile) && tower_monster(pack, tile)->ability[ability]) {
                return pack->floor[floor].number;
            }
        }
    }
    return 0;
}

static void each_zone_above_the_first_opens_with_two_new_abilities(void **unused) {
    (void)unused;
    const TowerPack *pack = climb_shipped()->pack;
    for (int number = 11; number <= 41; number += 10) {
        int new_abilities = 0;
        for (int ability = 0; ability < ABILITY_KINDS; ability++) {
            new_abilities += first_floor_with(pack, ability) == number;
        }
        assert_int_equal(new_abilities, 2);
    }
}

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

static Climb *mighty_hero_at(int number, int x, int y) {
    Climb *climb = climb_shipped();
    climb->state.hero = (TowerHero){STAT_MOST / 2, 999, 999,
                                    .floor = (int16_t)tower_floor_index(climb->pack, number),
                                    .cell = (int16_t)cell_at(x, y)};
    return climb;
}

/* The route leaves no potion to see it by, so this strikes each master down in a fresh tower. */
static void no_potion_outlasts_the_master_of_its_zone(void **unused) {
    (void)unused;
    static const struct {
        int lowest_floor, floor, x, y; /* a cell beside the master */
    } MASTERS[] = {{1, 20, 5, 1}, {21, 30, 9, 5}, {31, 40, 5, 3}};
    for (int i = 0; i < 3; i++) {
        Climb *climb = mighty_hero_at(MASTERS[i].floor, MASTERS[i].x, MASTERS[i].y);
        int top = climb->state.hero.floor;
        assert_true(climb_walk(climb, MASTERS[i].floor == 30 ? "l" : "d"));
        for (int floor = tower_floor_index(climb->pack, MASTERS[i].lowest_floor); floor <= top;
             floor++) {
            TowerCensus census = tower_census(&climb->state, floor);
            assert_int_equal(census.of[TILE_POTION_RED] + census.of[TILE_POTION_BLUE], 0);
        }
    }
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

static void the_postman_stands_before_the_letter_until_he_is_paid(void **unused) {
    (void)unused;
    Climb *climb = mighty_hero_at(-1, 5, 5);
    assert_true(climb_walk(climb, "u"));
    assert_true(climb_act(climb, (TowerAction){TOWER_ANSWER, .choice = 3}));
    assert_sees(climb, 5, 4, "postman");
    assert_true(climb_walk(climb, "u"));
    assert_true(climb_act(climb, (TowerAction){TOWER_ANSWER, .choice = 1}));
    assert_sees(climb, 5, 4, "floor");
    assert_int_equal(climb->state.hero.atk, 999 - 50);
}

enum { RING_GUARDS = 6 };

/* A bit for each guard that can be felled, in reading order. */
static void fell_guards(Climb *climb, int chosen) {
    static const Point GUARDS[RING_GUARDS] = {{7, 3}, {3, 5}, {7, 5}, {3, 7}, {5, 7}, {7, 7}};
    for (int i = 0; i < RING_GUARDS; i++) {
        if (chosen >> i & 1) {
            climb_go(climb, GUARDS[i].x, GUARDS[i].y);
        }
    }
}

static bool king_is_pinned(const Climb *climb) {
    return strcmp(climb_sees(climb, 5, 5), "demon_king_sealed") == 0;
}

static bool has_three_in_a_row(const Climb *climb) {
    static const int ROWS[][4] = {{3, 3, 2, 0}, {3, 5, 2, 0}, {3, 7, 2, 0}, {3, 3, 0, 2},
                                  {5, 3, 0, 2}, {7, 3, 0, 2}, {3, 3, 2, 2}, {7, 3, -2, 2}};
    const Tile *tiles = climb->state.tile[climb->state.hero.floor];
    bool found = false;
    for (int i = 0; i < 8; i++) {
        const int *row = ROWS[i]; /* x, y, and the step between its cells */
        int standing = 0;
        for (int k = 0; k < 3; k++) {
            standing += tile_is_monster(tiles[cell_at(row[0] + k * row[2], row[1] + k * row[3])]);
        }
        found |= standing == 3;
    }
    return found;
}

static void the_king_is_pinned_just_when_the_princesss_rule_is_met(void **unused) {
    (void)unused;
    Climb *climb = mighty_hero_at(49, 5, 2);
    TowerState start = climb->state;
    int answers = 0;
    for (int chosen = 0; chosen < 1 << RING_GUARDS; chosen++) {
        if (__builtin_popcount(chosen) <= 4) {
            climb->state = start;
            fell_guards(climb, chosen);
            assert_int_equal(king_is_pinned(climb), !has_three_in_a_row(climb));
            answers += king_is_pinned(climb);
        }
    }
    assert_int_equal(answers, 1);
}

static void the_princess_raises_a_spoilt_ring_which_cannot_be_farmed(void **unused) {
    (void)unused;
    Climb *climb = mighty_hero_at(49, 5, 2);
    fell_guards(climb, 0x3c);
    fell_guards(climb, 0x03);
    assert_false(king_is_pinned(climb));
    climb_go(climb, 3, 2);
    assert_true(climb_act(climb, (TowerAction){TOWER_ANSWER, .choice = 0}));
    fell_guards(climb, 0x33);
    assert_true(king_is_pinned(climb));
    assert_int_equal(climb->state.hero.gold, 0);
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
        cmocka_unit_test(every_floor_is_full_and_every_item_is_somewhere),
        cmocka_unit_test(no_two_floors_have_much_the_same_walls),
        cmocka_unit_test(each_zone_above_the_first_opens_with_two_new_abilities),
        cmocka_unit_test(the_route_wins_at_the_pace_that_it_states),
        cmocka_unit_test(above_the_first_zone_few_fights_are_free_and_hp_and_keys_run_low),
        cmocka_unit_test(it_is_won_with_no_secret_while_losing_a_tenth_and_a_key_in_every_zone),
        cmocka_unit_test(the_best_ending_can_be_had_and_leaves_the_hero_poorer),
        cmocka_unit_test(a_naive_player_clears_the_first_zone_and_fails_before_floor_thirty),
        cmocka_unit_test(the_solver_finds_its_way_unaided),
        cmocka_unit_test(no_potion_outlasts_the_master_of_its_zone),
        cmocka_unit_test(a_hero_who_enters_a_zone_with_1_hp_does_not_win_comfortably),
        cmocka_unit_test(the_postman_stands_before_the_letter_until_he_is_paid),
        cmocka_unit_test(the_king_is_pinned_just_when_the_princesss_rule_is_met),
        cmocka_unit_test(the_princess_raises_a_spoilt_ring_which_cannot_be_farmed),
        cmocka_unit_test(a_wing_does_not_skip_the_throne),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
