/* The two panels beside the map. */
#include <string.h>

#include "base/duration.h"
#include "games/tower/rules/action.h"
#include "games/tower/rules/forecast.h"
#include "games/tower/view/parts.h"
#include "ui/backdrop.h"

enum { MARGIN = 8, STAT_ROW_H = 27, KEY_PITCH = 40, TOOL_PITCH = 30, TOOL_COLUMNS = 4 };

static const TowerHero *shown_hero(const TowerView *view) {
    return &view->playback->shown.hero;
}

static Rect line_of(Rect plate, int y, int h) {
    return (Rect){plate.x + MARGIN, plate.y + y, plate.w - 2 * MARGIN, h};
}

/* The largest lettering, from `font` down, in which the text fits. */
static Font fitting_font(const TowerView *view, Font font, const char *text, int width) {
    if (font == FONT_LARGE && text_width(view->ui, font, text) > width) {
        font = FONT_HEADING;
    }
    return text_width(view->ui, font, text) > width ? FONT_TEXT : font;
}

static void draw_floor(const TowerView *view) {
    const TowerFloor *floor = &view->pack->floor[view->floor];
    Phrase label = tower_view_floor_label(view->ui, floor->number);
    Rect box = line_of(FLOOR_PLATE, 6, 37);
    TextStyle style = widget_gold(fitting_font(view, FONT_LARGE, label.text, box.w));
    style.italic = false;
    text_draw(view->ui, box, label.text, style);
    if (view->hud.has_lamp) {
        tower_fairy_draw_lamp(view, (Point){box.x + box.w - 9, box.y + 12}, view->hud.lamp);
    }
    tower_view_draw_name(
        view, rect_inset(line_of(FLOOR_PLATE, 48, LINE_H - 4), -2),
        tower_text(&floor->name, view->ui->language),
        tower_view_text(ALIGN_CENTRE, colour_mix(view->accent, COLOUR_WHITE, 150)));
}

static Rect stat_row(TowerStat stat) {
    return line_of(STATS_PLATE, MARGIN + (int)stat * STAT_ROW_H, STAT_ROW_H - 2);
}

/* The ability that ails this stat of the hero, or NULL. */
static const AbilityRule *ailment_of(const TowerView *view, TowerStat stat) {
    if (stat == STAT_HP) {
        return shown_hero(view)->poison > 0 ? &ABILITIES[ABILITY_POISON] : NULL;
    }
    return stat != STAT_GOLD && shown_hero(view)->weak ? &ABILITIES[ABILITY_WEAKENS] : NULL;
}

static void draw_stat(const TowerView *view, TowerStat stat) {
    const TowerGauge *gauge = &view->playback->gauge[stat];
    Rect row = stat_row(stat);
    tower_chrome_socket(view->canvas, row);
    Colour pulse = gauge->rising ? tower_view_stat_colour(stat) : COLOUR_RED;
    canvas_fill(view->canvas, rect_inset(row, 1),
                RGBA(pulse, ease_linear(0, 130, gauge->pulse_ticks, PULSE_TICKS)));
    tower_view_draw_icon(view, (TowerIcon)stat, (Point){row.x + 3, row.y + 4});
    Rect box = {row.x + ICON_PX + 5, row.y, row.w - ICON_PX - 8, row.h};
    const AbilityRule *ailment = ailment_of(view, stat);
    const char *name = ailment ? tr_keyf(view->ui, "tower.ailment.%s", ailment->keyword)
                               : tower_view_stat_name(view, stat);
    if (ailment) {
        canvas_fill(view->canvas, rect_inset(row, 1), RGBA(ailment->rgb, 60));
        canvas_frame(view->canvas, rect_inset(row, 1), RGB(ailment->rgb));
    }
    text_draw(view->ui, box, name,
              tower_view_text(ALIGN_LEFT, ailment ? RGB(ailment->rgb) : COLOUR_DIM));
    Phrase value = phrase_format("%d", gauge->value);
    int room = box.w - text_width(view->ui, FONT_TEXT, name) - 2;
    text_draw(view->ui, box, value.text,
              (TextStyle){.font = fitting_font(view, FONT_HEADING, value.text, room),
                          .align = ALIGN_RIGHT,
                          .lower = tower_view_stat_colour(stat)});
}

Point tower_panels_home_of(Tile item) {
    if (item <= TILE_KEY_RED) {
        return (Point){KEYS_PLATE.x + 11 + (item - TILE_KEY_YELLOW) * KEY_PITCH, KEYS_PLATE.y + 7};
    }
    if (tile_is_tool(item)) {
        int place = item - TILE_BOOK;
        return (Point){TOOLS_PLATE.x + 6 + place % TOOL_COLUMNS * TOOL_PITCH,
                       TOOLS_PLATE.y + 7 + place / TOOL_COLUMNS * TOOL_PITCH};
    }
    if (item >= TILE_SWORD_1) {
        return (Point){GEAR_PLATE.x + (item >= TILE_SHIELD_1 ? 70 : 10), GEAR_PLATE.y + 9};
    }
    Rect row = stat_row(tower_item_stat(item));
    return (Point){row.x, row.y - 4};
}

