/* Trying a trial, or watching it done. After each try the fighters go back to their marks. */
#include "games/fighter/screens/trials/steps.h"
#include "games/fighter/session/flow.h"
#include "games/fighter/training/training.h"

enum { REST_TICKS = 30, PRAISE_TICKS = 110, TRY_TICKS_MOST = 10 * TICKS_PER_SECOND };
enum { FAILURES_BEFORE_HINT = 3 };

typedef enum { CHOICE_WATCH, CHOICE_AGAIN, CHOICE_LIST, TRY_CHOICES } TryChoice;

static const char *const CHOICE_KEYS[TRY_CHOICES] = {"fighter.trials.watch", "fighter.trials.again",
                                                     "fighter.trials.list"};

typedef struct {
    TrialRun run;
    bool watching;
    int ticks;       /* since the fighters took their marks */
    int since_blow;  /* ticks since the first of this try; 0 before it */
    int since_clear; /* likewise */
    int furthest;    /* steps done in this try */
    int missed, failures;
    bool in_menu;
    Menu menu;
    Buttons spent; /* still held from a menu, and so kept from the fighter */
    InputLog log;
} Trying;

static const Trial *trial_of(const Session *session) {
    return &session->trials.set.trial[session->trials.at];
}

/* The player's own stick is remembered, so that a charge is not lost. */
static void take_marks(Trying *trying, const SessionTick *turn, bool watching) {
    Session *session = turn->session;
    Bout *bout = &session->bout;
    int seat = session->practice.seat;
    Input input = bout->match.side[seat].input;
    bout_begin(turn->art, bout, &session->match_config, 0, false);
    if (!watching && !trying->watching) {
        bout->match.side[seat].input = input;
    }
    trial_place(turn->art->roster, trial_of(session), seat, &bout->match);
    scene_begin(&bout->scene, &bout->match, bout->scene.stage);
    bout->scene.side[seat].coached = true;
    const Trying before = *trying;
    *trying = (Trying){.watching = watching,
                       .missed = NO_MISS,
                       .spent = turn->input->pad[seat].held & BUTTONS_ACTION};
    if (!watching) {
        trying->missed = before.missed;
        trying->failures = before.failures;
        trying->log = before.log;
    }
}

static void enter(void *state, const ScreenTick *tick) {
    Trying *trying = state;
    const SessionTick *turn = tick->context;
    trying->missed = NO_MISS;
    take_marks(trying, turn, tick->self->argument);
    events_music(tick->events, turn->art->stage[turn->session->match_config.stage].name);
}

static void run_menu(Trying *trying, const ScreenTick *tick) {
    MenuRules rules = {TRY_CHOICES, .back = BUTTON_B | BUTTON_START};
    MenuAction action = menu_tick(&trying->menu, rules, &tick->pad, tick->events);
    trying->spent = tick->pad.held & BUTTONS_ACTION;
    if (action == MENU_BACK) {
        trying->in_menu = false;
    } else if (action == MENU_CHOSEN && trying->menu.cursor == CHOICE_LIST) {
        screen_wipe_to(tick->stack, STEP_TRIALS, TRIALS_WHERE_LEFT);
    } else if (action == MENU_CHOSEN) {
        take_marks(trying, tick->context, trying->menu.cursor == CHOICE_WATCH);
    }
}

static void clear(const SessionTick *turn) {
    Session *session = turn->session;
    int seat = session->practice.seat;
    progress_add(&session->trials.progress, trial_of(session));
    progress_share(turn->art->roster, &session->trials.progress, &turn->input->seat[seat], seat,
                   turn->events);
    events_sound(turn->events, "fight.stock", 0);
}

static void follow(Trying *trying, const SessionTick *turn) {
    const Trial *trial = trial_of(turn->session);
    const Match *match = &turn->session->bout.match;
    int seat = turn->session->practice.seat;
    int done = trying->run.done;
    trial_follow(turn->art->roster, trial, seat, match, &trying->run);
    trying->ticks++;
    trying->since_blow += trying->since_blow > 0 || match->side[1 - seat].fighter.combo.running;
    trying->since_clear += trying->run.done == trial->step_count;
    trying->furthest = max_int(trying->furthest, trying->run.done);
    if (trying->run.done > done) {
        trying->missed = NO_MISS;
        events_sound(turn->events, "fight.tally", 0);
    } else if (trying->run.done < done) {
        trying->missed = done;
    }
    if (trying->since_clear == 1 && !trying->watching) {
        clear(turn);
    }
}

