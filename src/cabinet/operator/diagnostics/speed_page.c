#include "cabinet/operator/diagnostics/speed_page.h"

#include "cabinet/operator/page.h"
#include "ui/widgets.h"

#define BLACK RGB(0x000000)

enum { LINE_H = 15, COLUMN_W = 76, LAMP_SIDE = 44, TIMED_TICKS = 10 * TICKS_PER_SECOND };

/* Between the life bars and the fighters. */
static const Rect PANEL = {110, 60, 420, 4 * LINE_H + 16};

typedef struct {
    int game, demos;
} SpeedState;

static void begin_demo(SpeedState *speed, const ScreenTick *tick) {
    const SpeedParts *parts = SCREEN_PARTS(tick);
    Slot *slot = &parts->lineup->slot[speed->game];
    running_begin_demo(parts->running, slot, speed->demos++);
    running_tick_demo(parts->running, slot, tick->events);
}

static void begin_game(void *state, const ScreenTick *tick) {
    const SpeedParts *parts = SCREEN_PARTS(tick);
    *parts->timer = (FrameTimer){.running = true};
    begin_demo(state, tick);
}

static bool is_timed(const OpenScreen *self) {
    return self->argument >= SPEED_TIME_FIRST_GAME;
}

static void enter(void *state, const ScreenTick *tick) {
    SpeedState *speed = state;
    if (is_timed(tick->self)) {
        speed->game = tick->self->argument - SPEED_TIME_FIRST_GAME;
        tick->self->ticks_left = TIMED_TICKS;
    }
    begin_game(speed, tick);
}

static void time_up(void *state, const ScreenTick *tick) {
    (void)state;
    screen_close(tick->stack, SPEED_TIMED);
}

static void leave(void *state, const ScreenTick *tick) {
    (void)state;
    const SpeedParts *parts = SCREEN_PARTS(tick);
    parts->timer->running = false;
    events_music(tick->events, "");
}

static void tick_speed(void *state, const ScreenTick *tick) {
    SpeedState *speed = state;
    const SpeedParts *parts = SCREEN_PARTS(tick);
    int turn = buttons_x(tick->pad.pressed);
    if (tick->pad.pressed & (BUTTON_B | BUTTON_DOWN)) {
        events_sound(tick->events, "menu.back", 0);
        screen_close(tick->stack, 0);
    } else if (turn != 0 && !is_timed(tick->self)) {
        *speed = (SpeedState){.game = wrap_int(speed->game + turn, parts->lineup->count)};
        begin_game(speed, tick);
    } else if (!running_tick_demo(parts->running, &parts->lineup->slot[speed->game],
                                  tick->events)) {
        begin_demo(speed, tick);
    }
    if (tick->pad.pressed & BUTTON_A) {
        frame_timer_note_press(parts->timer, context_input(tick->context));
    }
}

static Rect line_of(int line) {
    return (Rect){PANEL.x + 10, PANEL.y + 8 + line * LINE_H, PANEL.w - LAMP_SIDE - 34, LINE_H};
}

static void draw_line(Ui *ui, int line, const char *label, const Phrase cells[2], Colour colour) {
    Rect box = line_of(line);
    text_draw(ui, (Rect){box.x, box.y, box.w - 2 * COLUMN_W, box.h}, label,
              (TextStyle){.colour = line == 0 ? COLOUR_GOLD : COLOUR_WHITE});
    for (int i = 0; i < 2; i++) {
        text_draw(ui, (Rect){box.x + box.w - (2 - i) * COLUMN_W, box.y, COLUMN_W, box.h},
                  cells[i].text, (TextStyle){.align = ALIGN_RIGHT, .colour = colour});
    }
}

static Phrase milliseconds(Ui *ui, const Timings *timings, Nanos time) {
    return timings->count ? TR_FILL(ui, "operator.speed.ms", page_milliseconds(time).text)
                          : phrase_format("-");
}

static void draw_timings(Ui *ui, int line, const char *label, const Timings *timings) {
    Phrase cells[] = {milliseconds(ui, timings, timings_mean(timings)),
                      milliseconds(ui, timings, timings->worst)};
    draw_line(ui, line, label, cells, COLOUR_CYAN);
}

