/* A sprint alone: the tower's own picture, with the way to the medals in place of its tools. */
#include <string.h>

#include "games/tower/sprint/view/parts.h"

enum { MARGIN = 8, LADDER_Y = 108, LADDER_H = 126 };

#define GOAL_PLATE                                                                                 \
    ((Rect){GEAR_PLATE.x, GEAR_PLATE.y, GEAR_PLATE.w,                                              \
            CENSUS_PLATE.y + CENSUS_PLATE.h - GEAR_PLATE.y})

static bool surveys(const SprintRun *run) {
    int top = screen_top(&run->screens);
    return top == TOWER_MENU || top == TOWER_FLOORS;
}

bool sprint_solo_has_panels(const SprintSession *session) {
    int top = screen_top(&session->screens);
    return (top == SPRINT_READY || top == SPRINT_PLAY || top == SPRINT_PERFECT_RUN) &&
           !sprint_is_race(session) && !surveys(&session->run[sprint_first_seat(session)]);
}

/* What going straight to the boss would give, or how far short of it the hero is. */
static void draw_outlook(const TowerView *view, const SprintRun *run, Rect box) {
    Ui *ui = view->ui;
    int spare = run->climb.state.hero.hp - run->cost_to_finish;
    tower_view_draw_portrait(view, sprint_boss(view->pack), (Point){box.x, box.y}, 1);
    text_draw_wrapped(ui, (Rect){box.x + CELL_PX + 8, box.y + 4, box.w - CELL_PX - 8, 2 * LINE_H},
                      tr(ui, run->result.won ? "sprint.outlook.won" : "sprint.outlook"),
                      tower_view_text(ALIGN_LEFT, COLOUR_CREAM));
    Rect figure = {box.x, box.y + 39, box.w, 56};
    tower_chrome_socket(view->canvas, figure);
    Rect note = {figure.x + 2, figure.y + 39, figure.w - 4, LINE_H};
    figure.h = 42;
    if (spare > 0) {
        text_draw(
            ui, figure, phrase_format("%d%%", run->shown_percent).text,
            sprint_lettering(FONT_LARGE, sprint_award_colour(sprint_award_at(run->shown_percent))));
        text_draw(ui, note, TR_FILL(ui, "sprint.outlook.left", NUMBER(spare)).text,
                  tower_view_text(ALIGN_CENTRE, COLOUR_GREEN));
        return;
    }
    bool is_hopeless = run->cost_to_finish >= SPRINT_NEVER;
    text_draw(ui, figure, tr(ui, "sprint.outlook.weak"),
              sprint_lettering(FONT_HEADING, COLOUR_RED));
    text_draw(ui, note,
              is_hopeless ? tr(ui, "sprint.outlook.attack")
                          : TR_FILL(ui, "sprint.outlook.short", NUMBER(1 - spare)).text,
              tower_view_text(ALIGN_CENTRE, COLOUR_ORANGE));
}

/* The rungs are evenly spaced, so that each has room for its figure. */
static int ladder_height(int percent) {
    enum { RUNGS = AWARD_KINDS - AWARD_BRONZE, RUNG_H = (LADDER_H - 2) / RUNGS };
    SprintAward award = sprint_award_at(percent);
    int from = sprint_award_percent(award);
    int part = award == AWARD_CROWN
                   ? 0
                   : RUNG_H * (percent - from) / (sprint_award_percent(award + 1) - from);
    return (int)(award - AWARD_NONE) * RUNG_H + part;
}

static void draw_ladder(const TowerView *view, Rect box, int percent, int best_hp) {
    Rect tube = {box.x + 2, box.y, 14, box.h};
    Colour colour = sprint_award_colour(sprint_award_at(percent));
    int height = ladder_height(percent);
    tower_chrome_socket(view->canvas, tube);
    canvas_gradient(view->canvas,
                    (Rect){tube.x + 1, tube.y + tube.h - 1 - height, tube.w - 2, height},
                    colour_mix(colour, COLOUR_WHITE, 130), colour_mix(colour, COLOUR_INK, 90));
    for (SprintAward award = AWARD_BRONZE; award < AWARD_KINDS; award++) {
        bool lit = percent >= sprint_award_percent(award);
        int y = tube.y + tube.h - 2 - ladder_height(sprint_award_percent(award));
        Colour own = lit ? sprint_award_colour(award) : COLOUR_DIM;
        canvas_fill(view->canvas, (Rect){tube.x, y, box.w - 4, 1}, RGBA(own, lit ? 255 : 110));
        sprint_award_draw_icon(view, award, (Point){tube.x + 19, y + 7}, lit);
        Rect words = {tube.x + 40, y + 2, box.w - 42, LINE_H};
        text_draw(view->ui, words, sprint_award_name(view->ui, award),
                  tower_view_text(ALIGN_LEFT, own));
        words.y += LINE_H - 1;
        text_draw(view->ui, words,
                  TR_FILL(view->ui, "sprint.hp", NUMBER(sprint_award_hp(award, best_hp))).text,
                  tower_view_text(ALIGN_LEFT, lit ? COLOUR_WHITE : COLOUR_EDGE));
    }
}

