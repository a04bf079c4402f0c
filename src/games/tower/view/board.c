/* The floor, with what each monster and spell would cost written on it. */
#include <string.h>

#include "games/tower/rules/costs.h"
#include "games/tower/view/parts.h"
#include "ui/backdrop.h"

enum { TAG_H = 11 };

typedef enum { COST_NONE, COST_MAGIC, COST_MONSTER, COST_LARGE_MONSTER } CostKind;

typedef struct {
    CostKind kind;
    int64_t damage;
    const TowerMonster *monster;
} Cost;

static bool is_dear(int64_t damage, int hp) {
    return damage >= hp / 2;
}

/* In the corner, where it hides least of the face. A figure wider than `room_px` takes the small
 * lettering. The plate of a high cost is solid, since red figures stand on red monsters. */
static void draw_tag(const TowerView *view, Point at, int room_px, int64_t damage, int hp) {
    Phrase text = tower_view_short_number(damage);
    TextStyle style = tower_view_text(ALIGN_RIGHT, tower_view_danger_colour(damage, hp));
    if (text_width(view->ui, FONT_TEXT, text.text) >= room_px) {
        style.font = FONT_TINY;
    }
    int width = text_width(view->ui, style.font, text.text) + 3;
    int right = at.x + CELL_PX + (room_px > CELL_PX ? (width - CELL_PX) / 2 : 0);
    canvas_fill(view->canvas, (Rect){right - width, at.y + CELL_PX - TAG_H, width, TAG_H},
                RGBA(COLOUR_INK, is_dear(damage, hp) ? 255 : 150));
    text_draw(view->ui, (Rect){right - room_px, at.y + CELL_PX - LINE_H + 2, room_px - 1, LINE_H},
              text.text, style);
}

void tower_board_draw_cost(const TowerView *view, Point at, int64_t damage, int hp) {
    draw_tag(view, at, CELL_PX, damage, hp);
}

/* Poison costs the same on every cell, so the panel shows it instead. */
static Cost cost_at(const TowerMap *map, const int64_t costs[FLOOR_CELLS], int cell) {
    Tile tile = map->state->tile[map->floor][cell];
    if (!tile_is_entered(tile) || map->hidden[cell] ||
        (map->floor == map->state->hero.floor && cell == map->state->hero.cell)) {
        return (Cost){COST_NONE};
    }
    if (!tile_is_monster(tile)) {
        return (Cost){costs[cell] > map->state->hero.poison ? COST_MAGIC : COST_NONE, costs[cell]};
    }
    const TowerMonster *monster = tower_monster(map->pack, tile);
    return (Cost){monster->large ? COST_LARGE_MONSTER : COST_MONSTER, costs[cell], monster};
}

/* One for each ability, in the colour that the book gives it. */
static void draw_marks(const TowerView *view, Point at, const TowerMonster *monster) {
    for (int i = 0; i < ABILITY_KINDS; i++) {
        if (monster->ability[i]) {
            tower_entry_draw_mark(view->canvas, at, (TowerAbility)i);
            at.y += ABILITY_MARK_PX - 1;
        }
    }
}

static int magic_glow(const TowerMap *map) {
    enum { GLOW_STEP_TICKS = 4 };
    return 60 + sine_wave(map->tick - map->tick % GLOW_STEP_TICKS, 90, 20);
}

static void draw_cost(const TowerView *view, const TowerMap *map, int cell, Cost cost) {
    if (cost.kind == COST_NONE) {
        return;
    }
    Point at = tower_map_cell_px(map, cell);
    int reach = cost.kind == COST_LARGE_MONSTER ? CELL_PX : 0;
    Rect room = rect_inset((Rect){at.x, at.y, CELL_PX, CELL_PX}, -reach);
    if (rect_is_empty(rect_intersection(room, view->canvas->clip))) {
        return;
    }
    if (cost.kind == COST_MAGIC) {
        canvas_fill(view->canvas, rect_inset(room, 1), RGBA(0xc040ff, magic_glow(map)));
        canvas_frame(view->canvas, rect_inset(room, 1), RGBA(0xe090ff, 140));
    }
    Rect clip = canvas_clip(view->canvas, room);
    if (cost.monster) {
        draw_marks(view, (Point){room.x, room.y}, cost.monster);
    }
    draw_tag(view, (Point){at.x, at.y + reach}, room.w, cost.damage, map->state->hero.hp);
    view->canvas->clip = clip;
}

void tower_board_draw(const TowerView *view, const TowerMap *map) {
    int64_t costs[FLOOR_CELLS];
    tower_floor_costs(map->pack, map->state, map->floor, costs);
    tower_map_draw(view->canvas, map);
    for (int cell = 0; cell < FLOOR_CELLS; cell++) {
        draw_cost(view, map, cell, cost_at(map, costs, cell));
    }
}

