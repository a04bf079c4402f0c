/* The attract mode's cards, and the poster at game select. */
#include "games/tower/view/parts.h"

enum { LESSON_H = 62, STRIP_CELLS = 5, STRIDE = 14 };
/* The strips play one after another. Between its turns each shows its starting picture. */
enum { TURN_TICKS = 60, LOOP_TICKS = 4 * TURN_TICKS, PLAYED_TICKS = 110 };

typedef struct {
    const char *key;
    Tile tile[STRIP_CELLS]; /* the hero walks in from the left and deals with each in turn */
} HowToStrip;

static const HowToStrip LESSONS[] = {
    {"fight", {TILE_FLOOR, TILE_FLOOR, TILE_FIRST_MONSTER, TILE_FLOOR, TILE_FIRST_MONSTER + 2}},
    {"keys", {TILE_FLOOR, TILE_KEY_YELLOW, TILE_FLOOR, TILE_DOOR_YELLOW, TILE_FLOOR}},
    {"grow", {TILE_FLOOR, TILE_GEM_RED, TILE_GEM_BLUE, TILE_POTION_RED, TILE_SWORD_1}},
    {"climb", {TILE_FLOOR, TILE_FLOOR, TILE_FLOOR, TILE_FLOOR, TILE_STAIRS_UP}},
};

static void draw_strip(const TowerView *view, const HowToStrip *lesson, Point origin, int tick) {
    const TowerArt *art = view->art;
    const ZoneStyle *style = tower_zone_style(art, 1);
    int age = tick % LOOP_TICKS < PLAYED_TICKS ? tick % LOOP_TICKS : 0;
    int walked = clamp_int((age - 30) * CELL_PX / STRIDE, 0, 4 * CELL_PX);
    tower_chrome_socket(view->canvas,
                        (Rect){origin.x - 2, origin.y - 2, STRIP_CELLS * CELL_PX + 4, 36});
    for (int i = 0; i < STRIP_CELLS; i++) {
        Tile tile = lesson->tile[i];
        Point at = {origin.x + i * CELL_PX, origin.y};
        int since = age - 30 - (i - 1) * STRIDE - 2;
        sprite_draw(view->canvas, tower_clip_step(style->floor, (uint32_t)i), at);
        if (tile == TILE_STAIRS_UP) {
            sprite_draw(view->canvas, clip_sprite(style->stairs[WAY_UP], tick), at);
        } else if (tile != TILE_FLOOR && since < 0) {
            sprite_draw(view->canvas,
                        clip_sprite(view->looks->of[tile], tile_is_door(tile) ? 0 : tick), at);
            if (tile_is_monster(tile)) {
                tower_board_draw_cost(view, at, i * i * 6, 400);
            }
        } else if (tile != TILE_FLOOR && since < STRIDE) {
            const Clip *clip = art->fx[tile_is_monster(tile) ? FX_SLASH : FX_SPARKLE];
            clip = tile_is_door(tile) ? view->looks->of[tile] : clip;
            sprite_draw(view->canvas, tower_clip_stretched(clip, since, STRIDE), at);
        }
    }
    bool walking = walked > 0 && walked < 4 * CELL_PX;
    sprite_draw(view->canvas,
                tower_clip_step(art->hero[HEADING_RIGHT], walking ? 1 + tick / 5 % 4 : 0),
                (Point){origin.x + walked, origin.y});
}

static void draw_lesson_text(const TowerView *view, Rect box, const char *key) {
    TextStyle style = {.font = FONT_HEADING, .colour = COLOUR_CREAM, .lower = COLOUR_GOLD};
    text_draw(view->ui, (Rect){box.x, box.y, box.w, 20}, tr_keyf(view->ui, "tower.card.%s", key),
              style);
    text_draw(view->ui, (Rect){box.x, box.y + 22, box.w, LINE_H},
              tr_keyf(view->ui, "tower.card.%s.text", key), (TextStyle){0});
}

static Rect draw_lesson_plate(const TowerView *view, int index, int tick) {
    Rect plate = {ease_out(SCREEN_W, 40, tick - index * 10, 24), 46 + index * (LESSON_H + 6), 560,
                  LESSON_H};
    tower_chrome_plate(view->canvas, plate, tower_zone_style(view->art, index + 1)->accent);
    return plate;
}

