/* Each kind of scene that the classic tower has, as a small pack. */
#include <stdio.h>

#include "games/tower/climb.h"

static void a_strong_hero_is_captured_and_reduced(void **unused) {
    (void)unused;
    Climb *climb = climb_begin("hero 1000 0 0 0\n"
                               "on start\n"
                               "give sword_5\n"
                               "give shield_5\n"
                               "floor 1\n"
                               ".. .. .. dm\n"
                               "on step 1,0\n"
                               "move 3,0 2,0\n"
                               "say demon_king Away with you. | 带下去。\n"
                               "take sword_5\n"
                               "take shield_5\n"
                               "change hero hp = 400 atk = 10 def = 10\n"
                               "teleport 2:1,0\n"
                               "floor 2\n"
                               "[] .. ||\n");
    const TowerHero *hero = &climb->state.hero;
    assert_int_equal(hero->atk, 100);
    climb_walk(climb, "r");
    assert_int_equal(climb_floor_number(climb), 2);
    assert_true(hero->hp == 400 && hero->atk == 10 && hero->def == 10);
    assert_int_equal(tower_best_gear(hero, TILE_SWORD_1), TILE_FLOOR);
    assert_int_equal(climb_note(climb, NOTE_SAY)->hero.atk, 100);
}

static void a_thief_digs_the_hero_out_of_prison(void **unused) {
    (void)unused;
    Climb *climb = climb_begin("hero 100 10 10 0\n"
                               "person thief thief = Thief | 小偷\n"
                               "floor 1\n"
                               ".. @t [] ..\n"
                               "|| :: :: ..\n"
                               "where @t thief\n"
                               "on talk thief\n"
                               "open 2,0\n"
                               "move 1,0 2,0 3,0 3,1\n"
                               "on talk thief again\n"
                               "hint thief Go up. | 往上走。\n");
    climb_walk(climb, "r");
    assert_null(climb_note(climb, NOTE_SAY));
    assert_sees(climb, 3, 1, "thief");
    climb_walk(climb, "rrrd");
    assert_true(tower_bit(climb->state.hints_heard, 0) && climb->report.changed);
    climb_walk(climb, "d");
    assert_true(climb_note(climb, NOTE_SAY) && !climb->report.changed);
}

static void a_gate_opens_when_its_last_guard_falls(void **unused) {
    (void)unused;
    Climb *climb = climb_begin("hero 100 100 100 0\n"
                               "floor 1\n"
                               ".. jg jg ||\n"
                               "gate 3,0 guards 1,0 2,0\n");
    climb_walk(climb, "r");
    assert_sees(climb, 3, 0, "gate");
    climb_walk(climb, "r");
    assert_sees(climb, 3, 0, "floor");
}

static void an_ambush_rings_the_hero_before_the_boss(void **unused) {
    (void)unused;
    Climb *climb = climb_begin("hero 100 100 100 0\n"
                               "start 1:0,1\n"
                               "floor 1\n"
                               "sk .. [] [] []\n"
                               ".. .. .. sc ..\n"
                               "sk .. [] [] []\n"
                               "on step 1,1\n"
                               "move 3,1 4,1\n"
                               "move 0,0 1,0\n"
                               "move 0,2 1,2\n"
                               "put gate 0,1 2,1\n"
                               "set sprung\n"
                               "gate 0,1 2,1 guards 1,0 1,2\n"
                               "if sprung\n"
                               "on dead skeleton_captain\n"
                               "end\n");
    assert_refused(climb, climb_walk(climb, "rr"), REFUSAL_GATE);
    climb_walk(climb, "uddu");
    assert_int_equal(climb->state.ending, ENDING_NONE);
    climb_walk(climb, "rrr");
    assert_int_equal(climb->state.ending, ENDING_MAIN);
    assert_refused(climb, climb_walk(climb, "l"), REFUSAL_OVER);
}

static void a_trap_room_shuts_until_it_is_cleared(void **unused) {
    (void)unused;
    Climb *climb = climb_begin("hero 100 100 100 0\n"
                               "floor 1\n"
                               ".. .. +a ..\n"
                               "on step 2,0\n"
                               "put gate 1,0\n"
                               "put bat 3,0\n"
                               "set shut\n"
                               "gate 1,0 guards 3,0\n"
                               "if shut\n");
    assert_refused(climb, climb_walk(climb, "rrl"), REFUSAL_GATE);
    assert_true(climb_walk(climb, "rlll"));
    assert_hero_at(climb, 0, 0);
}

