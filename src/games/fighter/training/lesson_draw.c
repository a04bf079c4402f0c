/* The lesson's picture: the five tasks, what to press now, and the panel as the pupil works it. */
#include "games/fighter/training/lesson.h"
#include "games/fighter/view/calls.h"
#include "games/fighter/view/move_list.h"

enum { TAB_W = 104, TAB_PITCH = 112, TAB_H = 18, BAND_Y = 28, BAND_H = 62, SLIDE_TICKS = 10 };

static void draw_tabs(const Lesson *lesson, Ui *ui) {
    canvas_fill(ui->canvas, (Rect){0, 0, SCREEN_W, BAND_Y}, COLOUR_INK);
    for (LessonTask task = 0; task < TASKS; task++) {
        int x = SCREEN_W / 2 + (2 * (int)task + 1 - TASKS) * TAB_PITCH / 2 - TAB_W / 2;
        Rect tab = {x, 5, TAB_W, TAB_H};
        bool passed = lesson->passed[task];
        bool current = task == lesson->task;
        decor_plate(ui->canvas, tab, 8,
                    passed    ? RGB(0x187040)
                    : current ? COLOUR_CRIMSON
                              : COLOUR_NIGHT,
                    passed    ? COLOUR_GREEN
                    : current ? COLOUR_GOLD
                              : COLOUR_PANEL);
        text_draw(ui, tab, tr_keyf(ui, "fighter.lesson.%s", TASK_NAMES[task]),
                  (TextStyle){.align = ALIGN_CENTRE, .colour = passed || current ? 0 : COLOUR_DIM});
    }
}

static Phrase combo_input(const Character *character, bool simple, int facing, Ui *ui) {
    if (simple || character->combo_count == 0) {
        return phrase_format("Ⓐ Ⓐ Ⓐ");
    }
    const int *route = character->combo[0].move;
    return TR_FILL(ui, "fighter.lesson.then",
                   move_list_input(&character->move[route[0]], false, facing).text,
                   move_list_input(&character->move[route[1]], false, facing).text);
}

Phrase lesson_prompt(const Lesson *lesson, const FightArt *art, const Match *match, Ui *ui) {
    const Fighter *pupil = &match->side[lesson->seat].fighter;
    const Character *character = &art->roster->character[pupil->character];
    bool simple = match->setup.team[lesson->seat].simple;
    if (lesson->task <= TASK_GUARD) {
        bool right = (pupil->facing > 0) == (lesson->task == TASK_MOVE);
        return TR_FILL(ui, "fighter.lesson.hold", right ? "→" : "←");
    }
    if (lesson->task == TASK_COMBO) {
        return combo_input(character, simple, pupil->facing, ui);
    }
    int move =
        move_list_first(character, lesson->task == TASK_SUPER ? KIND_SUPER : KIND_SPECIAL, simple);
    return move == NO_MOVE ? (Phrase){0}
                           : move_list_input(&character->move[move], simple, pupil->facing);
}

static void draw_band(const Lesson *lesson, const FightView *view, Ui *ui) {
    bool finished = lesson->task == TASKS;
    bool praised = finished || lesson->passed[lesson->task];
    int age = praised && !finished ? lesson->passed_age : lesson->task_age;
    int x = ease_out(SCREEN_W / 2, 0, age, SLIDE_TICKS);
    canvas_fill(ui->canvas, (Rect){0, BAND_Y, SCREEN_W, BAND_H}, RGBA(COLOUR_INK, 200));
    canvas_fill(ui->canvas, (Rect){0, BAND_Y + BAND_H, SCREEN_W, 2},
                praised ? COLOUR_GREEN : COLOUR_GOLD);
    if (praised) {
        text_draw(ui, (Rect){x, BAND_Y, SCREEN_W, BAND_H},
                  tr(ui, finished ? "fighter.lesson.done" : "fighter.lesson.good"),
                  decor_lettering(FONT_LARGE, ALIGN_CENTRE, COLOUR_GREEN));
        return;
    }
    text_draw(ui, (Rect){x, BAND_Y + 4, SCREEN_W, 36},
              lesson_prompt(lesson, view->art, &view->session->bout.match, ui).text,
              (TextStyle){FONT_LARGE, ALIGN_CENTRE, .lower = COLOUR_GOLD});
    Phrase key = phrase_format("fighter.lesson.%s.about", TASK_NAMES[lesson->task]);
    text_draw(ui, (Rect){x, BAND_Y + 44, SCREEN_W, 14},
              TR_FILL(ui, key.text, NUMBER(lesson->guards), NUMBER(GUARDS_WANTED)).text,
              (TextStyle){.align = ALIGN_CENTRE, .colour = COLOUR_CREAM});
}

/* It follows the real panel, so that a newcomer can find which button is which. */
static void draw_panel(const Lesson *lesson, Ui *ui) {
    static const char *const GLYPHS[] = {"Ⓐ", "Ⓑ", "Ⓒ", "Ⓓ"};
    enum { THROW = 7, PITCH = 22 };
    Rect plate = side_box(lesson->seat, (Rect){6, BAND_Y + BAND_H + 8, 136, 38});
    Point stick = {plate.x + 22, plate.y + plate.h / 2};
    canvas_fill(ui->canvas, plate, RGBA(COLOUR_INK, 200));
    canvas_frame(ui->canvas, plate, COLOUR_PANEL);
    canvas_ellipse(ui->canvas, stick, 13, 13, COLOUR_PANEL);
    Point ball = {stick.x + THROW * buttons_x(lesson->held),
                  stick.y + THROW * buttons_y(lesson->held)};
    canvas_ellipse(ui->canvas, ball, 8, 8, COLOUR_RED);
    canvas_ellipse(ui->canvas, (Point){ball.x - 2, ball.y - 3}, 2, 2, COLOUR_CREAM);
    for (int i = 0; i < COUNT_OF(GLYPHS); i++) {
        Point at = {plate.x + 54 + i * PITCH, stick.y};
        canvas_ellipse(ui->canvas, at, 10, 10,
                       lesson->held & BUTTON_A << i ? COLOUR_WHITE : COLOUR_PANEL);
        text_draw(ui, (Rect){at.x - 10, at.y - 7, 21, 14}, GLYPHS[i],
                  (TextStyle){.align = ALIGN_CENTRE});
    }
}

void lesson_draw(const void *state, const ScreenView *screen, Ui *ui) {
    const Lesson *lesson = state;
    const FightView view = fight_view(screen);
    const Bout *bout = &view.session->bout;
    bout_draw_bare(view.art, bout, ui);
    draw_tabs(lesson, ui);
    draw_band(lesson, &view, ui);
    draw_panel(lesson, ui);
    calls_draw(view.art, &bout->scene, &bout->match, ui);
    widget_hints(ui, tr(ui, "fighter.lesson.hints"));
}
