/* In attract mode, before a demo: the best-rated regular, and those who come next. */
#include "games/fighter/regulars/ghosts.h"
#include "games/fighter/session/flow.h"

enum { PLACES_SHOWN = 5, COLUMN_X = 300, COLUMN_W = 316, ROW_Y = 200, ROW_H = 24, ROW_PITCH = 28 };

static void finish(void *state, const ScreenTick *tick) {
    (void)state;
    screen_wipe_to(tick->stack, STEP_DEMO, tick->self->argument);
}

static void enter(void *state, const ScreenTick *tick) {
    RatingList *ratings = state;
    rating_list_add_champions(ratings, ghosts_sources(tick->context), PLACES_SHOWN);
    if (ratings->count == 0) {
        screen_replace(tick->stack, STEP_DEMO, tick->self->argument);
    } else {
        events_music(tick->events, "victory");
    }
}

static void draw_runner_up(const FightView *view, const RatedPlayer *entry, int place, int drop,
                           Ui *ui) {
    Rect row = {ease_out(SCREEN_W, COLUMN_X, view->age - 30 - 5 * place, 14),
                ROW_Y + drop + (place - 1) * ROW_PITCH, COLUMN_W, ROW_H};
    decor_plate(ui->canvas, row, 8, COLOUR_NIGHT, COLOUR_PANEL);
    Rect in = {row.x + 14, row.y, row.w - 28, row.h};
    text_draw(ui, in, NUMBER(place + 1), decor_lettering(FONT_HEADING, ALIGN_LEFT, COLOUR_EDGE));
    text_draw(ui, (Rect){in.x + 30, in.y, 70, in.h}, entry->initials,
              decor_lettering(FONT_HEADING, ALIGN_LEFT, COLOUR_CYAN));
    text_draw(ui, (Rect){in.x + 104, in.y, 120, in.h},
              figure_name(view->art, ui, entry->fighters.character[0]),
              (TextStyle){.colour = COLOUR_DIM});
    text_draw(ui, in, NUMBER(entry->rating),
              decor_lettering(FONT_HEADING, ALIGN_RIGHT, COLOUR_GOLD));
}

static void draw(const void *state, const ScreenView *screen, Ui *ui) {
    const RatingList *ratings = state;
    const FightView view = fight_view(screen);
    const RatedPlayer *best = &ratings->entry[0];
    Look look = look_of_member(&best->fighters, 0);
    Theme theme = view.art->figure[look.character].theme;
    canvas_gradient(ui->canvas, SCREEN_BOX, theme.dark, theme.mid);
    decor_rays(ui->canvas, (Point){150, 150}, RGBA(COLOUR_GOLD, 44), view.age);
    decor_embers(ui->canvas, SCREEN_BOX, COLOUR_CREAM, view.age);
    sprite_draw(ui->canvas, figure_portrait(view.art, look),
                (Point){ease_out(-120, 150, view.age, 18), 330});
    decor_footer(ui->canvas);
    widget_header(ui, tr(ui, "fighter.champion.title"));
    int y = 52 + (PLACES_SHOWN - ratings->count) * ROW_PITCH / 2;
    text_draw(ui, (Rect){ease_out(SCREEN_W, COLUMN_X, view.age - 8, 14), y, COLUMN_W, 76},
              best->initials, widget_gold(FONT_HUGE));
    Rect plate = {ease_out(SCREEN_W, COLUMN_X, view.age - 18, 14), y + 82, COLUMN_W, 52};
    decor_plate(ui->canvas, plate, 12, COLOUR_WINE, COLOUR_GOLD);
    text_draw(ui, (Rect){plate.x, plate.y + 6, plate.w, 20},
              TR_FILL(ui, "fighter.rating", NUMBER(best->rating)).text, widget_gold(FONT_HEADING));
    text_draw(ui, (Rect){plate.x + 6, plate.y + 31, plate.w - 12, 14},
              TR_FILL(ui, "fighter.champion.results", NUMBER(best->wins), NUMBER(best->losses),
                      NUMBER(best->best_streak))
                  .text,
              (TextStyle){.align = ALIGN_CENTRE});
    for (int place = 1; place < ratings->count; place++) {
        draw_runner_up(&view, &ratings->entry[place], place, y - 52, ui);
    }
}

/* The argument is passed on to the demo. */
const Screen CHAMPION_SCREEN = {
    .name = "champion",
    .state_size = sizeof(RatingList),
    .seconds = 6,
    .traits = HAS_CAPTIONS,
    .enter = enter,
    .time_up = finish,
    .draw = draw,
};
