#include "support/test.h"

#include <string.h>

#include "games/fighter/view/scene.h"
#include "tools/bake/output.h"
#include "tools/bake/scene/scene.h"
#include "ui/catalog.h"

#define GAP RGB(0x01fe02)

static void paint(const Stage *stage, Canvas *canvas, Point camera, int tick) {
    canvas_fill(canvas, SCREEN_BOX, GAP);
    stage_draw(stage, canvas, camera, tick);
}

static bool check_stage(const char *path, void *checked, Error *error) {
    const char *file = strrchr(path, '/') + 1;
    Stage *stage = stage_load(phrase_format("%.*s", (int)strcspn(file, "."), file).text, error);
    assert_non_null(stage);
    Canvas canvas = canvas_new(SCREEN_W, SCREEN_H);
    for (int view = 0; view < 9; view++) {
        Point camera = {(view % 3 - 1) * STAGE_CAMERA_REACH, view / 3 * STAGE_CAMERA_RISE_MOST / 2};
        paint(stage, &canvas, camera, view * 600);
        for (int i = 0; i < SCREEN_W * SCREEN_H; i++) {
            if (canvas.pixels[i] == GAP) {
                fail_msg("%s: a gap at %d, %d with the camera at %d, %d", file, i % SCREEN_W,
                         i / SCREEN_W, camera.x, camera.y);
            }
        }
    }
    canvas_free(&canvas);
    stage_free(stage);
    ++*(int *)checked;
    return true;
}

static void every_stage_fills_the_screen_wherever_the_camera_goes(void **state) {
    (void)state;
    int checked = 0;
    Error error;
    assert_true(file_each(path_asset("stages").text, ".scene", check_stage, &checked, &error));
    assert_int_equal(checked, 8);
}

static int pixels_changed_by(const Stage *stage, Onlookers onlookers) {
    Canvas calm = canvas_new(SCREEN_W, SCREEN_H);
    Canvas roused = canvas_new(SCREEN_W, SCREEN_H);
    int changed = 0;
    stage_draw(stage, &calm, (Point){0, 0}, 0);
    stage_draw_reacting(stage, &roused, (Point){0, 0}, 0, onlookers);
    for (int i = 0; i < SCREEN_W * SCREEN_H; i++) {
        changed += calm.pixels[i] != roused.pixels[i];
    }
    canvas_free(&calm);
    canvas_free(&roused);
    return changed;
}

static bool check_reactions(const char *path, void *context, Error *error) {
    enum { MIDWAY = FLINCH_TICKS / 2, SEEN_PIXELS = 1000 };
    (void)context;
    const char *file = strrchr(path, '/') + 1;
    Stage *stage = stage_load(phrase_format("%.*s", (int)strcspn(file, "."), file).text, error);
    assert_non_null(stage);
    for (CrowdMood mood = CROWD_CALM + 1; mood < CROWD_MOODS; mood++) {
        if (pixels_changed_by(stage, (Onlookers){mood, MIDWAY, FLINCH_TICKS}) < SEEN_PIXELS) {
            fail_msg("%s: %s is hardly seen", file, stage_reaction_name("crowd", mood).text);
        }
        assert_int_equal(
            pixels_changed_by(stage, (Onlookers){mood, FLINCH_TICKS - 1, FLINCH_TICKS}), 0);
    }
    stage_free(stage);
    return true;
}

static void every_stages_onlookers_flinch_and_cheer_in_view_of_the_middle(void **state) {
    (void)state;
    Error error;
    assert_true(file_each(path_asset("stages").text, ".scene", check_reactions, NULL, &error));
}

static void onlookers_flinch_at_a_heavy_hit_but_not_a_light_one_and_cheer_a_knockout(void **state) {
    (void)state;
    Onlookers onlookers = {0};
    Match match = {.phase = MATCH_FIGHT, .event = {{.kind = FIGHT_HIT}}, .event_count = 1};
    onlookers_watch(&onlookers, &match, false);
    assert_int_equal(onlookers.mood, CROWD_CALM);
    match.event[0].weight = WEIGHT_HEAVY;
    onlookers_watch(&onlookers, &match, false);
    assert_int_equal(onlookers.mood, CROWD_FLINCHING);
    match.phase = MATCH_KO;
    onlookers_watch(&onlookers, &match, false);
    assert_int_equal(onlookers.mood, CROWD_CHEERING);
    match = (Match){.phase = MATCH_READY};
    for (int tick = 0; tick < READY_TICKS; tick++) {
        onlookers_watch(&onlookers, &match, false);
    }
    assert_int_equal(onlookers.mood, CROWD_CALM);
}

static bool bake(const char *recipe, Error *error) {
    return bake_run(&SCENE_BAKER, test_file("a.scene", recipe).text, NULL, 0,
                    test_path("a.atlas").text, error);
}

static void a_ramp_runs_down_a_mirrored_shape(void **state) {
    (void)state;
    Error error;
    assert_true(bake("ramp two 000011 000022\nlayer a -9 0 18 9\n"
                     "rect 2 0 3 4 two down 1 flat mirror\n",
                     &error));
    Atlas *atlas = atlas_load(test_path("a.atlas").text, &error);
    Sprite sprite = clip_sprite(atlas_clip(atlas, "a"), 0);
    assert_memory_equal(&sprite.image->box, (&(Rect){-5, 0, 10, 4}), sizeof(Rect));
    assert_int_equal(sprite.palette->colour[sprite_index_at(sprite, (Point){-3, 1})], RGB(0x11));
    assert_int_equal(sprite.palette->colour[sprite_index_at(sprite, (Point){4, 2})], RGB(0x22));
    assert_int_equal(sprite_index_at(sprite, (Point){0, 2}), 0);
    atlas_free(atlas);
}

static void a_faulty_scene_is_refused_with_its_line(void **state) {
    (void)state;
    static const char *const CASES[][2] = {
        {"rect 0 0 1 1 ffffff\n", "a.scene:1: a shape belongs after"},
        {"layer a 0 0 9 9\nrect 0 0 1 1 mauve\n", "a.scene:2: a paint that is not a ramp"},
        {"layer a 0 0 9 9\nrect 0 0 1 1 ffffff ribs 0 1\n", "a.scene:2: number 1 of ribs"},
        {"group a\nuse a 0 0\n", "a.scene:2: there is no group 'a' above"},
        {"\nshow sky 5\n", "a.scene:2: there is no layer 'sky'"},
        {"layer a 0 0 9 9\n\nshow a 5 spin\n", "a.scene:3: unknown option 'spin'"},
        {"include a.scene\n", "includes go more than"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Error error;
        assert_false(bake(CASES[i][0], &error));
        assert_contains(error.text, CASES[i][1]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_stage_fills_the_screen_wherever_the_camera_goes),
        cmocka_unit_test(every_stages_onlookers_flinch_and_cheer_in_view_of_the_middle),
        cmocka_unit_test(onlookers_flinch_at_a_heavy_hit_but_not_a_light_one_and_cheer_a_knockout),
        cmocka_unit_test(a_ramp_runs_down_a_mirrored_shape),
        cmocka_unit_test(a_faulty_scene_is_refused_with_its_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
