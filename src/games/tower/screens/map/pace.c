/* The hero beside the stored winning route at the start of the same zone. */
#include "games/tower/screens/screens.h"

enum { CLOSE_PERCENT = 90 };

/* It opens by itself, so a press that was meant for the dialogue before it must not close it. */
static void tick(void *state, const ScreenTick *screen) {
    (void)state;
    if (screen->self->age > PACE_SETTLE_TICKS && tower_screen_backs_out(screen, BUTTONS_ACTION)) {
        screen_close(screen->stack, RESULT_NONE);
    }
}

static bool is_close(int yours, int pace) {
    return (int64_t)yours * 100 >= (int64_t)pace * CLOSE_PERCENT;
}

static void draw_comparison(const TowerView *view, Rect row, TowerIcon icon, int yours, int pace,
                            int age) {
    enum { FIGURE_W = 58 };
    Colour colour = yours >= pace ? COLOUR_GREEN : is_close(yours, pace) ? COLOUR_GOLD : COLOUR_RED;
    tower_view_draw_icon(view, icon, (Point){row.x + 2, row.y + 2});
    text_draw(view->ui, (Rect){row.x + 18, row.y, FIGURE_W - 14, row.h},
              tower_view_short_number(yours).text, tower_view_text(ALIGN_RIGHT, colour));
    text_draw(view->ui, (Rect){row.x + row.w - FIGURE_W, row.y, FIGURE_W - 6, row.h},
              tower_view_short_number(pace).text, tower_view_text(ALIGN_RIGHT, COLOUR_WHITE));
    Rect bar = {row.x + FIGURE_W + 12, row.y + 5, row.w - 2 * FIGURE_W - 6, 10};
    int mark = (bar.w - 2) * 2 / 3;
    int64_t reach = pace > 0 ? (int64_t)mark * yours / pace : mark;
    int width = ease_out(0, reach < bar.w - 2 ? (int)reach : bar.w - 2, age, 30);
    tower_chrome_socket(view->canvas, bar);
    canvas_gradient(view->canvas, (Rect){bar.x + 1, bar.y + 1, width, bar.h - 2}, colour,
                    colour_mix(colour, COLOUR_INK, 110));
    canvas_fill(view->canvas, (Rect){bar.x + mark, bar.y - 2, 2, bar.h + 4}, COLOUR_WHITE);
}

/* ATK and DEF decide a climb; HP and keys can be won back. */
static const char *verdict(const TowerHero *hero, const TowerPace *pace) {
    if (!is_close(hero->atk + hero->def, pace->stats.atk + pace->stats.def)) {
        return "behind";
    }
    return hero->atk + hero->def >= pace->stats.atk + pace->stats.def &&
                   is_close(hero->hp, pace->stats.hp)
               ? "ahead"
               : "close";
}

static void draw_pace(const TowerView *view, int age) {
    enum { ROW_H = 21, WORDS_W = 290 };
    Ui *ui = view->ui;
    const TowerState *state = view->state;
    const TowerHero *hero = &state->hero;
    int zone = view->pack->floor[tower_highest_floor(view->pack, state)].zone;
    const TowerPace *pace = &view->pack->pace[zone];
    const char *advice = tr_keyf(ui, "tower.pace.%s", verdict(hero, pace));
    int advice_h = text_line_count(ui, FONT_TEXT, advice, WORDS_W) * LINE_H;
    Rect box = tower_view_draw_window(view, tower_view_centred(WORDS_W + 26, 186 + advice_h),
                                      TR_FILL(ui, "tower.title.pace", NUMBER(zone)).text);
    Rect heads = {box.x + 6, box.y + 2, box.w - 12, LINE_H};
    text_draw(ui, heads, tr(ui, "tower.pace.you"), tower_view_text(ALIGN_LEFT, COLOUR_GOLD));
    text_draw(ui, heads, tr(ui, "tower.pace.winner"), tower_view_text(ALIGN_RIGHT, COLOUR_DIM));
    const struct {
        TowerIcon icon;
        int yours, pace;
    } rows[] = {{ICON_HP, hero->hp, pace->stats.hp},
                {ICON_ATK, hero->atk, pace->stats.atk},
                {ICON_DEF, hero->def, pace->stats.def},
                {ICON_GOLD, hero->gold, pace->stats.gold},
                {ICON_KEY_YELLOW, tower_carried(hero, TILE_KEY_YELLOW), pace->yellow_keys}};
    for (int i = 0; i < COUNT_OF(rows); i++) {
        draw_comparison(view, (Rect){box.x, box.y + 20 + i * ROW_H, box.w, ROW_H - 1}, rows[i].icon,
                        rows[i].yours, rows[i].pace, age);
    }
    text_draw_wrapped(ui, (Rect){box.x + 4, box.y + 134, WORDS_W, advice_h}, advice,
                      tower_view_text(ALIGN_CENTRE, COLOUR_CREAM));
}

static void draw(const void *state, const ScreenView *screen, Ui *ui) {
    (void)state, (void)ui;
    TowerView view = tower_screen_backdrop(screen, (TowerBackdrop){.dims_map = true});
    draw_pace(&view, screen->self->age);
}

const Screen TOWER_PACE_SCREEN = {
    .name = "pace",
    .traits = TRAIT_CLOCK_RUNS,
    .tick = tick,
    .draw = draw,
};
