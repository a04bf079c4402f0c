/* Dialogue, and the short messages that come and go by themselves. */
#include <string.h>

#include "games/tower/view/parts.h"

enum {
    INSET = 6,
    PAD = 10,
    PORTRAIT_ZOOM = 3,
    PORTRAIT_PX = PORTRAIT_ZOOM * CELL_PX + 4,
    SLIDE_TICKS = 7
};

static const char *const REFUSAL_NAMES[REFUSAL_KINDS] = {
    [REFUSAL_LAVA] = "lava",
    [REFUSAL_GATE] = "gate",
    [REFUSAL_NO_KEY] = "no_key",
    [REFUSAL_TOO_HARD] = "too_hard",
    [REFUSAL_TOO_STRONG] = "too_strong",
    [REFUSAL_DEADLY_MAGIC] = "deadly_magic",
    [REFUSAL_DEADLY_POISON] = "deadly_poison",
    [REFUSAL_CANNOT_PAY] = "cannot_pay",
    [REFUSAL_NOT_CARRIED] = "not_carried",
    [REFUSAL_NO_EFFECT] = "no_effect",
    [REFUSAL_NO_ROOM] = "no_room",
    [REFUSAL_NO_WAY] = "no_way",
    [REFUSAL_UNKNOWN_FLOOR] = "unknown_floor",
    [REFUSAL_ONE_WAY] = "one_way",
    [REFUSAL_ASKED] = "no_effect",
    [REFUSAL_OVER] = "no_effect",
};

static const struct {
    const char *name;
    Colour colour;
} TOASTS[TOAST_KINDS] = {
    [TOAST_REFUSAL] = {NULL, COLOUR_RED},
    [TOAST_TREASURE] = {NULL, COLOUR_GOLD},
    [TOAST_POISONED] = {"poisoned", COLOUR_RED},
    [TOAST_WEAKENED] = {"weakened", COLOUR_RED},
    [TOAST_CURED] = {"cured", COLOUR_GREEN},
    [TOAST_UNDONE] = {"undone", COLOUR_CYAN},
    [TOAST_NOTHING_TO_UNDO] = {"nothing_to_undo", COLOUR_EDGE},
    [TOAST_REDONE] = {"redone", COLOUR_CYAN},
    [TOAST_NOTHING_TO_REDO] = {"nothing_to_redo", COLOUR_EDGE},
    [TOAST_HOLD_TO_UNDO] = {"hold_to_undo", COLOUR_EDGE},
    [TOAST_NOTHING_FREE] = {"nothing_free", COLOUR_EDGE},
    [TOAST_TIP_COLLECT] = {"tip_collect", COLOUR_GREEN},
    [TOAST_TIP_FLOORS] = {"tip_floors", COLOUR_GREEN},
    [TOAST_FAIRY_WIN] = {"fairy_win", COLOUR_GREEN},
    [TOAST_FAIRY_UNSEEN] = {"fairy_unseen", COLOUR_ORANGE},
    [TOAST_FAIRY_NO_MOVE] = {"fairy_no_move", COLOUR_RED},
    [TOAST_SAVED] = {"saved", COLOUR_GREEN},
    [TOAST_NOT_SAVING] = {"not_saving", COLOUR_ORANGE},
    [TOAST_LOADED] = {"loaded", COLOUR_GREEN},
    [TOAST_NO_SAVE] = {"no_save", COLOUR_RED},
    [TOAST_ENDLESS] = {"endless", COLOUR_RED},
    [TOAST_NO_WAY] = {"no_way", COLOUR_RED},
    [TOAST_TIME_LOW] = {"time_low", COLOUR_ORANGE},
    [TOAST_NEXT] = {"next", COLOUR_CYAN},
    [TOAST_NEXT_NEEDS_COIN] = {"next_needs_coin", COLOUR_CYAN},
};

static bool is_in_lower_half(int cell) {
    return cell_point(cell).y > FLOOR_SIDE / 2;
}

/* In a demo, the cabinet has the foot of the screen for INSERT COIN. */
static int map_bottom(const TowerView *view) {
    enum { DEMO_BOTTOM = 324 };
    return view->hud.demo ? DEMO_BOTTOM : MAP_Y + MAP_PX;
}

