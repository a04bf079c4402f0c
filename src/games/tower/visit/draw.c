/* A visit's picture: the screen on show, then messages, then the idle count. */
#include "games/tower/visit/visit.h"

static TowerHud hud_of(const TowerVisit *visit) {
    const TowerClock *clock = &visit->clock;
    return (TowerHud){
        .demo = visit->launch == LAUNCH_DEMO,
        .seat = visit->player.seat,
        .initials = visit->player.initials,
        .timed = clock->timed,
        .ticks = clock->timed ? clock->ticks : (int)(visit->climb.run.ticks % INT32_MAX),
        .bonus_seconds = clock->bonus_ticks > 0 ? clock->bonus_seconds : 0,
        .low = clock->timed && tower_clock_seconds(clock) <= CLOCK_LOW_SECONDS / 2,
        .for_sale = tower_visit_sells_time(visit),
        .can_pay = clock->can_pay,
        .awaited = clock->awaited,
        .not_saving = !visit->saving && visit->launch != LAUNCH_DIRECT,
        .has_lamp = visit->climb.fairy.is_present,
        .lamp = fairy_lamp(&visit->climb.fairy),
        .has_panels = tower_visit_has_panels(visit),
        .on_map = screen_top(&visit->screens) == TOWER_PLAY,
    };
}

static void draw_idle_count(const TowerView *view, int ticks_left, bool is_guest) {
    enum { COUNT_H = 76, OFFER_H = 20 };
    Ui *ui = view->ui;
    canvas_fill(view->canvas, view->hud.has_panels ? MAP_BOX : SCREEN_BOX, RGBA(COLOUR_INK, 160));
    Rect box = tower_view_draw_notice(view, tr(ui, "tower.title.idle"), tr(ui, "tower.ask.idle"),
                                      COUNT_H + (is_guest ? OFFER_H : 0));
    tower_view_draw_count(view, (Rect){box.x, box.y, box.w, COUNT_H}, ticks_left);
    if (is_guest) {
        text_draw(ui, (Rect){box.x, box.y + COUNT_H, box.w, OFFER_H}, tr(ui, "tower.idle.keep"),
                  tower_view_text(ALIGN_CENTRE, COLOUR_GOLD));
    }
}

void tower_visit_draw(const TowerVisit *visit, TowerView view) {
    view.state = &visit->climb.state;
    view.playback = &visit->climb.playback;
    view.hud = hud_of(visit);
    if (visit->climb.begun) {
        tower_view_show_floor(&view, view.playback->shown.hero.floor);
    }
    TowerPicture picture = {view, &visit->climb, &visit->player, &visit->clock, visit->interrupted};
    Rect clip = view.canvas->clip;
    screen_draw(&(ScreenView){TOWER_SCREEN_TABLE, &visit->screens, &picture}, view.ui);
    view.canvas->clip = clip;
    tower_toast_draw(&view);
    int idle_count = tower_clock_idle_count(&visit->clock);
    if (idle_count > 0) {
        draw_idle_count(&view, idle_count, visit->player.guest != NO_GUEST);
    }
}
