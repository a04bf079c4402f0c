/* A boss's entrance and duel, over the map. */
#include "base/rng.h"
#include "games/tower/view/parts.h"

#define HERO_BLUE RGB(0x2848b8)
#define BOSS_RED RGB(0xb82038)

enum { BAND_H = 212, BAND_Y = MAP_Y + 62, UNFOLD_TICKS = 8, SLIDE_TICKS = 18 };

/* Whoever has no drawn portrait is shown as their picture from the map, enlarged. */
static void draw_fighter(const TowerView *view, Tile tile, Point foot, SpriteStyle style) {
    const Clip *bust = view->looks->bust[tile];
    Sprite sprite = clip_sprite(bust ? bust : view->looks->of[tile], view->ui->tick);
    if (!bust && sprite.image) {
        Rect box = sprite.image->box;
        style.zoom = box.w > 3 * CELL_PX / 2 ? 1 : 4;
        style.flip = false;
        foot.x -= (box.x + box.w / 2) * style.zoom;
        foot.y -= (box.y + box.h) * style.zoom + CELL_PX;
    }
    sprite_draw_styled(view->canvas, sprite, foot, style);
}

static void draw_streaks(const TowerView *view, Rect box, int speed, Colour colour) {
    enum { STREAKS = 14 };
    for (int i = 0; i < STREAKS; i++) {
        uint32_t noise = rng_noise(i, box.x);
        int length = 24 + (int)(noise % 60);
        int x = wrap_int((int)(noise >> 8 & 0xfff) +
                             view->playback->boss_show.age * speed * (2 + i % 3),
                         box.w + length);
        Rect streak = {box.x + x - length, box.y + i * box.h / STREAKS + 6, length, 1 + i % 2};
        canvas_fill(view->canvas, rect_intersection(streak, box), colour);
    }
}

/* It unfolds from its middle, and folds up again at the end. */
static Rect open_band(const TowerView *view) {
    const TowerBossShow *show = &view->playback->boss_show;
    int age = min_int(show->age + 1, show->length - show->age);
    int height = ease_out(0, BAND_H, age, UNFOLD_TICKS);
    Rect band = {MAP_X, BAND_Y + (BAND_H - height) / 2, MAP_PX, height};
    Colour veil = RGBA(COLOUR_INK, ease_linear(0, 200, age, UNFOLD_TICKS));
    canvas_fill(view->canvas, (Rect){MAP_X, MAP_Y, MAP_PX, band.y - MAP_Y}, veil);
    canvas_fill(view->canvas,
                (Rect){MAP_X, band.y + height, MAP_PX, MAP_Y + MAP_PX - band.y - height}, veil);
    canvas_fill(view->canvas, (Rect){MAP_X, band.y - 2, MAP_PX, 2}, COLOUR_GOLD);
    canvas_fill(view->canvas, (Rect){MAP_X, band.y + height, MAP_PX, 2}, COLOUR_GOLD);
    return band;
}

static void draw_entrance(const TowerView *view, const TowerBossShow *show) {
    enum { LIT_AT = 36, LIGHTING_TICKS = 10, NAME_H = 40 };
    Ui *ui = view->ui;
    Rect band = open_band(view);
    Rect clip = canvas_clip(view->canvas, band);
    canvas_gradient(view->canvas, band, RGB(0x200818), BOSS_RED);
    draw_streaks(view, band, -4, RGBA(0xffb080, 90));
    int lit = show->age - LIT_AT;
    SpriteStyle style = {.flip = true, .tint = RGB(COLOUR_INK)};
    if (lit >= 0) {
        style.tint = RGBA(COLOUR_WHITE, ease_linear(255, 0, lit, LIGHTING_TICKS));
    }
    int x = ease_out(MAP_PX + 100, MAP_PX / 2 + 8, show->age, LIT_AT) - show->age / 12;
    draw_fighter(view, show->boss, (Point){MAP_X + x, BAND_Y + BAND_H}, style);
    view->canvas->clip = clip;
    if (band.h < BAND_H) {
        return;
    }
    TextStyle warning = {
        .font = FONT_LARGE, .align = ALIGN_CENTRE, .lower = COLOUR_RED, .italic = true};
    warning.fade = show->age / 10 % 2 ? 110 : 0;
    text_draw(ui, (Rect){MAP_X, BAND_Y - NAME_H - 8, MAP_PX, NAME_H}, tr(ui, "tower.boss.warning"),
              warning);
    if (lit >= 0) {
        Rect name = {MAP_X + ease_out(-MAP_PX, 0, lit, LIGHTING_TICKS), BAND_Y + BAND_H + 8, MAP_PX,
                     24};
        tower_view_draw_name(view, name, tower_view_tile_name(view, show->boss),
                             widget_gold(FONT_HEADING));
    }
}

