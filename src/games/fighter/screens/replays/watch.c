/* Watching a replay, with pause, single steps, jumps back and both players' inputs. */
#include "base/duration.h"
#include "games/fighter/session/flow.h"
#include "games/fighter/session/replays.h"

enum { BACK_TICKS = 3 * TICKS_PER_SECOND, FAST_SPEED = 4, DEAF_TICKS = 20 };
enum { IDLE_TICKS_MOST = 30 * TICKS_PER_SECOND };

typedef struct {
    bool begun, paused, hides_inputs, hurries;
    int idle_ticks; /* for which the picture has stood still with no press */
} Watching;

static void enter(void *state, const ScreenTick *tick) {
    (void)state;
    const SessionTick *turn = tick->context;
    Session *session = turn->session;
    if (session->launch == LAUNCH_DIRECT) {
        session->viewer.replay = turn->content->given_replay;
    }
    viewer_begin(turn->art, &session->viewer, &session->bout, 0);
    session->match_config = (MatchConfig){.stage = session->bout.scene.stage};
    events_music(tick->events, turn->art->stage[session->match_config.stage].name);
    /* A script's next line finds the match at its first tick. */
    while (session->launch == LAUNCH_DIRECT &&
           !viewer_work(turn->art, &session->viewer, &session->bout)) {
    }
}

static void finish(const ScreenTick *tick, ReplayVerdict verdict) {
    Session *session = ((const SessionTick *)tick->context)->session;
    if (session->launch == LAUNCH_DIRECT) {
        flow_go(session, STEP_OVER);
    } else {
        screen_close(tick->stack, (int)verdict);
    }
}

static bool is_at_end(const ReplayViewer *viewer) {
    return viewer->shown.cursor.tick == viewer->replay.label.ticks;
}

static void steer(Watching *watching, const ScreenTick *tick) {
    const SessionTick *turn = tick->context;
    ReplayViewer *viewer = &turn->session->viewer;
    const Pad *pad = &tick->pad;
    int way = buttons_x(pad->repeated);
    if (pad->pressed & (BUTTON_A | BUTTON_START) && is_at_end(viewer)) {
        viewer_seek(turn->art, viewer, 0);
        return;
    }
    if (way < 0) {
        viewer_seek(turn->art, viewer,
                    viewer->shown.cursor.tick - (watching->paused ? 1 : BACK_TICKS));
        return;
    }
    watching->hurries = !watching->paused && pad->held & BUTTON_RIGHT;
    int steps = watching->paused ? way : watching->hurries ? FAST_SPEED : 1;
    for (int i = 0; i < steps; i++) {
        viewer_step(turn->art, viewer, &turn->session->bout, tick->events);
    }
}

static bool has_walked_away(Watching *watching, const Session *session, const Pad *pad) {
    bool stands = watching->begun && (watching->paused || is_at_end(&session->viewer));
    watching->idle_ticks = stands && !pad->repeated && !pad->pressed ? watching->idle_ticks + 1 : 0;
    return watching->idle_ticks > IDLE_TICKS_MOST;
}

static void run(void *state, const ScreenTick *tick) {
    Watching *watching = state;
    const SessionTick *turn = tick->context;
    Session *session = turn->session;
    ReplayViewer *viewer = &session->viewer;
    Buttons pressed = tick->pad.pressed;
    bool is_ready = viewer_work(turn->art, viewer, &session->bout);
    session->watching_ticks += session->launch == LAUNCH_PLAY;
    if (viewer->phase == VIEWER_REFUSED) {
        finish(tick, viewer->verdict);
    } else if (pressed & BUTTON_B || session->watching_ticks >= WATCHING_TICKS_MOST ||
               has_walked_away(watching, session, &tick->pad)) {
        events_sound(tick->events, "menu.back", 0);
        finish(tick, REPLAY_SOUND);
    } else if (!watching->begun && session->launch != LAUNCH_DIRECT) {
        bool skips = pressed & (BUTTON_A | BUTTON_START) && tick->self->age > DEAF_TICKS;
        watching->begun = is_ready && (skips || tick->self->age >= REPLAY_CARD_TICKS);
    } else {
        if (pressed & (BUTTON_A | BUTTON_START)) {
            watching->paused = !watching->paused && !is_at_end(viewer);
        }
        watching->hides_inputs ^= (pressed & BUTTON_C) != 0;
        if (is_ready) {
            steer(watching, tick);
        }
    }
}

