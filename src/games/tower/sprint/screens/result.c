/* The ceremony: the share counts up past each award, the last one falls, and a race is called. */
#include "base/duration.h"
#include "games/tower/sprint/session/heat.h"
#include "games/tower/sprint/view/parts.h"

enum { SECONDS = 9, COUNT_FROM = 24, TICKS_A_POINT = 1, SLOW_POINTS = 8, SLOW_TICKS = 6 };

typedef struct {
    int count; /* up to the higher of the percentages */
    int wait_ticks;
    int shown_ticks; /* since the count ended */
} Ceremony;

static int highest_percent(const SprintSession *session) {
    int highest = 0;
    for (int seat = 0; seat < SEATS; seat++) {
        if (session->seat[seat].playing) {
            highest = max_int(highest, sprint_percent(&session->run[seat].result));
        }
    }
    return highest;
}

static void enter(void *state, const ScreenTick *screen) {
    const SprintTick *sprint = screen->context;
    ((Ceremony *)state)->wait_ticks = COUNT_FROM;
    screen->self->ticks_left *= sprint->session->timed;
}

/* The winner's decision comes first, so that the loser's is fresh when the rematch is offered. */
static void go_on(void *state, const ScreenTick *screen) {
    (void)state;
    const SprintSession *session = ((const SprintTick *)screen->context)->session;
    int winner = sprint_heat_winner(session);
    screen_wipe_to(screen->stack, SPRINT_REVIEW,
                   winner == NO_WINNER ? sprint_first_seat(session) : winner);
}

static void announce(const SprintSession *session, Events *events) {
    SprintAward award = sprint_award_at(highest_percent(session));
    bool is_race = sprint_is_race(session);
    events_sound(events, award >= AWARD_BRONZE ? "tower.treasure" : "tower.drain", 0);
    events_music(events, is_race || award >= AWARD_BRONZE ? "victory" : "continue");
    if (is_race) {
        events_sound(events,
                     sprint_heat_winner(session) == NO_WINNER ? "voice.draw" : "voice.winner", 0);
    } else if (award == AWARD_CROWN) {
        events_sound(events, "voice.perfect", 0);
    }
}

/* It slows near its end, so that the last award is in doubt. */
static void count_on(Ceremony *ceremony, int highest, Events *events) {
    ceremony->count++;
    ceremony->wait_ticks = highest - ceremony->count < SLOW_POINTS ? SLOW_TICKS : TICKS_A_POINT;
    if (sprint_award_at(ceremony->count) != sprint_award_at(ceremony->count - 1)) {
        events_sound(events, "tower.time", 0);
        ceremony->wait_ticks += 2 * SLOW_TICKS;
    } else if (ceremony->wait_ticks == SLOW_TICKS || ceremony->count % 3 == 0) {
        events_sound(events, "fight.tally", 0);
    }
}

static void tick(void *state, const ScreenTick *screen) {
    const SprintSession *session = ((const SprintTick *)screen->context)->session;
    Ceremony *ceremony = state;
    int highest = highest_percent(session);
    bool presses = screen->pad.pressed & (BUTTON_A | BUTTON_START);
    if (ceremony->shown_ticks > 0) {
        if (++ceremony->shown_ticks > SETTLE_TICKS && presses) {
            go_on(state, screen);
        }
    } else if (presses && screen->self->age > SETTLE_TICKS) {
        *ceremony = (Ceremony){highest, 1};
    } else if (--ceremony->wait_ticks == 0 && ceremony->count < highest) {
        count_on(ceremony, highest, screen->events);
    } else if (ceremony->wait_ticks == 0) {
        ceremony->shown_ticks = 1;
        announce(session, screen->events);
    }
}

/* The seat's place on the featured tower's leaderboard, or how near the next award was. */
static Phrase verdict(const SprintPicture *picture, Ui *ui, int seat) {
    const SprintSession *session = picture->session;
    const SprintResult *result = &session->run[seat].result;
    SprintAward award = sprint_award_at(sprint_percent(result));
    for (int place = 0; place < session->board.count && session->number == session->featured.number;
         place++) {
        const Score *score = &session->board.place[place];
        if (score->run == session->seat[seat].board_run && score->tiebreak == -result->ticks) {
            return TR_FILL(ui, "sprint.verdict.place", NUMBER(place + 1));
        }
    }
    if (!result->won || award == AWARD_CROWN) {
        return phrase_format("%s",
                             tr(ui, result->won ? "sprint.verdict.best" : "sprint.verdict.boss"));
    }
    int lacking =
        sprint_award_hp(award + 1, sprint_best_hp(picture->content, session->number)) - result->hp;
    return TR_FILL(ui, "sprint.verdict.near", NUMBER(lacking), sprint_award_name(ui, award + 1));
}

static Phrase working(const SprintPicture *picture, Ui *ui, const SprintResult *result) {
    int best_hp = sprint_best_hp(picture->content, picture->session->number);
    if (result->won) {
        return TR_FILL(ui, "sprint.working.won", NUMBER(result->hp), NUMBER(best_hp),
                       duration_text(result->ticks / TICKS_PER_SECOND).text);
    }
    return TR_FILL(ui, "sprint.working.unfinished", NUMBER(result->gates_done),
                   NUMBER(result->gates), NUMBER(result->hp * 100 / best_hp));
}

