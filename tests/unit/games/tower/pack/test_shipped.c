/* The shipped tower: what is in it, and how hard it is. */
#include "games/tower/climb.h"
#include "games/tower/rules/forecast.h"
#include "games/tower/solver/naive.h"
#include "games/tower/solver/replay.h"

static SolverRoute stored_route(const TowerPack *pack) {
    return (SolverRoute){pack->route, pack->route_length};
}

static void every_floor_is_full_and_every_item_is_somewhere(void **unused) {
    (void)unused;
    Climb *climb = climb_shipped();
    const TowerPack *pack = climb->pack;
    int found[TILE_KINDS] = {0};
    int monsters = 0;
    for (int number = 1; number <= 50; number++) {
        int floor = tower_floor_index(pack, number);
        assert_int_not_equal(floor, NO_FLOOR);
        TowerCensus census = tower_census(&climb->state, floor);
        assert_true(census.monsters + census.items >= 8 || pack->floor[floor].scene_count > 0);
        monsters += census.monsters;
        for (int tile = 0; tile < TILE_KINDS; tile++) {
            found[tile] += census.of[tile];
        }
    }
    found[pack->floor[0].tile[cell_at(5, 2)]]++; /* the letter lies under the first floor */
    for (int i = 0; i < pack->command_count; i++) {
        found[pack->command[i].tile] +=
            pack->command[i].kind == COMMAND_GIVE || pack->command[i].kind == COMMAND_PUT;
    }
    for (int tile = TILE_FIRST_ITEM; tile < TILE_KINDS; tile++) {
        assert_true(tile == TILE_REMEDY || (found[tile] > 0) == tower_tile_exists(pack, tile));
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

static void
the_route_wins_with_no_secret_while_losing_a_tenth_and_a_key_in_every_zone(void **unused) {
    (void)unused;
    const TowerPack *pack = climb_shipped()->pack;
    Replay *replay = replay_new(pack);
    assert_true(replay_run(pack, replay, stored_route(pack), true, NO_FLOOR));
    assert_int_equal(replay->state.ending, ENDING_MAIN);
    assert_int_equal(replay->toll.keys_paid, 5);
    assert_int_equal(replay->secrets, 0);
    for (int zone = 1; zone <= 5; zone++) {
        assert_memory_equal(&pack->pace[zone].stats, &replay->pace[zone].stats, sizeof(TowerStats));
    }
    free(replay);
}

static void a_naive_player_clears_the_first_zone_and_fails_before_floor_thirty(void **unused) {
    (void)unused;
    const TowerPack *pack = climb_shipped()->pack;
    SolverRoute route = {0};
    tower_play_naively(pack, &route);
    Replay *replay = replay_new(pack);
    assert_true(replay_run(pack, replay, route, false, NO_FLOOR));
    assert_in_range(pack->floor[tower_highest_floor(pack, &replay->state)].number, 11, 29);
    free(replay);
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
    Replay *replay = replay_new(climb->pack);
    assert_true(replay_run(climb->pack, replay, route, false, NO_FLOOR));
    assert_int_equal(replay->state.ending != ENDING_NONE, terms.last_floor == NO_FLOOR);
    free(replay);
    free(route.step);
}

static Climb *follow_route_to(int number) {
    Climb *climb = climb_shipped();
    Replay *replay = replay_new(climb->pack);
    assert_true(replay_run(climb->pack, replay, stored_route(climb->pack), false,
                           tower_floor_index(climb->pack, number)));
    climb->state = replay->state;
    free(replay);
    return climb;
}

static void fly_to(Climb *climb, int number) {
    int floor = tower_floor_index(climb->pack, number);
    assert_true(climb_act(climb, (TowerAction){TOWER_FLY, .floor = floor}));
}

static void following_the_hints_to_the_letter_gives_the_best_ending(void **unused) {
    (void)unused;
    Climb *climb = follow_route_to(50);
    fly_to(climb, 43);
    climb_go(climb, 5, 5);
    assert_true(climb_use(climb, TILE_UP_WING));
    climb_go(climb, 3, 4);
    climb_go(climb, 7, 4);
    climb_go(climb, 5, 2);
    climb_go(climb, 5, 9);
    fly_to(climb, 1);
    climb_go(climb, 5, 10);
    assert_true(climb_use(climb, TILE_DOWN_WING));
    assert_int_equal(climb_floor_number(climb), -1);
    climb_go(climb, 4, 6);
    climb_go(climb, 6, 6);
    climb_go(climb, 5, 2);
    climb_go(climb, 3, 10);
    fly_to(climb, 50);
    climb_go(climb, 5, 6);
    assert_int_equal(climb->state.ending, ENDING_BEST);
}

static void a_wrong_blow_in_the_throne_room_mends_the_ring_and_cannot_be_farmed(void **unused) {
    (void)unused;
    Climb *climb = follow_route_to(49);
    climb_walk(climb, "llllldd");
    climb_go(climb, 3, 3);
    climb_go(climb, 5, 3);
    assert_sees(climb, 3, 3, "magic_guard");
    assert_sees(climb, 5, 3, "magic_guard");
    int gold = climb->state.hero.gold;
    for (int corner = 0; corner < 4; corner++) {
        climb_go(climb, 3 + corner % 2 * 4, 3 + corner / 2 * 4);
    }
    assert_sees(climb, 5, 5, "demon_king_sealed");
    assert_int_equal(climb->state.hero.gold, gold);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_floor_is_full_and_every_item_is_somewhere),
        cmocka_unit_test(no_two_floors_have_much_the_same_walls),
        cmocka_unit_test(
            the_route_wins_with_no_secret_while_losing_a_tenth_and_a_key_in_every_zone),
        cmocka_unit_test(a_naive_player_clears_the_first_zone_and_fails_before_floor_thirty),
        cmocka_unit_test(the_solver_finds_its_way_unaided),
        cmocka_unit_test(following_the_hints_to_the_letter_gives_the_best_ending),
        cmocka_unit_test(a_wrong_blow_in_the_throne_room_mends_the_ring_and_cannot_be_farmed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
