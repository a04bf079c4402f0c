/* The clock has run out: the count to continue, or word that it is someone else's turn. */
#include "base/duration.h"
#include "games/tower/screens/screens.h"

enum { LAST_TURN_TICKS = 4 * TICKS_PER_SECOND };

static void enter(void *state, const ScreenTick *screen) {
    (void)state;
    const TowerTick *tower = screen->context;
    tower_climb_save(tower, SLOT_AUTO);
    tower_climb_toast(tower->climb, TOAST_NONE, 0);
    events_sound(screen->events, "tower.time_up", 0);
}

static void time_up(void *state, const ScreenTick *screen) {
    (void)state;
    screen_reset(screen->stack, TOWER_KEEP, 0);
}

static void tick(void *state, const ScreenTick *screen) {
    const TowerTick *tower = screen->context;
    OpenScreen *self = screen->self;
    if (!tower_clock_is_for_sale(tower->clock)) {
        self->ticks_left = min_int(self->ticks_left, LAST_TURN_TICKS);
    } else if (tower->input->coin) {
        self->ticks_left = CONTINUE_SECONDS * TICKS_PER_SECOND;
    }
    if (self->age > SETTLE_TICKS && tower_screen_backs_out(screen, BUTTON_B)) {
        time_up(state, screen);
    }
}

static void draw(const void *state, const ScreenView *screen, Ui *ui) {
    (void)state;
    const TowerPicture *picture = screen->context;
    const char *buttons = picture->view.hud.for_sale ? NULL : "last_turn";
    TowerView view = tower_screen_backdrop(screen, (TowerBackdrop){buttons, .dims_map = true});
    const char *title = tr(ui, "tower.title.time_up");
    if (!view.hud.for_sale) {
        tower_view_draw_notice(&view, title, tr(ui, "tower.ask.last_turn"), 0);
        return;
    }
    Phrase more = duration_text(picture->clock->options[TOWER_SECONDS_PER_CREDIT]);
    Rect box =
        tower_view_draw_notice(&view, title, TR_FILL(ui, "tower.ask.time_up", more.text).text, 100);
    tower_view_draw_count(&view, (Rect){box.x, box.y, box.w, 72}, screen->self->ticks_left);
    text_draw(ui, (Rect){box.x, box.y + 76, box.w, 20},
              tr(ui, view.hud.can_pay ? "tower.continue.start" : "tower.continue.coin"),
              (TextStyle){.font = FONT_HEADING,
                          .align = ALIGN_CENTRE,
                          .lower = widget_blink(ui) ? COLOUR_CYAN : COLOUR_WHITE});
}

const Screen TOWER_TIME_UP_SCREEN = {
    .name = "time_up",
    .seconds = CONTINUE_SECONDS,
    .enter = enter,
    .tick = tick,
    .time_up = time_up,
    .draw = draw,
};