/* What the hero lacks is a faint silhouette: there is something to find. */
static void draw_item(const TowerView *view, Tile item, bool carried) {
    SpriteStyle ghost = {.tint = RGB(0x2e2658)};
    sprite_draw_styled(view->canvas, clip_sprite(view->looks->of[item], 0),
                       tower_panels_home_of(item), carried ? (SpriteStyle){0} : ghost);
}

static void draw_keys(const TowerView *view) {
    static const Colour COLOURS[] = {COLOUR_GOLD, COLOUR_CYAN, RGB(0xff6068)};
    for (int key = TILE_KEY_YELLOW; key <= TILE_KEY_RED; key++) {
        int count = tower_carried(shown_hero(view), (Tile)key);
        Point at = tower_panels_home_of((Tile)key);
        tower_chrome_socket(view->canvas, (Rect){at.x - 3, at.y + 1, KEY_PITCH - 2, 48});
        draw_item(view, (Tile)key, true);
        TextStyle style = {.font = fitting_font(view, FONT_HEADING, NUMBER(count), KEY_PITCH - 2),
                           .align = ALIGN_CENTRE,
                           .colour = count ? COLOUR_WHITE : COLOUR_DIM,
                           .lower = count ? COLOURS[key - TILE_KEY_YELLOW] : COLOUR_PANEL};
        text_draw(view->ui, (Rect){at.x - 3, at.y + 30, KEY_PITCH - 2, 18}, NUMBER(count), style);
    }
}

static int shown_seconds(const TowerHud *hud) {
    return (hud->ticks + (hud->timed ? TICKS_PER_SECOND - 1 : 0)) / TICKS_PER_SECOND;
}

static bool clock_flashes(const TowerHud *hud) {
    return hud->low && hud->ticks % TICKS_PER_SECOND > 40;
}

static void draw_clock(const TowerView *view) {
    const TowerHud *hud = &view->hud;
    Rect box = line_of(TIME_PLATE, 27, 40);
    Phrase time = duration_text(shown_seconds(hud));
    TextStyle style = {.font = fitting_font(view, FONT_LARGE, time.text, box.w),
                       .align = ALIGN_CENTRE,
                       .lower = COLOUR_CYAN};
    if (!hud->timed) {
        style = (TextStyle){.font = FONT_HEADING, .align = ALIGN_CENTRE, .lower = COLOUR_DIM};
    } else if (hud->bonus_seconds > 0) {
        style.lower = COLOUR_GREEN;
    } else if (hud->low) {
        style.lower = COLOUR_RED;
        style.colour = clock_flashes(hud) ? COLOUR_WHITE : COLOUR_ORANGE;
    }
    tower_chrome_socket(view->canvas, box);
    text_draw(view->ui, box, time.text, style);
}

static void draw_clock_note(const TowerView *view) {
    const TowerHud *hud = &view->hud;
    Ui *ui = view->ui;
    Rect box = line_of(TIME_PLATE, 69, LINE_H);
    if (hud->bonus_seconds > 0) {
        text_draw(ui, box, phrase_format("+%s", duration_text(hud->bonus_seconds).text).text,
                  tower_view_text(ALIGN_CENTRE, COLOUR_GREEN));
    } else if (hud->for_sale) {
        text_draw(ui, box, tr(ui, hud->can_pay ? "tower.time.start" : "tower.time.coin"),
                  tower_view_text(ALIGN_CENTRE, widget_blink(ui) ? COLOUR_GOLD : COLOUR_WHITE));
    } else if (hud->not_saving) {
        text_draw(ui, box, tr(ui, "tower.time.not_saving"),
                  tower_view_text(ALIGN_CENTRE, COLOUR_ORANGE));
    } else {
        const char *key = tower_playback_is_scene(view->playback) ? "paused" : "left";
        text_draw(ui, box, tr_keyf(ui, "tower.time.%s", hud->timed ? key : "played"),
                  tower_view_text(ALIGN_CENTRE, COLOUR_DIM));
    }
}

static void draw_player(const TowerView *view) {
    const TowerHud *hud = &view->hud;
    Ui *ui = view->ui;
    Rect box = line_of(TIME_PLATE, 8, ICON_PX + 1);
    const char *name = hud->initials[0] ? hud->initials : tr(ui, "tower.guest");
    tower_view_draw_figure(view, box, ICON_TIME, phrase_format("%dP %s", hud->seat + 1, name).text,
                           widget_seat_colour(hud->seat));
    if (hud->awaited) {
        Rect tag = {box.x + box.w - 40, box.y + 1, 40, LINE_H + 1};
        Colour colour = widget_seat_colour(SEATS - 1 - hud->seat);
        canvas_fill(view->canvas, tag, colour_mix(colour, COLOUR_INK, widget_blink(ui) ? 40 : 150));
        text_draw(ui, tag, tr(ui, "tower.next"), tower_view_text(ALIGN_CENTRE, COLOUR_WHITE));
    }
}

