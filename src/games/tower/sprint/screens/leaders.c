/* In attract mode: the featured tower, and who leads on it. */
#include "games/tower/sprint/view/parts.h"

enum { SECONDS = 9, PLACES_SHOWN = 3, PLACE_W = 204, ROW_Y = FLOORS_BOTTOM + 6, ROW_H = 26 };

static void time_up(void *state, const ScreenTick *screen) {
    (void)state;
    events_over(screen->events);
}

static void draw_place(const TowerView *view, const Ranking *board, int place, int age) {
    Ui *ui = view->ui;
    Rect plate = {8 + place * (PLACE_W + 6), ease_out(SCREEN_H, ROW_Y, age - 20 - place * 8, 14),
                  PLACE_W, ROW_H + 2};
    tower_chrome_plate(ui->canvas, plate, place == 0 ? COLOUR_RED : view->accent);
    Rect line = {plate.x + 10, plate.y + 5, plate.w - 20, 18};
    bool taken = place < board->count;
    Phrase name =
        phrase_format("%d %s", place + 1, taken ? score_initials(&board->place[place]) : "");
    text_draw(ui, line, name.text,
              (TextStyle){FONT_HEADING, .lower = place == 0 ? COLOUR_GOLD : COLOUR_DIM});
    if (!taken) {
        text_draw(ui, line, tr(ui, "sprint.leaders.free"),
                  tower_view_text(ALIGN_RIGHT, place == board->count && widget_blink(ui)
                                                   ? COLOUR_GOLD
                                                   : COLOUR_DIM));
        return;
    }
    SprintResult result = sprint_score_result(&board->place[place]);
    sprint_award_draw_icon(view, sprint_award_at(sprint_percent(&result)),
                           (Point){line.x + 72, line.y + 1}, true);
    text_draw(ui, line, sprint_result_words(ui, &result).text,
              tower_view_text(ALIGN_RIGHT, COLOUR_CREAM));
}

static void draw(const void *state, const ScreenView *screen, Ui *ui) {
    (void)state;
    const SprintPicture *picture = screen->context;
    const SprintSession *session = picture->session;
    TowerView view = sprint_view(picture, ui, session->place);
    TowerState fresh;
    tower_state_fresh(view.pack, &fresh);
    sprint_floors_draw(&view, &fresh, screen->self->age, NO_FLOOR);
    widget_header(ui, tr(ui, session->dated ? "sprint.leaders.day" : "sprint.leaders"));
    text_draw(ui, (Rect){0, 38, SCREEN_W, 18}, sprint_name(&view),
              sprint_lettering(FONT_HEADING, view.accent));
    text_draw(ui, (Rect){0, 56, SCREEN_W, LINE_H},
              TR_FILL(ui, "sprint.leaders.dare",
                      NUMBER(sprint_best_hp(picture->content, session->number)))
                  .text,
              tower_view_text(ALIGN_CENTRE, COLOUR_CREAM));
    for (int place = 0; place < PLACES_SHOWN; place++) {
        draw_place(&view, &session->board, place, screen->self->age);
    }
}

const Screen SPRINT_LEADERS_SCREEN = {
    .name = "leaders", .seconds = SECONDS, .music = "ranking", .time_up = time_up, .draw = draw};
