/* What the view adds to a match: bars, sparks, sounds and the camera. */
#include "games/fighter/fighter_fixture.h"

enum { LONGEST_WAIT = 60, WALK_UP_TICKS = 50, SCREEN_MARGIN = 30 };

static void the_green_bar_drains_in_20_ticks_and_the_red_one_behind_it_in_60(void **state) {
    (void)state;
    LifeBar bar = life_bar_at(1000);
    for (int tick = 1; tick <= 60; tick++) {
        LifeBar before = bar;
        life_bar_tick(&bar, 200);
        assert_true(life_bar_front(&bar) <= life_bar_front(&before));
        assert_true(life_bar_back(&bar) <= life_bar_back(&before));
        assert_int_equal(life_bar_front(&bar) == 200, tick >= 20);
        assert_int_equal(life_bar_back(&bar) == 200, tick == 60);
    }
}

static void a_second_hit_drains_on_from_where_the_bars_were(void **state) {
    (void)state;
    LifeBar bar = life_bar_at(1000);
    for (int tick = 0; tick < 5; tick++) {
        life_bar_tick(&bar, 800);
    }
    LifeBar before = bar;
    life_bar_tick(&bar, 700);
    assert_in_range(life_bar_front(&before) - life_bar_front(&bar), 1, 40);
    assert_in_range(life_bar_back(&before) - life_bar_back(&bar), 0, 2);
}

static bool spark_has_just_started(const FightScene *scene, Fx fx) {
    for (int i = 0; i < SPARKS_MOST; i++) {
        if (scene->spark[i].effect == (int)fx && scene->spark[i].age == 0) {
            return true;
        }
    }
    return false;
}

static void spark_sound_and_pose_start_on_the_contact_tick_and_tell_its_kind(void **state) {
    static const struct {
        Buttons attack, answer;
        Fx spark;
        const char *sound;
        FighterState reaction;
    } CONTACTS[] = {
        {BUTTON_A, 0, FX_SPARK_LIGHT, "fight.hit_light", STATE_HIT},
        {BUTTON_C, 0, FX_SPARK_HEAVY, "fight.hit_heavy", STATE_HIT},
        {BUTTON_C, BUTTON_RIGHT | BUTTON_DOWN, FX_SPARK_BLOCK, "fight.block", STATE_BLOCK},
        {BUTTON_C, BUTTON_C | BUTTON_D, FX_SPARK_COUNTER, "fight.counter", STATE_HIT},
    };
    FighterFixture *fixture = *state;
    const Fighter *victim = &fixture->session.bout.match.side[1].fighter;
    for (int i = 0; i < COUNT_OF(CONTACTS); i++) {
        fixture->closed[0] = BUTTON_RIGHT;
        fixture->closed[1] = 0;
        fighter_fixture_start_direct(fixture, "bram", "bram", NULL);
        fighter_fixture_run(fixture, WALK_UP_TICKS);
        fixture->closed[0] = CONTACTS[i].attack;
        fixture->closed[1] = CONTACTS[i].answer;
        for (int tick = 0; tick < LONGEST_WAIT && victim->hitstop == 0; tick++) {
            assert_false(spark_has_just_started(&fixture->session.bout.scene, CONTACTS[i].spark));
            fighter_fixture_run(fixture, 1);
        }
        assert_int_equal(victim->state, CONTACTS[i].reaction);
        assert_true(spark_has_just_started(&fixture->session.bout.scene, CONTACTS[i].spark));
        assert_true(fighter_fixture_heard(fixture, CONTACTS[i].sound));
    }
}

