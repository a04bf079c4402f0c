#include "games/fighter/view/hud.h"

#include "games/fighter/view/decor.h"
#include "games/fighter/view/lettering.h"
#include "gfx/stamp.h"

enum { HURRY_SECONDS = 10, BAR_TONES = 5 };

static const Rect FACE_BOX = {7, 9, FACE_SIZE, FACE_SIZE};
static const Rect LIFE_BOX = {56, 17, 222, 13};
static const Rect BARS_BOX = {50, 0, SCREEN_W - 100, 56}; /* all between the two faces */
static const Rect GUARD_BOX = {206, 36, 80, 3};
static const Rect GAUGE_BOX = {42, 343, 128, 8};
static const Rect NAME_BOX = {56, 34, 120, 18};

/* From a bar's top row to its bottom one. */
typedef Colour BarTones[BAR_TONES];
static const BarTones LIFE_TONES = {0xffe8ffc0, 0xff98f858, 0xff48d838, 0xff20a838, 0xff147840};
static const BarTones LOW_TONES = {0xffffffff, 0xfffff8b0, 0xffffdc40, 0xfff8b020, 0xffd87818};
static const BarTones LOST_TONES = {0xffffa088, 0xfff84838, 0xffe02030, 0xffb01030, 0xff800c30};
static const BarTones EMPTY_TONES = {0xff140c28, 0xff201838, 0xff2c2048, 0xff342858, 0xff403068};
static const BarTones POWER_TONES = {0xffe0ffff, 0xff80e0ff, 0xff38a8f8, 0xff2878e8, 0xff2050b8};
static const BarTones GUARD_TONES = {0xffe0f0ff, 0xffa8c8f8, 0xffa8c8f8, 0xff6888d8, 0xff6888d8};

/* Bars lean towards the middle of the screen as they go down: one pixel for every two rows. */
static void bar_row(Canvas *canvas, int side, Rect bar, int row, int from, int to, Colour colour) {
    Rect span = {bar.x + from + (row + 4) / 2 - 2, bar.y + row, to - from, 1};
    canvas_fill(canvas, side_box(side, span), colour);
}

static void bar_fill(Canvas *canvas, int side, Rect bar, int from, int to, const BarTones tones) {
    for (int row = 0; row < bar.h; row++) {
        int tone = row == 0 ? 0 : 1 + (row - 1) * (BAR_TONES - 1) / (bar.h - 1);
        bar_row(canvas, side, bar, row, from, to, tones[tone]);
    }
}

typedef struct {
    int side;
    Rect bar;
    Colour metal;
} BarFrame;

static bool make_bar_frame(Canvas *canvas, Point origin, const void *context) {
    const BarFrame *frame = context;
    int side = frame->side;
    Rect bar = frame->bar;
    bar.x += side == 0 ? origin.x : -origin.x;
    bar.y += origin.y;
    for (int row = -3; row < bar.h + 3; row++) {
        int shade = (row + 2) * 170 / (bar.h + 4);
        bar_row(canvas, side, bar, row, -4, bar.w + 4, COLOUR_INK);
        if (row >= -2 && row < bar.h + 2) {
            bar_row(canvas, side, bar, row, -3, bar.w + 3,
                    colour_mix(frame->metal, COLOUR_PANEL, shade));
        }
        if (row >= -1 && row < bar.h + 1) {
            bar_row(canvas, side, bar, row, -1, bar.w + 1, COLOUR_INK);
        }
    }
    bar_fill(canvas, side, bar, 0, bar.w, EMPTY_TONES);
    return true;
}

static void bar_frame(Canvas *canvas, int side, Rect bar, Colour metal) {
    const BarFrame frame = {side, bar, metal};
    Rect bounds = {bar.x - 6, bar.y - 3, bar.w + bar.h / 2 + 12, bar.h + 6};
    Stamp stamp = {hash_bytes(HASH_START, &frame, sizeof frame), side_box(side, bounds),
                   make_bar_frame, &frame};
    stamp_draw(canvas, &stamp, (Point){0, 0}, 0);
}

/* Rounds up, so that the last point of life still shows. */
static int share_of(int width, int value, int full) {
    return (width * clamp_int(value, 0, full) + full - 1) / full;
}

