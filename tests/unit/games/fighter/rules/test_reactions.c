/* Taunts, rivals' intros, second supers, and the ways in which a victim falls. */
#include "games/fighter/match_fixture.h"
#include "games/fighter/rules/damage.h"
#include "games/fighter/rules/states.h"
#include "support/test.h"

static void a_finished_taunt_earns_gauge_and_start_alone_does_nothing(void **state) {
    (void)state;
    TestBout bout = bout_plain(0, 300);
    bout_play(&bout, "5s 5 1s 5 5s 2s*3", "5");
    assert_string_equal(doing(hero_of(&bout)), "crouch");
    bout_play(&bout, "2 2s", "5");
    assert_string_equal(doing(hero_of(&bout)), "taunt");
    assert_int_equal(bout.match.side[bout.hero].gauge, 0);
    assert_int_equal(bout_until_free(&bout, bout.hero, "4", "5"), TAUNT_TICKS);
    assert_int_equal(bout.match.side[bout.hero].gauge, TAUNT_GAUGE);
}

static void a_taunt_cannot_guard_and_is_counter_hit(void **state) {
    (void)state;
    TestBout bout = bout_plain(0, 80);
    bout_play(&bout, "2s 4*20", "5 5a 5");
    assert_int_equal(bout.count[bout.foe][FIGHT_COUNTER_HIT], 1);
    bout_wait(&bout, TAUNT_TICKS);
    assert_true(bout.match.side[bout.hero].gauge < TAUNT_GAUGE);
}

static BodyClip intro_of(const char *name, const char *opponent) {
    static const Buttons IDLE[SEATS] = {0};
    const Roster *roster = shipped_roster();
    MatchSetup setup = match_setup_single(roster_find(roster, name), roster_find(roster, opponent));
    Match match;
    match_begin(roster, &match, &setup);
    while (match.side[0].fighter.state != STATE_INTRO) {
        match_tick(roster, &match, IDLE);
    }
    return match.side[0].fighter.clip;
}

static void a_rival_gets_a_special_intro_and_the_boss_gives_one_to_everyone(void **state) {
    (void)state;
    assert_int_equal(intro_of("bram", "isha"), BODY_INTRO_RIVAL);
    assert_int_equal(intro_of("bram", "tarn"), BODY_INTRO);
    assert_int_equal(intro_of("corvane", "tarn"), BODY_INTRO_RIVAL);
}

static const Move *simple_super(int character, int direction) {
    const Roster *roster = shipped_roster();
    MatchSetup setup = match_setup_single(character, character);
    setup.team[0].simple = setup.team[0].full_gauge = true;
    Match match;
    match_begin(roster, &match, &setup);
    match_skip_to_fight(roster, &match);
    match_tick(roster, &match, (const Buttons[SEATS]){direction_buttons(direction, 1) | BUTTON_C});
    return fighter_move(roster, &match.side[0].fighter);
}

static void back_with_c_gives_the_second_super_under_simple_controls(void **state) {
    (void)state;
    int bram = roster_find(shipped_roster(), "bram");
    assert_string_equal(simple_super(bram, 5)->name, "boiler");
    assert_string_equal(simple_super(bram, 4)->name, "drop_anchor");
}

static void knock(TestBout *bout, Knock kind, int vx, int vy) {
    Blow blow = {.knock = kind, .launch = {vx * SUBPIXELS, vy * SUBPIXELS}};
    foe_of(bout)->combo.running = true;
    damage_knock_down(foe_of(bout), &blow, bout->way);
}

static void a_crumple_is_open_to_a_blow_and_comes_once_in_a_combo(void **state) {
    (void)state;
    TestBout bout = bout_plain(0, 80);
    knock(&bout, KNOCK_CRUMPLE, 4, 10);
    bout_play(&bout, "5*30 5c 5*8", "4");
    assert_int_equal(bout.count[bout.hero][FIGHT_HIT], 1);
    knock(&bout, KNOCK_CRUMPLE, 4, 10);
    assert_string_equal(doing(foe_of(&bout)), "launched");
}