static void the_camera_scrolls_and_keeps_both_fighters_on_the_screen(void **state) {
    FighterFixture *fixture = *state;
    const Bout *bout = &fixture->session.bout;
    int farthest = 0;
    for (int seed = 0; seed < test_size(3, 100); seed++) {
        fixture->launch.seed = (uint64_t)seed;
        fighter_fixture_start_direct(fixture, "isha", "bram", "watch");
        while (fighter_fixture_step(fixture) == STEP_FIGHT) {
            fighter_fixture_run(fixture, 1);
            farthest = max_int(farthest, abs(scene_camera(&bout->scene).x));
            for (int side = 0; side < SEATS; side++) {
                Point at = {bout->match.side[side].fighter.x / SUBPIXELS, 0};
                assert_in_range(scene_to_screen(&bout->scene, at).x, SCREEN_MARGIN,
                                SCREEN_W - SCREEN_MARGIN);
                at.y = bout->match.side[side].fighter.y / SUBPIXELS;
                assert_true(bout->scene.quake_ticks > 0 ||
                            scene_to_screen(&bout->scene, at).y < SCREEN_H);
            }
        }
    }
    assert_in_range(farthest, STAGE_CAMERA_REACH / 2, STAGE_CAMERA_REACH);
}

static void a_body_knocked_out_in_either_corner_lies_wholly_in_the_picture(void **state) {
    FighterFixture *fixture = *state;
    const FightArt *art = &fixture->content->art;
    Bout *bout = &fixture->session.bout;
    for (int i = 0; i < 2 * art->roster->count; i++) {
        int wall = i % 2 ? STAGE_WALL : -STAGE_WALL;
        const Fighter *victim = &bout->match.side[1].fighter;
        fighter_fixture_start_direct(fixture, "bram", art->roster->character[i / 2].name, NULL);
        training_place(&bout->match, wall - sign_int(wall) * 90, wall);
        fighter_fixture_run(fixture, WALK_UP_TICKS);
        bout->match.side[1].fighter.life = 1;
        fighter_fixture_tap(fixture, 0, BUTTON_C);
        fighter_fixture_run(fixture, 4 * TICKS_PER_SECOND);
        assert_int_equal(victim->state, STATE_KO);
        Rect box = figure_posed(art, look_of_fighter(victim), fighter_pose(art->roster, victim))
                       .image->box;
        int x =
            scene_to_screen(&bout->scene, scene_fighter_at(art, &bout->scene, &bout->match, 1)).x;
        assert_in_range(x + (victim->facing < 0 ? -box.x - box.w : box.x), 0, SCREEN_W - box.w);
    }
}

static void classic_versus_play_has_no_hints_or_damage_figures(void **state) {
    FighterFixture *fixture = *state;
    const SceneSide *left = &fixture->session.bout.scene.side[0];
    fighter_fixture_start_direct(fixture, "bram", "isha", NULL);
    assert_false(left->coached);
    fighter_fixture_start_direct(fixture, "bram", "isha", "simple");
    assert_true(left->coached);
    fighter_fixture_start_direct(fixture, "bram", "isha", "cpu");
    assert_true(left->coached);
}

static void a_rope_never_draws_its_catch_farther_off_than_they_stood(void **state) {
    enum { GIVE = 40, WATCHED_TICKS = 50 };
    FighterFixture *fixture = *state;
    Bout *bout = &fixture->session.bout;
    for (int apart = 90; apart <= 210; apart += 60) {
        fighter_fixture_start_direct(fixture, "sefa", "bram", "simple");
        training_place(&bout->match, 0, apart);
        fighter_fixture_tap(fixture, 0, BUTTON_LEFT | BUTTON_B);
        int held_ticks = 0;
        for (int tick = 0; tick < WATCHED_TICKS; tick++) {
            fighter_fixture_run(fixture, 1);
            if (bout->match.side[1].fighter.state == STATE_HELD) {
                Point at = scene_fighter_at(&fixture->content->art, &bout->scene, &bout->match, 1);
                assert_in_range(at.x, 0, apart + GIVE);
                held_ticks++;
            }
        }
        assert_true(held_ticks > 0);
    }
}