static void draw_life(Canvas *canvas, const FightScene *scene, int side) {
    enum { GLINT_TRACK = 900, GLINT_SPEED = 5, GLINT_W = 7 };
    const LifeBar *life = &scene->side[side].life;
    int end = LIFE_BOX.w;
    int front = end - share_of(end, life_bar_front(life), LIFE_FULL);
    int back = end - share_of(end, life_bar_back(life), LIFE_FULL);
    bool warns = life->life <= DESPERATE_LIFE && scene->tick / 10 % 2;
    bar_frame(canvas, side, LIFE_BOX, warns ? COLOUR_RED : COLOUR_WHITE);
    bar_fill(canvas, side, LIFE_BOX, back, front, LOST_TONES);
    bar_fill(canvas, side, LIFE_BOX, front, end, warns ? LOW_TONES : LIFE_TONES);
    int glint = end - scene->tick % GLINT_TRACK * GLINT_SPEED % GLINT_TRACK;
    for (int row = 0; row < LIFE_BOX.h; row++) {
        bar_row(canvas, side, LIFE_BOX, row, max_int(glint - GLINT_W, front), glint,
                RGBA(0xffffff, 90));
        bar_row(canvas, side, LIFE_BOX, row, front, min_int(front + 1, end), RGBA(0xffffff, 200));
    }
}

static void draw_guard(Canvas *canvas, const Fighter *fighter, int side, int tick) {
    for (int row = -1; row <= GUARD_BOX.h; row++) {
        bar_row(canvas, side, GUARD_BOX, row, -1, GUARD_BOX.w + 1, COLOUR_INK);
    }
    bool warns = fighter->guard < GUARD_FULL / 3 && tick / 4 % 2;
    int left = GUARD_BOX.w - share_of(GUARD_BOX.w, fighter->guard, GUARD_FULL);
    bar_fill(canvas, side, GUARD_BOX, left, GUARD_BOX.w, warns ? LOST_TONES : GUARD_TONES);
}

static void draw_gauge(const FightArt *art, const FightScene *scene, const Match *match, int side,
                       Ui *ui) {
    const Side *own = &match->side[side];
    int limit = match_stock_limit(match, side);
    bool glows = scene->side[side].stock_ticks / 3 % 2;
    bool in_max = own->fighter.max_ticks > 0;
    int filled = own->stocks >= limit ? GAUGE_BOX.w : GAUGE_BOX.w * own->gauge / STOCK_POINTS;
    if (in_max) {
        filled = share_of(GAUGE_BOX.w, own->fighter.max_ticks, MAX_MODE_TICKS);
    }
    bar_frame(ui->canvas, side, GAUGE_BOX, in_max || glows ? COLOUR_GOLD : COLOUR_WHITE);
    bar_fill(ui->canvas, side, GAUGE_BOX, 0, filled, in_max || glows ? LOW_TONES : POWER_TONES);
    if (in_max) {
        text_draw(ui, side_box(side, (Rect){GAUGE_BOX.x + GAUGE_BOX.w - 36, 338, 44, 18}),
                  tr(ui, "fighter.max"),
                  decor_lettering(FONT_HEADING, side_align(side), COLOUR_RED));
    }
    int shine = 110 + sine_wave(scene->tick, 40, 110);
    for (int i = 0; i < limit; i++) {
        Point at = {side_x(side, GAUGE_BOX.x + GAUGE_BOX.w + 18 + i * 15), GAUGE_BOX.y + 3};
        if (i < own->stocks) {
            decor_diamond(ui->canvas, at, 6, colour_mix(COLOUR_GOLD, COLOUR_WHITE, shine),
                          COLOUR_ORANGE);
        } else {
            decor_diamond(ui->canvas, at, 4, COLOUR_EDGE, COLOUR_PANEL);
        }
    }
    SpriteStyle style = {.tint = own->stocks > 0 ? 0 : RGBA(COLOUR_NIGHT, 110)};
    lettering_number(art, ui->canvas, own->stocks, 1, (Point){side_x(side, 20), 340}, style);
}

static void draw_round_wins(Canvas *canvas, const Match *match, int side) {
    int needed = match->setup.rounds_to_win ? match->setup.rounds_to_win : 2;
    for (int i = 0; i < needed; i++) {
        bool won = i < match->side[side].wins;
        decor_diamond(canvas, (Point){side_x(side, 278 - i * 15), 49}, won ? 6 : 4,
                      won ? COLOUR_CREAM : COLOUR_EDGE, won ? COLOUR_ORANGE : COLOUR_PANEL);
    }
}

