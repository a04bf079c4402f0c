#include "games/fighter/view/decor.h"

#include "base/rng.h"
#include "gfx/stamp.h"

TextStyle decor_lettering(Font font, Align align, Colour lower) {
    return (TextStyle){
        .font = font, .align = align, .colour = COLOUR_WHITE, .lower = lower, .italic = true};
}

void decor_slant(Canvas *canvas, Rect box, int lean, Colour top, Colour bottom) {
    for (int row = 0; row < box.h; row++) {
        int shift = lean * (box.h - 1 - 2 * row + box.h) / (2 * box.h) - lean / 2;
        canvas_fill(canvas, (Rect){box.x + shift, box.y + row, box.w, 1},
                    colour_mix(top, bottom, row * 255 / box.h));
    }
}

void decor_plate(Canvas *canvas, Rect box, int lean, Colour body, Colour rim) {
    decor_slant(canvas, box, lean, body, colour_mix(body, COLOUR_INK, 150));
    canvas_fill(canvas, (Rect){box.x + lean / 2, box.y, box.w, 1}, rim);
    canvas_fill(canvas, (Rect){box.x - lean / 2, box.y + box.h - 1, box.w, 1}, rim);
}

void decor_streaks(Canvas *canvas, Rect box, Theme theme, int tick, int heading) {
    enum { BAND = 4, LONGEST = 260, TRACK = SCREEN_W + LONGEST };
    Rect outer = canvas_clip(canvas, box);
    for (int y = 0; y < box.h; y += BAND) {
        Colour glow = colour_mix(theme.dark, theme.mid, sine_wave(y + BAND / 2, 2 * box.h, 150));
        canvas_fill(canvas, (Rect){box.x, box.y + y, box.w, BAND}, glow);
        uint32_t luck = rng_noise(y, 1);
        int length = 40 + (int)(luck % (LONGEST - 40));
        int speed = 10 + (int)(luck >> 8 & 15);
        int x = wrap_int((int)(luck >> 12) + heading * speed * (tick % TRACK), TRACK) - LONGEST;
        Colour streak = luck >> 28 < 3 ? theme.light : luck >> 28 < 10 ? theme.mid : theme.dark;
        streak = colour_mix(glow, streak, 170);
        canvas_fill(canvas, (Rect){x, box.y + y + 1, length, 1}, streak);
        canvas_fill(canvas, (Rect){x + length / 4, box.y + y + 2, length / 2, 1}, streak);
    }
    canvas->clip = outer;
}

void decor_rays(Canvas *canvas, Point centre, Colour colour, int tick) {
    enum { RAYS = 14, RAY_STEPS = 120, CIRCLE = RAYS * RAY_STEPS, REACH = 2 * SCREEN_W };
    for (int ray = 0; ray < RAYS; ray++) {
        Point corner[3] = {centre};
        for (int edge = 0; edge < 2; edge++) {
            int angle = ray * RAY_STEPS + edge * RAY_STEPS * 2 / 5 + tick % CIRCLE;
            corner[1 + edge] = (Point){centre.x + sine_wave(angle + CIRCLE / 4, CIRCLE, REACH),
                                       centre.y + sine_wave(angle, CIRCLE, REACH)};
        }
        canvas_polygon(canvas, corner, COUNT_OF(corner), colour);
    }
}

void decor_embers(Canvas *canvas, Rect box, Colour colour, int tick) {
    enum { PIXELS_A_MOTE = 4000, SWAY_TICKS = 140 };
    for (int i = 0; i < box.w * box.h / PIXELS_A_MOTE; i++) {
        uint32_t luck = rng_noise(i, 7);
        int size = 1 + (int)(luck >> 30) / 2;
        int risen = ((int)(luck >> 10 & 0xfff) + tick * (2 + (int)(luck >> 24 & 3)) / 4) % box.h;
        int x = box.x + (int)(luck % (uint32_t)box.w) + sine_wave(tick + i * 17, SWAY_TICKS, 6);
        canvas_fill(canvas, (Rect){x, box.y + box.h - risen, size, size},
                    RGBA(colour, 255 - risen * 230 / box.h));
    }
}

typedef struct {
    int radius;
    Colour top, bottom;
} Diamond;

static bool make_diamond(Canvas *sheet, Point centre, const void *context) {
    const Diamond *diamond = context;
    for (int y = -diamond->radius - 1; y <= diamond->radius + 1; y++) {
        int half = diamond->radius - max_int(y, -y);
        canvas_fill(sheet, (Rect){centre.x - half - 1, centre.y + y, 2 * half + 3, 1}, COLOUR_INK);
        canvas_fill(sheet, (Rect){centre.x - half, centre.y + y, 2 * half + 1, 1},
                    y <= 0 ? diamond->top : diamond->bottom);
    }
    return true;
}

void decor_diamond(Canvas *canvas, Point centre, int radius, Colour top, Colour bottom) {
    Stamp stamp = {hash_quick(hash_quick(0, (uint64_t)top << 32 | bottom), (uint64_t)radius),
                   rect_inset((Rect){0, 0, 1, 1}, -radius - 1), make_diamond,
                   &(Diamond){radius, top, bottom}};
    stamp_draw(canvas, &stamp, centre, 0);
}

void decor_stage(const FightArt *art, Canvas *canvas, int stage, int tick, int darkness) {
    enum { PAN_TICKS = 40 * TICKS_PER_SECOND, PAN_PIXELS = 180 };
    Point camera = {sine_wave(tick, PAN_TICKS, PAN_PIXELS), 0};
    stage_draw(art->stage[stage].stage, canvas, camera, tick);
    if (darkness > 0) {
        canvas_fill(canvas, SCREEN_BOX, RGBA(COLOUR_INK, darkness));
    }
}

void decor_footer(Canvas *canvas) {
    enum { TOP = 322 };
    canvas_fill(canvas, (Rect){0, TOP, SCREEN_W, SCREEN_H - TOP}, COLOUR_INK);
}
