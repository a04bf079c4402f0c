#include "cabinet/screens/sunrise.h"

#include <stdlib.h>

#include "base/rng.h"
#include "cabinet/screens/look.h"

enum { HORIZON = SUNRISE_HORIZON, SUN_RADIUS = 104, SUN_Y = 158, FULL = 255 };

#define SHADOW RGB(0x1a0c2c)
#define WINDOW RGB(0xffd060)

static Colour sky_colour(int y, int dawn) {
    enum { BAND_H = 8, STOP_H = 60 };
    static const Colour STOPS[] = {RGB(0x100828), RGB(0x301458), RGB(0x781c70),
                                   RGB(0xd83868), RGB(0xff9048), RGB(0xffc070)};
    int band = (y + y % 2 * 3) / BAND_H * BAND_H;
    int lit = max_int(0, band - (FULL - dawn) * 2 / 3);
    return colour_mix(STOPS[lit / STOP_H], STOPS[lit / STOP_H + 1], lit % STOP_H * FULL / STOP_H);
}

static void draw_stars(Ui *ui, int tick) {
    enum { STARS = 90, BRIGHT_EVERY = 9 };
    for (int i = 0; i < STARS; i++) {
        Point at = {(int)(rng_noise(i, 1) % SCREEN_W), (int)(rng_noise(i, 2) % 150)};
        int twinkle = sine_wave(tick + i * 37, 70 + i, 90);
        if (i % BRIGHT_EVERY == 0) {
            look_glint(ui, at, 2 + twinkle / 40, RGBA(COLOUR_CREAM, 220 - at.y));
        }
        canvas_plot(ui->canvas, at.x, at.y, RGBA(COLOUR_WHITE, max_int(0, 160 + twinkle - at.y)));
    }
}

static void draw_rays(Ui *ui, Point sun, int tick, int dawn) {
    enum { RAYS = 14, TURN = RAYS * 240, REACH = 520 };
    for (int i = 0; i < RAYS; i++) {
        Point corners[3] = {sun};
        for (int edge = 1; edge < COUNT_OF(corners); edge++) {
            int phase = tick + i * TURN / RAYS + edge * TURN / RAYS * 2 / 5;
            corners[edge] = (Point){sun.x + sine_wave(phase, TURN, REACH),
                                    sun.y - sine_wave(phase + TURN / 4, TURN, REACH)};
        }
        canvas_polygon(ui->canvas, corners, COUNT_OF(corners), RGBA(0xffb070, dawn / 11));
    }
}

/* Drawn a row at a time, leaving slits that widen towards the water. */
static void draw_sun(Ui *ui, Point sun, int tick) {
    enum { SLIT_PITCH = 14 };
    int half = 0;
    for (int row = -SUN_RADIUS; row < SUN_RADIUS; row++) {
        while (half * half + row * row < SUN_RADIUS * SUN_RADIUS) {
            half++;
        }
        while (half > 0 && half * half + row * row > SUN_RADIUS * SUN_RADIUS) {
            half--;
        }
        if (wrap_int(row - tick / 5, SLIT_PITCH) >= (row + 6) / 16) {
            int depth = (row + SUN_RADIUS) / 6 * 6;
            Colour colour =
                colour_mix(RGB(0xfff090), RGB(0xff4060), ease_linear(0, FULL, depth, 170));
            canvas_fill(ui->canvas, (Rect){sun.x - half, sun.y + row, 2 * half, 1}, colour);
        }
    }
}

static void draw_clouds(Ui *ui, int tick, int dawn) {
    enum { CLOUDS = 7, ROUND = SCREEN_W + 200 };
    for (int i = 0; i < CLOUDS; i++) {
        int y = 62 + i * 19;
        int x = (i * 331 + tick * (2 + i % 3) / 12) % ROUND - 100;
        int length = 44 + (int)(rng_noise(i, 3) % 40);
        Colour body = colour_mix(sky_colour(y, dawn), SHADOW, 70);
        Colour lining = colour_mix(body, RGB(0xff9878), dawn * 2 / 3);
        canvas_ellipse(ui->canvas, (Point){x, y + 1}, length, 3, lining);
        canvas_ellipse(ui->canvas, (Point){x, y}, length, 3, body);
        canvas_ellipse(ui->canvas, (Point){x + length / 4, y - 4}, length / 2, 3, body);
    }
}

static void draw_town(Ui *ui, int shift, int tallest, Colour colour, int seed) {
    enum { CLEAR_OF_SUN = 96, WINDOW_PITCH = 5 };
    for (int x = -30, i = 0; x < SCREEN_W + 30; i++) {
        uint32_t noise = rng_noise(i, seed);
        int width = 12 + (int)(noise % 16);
        int room = abs(x + width / 2 - SCREEN_W / 2) - CLEAR_OF_SUN;
        int height =
            ease_linear(0, tallest / 3 + (int)((noise >> 8) % (uint32_t)tallest), room, 130);
        Rect block = {x + shift, HORIZON - height, width, height};
        canvas_fill(ui->canvas, block, colour);
        for (int y = block.y + 3; y < HORIZON - 3; y += WINDOW_PITCH) {
            for (int across = 2; across < width - 3; across += WINDOW_PITCH - 1) {
                if (rng_noise(i * 32 + across, y + seed) % 5 == 0) {
                    canvas_fill(ui->canvas, (Rect){block.x + across, y, 2, 2},
                                colour_mix(colour, WINDOW, colour == SHADOW ? 230 : 90));
                }
            }
        }
        x += width;
    }
}

