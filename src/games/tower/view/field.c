/* The map in play: the board, and on it the hero, flourishes and veils. */
#include <stdlib.h>

#include "games/tower/view/parts.h"
#include "ui/backdrop.h"

enum { WALK_FRAMES = 4, RIPPLE_TICKS = 45 };

/* A bobbing arrow, so that the eye finds the hero on a new floor. */
static void draw_beacon(const TowerView *view, Point hero) {
    bool below = hero.y < MAP_Y + CELL_PX;
    int gap = abs(sine_wave(view->ui->tick, 60, 4));
    int height = text_line_height(FONT_HEADING);
    Rect box = {hero.x, below ? hero.y + CELL_PX + gap : hero.y - height - gap, CELL_PX, height};
    text_draw(view->ui, box, below ? "↑" : "↓",
              (TextStyle){.font = FONT_HEADING,
                          .align = ALIGN_CENTRE,
                          .lower = widget_seat_colour(view->hud.seat)});
}

static void draw_hero(const TowerView *view, const TowerMap *map) {
    const TowerPlayback *playback = view->playback;
    const TowerGlide *glide = &playback->glide;
    Point at = tower_playback_hero_px(playback);
    at = (Point){at.x + map->origin.x, at.y + map->origin.y};
    int frame = 0;
    if (glide->age < glide->length) {
        frame = 1 + (glide->strides * 2 + glide->age * 2 / glide->length) % WALK_FRAMES;
    }
    SpriteStyle style = {0};
    if (playback->shown.hero.hp == 0) {
        style.tint = RGBA(COLOUR_INK, 170);
    } else if (playback->effects.hurt_ticks / 3 % 2) {
        style.tint = RGBA(COLOUR_RED, 150);
    }
    if (glide->length == 0) {
        int age = (int)(view->ui->tick % RIPPLE_TICKS);
        int radius = ease_out(8, 26, age, RIPPLE_TICKS);
        canvas_ellipse(view->canvas, (Point){at.x + CELL_PX / 2, at.y + CELL_PX - 6}, radius,
                       radius / 2, RGBA(COLOUR_CREAM, ease_linear(150, 0, age, RIPPLE_TICKS)));
    }
    tower_map_draw_shadow(view->canvas, at);
    sprite_draw_styled(view->canvas,
                       tower_clip_step(view->art->hero[playback->shown.hero.heading], frame), at,
                       style);
    if (glide->length == 0 && !tower_playback_is_scene(playback)) {
        draw_beacon(view, at);
    }
}

/* The rules have removed it already, and it must not vanish before the duel has covered it. */
static void draw_duelling_boss(const TowerView *view, const TowerMap *map) {
    const TowerBossShow *show = &view->playback->boss_show;
    if (show->beats > 0) {
        tower_map_draw_actor(view->canvas, map, show->boss, tower_map_cell_px(map, show->cell),
                             (SpriteStyle){0});
    }
}

static void draw_veils(const TowerView *view) {
    const TowerPlayback *playback = view->playback;
    const TowerEffects *effects = &playback->effects;
    int dark = max_int(ease_linear(0, 255, playback->arrival_ticks, ARRIVAL_TICKS),
                       ease_linear(0, 255, effects->dark_ticks, DARK_TICKS / 3));
    if (dark > 0) {
        canvas_fill(view->canvas, MAP_BOX, RGBA(COLOUR_INK, dark));
    }
    if (effects->flash_ticks > 0) {
        canvas_fill(view->canvas, MAP_BOX,
                    RGBA(COLOUR_WHITE, ease_linear(0, 220, effects->flash_ticks, FLASH_TICKS)));
    }
}

/* The panels and the board are kept from frame to frame, as most of them stands still. */
static void show_backdrop(const TowerView *view, const TowerMap *map) {
    Ui *ui = view->ui;
    TowerView behind = *view;
    behind.canvas = ui->canvas = &ui->backdrop->canvas;
    const ZoneStyle *style = tower_floor_style(view->looks, &view->pack->floor[view->floor]);
    uint64_t key = sprite_hash(view->pack->hash, tower_clip_step(style->wall, 0));
    if (backdrop_ground_is_stale(ui->backdrop, hash_quick(key, ui->language))) {
        tower_chrome_paint(behind.canvas, style);
        backdrop_settle(ui->backdrop);
    }
    tower_panels_keep(&behind);
    tower_board_keep(&behind, map);
    ui->canvas = view->canvas;
    backdrop_show(ui->backdrop, view->canvas);
}

void tower_field_draw(const TowerView *view) {
    const TowerPlayback *playback = view->playback;
    bool is_here = view->floor == playback->shown.hero.floor;
    bool awaited[FLOOR_CELLS] = {0};
    if (is_here) {
        tower_effects_awaited_cells(&playback->effects, awaited);
    }
    TowerMap map = {.art = view->art,
                    .looks = view->looks,
                    .pack = view->pack,
                    .state = &playback->shown,
                    .floor = view->floor,
                    .origin = {MAP_X, MAP_Y},
                    .tick = view->ui->tick,
                    .hidden = awaited};
    show_backdrop(view, &map);
    Rect clip = canvas_clip(view->canvas, MAP_BOX);
    int shake = playback->effects.shake_ticks;
    if (shake > 0) {
        int reach = min_int(1 + shake / 8, 3);
        map.origin.x += shake / 2 % 2 ? reach : -reach;
        map.origin.y += shake / 3 % 2 ? 0 : reach / 2;
        canvas_fill(view->canvas, MAP_BOX, COLOUR_INK);
        tower_board_draw(view, &map);
    }
    if (is_here) {
        draw_duelling_boss(view, &map);
        draw_hero(view, &map);
        tower_flourishes_draw_on_map(view, &map);
    }
    draw_veils(view);
    view->canvas->clip = clip;
    if (is_here) {
        tower_flourishes_draw_above(view, &map);
        tower_boss_draw(view);
    }
}
