/* Scaling and the busiest fight frame, each timed in alternation with what a builder would use
 * instead. docs/performance.md has the method. */
#include <SDL.h>
#include <math.h>

#include "base/memory.h"
#include "games/fighter/game.h"
#include "gfx/scaler.h"
#include "gfx/sprite.h"
#include "gfx/unpack.h"
#include "tools/bench/fights.h"
#include "tools/bench/sprite_log.h"

enum { OUT_W = 1920, OUT_H = 1080, ROUNDS = 15, FRAMES = 20 };

#define SCALE_TARGET 0.6
#define FRAME_TARGET 0.30

typedef struct {
    SDL_Surface *surface;
    Point corner;
} Blit;

typedef struct {
    GameFixture *fixture;
    Scaler *scaler;
    SDL_Surface *small, *large, *screen[SCALER_BUFFERS];
    Blit blit[SPRITE_LOG_MOST];
    int blit_count;
} Race;

static SDL_Surface *new_surface(int w, int h, Uint32 format) {
    return SDL_CreateRGBSurfaceWithFormat(0, w, h, 32, format);
}

static Colour styled(Colour colour, SpriteStyle style) {
    return RGBA(colour_mix(colour, style.tint, (int)(style.tint >> 24)),
                (int)(colour >> 24) * (255 - style.fade) / 255);
}

/* The peer gets it coloured, mirrored and enlarged ahead of time. */
static Blit make_blit(const LoggedSprite *drawn) {
    SpriteStyle style = drawn->style;
    int zoom = max_int(style.zoom, 1);
    Rect box = drawn->sprite.image->box;
    Rect bounds = unpack_bounds(drawn->sprite.image, style.flip, zoom);
    bool opaque = drawn->sprite.palette->opaque && !style.fade && !style.add;
    SDL_Surface *surface = new_surface(
        bounds.w, bounds.h, opaque ? SDL_PIXELFORMAT_XRGB8888 : SDL_PIXELFORMAT_ARGB8888);
    Colour *pixels = surface->pixels;
    for (int i = 0; i < bounds.w * bounds.h; i++) {
        int column = i % bounds.w / zoom;
        Point point = {box.x + (style.flip ? box.w - 1 - column : column),
                       box.y + i / bounds.w / zoom};
        int index = sprite_index_at(drawn->sprite, point);
        pixels[i] = index ? styled(drawn->sprite.palette->colour[index], style) : 0;
    }
    SDL_SetColorKey(surface, opaque, 0);
    SDL_SetSurfaceRLE(surface, true);
    return (Blit){surface, {drawn->at.x + bounds.x, drawn->at.y + bounds.y}};
}

/* Every row counts as changed, as when the camera moves. */
static void our_scale(Race *race, int frame) {
    canvas_touch(race->fixture->ui->canvas, SCREEN_BOX);
    SDL_Surface *screen = race->screen[frame % SCALER_BUFFERS];
    scaler_take(race->scaler, race->fixture->ui->canvas, 0);
    scaler_write(race->scaler, frame % SCALER_BUFFERS, screen->pixels, (size_t)screen->pitch);
}

static void plain_copy(Race *race, int frame) {
    memcpy(race->screen[frame % SCALER_BUFFERS]->pixels, race->large->pixels,
           (size_t)race->large->pitch * OUT_H);
}

static void our_frame(Race *race, int frame) {
    game_fixture_draw(race->fixture);
    our_scale(race, frame);
}

static void sdl_frame(Race *race, int frame) {
    for (const Blit *blit = race->blit; blit < race->blit + race->blit_count; blit++) {
        SDL_BlitSurface(blit->surface, NULL, race->small,
                        &(SDL_Rect){blit->corner.x, blit->corner.y});
    }
    SDL_BlitScaled(race->small, NULL, race->screen[frame % SCALER_BUFFERS], NULL);
}

typedef void (*Runner)(Race *race, int frame);

/* Our best round over theirs. */
static double time_ratio(Race *race, Runner ours, Runner theirs) {
    const Runner runners[] = {ours, theirs};
    double best[] = {INFINITY, INFINITY};
    for (int round = 0; round < ROUNDS * COUNT_OF(runners); round++) {
        int side = round % COUNT_OF(runners);
        double start = bench_seconds();
        for (int frame = 0; frame < FRAMES; frame++) {
            runners[side](race, frame);
        }
        best[side] = fmin(best[side], bench_seconds() - start);
    }
    return best[0] / best[1];
}

static void run_race(Race *race, const FightFrame *frame, BenchReport *report) {
    race->scaler = scaler_new((ScalerSetup){OUT_W, OUT_H});
    race->small = new_surface(SCREEN_W, SCREEN_H, SDL_PIXELFORMAT_XRGB8888);
    SDL_Surface **larges[] = {&race->large, &race->screen[0], &race->screen[1]};
    for (int i = 0; i < COUNT_OF(larges); i++) {
        *larges[i] = new_surface(OUT_W, OUT_H, SDL_PIXELFORMAT_XRGB8888);
        SDL_FillRect(*larges[i], NULL, 1); /* or every page would be the kernel's one blank page */
    }
    fights_return_to(race->fixture, frame);
    sprite_log_start();
    game_fixture_frame(race->fixture);
    const SpriteLog *log = sprite_log_stop();
    race->blit_count = log->count;
    for (int i = 0; i < race->blit_count; i++) {
        race->blit[i] = make_blit(&log->drawn[i]);
    }
    bench_add(report, (BenchFigure){"scale_1080p_vs_memcpy",
                                    time_ratio(race, our_scale, plain_copy), 0, SCALE_TARGET});
    bench_add(report, (BenchFigure){"frame_1080p_vs_sdl2", time_ratio(race, our_frame, sdl_frame),
                                    0, FRAME_TARGET});

    for (int i = 0; i < race->blit_count; i++) {
        SDL_FreeSurface(race->blit[i].surface);
    }
    for (int i = 0; i < COUNT_OF(larges); i++) {
        SDL_FreeSurface(*larges[i]);
    }
    SDL_FreeSurface(race->small);
    scaler_free(race->scaler);
}

bool bench_peers(BenchReport *report, Error *error) {
    GameFixture *fixture = game_fixture_open(&FIGHTER_GAME, error);
    if (!fixture) {
        return false;
    }
    Fights fights;
    bool played = fights_play(fixture, &fights, error);
    if (played) {
        Race *race = memory_new(1, sizeof *race);
        race->fixture = fixture;
        run_race(race, &fights.busiest, report);
        free(race);
    }
    game_fixture_close(fixture);
    return played;
}
