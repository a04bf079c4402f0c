/* A ghost breaks in on the ladder. The argument is its side. */
#include "games/fighter/regulars/ghosts.h"
#include "games/fighter/session/flow.h"

enum { BANNER_H = 176, OPEN_TICKS = 8, SKIP_AFTER_TICKS = 60 };

static void enter(void *state, const ScreenTick *tick) {
    (void)state;
    events_sound(tick->events, "voice.challenger", 0);
}

static void finish(void *state, const ScreenTick *tick) {
    (void)state;
    flow_to_match(((const SessionTick *)tick->context)->session);
}

static void run(void *state, const ScreenTick *tick) {
    if (tick->self->age > SKIP_AFTER_TICKS && tick->pad.pressed & (BUTTON_A | BUTTON_START)) {
        finish(state, tick);
    }
}

static void draw(const void *state, const ScreenView *screen, Ui *ui) {
    (void)state;
    const FightView view = fight_view(screen);
    const MatchConfig *config = &view.session->match_config;
    const RatedPlayer *ghost = &config->ghost[view.argument];
    int height = ease_out(0, BANNER_H, view.age, OPEN_TICKS);
    Rect banner = {0, (SCREEN_H - height) / 2, SCREEN_W, height};
    canvas_fill(ui->canvas, SCREEN_BOX, COLOUR_INK);
    canvas_fill(ui->canvas, rect_inset(banner, -3),
                view.age / 4 % 2 ? GHOST_THEME.light : GHOST_THEME.mid);
    decor_streaks(ui->canvas, banner, GHOST_THEME, view.age * 2, -1);
    Rect outer = canvas_clip(ui->canvas, banner);
    Look look = look_as_ghost(look_of_member(&config->setup.team[view.argument], 0), true);
    Sprite portrait = figure_portrait(view.art, look_with_mood(look, MOOD_SHOUTING));
    Point eyes = {ease_out(SCREEN_W + 100, 520, view.age - OPEN_TICKS, 16), SCREEN_H / 2 - 14};
    sprite_draw_styled(ui->canvas, portrait, figure_portrait_origin(portrait, eyes, true),
                       (SpriteStyle){.flip = true});
    Rect line = {ease_out(-440, 8, view.age - OPEN_TICKS / 2, 14), banner.y + 28, 430, 20};
    text_draw(ui, line, tr(ui, "fighter.surprise.title"), widget_gold(FONT_HEADING));
    text_draw(ui, (Rect){line.x, line.y + 30, line.w, 40}, ghosts_title(ui, ghost).text,
              decor_lettering(FONT_LARGE, ALIGN_CENTRE, GHOST_THEME.light));
    text_draw_wrapped(
        ui, (Rect){line.x + 20, line.y + 84, line.w - 40, 30},
        TR_FILL(ui, rated_is_house(ghost) ? "fighter.surprise.house" : "fighter.surprise.regular",
                NUMBER(ghost->rating), ghost->initials)
            .text,
        (TextStyle){.align = ALIGN_CENTRE});
    ui->canvas->clip = outer;
}

const Screen SURPRISE_SCREEN = {
    .name = "surprise",
    .seconds = 4,
    .music = "challenger",
    .enter = enter,
    .tick = run,
    .time_up = finish,
    .draw = draw,
};
