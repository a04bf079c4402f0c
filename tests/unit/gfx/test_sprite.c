#include "support/test.h"

#include "base/rng.h"
#include "gfx/span_cache.h"
#include "gfx/sprite.h"
#include "gfx/unpack.h"
#include "gfx/unpack_budget.h"
#include "tools/bake/output.h"

/* Wider than a run can be long. */
enum { WIDE = 600, TALL = 7, BACKGROUND = 0x102030 };
static const Point ORIGIN = {250, 5};
static const Colour COLOURS[] = {0, RGB(0xff0000), RGB(0x00ff00), RGB(0xf0f0f0)};

static int index_at(int x, int y) {
    if (x < 0 || y < 0 || x >= WIDE || y >= TALL || y == 0 || y == 4) {
        return 0;
    }
    return y == 1 ? 1 + x % 3 : y == 2 ? x > WIDE - 9 : (int)(rng_noise(x, y) % 4);
}

/* Phase 0 has steps of 1 and 3 ticks, and phase 2 one more. Step N has palette N. */
static bool bake_sample(Bake *bake, const char *recipe_path, Error *error) {
    (void)error;
    static uint8_t indices[WIDE * TALL];
    for (int i = 0; i < WIDE * TALL; i++) {
        indices[i] = (uint8_t)index_at(i % WIDE, i / WIDE);
    }
    bake_note_source(bake, recipe_path);
    int image = bake_add_image(bake, &(BakePicture){indices, WIDE, TALL, ORIGIN});
    bake_add_clip(bake, "sample", true);
    bake_add_step(bake, image, bake_add_palette(bake, "a", COLOURS, COUNT_OF(COLOURS)), 1, 0);
    bake_add_step(bake, image, bake_add_palette(bake, "b", COLOURS, COUNT_OF(COLOURS)), 3, 0);
    bake_add_step(bake, image, bake_add_palette(bake, "c", COLOURS, COUNT_OF(COLOURS)), 2, 2);
    return true;
}

static int bake_atlas(void **state) {
    Error error;
    Path recipe = test_file("sample.recipe", "first");
    bake_run(&(Baker){"recipe", bake_sample}, recipe.text, NULL, 0, test_path("a.atlas").text,
             &error);
    *state = atlas_load(test_path("a.atlas").text, &error);
    return *state ? 0 : -1;
}

static int free_atlas(void **state) {
    atlas_free(*state);
    return 0;
}

static int divide_down(int value, int by) {
    return (value - wrap_int(value, by)) / by;
}

static void a_sprite_lands_exactly_however_it_is_flipped_zoomed_and_clipped(void **state) {
    Sprite sprite = clip_sprite(atlas_clip(*state, "sample"), 0);
    Canvas canvas = canvas_new(90, 24);
    Rng rng = rng_seeded(1);
    for (int round = 0; round < 300; round++) {
        canvas.clip = (Rect){0, 0, canvas.w, canvas.h};
        canvas_fill(&canvas, canvas.clip, RGB(BACKGROUND));
        canvas_clip(&canvas,
                    (Rect){rng_below(&rng, 9), rng_below(&rng, 9), 1 + rng_below(&rng, 90), 20});
        Point at = {rng_between(&rng, -400, 400), rng_between(&rng, -5, 35)};
        SpriteStyle style = {.flip = round % 2, .zoom = 1 + round % 3};
        sprite_draw_styled(&canvas, sprite, at, style);
        for (int i = 0; i < canvas.w * canvas.h; i++) {
            Point pixel = {i % canvas.w, i / canvas.w};
            int across = style.flip ? at.x - 1 - pixel.x : pixel.x - at.x;
            int index = index_at(ORIGIN.x + divide_down(across, style.zoom),
                                 ORIGIN.y + divide_down(pixel.y - at.y, style.zoom));
            bool drawn = index && rect_contains(canvas.clip, pixel);
            assert_int_equal(canvas.pixels[i], drawn ? COLOURS[index] : RGB(BACKGROUND));
        }
    }
    canvas_free(&canvas);
}

static void added_light_stops_at_white(void **state) {
    Sprite sprite = clip_sprite(atlas_clip(*state, "sample"), 0);
    Canvas canvas = canvas_new(3, 1);
    canvas_fill(&canvas, canvas.clip, RGB(BACKGROUND));
    sprite_draw_styled(&canvas, sprite, (Point){ORIGIN.x, ORIGIN.y - 1},
                       (SpriteStyle){.add = true});
    assert_int_equal(canvas.pixels[0] & 0xffffff, 0xff2030);
    assert_int_equal(canvas.pixels[2] & 0xffffff, 0xffffff);
    canvas_free(&canvas);
}

