/* The end of a visit: the climb is saved and ranked, and the player is told what is kept. */
#include "base/duration.h"
#include "games/tower/saves/stored_packs.h"
#include "games/tower/screens/screens.h"

static void enter(void *state, const ScreenTick *screen) {
    (void)state;
    const TowerTick *tower = screen->context;
    if (!tower->climb->begun) {
        events_over(screen->events);
        return;
    }
    tower_climb_toast(tower->climb, TOAST_NONE, 0);
    tower_climb_save(tower, SLOT_AUTO);
    bool is_there = screen->self->argument;
    if (is_there || tower->climb->state.ending != ENDING_NONE ||
        tower_player_is_named(tower->player)) {
        tower_climb_enter_ranking(tower);
    }
    events_sound(screen->events, "tower.save", 0);
}

static void time_up(void *state, const ScreenTick *screen) {
    (void)state;
    const TowerTick *tower = screen->context;
    tower_stored_packs_drop_unused(screen->events, tower->input->records, tower->input->summaries,
                                   tower->cache);
    events_over(screen->events);
}

static void tick(void *state, const ScreenTick *screen) {
    if (screen->self->age > SETTLE_TICKS && (screen->pad.pressed & BUTTON_A)) {
        time_up(state, screen);
    }
}

static const char *message(const TowerPicture *picture) {
    if (picture->climb->state.ending != ENDING_NONE || !tower_player_has_saves(picture->player)) {
        return "tower.farewell.plain";
    }
    if (picture->view.hud.not_saving) {
        return "tower.farewell.not_saving";
    }
    return tower_player_is_named(picture->player) ? "tower.farewell.named" : "tower.farewell.guest";
}

static void draw(const void *state, const ScreenView *screen, Ui *ui) {
    (void)state;
    enum { BANKED_H = 22 };
    const TowerPicture *picture = screen->context;
    TowerView view = tower_screen_backdrop(screen, (TowerBackdrop){.dims_map = true});
    int banked = tower_clock_seconds(picture->clock);
    Phrase text = TR_FILL(ui, message(picture), picture->player->initials);
    Rect box = tower_view_draw_notice(&view, tr(ui, "tower.title.farewell"), text.text,
                                      banked ? BANKED_H : 0);
    if (banked > 0) {
        text_draw(ui, box, TR_FILL(ui, "tower.farewell.banked", duration_text(banked).text).text,
                  tower_view_text(ALIGN_CENTRE, COLOUR_GREEN));
    }
}

const Screen TOWER_FAREWELL_SCREEN = {
    .name = "farewell",
    .seconds = 3,
    .enter = enter,
    .tick = tick,
    .time_up = time_up,
    .draw = draw,
};
