/* The versus screen: both sides, the place, and each player's moves. */
#include "games/fighter/regulars/ghosts.h"
#include "games/fighter/session/flow.h"
#include "games/fighter/view/lettering.h"
#include "games/fighter/view/move_list.h"

enum { ARRIVE_TICKS = 14, CLASH_TICK = 20, BAND_TALLEST = 224, LISTS_END_Y = 340, SEAM_LEAN = 60 };

static void finish(void *state, const ScreenTick *tick) {
    (void)state;
    screen_wipe_to(tick->stack, STEP_FIGHT, 0);
}

static void run(void *state, const ScreenTick *tick) {
    if (tick->self->age == CLASH_TICK) {
        events_sound(tick->events, "fight.versus", 0);
    }
    if (tick->self->age > 2 * CLASH_TICK && tick->pad.pressed & (BUTTON_A | BUTTON_START)) {
        finish(state, tick);
    }
}

/* Each member has a panel of their own, so that nobody's hat or luggage hides a team-mate. */
static void draw_member(const FightView *view, int side, int member, int band_h, Ui *ui) {
    enum { MATE_W = 76, MATE_EYES_X = 48, EYES_Y = 96 };
    const FightArt *art = view->art;
    const Team *team = &view->session->match_config.setup.team[side];
    bool is_ghost = view->session->match_config.ghost[side].id != NO_GHOST;
    Theme theme = is_ghost ? GHOST_THEME : art->figure[team->character[member]].theme;
    int left = (team->count - 1 - member) * MATE_W;
    Rect panel = side_box(side, (Rect){left, 0, member ? MATE_W : SCREEN_W / 2 - left, band_h});
    decor_streaks(ui->canvas, panel, theme, view->age, side == 0 ? 1 : -1);
    Mood mood = member == 0 && view->age >= CLASH_TICK ? MOOD_SHOUTING : MOOD_CONFIDENT;
    Look look = look_as_ghost(look_of_member(team, member), is_ghost);
    Sprite portrait = figure_portrait(art, look_with_mood(look, mood));
    int rest = member ? left + MATE_EYES_X : 182 + left / 4 + view->age / 40;
    int x = ease_out(-140, rest, view->age - member * 3, ARRIVE_TICKS);
    Point at = figure_portrait_origin(portrait, (Point){side_x(side, x), EYES_Y}, side == 1);
    at.y = max_int(at.y, band_h);
    Rect outer = canvas_clip(ui->canvas, panel);
    sprite_draw_styled(ui->canvas, portrait, at,
                       (SpriteStyle){.flip = side == 1, .tint = RGBA(theme.dark, member ? 60 : 0)});
    ui->canvas->clip = outer;
    if (left > 0) {
        canvas_fill(ui->canvas, side_box(side, (Rect){left, 0, 3, band_h}), COLOUR_INK);
        canvas_fill(ui->canvas, side_box(side, (Rect){left + 1, 0, 1, band_h}), COLOUR_GOLD);
    }
}

static void draw_team(const FightView *view, int side, int band_h, Ui *ui) {
    const FightArt *art = view->art;
    const Team *team = &view->session->match_config.setup.team[side];
    bool is_ghost = view->session->match_config.ghost[side].id != NO_GHOST;
    Theme theme = is_ghost ? GHOST_THEME : art->figure[team->character[0]].theme;
    for (int member = 0; member < team->count; member++) {
        draw_member(view, side, member, band_h, ui);
    }
    /* The name is the leader's, so it ends under them. */
    const char *leader = figure_name(art, ui, team->character[0]);
    int width = text_width(ui, FONT_LARGE, leader) + 8;
    int rest = team->count > 1 ? SCREEN_W / 2 - SEAM_LEAN - 4 - width : 14;
    Rect name = side_box(
        side, (Rect){ease_out(-300, rest, view->age - 6, ARRIVE_TICKS), band_h - 38, width, 36});
    text_draw(ui, name, leader, decor_lettering(FONT_LARGE, side_align(side), theme.light));
}

static void draw_ghosts_name(const RatedPlayer *ghost, Rect box, Ui *ui) {
    text_draw(ui, (Rect){box.x, box.y + 18, box.w, 20}, ghosts_title(ui, ghost).text,
              decor_lettering(FONT_HEADING, ALIGN_CENTRE, GHOST_THEME.mid));
    text_draw_wrapped(
        ui, (Rect){box.x, box.y + 44, box.w, 44},
        TR_FILL(ui, rated_is_house(ghost) ? "fighter.surprise.house" : "fighter.surprise.regular",
                NUMBER(ghost->rating), ghost->initials)
            .text,
        (TextStyle){.align = ALIGN_CENTRE});
}

