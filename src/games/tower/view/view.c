#include "games/tower/view/view.h"

#include <stdlib.h>

#include "base/duration.h"
#include "games/tower/rules/action.h"
#include "games/tower/rules/forecast.h"

TextStyle tower_view_text(Align align, Colour colour) {
    return (TextStyle){.align = align, .colour = colour};
}

Colour tower_view_stat_colour(TowerStat stat) {
    static const Colour COLOURS[STAT_KINDS] = {RGB(0x80f090), RGB(0xff9870), RGB(0x78d0ff),
                                               RGB(0xffd848)};
    return COLOURS[stat];
}

Colour tower_view_census_colour(int column) {
    static const Colour COLOURS[] = {RGB(0xff9870), COLOUR_GREEN, COLOUR_GOLD};
    return COLOURS[column];
}

const char *tower_view_stat_name(const TowerView *view, TowerStat stat) {
    static const char *const NAMES[STAT_KINDS] = {"hp", "atk", "def", "gold"};
    return tr_keyf(view->ui, "tower.stat.%s", NAMES[stat]);
}

Colour tower_view_danger_colour(int64_t damage, int hp) {
    if (damage == 0) {
        return COLOUR_GREEN;
    }
    if (damage >= hp) {
        return RGB(0xff6870);
    }
    if (damage * 2 >= hp) {
        return RGB(0xff9030);
    }
    return damage * 6 >= hp ? RGB(0xffe040) : COLOUR_WHITE;
}

Phrase tower_view_short_number(int64_t value) {
    if (value >= INT64_C(1000000000)) {
        return phrase_format("???");
    }
    if (value >= 10000000) {
        return phrase_format("%dM", (int)(value / 1000000));
    }
    return value >= 100000 ? phrase_format("%dK", (int)(value / 1000))
                           : phrase_format("%d", (int)value);
}

Phrase tower_view_floor_label(Ui *ui, int number) {
    return TR_FILL(ui, number < 0 ? "tower.basement" : "tower.floor", NUMBER(abs(number)));
}

/* A false wall must not give itself away. */
static const char *tile_key(Tile tile) {
    if (tile == TILE_ALTAR_LEFT || tile == TILE_ALTAR_RIGHT) {
        return tile_name(TILE_ALTAR);
    }
    if (tile_is_one_way(tile)) {
        return "one_way";
    }
    return tile == TILE_HERO ? "hero" : tile_name(tile == TILE_FALSE_WALL ? TILE_WALL : tile);
}

const char *tower_view_tile_name(const TowerView *view, Tile tile) {
    if (tile_is_monster(tile)) {
        return tower_text(&tower_monster(view->pack, tile)->name, view->ui->language);
    }
    if (tile_is_person(tile)) {
        return tower_text(&tower_person(view->pack, tile)->name, view->ui->language);
    }
    if (tile_is_stat(tile)) {
        return tower_view_stat_name(view, (TowerStat)(tile - TILE_HP));
    }
    return tr_keyf(view->ui, "tower.tile.%s", tile_key(tile));
}

Phrase tower_view_tile_use(const TowerView *view, Tile tile) {
    Ui *ui = view->ui;
    if (tile_is_person(tile)) {
        bool trades = tower_person(view->pack, tile)->offer_count > 0;
        return phrase_format("%s", tr(ui, trades ? "tower.use.merchant" : "tower.use.person"));
    }
    TowerStat stat = STAT_HP;
    int zone = view->pack->floor[view->floor].zone;
    int gain = tile_is_item(tile) ? tower_item_gain(view->pack, tile, zone, &stat) : 0;
    if (gain > 0) {
        return TR_FILL(ui, tile == TILE_SHIELD_5 ? "tower.use.shield_5" : "tower.use.gain",
                       tower_view_stat_name(view, stat), NUMBER(gain));
    }
    return phrase_format("%s", tr_keyf(ui, "tower.use.%s", tile_key(tile)));
}

void tower_view_draw_name(const TowerView *view, Rect box, const char *name, TextStyle style) {
    text_draw(view->ui, box, text_shortened(view->ui, style.font, name, box.w).text, style);
}

void tower_view_draw_icon(const TowerView *view, TowerIcon icon, Point at) {
    sprite_draw(view->canvas, clip_sprite(view->art->icon[icon], view->ui->tick), at);
}

void tower_view_draw_figure(const TowerView *view, Rect box, TowerIcon icon, const char *text,
                            Colour colour) {
    tower_view_draw_icon(view, icon, (Point){box.x, box.y + (box.h - ICON_PX) / 2});
    text_draw(view->ui, (Rect){box.x + ICON_PX + 2, box.y, box.w - ICON_PX - 2, box.h}, text,
              tower_view_text(ALIGN_LEFT, colour));
}

/* A drawn face is 104 px square. A smaller socket shows the part round the eyes. */
static void draw_face(const TowerView *view, const Clip *face, Rect inner) {
    enum { FACE_PX = 104 };
    int spare = FACE_PX - inner.w;
    Rect clip = canvas_clip(view->canvas, inner);
    sprite_draw(view->canvas, clip_sprite(face, 0),
                (Point){inner.x - spare * 3 / 5, inner.y - spare * 2 / 5});
    view->canvas->clip = clip;
}