/* One of the two in a duel. */
typedef struct {
    Tile tile;
    int facing; /* 1 for the hero, on the left; -1 for the boss */
    int64_t full_hp, hp, hp_before_beat;
    bool was_struck; /* by the latest beat */
    int lunge_px;
} Duellist;

static int beat_age(const TowerBossShow *show) {
    return show->age - DUEL_OPENING_TICKS - tower_boss_show_beats_done(show) * BEAT_TICKS;
}

static Duellist duellist(const TowerBossShow *show, bool is_hero) {
    enum { LUNGE_PX = 44, LUNGE_TICKS = 6, RECOIL_PX = 12 };
    int done = tower_boss_show_beats_done(show);
    int before = max_int(done - 1, 0);
    Duellist one = {TILE_HERO, 1, show->hero_hp, tower_boss_show_hero_hp(show, done),
                    tower_boss_show_hero_hp(show, before)};
    if (!is_hero) {
        one = (Duellist){show->boss, -1, show->boss_hp, tower_boss_show_boss_hp(show, done),
                         tower_boss_show_boss_hp(show, before)};
    }
    int age = beat_age(show);
    one.was_struck = done > 0 && tower_boss_show_hero_strikes(show, done) != is_hero;
    if (done > 0) {
        one.lunge_px = ease_out(one.was_struck ? -RECOIL_PX : LUNGE_PX, 0, age, 2 * LUNGE_TICKS);
    }
    if (done < show->beats && tower_boss_show_hero_strikes(show, done + 1) == is_hero) {
        one.lunge_px += ease_in(0, LUNGE_PX, age - (BEAT_TICKS - LUNGE_TICKS), LUNGE_TICKS);
    }
    return one;
}

static int home_x(const Duellist *one) {
    return MAP_X + MAP_PX / 2 - one->facing * MAP_PX / 4;
}

static void draw_duellist(const TowerView *view, const TowerBossShow *show, const Duellist *one) {
    enum { FLASH_LASTS = 5, FALL_AT = 16 };
    int age = beat_age(show);
    int offset = one->lunge_px - ease_out(MAP_PX / 2, 0, show->age, SLIDE_TICKS);
    Point foot = {home_x(one) + one->facing * offset, BAND_Y + BAND_H};
    SpriteStyle style = {.flip = one->facing < 0};
    if (one->was_struck && one->hp < one->hp_before_beat && age < FLASH_LASTS) {
        style.tint = RGBA(one->facing > 0 ? COLOUR_RED : COLOUR_WHITE, 190);
    }
    if (one->hp == 0) {
        foot.x += age / 2 % 2 ? 3 : -3;
        foot.y += ease_in(0, BAND_H, age - FALL_AT, DUEL_CLOSING_TICKS - FALL_AT);
        style.tint = age / 4 % 2 ? RGBA(COLOUR_INK, 150) : RGBA(COLOUR_WHITE, 150);
    }
    draw_fighter(view, one->tile, foot, style);
}

static void draw_blow(const TowerView *view, const TowerBossShow *show, const Duellist *struck) {
    enum { ZOOM = 4, BLASTS = 6, BLAST_TICKS = 18, CHEST_Y = BAND_Y + BAND_H / 2 };
    int age = beat_age(show);
    int x = home_x(struck);
    int64_t lost = struck->hp_before_beat - struck->hp;
    if (age < BLOW_TICKS) {
        TowerFx fx = struck->facing < 0 ? FX_SLASH : lost > 0 ? FX_BLAST : FX_SPARKLE;
        sprite_draw_styled(view->canvas, tower_clip_stretched(view->art->fx[fx], age, BLOW_TICKS),
                           (Point){x - CELL_PX * ZOOM / 2, CHEST_Y - CELL_PX * ZOOM / 2},
                           (SpriteStyle){.zoom = ZOOM});
    }
    for (int i = 0; i < BLASTS && struck->hp == 0; i++) {
        int blast_age = age - BLOW_TICKS - i * 5;
        uint32_t noise = rng_noise(i, show->boss);
        if (blast_age >= 0 && blast_age < BLAST_TICKS) {
            sprite_draw_styled(
                view->canvas, tower_clip_stretched(view->art->fx[FX_BLAST], blast_age, BLAST_TICKS),
                (Point){x - 80 + (int)(noise % 96), BAND_Y + 20 + i * 22},
                (SpriteStyle){.zoom = 2});
        }
    }
    if (age < BEAT_TICKS) {
        text_draw(
            view->ui, (Rect){x - 84, CHEST_Y + ease_out(56, 36, age, BLOW_TICKS), 168, 38},
            phrase_format("%s%s", lost > 0 ? "-" : "", tower_view_short_number(lost).text).text,
            (TextStyle){.font = lost < 10000 ? FONT_LARGE : FONT_HEADING,
                        .align = ALIGN_CENTRE,
                        .lower = struck->facing > 0 ? COLOUR_RED : COLOUR_GOLD});
    }
}