static Phrase clock_text(int ticks) {
    return duration_text(ticks / TICKS_PER_SECOND);
}

static void draw_progress(const Watching *watching, const Session *session, Ui *ui) {
    enum { WARNING_TICKS = 30 * TICKS_PER_SECOND };
    const ReplayViewer *viewer = &session->viewer;
    int at = viewer->shown.cursor.tick;
    int ticks = max_int(viewer->replay.label.ticks, 1);
    int left = WATCHING_TICKS_MOST - session->watching_ticks;
    Rect plate = {SCREEN_W / 2 - 80, 54, 160, 22};
    Rect track = {plate.x + 10, plate.y + 16, plate.w - 20, 3};
    Phrase place = phrase_format("%s / %s", clock_text(at).text, clock_text(ticks).text);
    if (left < WARNING_TICKS) {
        place = TR_FILL(ui, "fighter.replays.closing", NUMBER(left / TICKS_PER_SECOND + 1));
    } else if (watching->paused) {
        place = TR_FILL(ui, "fighter.replays.paused", NUMBER(at));
    } else if (watching->hurries) {
        place = phrase_format("%s  x%d", place.text, FAST_SPEED);
    }
    decor_plate(ui->canvas, plate, 6, COLOUR_NIGHT, watching->paused ? COLOUR_GOLD : COLOUR_EDGE);
    text_draw(ui, (Rect){plate.x, plate.y + 1, plate.w, 14}, place.text,
              (TextStyle){.align = ALIGN_CENTRE, .colour = COLOUR_CREAM});
    canvas_fill(ui->canvas, track, COLOUR_PANEL);
    track.w = track.w * at / ticks;
    canvas_fill(ui->canvas, track, COLOUR_GOLD);
}

static void draw(const void *state, const ScreenView *screen, Ui *ui) {
    const Watching *watching = state;
    const FightView view = fight_view(screen);
    const ReplayViewer *viewer = &view.session->viewer;
    if (!watching->begun && view.session->launch != LAUNCH_DIRECT) {
        replays_draw_card(view.art, view.session, tr(ui, "fighter.replays.replay"), view.age, ui);
        return;
    }
    bout_draw(view.art, &view.session->bout, ui);
    ui->live = false;
    for (int side = 0; side < SEATS; side++) {
        bool simple = viewer->replay.label.setup.team[side].simple;
        bout_draw_caption(ui, side, replays_name(&viewer->replay.label, side, ui),
                          tr(ui, simple ? "fighter.greeting.simple" : "fighter.greeting.classic"));
        if (!watching->hides_inputs) {
            input_log_draw(&viewer->shown.log[side], side, 0, ui);
        }
    }
    draw_progress(watching, view.session, ui);
    const char *hints = tr(ui, is_at_end(viewer)  ? "fighter.replays.hints.end"
                               : watching->paused ? "fighter.replays.hints.paused"
                                                  : "fighter.replays.hints.playing");
    Rect strip = {110, 323, SCREEN_W - 220, 16};
    canvas_fill(ui->canvas, strip, RGBA(COLOUR_INK, 170));
    text_draw(ui, strip, hints, (TextStyle){.align = ALIGN_CENTRE});
}

static void report(const void *state, const ScreenView *screen, Status *status) {
    const Watching *watching = state;
    const ReplayViewer *viewer = &fight_view(screen).session->viewer;
    status_enter(status, "replay");
    status_int(status, "tick", viewer->shown.cursor.tick);
    status_int(status, "ticks", viewer->replay.label.ticks);
    status_bool(status, "paused", watching->paused);
    status_bool(status, "inputs", !watching->hides_inputs);
    status_leave(status);
}

/* It shows the replay that is in the viewer, and closes with the verdict on it. */
const Screen REPLAY_SCREEN = {
    .name = "replay",
    .state_size = sizeof(Watching),
    .traits = TAKES_CHALLENGE | HAS_CAPTIONS,
    .enter = enter,
    .tick = run,
    .draw = draw,
    .status = report,
};
