/* Runs the screens, and lets a challenger break in on them. */
#include "games/fighter/regulars/ghosts.h"
#include "games/fighter/regulars/greeting.h"
#include "games/fighter/session/checkpoint.h"
#include "games/fighter/session/flow.h"
#include "games/fighter/session/regular.h"
#include "games/fighter/session/report.h"
#include "games/fighter/session/seats.h"
#include "games/fighter/session/tickets.h"

static void end_game(void *state, const ScreenTick *tick) {
    (void)state;
    events_over(tick->events);
}

static void draw_nothing(const void *state, const ScreenView *screen, Ui *ui) {
    (void)state;
    (void)screen;
    canvas_fill(ui->canvas, SCREEN_BOX, COLOUR_INK);
}

static const Screen OVER_SCREEN = {.name = "over", .enter = end_game, .draw = draw_nothing};

static const Screen *const SCREENS[FLOW_STEPS] = {
    [STEP_MODE] = &MODE_SCREEN,           [STEP_SELECT] = &FIGHTER_SELECT_SCREEN,
    [STEP_HOW_TO] = &HOW_TO_SCREEN,       [STEP_LESSON] = &LESSON_SCREEN,
    [STEP_LADDER] = &LADDER_SCREEN,       [STEP_STORY] = &STORY_SCREEN,
    [STEP_ORDER] = &ORDER_SCREEN,         [STEP_VERSUS] = &VERSUS_SCREEN,
    [STEP_FIGHT] = &FIGHT_SCREEN,         [STEP_RESULT] = &RESULT_SCREEN,
    [STEP_CONTINUE] = &CONTINUE_SCREEN,   [STEP_HELP] = &HELP_SCREEN,
    [STEP_CHALLENGE] = &CHALLENGE_SCREEN, [STEP_ENDING] = &ENDING_SCREEN,
    [STEP_TRAINING] = &TRAINING_SCREEN,   [STEP_DEMO] = &DEMO_SCREEN,
    [STEP_RESUME] = &RESUME_SCREEN,       [STEP_OVER] = &OVER_SCREEN,
    [STEP_MORE] = &MORE_SCREEN,           [STEP_RECORD] = &RECORD_SCREEN,
    [STEP_SURPRISE] = &SURPRISE_SCREEN,   [STEP_GHOSTS] = &GHOST_LIST_SCREEN,
    [STEP_CHAMPION] = &CHAMPION_SCREEN,   [STEP_SURVIVAL] = &SURVIVAL_SCREEN,
    [STEP_TRIALS] = &TRIAL_LIST_SCREEN,   [STEP_TRIAL] = &TRIAL_SCREEN,
    [STEP_REPLAYS] = &REPLAY_LIST_SCREEN, [STEP_REPLAY] = &REPLAY_SCREEN,
    [STEP_HIGHLIGHT] = &HIGHLIGHT_SCREEN,
};

static bool has_trait(int step, unsigned trait) {
    return step != NO_SCREEN && SCREENS[step]->traits & trait;
}

/* Both players' pads as one. It is deaf until a wipe has cleared, so that a press meant for one
 * screen does not work the next. */
static Pad players_pad(const SessionTick *turn) {
    const ScreenStack *screens = &turn->session->screens;
    const OpenScreen *top = &screens->open[max_int(screens->depth - 1, 0)];
    Pad both = {0};
    for (int seat = 0; seat < SEATS && !(top->wiped_in && top->age < SCREEN_WIPE_TICKS); seat++) {
        Standing standing = turn->session->player[seat].standing;
        if (standing == SEAT_PLAYING || standing == SEAT_BEATEN) {
            both.held |= turn->input->pad[seat].held;
            both.pressed |= turn->input->pad[seat].pressed;
            both.repeated |= turn->input->pad[seat].repeated;
        }
    }
    return both;
}

static void restart_countdown(ScreenStack *screens) {
    OpenScreen *top = &screens->open[screens->depth - 1];
    top->ticks_left = SCREENS[top->id]->seconds * TICKS_PER_SECOND;
}

/* The first touch gives the screen its full time. */
static void notice_touch(Session *session, Buttons pressed) {
    if (!session->touched && pressed & ~BUTTON_START) {
        restart_countdown(&session->screens);
        session->touched = true;
    }
}

