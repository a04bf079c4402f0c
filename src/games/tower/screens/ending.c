/* The tower is won: its picture, and the climb's figures counting up. */
#include "base/duration.h"
#include "games/tower/screens/screens.h"

enum { TALLY_TICKS = 4 * TICKS_PER_SECOND };

static void enter(void *state, const ScreenTick *screen) {
    (void)state;
    const TowerTick *tower = screen->context;
    /* A guest's place in the ranking waits until they have had the chance to give initials. */
    if (tower_player_is_named(tower->player)) {
        tower_climb_enter_ranking(tower);
    }
}

static void tick(void *state, const ScreenTick *screen) {
    (void)state;
    if (screen->self->age > TALLY_TICKS && (screen->pad.pressed & (BUTTON_A | BUTTON_START))) {
        screen_reset(screen->stack, TOWER_KEEP, 0);
    }
}

/* Its tally and medal, in the patch of sky that both pictures leave free. */
static void draw_last_zone(const TowerView *view, int age) {
    enum { MEDAL_W = 96, PAD = 10 };
    static const char *const KEYS[] = {[MEASURE_MONSTERS] = "monsters", [MEASURE_ITEMS] = "items"};
    if (age < 0) {
        return;
    }
    int zone = view->pack->floor[view->state->hero.floor].zone;
    TowerZoneResult result = tower_zone_result(view->pack, view->state, zone);
    const Rect plate = {170, 6, 230, 130};
    tower_chrome_plate(view->canvas, plate, view->accent);
    Rect row = {plate.x + MEDAL_W, plate.y + 3 * LINE_H, plate.w - MEDAL_W - PAD, LINE_H};
    text_draw(view->ui, row, TR_FILL(view->ui, "tower.tally.zone", NUMBER(zone)).text,
              tower_view_text(ALIGN_CENTRE, COLOUR_DIM));
    for (int i = 0; i < COUNT_OF(KEYS); i++) {
        const TowerMark *mark = &result.mark[i];
        row.y += LINE_H;
        text_draw(view->ui, row, tr_keyf(view->ui, "tower.tally.%s", KEYS[i]), (TextStyle){0});
        text_draw(
            view->ui, row, phrase_format("%d/%d", mark->value, mark->out_of).text,
            tower_view_text(ALIGN_RIGHT, tower_mark_is_met(mark) ? COLOUR_GREEN : COLOUR_GOLD));
    }
    tower_medal_draw(view, (Point){plate.x + MEDAL_W / 2, plate.y + PAD}, result.medal, age);
}

static void draw_tally(const TowerView *view, const TowerRun *run, int ticks) {
    enum { ROW_H = 19, WIDTH = 220 };
    const TowerState *state = view->state;
    Ui *ui = view->ui;
    const struct {
        const char *key;
        int64_t value;
    } rows[] = {{"time", run->ticks / TICKS_PER_SECOND},
                {"steps", state->tally.steps},
                {"kills", state->tally.kills},
                {"doors", state->tally.doors},
                {"purchases", state->tally.purchases},
                {"hp_lost", state->tally.hp_lost},
                {"atk", state->hero.atk},
                {"def", state->hero.def},
                {"hp", state->hero.hp}};
    const char *ending = state->ending == ENDING_BEST ? "best" : "main";
    tower_motes_draw(view);
    Rect window = {ease_out(SCREEN_W, SCREEN_W - WIDTH - 16, ticks - 30, 30), 40, WIDTH,
                   52 + COUNT_OF(rows) * ROW_H + 3 * LINE_H};
    Rect box = tower_view_draw_window(view, window, tr_keyf(ui, "tower.title.%s", ending));
    int pace = (TALLY_TICKS - TICKS_PER_SECOND) / COUNT_OF(rows);
    for (int i = 0; i < COUNT_OF(rows); i++) {
        int age = ticks - TICKS_PER_SECOND - i * pace;
        Rect row = {box.x + 6, box.y + i * ROW_H, box.w - 12, ROW_H};
        int64_t value = rows[i].value * clamp_int(age, 0, pace) / pace;
        text_draw(ui, row, tr_keyf(ui, "tower.ending.%s", rows[i].key),
                  tower_view_text(ALIGN_LEFT, age < 0 ? COLOUR_EDGE : COLOUR_WHITE));
        if (age >= 0) {
            text_draw(ui, row, i == 0 ? duration_text(value).text : NUMBER(value),
                      tower_view_text(ALIGN_RIGHT, COLOUR_GOLD));
        }
    }
    text_draw_wrapped(ui, (Rect){box.x, box.y + box.h - 3 * LINE_H, box.w, 3 * LINE_H},
                      tr_keyf(ui, "tower.ending.%s", ending),
                      tower_view_text(ALIGN_CENTRE, COLOUR_CREAM));
    draw_last_zone(view, ticks - TALLY_TICKS);
    if (ticks < 30) {
        canvas_fill(view->canvas, SCREEN_BOX, RGBA(COLOUR_WHITE, ease_linear(255, 0, ticks, 30)));
    }
}

static void draw(const void *state, const ScreenView *screen, Ui *ui) {
    (void)state, (void)ui;
    const TowerPicture *picture = screen->context;
    TowerView view = tower_screen_backdrop(screen, (TowerBackdrop){0});
    draw_tally(&view, &picture->climb->run, screen->self->age);
}

const Screen TOWER_ENDING_SCREEN = {
    .name = "ending",
    .enter = enter,
    .tick = tick,
    .draw = draw,
};
