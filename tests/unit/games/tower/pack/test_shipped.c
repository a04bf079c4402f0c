/* The shipped tower: what is in it, and how its set pieces work. */
#include <string.h>

#include "games/tower/climb.h"
#include "games/tower/rules/forecast.h"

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

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_floor_is_full_and_every_item_is_somewhere),
        cmocka_unit_test(no_two_floors_have_much_the_same_walls),
        cmocka_unit_test(each_zone_above_the_first_opens_with_two_new_abilities),
        cmocka_unit_test(no_potion_outlasts_the_master_of_its_zone),
        cmocka_unit_test(the_postman_stands_before_the_letter_until_he_is_paid),
        cmocka_unit_test(the_king_is_pinned_just_when_the_princesss_rule_is_met),
        cmocka_unit_test(the_princess_raises_a_spoilt_ring_which_cannot_be_farmed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