/* The figures, in a column from `top` down. */
static void draw_figures(const TowerView *view, const SprintPicture *picture,
                         const Ceremony *ceremony, Rect top) {
    Ui *ui = view->ui;
    const SprintResult *result = &picture->session->run[view->hud.seat].result;
    int percent = min_int(ceremony->count, sprint_percent(result));
    text_draw(ui, (Rect){top.x, top.y, top.w, 74}, phrase_format("%d%%", percent).text,
              sprint_lettering(FONT_HUGE, sprint_award_colour(sprint_award_at(percent))));
    Rect bar = {top.x + 20, top.y + 96, top.w - 40, 16};
    sprint_meter_draw(view, bar, percent);
    sprint_meter_draw_icons(view, bar, percent);
    if (ceremony->shown_ticks > 0) {
        text_draw_wrapped(ui, (Rect){top.x, bar.y + 22, top.w, 2 * LINE_H},
                          working(picture, ui, result).text,
                          tower_view_text(ALIGN_CENTRE, COLOUR_WHITE));
        text_draw(ui, (Rect){top.x, bar.y + 54, top.w, LINE_H},
                  verdict(picture, ui, view->hud.seat).text,
                  tower_view_text(ALIGN_CENTRE, widget_blink(ui) ? COLOUR_GOLD : COLOUR_CREAM));
    }
}

static void draw_alone(const TowerView *view, const SprintPicture *picture,
                       const Ceremony *ceremony, int age) {
    enum { AWARD_X = 548, AWARD_Y = 150, FOOT_Y = 322 };
    Ui *ui = view->ui;
    const SprintResult *result = &picture->session->run[view->hud.seat].result;
    SprintAward award = sprint_award_at(sprint_percent(result));
    int shown = ceremony->shown_ticks - 1;
    if (shown >= 0 && award >= AWARD_BRONZE) {
        sprint_rays_draw(view, (Point){AWARD_X, AWARD_Y + 14}, ease_out(0, SCREEN_W, shown, 30),
                         RGBA(sprint_award_colour(award), 56));
    }
    const Clip *hero = result->won ? view->looks->bust[TILE_HERO] : view->art->beaten_hero;
    sprite_draw(ui->canvas, clip_sprite(hero, 0), (Point){ease_out(-100, 84, age, 20), SCREEN_H});
    if (!result->won) {
        sprite_draw_styled(ui->canvas, clip_sprite(view->looks->bust[sprint_boss(view->pack)], 0),
                           (Point){ease_out(SCREEN_W + 100, AWARD_X + 8, age, 20), SCREEN_H},
                           (SpriteStyle){.flip = true});
    }
    draw_figures(view, picture, ceremony, (Rect){164, 64, 312, 0});
    sprint_award_draw(view, award, (Point){AWARD_X, AWARD_Y}, 2, shown);
    if (shown >= 0) {
        const char *call =
            result->won ? sprint_award_name(ui, award) : tr(ui, "sprint.call.time_up");
        text_draw(ui, (Rect){164, FOOT_Y - 66 + ease_out(20, 0, shown, 10), 312, 38}, call,
                  sprint_lettering(FONT_LARGE, sprint_award_colour(award)));
    }
    if (award >= AWARD_GOLD) {
        sprint_confetti_draw(view, SCREEN_BOX, shown);
    }
}

static void draw_racer(const TowerView *view, const SprintPicture *picture,
                       const Ceremony *ceremony) {
    Ui *ui = view->ui;
    const SprintSession *session = picture->session;
    int seat = view->hud.seat;
    int winner = sprint_heat_winner(session);
    int shown = ceremony->shown_ticks - 1;
    Rect side = {seat * SCREEN_W / 2, 36, SCREEN_W / 2, SCREEN_H - 36};
    Rect clip = canvas_clip(ui->canvas, side);
    if (shown >= 0 && seat == winner) {
        sprint_rays_draw(view, (Point){side.x + side.w / 2, 110}, ease_out(0, SCREEN_H, shown, 30),
                         RGBA(widget_seat_colour(seat), 80));
    }
    text_draw(ui, (Rect){side.x, 44, side.w, 18}, sprint_seat_words(ui, session, seat).text,
              sprint_lettering(FONT_HEADING, widget_seat_colour(seat)));
    draw_figures(view, picture, ceremony, (Rect){side.x + 4, 62, side.w - 8, 0});
    SprintAward award = sprint_award_at(sprint_percent(&session->run[seat].result));
    int indent = award >= AWARD_BRONZE ? 72 : 0;
    sprint_award_draw(view, award, (Point){side.x + 52, 276}, 1, shown);
    if (shown >= 0) {
        const char *call = winner == NO_WINNER ? "draw" : seat == winner ? "winner" : "loser";
        text_draw(ui, (Rect){side.x + indent, 262, side.w - indent, 38},
                  tr_keyf(ui, "sprint.call.%s", call),
                  sprint_lettering(FONT_LARGE, seat == winner ? COLOUR_GOLD : COLOUR_EDGE));
    }
    if (seat == winner) {
        sprint_confetti_draw(view, side, shown);
    }
    ui->canvas->clip = clip;
}

static void draw(const void *state, const ScreenView *screen, Ui *ui) {
    const SprintPicture *picture = screen->context;
    const SprintSession *session = picture->session;
    TowerView view = sprint_run_view(picture, ui, sprint_first_seat(session));
    sprint_stage_show_night(&view);
    if (sprint_is_race(session)) {
        draw_racer(&view, picture, state);
        view.hud.seat = 1;
        draw_racer(&view, picture, state);
    } else {
        draw_alone(&view, picture, state, screen->self->age);
    }
    widget_header(ui, sprint_name(&view));
    widget_hints(ui, tr(ui, "sprint.hints.next"));
}

const Screen SPRINT_RESULT_SCREEN = {
    .name = "result",
    .state_size = sizeof(Ceremony),
    .seconds = SECONDS,
    .music = "",
    .enter = enter,
    .tick = tick,
    .time_up = go_on,
    .draw = draw,
};
