/* A fighter's trials, with those that are cleared ticked off. The paid clock runs here too. */
#include "games/fighter/screens/trials/steps.h"
#include "games/fighter/session/flow.h"
#include "games/fighter/session/matchmaking.h"
#include "games/fighter/session/regular.h"
#include "games/fighter/training/training.h"

enum { ROW_X = 14, ROW_Y = 46, ROW_W = 226, ROW_H = 23, ROW_PITCH = 27, EXTRA_H = 17 };
enum { LESSON_H = 30 };

/* The rows below the trials. */
typedef enum { EXTRA_FIGHTER, EXTRA_TRAINING, EXTRA_LEAVE, EXTRAS } ExtraRow;

static const char *const EXTRA_NAMES[EXTRAS] = {"fighter", "training", "leave"};

static void enter(void *state, const ScreenTick *tick) {
    Menu *menu = state;
    const SessionTick *turn = tick->context;
    Session *session = turn->session;
    TrialCourse *course = &session->trials;
    training_start_clock(turn);
    int seat = session->practice.seat;
    const Team *team = &session->player[seat].team;
    progress_share(turn->art->roster, &course->progress, &turn->input->seat[seat], seat,
                   turn->events);
    course->set = turn->content->trials[team->character[0]].set[team->simple];
    if (tick->self->argument != TRIALS_WHERE_LEFT) {
        course->at = max_int(progress_next(&course->progress, &course->set, 0), 0);
    }
    menu->cursor = course->at;
    course->look = look_of_member(team, 0);
    /* The ten-count shows whoever was in the bout. */
    matchmaking_trial(turn->art, session, seat);
    bout_begin(turn->art, &session->bout, &session->match_config, 0, false);
}

static void choose_extra(const SessionTick *turn, ExtraRow row) {
    if (row == EXTRA_LEAVE) {
        training_leave(turn);
    } else {
        training_pick_again(turn, row == EXTRA_TRAINING ? MODE_TRAINING : MODE_TRIALS);
    }
}

static void run(void *state, const ScreenTick *tick) {
    Menu *menu = state;
    const SessionTick *turn = tick->context;
    Session *session = turn->session;
    TrialCourse *course = &session->trials;
    int seat = session->practice.seat;
    if (!training_run_clock(turn)) {
        return;
    }
    regular_offer_sign_in(turn, seat);
    progress_share(turn->art->roster, &course->progress, &turn->input->seat[seat], seat,
                   turn->events);
    Buttons watch = menu->cursor < course->set.count ? BUTTON_D : 0;
    MenuRules rules = {course->set.count + EXTRAS, .choose = BUTTON_A | BUTTON_START | watch,
                       .no_back = true};
    if (menu_tick(menu, rules, &tick->pad, tick->events) != MENU_CHOSEN) {
        return;
    }
    if (menu->cursor >= course->set.count) {
        choose_extra(turn, (ExtraRow)(menu->cursor - course->set.count));
    } else {
        course->at = menu->cursor;
        screen_wipe_to(tick->stack, STEP_TRIAL, (tick->pad.pressed & BUTTON_D) != 0);
    }
}

static void draw_rows(const TrialCourse *course, const Menu *menu, int age, Ui *ui) {
    for (int i = 0; i < course->set.count; i++) {
        const Trial *trial = &course->set.trial[i];
        bool chosen = i == menu->cursor;
        int x =
            ease_out(-ROW_W, ROW_X, age - i, 10) + (chosen ? ease_out(0, 8, menu->still, 6) : 0);
        Rect row = {x, ROW_Y + i * ROW_PITCH, ROW_W, ROW_H};
        decor_plate(ui->canvas, row, 6, chosen ? COLOUR_CRIMSON : COLOUR_NIGHT,
                    chosen ? COLOUR_GOLD : COLOUR_PANEL);
        text_draw(ui, (Rect){row.x + 10, row.y, 20, row.h}, NUMBER(i + 1),
                  decor_lettering(FONT_HEADING, ALIGN_LEFT, chosen ? COLOUR_GOLD : COLOUR_EDGE));
        text_draw(ui, (Rect){row.x + 32, row.y, row.w - 58, row.h}, steps_title(trial, ui),
                  (TextStyle){.colour = chosen ? COLOUR_WHITE : COLOUR_DIM});
        steps_draw_tick(ui->canvas, (Point){row.x + row.w - 24, row.y + 6},
                        progress_has(&course->progress, trial));
    }
    for (int i = 0; i < EXTRAS; i++) {
        Rect row = {ROW_X, ROW_Y + TRIALS_A_SET * ROW_PITCH + 4 + i * (EXTRA_H + 1), ROW_W,
                    EXTRA_H};
        widget_menu_row(ui, row, tr_keyf(ui, "fighter.trials.%s", EXTRA_NAMES[i]), NULL,
                        menu->cursor == course->set.count + i, true);
    }
}