static void draw_crane(Ui *ui, int x, int height, int tick) {
    Canvas *canvas = ui->canvas;
    int boom = HORIZON - height;
    int reach = height * 3 / 4;
    for (int leg = 0; leg < 2; leg++) {
        canvas_fill(canvas, (Rect){x + leg * 20, boom, 3, height}, SHADOW);
        for (int y = boom + 4; y < HORIZON; y += 20) {
            canvas_line(canvas, (Point){x + leg * 22, y}, (Point){x + 22 - leg * 22, y + 20},
                        SHADOW);
        }
    }
    Point peak = {x + 11, boom - 26};
    canvas_fill(canvas, (Rect){x - 24, boom, reach + 24, 4}, SHADOW);
    canvas_fill(canvas, (Rect){x - 24, boom - 8, 20, 10}, SHADOW);
    canvas_fill(canvas, (Rect){peak.x - 1, peak.y, 3, 26}, SHADOW);
    for (int stay = -1; stay <= 2; stay++) {
        canvas_line(canvas, peak, (Point){x + (stay < 0 ? -22 : reach * stay / 2), boom}, SHADOW);
    }
    Point load = {x + reach - 16 + sine_wave(tick + x, 200, 2), boom + height / 3};
    canvas_line(canvas, (Point){x + reach - 16, boom}, load, SHADOW);
    canvas_fill(canvas, (Rect){load.x - 11, load.y, 23, 9}, SHADOW);
    look_glint(ui, peak, (tick + x) % 80 < 30 ? 3 : 0, COLOUR_RED);
}

static void draw_tower(Ui *ui, int x, int tick) {
    enum { TIERS = 6, TIER_H = 27 };
    Canvas *canvas = ui->canvas;
    for (int tier = 0; tier < TIERS; tier++) {
        int half = 30 - tier * 4;
        int top = HORIZON - (tier + 1) * TIER_H;
        canvas_fill(canvas, (Rect){x - half, top, 2 * half, TIER_H}, SHADOW);
        canvas_fill(canvas, (Rect){x - half, top, 1, TIER_H}, RGB(0xa04070));
        canvas_fill(canvas, (Rect){x - half - 3, top, 2 * half + 6, 4}, SHADOW);
        for (int merlon = -half - 3; merlon < half + 3; merlon += 6) {
            canvas_fill(canvas, (Rect){x + merlon, top - 3, 4, 3}, SHADOW);
        }
        /* The light climbs from floor to floor. */
        Colour light = tick / 40 % TIERS == tier ? COLOUR_CYAN : WINDOW;
        for (int side = -1; side <= 1; side += tier < 3 ? 1 : 2) {
            canvas_fill(canvas, (Rect){x + side * half / 2 - 1, top + 10, 3, 7}, light);
            canvas_plot(canvas, x + side * half / 2, top + 9, light);
        }
    }
    int eaves = HORIZON - TIERS * TIER_H;
    Point roof[] = {{x, eaves - 36}, {x + 10, eaves}, {x - 10, eaves}};
    canvas_polygon(canvas, roof, COUNT_OF(roof), SHADOW);
    look_glint(ui, roof[0], 8 + sine_wave(tick, 60, 3), COLOUR_CYAN);
    look_glint(ui, roof[0], 3, COLOUR_WHITE);
}

void sunrise_draw_sky(Ui *ui, int tick, int dawn) {
    Rect before = canvas_clip(ui->canvas, (Rect){0, 0, SCREEN_W, HORIZON});
    Point sun = {SCREEN_W / 2, ease_linear(HORIZON + SUN_RADIUS, SUN_Y, dawn, FULL)};
    for (int y = 0; y < HORIZON; y++) {
        canvas_fill(ui->canvas, (Rect){0, y, SCREEN_W, 1}, sky_colour(y, dawn));
    }
    draw_stars(ui, tick);
    draw_rays(ui, sun, tick, dawn);
    draw_clouds(ui, tick, dawn);
    draw_sun(ui, sun, tick);
    draw_town(ui, -tick / 60, 50, colour_mix(sky_colour(170, dawn), SHADOW, 120), 4);
    draw_town(ui, -tick / 30, 24, SHADOW, 5);
    draw_crane(ui, 44 - tick / 30, 118, tick);
    draw_crane(ui, 130 - tick / 30, 62, tick);
    draw_tower(ui, 592 - tick / 30, tick);
    ui->canvas->clip = before;
}

void sunrise_draw_sea(Ui *ui, int tick, int dawn) {
    Canvas *canvas = ui->canvas;
    for (int depth = 0; HORIZON + depth < SCREEN_H; depth++) {
        int wave = 4000 / (depth + 24) + tick / 4;
        int shift = sine_wave(wave * 8 + depth * 13 + tick, 64, 1 + depth / 9);
        int source = clamp_int(HORIZON - 1 - depth * 3 / 2 + sine_wave(wave, 9, 2), 0, HORIZON - 1);
        int murk = 50 + depth + (wave % 5 == 0 ? 30 : 0);
        const uint32_t *from = &canvas->pixels[source * canvas->w];
        int y = HORIZON + depth;
        canvas_fill(canvas, (Rect){0, y, -shift, 1}, RGB(from[0]));
        canvas_fill(canvas, (Rect){SCREEN_W - shift, y, shift, 1}, RGB(from[SCREEN_W - 1]));
        canvas_copy(canvas, (Point){-shift, y}, canvas, (Rect){0, source, SCREEN_W, 1});
        canvas_fill(canvas, (Rect){0, y, SCREEN_W, 1}, RGBA(0x280c58, murk));
    }
    canvas_fill(canvas, (Rect){0, HORIZON, SCREEN_W, 1}, RGBA(COLOUR_CREAM, dawn / 2));
}
