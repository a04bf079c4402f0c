#include "games/tower/sprint/view/awards.h"

#include "base/rng.h"

enum { TURN = 1440 /* of the beams' angles */ };

Colour sprint_award_colour(SprintAward award) {
    static const Colour COLOURS[AWARD_KINDS] = {COLOUR_EDGE,   COLOUR_CYAN, RGB(0xe08848),
                                                RGB(0xb0c0e0), COLOUR_GOLD, RGB(0xff78d0)};
    return COLOURS[award];
}

const char *sprint_award_name(Ui *ui, SprintAward award) {
    static const char *const NAMES[AWARD_KINDS] = {"none",   "none", "bronze",
                                                   "silver", "gold", "crown"};
    return tr_keyf(ui, "sprint.award.%s", NAMES[award]);
}

void sprint_award_draw_icon(const TowerView *view, SprintAward award, Point at, bool lit) {
    if (award >= AWARD_BRONZE) {
        sprite_draw_styled(view->canvas,
                           clip_sprite(view->art->award_icon[award - AWARD_BRONZE], 0), at,
                           (SpriteStyle){.tint = lit ? 0 : RGBA(COLOUR_NIGHT, 120)});
    }
}

void sprint_award_draw(const TowerView *view, SprintAward award, Point centre, int zoom, int age) {
    enum { WIDTH = 64, HEIGHT = 80, FALL_TICKS = 10, FLASH_LASTS = 14 };
    if (award < AWARD_BRONZE || age < 0) {
        return;
    }
    const Clip *clip =
        award == AWARD_CROWN ? view->art->crown : view->art->medal[award - AWARD_BRONZE];
    int lift = ease_in(HEIGHT * zoom, 0, age, FALL_TICKS) + sine_wave(age, 110, zoom * 2);
    int flash = age < FALL_TICKS ? 0 : ease_linear(255, 0, age - FALL_TICKS, FLASH_LASTS);
    sprite_draw_styled(view->canvas, clip_sprite(clip, age),
                       (Point){centre.x - WIDTH * zoom / 2, centre.y - HEIGHT * zoom / 2 - lift},
                       (SpriteStyle){.zoom = zoom,
                                     .tint = flash ? RGBA(COLOUR_WHITE, flash) : 0,
                                     .fade = ease_linear(255, 0, age, FALL_TICKS / 2)});
}

static int notch_x(Rect bar, SprintAward award) {
    return bar.x + 1 + (bar.w - 3) * sprint_award_percent(award) / 100;
}

void sprint_meter_draw(const TowerView *view, Rect bar, int percent) {
    Colour colour = sprint_award_colour(sprint_award_at(percent));
    Rect inner = rect_inset(bar, 1);
    tower_chrome_socket(view->canvas, bar);
    canvas_gradient(view->canvas, (Rect){inner.x, inner.y, inner.w * percent / 100, inner.h},
                    colour_mix(colour, COLOUR_WHITE, 130), colour_mix(colour, COLOUR_INK, 70));
    for (SprintAward award = AWARD_BRONZE; award < AWARD_KINDS; award++) {
        canvas_fill(view->canvas, (Rect){notch_x(bar, award), inner.y, 1, inner.h},
                    percent > sprint_award_percent(award) ? COLOUR_INK
                                                          : sprint_award_colour(award));
    }
}

void sprint_meter_draw_icons(const TowerView *view, Rect bar, int percent) {
    for (SprintAward award = AWARD_BRONZE; award < AWARD_KINDS; award++) {
        bool lit = percent >= sprint_award_percent(award);
        sprint_award_draw_icon(
            view, award, (Point){notch_x(bar, award) - ICON_PX / 2, bar.y - ICON_PX - 1 - 2 * lit},
            lit);
    }
}

static Point towards(Point centre, int64_t angle, int reach) {
    return (Point){centre.x + sine_wave(angle + TURN / 4, TURN, reach),
                   centre.y + sine_wave(angle, TURN, reach)};
}

void sprint_rays_draw(const TowerView *view, Point centre, int reach, Colour colour) {
    enum { RAYS = 12 };
    for (int i = 0; i < RAYS; i++) {
        int64_t angle = view->ui->tick + i * TURN / RAYS;
        Point corners[] = {centre, towards(centre, angle, reach),
                           towards(centre, angle + TURN / RAYS * 2 / 5, reach)};
        canvas_polygon(view->canvas, corners, COUNT_OF(corners), colour);
    }
}

void sprint_confetti_draw(const TowerView *view, Rect box, int age) {
    static const Colour COLOURS[] = {COLOUR_GOLD, COLOUR_RED, COLOUR_CYAN, COLOUR_GREEN,
                                     COLOUR_WHITE};
    for (int i = 0; i < box.w / 8; i++) {
        uint32_t noise = rng_noise(i, 7);
        int fall = age * (4 + i % 5) / 4 - (int)(noise >> 12) % box.h;
        int width = 3 + sine_wave(age + i * 5, 22 + i % 9, 2);
        if (fall > 0) {
            int x = box.x + (int)(noise % (uint32_t)box.w) + sine_wave(age + i * 13, 80, 7);
            canvas_fill(view->canvas, (Rect){x - width / 2, box.y + fall % box.h, width, 4},
                        COLOURS[i % COUNT_OF(COLOURS)]);
        }
    }
}

/* The hero runs along the meter, and each award lights as he passes it. */
void sprint_poster_draw(const TowerView *view, Rect box, int tick) {
    enum { RUN_TICKS = 150, LOOP_TICKS = 240, MARGIN = 16 };
    Rect clip = canvas_clip(view->canvas, box);
    int percent = ease_linear(0, 100, tick % LOOP_TICKS, RUN_TICKS);
    SprintAward award = sprint_award_at(percent);
    Point middle = {box.x + box.w / 2, box.y + (box.h - CELL_PX - 16) / 2};
    canvas_gradient(view->canvas, box, RGB(0x501860), RGB(0xc03840));
    sprint_rays_draw(view, middle, box.w, RGBA(COLOUR_GOLD, percent == 100 ? 90 : 40));
    const char *title = tr(view->ui, "sprint.title");
    bool is_roomy = box.h > 2 * text_line_height(FONT_HUGE) &&
                    text_width(view->ui, FONT_HUGE, title) + MARGIN < box.w;
    text_draw(view->ui, (Rect){box.x, box.y, box.w, 2 * (middle.y - box.y)}, title,
              widget_gold(is_roomy ? FONT_HUGE : FONT_LARGE));
    Rect bar = {box.x + MARGIN, box.y + box.h - 13, box.w - 2 * MARGIN, 9};
    sprint_meter_draw(view, bar, percent);
    sprint_meter_draw_icons(view, bar, percent);
    Point hero = {bar.x - CELL_PX + 4 + (bar.w - 4) * percent / 100, bar.y - CELL_PX};
    if (award == AWARD_CROWN) {
        hero.y -= max_int(sine_wave(tick, 30, 6), 0);
        sprint_award_draw_icon(view, award, (Point){hero.x + ICON_PX / 2, hero.y - 12}, true);
    }
    sprite_draw(view->canvas,
                award == AWARD_CROWN
                    ? tower_clip_step(view->art->hero[HEADING_DOWN], 0)
                    : tower_clip_step(view->art->hero[HEADING_RIGHT], 1 + tick / 4 % 4),
                hero);
    view->canvas->clip = clip;
}
