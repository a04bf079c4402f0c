#include "cabinet/screens/opening.h"

#include "base/rng.h"
#include "base/utf8.h"
#include "cabinet/screens/look.h"
#include "cabinet/screens/sunrise.h"

/* The cues, in ticks. */
enum {
    STRIKE = OPENING_STRIKE_TICK,
    DAWN_TICKS = 70,
    NAME_AT = STRIKE + 30,
    NAME_SPREAD = 36,
    DROP_TICKS = 14,
    BOUNCE_TICKS = 12,
    TITLES_AT = NAME_AT + NAME_SPREAD + 30,
    SHINE_EVERY = 130,
    SHINE_TICKS = 36,
};

enum { COIN_RADIUS = 26, NAME_Y = 150, NAME_ROOM = SCREEN_W - 32, PLATE_Y = 268, PLATE_H = 28 };

static void draw_splash(Ui *ui, int age) {
    enum { COINS = 28, RINGS = 3, RING_TICKS = 50 };
    for (int ring = 0; ring < RINGS; ring++) {
        int since = age - ring * 8;
        int half = ease_out(0, SCREEN_W / 2, since, RING_TICKS);
        canvas_ellipse(ui->canvas, (Point){SCREEN_W / 2, SUNRISE_HORIZON + 2}, half, half / 24,
                       RGBA(COLOUR_CREAM, since < 0 ? 0 : ease_linear(110, 0, since, RING_TICKS)));
    }
    for (int i = 0; i < COINS; i++) {
        int across = (int)(rng_noise(i, 7) % 120) - 60;
        int up = 50 + (int)(rng_noise(i, 8) % 60);
        int height = (up * age - age * age * 5 / 4) / 10;
        if (height > 0) {
            look_coin(ui, (Point){SCREEN_W / 2 + across * age / 12, SUNRISE_HORIZON - height},
                      5 + i % 5, age * 3 + i * 11);
        }
    }
}

static int letter_drop(int age) {
    if (age < DROP_TICKS) {
        return ease_in(-NAME_Y - 50, 0, age, DROP_TICKS);
    }
    return age < DROP_TICKS + BOUNCE_TICKS ? -sine_wave(age - DROP_TICKS, 2 * BOUNCE_TICKS, 10) : 0;
}

/* The name a letter at a time, each at its own height. */
static void draw_letters(Ui *ui, const char *name, TextStyle style, Point offset, int tick) {
    int count = text_length(name);
    int height = text_line_height(style.font);
    int left = (SCREEN_W - text_width(ui, style.font, name)) / 2 - height / 8;
    const char *rest = name;
    for (int i = 0; i < count; i++) {
        const char *start = rest;
        utf8_next(&rest);
        Phrase letter = phrase_format("%.*s", (int)(rest - start), start);
        Phrase so_far = phrase_format("%.*s", (int)(rest - name), name);
        int x = left + text_width(ui, style.font, so_far.text) -
                text_width(ui, style.font, letter.text);
        int age = tick - NAME_AT - i * NAME_SPREAD / count;
        int y = NAME_Y - height / 2 + letter_drop(age) + sine_wave(tick - i * 12, 140, 2);
        text_draw(ui, (Rect){x + offset.x, y + offset.y, 2 * height, height}, letter.text, style);
    }
}

