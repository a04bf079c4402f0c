#include "games/tower/view/map.h"

#include "base/rng.h"
#include "games/tower/view/ground.h"

enum { BOB_TICKS = 96, BOB_PX = 2, FRAME_TICKS = 12 };
/* The most cells by which a picture may spread beyond the one that it stands on. */
enum { SMALL_REACH = 1, LARGE_REACH = 3 };

Point tower_map_cell_px(const TowerMap *map, int cell) {
    Point at = cell_point(cell);
    int pitch = CELL_PX - map->overlap;
    return (Point){map->origin.x + at.x * pitch, map->origin.y + at.y * pitch};
}

void tower_map_draw_shadow(Canvas *canvas, Point at) {
    canvas_ellipse(canvas, (Point){at.x + CELL_PX / 2, at.y + CELL_PX - 4}, 10, 3, GROUND_SHADOW);
}

static int64_t item_tick(const TowerMap *map, int cell) {
    return map->tick + rng_noise(cell, 0) % BOB_TICKS;
}

static bool is_prized(Tile tile) {
    return tile >= TILE_SWORD_1 && tile < TILE_ITEMS_END;
}

static void draw_item(Canvas *canvas, const TowerMap *map, int cell, Tile item) {
    Point at = tower_map_cell_px(map, cell);
    int64_t tick = item_tick(map, cell);
    if (is_prized(item)) {
        canvas_ellipse(canvas, (Point){at.x + CELL_PX / 2, at.y + CELL_PX / 2}, 14, 14,
                       RGBA(0xffe080, 50 + sine_wave(tick, BOB_TICKS, 30)));
        at.y += sine_wave(tick, BOB_TICKS, BOB_PX);
    }
    sprite_draw(canvas, clip_sprite(map->looks->of[item], tick), at);
}

static Sprite actor_sprite(const TowerMap *map, Tile actor) {
    return clip_sprite(map->looks->of[actor], map->tick + actor * FRAME_TICKS);
}

/* Where a sprite's origin lies from its cell's corner, and how much it is enlarged. */
typedef struct {
    Point offset;
    int zoom;
} Stance;

static Stance stance_of(const TowerMap *map, Tile tile, Sprite sprite) {
    Rect box = sprite.image ? sprite.image->box : (Rect){0};
    if (box.x < -CELL_PX) {
        return (Stance){{CELL_PX / 2, CELL_PX / 2}, 1};
    }
    if (box.w > 3 * CELL_PX / 2) {
        return (Stance){{-CELL_PX, -CELL_PX}, 1};
    }
    return tower_is_large(map->pack, tile) ? (Stance){{-CELL_PX, -CELL_PX}, 3}
                                           : (Stance){{0, 0}, 1};
}

void tower_map_draw_actor(Canvas *canvas, const TowerMap *map, Tile actor, Point at,
                          SpriteStyle style) {
    Sprite sprite = actor_sprite(map, actor);
    Stance stance = stance_of(map, actor, sprite);
    style.zoom = stance.zoom;
    sprite_draw_styled(canvas, sprite, (Point){at.x + stance.offset.x, at.y + stance.offset.y},
                       style);
}

static bool shows_actor(const TowerMap *map, int cell) {
    return map->state->tile[map->floor][cell] >= TILE_FIRST_MONSTER &&
           !(map->hidden && map->hidden[cell]);
}

/* The cells that a canvas's clip meets, and `reach` more on each side. */
static Rect cells_in(const Canvas *canvas, const TowerMap *map, int reach) {
    Rect px = rect_inset(canvas->clip, -reach * CELL_PX);
    px = rect_intersection((Rect){px.x - map->origin.x, px.y - map->origin.y, px.w, px.h},
                           (Rect){0, 0, FLOOR_SIDE * CELL_PX, FLOOR_SIDE * CELL_PX});
    Point first = {px.x / CELL_PX, px.y / CELL_PX};
    return (Rect){first.x, first.y, (px.x + px.w + CELL_PX - 1) / CELL_PX - first.x,
                  (px.y + px.h + CELL_PX - 1) / CELL_PX - first.y};
}