static void a_clip_loops_and_its_phases_stretch(void **state) {
    const Clip *clip = atlas_clip(*state, "sample");
    assert_string_equal(clip_sprite(clip, 5).palette->name, "c");
    assert_string_equal(clip_sprite(clip, 6).palette->name, "a");
    assert_string_equal(clip_phase_sprite(clip, 0, 2, 12).palette->name, "a");
    assert_string_equal(clip_phase_sprite(clip, 0, 3, 12).palette->name, "b");
    assert_string_equal(clip_phase_sprite(clip, 0, 99, 12).palette->name, "b");
    assert_string_equal(clip_phase_sprite(clip, 1, 0, 5).palette->name, "b");
}

static void a_bake_goes_stale_when_its_source_changes(void **state) {
    (void)state;
    assert_true(bake_is_fresh(test_path("a.atlas").text));
    test_file("sample.recipe", "second");
    assert_false(bake_is_fresh(test_path("a.atlas").text));
}

static void an_atlas_that_is_cut_short_is_refused_by_name(void **state) {
    (void)state;
    Error error;
    FileData file;
    assert_true(file_read(test_path("a.atlas").text, 1 << 20, &file, &error));
    for (size_t size = 0; size < file.size; size += 37) {
        assert_true(file_write(test_path("cut.atlas").text, file.data, size, &error));
        assert_null(atlas_load(test_path("cut.atlas").text, &error));
        assert_contains(error.text, "cut.atlas: ");
    }
    free(file.data);
}

/* Its own images are not yet in the cache. */
static Atlas *load_copy(const char *name, size_t spoilt_at) {
    Error error;
    FileData file;
    assert_true(file_read(test_path("a.atlas").text, 1 << 20, &file, &error));
    if (spoilt_at > 0) {
        file.data[file.size - spoilt_at] ^= 1;
    }
    assert_true(file_write(test_path(name).text, file.data, file.size, &error));
    free(file.data);
    return atlas_load(test_path(name).text, &error);
}

static Sprite sample_of(const Atlas *atlas, int tick) {
    return clip_sprite(atlas_clip(atlas, "sample"), tick);
}

static void an_atlas_that_is_replaced_while_in_use_still_draws(void **state) {
    (void)state;
    Error error;
    Atlas *atlas = load_copy("in-use.atlas", 0);
    assert_true(file_write(test_path("in-use.atlas").text, "", 0, &error));
    assert_non_null(unpack_spans(sample_of(atlas, 0), false, 1));
    atlas_free(atlas);
}

static void a_damaged_picture_draws_nothing(void **state) {
    (void)state;
    Atlas *atlas = load_copy("damaged.atlas", 100);
    assert_null(unpack_spans(sample_of(atlas, 0), false, 1));
    atlas_free(atlas);
}

static void a_picture_past_the_budget_gives_the_frame_up(void **state) {
    (void)state;
    enum { WORK = 2000000 };
    for (int has_room = 0; has_room <= 1; has_room++) {
        Atlas *atlas = load_copy("budget.atlas", 0);
        unpack_budget_begin(has_room ? 2 * WORK : WORK);
        assert_true(unpack_budget_take(WORK));
        assert_int_equal(unpack_spans(sample_of(atlas, 0), false, 1) != NULL, has_room);
        assert_int_equal(unpack_budget_end(), has_room);
        assert_non_null(unpack_spans(sample_of(atlas, 0), false, 1));
        atlas_free(atlas);
    }
}

static void only_a_light_frame_unpacks_ahead_and_only_at_its_end(void **state) {
    (void)state;
    enum { WORK = 2000000 };
    for (int is_light = 0; is_light <= 1; is_light++) {
        Atlas *atlas = load_copy("budget.atlas", 0);
        uint64_t before = span_cache_turnover();
        unpack_budget_begin(WORK);
        sprite_prefetch(sample_of(atlas, 0), (SpriteStyle){0});
        assert_true(unpack_budget_take(is_light ? 1 : WORK));
        assert_int_equal(span_cache_turnover(), before);
        unpack_with_spare_work();
        assert_true(unpack_budget_end());
        assert_int_equal(span_cache_turnover() > before, is_light);
        atlas_free(atlas);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_sprite_lands_exactly_however_it_is_flipped_zoomed_and_clipped),
        cmocka_unit_test(added_light_stops_at_white),
        cmocka_unit_test(a_clip_loops_and_its_phases_stretch),
        cmocka_unit_test(a_bake_goes_stale_when_its_source_changes),
        cmocka_unit_test(an_atlas_that_is_cut_short_is_refused_by_name),
        cmocka_unit_test(an_atlas_that_is_replaced_while_in_use_still_draws),
        cmocka_unit_test(a_damaged_picture_draws_nothing),
        cmocka_unit_test(a_picture_past_the_budget_gives_the_frame_up),
        cmocka_unit_test(only_a_light_frame_unpacks_ahead_and_only_at_its_end),
    };
    return cmocka_run_group_tests(tests, bake_atlas, free_atlas);
}