/* Life drains towards the middle, with the latest loss in white. */
static void draw_life(const TowerView *view, const TowerBossShow *show, const Duellist *one) {
    enum { WIDTH = 164, HEIGHT = 12 };
    Align align = one->facing > 0 ? ALIGN_LEFT : ALIGN_RIGHT;
    Rect line = {home_x(one) - WIDTH / 2, BAND_Y - 52, WIDTH, LINE_H};
    tower_view_draw_name(view, line, tower_view_tile_name(view, one->tile),
                         tower_view_text(align, COLOUR_GOLD));
    Rect bar = {line.x, line.y + LINE_H + 2, WIDTH, HEIGHT};
    tower_chrome_socket(view->canvas, bar);
    line.y = bar.y + HEIGHT + 1;
    text_draw(view->ui, line, NUMBER(one->hp), tower_view_text(align, COLOUR_WHITE));
    bar = rect_inset(bar, 1);
    int64_t full = one->full_hp > 0 ? one->full_hp : 1;
    int left = (int)(bar.w * one->hp / full);
    int fading =
        ease_linear((int)(bar.w * one->hp_before_beat / full), left, beat_age(show), BEAT_TICKS);
    int from_right = one->facing > 0;
    canvas_fill(view->canvas, (Rect){bar.x + from_right * (bar.w - fading), bar.y, fading, bar.h},
                COLOUR_WHITE);
    canvas_gradient(view->canvas, (Rect){bar.x + from_right * (bar.w - left), bar.y, left, bar.h},
                    from_right ? COLOUR_GREEN : COLOUR_ORANGE,
                    from_right ? RGB(0x188848) : COLOUR_RED);
}

static void draw_duel(const TowerView *view, const TowerBossShow *show) {
    Duellist hero = duellist(show, true);
    Duellist boss = duellist(show, false);
    Rect band = open_band(view);
    Rect clip = canvas_clip(view->canvas, band);
    Rect left = {band.x, band.y, band.w / 2, band.h};
    Rect right = {band.x + left.w, band.y, left.w, band.h};
    canvas_gradient(view->canvas, left, RGB(0x080c28), HERO_BLUE);
    canvas_gradient(view->canvas, right, RGB(0x200818), BOSS_RED);
    draw_streaks(view, left, 3, RGBA(0x90d0ff, 90));
    draw_streaks(view, right, -3, RGBA(0xffb080, 90));
    canvas_fill(view->canvas, (Rect){right.x - 1, band.y, 2, band.h}, COLOUR_CREAM);
    bool hero_leads = hero.lunge_px >= boss.lunge_px;
    draw_duellist(view, show, hero_leads ? &boss : &hero);
    draw_duellist(view, show, hero_leads ? &hero : &boss);
    if (hero.was_struck || boss.was_struck) {
        draw_blow(view, show, hero.was_struck ? &hero : &boss);
    }
    view->canvas->clip = clip;
    if (band.h < BAND_H) {
        return;
    }
    draw_life(view, show, &hero);
    draw_life(view, show, &boss);
    if (boss.hp == 0 || !(hero.was_struck || boss.was_struck)) {
        text_draw(view->ui, (Rect){MAP_X, BAND_Y + BAND_H + 12, MAP_PX, 40},
                  tr(view->ui, boss.hp == 0 ? "tower.boss.victory" : "tower.boss.fight"),
                  widget_gold(FONT_LARGE));
    }
}

void tower_boss_draw(const TowerView *view) {
    const TowerBossShow *show = &view->playback->boss_show;
    if (tower_boss_show_is_on(show)) {
        Rect clip = canvas_clip(view->canvas, MAP_BOX);
        (show->beats > 0 ? draw_duel : draw_entrance)(view, show);
        view->canvas->clip = clip;
    }
}