static int cell_within(Rect cells, int index) {
    return cell_at(cells.x + index % cells.w, cells.y + index / cells.w);
}

static bool is_giant(const TowerMap *map, Tile actor) {
    Sprite sprite = actor_sprite(map, actor);
    return sprite.image && sprite.image->box.x < -CELL_PX;
}

/* Anyone may be a merchant, whatever they look like, so those who trade show a coin. */
static void draw_trade_sign(Canvas *canvas, const TowerMap *map, Tile actor, Point at) {
    if (tile_is_person(actor) && tower_person(map->pack, actor)->offer_count > 0) {
        sprite_draw(canvas, clip_sprite(map->art->icon[ICON_GOLD], 0),
                    (Point){at.x + CELL_PX / 2, at.y + CELL_PX / 2});
    }
}

/* Giants are drawn apart and first, so that their wings hide nothing that can be used. */
static void draw_actors(Canvas *canvas, const TowerMap *map, bool giants) {
    const Tile *tiles = map->state->tile[map->floor];
    Rect cells = cells_in(canvas, map, giants ? LARGE_REACH : SMALL_REACH);
    for (int i = 0; i < cells.w * cells.h; i++) {
        int cell = cell_within(cells, i);
        if (shows_actor(map, cell) && is_giant(map, tiles[cell]) == giants) {
            Point at = tower_map_cell_px(map, cell);
            tower_map_draw_shadow(canvas, at);
            tower_map_draw_actor(canvas, map, tiles[cell], at, (SpriteStyle){0});
            draw_trade_sign(canvas, map, tiles[cell], at);
        }
    }
}

void tower_map_draw(Canvas *canvas, const TowerMap *map) {
    const Tile *tiles = map->state->tile[map->floor];
    Rect cells = cells_in(canvas, map, 0);
    for (int i = 0; i < cells.w * cells.h; i++) {
        tower_ground_draw(canvas, map, cell_within(cells, i));
    }
    draw_actors(canvas, map, true);
    cells = cells_in(canvas, map, SMALL_REACH);
    for (int i = 0; i < cells.w * cells.h; i++) {
        int cell = cell_within(cells, i);
        if (tile_is_item(tiles[cell])) {
            draw_item(canvas, map, cell, tiles[cell]);
        }
    }
    draw_actors(canvas, map, false);
}

static Sprite standing_sprite(const TowerMap *map, int cell, Tile tile) {
    if (tile_is_item(tile)) {
        return clip_sprite(map->looks->of[tile], item_tick(map, cell));
    }
    return shows_actor(map, cell) ? actor_sprite(map, tile) : (Sprite){0};
}

/* The cells that its picture can reach. */
static Rect reach_of(const TowerMap *map, int cell, Tile tile, Sprite sprite) {
    Point at = cell_point(cell);
    Rect box = rect_inset(sprite.image->box, is_prized(tile) ? -BOB_PX : 0);
    bool spills = tower_is_large(map->pack, tile) || box.x < 0 || box.y < 0 ||
                  box.x + box.w > CELL_PX || box.y + box.h > CELL_PX;
    int reach = box.x < -CELL_PX ? LARGE_REACH : spills * SMALL_REACH;
    return rect_intersection(rect_inset((Rect){at.x, at.y, 1, 1}, -reach),
                             (Rect){0, 0, FLOOR_SIDE, FLOOR_SIDE});
}

void tower_map_keys(const TowerMap *map, uint64_t keys[FLOOR_CELLS]) {
    const Tile *tiles = map->state->tile[map->floor];
    tower_ground_keys(map, keys);
    for (int cell = 0; cell < FLOOR_CELLS; cell++) {
        Sprite sprite = standing_sprite(map, cell, tiles[cell]);
        if (!sprite.image) {
            continue;
        }
        uint64_t key = sprite_hash(is_prized(tiles[cell]) ? (uint64_t)map->tick << 16 : 0, sprite);
        Rect cells = reach_of(map, cell, tiles[cell], sprite);
        for (int i = 0; i < cells.w * cells.h; i++) {
            uint64_t *reached = &keys[cell_within(cells, i)];
            *reached = hash_quick(*reached, key + (uint64_t)cell);
        }
    }
}
