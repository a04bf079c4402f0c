/* The ladder screen: who has been beaten, and who is next. */
#include "games/fighter/regulars/opponents.h"
#include "games/fighter/session/flow.h"
#include "games/fighter/session/seats.h"

enum { RUNG_PITCH = 70, RUNG_Y = 262, CLIMB_TICKS = 36, SHOW_Y = 40, SHOW_H = 160 };

static int climber_of(const Session *session) {
    return session->match_config.level[0] > 0;
}

static void finish(void *state, const ScreenTick *tick) {
    (void)state;
    Session *session = ((const SessionTick *)tick->context)->session;
    const Player *player = &session->player[climber_of(session)];
    if (player->ladder.rung[player->ladder.at].kind != RUNG_GUEST && !player->introduced) {
        flow_go(session, STEP_STORY);
    } else if (opponents_surprise(tick->context, climber_of(session))) {
        screen_replace(tick->stack, STEP_SURPRISE, 1 - climber_of(session));
    } else {
        flow_to_match(session);
    }
}

static void run(void *state, const ScreenTick *tick) {
    if (tick->pad.pressed & (BUTTONS_ACTION | BUTTON_START)) {
        finish(state, tick);
    }
}

static int rung_x(const Ladder *ladder, int rung) {
    return SCREEN_W / 2 + (2 * rung + 1 - ladder->count) * RUNG_PITCH / 2;
}

static void draw_rung(const FightArt *art, const Ladder *ladder, int index, Ui *ui) {
    const Rung *rung = &ladder->rung[index];
    Rect box = {rung_x(ladder, index) - FACE_SIZE / 2, RUNG_Y, FACE_SIZE, FACE_SIZE};
    bool beaten = index < ladder->at;
    SpriteStyle style = {.flip = true, .tint = RGBA(COLOUR_NIGHT, beaten ? 170 : 0)};
    if (rung->kind == RUNG_BOSS && index > ladder->at) {
        figure_draw_secret(art, ui, rung->team.character[0], box);
    } else {
        figure_draw_face(
            art, ui->canvas,
            look_with_mood(look_of_member(&rung->team, 0), beaten ? MOOD_BEATEN : MOOD_CONFIDENT),
            box, index == ladder->at && widget_blink(ui) ? COLOUR_GOLD : COLOUR_EDGE, style);
    }
    for (int stroke = 0; beaten && stroke < 2; stroke++) {
        decor_slant(ui->canvas, (Rect){box.x + box.w / 2 - 3, box.y + 3, 6, box.h - 6},
                    stroke ? 30 : -30, COLOUR_RED, RGB(0xa01028));
    }
    if (rung->kind != RUNG_GUEST) {
        text_draw(ui, (Rect){box.x - 14, box.y + box.h + 4, box.w + 28, 14},
                  tr(ui, rung->kind == RUNG_BOSS ? "fighter.ladder.boss" : "fighter.ladder.rival"),
                  (TextStyle){.align = ALIGN_CENTRE, .colour = COLOUR_GOLD});
    }
}

static void draw_next(const FightView *view, const Ladder *ladder, Ui *ui) {
    const FightArt *art = view->art;
    const Session *session = view->session;
    const Team *team = &session->match_config.setup.team[1 - climber_of(session)];
    Look next = look_of_member(team, 0);
    Theme theme = art->figure[next.character].theme;
    Rect band = {0, SHOW_Y, SCREEN_W, SHOW_H};
    decor_streaks(ui->canvas, band, theme, view->age, -1);
    canvas_frame(ui->canvas, rect_inset(band, -1), theme.light);
    Rect outer = canvas_clip(ui->canvas, band);
    Sprite portrait = figure_portrait(art, next);
    Point at = {ease_out(SCREEN_W + 100, 490, view->age, 18),
                SHOW_Y + 72 - figure_portrait_eyes(portrait)};
    int shade = ease_linear(255, 0, view->age - CLIMB_TICKS / 2, CLIMB_TICKS / 2);
    sprite_draw_styled(ui->canvas, portrait, at,
                       (SpriteStyle){.flip = true, .tint = RGBA(COLOUR_INK, shade)});
    ui->canvas->clip = outer;
    int x = ease_out(-340, 30, view->age, 18);
    const char *key =
        ladder->at + 1 == ladder->count ? "fighter.ladder.final" : "fighter.ladder.match";
    text_draw(ui, (Rect){x, 58, 340, 20},
              TR_FILL(ui, key, NUMBER(ladder->at + 1), NUMBER(ladder->count)).text,
              decor_lettering(FONT_HEADING, ALIGN_CENTRE, COLOUR_GOLD));
    int named = roster_team_of(art->roster, team->character, team->count);
    text_draw(ui, (Rect){x, 80, 340, 36},
              named == NO_TEAM ? figure_name(art, ui, next.character)
                               : figure_team_name(art, ui, named),
              decor_lettering(FONT_LARGE, ALIGN_CENTRE, theme.light));
    text_draw(ui, (Rect){x, 120, 340, 16},
              tr_keyf(ui, "stage.%s", art->stage[session->match_config.stage].name),
              (TextStyle){.align = ALIGN_CENTRE});
    for (int member = 0; team->count > 1 && member < team->count; member++) {
        Rect box = {x + 96 + member * 54, 147, FACE_SIZE, FACE_SIZE};
        figure_draw_face(art, ui->canvas, look_of_member(team, member), box, theme.light,
                         (SpriteStyle){.flip = true});
    }
}

static void draw(const void *state, const ScreenView *screen, Ui *ui) {
    (void)state;
    const FightView view = fight_view(screen);
    const Session *session = view.session;
    int seat = climber_of(session);
    const Ladder *ladder = &session->player[seat].ladder;
    widget_backdrop(ui, COLOUR_GOLD);
    draw_next(&view, ladder, ui);
    widget_header(ui, tr(ui, "fighter.ladder.title"));
    int first = rung_x(ladder, 0);
    int x =
        ease_out(rung_x(ladder, ladder->at - 1), rung_x(ladder, ladder->at), view.age, CLIMB_TICKS);
    Rect road = {first, RUNG_Y + FACE_SIZE / 2 - 2, (ladder->count - 1) * RUNG_PITCH, 4};
    canvas_fill(ui->canvas, rect_inset(road, -1), COLOUR_INK);
    canvas_fill(ui->canvas, (Rect){road.x, road.y, x - first, road.h}, COLOUR_GOLD);
    for (int rung = 0; rung < ladder->count; rung++) {
        draw_rung(view.art, ladder, rung, ui);
    }
    int y = RUNG_Y - 46 + sine_wave(view.age, 40, 2);
    decor_diamond(ui->canvas, (Point){x, y + 32}, 8, COLOUR_WHITE, widget_seat_colour(seat));
    figure_draw_face(view.art, ui->canvas, look_of_member(&session->player[seat].team, 0),
                     (Rect){x - 16, y - 2, 32, 32}, widget_seat_colour(seat), (SpriteStyle){0});
    bool is_owed = session->player[1 - seat].stands_by;
    widget_hints(ui, is_owed
                         ? TR_FILL(ui, "fighter.ladder.owed", seats_name(session, seat, ui)).text
                         : tr(ui, "fighter.hints.skip"));
}

const Screen LADDER_SCREEN = {
    .name = "ladder",
    .seconds = 3,
    .music = "select",
    .traits = TAKES_CHALLENGE,
    .tick = run,
    .time_up = finish,
    .draw = draw,
};
