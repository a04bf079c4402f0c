/* After a match: the winner's portrait and last word, and a player's bonuses counting up. */
#include "games/fighter/session/flow.h"
#include "games/fighter/session/score.h"
#include "games/fighter/session/seats.h"
#include "games/fighter/view/lettering.h"
#include "games/fighter/view/speech.h"

enum { FIRST_ROW_TICK = 24, ROW_TICKS = 10, ROW_H = 18, TALLY_W = 236, RATING_Y = 2 };

static const char *const BONUS_KEYS[BONUSES] = {
    "fighter.bonus.victory", "fighter.bonus.life",         "fighter.bonus.time",
    "fighter.bonus.combo",   "fighter.bonus.first_attack", "fighter.bonus.super_finish",
    "fighter.bonus.perfect"};

static bool person_won(const Session *session) {
    int winner = session->bout.match.winner;
    return winner != NO_SIDE && session->match_config.level[winner] == 0;
}

static void finish(void *state, const ScreenTick *tick) {
    (void)state;
    const SessionTick *turn = tick->context;
    if (turn->session->launch == LAUNCH_DIRECT) {
        flow_go(turn->session, STEP_OVER);
    } else if (seats_count(turn->session, SEAT_BEATEN) > 0) {
        flow_go(turn->session, STEP_CONTINUE);
    } else {
        flow_next_screen(turn);
    }
}

static void run(void *state, const ScreenTick *tick) {
    const SessionTick *turn = tick->context;
    int counting = tick->self->age - FIRST_ROW_TICK;
    if (person_won(turn->session) && counting >= 0 && counting < BONUSES * ROW_TICKS &&
        counting % ROW_TICKS == 0) {
        events_sound(tick->events, "fight.tally", 0);
    }
    /* Someone who is still hammering the buttons gets to see the result first. */
    if (counting > BONUSES * ROW_TICKS && tick->pad.pressed & (BUTTON_A | BUTTON_START)) {
        finish(state, tick);
    }
}

static void draw_tally(const FightView *view, int seat, Ui *ui) {
    const Player *player = &view->session->player[seat];
    int64_t shown_score = player->score - score_bonus_total(player);
    Rect row = side_box(1 - seat, (Rect){20, 66, TALLY_W, ROW_H - 1});
    for (int bonus = 0; bonus < BONUSES; bonus++, row.y += ROW_H) {
        int age = view->age - FIRST_ROW_TICK - bonus * ROW_TICKS;
        if (age < 0) {
            continue;
        }
        int points = ease_linear(0, player->bonus[bonus], age, ROW_TICKS);
        Colour colour = player->bonus[bonus] > 0 ? COLOUR_WHITE : COLOUR_EDGE;
        Rect plate = {row.x + ease_out(seat == 0 ? 60 : -60, 0, age, 6), row.y, row.w, row.h};
        Rect inner = {plate.x + 10, plate.y, plate.w - 20, plate.h};
        decor_slant(ui->canvas, plate, 6, RGBA(COLOUR_NIGHT, 230), COLOUR_INK);
        text_draw(ui, inner, tr(ui, BONUS_KEYS[bonus]), (TextStyle){.colour = colour});
        text_draw(ui, inner, NUMBER(points), (TextStyle){.align = ALIGN_RIGHT, .colour = colour});
        shown_score += points;
    }
    Rect total = {row.x, row.y + 4, row.w, 44};
    decor_plate(ui->canvas, total, 10, COLOUR_WINE, COLOUR_GOLD);
    lettering_number(view->art, ui->canvas, (int)shown_score, 7,
                     (Point){total.x + total.w / 2, total.y + total.h / 2 - 1}, (SpriteStyle){0});
}

static void draw_victors(const FightView *view, int side, int lead, Ui *ui) {
    const Team *team = &view->session->bout.match.setup.team[side];
    Theme theme = view->art->figure[team->character[lead]].theme;
    for (int step = team->count - 1; step >= 0; step--) {
        static const int PLACES[TEAM_MOST] = {170, 40, 290};
        Look look = look_as_ghost(look_of_member(team, (lead + step) % team->count),
                                  view->session->bout.ghost[side].plays);
        Point at = {side_x(side, ease_out(-120, PLACES[step], view->age - step * 4, 18)),
                    SPEECH_Y + (step > 0 ? 0 : 24)};
        sprite_draw_styled(
            ui->canvas, figure_portrait(view->art, look), at,
            (SpriteStyle){.flip = side == 1, .tint = RGBA(theme.dark, step ? 120 : 0)});
    }
}