static const char RIDDLE[] = "hero 100 10 10 0\n"
                             "floor 1\n"
                             ".. .. .. ||\n"
                             "Y| Y| Y|\n"
                             "on start\n"
                             "give 3 key_yellow\n"
                             "on pattern present 1,1 absent 0,1 2,1\n"
                             "open 3,0\n";

static void a_riddle_of_doors_takes_only_its_answer(void **unused) {
    (void)unused;
    Climb *climb = climb_begin(RIDDLE);
    climb_walk(climb, "drrd");
    assert_sees(climb, 3, 0, "floor");
    climb = climb_begin(RIDDLE);
    climb_walk(climb, "drdrd");
    assert_sees(climb, 3, 0, "gate");
}

static void a_gauntlet_strikes_first_and_can_kill_but_undo_still_works(void **unused) {
    (void)unused;
    Climb *climb = climb_begin("hero 100 100 0 0\n"
                               "floor 1\n"
                               ".. .. ..\n"
                               ":: sk sw\n"
                               "on step 1,0\n"
                               "fight 1,1 first\n"
                               "on step 2,0\n"
                               "fight 2,1 first\n"
                               "end\n");
    climb_walk(climb, "r");
    assert_int_equal(climb->state.hero.hp, 58);
    climb_walk(climb, "r");
    assert_non_null(climb_note(climb, NOTE_DEFEAT));
    assert_true(climb->state.hero.hp == 0 && climb->state.ending == ENDING_NONE);
    assert_true(tower_undo(&climb->undo, &climb->state));
    assert_int_equal(climb->state.hero.hp, 58);
}

static void a_boss_is_weakened_by_the_right_pattern_of_guards(void **unused) {
    (void)unused;
    Climb *climb = climb_begin("hero 5000 300 100 0\n"
                               "floor 1\n"
                               ".. .. .. dm\n"
                               "gs gs gs\n"
                               "on pattern present 1,1 absent 0,1 2,1\n"
                               "change demon_king hp = 800 atk = 500 def = 100\n");
    assert_refused(climb, climb_walk(climb, "durrr"), REFUSAL_TOO_HARD);
    assert_true(climb_walk(climb, "dur"));
    assert_int_equal(climb->state.hero.hp, 5000 - 3 * 400);
}

static void a_floor_off_the_chain_is_passed_by_stairs_and_reached_by_wing(void **unused) {
    (void)unused;
    Climb *climb = climb_begin("hero 100 10 10 0\n"
                               "floor 1\n"
                               ".. /\\\n"
                               "floor 2 hidden\n"
                               ".. \\/\n"
                               "floor 3\n"
                               ".. \\/\n"
                               "on arrive\n"
                               "give down_wing\n");
    climb_walk(climb, "r");
    assert_int_equal(climb_floor_number(climb), 3);
    assert_true(climb_use(climb, TILE_DOWN_WING));
    assert_int_equal(climb_floor_number(climb), 2);
    climb_walk(climb, "r");
    assert_int_equal(climb_floor_number(climb), 1);
}

static void a_floor_lies_below_the_first(void **unused) {
    (void)unused;
    Climb *climb = climb_begin("hero 100 10 10 0\n"
                               "floor 1\n"
                               ".. @d @u\n"
                               "where @d down_wing @u up_wing\n"
                               "landing down 0,0\n"
                               "floor -1 hidden\n"
                               "/\\ .. ..\n");
    climb_walk(climb, "rr");
    assert_refused(climb, climb_use(climb, TILE_UP_WING), REFUSAL_NO_EFFECT);
    assert_true(climb_use(climb, TILE_DOWN_WING));
    assert_int_equal(climb_floor_number(climb), -1);
    climb_walk(climb, "ll");
    assert_int_equal(climb_floor_number(climb), 1);
}