Rect tower_messages_box_away_from(int cell, int height) {
    int y = is_in_lower_half(cell) ? MAP_Y + INSET : MAP_Y + MAP_PX - INSET - height;
    return (Rect){MAP_X + INSET, y, MAP_PX - 2 * INSET, height};
}

Rect tower_dialogue_draw_line(const TowerView *view, const TowerLine *line, bool on_top,
                              int percent_typed) {
    Ui *ui = view->ui;
    const char *text = tower_text(&line->text, ui->language);
    bool has_speaker = line->speaker != TILE_FLOOR;
    int indent = has_speaker ? PORTRAIT_PX + 8 : 4;
    int name_h = has_speaker ? LINE_H + 4 : 0;
    Rect box = {MAP_X + INSET, 0, MAP_PX - 2 * INSET, 0};
    Rect words = {box.x + PAD + indent, 0, box.w - 2 * PAD - indent - 4, 0};
    words.h = text_line_count(ui, FONT_TEXT, text, words.w) * LINE_H;
    box.h = 2 * PAD + max_int(name_h + words.h + 4, has_speaker ? PORTRAIT_PX : 0);
    box.y = on_top ? MAP_Y + INSET : map_bottom(view) - INSET - box.h;
    words.y = box.y + PAD + name_h + !has_speaker * 2;
    tower_chrome_plate(view->canvas, box,
                       tile_is_monster(line->speaker) ? COLOUR_RED : view->accent);
    if (has_speaker) {
        tower_view_draw_portrait(view, line->speaker, (Point){box.x + PAD, box.y + PAD},
                                 PORTRAIT_ZOOM);
        tower_view_draw_name(view, (Rect){words.x, box.y + PAD - 1, words.w, LINE_H},
                             tower_view_tile_name(view, line->speaker),
                             tower_view_text(ALIGN_LEFT, COLOUR_GOLD));
    }
    TextStyle style = tower_view_text(has_speaker ? ALIGN_LEFT : ALIGN_CENTRE,
                                      has_speaker ? COLOUR_WHITE : COLOUR_CREAM);
    style.hidden = text_length(text) * (100 - percent_typed) / 100;
    text_draw_wrapped(ui, words, text, style);
    if (percent_typed == 100) {
        Rect prompt = {box.x + box.w - 30, box.y + box.h - 11 + (widget_blink(ui) ? 0 : 1), 16,
                       LINE_H};
        text_draw(ui, prompt, "Ⓐ", (TextStyle){0});
    }
    return box;
}

void tower_dialogue_draw(const TowerView *view) {
    const TowerPlayback *playback = view->playback;
    if (playback->line == NO_LINE) {
        return;
    }
    int typed =
        ease_linear(0, 100, playback->line_age, tower_playback_typing_ticks(playback, view->pack));
    tower_dialogue_draw_line(view, &view->pack->line[playback->line],
                             is_in_lower_half(playback->shown.hero.cell), typed);
}

/* The corner of a message of that size, sliding in from the edge that is clear of the hero. */
static Rect place_toast(const TowerView *view, int w, int h) {
    const TowerToast *toast = &view->playback->effects.toast;
    bool on_map = view->hud.on_map && view->hud.has_panels;
    bool on_top = !on_map || is_in_lower_half(view->playback->shown.hero.cell);
    int age = min_int(toast->age + 2, tower_toast_length(toast) - toast->age);
    int shown = ease_out(0, h + INSET, age, SLIDE_TICKS);
    return (Rect){MAP_X + (MAP_PX - w) / 2, on_top ? MAP_Y + shown - h : map_bottom(view) - shown,
                  w, h};
}

static void draw_floor_banner(const TowerView *view) {
    const TowerFloor *floor = &view->pack->floor[view->floor];
    Phrase name =
        text_shortened(view->ui, FONT_HEADING, tower_text(&floor->name, view->ui->language), 280);
    Rect box = place_toast(view, text_width(view->ui, FONT_HEADING, name.text) + 48, 34);
    tower_chrome_plate(view->canvas, box, view->accent);
    text_draw(view->ui, box, name.text, widget_gold(FONT_HEADING));
}

