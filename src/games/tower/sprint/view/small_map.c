/* A floor at fewer pixels to the cell. Each cell is painted at full size, shrunk onto the backdrop,
 * and left there until it changes. */
#include "games/tower/sprint/view/parts.h"
#include "games/tower/view/ground.h"
#include "gfx/unpack_budget.h"
#include "ui/backdrop.h"

enum { TINY_TAG_H = 8, WALK_FRAMES = 4 };
enum { CELL_WORK = 16000 }; /* instructions to paint and shrink one */

_Static_assert(SPRINT_FLOORS *FLOOR_CELLS <= BACKDROP_PARTS, "too many parts");

static bool is_kept_whole(const SmallMap *map) {
    return map->pitch < RACE_PITCH;
}

Rect small_map_cell(const SmallMap *map, int cell) {
    Point at = cell_point(cell);
    return (Rect){map->origin.x + at.x * map->pitch, map->origin.y + at.y * map->pitch, map->pitch,
                  map->pitch};
}

/* Their feet stay near the foot of the cell, so they spread further up than down. */
TowerMap small_map_for_sprites(const TowerView *view, const SmallMap *map) {
    int spare = CELL_PX - map->pitch;
    return (TowerMap){.art = view->art,
                      .looks = view->looks,
                      .pack = view->pack,
                      .state = map->state,
                      .floor = map->floor,
                      .origin = {map->origin.x - spare / 2, map->origin.y - spare * 2 / 3},
                      .tick = is_kept_whole(map) ? 0 : view->ui->tick,
                      .overlap = spare};
}

/* Each pixel is a blend of the four nearest. */
static void shrink(const uint32_t cell[CELL_PX * CELL_PX], Canvas *canvas, Rect box) {
    int tap[CELL_PX]; /* the source's place, in 256ths */
    for (int i = 0; i < box.w; i++) {
        tap[i] = (2 * i + 1) * CELL_PX * 128 / box.w - 128;
    }
    canvas_touch(canvas, box);
    for (int y = 0; y < box.h; y++) {
        const uint32_t *upper = cell + (size_t)(tap[y] >> 8) * CELL_PX;
        uint32_t row[CELL_PX];
        for (int x = 0; x < CELL_PX; x++) {
            row[x] = colour_mix(upper[x], upper[x + CELL_PX], tap[y] & 255);
        }
        uint32_t *out = canvas->pixels + (size_t)(box.y + y) * (size_t)canvas->w + box.x;
        for (int x = 0; x < box.w; x++) {
            out[x] = colour_mix(row[tap[x] >> 8], row[(tap[x] >> 8) + 1], tap[x] & 255);
        }
    }
}

static void paint(const SmallMap *map, TowerMap whole, int cell, Canvas *canvas) {
    uint32_t pixels[CELL_PX * CELL_PX];
    Canvas scratch = {pixels, CELL_PX, CELL_PX, {0, 0, CELL_PX, CELL_PX}};
    Point at = cell_point(cell);
    whole.origin = (Point){-at.x * CELL_PX, -at.y * CELL_PX};
    if (is_kept_whole(map)) {
        tower_map_draw(&scratch, &whole);
    } else {
        tower_ground_draw(&scratch, &whole, cell);
    }
    shrink(pixels, canvas, small_map_cell(map, cell));
}

void small_map_keep(const TowerView *view, const SmallMap *map) {
    Backdrop *backdrop = view->ui->backdrop;
    TowerMap whole = small_map_for_sprites(view, map);
    whole.overlap = 0;
    uint64_t keys[FLOOR_CELLS];
    tower_ground_keys(&whole, keys);
    for (int cell = 0; cell < FLOOR_CELLS && !unpack_budget_is_spent(); cell++) {
        bool is_dark = cell < map->dark_rows * FLOOR_SIDE;
        uint64_t key = is_dark ? 0 : hash_quick(view->pack->hash, keys[cell]);
        if (!backdrop_part_is_stale(backdrop, map->slot * FLOOR_CELLS + cell, key)) {
            continue;
        }
        if (is_dark) {
            canvas_fill(&backdrop->canvas, small_map_cell(map, cell), COLOUR_INK);
        } else if (unpack_budget_take(CELL_WORK)) {
            paint(map, whole, cell, &backdrop->canvas);
        }
        backdrop_settle(backdrop);
    }
}