static void draw_buttons(const TowerView *view) {
    enum { PITCH = 16 };
    tower_chrome_plate(view->canvas, BUTTONS_PLATE, view->accent);
    Rect box = {BUTTONS_PLATE.x + MARGIN + 2, BUTTONS_PLATE.y + 7, BUTTONS_PLATE.w - 2 * MARGIN,
                PITCH};
    for (const char *rest = tr(view->ui, "sprint.buttons"); *rest; box.y += PITCH) {
        int length = (int)strcspn(rest, "\n");
        text_draw(view->ui, box, phrase_format("%.*s", length, rest).text, (TextStyle){0});
        rest += length + (rest[length] != 0);
    }
}

static void draw_advice(const TowerView *view, SprintAdvice advice) {
    enum { HEIGHT = 28, SLIDE_TICKS = 8 };
    int away_from = view->playback->shown.hero.cell;
    if (advice.cell != NO_CELL) {
        int row = cell_point(advice.cell).y;
        sprint_beacon_draw(view, tower_board_cell_box(advice.cell), COLOUR_GREEN);
        away_from = row == 0 || row == FLOOR_SIDE - 1 ? advice.cell : away_from;
    }
    ToastKind toast = view->playback->effects.toast.kind;
    if (toast != TOAST_NONE && toast != TOAST_FLOOR) {
        return; /* a message has the same place */
    }
    Rect box = tower_messages_box_away_from(away_from, HEIGHT);
    box.y += box.y < SCREEN_H / 2 ? -4 : 4;
    tower_chrome_plate(view->canvas, box, COLOUR_GREEN);
    TextStyle style = tower_view_text(ALIGN_CENTRE, COLOUR_CREAM);
    style.hidden = ease_linear(text_length(advice.words), 0, advice.age, 2 * SLIDE_TICKS);
    text_draw(view->ui, box, advice.words, style);
}

/* The map's frame throbs once a second while the time runs out. */
static void draw_alarm(const TowerView *view) {
    int alpha = ease_in(0, 230, view->hud.ticks % TICKS_PER_SECOND, TICKS_PER_SECOND);
    for (int inset = -4; inset < 2; inset++) {
        canvas_frame(view->canvas, rect_inset(MAP_BOX, inset), RGBA(COLOUR_RED, alpha));
    }
}

void sprint_solo_draw(const SprintPicture *picture, Ui *ui) {
    const SprintSession *session = picture->session;
    int seat = sprint_first_seat(session);
    const SprintRun *run = &session->run[seat];
    TowerView view = sprint_run_view(picture, ui, seat);
    Rect clip = ui->canvas->clip;
    screen_draw(&(ScreenView){SPRINT_RUN_TABLE, &run->screens,
                              &(TowerPicture){view, &run->climb, &run->nobody}},
                ui);
    ui->canvas->clip = clip;
    if (surveys(run)) {
        sprint_clock_draw(ui, (Rect){SCREEN_W / 2 - 60, 296, 120, 38}, session);
        return;
    }
    Rect box = rect_inset(GOAL_PLATE, MARGIN);
    tower_chrome_plate(ui->canvas, GOAL_PLATE, view.accent);
    draw_outlook(&view, run, box);
    draw_ladder(&view, (Rect){box.x, GOAL_PLATE.y + LADDER_Y, box.w, LADDER_H}, run->shown_percent,
                sprint_best_hp(picture->content, session->number));
    if (view.hud.on_map && !tower_boss_show_is_on(&view.playback->boss_show)) {
        draw_buttons(&view);
    }
    if (view.hud.low && !run->finished) {
        draw_alarm(&view);
    }
    SprintAdvice advice = sprint_coach(&view, session, seat);
    if (advice.words) {
        draw_advice(&view, advice);
    }
    tower_toast_draw(&view);
}
