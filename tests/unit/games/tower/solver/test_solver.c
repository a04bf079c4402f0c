/* The solver on small towers whose answers are known. */
#include "games/tower/climb.h"
#include "games/tower/solver/moves.h"
#include "games/tower/solver/naive.h"
#include "games/tower/solver/playthrough.h"
#include "games/tower/solver/tight_towers.h"

enum { SMALL_WORK = 20000000, TIGHT_WORK = 2000000000 };

/* The HP with which the route wins when it is walked step by step; 0 if it does not. */
static int winning_hp(const Climb *climb, SolverRoute route, bool tolls) {
    Playthrough *play = playthrough_from(&climb->state, (Toll){0});
    assert_true(playthrough_run(climb->pack, play, route, tolls, NO_FLOOR));
    int hp = play->state.ending != ENDING_NONE ? play->state.hero.hp : 0;
    free(play);
    free(route.step);
    return hp;
}

static int solve_on_terms(const Climb *climb, SearchTerms terms) {
    SolverRoute route = {0};
    bool found = tower_search(climb->pack, &climb->state, (Toll){0}, &terms, &route).found;
    int hp = winning_hp(climb, route, terms.handicap);
    assert_int_equal(found, hp > 0);
    return hp;
}

static int solve(const Climb *climb, bool handicap) {
    return solve_on_terms(
        climb, (SearchTerms){SMALL_WORK, 2, .handicap = handicap, .last_floor = NO_FLOOR});
}

static void
it_keeps_the_only_key_for_the_door_that_matters_where_the_naive_player_does_not(void **unused) {
    (void)unused;
    Climb *climb = climb_begin("hero 100 10 10 0\n"
                               "floor 1\n"
                               ".. -y Y| ++\n"
                               "gs\n"
                               "Y| .. /\\\n"
                               "floor 2\n"
                               "\\/ ..\n"
                               "on arrive\n"
                               "end\n");
    assert_int_equal(solve(climb, false), 76);
    SolverRoute route = {0};
    tower_play_naively(climb->pack, &route);
    assert_int_equal(winning_hp(climb, route, false), 0);
}

static void it_fetches_the_sword_before_the_fight(void **unused) {
    (void)unused;
    Climb *climb = climb_begin("hero 500 10 10 0\n"
                               "floor 1\n"
                               ".. sk\n"
                               "gs\n"
                               "@s\n"
                               "where @s sword_2\n"
                               "on dead skeleton\n"
                               "end\n");
    assert_int_equal(solve(climb, false), 500 - 24 - 64);
}

static void it_sets_off_a_scene_that_is_written_above_the_floors(void **unused) {
    (void)unused;
    Climb *climb = climb_begin("hero 100 10 10 0\n"
                               "person keeper elder = Keeper | 守门人\n"
                               "on talk keeper\n"
                               "end\n"
                               "floor 1\n"
                               ".. gs @k\n"
                               "where @k keeper\n");
    assert_int_equal(solve(climb, false), 76);
}

static void it_uses_tools_and_pays_to_cross_magic(void **unused) {
    (void)unused;
    Climb *climb = climb_begin("hero 150 10 10 0\n"
                               "floor 1\n"
                               ".. @p [] @c ~~ ~~ .. .. @b dk ..\n"
                               ":: :: :: :: :: :: :: jw\n"
                               "where @p pickaxe @c snow_crystal @b bomb\n"
                               "on step 10,0\n"
                               "end\n");
    assert_int_equal(solve(climb, false), 50);
}

static void it_says_so_when_there_is_no_win(void **unused) {
    (void)unused;
    Climb *climb = climb_begin("hero 24 10 10 0\n"
                               "floor 1\n"
                               ".. gs\n"
                               "on dead green_slime\n"
                               "end\n");
    assert_int_equal(solve(climb, false), 0);
}

static void the_handicap_takes_a_key_and_a_tenth_of_all_hp_spent_or_not(void **unused) {
    (void)unused;
    Climb *climb = climb_begin("hero 200 10 10 0\n"
                               "start 9:0,0\n"
                               "floor 9\n"
                               ".. gs -y .. /\\\n"
                               "floor 10\n"
                               "\\/ .. ..\n"
                               "on step 2,0\n"
                               "end\n");
    assert_int_equal(solve(climb, true), 200 - 24 - 20);
    climb->pack->floor[0].tile[2] = climb->state.tile[0][2] = TILE_FLOOR;
    assert_int_equal(solve(climb, true), 0);
}