static void draw_loser(const FightView *view, int side, Colour shade, Ui *ui) {
    const Fighter *loser = &view->session->bout.match.side[side].fighter;
    Point at = {side_x(side, 110), SPEECH_Y + ease_out(20, 44, view->age, 40)};
    sprite_draw_styled(
        ui->canvas, figure_portrait(view->art, look_with_mood(look_of_fighter(loser), MOOD_BEATEN)),
        at, (SpriteStyle){.flip = side == 1, .tint = RGBA(shade, 60)});
}

static void draw_rating(const FightView *view, int seat, Ui *ui) {
    const Player *player = &view->session->player[seat];
    int age = view->age - FIRST_ROW_TICK;
    if (!player->rated || age < 0) {
        return;
    }
    int gain = player->rating_gain;
    int shown = player->record.rating - gain + ease_linear(0, gain, age - ROW_TICKS, 40);
    Rect plate = side_box(seat, (Rect){ease_out(-200, 12, age, 10), RATING_Y, 190, 18});
    Rect in = {plate.x + 10, plate.y, plate.w - 20, plate.h};
    decor_plate(ui->canvas, plate, 6, COLOUR_NIGHT, widget_seat_colour(seat));
    text_draw(ui, in,
              phrase_format("%s  %s", player->initials,
                            TR_FILL(ui, "fighter.rating.brief", NUMBER(shown)).text)
                  .text,
              (TextStyle){0});
    text_draw(ui, in, phrase_format("%+d", gain).text,
              (TextStyle){.align = ALIGN_RIGHT, .colour = gain < 0 ? COLOUR_RED : COLOUR_GREEN});
}

static void draw(const void *state, const ScreenView *screen, Ui *ui) {
    (void)state;
    const FightView view = fight_view(screen);
    const FightArt *art = view.art;
    const Session *session = view.session;
    const Match *match = &session->bout.match;
    if (match->winner == NO_SIDE) {
        decor_stage(art, ui->canvas, session->match_config.stage, view.age, 150);
        lettering_slam(art, ui, LETTERING_DRAW, SCREEN_H / 2, view.age, INT16_MAX);
        widget_hints(ui, tr(ui, "fighter.hints.next"));
        return;
    }
    int side = match->winner;
    int lead = min_int(match->side[side].member, match->setup.team[side].count - 1);
    int character = match->setup.team[side].character[lead];
    Theme theme = session->bout.ghost[side].plays ? GHOST_THEME : art->figure[character].theme;
    canvas_gradient(ui->canvas, SCREEN_BOX, theme.dark, theme.mid);
    decor_rays(ui->canvas, (Point){side_x(side, 176), 140}, RGBA(theme.light, 34), view.age);
    decor_embers(ui->canvas, SCREEN_BOX, theme.light, view.age);
    draw_victors(&view, side, lead, ui);
    text_draw(ui, side_box(1 - side, (Rect){0, 20, TALLY_W + 40, 36}),
              tr(ui, person_won(session) ? "fighter.result.won" : "fighter.result.lost"),
              widget_gold(FONT_LARGE));
    if (person_won(session)) {
        draw_tally(&view, side, ui);
    } else {
        draw_loser(&view, 1 - side, theme.dark, ui);
    }
    speech_draw(
        art, ui, character, side,
        tr_keyf(ui, "%s.quote.%d", art->roster->character[character].name, view.argument + 1),
        view.age);
    for (int seat = 0; seat < SEATS; seat++) {
        draw_rating(&view, seat, ui);
    }
    widget_hints(ui, tr(ui, "fighter.hints.next"));
}

const Screen RESULT_SCREEN = {
    .name = "result",
    .seconds = 7,
    .music = "victory",
    .tick = run,
    .time_up = finish,
    .draw = draw,
};