static void a_bump_can_change_another_floor_once_its_condition_holds(void **unused) {
    (void)unused;
    Climb *climb = climb_begin("hero 100 10 10 0\n"
                               "floor 1\n"
                               ".. []\n"
                               "-r\n"
                               "on bump 1,0\n"
                               "if has key_red\n"
                               "put gem_red 2:0,0\n"
                               "floor 2\n"
                               "..\n");
    assert_false(climb_walk(climb, "r"));
    assert_true(climb_walk(climb, "dur"));
    assert_int_equal(climb->state.tile[1][0], TILE_GEM_RED);
}

static void a_loop_that_only_play_can_find_is_stopped_and_named(void **unused) {
    (void)unused;
    Climb *climb = climb_begin("hero 100 10 10 0\n"
                               "floor 1\n"
                               ".. .. ..\n"
                               "on step 1,0\n"
                               "set spinning\n"
                               "teleport 1:0,0\n"
                               "on arrive again\n"
                               "if spinning\n"
                               "teleport 1:0,0\n");
    assert_int_equal(climb->report.endless_scene, NO_SCENE);
    assert_true(climb_walk(climb, "r"));
    assert_int_equal(climb->report.endless_scene, 1);
    assert_true(tower_undo(&climb->undo, &climb->state));
}

static void a_long_chain_of_scenes_is_no_loop(void **unused) {
    enum { LINKS = 100 };
    (void)unused;
    char *sketch = NULL;
    size_t size = 0;
    FILE *out = open_memstream(&sketch, &size);
    fputs("hero 100 10 10 0\nfloor 1\n.. ..\non step 1,0\nset link0\n", out);
    for (int link = LINKS; link > 0; link--) {
        fprintf(out, "on pattern absent 0,0\nif link%d\nset link%d\ngive 1 gold\n", link - 1, link);
    }
    fclose(out);
    Climb *climb = climb_begin(sketch);
    free(sketch);
    assert_true(climb_walk(climb, "r"));
    assert_int_equal(climb->state.hero.gold, LINKS);
}

static void whatever_a_scene_puts_on_a_landing_the_stairs_work_both_ways(void **unused) {
    (void)unused;
    static const struct {
        const char *put, *beyond;
    } CASES[] = {{"key_yellow", "floor"}, {"wall", "floor"}, {"gate", "floor"}, {"bat", "bat"}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Climb *climb = climb_begin(phrase_format("hero 100 10 10 0\n"
                                                 "floor 1\n"
                                                 ".. .. /\\\n"
                                                 "on step 1,0\n"
                                                 "put %s 2:1,0\n"
                                                 "floor 2\n"
                                                 "\\/ .. ..\n",
                                                 CASES[i].put)
                                       .text);
        assert_true(climb_walk(climb, "rr"));
        assert_int_equal(climb_floor_number(climb), 2);
        assert_hero_at(climb, 1, 0);
        assert_sees(climb, 1, 0, "floor");
        assert_sees(climb, 2, 0, CASES[i].beyond);
        assert_int_equal(tower_carried(&climb->state.hero, TILE_KEY_YELLOW), i == 0);
        assert_true(climb_walk(climb, "l"));
        assert_int_equal(climb_floor_number(climb), 1);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(whatever_a_scene_puts_on_a_landing_the_stairs_work_both_ways),
        cmocka_unit_test(a_strong_hero_is_captured_and_reduced),
        cmocka_unit_test(a_thief_digs_the_hero_out_of_prison),
        cmocka_unit_test(a_gate_opens_when_its_last_guard_falls),
        cmocka_unit_test(an_ambush_rings_the_hero_before_the_boss),
        cmocka_unit_test(a_trap_room_shuts_until_it_is_cleared),
        cmocka_unit_test(a_riddle_of_doors_takes_only_its_answer),
        cmocka_unit_test(a_gauntlet_strikes_first_and_can_kill_but_undo_still_works),
        cmocka_unit_test(a_boss_is_weakened_by_the_right_pattern_of_guards),
        cmocka_unit_test(a_floor_off_the_chain_is_passed_by_stairs_and_reached_by_wing),
        cmocka_unit_test(a_floor_lies_below_the_first),
        cmocka_unit_test(a_bump_can_change_another_floor_once_its_condition_holds),
        cmocka_unit_test(a_loop_that_only_play_can_find_is_stopped_and_named),
        cmocka_unit_test(a_long_chain_of_scenes_is_no_loop),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