static void the_handicap_forbids_false_walls(void **unused) {
    (void)unused;
    Climb *climb = climb_begin("hero 100 10 10 0\n"
                               "floor 1\n"
                               ".. [? ..\n"
                               "on step 2,0\n"
                               "end\n");
    assert_int_equal(solve(climb, false), 100);
    assert_int_equal(solve(climb, true), 0);
    RouteStep secret_way[] = {{ROUTE_GO, 0, 1}, {ROUTE_GO, 0, 2}};
    SearchTerms terms = {SMALL_WORK, .handicap = true, .last_floor = NO_FLOOR,
                         .guide = {{&climb->state, {secret_way, COUNT_OF(secret_way)}}},
                         .guide_count = 1};
    assert_int_equal(solve_on_terms(climb, terms), 0);
}

static void it_saves_its_keys_for_doors_two_floors_up(void **unused) {
    (void)unused;
    Climb *climb = climb_begin("hero 100 10 10 0\n"
                               "floor 1\n"
                               ".. -y -y -y .. /\\\n"
                               "Y| [] Y| [] Y|\n"
                               "+a [] ++ [] +d\n"
                               "floor 2\n"
                               "\\/ .. .. /\\\n"
                               "[] Y|\n"
                               "[] ++\n"
                               "floor 3\n"
                               "\\/ .. Y| Y| ..\n"
                               "on step 4,0\n"
                               "end\n");
    assert_int_equal(solve(climb, false), 300);
}

static void it_passes_a_door_with_a_wizard_behind_it(void **unused) {
    (void)unused;
    Climb *climb = climb_begin("hero 500 400 400 0\n"
                               "monster shy w1 10 1 1 0 spell 200 retreats looks bat = Shy\n"
                               "floor 1\n"
                               ".. -y Y| w1 -r R| ..\n"
                               "on step 6,0\n"
                               "end\n");
    assert_int_equal(solve(climb, false), 300);
}

static void it_leaves_a_potion_until_a_scene_has_taken_the_hero_down(void **unused) {
    (void)unused;
    Climb *climb = climb_begin("hero 500 10 10 0\n"
                               "floor 1\n"
                               ".. .. .. gs ..\n"
                               "+h\n"
                               "on step 2,0\n"
                               "change hero hp = 10\n"
                               "on step 4,0\n"
                               "end\n");
    assert_int_equal(solve(climb, false), 10 + 50 - 24);
}

static void it_answers_questions_picks_offers_and_minds_arrows(void **unused) {
    (void)unused;
    Climb *climb = climb_begin("hero 100 10 10 30\n"
                               "person pedlar merchant sells key_blue for 20 gold "
                               "sells key_yellow for 20 gold = Pedlar\n"
                               "floor 1\n"
                               ".. .. => .. Y| .. ..\n"
                               "@p\n"
                               "where @p pedlar\n"
                               "on step 5,0\n"
                               "ask narrator Drink?\n"
                               "answer yes\n"
                               "change hero hp - 60\n"
                               "answer no\n"
                               "change hero hp + 5\n"
                               "on step 6,0\n"
                               "end\n");
    assert_int_equal(solve(climb, false), 105);
}

static void it_counts_each_poisoned_step_and_takes_the_remedy(void **unused) {
    (void)unused;
    const char *sketch = "hero 61 50 50 0\n"
                         "monster adder a1 10 1 1 0 poison 10 looks bat = Adder\n"
                         "floor 1\n"
                         ".. a1 .. .. /\\\n"
                         "@r\n"
                         "where @r remedy\n"
                         "floor 2\n"
                         "\\/ .. .. .. .. ..\n"
                         "on step 5,0\n"
                         "end\n";
    Climb *climb = climb_begin(sketch);
    assert_int_equal(solve(climb, false), 61);
    climb->state.tile[0][cell_at(0, 1)] = TILE_FLOOR;
    assert_int_equal(solve(climb, false), 1);
    climb->state.hero.hp = 60;
    assert_int_equal(solve(climb, false), 0);
}