static void draw_reading(const FightView *view, int side, int band_h, Ui *ui) {
    const Session *session = view->session;
    const Team *team = &session->match_config.setup.team[side];
    Rect box = side_box(side, (Rect){6, band_h + 6, MOVE_LIST_W, 60});
    if (session->match_config.level[side] == 0) {
        move_list_draw(view->art, ui, (Point){box.x, box.y}, team->character[0], team->simple,
                       1 - 2 * side);
        return;
    }
    if (session->match_config.ghost[side].id != NO_GHOST) {
        draw_ghosts_name(&session->match_config.ghost[side], box, ui);
        return;
    }
    text_draw_wrapped(
        ui, (Rect){box.x, box.y + 4, box.w, 30},
        tr_keyf(ui, "%s.style", view->art->roster->character[team->character[0]].name),
        (TextStyle){.align = ALIGN_CENTRE});
    text_draw_wrapped(ui, (Rect){box.x, box.y + 36, box.w, 28},
                      figure_weakness(view->art, ui, team->character[0]).text,
                      (TextStyle){.align = ALIGN_CENTRE, .colour = COLOUR_CYAN});
    for (int level = 1; level <= CPU_LEVELS; level++) {
        bool lit = level <= session->match_config.level[side];
        Point at = {box.x + box.w / 2 + (2 * level - 1 - CPU_LEVELS) * 9, box.y + 88};
        decor_diamond(ui->canvas, at, 6, lit ? COLOUR_GOLD : COLOUR_PANEL,
                      lit ? COLOUR_RED : COLOUR_NIGHT);
    }
    text_draw(ui, (Rect){box.x, box.y + 66, box.w, 14}, tr(ui, "fighter.versus.level"),
              (TextStyle){.align = ALIGN_CENTRE, .colour = COLOUR_DIM});
}

/* The portraits take what the move lists leave. */
static int band_height(const FightArt *art, const MatchConfig *match_config) {
    int height = BAND_TALLEST;
    for (int side = 0; side < SEATS; side++) {
        const Team *team = &match_config->setup.team[side];
        int list = move_list_height(art, team->character[0], team->simple);
        height = match_config->level[side] == 0 ? min_int(height, LISTS_END_Y - 6 - list) : height;
    }
    return height;
}

static void draw(const void *state, const ScreenView *screen, Ui *ui) {
    (void)state;
    const FightView view = fight_view(screen);
    const FightArt *art = view.art;
    const Session *session = view.session;
    int band_h = band_height(art, &session->match_config);
    int since_clash = view.age - CLASH_TICK;
    decor_stage(art, ui->canvas, session->match_config.stage, view.age, 130);
    for (int side = 0; side < SEATS; side++) {
        draw_team(&view, side, band_h, ui);
        draw_reading(&view, side, band_h, ui);
    }
    Rect seam = {SCREEN_W / 2 - SEAM_LEAN / 2 - 2, 0, SEAM_LEAN + 4, band_h};
    decor_slant(ui->canvas, rect_inset(seam, -2), SEAM_LEAN, COLOUR_GOLD, COLOUR_ORANGE);
    decor_slant(ui->canvas, seam, SEAM_LEAN, COLOUR_NIGHT, COLOUR_INK);
    canvas_fill(ui->canvas, (Rect){0, band_h, SCREEN_W, 2}, COLOUR_GOLD);
    if (since_clash >= 0 && since_clash < art->effect[FX_SPARK_KO]->ticks) {
        sprite_draw(ui->canvas, clip_sprite(art->effect[FX_SPARK_KO], since_clash),
                    (Point){SCREEN_W / 2, band_h / 2});
    }
    lettering_slam(art, ui, LETTERING_VERSUS, band_h / 2, since_clash + 4, INT16_MAX);
    text_draw_wrapped(ui, (Rect){250, band_h + 28, SCREEN_W - 2 * 250, 60},
                      tr_keyf(ui, "stage.%s", art->stage[session->match_config.stage].name),
                      decor_lettering(FONT_HEADING, ALIGN_CENTRE, COLOUR_CYAN));
    widget_hints(ui, tr(ui, "fighter.hints.fight"));
}

const Screen VERSUS_SCREEN = {
    .name = "versus",
    .seconds = 6,
    .music = "versus",
    .traits = TAKES_CHALLENGE,
    .tick = run,
    .time_up = finish,
    .draw = draw,
};