Phrase tower_toast_text(const TowerView *view) {
    const TowerToast *toast = &view->playback->effects.toast;
    Ui *ui = view->ui;
    Phrase amount = tower_view_short_number(toast->amount);
    if (toast->kind == TOAST_TREASURE) {
        return tower_view_tile_use(view, toast->tile);
    }
    if (toast->kind == TOAST_REFUSAL) {
        Phrase key = phrase_format("tower.refusal.%s", REFUSAL_NAMES[toast->refusal]);
        return TR_FILL(ui, key.text, amount.text,
                       tile_is_item(toast->tile) || tile_is_stat(toast->tile)
                           ? tower_view_tile_name(view, toast->tile)
                           : "");
    }
    if (toast->kind == TOAST_ENDLESS) {
        const char *place = view->pack->scene[toast->amount].declared_at;
        return TR_FILL(ui, "tower.toast.endless", basename(place));
    }
    if (toast->kind == TOAST_NEXT && !view->hud.timed) {
        return phrase_format("%s", tr(ui, "tower.toast.next_free"));
    }
    return TR_FILL(ui, phrase_format("tower.toast.%s", TOASTS[toast->kind].name).text, amount.text);
}

static bool is_from_fairy(const TowerToast *toast) {
    return toast->kind >= TOAST_FAIRY_WIN && toast->kind <= TOAST_FAIRY_NO_MOVE;
}

static void draw_message(const TowerView *view, const TowerToast *toast) {
    Ui *ui = view->ui;
    Phrase text = tower_toast_text(view);
    bool titled = toast->kind == TOAST_TREASURE;
    int indent = toast->tile >= TILE_FIRST_ITEM || is_from_fairy(toast) ? CELL_PX + 10 : 0;
    int width = text_width(ui, FONT_TEXT, text.text);
    if (titled) {
        width = max_int(width, text_width(ui, FONT_TEXT, tower_view_tile_name(view, toast->tile)));
    }
    width = min_int(width + 2, MAP_PX - 2 * (INSET + PAD + 2) - indent);
    int height = (text_line_count(ui, FONT_TEXT, text.text, width) + titled) * LINE_H;
    Rect box = place_toast(view, width + indent + 2 * (PAD + 2),
                           max_int(height, indent ? CELL_PX + 4 : 0) + 16);
    tower_chrome_plate(view->canvas, box, TOASTS[toast->kind].colour);
    Rect words = {box.x + PAD + 2 + indent, box.y + (box.h - height) / 2, width, height};
    if (is_from_fairy(toast)) {
        sprite_draw(view->canvas, clip_sprite(view->art->fairy, ui->tick),
                    (Point){box.x + PAD + 2, box.y + (box.h - CELL_PX) / 2});
    } else if (indent) {
        tower_view_draw_portrait(view, toast->tile, (Point){box.x + PAD, box.y + (box.h - 36) / 2},
                                 1);
    }
    if (titled) {
        text_draw(ui, (Rect){words.x, words.y, width, LINE_H},
                  tower_view_tile_name(view, toast->tile),
                  tower_view_text(ALIGN_LEFT, COLOUR_GOLD));
        words.y += LINE_H;
    }
    text_draw_wrapped(ui, words, text.text,
                      tower_view_text(indent ? ALIGN_LEFT : ALIGN_CENTRE, COLOUR_WHITE));
}

void tower_toast_draw(const TowerView *view) {
    const TowerToast *toast = &view->playback->effects.toast;
    bool is_of_map = toast->kind == TOAST_FLOOR || toast->kind == TOAST_TREASURE ||
                     toast->kind == TOAST_UNDONE || toast->kind == TOAST_TIP_COLLECT ||
                     toast->kind == TOAST_TIP_FLOORS || is_from_fairy(toast);
    if (toast->kind == TOAST_NONE || view->playback->line != NO_LINE ||
        tower_boss_show_is_on(&view->playback->boss_show) || (is_of_map && !view->hud.on_map)) {
        return;
    }
    Rect clip = canvas_clip(view->canvas, view->hud.has_panels ? MAP_BOX : SCREEN_BOX);
    if (toast->kind == TOAST_FLOOR) {
        draw_floor_banner(view);
    } else {
        draw_message(view, toast);
    }
    view->canvas->clip = clip;
}