/* On the right: the words, and below them so many steps. */
static Rect panel_for(int steps) {
    enum { BOTTOM_Y = 318 };
    int height = LESSON_H + steps * STEP_ROW_H + 20;
    return (Rect){262, BOTTOM_Y - height, 366, height};
}

/* It rises with the panel, which would otherwise hide the face. */
static void draw_portrait(const FightView *view, Rect panel, Ui *ui) {
    Sprite portrait = figure_portrait(view->art, view->session->trials.look);
    Point at = figure_portrait_origin(portrait, (Point){470, min_int(panel.y - 62, 130)}, true);
    Rect outer = canvas_clip(ui->canvas, (Rect){panel.x, 0, panel.w, panel.y + 4});
    sprite_draw_styled(ui->canvas, portrait, (Point){at.x, max_int(at.y, panel.y + 4)},
                       (SpriteStyle){.flip = true});
    ui->canvas->clip = outer;
}

static void draw_trial(const FightView *view, const Trial *trial, Ui *ui) {
    Rect panel = panel_for(trial->step_count);
    draw_portrait(view, panel, ui);
    Rect in = rect_inset(panel, 8);
    widget_panel(ui, panel, COLOUR_GOLD);
    text_draw_wrapped(ui, (Rect){in.x + 2, in.y, in.w - 4, LESSON_H}, steps_lesson(trial, ui),
                      (TextStyle){.colour = COLOUR_CREAM});
    in.y += LESSON_H + 3;
    StepMarks marks = {view->session->practice.seat == 0 ? 1 : -1, .missed = NO_MISS};
    marks.done = progress_has(&view->session->trials.progress, trial) ? trial->step_count : 0;
    steps_draw(view->art->roster, trial, marks, in, ui);
}

static void draw_extra(const FightView *view, int row, Ui *ui) {
    const TrialCourse *course = &view->session->trials;
    Rect panel = panel_for(0);
    draw_portrait(view, panel, ui);
    widget_panel(ui, panel, COLOUR_EDGE);
    text_draw_wrapped(ui, rect_inset(panel, 9),
                      course->set.count == 0
                          ? tr(ui, "fighter.trials.none")
                          : tr_keyf(ui, "fighter.trials.%s.about", EXTRA_NAMES[row]),
                      (TextStyle){.colour = COLOUR_CREAM});
}

static void draw(const void *state, const ScreenView *screen, Ui *ui) {
    const Menu *menu = state;
    const FightView view = fight_view(screen);
    const TrialCourse *course = &view.session->trials;
    Theme theme = view.art->figure[course->look.character].theme;
    int cleared = progress_count(&course->progress, &course->set);
    bool mastered = cleared > 0 && cleared == course->set.count;
    canvas_gradient(ui->canvas, SCREEN_BOX, COLOUR_NIGHT, theme.dark);
    decor_rays(ui->canvas, (Point){460, 130}, RGBA(mastered ? COLOUR_GOLD : theme.light, 30),
               view.age);
    decor_footer(ui->canvas);
    draw_rows(course, menu, view.age, ui);
    if (menu->cursor < course->set.count) {
        draw_trial(&view, &course->set.trial[menu->cursor], ui);
    } else {
        draw_extra(&view, menu->cursor - course->set.count, ui);
    }
    widget_header(ui, TR_FILL(ui, mastered ? "fighter.trials.mastered" : "fighter.trials.title",
                              figure_name(view.art, ui, course->look.character), NUMBER(cleared),
                              NUMBER(course->set.count))
                          .text);
    text_draw(ui, (Rect){SCREEN_W - 110, 10, 100, 16}, training_time_left(view.session, ui).text,
              (TextStyle){.align = ALIGN_RIGHT, .colour = COLOUR_CREAM});
    const char *hints =
        menu->cursor < course->set.count ? "fighter.trials.hints" : "fighter.help.hints";
    regular_draw_hints(view.session, ui, regular_hints(view.session, ui, hints).text);
}

static void report(const void *state, const ScreenView *screen, Status *status) {
    const TrialSet *set = &fight_view(screen).session->trials.set;
    int row = ((const Menu *)state)->cursor;
    status_text(status, "row",
                row < set->count ? TOPIC_NAMES[set->trial[row].topic]
                                 : EXTRA_NAMES[row - set->count]);
}

const Screen TRIAL_LIST_SCREEN = {
    .name = "trials",
    .state_size = sizeof(Menu),
    .music = "select",
    .enter = enter,
    .tick = run,
    .draw = draw,
    .status = report,
};
