#include "games/tower/view/ground.h"

#include <string.h>

#include "base/rng.h"

enum { WALL_SHADOW_PX = 4, LEDGE_PX = 9, KERB_PX = 3 };

/* What a cell is to the cells beside it. */
typedef enum { LIE_OPEN, LIE_MASONRY, LIE_FURNITURE, LIE_VOID } Lie;

static const Tile *tiles_of(const TowerMap *map) {
    return map->state->tile[map->floor];
}

static const TowerProp *props_of(const TowerMap *map) {
    return map->pack->floor[map->floor].prop;
}

static const ZoneStyle *style_of(const TowerMap *map) {
    return tower_floor_style(map->looks, &map->pack->floor[map->floor]);
}

static inline Lie lie_of(const TowerMap *map, int cell) {
    Tile tile = cell == NO_CELL ? TILE_VOID : tiles_of(map)[cell];
    if (tile != TILE_WALL && tile != TILE_FALSE_WALL) {
        return tile == TILE_VOID ? LIE_VOID : LIE_OPEN;
    }
    int prop = props_of(map)[cell].kind;
    return prop != NO_PROP && prop_kind(prop)->place == PROP_AS_WALL ? LIE_FURNITURE : LIE_MASONRY;
}

static Lie lie_beside(const TowerMap *map, int cell, Heading heading) {
    return lie_of(map, cell_beside(cell, heading));
}

/* Light comes from the upper left. */
static void draw_wall_shadows(Canvas *canvas, const TowerMap *map, int cell, Point at) {
    int top = lie_beside(map, cell, HEADING_UP) == LIE_MASONRY ? WALL_SHADOW_PX : 0;
    canvas_fill(canvas, (Rect){at.x, at.y, CELL_PX, top}, GROUND_SHADOW);
    if (lie_beside(map, cell, HEADING_LEFT) == LIE_MASONRY) {
        canvas_fill(canvas, (Rect){at.x, at.y + top, WALL_SHADOW_PX - 1, CELL_PX - top},
                    GROUND_SHADOW);
    }
}

/* Each cell's stars twinkle out of step with its neighbours'. */
static Sprite void_sprite(const TowerMap *map, int cell) {
    return clip_sprite(style_of(map)->chasm, map->tick + rng_noise(cell, 1) % 997);
}

/* Ground that ends at the void shows its thickness. */
static void draw_void(Canvas *canvas, const TowerMap *map, int cell, Point at) {
    uint32_t noise = rng_noise(cell, 1);
    bool flip = noise >> 16 & 1;
    sprite_draw_styled(canvas, void_sprite(map, cell), (Point){at.x + flip * CELL_PX, at.y},
                       (SpriteStyle){.flip = flip});
    if (lie_beside(map, cell, HEADING_UP) == LIE_VOID) {
        return;
    }
    Rect ledge = {at.x, at.y, CELL_PX, LEDGE_PX};
    Rect clip = canvas_clip(canvas, ledge);
    sprite_draw(canvas, tower_clip_step(style_of(map)->wall, noise), at);
    canvas_gradient(canvas, ledge, RGBA(0x080410, 60), RGBA(0x080410, 190));
    canvas->clip = clip;
}

/* Floor and void are both dark, so a pale kerb marks each edge where walking ends. */
static void draw_kerbs(Canvas *canvas, const TowerMap *map, int cell, Point at) {
    enum { FAR = CELL_PX - KERB_PX, JOINT_PX = 8 };
    static const Rect EDGES[HEADINGS] = {{0, 0, CELL_PX, KERB_PX},
                                         {0, FAR, CELL_PX, KERB_PX},
                                         {0, 0, KERB_PX, CELL_PX},
                                         {FAR, 0, KERB_PX, CELL_PX}};
    Colour lit = style_of(map)->kerb;
    Colour shaded = colour_mix(lit, RGB(0x281838), 110);
    for (Heading side = 0; side < HEADINGS; side++) {
        if (lie_beside(map, cell, side) != LIE_OPEN) {
            continue;
        }
        Rect edge = {at.x + EDGES[side].x, at.y + EDGES[side].y, EDGES[side].w, EDGES[side].h};
        canvas_fill(canvas, edge, shaded);
        bool across = edge.w == CELL_PX;
        for (int along = 0; along < CELL_PX; along += JOINT_PX) {
            canvas_fill(canvas,
                        across ? (Rect){edge.x + along, edge.y, JOINT_PX - 1, KERB_PX - 1}
                               : (Rect){edge.x, edge.y + along, KERB_PX - 1, JOINT_PX - 1},
                        lit);
        }
    }
}