void tower_view_draw_portrait(const TowerView *view, Tile tile, Point at, int zoom) {
    int side = CELL_PX * zoom;
    Rect inner = {at.x + 2, at.y + 2, side, side};
    tower_chrome_socket(view->canvas, rect_inset(inner, -2));
    canvas_gradient(view->canvas, inner, RGB(0x181030), colour_mix(COLOUR_PANEL, view->accent, 70));
    if (zoom > 1 && view->looks->face[tile]) {
        draw_face(view, view->looks->face[tile], inner);
        return;
    }
    const Clip *clip = view->looks->of[tile];
    const ZoneStyle *style = tower_floor_style(view->looks, &view->pack->floor[view->floor]);
    if (tile_is_stairs(tile)) {
        clip = style->stairs[tile == TILE_STAIRS_UP ? WAY_UP : WAY_DOWN];
    } else if (tile == TILE_WALL || tile == TILE_FALSE_WALL) {
        clip = style->wall_front;
    }
    Sprite sprite = clip_sprite(clip, tile >= TILE_FIRST_ITEM ? view->ui->tick : 0);
    Point origin = {inner.x, inner.y};
    if (sprite.image && sprite.image->box.x < -CELL_PX) {
        origin = (Point){inner.x + side / 2, inner.y + side / 2 - sprite.image->box.y * 5 / 9};
        zoom = 1;
    } else if (sprite.image && sprite.image->box.w > 3 * CELL_PX / 2) {
        origin = (Point){inner.x - (3 * CELL_PX - side) / 2,
                         inner.y - max_int((2 * CELL_PX - side) / 2 + 6, 0)};
        zoom = 1;
    }
    Rect clip_box = canvas_clip(view->canvas, inner);
    sprite_draw_styled(view->canvas, sprite, origin, (SpriteStyle){.zoom = zoom});
    view->canvas->clip = clip_box;
}

Rect tower_view_centred(int w, int h) {
    return (Rect){MAP_X + (MAP_PX - w) / 2, MAP_Y + (MAP_PX - h) / 2, w, h};
}

Rect tower_view_draw_window(const TowerView *view, Rect box, const char *title) {
    enum { TITLE_H = 34, MARGIN = 9, SHADOW_PX = 4 };
    Colour shadow = RGBA(COLOUR_INK, 130);
    canvas_fill(view->canvas, (Rect){box.x + SHADOW_PX, box.y + box.h, box.w, SHADOW_PX}, shadow);
    canvas_fill(view->canvas,
                (Rect){box.x + box.w, box.y + SHADOW_PX, SHADOW_PX, box.h - SHADOW_PX}, shadow);
    tower_chrome_plate(view->canvas, box, view->accent);
    Rect heading = {box.x + MARGIN, box.y + 7, box.w - 2 * MARGIN, 20};
    TextStyle style = widget_gold(FONT_HEADING);
    style.italic = false;
    text_draw(view->ui, heading, title, style);
    tower_chrome_rule(view->canvas, (Point){heading.x, box.y + TITLE_H - 4}, heading.w,
                      view->accent);
    return (Rect){heading.x, box.y + TITLE_H + 2, heading.w, box.h - TITLE_H - 2 - MARGIN};
}

void tower_view_draw_highlight(const TowerView *view, Rect box, bool enabled) {
    widget_menu_row(view->ui, box, "", NULL, true, enabled);
}

Rect tower_view_draw_notice(const TowerView *view, const char *title, const char *text,
                            int more_h) {
    enum { WINDOW_W = 300, GAP = 8 };
    int text_h = text_line_count(view->ui, FONT_TEXT, text, WINDOW_W - 30) * LINE_H;
    Rect window = tower_view_centred(WINDOW_W, WINDOW_EXTRA_H + text_h + GAP + 4 + more_h);
    if (!view->hud.has_panels && view->state->ending != ENDING_NONE) {
        window.x = SCREEN_W - WINDOW_W - 2 * GAP; /* clear of the people in the ending's picture */
    }
    Rect box = tower_view_draw_window(view, window, title);
    text_draw_wrapped(view->ui, (Rect){box.x + 6, box.y + 4, WINDOW_W - 30, text_h}, text,
                      tower_view_text(ALIGN_CENTRE, COLOUR_WHITE));
    return (Rect){box.x, box.y + text_h + GAP + 4, box.w, more_h};
}

void tower_view_draw_count(const TowerView *view, Rect box, int ticks_left) {
    int seconds = duration_seconds(ticks_left);
    TextStyle style = widget_gold(FONT_HUGE);
    style.lower = seconds <= 5 ? COLOUR_RED : style.lower;
    box.y -= ease_in(0, 4, ticks_left % TICKS_PER_SECOND - 50, 10);
    text_draw(view->ui, box, NUMBER(seconds), style);
}

void tower_view_draw_save(const TowerView *view, Rect box, const TowerSaveSummary *save) {
    const int stats[] = {save->hero.hp, save->hero.atk, save->hero.def};
    int pitch = box.w / (1 + COUNT_OF(stats));
    Rect figure = {box.x, box.y, pitch, box.h};
    tower_view_draw_figure(view, figure, ICON_FLOOR, NUMBER(save->floor_number), COLOUR_GOLD);
    for (int stat = 0; stat < COUNT_OF(stats); stat++) {
        figure.x += pitch;
        tower_view_draw_figure(view, figure, (TowerIcon)stat,
                               tower_view_short_number(stats[stat]).text, COLOUR_WHITE);
    }
}

TowerView tower_view_of_pack(Ui *ui, const TowerArt *art, const TowerPackCache *cache,
                             const TowerLooks *looks, int place) {
    TowerView view = {.ui = ui,
                      .canvas = ui->canvas,
                      .art = art,
                      .cache = cache,
                      .pack = cache->pack[place],
                      .looks = &looks[place]};
    tower_view_show_floor(&view, view.pack->start_floor);
    return view;
}

void tower_view_show_floor(TowerView *view, int floor) {
    view->floor = floor;
    view->accent = tower_floor_style(view->looks, &view->pack->floor[floor])->accent;
}
