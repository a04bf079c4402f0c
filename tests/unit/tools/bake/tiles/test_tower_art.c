/* What the shipped art must be for the map to read well. */
#include "games/tower/pack/pack.h"
#include "gfx/sprite.h"
#include "support/test.h"
#include "ui/catalog.h"

enum { SIDE_PX = 32, GIANT_PX = 7 * SIDE_PX, ZONES = 5 };

static int load_atlas(void **state) {
    Error error = {0};
    *state = atlas_load_baked("tower", &error);
    return *state ? 0 : -1;
}

static int free_atlas(void **state) {
    atlas_free(*state);
    return 0;
}

typedef struct {
    int mean, highest; /* 0..255 */
} Brightness;

static int level_of(Colour colour) {
    return (int)(3 * (colour >> 16 & 0xff) + 6 * (colour >> 8 & 0xff) + (colour & 0xff)) / 10;
}

/* Over every variant. Fails on a hole, through which the last frame would show. */
static Brightness ground_brightness(const Atlas *atlas, const char *kind, int zone) {
    const Clip *clip = atlas_clip(atlas, phrase_format("%s_%d", kind, zone).text);
    assert_non_null(clip);
    int total = 0;
    int highest = 0;
    for (int step = 0; step < clip->step_count; step++)
        for (int i = 0; i < SIDE_PX * SIDE_PX; i++) {
            Sprite sprite = clip->step[step].sprite;
            int index = sprite_index_at(sprite, (Point){i % SIDE_PX, i / SIDE_PX});
            Colour colour = sprite.palette->colour[index];
            assert_true(index != 0 && colour >> 24 == 0xff);
            int level = level_of(colour);
            total += level;
            highest = max_int(highest, level);
        }
    return (Brightness){total / (clip->step_count * SIDE_PX * SIDE_PX), highest};
}

static void floors_are_dark_and_walls_stand_out_from_them(void **state) {
    enum { FLOOR_MEAN_MOST = 80, FLOOR_HIGHEST = 128, CONTRAST_LEAST = 30 };
    for (int zone = 1; zone <= ZONES; zone++) {
        Brightness floor = ground_brightness(*state, "floor", zone);
        assert_in_range(floor.mean, 0, FLOOR_MEAN_MOST);
        assert_in_range(floor.highest, 0, FLOOR_HIGHEST);
        assert_in_range(ground_brightness(*state, "wall", zone).mean, floor.mean + CONTRAST_LEAST,
                        255);
        assert_true(ground_brightness(*state, "wall_front", zone).mean > floor.mean);
    }
}

static bool moves(const Clip *clip) {
    for (int step = 1; step < clip->step_count; step++)
        if (clip->step[step].sprite.image != clip->step[0].sprite.image)
            return true;
    return false;
}

static void every_monster_moves_and_fills_its_cells(void **state) {
    static Problems problems;
    TowerPack *pack = tower_pack_load("assets/tower", &problems);
    assert_non_null(pack);
    for (int i = 0; i < pack->monster_count; i++) {
        const Clip *clip = atlas_clip(*state, pack->monster[i].look);
        assert_non_null(clip);
        assert_true(clip->loops && moves(clip));
        int side = pack->monster[i].large ? 3 * SIDE_PX : SIDE_PX;
        Rect box = clip->step[0].sprite.image->box;
        assert_in_range(box.w, side / 2, box.x < 0 && side > SIDE_PX ? GIANT_PX : side);
    }
    tower_pack_free(pack);
}

static void the_last_boss_is_the_largest(void **state) {
    Rect king = atlas_clip(*state, "king_of_night")->step[0].sprite.image->box;
    Rect dragon = atlas_clip(*state, "dragon")->step[0].sprite.image->box;
    assert_true(king.w > dragon.w && king.h > dragon.h);
    assert_true(king.y >= -GIANT_PX / 2 && king.x >= -GIANT_PX / 2);
}

/* Of the pixels that it paints, and how many of the cell's they are. */
static int prop_brightness(Sprite sprite, int *painted) {
    int total = 0;
    *painted = 0;
    for (int i = 0; i < SIDE_PX * SIDE_PX; i++) {
        int index = sprite_index_at(sprite, (Point){i % SIDE_PX, i / SIDE_PX});
        Colour colour = sprite.palette->colour[index];
        *painted += index != 0;
        total += index ? level_of(colour) * (int)(colour >> 24) / 255 : 0;
    }
    return total / max_int(*painted, 1);
}

static void flat_props_are_as_dim_as_floors_and_furniture_fills_its_cell(void **state) {
    enum {
        COVER_MEAN_MOST = 90,
        MARK_MEAN_MOST = 128,
        FURNITURE_PIXELS_LEAST = SIDE_PX * SIDE_PX * 6 / 10
    };
    for (int kind = NO_PROP + 1; kind < PROP_KINDS; kind++) {
        const Clip *clip = atlas_clip(*state, phrase_format("prop_%s", prop_kind(kind)->name).text);
        assert_non_null(clip);
        assert_true(!prop_kind(kind)->joins || clip->step_count == 1 << HEADINGS);
        int painted = 0;
        int mean = prop_brightness(clip->step[0].sprite, &painted);
        if (prop_kind(kind)->place == PROP_ON_FLOOR) {
            assert_in_range(mean, 0,
                            painted > SIDE_PX * SIDE_PX / 2 ? COVER_MEAN_MOST : MARK_MEAN_MOST);
        } else if (prop_kind(kind)->place == PROP_AS_WALL) {
            assert_in_range(painted, FURNITURE_PIXELS_LEAST, SIDE_PX * SIDE_PX);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(floors_are_dark_and_walls_stand_out_from_them),
        cmocka_unit_test(every_monster_moves_and_fills_its_cells),
        cmocka_unit_test(the_last_boss_is_the_largest),
        cmocka_unit_test(flat_props_are_as_dim_as_floors_and_furniture_fills_its_cell),
    };
    return cmocka_run_group_tests(tests, load_atlas, free_atlas);
}
