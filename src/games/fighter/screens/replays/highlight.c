/* In attract mode: the end of one of the best matches that people have played on this cabinet. */
#include "games/fighter/session/flow.h"
#include "games/fighter/session/replays.h"

enum { BOW_TICKS = 100 };

typedef struct {
    int shown_ticks; /* since the replay was found to be sound */
} Highlight;

static void give_way(const ScreenTick *tick) {
    screen_replace(tick->stack, STEP_DEMO, tick->self->argument);
}

static void enter(void *state, const ScreenTick *tick) {
    (void)state;
    const SessionTick *turn = tick->context;
    Session *session = turn->session;
    ArchiveList list;
    archive_list(turn->art->roster, turn->input->records, &list);
    int number = archive_best(&list, session->demo_turn / DEMOS_A_HIGHLIGHT);
    if (number == 0 || replays_fetch(turn, number) != REPLAY_SOUND) {
        give_way(tick);
        return;
    }
    viewer_begin(turn->art, &session->viewer, &session->bout,
                 session->viewer.replay.label.highlight);
}

static void run(void *state, const ScreenTick *tick) {
    Highlight *highlight = state;
    const SessionTick *turn = tick->context;
    Bout *bout = &turn->session->bout;
    ReplayViewer *viewer = &turn->session->viewer;
    if (!viewer_work(turn->art, viewer, bout)) {
        return;
    }
    if (viewer->phase == VIEWER_REFUSED) {
        give_way(tick);
        return;
    }
    if (++highlight->shown_ticks == 1) {
        events_music(tick->events, turn->art->stage[bout->scene.stage].name);
    }
    if (highlight->shown_ticks >= REPLAY_CARD_TICKS &&
        (!viewer_step(turn->art, viewer, bout, tick->events) ||
         (bout->match.phase == MATCH_RESULT && bout->match.phase_age == BOW_TICKS))) {
        screen_wipe_to(tick->stack, STEP_OVER, 0);
    }
}

static void draw(const void *state, const ScreenView *screen, Ui *ui) {
    int age = ((const Highlight *)state)->shown_ticks;
    const FightView view = fight_view(screen);
    if (age == 0) {
        canvas_fill(ui->canvas, SCREEN_BOX, COLOUR_INK);
    } else if (age < REPLAY_CARD_TICKS) {
        replays_draw_card(view.art, view.session, tr(ui, "fighter.replays.best"), age - 1, ui);
    } else {
        bout_draw(view.art, &view.session->bout, ui);
        for (int side = 0; side < SEATS; side++) {
            bout_draw_caption(ui, side, replays_name(&view.session->viewer.replay.label, side, ui),
                              tr(ui, "fighter.replays.played_here"));
        }
    }
}

/* The argument is passed on to the demo that plays if there is no such match. */
const Screen HIGHLIGHT_SCREEN = {
    .name = "highlight",
    .state_size = sizeof(Highlight),
    .traits = HAS_CAPTIONS,
    .enter = enter,
    .tick = run,
    .draw = draw,
};
