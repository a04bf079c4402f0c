/* Doors that open, blows, smoke, spells, rising numbers and items that fly to the panels. */
#include <stdlib.h>

#include "base/rng.h"
#include "games/tower/view/parts.h"

enum { SPARKS = 10, RISE_PX = 22, HOP_TICKS = 10 };

static void draw_fx(const TowerView *view, TowerFx fx, Point at, int age, int length) {
    sprite_draw(view->canvas, tower_clip_stretched(view->art->fx[fx], age, length), at);
}

static void draw_sparks(const TowerView *view, Point at, int seed, int age, int length) {
    for (int i = 0; i < SPARKS; i++) {
        uint32_t noise = rng_noise(seed, i);
        int reach = ease_out(2, 14 + (int)(noise % 18), age, length);
        int angle = (int)(noise >> 8 & 0xff);
        int size = age * 2 < length ? 2 : 1;
        canvas_fill(view->canvas,
                    (Rect){at.x + CELL_PX / 2 + sine_wave(angle + 64, 256, reach),
                           at.y + CELL_PX / 2 + sine_wave(angle, 256, reach) + age * age / 40, size,
                           size},
                    i % 2 ? COLOUR_CREAM : COLOUR_GOLD);
    }
}

static void draw_opening(const TowerView *view, const TowerEffect *effect, Point at) {
    if (effect->tile == TILE_LAVA) {
        draw_fx(view, FX_FROST, at, effect->age, effect->length);
        return;
    }
    bool is_wall = effect->tile == TILE_WALL || effect->tile == TILE_FALSE_WALL;
    const ZoneStyle *style = tower_floor_style(view->looks, &view->pack->floor[view->floor]);
    const Clip *clip = is_wall ? style->crumble : view->looks->of[effect->tile];
    if (clip) {
        int step = effect->age * clip->step_count / effect->length;
        sprite_draw(view->canvas, tower_clip_step(clip, (uint32_t)step), at);
    }
}

static void draw_slain(const TowerView *view, const TowerMap *map, const TowerEffect *effect,
                       Point at) {
    int reach = tower_monster(view->pack, effect->tile)->large ? CELL_PX : 0;
    int smoke_age = effect->age - effect->amount;
    if (smoke_age >= 0) {
        for (int y = -reach; y <= reach; y += CELL_PX) {
            for (int x = -reach; x <= reach; x += CELL_PX) {
                draw_fx(view, FX_POOF, (Point){at.x + x, at.y + y}, smoke_age,
                        effect->length - effect->amount);
            }
        }
        draw_sparks(view, at, effect->cell, smoke_age, effect->length - effect->amount);
        return;
    }
    int blow = effect->age / BLOW_TICKS;
    int blow_age = effect->age % BLOW_TICKS;
    tower_map_draw_actor(view->canvas, map, effect->tile,
                         (Point){at.x + (blow_age / 2 % 2 ? 2 : -2), at.y},
                         (SpriteStyle){.tint = RGBA(COLOUR_WHITE, blow_age < 4 ? 230 : 40)});
    if (blow > 0) {
        int spread = reach + 8;
        at.x += (int)(rng_noise(blow, 0) % (2 * spread)) - spread;
        at.y += (int)(rng_noise(blow, 1) % (2 * spread)) - spread;
    }
    draw_fx(view, effect->amount > BLOW_TICKS ? FX_BLAST : FX_SLASH, at, blow_age, BLOW_TICKS);
}

static Point between(Point from, Point to, int age, int length) {
    return (Point){ease_linear(from.x, to.x, age, length), ease_linear(from.y, to.y, age, length)};
}

static void draw_bolt(const TowerView *view, const TowerEffect *effect, Point from, Point to) {
    enum { KINKS = 4, JITTER = 9 };
    Point last = {from.x + CELL_PX / 2, from.y + CELL_PX / 2};
    for (int kink = 1; kink <= KINKS && effect->age < effect->length / 2; kink++) {
        uint32_t noise = rng_noise(kink, effect->age / 2);
        Point next = between(from, to, kink, KINKS);
        next.x += CELL_PX / 2 + (int)(noise % JITTER) - JITTER / 2;
        next.y += CELL_PX / 2 + (int)(noise / JITTER % JITTER) - JITTER / 2;
        canvas_line(view->canvas, (Point){last.x + 1, last.y + 1}, (Point){next.x + 1, next.y + 1},
                    RGB(0xc040ff));
        canvas_line(view->canvas, last, next, COLOUR_WHITE);
        last = next;
    }
    draw_fx(view, FX_MAGIC, to, effect->age, effect->length);
}

