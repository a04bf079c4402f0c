#include <string.h>

#include "games/tower/screens/screens.h"

enum { UNFOLD_TICKS = 4 };

/* The panel's list of buttons, run together on one line. */
static void draw_hints(const TowerView *view) {
    Phrase line = {0};
    for (const char *rest = view->hud.buttons; *rest;) {
        int length = (int)strcspn(rest, "\n");
        line = phrase_format("%s%s%.*s", line.text, line.text[0] ? "    " : "", length, rest);
        rest += length + (rest[length] != 0);
    }
    widget_hints(view->ui, line.text);
}

static void draw_picture(const TowerView *view) {
    if (view->state->ending == ENDING_NONE) {
        tower_title_draw(view, (Point){0, 0});
    } else {
        bool best = view->state->ending == ENDING_BEST;
        const Clip *picture = best ? view->art->best_ending : view->art->ending;
        sprite_draw(view->canvas, clip_sprite(picture, view->ui->tick), (Point){0, 0});
    }
    draw_hints(view);
}

TowerView tower_screen_backdrop(const ScreenView *screen, TowerBackdrop backdrop) {
    const TowerPicture *picture = screen->context;
    TowerView view = picture->view;
    const char *name = backdrop.buttons ? backdrop.buttons : screen->table[screen->self->id]->name;
    view.hud.buttons = backdrop.no_buttons ? "" : tr_keyf(view.ui, "tower.buttons.%s", name);
    if (backdrop.browsing) {
        tower_view_show_floor(&view, backdrop.floor);
    }
    if (view.hud.has_panels) {
        tower_field_draw(&view);
    } else {
        draw_picture(&view);
    }
    if (backdrop.dims_map && view.hud.has_panels) {
        canvas_fill(view.canvas, MAP_BOX, RGBA(COLOUR_INK, 140));
    }
    if (backdrop.dims_map) {
        int height = ease_out(0, SCREEN_H, screen->self->age + 1, UNFOLD_TICKS);
        canvas_clip(view.canvas, (Rect){0, (SCREEN_H - height) / 2, SCREEN_W, height});
    }
    return view;
}

bool tower_screen_backs_out(const ScreenTick *tick, Buttons buttons) {
    if (tick->pad.pressed & buttons) {
        events_sound(tick->events, "menu.back", 0);
    }
    return tick->pad.pressed & buttons;
}