/* On to the next that is still to be cleared, or back to the list when there is none. */
static void move_on(const ScreenTick *tick) {
    const SessionTick *turn = tick->context;
    TrialCourse *course = &turn->session->trials;
    int next = progress_next(&course->progress, &course->set, course->at);
    if (next < 0) {
        screen_wipe_to(tick->stack, STEP_TRIALS, TRIALS_WHERE_LEFT);
    } else {
        course->at = next;
        screen_wipe_to(tick->stack, STEP_TRIAL, false);
    }
}

static bool has_settled(const Trying *trying, const Match *match, int seat) {
    const Fighter *dummy = &match->side[1 - seat].fighter;
    bool is_calm = !dummy->combo.running && dummy->rest >= REST_TICKS &&
                   (fighter_is_free(&match->side[seat].fighter) || dummy->rest > 2 * REST_TICKS);
    return trying->since_blow > 0 && (is_calm || trying->since_blow > TRY_TICKS_MOST);
}

static void play(Trying *trying, const ScreenTick *tick) {
    const SessionTick *turn = tick->context;
    Bout *bout = &turn->session->bout;
    const Trial *trial = trial_of(turn->session);
    int seat = turn->session->practice.seat;
    Side *own = &bout->match.side[seat];
    Buttons held[SEATS] = {0};
    trying->spent &= tick->pad.held;
    held[seat] = trying->watching
                     ? trial_demo_buttons(trial, seat, trying->ticks)
                     : tick->pad.held & ~trying->spent & (BUTTONS_STICK | BUTTONS_ACTION);
    input_log_add(&trying->log, held[seat]);
    bout_tick(turn->art, bout, held, tick->events);
    follow(trying, turn);
    /* A super that missed, or MAX mode at the wrong moment, has left too little for the trial. */
    bool is_short = trying->since_blow == 0 && trying->run.done == 0 &&
                    fighter_is_free(&own->fighter) && own->stocks < trial->stocks;
    if (!is_short && !has_settled(trying, &bout->match, seat)) {
        return;
    }
    if (trying->watching || trying->since_clear == 0) {
        trying->failures += !trying->watching;
        trying->missed = trying->watching ? NO_MISS : trying->furthest;
        take_marks(trying, turn, false);
    } else if (trying->since_clear >= PRAISE_TICKS) {
        move_on(tick);
    }
}

static void run(void *state, const ScreenTick *tick) {
    Trying *trying = state;
    if (!training_run_clock(tick->context)) {
        return;
    }
    if (trying->in_menu) {
        run_menu(trying, tick);
    } else if (trying->watching && tick->pad.pressed & (BUTTONS_ACTION | BUTTON_START)) {
        take_marks(trying, tick->context, false);
    } else if (tick->pad.pressed & BUTTON_START) {
        trying->in_menu = true;
        trying->menu = (Menu){0};
        events_sound(tick->events, "menu.ok", 0);
    } else {
        play(trying, tick);
    }
}

static void draw_steps(const Trying *trying, const FightView *view, Ui *ui) {
    enum { BOTTOM_Y = 322 };
    const Trial *trial = trial_of(view->session);
    int seat = view->session->practice.seat;
    int height = trial->step_count * STEP_ROW_H + 2;
    Rect panel = side_box(
        seat, (Rect){4, BOTTOM_Y - height, steps_width(view->art->roster, trial, ui) + 2, height});
    canvas_fill(ui->canvas, panel, RGBA(COLOUR_INK, 200));
    canvas_frame(ui->canvas, panel, trying->since_clear ? COLOUR_GREEN : COLOUR_EDGE);
    StepMarks marks = {view->session->bout.match.side[seat].fighter.facing, trying->run.done,
                       trying->missed, true};
    steps_draw(view->art->roster, trial, marks, rect_inset(panel, 1), ui);
    /* Wherever the fighters are not. */
    if (view->session->bout.match.freeze == 0) {
        input_log_draw(&trying->log, trial->cornered ? seat : 1 - seat,
                       trial->cornered ? panel.w + 4 : 0, ui);
    }
}