static void the_tallest_fighter_jumps_in_front_of_the_life_bars(void **state) {
    enum { BARS_END_Y = 40 };
    FighterFixture *fixture = *state;
    const FightArt *art = &fixture->content->art;
    const Bout *bout = &fixture->session.bout;
    const Fighter *jumper = &bout->match.side[0].fighter;
    fighter_fixture_start_direct(fixture, "marlo", "bram", NULL);
    fixture->closed[0] = BUTTON_UP;
    int ticks_among_the_bars = 0;
    for (int tick = 0; tick < LONGEST_WAIT; tick++) {
        fighter_fixture_run(fixture, 1);
        Sprite body = figure_posed(art, look_of_fighter(jumper), scene_pose(art, &bout->match, 0));
        Point head = figure_mark(body, MARK_HEAD, 1);
        Point at =
            scene_to_screen(&bout->scene, scene_fighter_at(art, &bout->scene, &bout->match, 0));
        assert_true(at.y + head.y >= 0);
        if (at.y + head.y < BARS_END_Y) {
            bout_draw(art, bout, fixture->ui);
            uint32_t drawn =
                fixture->ui->canvas->pixels[(at.y + head.y) * SCREEN_W + at.x + head.x];
            assert_int_equal(RGB(drawn), body.palette->colour[sprite_index_at(body, head)]);
            ticks_among_the_bars++;
        }
    }
    assert_true(ticks_among_the_bars > 0);
}

static void a_replay_that_is_joined_in_the_flash_of_a_super_names_that_super(void **state) {
    static ReplayViewer viewer;
    static const int QUARTER_CIRCLES[] = {2, 3, 6, 2, 3, 6};
    FighterFixture *fixture = *state;
    const FightArt *art = &fixture->content->art;
    Bout *bout = &fixture->session.bout;
    int wen = roster_find(art->roster, "wen");
    ReplayCursor cursor;
    Match match;
    fighter_fixture_start_direct(fixture, "wen", "wen", NULL);
    viewer.replay.label = (ReplayLabel){match_setup_single(wen, wen), .direct = true};
    viewer.replay.label.setup.team[0].full_gauge = true;
    replay_rewind(art->roster, &viewer.replay, &cursor, &match);
    for (int tick = 0; match.freeze != SUPER_FREEZE_TICKS / 2; tick++) {
        int step = min_int(tick / 2, COUNT_OF(QUARTER_CIRCLES) - 1);
        Buttons held[SEATS] = {direction_buttons(QUARTER_CIRCLES[step], 1)};
        held[0] |= step == COUNT_OF(QUARTER_CIRCLES) - 1 ? BUTTON_C : 0;
        match_tick(art->roster, &match, held);
        replay_append(&viewer.replay, &cursor, held, &match);
        assert_true(tick < LONGEST_WAIT);
    }
    viewer_seek(art, &viewer, cursor.tick);
    assert_true(viewer_work(art, &viewer, bout));
    assert_int_equal(bout->scene.side[0].super_move, match.side[0].fighter.action.move);
    fighter_fixture_draw(fixture);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        FIGHTER_TEST(the_green_bar_drains_in_20_ticks_and_the_red_one_behind_it_in_60),
        FIGHTER_TEST(a_second_hit_drains_on_from_where_the_bars_were),
        FIGHTER_TEST(spark_sound_and_pose_start_on_the_contact_tick_and_tell_its_kind),
        FIGHTER_TEST(the_camera_scrolls_and_keeps_both_fighters_on_the_screen),
        FIGHTER_TEST(a_body_knocked_out_in_either_corner_lies_wholly_in_the_picture),
        FIGHTER_TEST(classic_versus_play_has_no_hints_or_damage_figures),
        FIGHTER_TEST(a_rope_never_draws_its_catch_farther_off_than_they_stood),
        FIGHTER_TEST(the_tallest_fighter_jumps_in_front_of_the_life_bars),
        FIGHTER_TEST(a_replay_that_is_joined_in_the_flash_of_a_super_names_that_super),
    };
    return cmocka_run_group_tests(tests, fighter_fixture_open, fighter_fixture_close);
}