static void draw_rules(const TowerView *view, int tick) {
    widget_backdrop(view->ui, tower_zone_style(view->art, 3)->accent);
    widget_header(view->ui, tr(view->ui, "tower.card.how"));
    for (int i = 0; i < COUNT_OF(LESSONS); i++) {
        Rect plate = draw_lesson_plate(view, i, tick);
        draw_strip(view, &LESSONS[i], (Point){plate.x + 16, plate.y + 15},
                   max_int(tick - i * TURN_TICKS, 0));
        draw_lesson_text(view, (Rect){plate.x + 194, plate.y + 12, plate.w - 204, 38},
                         LESSONS[i].key);
    }
}

static void draw_comforts(const TowerView *view, int tick) {
    static const struct {
        const char *key, *button;
        Tile tile;
    } COMFORTS[] = {{"undo", "Ⓑ", TILE_MIRROR_WING},
                    {"book", "Ⓒ", TILE_BOOK},
                    {"travel", "Ⓐ", TILE_GOLD},
                    {"save", "Ⓓ", TILE_NOTEBOOK}};
    widget_backdrop(view->ui, tower_zone_style(view->art, 2)->accent);
    widget_header(view->ui, tr(view->ui, "tower.card.comforts"));
    for (int i = 0; i < COUNT_OF(COMFORTS); i++) {
        Rect plate = draw_lesson_plate(view, i, tick);
        text_draw(view->ui, (Rect){plate.x + 18, plate.y + 12, 48, 38}, COMFORTS[i].button,
                  (TextStyle){.font = FONT_LARGE});
        tower_view_draw_portrait(view, COMFORTS[i].tile, (Point){plate.x + 66, plate.y + 13}, 1);
        draw_lesson_text(view, (Rect){plate.x + 118, plate.y + 12, plate.w - 128, 38},
                         COMFORTS[i].key);
    }
}

void tower_card_draw(const TowerView *view, int card, int tick) {
    if (card == 1) {
        draw_rules(view, tick);
    } else if (card == 2) {
        draw_comforts(view, tick);
    } else {
        const Rect between_knight_and_tower = {150, 232, 280, 40};
        tower_title_draw(view, (Point){0, 0});
        tower_logo_draw(view, (Point){SCREEN_W / 2 - 30, ease_out(-80, 120, tick, 50)});
        TextStyle style = {.font = FONT_HEADING, .align = ALIGN_CENTRE, .lower = COLOUR_GOLD};
        style.fade = ease_linear(255, 0, tick - 50, 30);
        text_draw_wrapped(view->ui, between_knight_and_tower, tr(view->ui, "tower.card.motto"),
                          style);
    }
}

/* The hero marches along the foot of the picture, with the tower's monsters on his heels. */
static void draw_parade(const TowerView *view, Rect box, int tick) {
    enum { PITCH = 40 };
    int count = view->pack->monster_count + 1;
    int length = max_int(count * PITCH, box.w + PITCH);
    for (int i = 0; i < count; i++) {
        int x = box.x - PITCH + wrap_int(box.w * 3 / 4 + tick / 2 - i * PITCH, length);
        Tile tile = (Tile)(TILE_FIRST_MONSTER + i - 1);
        Point at = {x, box.y + box.h - CELL_PX - 4};
        if (i == 0) {
            sprite_draw(view->canvas,
                        tower_clip_step(view->art->hero[HEADING_RIGHT], 1 + tick / 8 % 4), at);
        } else if (!tower_monster(view->pack, tile)->boss) {
            sprite_draw(view->canvas, clip_sprite(view->looks->of[tile], tick + i * 5), at);
        }
    }
}

void tower_poster_draw(const TowerView *view, Rect box, int tick) {
    Rect clip = canvas_clip(view->canvas, box);
    int pan = max_int(SCREEN_W - box.w, 0) / 8; /* to and fro at the tower's end of the picture */
    int spare = max_int(SCREEN_H - box.h, 0) / 3;
    tower_title_draw(view, (Point){box.x + box.w - SCREEN_W + pan + sine_wave(tick, 1800, pan),
                                   box.y - spare / 2 + sine_wave(tick, 1200, spare / 2)});
    canvas_gradient(view->canvas, box, RGBA(COLOUR_INK, 50), RGBA(COLOUR_INK, 150));
    tower_logo_draw(view, (Point){box.x + box.w / 2, box.y + (box.h - CELL_PX) / 2});
    draw_parade(view, box, tick);
    view->canvas->clip = clip;
}