static void draw_lesson(const Session *session, Ui *ui) {
    enum { WIDTH = 290, MARGIN = 5, LINE_H = 14 };
    const char *lesson = steps_lesson(trial_of(session), ui);
    int lines = text_line_count(ui, FONT_TEXT, lesson, WIDTH - 2 * MARGIN);
    Rect panel = side_box(1 - session->practice.seat, (Rect){4, 56, WIDTH, lines * LINE_H + 6});
    canvas_fill(ui->canvas, panel, RGBA(COLOUR_INK, 180));
    text_draw_wrapped(ui, (Rect){panel.x + MARGIN, panel.y + 3, WIDTH - 2 * MARGIN, panel.h},
                      lesson, (TextStyle){.colour = COLOUR_CREAM});
}

static void draw_banner(const Trying *trying, Ui *ui) {
    Rect band = {0, 112, SCREEN_W, ease_out(0, 44, trying->since_clear, 8)};
    canvas_gradient(ui->canvas, band, RGBA(0x106838, 210), RGBA(COLOUR_INK, 210));
    text_draw(ui, (Rect){ease_out(SCREEN_W, 0, trying->since_clear, 12), band.y + 4, SCREEN_W, 36},
              tr(ui, "fighter.trials.cleared"), widget_gold(FONT_LARGE));
}

static void describe_choice(const void *context, Ui *ui, int row, MenuItem *item) {
    (void)context;
    item->label = phrase_format("%s", tr(ui, CHOICE_KEYS[row]));
}

static void draw_menu(const Trying *trying, Ui *ui) {
    enum { ROW_H = 20 };
    Rect panel = {SCREEN_W / 2 - 110, 120, 220, TRY_CHOICES * ROW_H + 16};
    canvas_fill(ui->canvas, SCREEN_BOX, RGBA(COLOUR_INK, 120));
    widget_panel(ui, panel, COLOUR_GOLD);
    menu_draw(ui, &trying->menu,
              &(MenuList){rect_inset(panel, 8), ROW_H, TRY_CHOICES, describe_choice});
    widget_hints(ui, tr(ui, "fighter.more.hints"));
}

static void draw(const void *state, const ScreenView *screen, Ui *ui) {
    const Trying *trying = state;
    const FightView view = fight_view(screen);
    const Session *session = view.session;
    int seat = session->practice.seat;
    bout_draw(view.art, &session->bout, ui);
    bout_draw_caption(ui, seat, phrase_format("%d", session->trials.at + 1).text,
                      steps_title(trial_of(session), ui));
    bout_draw_caption(ui, 1 - seat, training_time_left(session, ui).text,
                      tr(ui, "fighter.training.open"));
    if (session->bout.match.freeze == 0) {
        draw_lesson(session, ui);
    }
    draw_steps(trying, &view, ui);
    if (trying->in_menu) {
        draw_menu(trying, ui);
    } else if (trying->since_clear > 0 && !trying->watching) {
        draw_banner(trying, ui);
    } else if (trying->watching || trying->failures >= FAILURES_BEFORE_HINT) {
        Rect strip = {SCREEN_W / 2 - 150, 325, 300, 15};
        canvas_fill(ui->canvas, strip, RGBA(COLOUR_INK, 190));
        text_draw(ui, strip,
                  tr(ui, trying->watching ? "fighter.trials.watching" : "fighter.trials.stuck"),
                  (TextStyle){.align = ALIGN_CENTRE,
                              .colour = widget_blink(ui) ? COLOUR_GOLD : COLOUR_WHITE});
    }
}

static void report(const void *state, const ScreenView *screen, Status *status) {
    const Trying *trying = state;
    const Trial *trial = trial_of(fight_view(screen).session);
    status_enter(status, "trial");
    status_text(status, "topic", TOPIC_NAMES[trial->topic]);
    status_int(status, "steps", trial->step_count);
    status_int(status, "done", trying->run.done);
    status_bool(status, "demonstration", trying->watching);
    status_bool(status, "menu", trying->in_menu);
    status_leave(status);
}

/* The argument is true to begin with the demonstration. */
const Screen TRIAL_SCREEN = {
    .name = "trial",
    .state_size = sizeof(Trying),
    .traits = HAS_CAPTIONS,
    .enter = enter,
    .tick = run,
    .draw = draw,
    .status = report,
};