/* Returns true while it holds. There is a limit, so that nobody can block the cabinet this way. */
static bool hold_countdown_for_signing(const SessionTick *turn) {
    enum { HOLD_TICKS_MOST = 120 * TICKS_PER_SECOND };
    Session *session = turn->session;
    const GameSeat *seat = turn->input->seat;
    bool signing = false;
    for (int i = 0; i < SEATS; i++) {
        signing |= seat[i].signing != SIGNING_NONE || session->player[i].greeting.ticks_left > 0;
    }
    session->is_signing = signing;
    if (!signing || ++session->signing_ticks > HOLD_TICKS_MOST) {
        return false;
    }
    restart_countdown(&session->screens);
    return true;
}

static bool may_break_in(const Session *session) {
    int step = screen_top(&session->screens);
    bool round_is_ending = step == STEP_FIGHT && session->bout.match.phase > MATCH_FIGHT;
    return has_trait(step, TAKES_CHALLENGE) && screen_coming(&session->screens) == NO_SCREEN &&
           !round_is_ending;
}

static void limit_browsing(Session *session) {
    enum { BROWSING_TICKS_MOST = 120 * TICKS_PER_SECOND };
    if (has_trait(screen_top(&session->screens), IS_BROWSING) &&
        screen_coming(&session->screens) == NO_SCREEN &&
        ++session->browsing_ticks > BROWSING_TICKS_MOST) {
        screen_return_to(&session->screens, STEP_MODE, 0);
    }
}

/* The input as the screens get it: a seat's pad goes to its greeting while that is open. */
static GameInput pass_greetings(const SessionTick *turn) {
    GameInput input = *turn->input;
    for (int seat = 0; seat < SEATS; seat++) {
        if (turn->session->player[seat].greeting.ticks_left > 0) {
            greeting_tick(turn, seat, &input.pad[seat]);
            input.pad[seat] = (Pad){0};
        }
    }
    return input;
}

static void run_screens(SessionTick *turn) {
    Session *session = turn->session;
    for (int purchase = 0; purchase < PURCHASE_KINDS; purchase++) {
        session->affordable[purchase] = turn->input->affordable[purchase] > 0;
    }
    session->free_play = turn->input->free_play;
    ScreenTick tick = {SCREENS, &session->screens, turn, turn->events, players_pad(turn)};
    if (session->screens.depth == 0) {
        screen_settle(&tick);
        session->screens.open[0].wiped_in = session->launch != LAUNCH_DIRECT;
    } else {
        notice_touch(session, tick.pad.pressed);
        seats_take_challengers(turn);
        regular_tick(turn);
        limit_browsing(session);
        if (!hold_countdown_for_signing(turn) && seats_challenger(session) >= 0 &&
            may_break_in(session)) {
            screen_open(&session->screens, STEP_CHALLENGE, 0);
        }
        screen_tick(&tick);
    }
}

void session_tick(SessionTick *turn) {
    Session *session = turn->session;
    GameInput input = pass_greetings(turn);
    run_screens(&(SessionTick){turn->content, turn->art, session, &input, turn->events});
    ghosts_fetch(turn);
    if (session->taught[0]) {
        events_seat_named(turn->events, 0, session->taught);
        session->taught[0] = 0;
    }
    if (session->launch == LAUNCH_PLAY) {
        tickets_tick(turn);
        checkpoint_tick(turn);
    }
}

static void draw_seat_notes(const Session *session, Ui *ui) {
    for (int seat = 0; seat < SEATS; seat++) {
        text_draw(ui, side_box(seat, (Rect){6, CREDITS_BOX.y, CREDITS_BOX.x - 8, CREDITS_BOX.h}),
                  seats_note(session, seat, ui),
                  (TextStyle){.align = side_align(seat), .colour = widget_seat_colour(seat)});
    }
}

void session_draw(const FightArt *art, const Session *session, Ui *ui) {
    const ScreenStack *screens = &session->screens;
    screen_draw(&(ScreenView){SCREENS, screens, &(FightView){art, session}}, ui);
    if (!has_trait(screen_top(screens), HAS_CAPTIONS)) {
        draw_seat_notes(session, ui);
    }
    for (int seat = 0; seat < SEATS; seat++) {
        if (session->player[seat].greeting.ticks_left > 0) {
            greeting_draw(art, session, seat, ui);
        }
    }
    screen_draw_wipe(screens, ui);
}

void session_status(const FightArt *art, const Session *session, Status *status) {
    int step = screen_top(&session->screens);
    status_text(status, "screen", step == NO_SCREEN ? NULL : SCREENS[step]->name);
    report_session(art, session, status);
    screen_status(&(ScreenView){SCREENS, &session->screens, &(FightView){art, session}}, status);
}

bool session_invites(const Session *session, int seat) {
    ScreenView view = {SCREENS, &session->screens, &(FightView){.session = session}};
    return screen_invites(&view, seat) || seats_is_open(session, seat);
}