static uint64_t cost_key(uint64_t key, const TowerMap *map, Cost cost) {
    int hp = map->state->hero.hp;
    key = hash_quick(key, (uint64_t)cost.damage);
    key = hash_quick(key, (uint64_t)tower_view_danger_colour(cost.damage, hp) << 1 |
                              is_dear(cost.damage, hp));
    return hash_quick(key, cost.kind == COST_MAGIC ? (uint64_t)magic_glow(map) : 0);
}

/* A large monster's cost stands on the row below its middle. */
static void add_cost_keys(const TowerMap *map, int cell, Cost cost, uint64_t keys[FLOOR_CELLS]) {
    int reach = cost.kind == COST_LARGE_MONSTER;
    int middle = cell + reach * FLOOR_SIDE;
    for (int at = middle - reach; at <= middle + reach && at < FLOOR_CELLS; at++) {
        keys[at] = cost_key(keys[at], map, cost);
    }
}

static uint64_t hash_words(uint64_t key, const void *data, size_t size) {
    const uint8_t *next = data;
    for (uint64_t word; size >= sizeof word; size -= sizeof word, next += sizeof word) {
        memcpy(&word, next, sizeof word);
        key = hash_quick(key, word);
    }
    return hash_bytes(key, next, size);
}

/* They change only with the climb. Another floor never changes without the hero or a scene. */
static const int64_t *kept_costs(Backdrop *backdrop, const TowerMap *map) {
    _Static_assert(FLOOR_CELLS <= COUNT_OF(backdrop->figure), "a figure for each cell");
    uint64_t key = hash_words((uint64_t)map->floor, map->state, offsetof(TowerState, tile));
    key = hash_words(key, map->state->tile[map->floor], sizeof map->state->tile[map->floor]);
    if (backdrop_part_is_stale(backdrop, BACKDROP_PARTS - 1, key)) {
        tower_floor_costs(map->pack, map->state, map->floor, backdrop->figure);
    }
    return backdrop->figure;
}

void tower_board_keep(const TowerView *view, const TowerMap *map) {
    uint64_t keys[FLOOR_CELLS];
    tower_map_keys(map, keys);
    const int64_t *costs = kept_costs(view->ui->backdrop, map);
    struct {
        int cell;
        Cost cost;
    } tag[FLOOR_CELLS];
    int tags = 0;
    for (int cell = 0; cell < FLOOR_CELLS; cell++) {
        Cost cost = cost_at(map, costs, cell);
        if (cost.kind != COST_NONE) {
            add_cost_keys(map, cell, cost, keys);
            tag[tags].cell = cell;
            tag[tags++].cost = cost;
        }
    }
    Rect stale = {0};
    for (int cell = 0; cell < FLOOR_CELLS; cell++) {
        bool is_stale = backdrop_part_is_stale(view->ui->backdrop, cell, keys[cell]);
        if (is_stale) {
            Point at = tower_map_cell_px(map, cell);
            stale = (Rect){stale.w ? stale.x : at.x, at.y, stale.w + CELL_PX, CELL_PX};
        }
        /* Stale cells that lie side by side are painted as one. */
        if (stale.w && (!is_stale || cell_beside(cell, HEADING_RIGHT) == NO_CELL)) {
            Rect clip = canvas_clip(view->canvas, stale);
            tower_map_draw(view->canvas, map);
            for (int i = 0; i < tags; i++) {
                draw_cost(view, map, tag[i].cell, tag[i].cost);
            }
            view->canvas->clip = clip;
            stale.w = 0;
        }
    }
}

Rect tower_board_cell_box(int cell) {
    Point at = cell_point(cell);
    return (Rect){MAP_X + at.x * CELL_PX, MAP_Y + at.y * CELL_PX, CELL_PX, CELL_PX};
}

static void draw_brackets(Canvas *canvas, Rect box, Colour colour) {
    enum { ARM = 9, THICK = 2 };
    for (int corner = 0; corner < 4; corner++) {
        int right = corner % 2;
        int below = corner / 2;
        Point at = {box.x + right * (box.w - THICK), box.y + below * (box.h - THICK)};
        canvas_fill(canvas, (Rect){at.x - right * (ARM - THICK), at.y, ARM, THICK}, colour);
        canvas_fill(canvas, (Rect){at.x, at.y - below * (ARM - THICK), THICK, ARM}, colour);
    }
}

void tower_board_draw_marker(const TowerView *view, int cell, Colour colour) {
    Rect box = rect_inset(tower_board_cell_box(cell), -1 - sine_wave(view->ui->tick, 40, 1));
    draw_brackets(view->canvas, (Rect){box.x + 1, box.y + 1, box.w, box.h}, COLOUR_INK);
    draw_brackets(view->canvas, box, colour);
}
