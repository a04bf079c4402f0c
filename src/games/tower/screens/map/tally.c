/* A zone's tally and medal, on first leaving it for the next. The clock stands. */
#include "games/tower/climb/medal.h"
#include "games/tower/screens/screens.h"

enum { ROW_TICKS = 14, MEDAL_AT = (MEASURES + 1) * ROW_TICKS, MEDAL_DROP_TICKS = 12 };

static void enter(void *state, const ScreenTick *screen) {
    const TowerTick *tower = screen->context;
    TowerClimb *climb = tower->climb;
    *(TowerZoneResult *)state =
        tower_zone_result(tower_climb_pack(tower), &climb->state, screen->self->argument);
    climb->zone_cleared = 0;
    climb->undo_is_guarded = true;
}

/* It opens by itself, so a press that was meant for the map must not close it. */
static void tick(void *state, const ScreenTick *screen) {
    (void)state;
    int age = screen->self->age;
    if (age > TALLY_SETTLE_TICKS && tower_screen_backs_out(screen, BUTTONS_ACTION)) {
        screen_close(screen->stack, RESULT_NONE);
    } else if (age == MEDAL_AT + MEDAL_DROP_TICKS) {
        events_sound(screen->events, "tower.treasure", 0);
    } else if (age < MEDAL_AT && age % ROW_TICKS == ROW_TICKS - 1) {
        events_sound(screen->events, "tower.gold", 0);
    }
}

static void draw_mark(const TowerView *view, Rect row, TowerMeasure measure, const TowerMark *mark,
                      int age) {
    static const char *const KEYS[MEASURES] = {"monsters", "items", "power", "hp", "keys"};
    enum { GOAL_W = 50, STAR_W = ICON_PX + 4 };
    Ui *ui = view->ui;
    canvas_fill(view->canvas, row, RGBA(COLOUR_INK, measure % 2 ? 60 : 130));
    row = rect_inset(row, 2);
    text_draw(ui, row, tr_keyf(ui, "tower.tally.%s", KEYS[measure]),
              tower_view_text(ALIGN_LEFT, age < 0 ? COLOUR_EDGE : COLOUR_WHITE));
    if (age < 0) {
        return;
    }
    Phrase value =
        tower_view_short_number((int64_t)mark->value * min_int(age, ROW_TICKS) / ROW_TICKS);
    if (mark->out_of > 0) {
        value = phrase_format("%s/%d", value.text, mark->out_of);
    }
    bool met = age >= ROW_TICKS && tower_mark_is_met(mark);
    text_draw(ui, (Rect){row.x, row.y, row.w - GOAL_W - STAR_W, row.h}, value.text,
              tower_view_text(ALIGN_RIGHT, met ? COLOUR_GREEN : COLOUR_GOLD));
    if (mark->has_goal) {
        text_draw(ui, (Rect){row.x, row.y, row.w - STAR_W, row.h},
                  tower_view_short_number(mark->goal).text,
                  tower_view_text(ALIGN_RIGHT, COLOUR_DIM));
        sprite_draw_styled(view->canvas, clip_sprite(view->art->icon[ICON_PRIZE], 0),
                           (Point){row.x + row.w - ICON_PX, row.y},
                           (SpriteStyle){.tint = met ? 0 : RGB(0x3a3068)});
    }
}

static void draw(const void *state, const ScreenView *screen, Ui *ui) {
    enum { WIDTH = 340, ROW_H = 21, MEDAL_W = 88, GOAL_RIGHT = 22 };
    const TowerZoneResult *result = state;
    int age = screen->self->age;
    TowerView view = tower_screen_backdrop(screen, (TowerBackdrop){.dims_map = true});
    Rect box = tower_view_draw_window(
        &view, tower_view_centred(WIDTH, WINDOW_EXTRA_H + MEASURES * ROW_H + 2 * LINE_H + 10),
        TR_FILL(ui, "tower.title.tally", NUMBER(screen->self->argument)).text);
    Rect row = {box.x + MEDAL_W, box.y + LINE_H + 1, box.w - MEDAL_W, ROW_H - 1};
    text_draw(ui, (Rect){row.x, box.y, row.w - GOAL_RIGHT, LINE_H}, tr(ui, "tower.tally.goal"),
              tower_view_text(ALIGN_RIGHT, COLOUR_DIM));
    for (TowerMeasure measure = 0; measure < MEASURES; measure++, row.y += ROW_H) {
        draw_mark(&view, row, measure, &result->mark[measure], age - (int)measure * ROW_TICKS);
    }
    bool has_gold = result->medal == MEDAL_GOLD && age >= MEDAL_AT;
    text_draw(ui, (Rect){box.x, row.y + 5, box.w, LINE_H},
              tr(ui, has_gold ? "tower.tally.all_met" : "tower.tally.rule"),
              tower_view_text(ALIGN_CENTRE, COLOUR_CREAM));
    tower_medal_draw(&view, (Point){box.x + MEDAL_W / 2 - 2, box.y + 8}, result->medal,
                     age - MEDAL_AT);
}

const Screen TOWER_NEW_ZONE_SCREEN = {
    .name = "tally",
    .state_size = sizeof(TowerZoneResult),
    .enter = enter,
    .tick = tick,
    .draw = draw,
};