static void draw_gear(const TowerView *view, Tile first) {
    Tile best = tower_best_gear(shown_hero(view), first);
    Point at = tower_panels_home_of(first);
    tower_chrome_socket(view->canvas, (Rect){at.x - 2, at.y - 1, 58, CELL_PX + 2});
    draw_item(view, best == TILE_FLOOR ? first : best, best != TILE_FLOOR);
    TowerStat stat = STAT_HP;
    int total = 0;
    for (int item = first; item <= first + TILE_SWORD_5 - TILE_SWORD_1; item++) {
        total += tower_carried(shown_hero(view), (Tile)item) > 0
                     ? tower_item_gain(view->pack, (Tile)item, 1, &stat)
                     : 0;
    }
    if (total > 0) {
        text_draw(view->ui, (Rect){at.x + 20, at.y + 17, 34, LINE_H},
                  phrase_format("+%d", total).text,
                  tower_view_text(ALIGN_RIGHT, tower_view_stat_colour(stat)));
    }
}

/* Until the first stairs are climbed, the tools panel explains how fights work. */
static bool shows_lesson(const TowerView *view) {
    int highest = tower_highest_floor(view->pack, &view->playback->shown);
    return highest == view->pack->start_floor && view->pack->monster_count > 0;
}

static int64_t lesson_damage(const TowerView *view) {
    return tower_duel_damage(
        tower_duel(view->pack, &view->playback->shown, view->floor, TILE_FIRST_MONSTER));
}

static void draw_lesson(const TowerView *view) {
    Rect box = rect_inset(TOOLS_PLATE, MARGIN);
    Point at = {box.x + (box.w - CELL_PX) / 2, box.y + 2};
    tower_view_draw_portrait(view, TILE_FIRST_MONSTER, (Point){at.x - 2, at.y - 2}, 1);
    tower_board_draw_cost(view, at, lesson_damage(view), shown_hero(view)->hp);
    text_draw_wrapped(view->ui, (Rect){box.x, box.y + 38, box.w, 6 * LINE_H},
                      tr(view->ui, "tower.lesson"), tower_view_text(ALIGN_CENTRE, COLOUR_CREAM));
}

static void draw_tools(const TowerView *view) {
    if (shows_lesson(view)) {
        draw_lesson(view);
        return;
    }
    for (int tool = TILE_BOOK; tool < TILE_ITEMS_END; tool++) {
        Point at = tower_panels_home_of((Tile)tool);
        tower_chrome_socket(view->canvas,
                            (Rect){at.x + 2, at.y + 2, TOOL_PITCH - 1, TOOL_PITCH - 1});
    }
    for (int tool = TILE_BOOK; tool < TILE_ITEMS_END; tool++) {
        int count = tower_carried(shown_hero(view), (Tile)tool);
        Point at = tower_panels_home_of((Tile)tool);
        draw_item(view, (Tile)tool, count > 0);
        if (count > 1) {
            text_draw(view->ui, (Rect){at.x, at.y + 22, TOOL_PITCH, 8}, NUMBER(count),
                      (TextStyle){.font = FONT_TINY, .align = ALIGN_RIGHT});
        }
    }
}

static void draw_census(const TowerView *view) {
    static const char *const KEYS[] = {"monsters", "items", "doors"};
    TowerCensus census = tower_census(&view->playback->shown, view->floor);
    const int counts[] = {census.monsters, census.items, census.doors};
    for (int i = 0; i < COUNT_OF(KEYS); i++) {
        Rect box = {CENSUS_PLATE.x + 7 + i * KEY_PITCH, CENSUS_PLATE.y + 8, KEY_PITCH, LINE_H};
        text_draw(view->ui, box, tr_keyf(view->ui, "tower.census.%s", KEYS[i]),
                  tower_view_text(ALIGN_CENTRE, COLOUR_DIM));
        text_draw(view->ui, (Rect){box.x, box.y + LINE_H + 1, box.w, 18}, NUMBER(counts[i]),
                  (TextStyle){.font = FONT_HEADING,
                              .align = ALIGN_CENTRE,
                              .colour = counts[i] ? COLOUR_WHITE : COLOUR_DIM,
                              .lower = counts[i] ? tower_view_census_colour(i) : COLOUR_PANEL});
    }
}