static void a_crumple_that_is_left_alone_ends_on_the_ground(void **state) {
    (void)state;
    TestBout bout = bout_plain(0, 80);
    knock(&bout, KNOCK_CRUMPLE, 4, 10);
    assert_int_equal(bout_until(&bout, bout.foe, FIGHT_FALL, "5", "5"), CRUMPLE_TICKS);
    bout_play(&bout, "5", "5ab");
    assert_string_equal(doing(foe_of(&bout)), "fall");
}

static void a_bounce_opens_a_juggle_once_in_a_combo(void **state) {
    (void)state;
    TestBout bout = bout_plain(0, 80);
    knock(&bout, KNOCK_BOUNCE, 2, -14);
    bout_until(&bout, bout.foe, FIGHT_BOUNCE, "5", "5");
    assert_true(foe_of(&bout)->juggled && foe_of(&bout)->vy > 0);
    knock(&bout, KNOCK_BOUNCE, 2, -14);
    bout_until(&bout, bout.foe, FIGHT_FALL, "5", "5");
    assert_int_equal(bout.count[bout.foe][FIGHT_BOUNCE], 1);
}

static void a_wall_bounce_comes_back_from_the_wall_or_the_edge_of_the_screen(void **state) {
    (void)state;
    for (int i = 0; i < 2 * SEATINGS; i++) {
        int x = i < SEATINGS ? 200 : -400;
        TestBout bout = bout_between(i % SEATINGS, match_setup_single(PLAIN, PLAIN), x, x + 80);
        knock(&bout, KNOCK_WALL, 24, 11);
        bout_until(&bout, bout.foe, FIGHT_WALL, "5", "5");
        int farthest = place_of(&bout, foe_of(&bout));
        assert_true(foe_of(&bout)->juggled);
        bout_until(&bout, bout.foe, FIGHT_FALL, "5", "5");
        assert_true(place_of(&bout, foe_of(&bout)) < farthest - 150);
    }
}

static void a_blowback_spins_its_victim_into_the_wall_with_no_juggle(void **state) {
    (void)state;
    TestBout bout = bout_between(0, match_setup_single(PLAIN, PLAIN), 350, 430);
    bout_play(&bout, "5cd 5*20", "5");
    assert_int_equal(foe_of(&bout)->clip, BODY_SPIN);
    bout_until(&bout, bout.foe, FIGHT_WALL, "5", "5");
    assert_false(foe_of(&bout)->juggled);
}

static void the_thrown_go_limp_and_a_hard_fall_bounces(void **state) {
    (void)state;
    TestBout bout = bout_plain(0, 70);
    bout_play(&bout, "6d", "5");
    while (foe_of(&bout)->state == STATE_HELD) {
        bout_wait(&bout, 1);
    }
    assert_int_equal(foe_of(&bout)->clip, BODY_LIMP);
    bout_until(&bout, bout.foe, FIGHT_FALL, "5", "5");
    assert_int_equal(foe_of(&bout)->clip, BODY_BOUNCE);
}

static void a_light_blow_that_knocks_out_crumples(void **state) {
    (void)state;
    TestBout bout = bout_plain(0, 80);
    foe_of(&bout)->life = 1;
    bout_play(&bout, "5a 5*6", "5");
    assert_true(fighter_is_crumpling(foe_of(&bout)));
    bout_wait(&bout, 200);
    assert_string_equal(doing(foe_of(&bout)), "ko");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_finished_taunt_earns_gauge_and_start_alone_does_nothing),
        cmocka_unit_test(a_taunt_cannot_guard_and_is_counter_hit),
        cmocka_unit_test(a_rival_gets_a_special_intro_and_the_boss_gives_one_to_everyone),
        cmocka_unit_test(back_with_c_gives_the_second_super_under_simple_controls),
        cmocka_unit_test(a_crumple_is_open_to_a_blow_and_comes_once_in_a_combo),
        cmocka_unit_test(a_crumple_that_is_left_alone_ends_on_the_ground),
        cmocka_unit_test(a_bounce_opens_a_juggle_once_in_a_combo),
        cmocka_unit_test(a_wall_bounce_comes_back_from_the_wall_or_the_edge_of_the_screen),
        cmocka_unit_test(a_blowback_spins_its_victim_into_the_wall_with_no_juggle),
        cmocka_unit_test(the_thrown_go_limp_and_a_hard_fall_bounces),
        cmocka_unit_test(a_light_blow_that_knocks_out_crumples),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