/* The eyes of the teammates: those still to come, and in grey those who have lost. */
static void draw_bench(const FightArt *art, Canvas *canvas, const Match *match, int side) {
    const Team *team = &match->setup.team[side];
    int on = min_int(match->side[side].member, team->count - 1);
    for (int step = 1; step < team->count; step++) {
        int member = (on + step) % team->count;
        bool lost = member < on;
        Rect box = side_box(side, (Rect){FACE_BOX.x, 37 + step * 18, 30, 13});
        SpriteStyle style = {.flip = side == 1, .tint = lost ? RGBA(0x282438, 200) : 0};
        figure_draw_face(art, canvas, look_of_member(team, member), box,
                         lost ? COLOUR_PANEL : COLOUR_DIM, style);
    }
}

static void draw_identity(const FightArt *art, const FightScene *scene, const Match *match,
                          int side, Ui *ui) {
    const Fighter *fighter = &match->side[side].fighter;
    int wince = scene->side[side].wince_ticks;
    Rect box = side_box(side, FACE_BOX);
    box.x += wince > 0 ? wince / 2 % 2 * 2 - 1 : 0;
    SpriteStyle style = {.flip = side == 1, .tint = RGBA(COLOUR_RED, wince * 7)};
    if (fighter->life == 0 && wince == 0) {
        style.tint = RGBA(0x282438, 170);
    }
    if (match->setup.teams) {
        draw_bench(art, ui->canvas, match, side);
    } else if (!match->setup.training) {
        draw_round_wins(ui->canvas, match, side);
    }
    Look look = look_of_fighter(fighter);
    if (wince > 0 || fighter->life == 0) {
        look.mood = MOOD_BEATEN;
    } else if (match->flashing[side] || fighter->max_ticks > 0) {
        look.mood = MOOD_SHOUTING;
    }
    figure_draw_face(art, ui->canvas, look, box, widget_seat_colour(side), style);
    text_draw(ui, side_box(side, NAME_BOX), figure_name(art, ui, fighter->character),
              decor_lettering(FONT_HEADING, side_align(side), RGB(0xb0c8ff)));
}

static bool make_clock_shield(Canvas *sheet, Point origin, const void *context) {
    static const Point RIM[] = {{0, 0}, {68, 0}, {60, 36}, {34, 45}, {8, 36}};
    static const Point METAL[] = {{2, 1}, {66, 1}, {59, 35}, {34, 43}, {9, 35}};
    static const Point FIELD[] = {{4, 3}, {64, 3}, {57, 34}, {34, 41}, {11, 34}};
    (void)origin;
    (void)context;
    canvas_polygon(sheet, RIM, COUNT_OF(RIM), COLOUR_INK);
    canvas_polygon(sheet, METAL, COUNT_OF(METAL), COLOUR_EDGE);
    canvas_polygon(sheet, FIELD, COUNT_OF(FIELD), COLOUR_NIGHT);
    return true;
}

static void draw_clock(const FightArt *art, Canvas *canvas, int seconds, int tick) {
    stamp_draw(canvas, &(Stamp){0, {0, 0, 68, 45}, make_clock_shield}, (Point){286, 4}, 0);
    Point centre = {SCREEN_W / 2, 23};
    if (seconds < 0) {
        lettering_draw(art, canvas, LETTERING_ENDLESS, LANGUAGE_EN, centre, (SpriteStyle){0});
        return;
    }
    bool hurries = seconds <= HURRY_SECONDS && tick / 8 % 2;
    lettering_number(art, canvas, seconds, 2, centre,
                     (SpriteStyle){.tint = hurries ? RGBA(COLOUR_RED, 150) : 0});
}

void hud_draw(const FightArt *art, const FightScene *scene, const Match *match, int seconds,
              Ui *ui) {
    for (int side = 0; side < SEATS; side++) {
        draw_life(ui->canvas, scene, side);
        draw_guard(ui->canvas, &match->side[side].fighter, side, scene->tick);
        draw_identity(art, scene, match, side, ui);
        draw_gauge(art, scene, match, side, ui);
    }
    draw_clock(art, ui->canvas, seconds, scene->tick);
    /* The camera cannot rise far enough to keep a tall fighter's head under the bars. */
    scene_draw_jumpers(art, scene, match, ui->canvas, BARS_BOX);
    for (int side = 0; side < SEATS; side++) {
        hud_draw_feats(art, &scene->side[side], side, ui);
    }
}