static void it_flies_past_a_guard_that_it_cannot_beat(void **unused) {
    (void)unused;
    Climb *climb = climb_begin("hero 100 10 10 0\n"
                               "floor 1\n"
                               ".. @w sk .. /\\\n"
                               "where @w up_wing\n"
                               "floor 2\n"
                               ":: .. .. .. \\/\n"
                               "on step 2,0\n"
                               "end\n");
    assert_int_equal(solve_on_terms(climb, (SearchTerms){TIGHT_WORK, .last_floor = NO_FLOOR}), 100);
}

static void it_finds_the_best_ending_when_asked(void **unused) {
    (void)unused;
    Climb *climb = climb_begin("hero 100 10 10 0\n"
                               "floor 1\n"
                               ".. ..\n"
                               "gs\n"
                               "on step 1,0\n"
                               "unless alive 0,1\n"
                               "end best\n"
                               "on step 1,0\n"
                               "end\n");
    assert_int_equal(solve(climb, false), 100);
    SearchTerms terms = {SMALL_WORK, .best_only = true, .last_floor = NO_FLOOR};
    assert_int_equal(solve_on_terms(climb, terms), 76);
}

static void it_wins_generated_towers_with_a_twentieth_of_the_hp_to_spare(void **unused) {
    (void)unused;
    for (int seed = 0; seed < test_size(3, 60); seed++) {
        int floors = 2 + seed / TIGHT_KINDS % test_size(1, 4);
        Climb *climb = tight_tower_begin(seed, floors, (TightKind)(seed % TIGHT_KINDS));
        int least = climb->state.hero.hp;
        climb->state.hero.hp += least / 20;
        assert_true(solve_on_terms(climb, (SearchTerms){TIGHT_WORK, .last_floor = NO_FLOOR}) > 0);
        climb->state.hero.hp = least - 1;
        assert_int_equal(solve(climb, false), 0);
    }
}

static void a_move_remains_until_the_last_fight_key_and_tool_are_gone(void **unused) {
    (void)unused;
    Climb *climb = climb_begin("hero 30 10 10 0\n"
                               "floor 1\n"
                               ".. gs -y Y| @p [] ..\n"
                               "sk\n"
                               "where @p pickaxe\n");
    for (int i = 0; i < 5; i++) {
        assert_true(moves_remain(climb->pack, &climb->state));
        assert_true(climb_walk(climb, "r"));
    }
    assert_true(moves_remain(climb->pack, &climb->state));
    assert_true(climb_use(climb, TILE_PICKAXE));
    assert_false(moves_remain(climb->pack, &climb->state));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            it_keeps_the_only_key_for_the_door_that_matters_where_the_naive_player_does_not),
        cmocka_unit_test(it_fetches_the_sword_before_the_fight),
        cmocka_unit_test(it_sets_off_a_scene_that_is_written_above_the_floors),
        cmocka_unit_test(it_uses_tools_and_pays_to_cross_magic),
        cmocka_unit_test(it_says_so_when_there_is_no_win),
        cmocka_unit_test(the_handicap_takes_a_key_and_a_tenth_of_all_hp_spent_or_not),
        cmocka_unit_test(the_handicap_forbids_false_walls),
        cmocka_unit_test(it_saves_its_keys_for_doors_two_floors_up),
        cmocka_unit_test(it_passes_a_door_with_a_wizard_behind_it),
        cmocka_unit_test(it_leaves_a_potion_until_a_scene_has_taken_the_hero_down),
        cmocka_unit_test(it_answers_questions_picks_offers_and_minds_arrows),
        cmocka_unit_test(it_counts_each_poisoned_step_and_takes_the_remedy),
        cmocka_unit_test(it_flies_past_a_guard_that_it_cannot_beat),
        cmocka_unit_test(it_finds_the_best_ending_when_asked),
        cmocka_unit_test(it_wins_generated_towers_with_a_twentieth_of_the_hp_to_spare),
        cmocka_unit_test(a_move_remains_until_the_last_fight_key_and_tool_are_gone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