static Sprite prop_sprite(const TowerMap *map, int cell) {
    TowerProp prop = props_of(map)[cell];
    if (!prop_suits(prop.kind, tiles_of(map)[cell])) {
        return (Sprite){0};
    }
    const Clip *clip = map->art->prop[prop.kind];
    if (prop_kind(prop.kind)->joins) {
        return tower_clip_step(clip, (uint32_t)prop_neighbours(props_of(map), tiles_of(map), cell));
    }
    uint32_t noise = rng_noise(cell - cell_at(prop.dx, prop.dy), map->floor + 2) >> 8;
    return clip->loops ? clip_sprite(clip, map->tick + noise) : tower_clip_step(clip, noise);
}

static void draw_prop(Canvas *canvas, const TowerMap *map, int cell, Point at) {
    TowerProp prop = props_of(map)[cell];
    if (prop.kind == NO_PROP) {
        return;
    }
    int reach = prop_kind(prop.kind)->reach;
    Rect clip = canvas_clip(canvas, (Rect){at.x, at.y, CELL_PX, CELL_PX});
    sprite_draw(canvas, prop_sprite(map, cell),
                (Point){at.x - (prop.dx + reach) * CELL_PX, at.y - (prop.dy + reach) * CELL_PX});
    canvas->clip = clip;
}

/* What is built on a cell's floor, if anything. */
static inline Sprite fixture_sprite(const TowerMap *map, Tile tile) {
    if (tile <= TILE_FALSE_WALL || tile >= TILE_FIRST_ITEM) {
        return (Sprite){0};
    }
    if (tile_is_stairs(tile)) {
        return clip_sprite(style_of(map)->stairs[tile == TILE_STAIRS_UP ? WAY_UP : WAY_DOWN],
                           map->tick);
    }
    return tile_is_door(tile) || tile == TILE_GATE ? tower_clip_step(map->looks->of[tile], 0)
                                                   : clip_sprite(map->looks->of[tile], map->tick);
}

void tower_ground_draw(Canvas *canvas, const TowerMap *map, int cell) {
    const ZoneStyle *style = style_of(map);
    Point at = tower_map_cell_px(map, cell);
    uint32_t variant = rng_noise(cell, map->floor);
    Lie lie = lie_of(map, cell);
    if (lie == LIE_MASONRY) {
        bool faces_us = lie_beside(map, cell, HEADING_DOWN) != LIE_MASONRY;
        sprite_draw(canvas, tower_clip_step(faces_us ? style->wall_front : style->wall, variant),
                    at);
    } else if (lie == LIE_VOID) {
        draw_void(canvas, map, cell, at);
        draw_kerbs(canvas, map, cell, at);
    } else {
        sprite_draw(canvas, tower_clip_step(style->floor, variant), at);
    }
    draw_prop(canvas, map, cell, at);
    if (lie == LIE_OPEN) {
        draw_wall_shadows(canvas, map, cell, at);
        sprite_draw(canvas, fixture_sprite(map, tiles_of(map)[cell]), at);
    }
}

/* Every frame asks for these, so each cell's lie is worked out once, inside a border of void. */
void tower_ground_keys(const TowerMap *map, uint64_t keys[FLOOR_CELLS]) {
    enum { SIDE = FLOOR_SIDE + 2 };
    uint8_t lies[SIDE][SIDE];
    memset(lies, LIE_VOID, sizeof lies);
    for (int y = 1, cell = 0; y <= FLOOR_SIDE; y++) {
        for (int x = 1; x <= FLOOR_SIDE; x++) {
            lies[y][x] = (uint8_t)lie_of(map, cell++);
        }
    }
    const Tile *tiles = tiles_of(map);
    const TowerProp *props = props_of(map);
    for (int y = 1, cell = 0; y <= FLOOR_SIDE; y++) {
        for (int x = 1; x <= FLOOR_SIDE; x++, cell++) {
            Tile tile = tiles[cell];
            int beside =
                lies[y - 1][x] | lies[y + 1][x] << 2 | lies[y][x - 1] << 4 | lies[y][x + 1] << 6;
            uint64_t key = hash_quick(0, (uint64_t)map->floor << 16 | tile << 8 | beside);
            if (props[cell].kind != NO_PROP) {
                key = sprite_hash(key, prop_sprite(map, cell));
            }
            keys[cell] = sprite_hash(key, tile == TILE_VOID ? void_sprite(map, cell)
                                                            : fixture_sprite(map, tile));
        }
    }
}
