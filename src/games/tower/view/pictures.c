/* The pictures that fill the screen: the title, its logo, and the prologue over them. */
#include "base/rng.h"
#include "games/tower/view/parts.h"

enum { MOTES = 36 };

void tower_motes_draw(const TowerView *view) {
    int64_t tick = view->ui->tick;
    for (int i = 0; i < MOTES; i++) {
        uint32_t noise = rng_noise(i, 1);
        int x = (int)(noise % SCREEN_W) + sine_wave(tick + i * 31, 240, 8);
        int y = SCREEN_H - (int)(((noise >> 10) + tick * (2 + i % 4) / 12) % SCREEN_H);
        int size = 1 + (i % 5 == 0);
        canvas_fill(view->canvas, (Rect){x, y, size, size},
                    RGBA(COLOUR_CREAM, 130 + sine_wave(tick + i * 17, 100, 120)));
    }
}

void tower_title_draw(const TowerView *view, Point offset) {
    sprite_draw(view->canvas, clip_sprite(view->art->title, view->ui->tick), offset);
    tower_motes_draw(view);
}

void tower_logo_draw(const TowerView *view, Point centre) {
    centre.y += sine_wave(view->ui->tick, 200, 2);
    sprite_draw(view->canvas, clip_sprite(view->art->logo[view->ui->language], view->ui->tick),
                centre);
}

void tower_prologue_draw(const TowerView *view) {
    enum { WORDS_W = 460, PAD = 14 };
    const TowerPlayback *playback = view->playback;
    if (playback->line == NO_LINE) {
        return;
    }
    const char *text = tower_text(&view->pack->line[playback->line].text, view->ui->language);
    int text_h = text_line_count(view->ui, FONT_TEXT, text, WORDS_W) * LINE_H;
    int height = max_int(text_h, 3 * LINE_H) + 2 * PAD;
    Rect band = {0, BAND_BOTTOM - height, SCREEN_W, height};
    canvas_fill(view->canvas, band, RGBA(COLOUR_INK, 205));
    tower_chrome_rule(view->canvas, (Point){0, band.y}, SCREEN_W, view->accent);
    tower_chrome_rule(view->canvas, (Point){0, band.y + band.h}, SCREEN_W, view->accent);
    TextStyle style = tower_view_text(ALIGN_CENTRE, COLOUR_CREAM);
    style.hidden = ease_linear(text_length(text), 0, playback->line_age,
                               tower_playback_typing_ticks(playback, view->pack));
    text_draw_wrapped(
        view->ui, (Rect){(SCREEN_W - WORDS_W) / 2, band.y + (height - text_h) / 2, WORDS_W, text_h},
        text, style);
}

void tower_medal_draw(const TowerView *view, Point top, TowerMedal medal, int age) {
    enum { WIDTH = 64, HEIGHT = 80, DISC_Y = 53, DROP_PX = 40, DROP_TICKS = 12, NAME_W = 84 };
    static const char *const NAMES[MEDAL_KINDS] = {"bronze", "silver", "gold"};
    if (age < 0) {
        return;
    }
    int landed = age - DROP_TICKS;
    if (landed >= 0) {
        int radius = ease_out(20, 38, landed, DROP_TICKS) + sine_wave(age, 70, 2);
        canvas_ellipse(view->canvas, (Point){top.x, top.y + DISC_Y}, radius, radius,
                       RGBA(COLOUR_CREAM, ease_linear(200, 30, landed, 2 * DROP_TICKS)));
        text_draw(view->ui, (Rect){top.x - NAME_W / 2, top.y + HEIGHT + 10, NAME_W, 20},
                  tr_keyf(view->ui, "tower.medal.%s", NAMES[medal]), widget_gold(FONT_HEADING));
    }
    sprite_draw_styled(view->canvas, clip_sprite(view->art->medal[medal], age),
                       (Point){top.x - WIDTH / 2, top.y - ease_in(DROP_PX, 0, age, DROP_TICKS)},
                       (SpriteStyle){.fade = ease_linear(255, 0, age, DROP_TICKS / 2)});
}