static void draw_name(Ui *ui, const char *name, int tick) {
    Font font = look_fitting_font(ui, name, FONT_HUGE, NAME_ROOM);
    int step = font == FONT_HUGE ? 3 : 2;
    TextStyle side = {.font = font, .italic = true, .colour = RGB(0x3020a0), .lower = COLOUR_INK};
    TextStyle face = {.font = font, .italic = true, .colour = COLOUR_WHITE, .lower = RGB(0x30a8f8)};
    for (int layer = 2; layer > 0; layer--) {
        draw_letters(ui, name, side, (Point){layer * step / 2, layer * step}, tick);
    }
    draw_letters(ui, name, face, (Point){0, 0}, tick);

    int shine = (tick - TITLES_AT + SHINE_EVERY) % SHINE_EVERY;
    if (tick >= TITLES_AT && shine < SHINE_TICKS) {
        int half = text_width(ui, font, name) / 2 + 30;
        int x = SCREEN_W / 2 + ease_linear(-half, half, shine, SHINE_TICKS);
        TextStyle gleam = {.font = font, .italic = true, .bare = true, .colour = COLOUR_WHITE};
        Rect before = canvas_clip(ui->canvas, (Rect){x - 12, 0, 24, SCREEN_H});
        draw_letters(ui, name, gleam, (Point){0, 0}, tick);
        ui->canvas->clip = before;
        look_glint(ui, (Point){x, NAME_Y - text_line_height(font) / 3},
                   sine_wave(shine, 2 * SHINE_TICKS, 16), COLOUR_WHITE);
    }
}

static void draw_titles(const Lineup *lineup, Ui *ui, int tick) {
    enum { GAP = 20, WIDEST = 230 };
    int count = lineup_offered_among(lineup, lineup->count);
    int width = min_int(WIDEST, NAME_ROOM / max_int(count, 1) - GAP);
    int x = (SCREEN_W - count * (width + GAP) + GAP) / 2;
    for (int game = 0; game < lineup->count; game++) {
        if (!lineup_offers(lineup, &lineup->slot[game])) {
            continue;
        }
        const char *title = tr_keyf(ui, "%s.title", lineup->slot[game].game->name);
        int from = x < SCREEN_W / 2 ? -width - GAP : SCREEN_W + GAP;
        Rect plate = {ease_out(from, x, tick - TITLES_AT - game * 10, 24), PLATE_Y, width, PLATE_H};
        Colour colour = look_game_colour(game);
        look_slant(ui, rect_inset(plate, -3), COLOUR_INK);
        look_slant(ui, rect_inset(plate, -1), colour);
        look_slant(ui, rect_inset(plate, 1), colour_mix(colour, COLOUR_INK, 180));
        text_draw(ui, plate, title, widget_gold(look_fitting_font(ui, title, FONT_HEADING, width)));
        x += width + GAP;
    }
}

void opening_draw_logo(const char *name, Ui *ui) {
    enum { COIN_Y = 72, LANDED = TITLES_AT - 1 };
    sunrise_draw_sky(ui, 0, 0);
    look_coin(ui, (Point){SCREEN_W / 2, COIN_Y}, COIN_RADIUS, 0);
    draw_name(ui, name, LANDED);
    sunrise_draw_sea(ui, 0, 0);
}

void opening_draw(const Lineup *lineup, const char *name, Ui *ui, int tick) {
    enum { FLASH_TICKS = 12 };
    int dawn = ease_out(0, 255, tick - STRIKE, DAWN_TICKS);
    sunrise_draw_sky(ui, tick, dawn);
    Rect before = canvas_clip(ui->canvas, (Rect){0, 0, SCREEN_W, SUNRISE_HORIZON});
    if (tick < STRIKE) {
        look_coin(ui, (Point){SCREEN_W / 2, ease_in(-10, SUNRISE_HORIZON, tick, STRIKE)},
                  COIN_RADIUS, tick * 3);
    } else if (tick >= NAME_AT) {
        draw_name(ui, name, tick);
    }
    ui->canvas->clip = before;
    sunrise_draw_sea(ui, tick, dawn);
    if (tick >= STRIKE) {
        draw_splash(ui, tick - STRIKE);
    }
    draw_titles(lineup, ui, tick);
    if (tick >= STRIKE && tick < STRIKE + FLASH_TICKS) {
        canvas_fill(ui->canvas, SCREEN_BOX,
                    RGBA(COLOUR_CREAM, ease_out(170, 0, tick - STRIKE, FLASH_TICKS)));
    }
}