static void draw_on_map(const TowerView *view, const TowerMap *map, const TowerEffect *effect) {
    static const TowerFx CLIPS[EFFECT_KINDS] = {[EFFECT_SPARKLE] = FX_SPARKLE,
                                                [EFFECT_POOF] = FX_POOF,
                                                [EFFECT_BLAST] = FX_BLAST,
                                                [EFFECT_WARP] = FX_WARP};
    Point at = tower_map_cell_px(map, effect->cell);
    if (effect->kind == EFFECT_OPEN) {
        draw_opening(view, effect, at);
    } else if (effect->kind == EFFECT_SLAIN) {
        draw_slain(view, map, effect, at);
    } else if (effect->kind == EFFECT_MOVE) {
        at = between(at, tower_map_cell_px(map, effect->to), effect->age, effect->length);
        tower_map_draw_actor(view->canvas, map, effect->tile, at, (SpriteStyle){0});
    } else if (effect->kind == EFFECT_BOLT) {
        draw_bolt(view, effect, at, tower_map_cell_px(map, effect->to));
    } else if (effect->kind >= EFFECT_SPARKLE) {
        draw_fx(view, CLIPS[effect->kind], at, effect->age, effect->length);
    }
}

void tower_flourishes_draw_on_map(const TowerView *view, const TowerMap *map) {
    for (int i = 0; i < EFFECTS_MOST; i++) {
        draw_on_map(view, map, &view->playback->effects.effect[i]);
    }
}

/* A hop, then a dash to where the item belongs on the panels. */
static Point fly_home(const TowerEffect *effect, Tile item, Point at) {
    Point home = tower_panels_home_of(item);
    int flight = effect->length - HOP_TICKS;
    at.y -= ease_out(0, RISE_PX, effect->age, HOP_TICKS);
    return (Point){ease_in(at.x, home.x, effect->age - HOP_TICKS + 1, flight),
                   ease_in(at.y, home.y, effect->age - HOP_TICKS + 1, flight)};
}

/* Gold comes with most fights, so it flies to the panel and does not cover the damage figure. */
static void draw_gold(const TowerView *view, const TowerEffect *effect, Point at) {
    at = fly_home(effect, TILE_GOLD, (Point){at.x, at.y + RISE_PX / 2});
    tower_view_draw_figure(view, (Rect){at.x + 3, at.y + 8, MAP_X, ICON_PX}, ICON_GOLD,
                           phrase_format("%+d", effect->amount).text,
                           tower_view_stat_colour(STAT_GOLD));
}

static bool is_bounty(const TowerEffect *effect) {
    return effect->to == STAT_GOLD && effect->amount > 0;
}

/* Each later number close by pushes this one a line further off, so that all can be read. */
static int crowding_px(const TowerEffects *effects, const TowerEffect *effect, int line_h) {
    enum { REACH_CELLS = 2, SHOVE_TICKS = 4 };
    Point at = cell_point(effect->cell);
    int shove = 0;
    for (int i = 0; i < EFFECTS_MOST; i++) {
        const TowerEffect *other = &effects->effect[i];
        Point other_at = cell_point(other->cell);
        if (other->kind == EFFECT_NUMBER && !is_bounty(other) && other->age < effect->age &&
            other_at.y == at.y && abs(other_at.x - at.x) <= REACH_CELLS) {
            shove += ease_out(0, line_h, other->age, SHOVE_TICKS);
        }
    }
    return shove;
}

static void draw_number(const TowerView *view, const TowerEffect *effect, Point at) {
    enum { HEIGHT = 18 };
    Phrase text = phrase_format("%+d", effect->amount);
    TowerStat stat = (TowerStat)effect->to;
    int width = text_width(view->ui, FONT_HEADING, text.text) + 2;
    int fade = ease_linear(0, 255, effect->age - effect->length * 3 / 4, effect->length / 4);
    Rect box = {
        clamp_int(at.x + (CELL_PX - width - ICON_PX) / 2, MAP_X, MAP_X + MAP_PX - width - ICON_PX),
        max_int(at.y - HEIGHT + 4, MAP_Y + RISE_PX), width, HEIGHT};
    box.y -= ease_out(0, RISE_PX, effect->age, effect->length / 2);
    int shove = crowding_px(&view->playback->effects, effect, HEIGHT - 2);
    box.y += at.y < MAP_Y + 3 * CELL_PX ? shove : -shove;
    text_draw(view->ui, box, text.text,
              (TextStyle){.font = FONT_HEADING,
                          .colour = effect->amount < 0 ? RGB(0xffb0a0) : COLOUR_WHITE,
                          .lower = effect->amount < 0 ? COLOUR_RED : tower_view_stat_colour(stat),
                          .fade = fade});
    sprite_draw_styled(view->canvas, clip_sprite(view->art->icon[stat], 0),
                       (Point){box.x + width, box.y + 1}, (SpriteStyle){.fade = fade});
}

void tower_flourishes_draw_above(const TowerView *view, const TowerMap *map) {
    for (int i = 0; i < EFFECTS_MOST; i++) {
        const TowerEffect *effect = &view->playback->effects.effect[i];
        Point at = tower_map_cell_px(map, effect->cell);
        if (effect->kind == EFFECT_PICKUP) {
            sprite_draw(view->canvas, clip_sprite(view->looks->of[effect->tile], 0),
                        fly_home(effect, effect->tile, at));
        } else if (effect->kind == EFFECT_NUMBER && effect->age >= 0) {
            (is_bounty(effect) ? draw_gold : draw_number)(view, effect, at);
        }
    }
}