static void draw_figures(const FrameTimer *timer, Ui *ui) {
    draw_line(ui, 0, tr(ui, "operator.speed"),
              (Phrase[]){page_text(ui, "speed.mean"), page_text(ui, "speed.worst")}, COLOUR_DIM);
    draw_timings(ui, 1, tr(ui, "operator.speed.cost"), &timer->cost);
    draw_timings(ui, 2, TR_FILL(ui, "operator.speed.lag", NUMBER(timer->lag.count)).text,
                 &timer->lag);
    text_draw(ui, line_of(3), tr(ui, "operator.status.missed"), (TextStyle){0});
    text_draw(
        ui, line_of(3),
        TR_FILL(ui, "operator.speed.missed", NUMBER(timer->missed),
                NUMBER(timer->cost.count + timer->missed))
            .text,
        (TextStyle){.align = ALIGN_RIGHT, .colour = timer->missed ? COLOUR_RED : COLOUR_GREEN});
}

static void draw_unmeasured(Ui *ui) {
    Rect box = line_of(1);
    box.h = 3 * LINE_H;
    text_draw(ui, line_of(0), tr(ui, "operator.speed"), (TextStyle){.colour = COLOUR_GOLD});
    text_draw_wrapped(ui, box, tr(ui, "operator.speed.unmeasured"),
                      (TextStyle){.colour = COLOUR_CREAM});
}

/* For a slow-motion camera, which sees the screen's own delay as well. */
static void draw_lamp(Ui *ui, bool lit) {
    Rect lamp = {PANEL.x + PANEL.w - LAMP_SIDE - 12, PANEL.y + (PANEL.h - LAMP_SIDE) / 2, LAMP_SIDE,
                 LAMP_SIDE};
    canvas_fill(ui->canvas, lamp, lit ? COLOUR_WHITE : BLACK);
    canvas_frame(ui->canvas, lamp, COLOUR_EDGE);
}

static void draw(const void *state, const ScreenView *view, Ui *ui) {
    const SpeedState *speed = state;
    const SpeedParts *parts = SCREEN_PARTS(view);
    const FrameTimer *timer = parts->timer;
    const Slot *slot = &parts->lineup->slot[speed->game];
    slot->game->draw(slot->content, slot->state, ui);
    ui->canvas->clip = SCREEN_BOX;
    widget_panel(ui, PANEL, COLOUR_EDGE);
    if (timer->cost.count > 0 || parts->health->machine.screen[0]) {
        draw_figures(timer, ui);
    } else {
        draw_unmeasured(ui);
    }
    draw_lamp(ui, context_pad(view->context).held & BUTTON_A);
    widget_hints(ui,
                 tr(ui, is_timed(view->self) ? "operator.speed.timed" : "operator.speed.hints"));
}

static void report_timings(Status *status, const char *name, const Timings *timings) {
    status_enter(status, name);
    status_int(status, "count", timings->count);
    status_int(status, "mean_us", timings_mean(timings) / NANOS_PER_MICRO);
    status_int(status, "worst_us", timings->worst / NANOS_PER_MICRO);
    status_leave(status);
}

static void report(const void *state, const ScreenView *view, Status *status) {
    const SpeedState *speed = state;
    const SpeedParts *parts = SCREEN_PARTS(view);
    const FrameTimer *timer = parts->timer;
    status_text(status, "game", parts->lineup->slot[speed->game].game->name);
    status_int(status, "demos", speed->demos);
    status_bool(status, "live", context_ui(view->context)->live);
    report_timings(status, "cost", &timer->cost);
    report_timings(status, "lag", &timer->lag);
    status_int(status, "missed", timer->missed);
}

const Screen SPEED_PAGE = {.name = "speed",
                           .state_size = sizeof(SpeedState),
                           .traits = TRAITS_OF_PAGE,
                           .enter = enter,
                           .time_up = time_up,
                           .tick = tick_speed,
                           .leave = leave,
                           .draw = draw,
                           .status = report};