static void draw_buttons(const TowerView *view) {
    enum { PITCH = 16 };
    const char *rest = view->hud.buttons;
    int lines = text_line_count(view->ui, FONT_TEXT, rest, SCREEN_W);
    Rect box = line_of(BUTTONS_PLATE, (BUTTONS_PLATE.h - lines * PITCH) / 2, PITCH);
    for (box.x += 2; *rest; box.y += PITCH) {
        int length = (int)strcspn(rest, "\n");
        text_draw(view->ui, box, phrase_format("%.*s", length, rest).text, (TextStyle){0});
        rest += length + (rest[length] != 0);
    }
}

static void draw_time(const TowerView *view) {
    if (view->hud.demo) {
        text_draw(view->ui, line_of(TIME_PLATE, 12, 40), tr(view->ui, "tower.demo"),
                  widget_gold(FONT_LARGE));
        return;
    }
    draw_player(view);
    draw_clock(view);
    draw_clock_note(view);
}

static void draw_both_gears(const TowerView *view) {
    draw_gear(view, TILE_SWORD_1);
    draw_gear(view, TILE_SHIELD_1);
}

static uint64_t icon_key(const TowerView *view, TowerIcon icon) {
    return sprite_hash(0, clip_sprite(view->art->icon[icon], view->ui->tick));
}

static uint64_t time_key(const TowerView *view) {
    const TowerHud *hud = &view->hud;
    const int facts[] = {hud->demo,
                         hud->seat,
                         hud->awaited,
                         hud->can_pay,
                         hud->not_saving,
                         hud->timed,
                         hud->bonus_seconds,
                         shown_seconds(hud),
                         clock_flashes(hud),
                         widget_blink(view->ui),
                         hud->low,
                         hud->for_sale,
                         tower_playback_is_scene(view->playback)};
    return hash_text(hash_bytes(icon_key(view, ICON_TIME), facts, sizeof facts), hud->initials);
}

static uint64_t carried_key(const TowerView *view, Tile first, Tile last) {
    return hash_bytes(HASH_START, &shown_hero(view)->carried[first - TILE_FIRST_ITEM],
                      (size_t)(last - first + 1) * sizeof *shown_hero(view)->carried);
}

static uint64_t tools_key(const TowerView *view) {
    if (!shows_lesson(view)) {
        return carried_key(view, TILE_BOOK, TILE_ITEMS_END - 1);
    }
    uint64_t key =
        hash_quick(hash_quick(0, (uint64_t)lesson_damage(view)), (uint64_t)shown_hero(view)->hp);
    return sprite_hash(key, clip_sprite(view->looks->of[TILE_FIRST_MONSTER], view->ui->tick));
}

void tower_panels_keep(const TowerView *view) {
    const struct {
        Rect box;
        void (*draw)(const TowerView *view);
        uint64_t key;
    } plates[] = {
        {FLOOR_PLATE, draw_floor,
         hash_quick(hash_quick(0, view->hud.has_lamp + view->hud.lamp), (uint64_t)view->floor)},
        {KEYS_PLATE, draw_keys, carried_key(view, TILE_KEY_YELLOW, TILE_KEY_RED)},
        {TIME_PLATE, draw_time, time_key(view)},
        {GEAR_PLATE, draw_both_gears, carried_key(view, TILE_SWORD_1, TILE_SHIELD_5)},
        {TOOLS_PLATE, draw_tools, tools_key(view)},
        {CENSUS_PLATE, draw_census,
         hash_bytes(HASH_START, view->playback->shown.tile[view->floor], FLOOR_CELLS)},
        {BUTTONS_PLATE, draw_buttons, hash_quick(0, (uintptr_t)view->hud.buttons)},
    };
    Backdrop *backdrop = view->ui->backdrop;
    int part = FLOOR_CELLS;
    _Static_assert(FLOOR_CELLS + COUNT_OF(plates) + STAT_KINDS < BACKDROP_PARTS, "too many parts");
    for (int i = 0; i < COUNT_OF(plates); i++) {
        if (backdrop_part_is_stale(backdrop, part++, plates[i].key)) {
            Rect clip = canvas_clip(view->canvas, plates[i].box);
            tower_chrome_plate(view->canvas, plates[i].box, view->accent);
            plates[i].draw(view);
            view->canvas->clip = clip;
        }
    }
    for (TowerStat stat = 0; stat < STAT_KINDS; stat++) {
        const TowerGauge *gauge = &view->playback->gauge[stat];
        const int facts[] = {gauge->value, gauge->pulse_ticks, gauge->rising,
                             ailment_of(view, stat) != NULL};
        if (backdrop_part_is_stale(
                backdrop, part++,
                hash_bytes(icon_key(view, (TowerIcon)stat), facts, sizeof facts))) {
            Rect clip = canvas_clip(view->canvas, stat_row(stat));
            draw_stat(view, stat);
            view->canvas->clip = clip;
        }
    }
}