static void draw_standing(const TowerView *view, const TowerMap *sprites, int cell) {
    Tile tile = sprites->state->tile[sprites->floor][cell];
    Point at = tower_map_cell_px(sprites, cell);
    if (tile_is_item(tile)) {
        sprite_draw(view->canvas, clip_sprite(view->looks->of[tile], sprites->tick + cell * 7), at);
    } else if (tile_is_monster(tile)) {
        tower_map_draw_shadow(view->canvas, at);
        tower_map_draw_actor(view->canvas, sprites, tile, at, (SpriteStyle){0});
    }
}

static void draw_tiny_cost(const TowerView *view, Rect cell, int64_t cost, int hp) {
    Phrase text = tower_view_short_number(cost);
    int width = text_width(view->ui, FONT_TINY, text.text) + 2;
    Rect tag = {cell.x + (cell.w - width) / 2, cell.y + cell.h - 3, width, TINY_TAG_H};
    Colour colour = colour_mix(tower_view_danger_colour(cost, hp), COLOUR_WHITE, 70);
    canvas_fill(view->canvas, tag, COLOUR_INK);
    text_draw(view->ui, tag, text.text, (TextStyle){FONT_TINY, ALIGN_CENTRE, colour});
}

static void draw_cost(const TowerView *view, const SmallMap *map, int cell, int64_t cost) {
    Rect box = small_map_cell(map, cell);
    const TowerMonster *monster = tower_monster(view->pack, map->state->tile[map->floor][cell]);
    for (TowerAbility ability = 0; ability < ABILITY_KINDS; ability++) {
        if (monster->ability[ability]) {
            tower_entry_draw_mark(view->canvas, (Point){box.x - 2, box.y - 2}, ability);
        }
    }
    if (is_kept_whole(map)) {
        draw_tiny_cost(view, box, cost, map->state->hero.hp);
    } else {
        Point at = {box.x + box.w + 2 - CELL_PX, box.y + box.h + 2 - CELL_PX};
        tower_board_draw_cost(view, at, cost, map->state->hero.hp);
    }
}

void small_map_draw(const TowerView *view, const SmallMap *map) {
    TowerMap sprites = small_map_for_sprites(view, map);
    for (int cell = 0; cell < FLOOR_CELLS && !is_kept_whole(map); cell++) {
        if (cell >= map->dark_rows * FLOOR_SIDE) {
            draw_standing(view, &sprites, cell);
        }
    }
    for (int cell = map->dark_rows * FLOOR_SIDE; cell < FLOOR_CELLS; cell++) {
        if (tile_is_monster(map->state->tile[map->floor][cell])) {
            draw_cost(view, map, cell,
                      tower_forecast(view->pack, map->state, map->floor, cell).total);
        }
    }
}

void small_map_draw_hero(const TowerView *view, const SmallMap *map) {
    const TowerHero *hero = &map->state->hero;
    const TowerPlayback *playback = view->playback;
    if (hero->floor != map->floor || hero->cell < map->dark_rows * FLOOR_SIDE) {
        return;
    }
    TowerMap sprites = small_map_for_sprites(view, map);
    Point at = tower_map_cell_px(&sprites, hero->cell);
    int frame = 0;
    SpriteStyle style = {0};
    if (playback && map->state == &playback->shown) {
        const TowerGlide *glide = &playback->glide;
        at = tower_playback_hero_px(playback);
        at = (Point){sprites.origin.x + at.x * map->pitch / CELL_PX,
                     sprites.origin.y + at.y * map->pitch / CELL_PX};
        if (glide->age < glide->length) {
            frame = 1 + (glide->strides * 2 + glide->age * 2 / glide->length) % WALK_FRAMES;
        }
        style.tint = playback->effects.hurt_ticks / 3 % 2 ? RGBA(COLOUR_RED, 150) : 0;
    }
    canvas_ellipse(view->canvas, (Point){at.x + CELL_PX / 2, at.y + CELL_PX - 4}, 13, 5,
                   RGBA(widget_seat_colour(view->hud.seat), 200));
    sprite_draw_styled(view->canvas, tower_clip_step(view->art->hero[hero->heading], frame), at,
                       style);
}
