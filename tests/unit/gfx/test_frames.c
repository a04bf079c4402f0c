/* What must hold for every frame of both games, in their demos and under a masher. */
#include "support/test.h"

#include <string.h>

#include "base/rng.h"
#include "games/fighter/game.h"
#include "games/fighter/session/session.h"
#include "games/tower/game.h"
#include "gfx/unpack.h"
#include "tools/bench/game_fixture.h"
#include "ui/backdrop.h"

static volatile int allocations;

#ifdef __SANITIZE_ADDRESS__
void note_allocation(void) __asm__("__sanitizer_malloc_hook");
void note_allocation(void) {
    allocations++;
}
#else
void *libc_malloc(size_t size) __asm__("__libc_malloc");
void *libc_calloc(size_t count, size_t size) __asm__("__libc_calloc");
void *libc_realloc(void *old, size_t size) __asm__("__libc_realloc");
void *counted_malloc(size_t size) __asm__("malloc");
void *counted_calloc(size_t count, size_t size) __asm__("calloc");
void *counted_realloc(void *old, size_t size) __asm__("realloc");

void *counted_malloc(size_t size) {
    allocations++;
    return libc_malloc(size);
}

void *counted_calloc(size_t count, size_t size) {
    allocations++;
    return libc_calloc(count, size);
}

void *counted_realloc(void *old, size_t size) {
    allocations++;
    return libc_realloc(old, size);
}
#endif

/* Even visits are demos, and odd ones are played at random. The language changes every two. */
static void begin_visit(GameFixture *fixture, int visit) {
    Error error;
    GameLaunch launch = {visit % 2 ? LAUNCH_PLAY : LAUNCH_DEMO, {true}, (uint64_t)visit, visit / 2};
    fixture->ui->language = visit / 2 % language_count();
    assert_true(game_fixture_begin(fixture, launch, &error));
}

static void mash(GameFixture *fixture, Rng *rng) {
    static Buttons closed;
    if (rng_below(rng, 6) == 0) {
        closed = (Buttons)(1 << rng_below(rng, rng_below(rng, 3) ? 5 : 8));
    }
    pad_advance(&fixture->input.pad[0], closed);
    game_fixture_tick(fixture);
    int in_ticks = allocations;
    game_fixture_fetch(fixture);
    allocations = in_ticks;
}

static GameFixture *open_fixture(const Game *game) {
    Error error;
    GameFixture *fixture = game_fixture_open(game, &error);
    assert_non_null(fixture);
    return fixture;
}

static void neither_game_allocates_in_a_tick_or_a_draw(void **state) {
    (void)state;
    enum { TICKS = 1500, DRAW_EVERY = 15 };
    const Game *const games[] = {&FIGHTER_GAME, &TOWER_GAME};
    Rng rng = rng_seeded(1);
    for (int i = 0; i < COUNT_OF(games); i++) {
        allocations = 0;
        GameFixture *fixture = open_fixture(games[i]);
        assert_true(allocations > 0);
        allocations = 0;
        for (int visit = 0; visit < test_size(4, 40); visit++) {
            begin_visit(fixture, visit);
            for (int tick = 0; tick < TICKS; tick++) {
                mash(fixture, &rng);
                if (tick % DRAW_EVERY == 0) {
                    game_fixture_draw(fixture);
                }
            }
        }
        assert_int_equal(allocations, 0);
        game_fixture_close(fixture);
    }
}

static void a_ghost_learns_and_is_stored_with_no_allocation(void **state) {
    (void)state;
    GameFixture *fixture = open_fixture(&FIGHTER_GAME);
    Rng rng = rng_seeded(1);
    const char *name = ((const FightContent *)fixture->content)->art.roster->character[0].name;
    GameLaunch launch = {LAUNCH_DIRECT, .words = (const char *[]){name, name}, .word_count = 2};
    Error error;
    assert_true(game_fixture_begin(fixture, launch, &error));
    fixture->input.seat[0] = (GameSeat){1, "ABC", &fixture->records};
    allocations = 0;
    bool stored = false;
    for (int tick = 0; !stored && tick < 5 * 60 * TICKS_PER_SECOND; tick++) {
        mash(fixture, &rng);
        for (int i = 0; i < fixture->events.count; i++) {
            stored |= strncmp(fixture->events.event[i].name, "ghost.", strlen("ghost.")) == 0;
        }
    }
    assert_true(stored);
    assert_int_equal(allocations, 0);
    game_fixture_close(fixture);
}

static void assert_as_if_painted_afresh(GameFixture *fixture, Ui *fresh) {
    fresh->tick = fixture->ui->tick;
    fresh->language = fixture->ui->language;
    fresh->backdrop->ground_key = 0;
    fixture->game->draw(fixture->content, fixture->state, fresh);
    for (int i = 0; i < SCREEN_W * SCREEN_H; i++) {
        if (RGB(fresh->canvas->pixels[i]) != RGB(fixture->ui->canvas->pixels[i])) {
            fail_msg("(%d, %d) is stale at tick %d", i % SCREEN_W, i / SCREEN_W, (int)fresh->tick);
        }
    }
}

static void the_towers_kept_picture_is_never_stale(void **state) {
    (void)state;
    enum { TICKS = 900, DRAW_EVERY = 2 };
    GameFixture *fixture = open_fixture(&TOWER_GAME);
    Error error;
    Ui *fresh = ui_open(&error);
    assert_non_null(fresh);
    Rng rng = rng_seeded(2);
    for (int visit = 0; visit < test_size(6, 28); visit++) {
        begin_visit(fixture, visit);
        for (int tick = 0; tick < TICKS; tick++) {
            mash(fixture, &rng);
            if (tick % DRAW_EVERY == 0) {
                game_fixture_draw(fixture);
            }
            if (tick % (DRAW_EVERY * test_size(13, 1)) == 0) {
                assert_as_if_painted_afresh(fixture, fresh);
            }
        }
    }
    ui_close(fresh);
    game_fixture_close(fixture);
}

static bool unpack_atlas(const char *path, void *context, Error *error) {
    Atlas *atlas = atlas_load(path, error);
    assert_non_null(atlas);
    for (int i = 0; i < atlas_clip_count(atlas); i++) {
        const Clip *clip = atlas_clip_at(atlas, i);
        for (const ClipStep *step = clip->step; step < clip->step + clip->step_count; step++) {
            bool blank = !step->sprite.image || rect_is_empty(step->sprite.image->box);
            if (!blank && !unpack_spans(step->sprite, false, 1)) {
                fail_msg("%s: '%s' is too large to be drawn", path, clip->name);
            }
            ++*(int *)context;
        }
    }
    atlas_free(atlas);
    return true;
}

static void every_baked_picture_fits_the_cache(void **state) {
    (void)state;
    Error error;
    int pictures = 0;
    assert_true(file_each("assets/baked", ".atlas", unpack_atlas, &pictures, &error));
    assert_true(pictures > 1000);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(neither_game_allocates_in_a_tick_or_a_draw),
        cmocka_unit_test(a_ghost_learns_and_is_stored_with_no_allocation),
        cmocka_unit_test(the_towers_kept_picture_is_never_stale),
        cmocka_unit_test(every_baked_picture_fits_the_cache),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
