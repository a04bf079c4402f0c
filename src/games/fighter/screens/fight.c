/* The match itself, with scores, each player's move list, and a reminder of their specials. */
#include "base/duration.h"
#include "games/fighter/regulars/ghosts.h"
#include "games/fighter/regulars/rating.h"
#include "games/fighter/session/flow.h"
#include "games/fighter/session/replays.h"
#include "games/fighter/session/score.h"
#include "games/fighter/session/seats.h"
#include "games/fighter/session/survival.h"
#include "games/fighter/view/hud.h"
#include "games/fighter/view/move_list.h"

enum { PAUSE_TICKS = 30 * TICKS_PER_SECOND, TIP_TICKS = 3 * TICKS_PER_SECOND, LIST_Y = 92 };

typedef struct {
    bool reading[SEATS]; /* the move list */
    int pause_left;      /* ticks for which reading may still hold up a match against the CPU */
} FightState;

static void enter(void *state, const ScreenTick *tick) {
    FightState *fight = state;
    const SessionTick *turn = tick->context;
    Session *session = turn->session;
    bout_begin(turn->art, &session->bout, &session->match_config, rng_next(&session->rng),
               session->launch == LAUNCH_DIRECT);
    survival_begin_bout(session);
    replays_begin_match(turn);
    session->touched = true;
    session->last_stage = session->match_config.stage;
    bool is_alone =
        seats_count(session, SEAT_PLAYING) == 1 && seats_count(session, SEAT_EMPTY) == 1;
    fight->pause_left = is_alone ? PAUSE_TICKS : 0;
    for (int seat = 0; seat < SEATS; seat++) {
        score_begin_match(&session->player[seat]);
    }
    events_music(tick->events, turn->art->stage[session->match_config.stage].name);
}

static bool is_paused(const FightState *fight) {
    return fight->pause_left > 0 && (fight->reading[0] || fight->reading[1]);
}

static void run(void *state, const ScreenTick *tick) {
    FightState *fight = state;
    const SessionTick *turn = tick->context;
    Session *session = turn->session;
    Buttons held[SEATS];
    for (int seat = 0; seat < SEATS; seat++) {
        const Pad *pad = &turn->input->pad[seat];
        held[seat] = pad->held;
        if (session->player[seat].standing == SEAT_PLAYING && pad->pressed & BUTTON_START &&
            !buttons_taunt(pad->held)) {
            fight->reading[seat] ^= true;
            events_sound(tick->events, "menu.move", 0);
        }
    }
    if (is_paused(fight)) {
        if (--fight->pause_left == 0 || tick->pad.pressed & BUTTONS_ACTION) {
            fight->reading[0] = fight->reading[1] = false;
        }
        return;
    }
    ghosts_follow_match(turn);
    bout_tick(turn->art, &session->bout, held, tick->events);
    for (int seat = 0; seat < SEATS; seat++) {
        if (session->player[seat].standing == SEAT_PLAYING) {
            score_follow(&session->player[seat], &session->bout.match, seat);
        }
    }
    survival_follow_bout(turn);
    replays_follow_match(turn, held);
    if (session->bout.match.phase == MATCH_OVER) {
        rating_settle(turn);
        seats_settle(session);
        session->quote += 1 + rng_below(&session->rng, WIN_QUOTES - 1);
        session->quote %= WIN_QUOTES;
        screen_wipe_to(tick->stack, STEP_RESULT, session->quote);
    }
}

static Phrase tip_for(const FightView *view, int side, Ui *ui) {
    const Bout *bout = &view->session->bout;
    if (bout->match.phase < MATCH_FIGHT) {
        return phrase_format("%s", tr(ui, "fighter.moves.hint"));
    }
    if (bout->match.phase > MATCH_FIGHT || !bout->scene.side[side].coached) {
        return (Phrase){0};
    }
    return move_list_tip(view->art, ui, &bout->match, side, bout->scene.tick / TIP_TICKS);
}

/* The tip goes above the life bar, where it covers nobody. The score gives way to a long one. */
static void draw_caption(const FightView *view, int side, Ui *ui) {
    enum { GAP = 10 };
    const Player *player = &view->session->player[side];
    if (view->session->match_config.level[side] > 0) {
        bool is_ghost = view->session->match_config.ghost[side].id != NO_GHOST;
        bout_draw_caption(ui, side, is_ghost ? "" : tr(ui, "fighter.cpu"),
                          seats_note(view->session, side, ui));
        return;
    }
    Phrase tip = tip_for(view, side, ui);
    Phrase score = phrase_format("%07lld", (long long)player->score);
    const char *name = seats_name(view->session, side, ui);
    Rect box = HUD_CAPTION_BOX;
    int width = text_width(ui, FONT_TEXT, name) + text_width(ui, FONT_TEXT, score.text) +
                text_width(ui, FONT_TEXT, tip.text) + 2 * GAP;
    bout_draw_caption(ui, side, name, width <= box.w ? score.text : "");
    text_draw(ui, side_box(side, box), tip.text,
              (TextStyle){.align = side_align(1 - side), .colour = COLOUR_CREAM});
}

static void draw_badge(const Session *session, int side, Ui *ui) {
    const MatchConfig *config = &session->match_config;
    int streak = session->player[side].streak;
    if (config->ghost[side].id != NO_GHOST) {
        bout_draw_badge(ui, side, BADGE_Y, ghosts_title(ui, &config->ghost[side]).text,
                        GHOST_THEME);
    } else if (survival_seat(session) == side) {
        const SurvivalRun *own = &session->player[side].survival;
        bout_draw_badge(
            ui, side, BADGE_Y,
            TR_FILL(ui, "fighter.survival.bout", NUMBER(own->wins + !own->reward_due)).text,
            (Theme){COLOUR_WINE, COLOUR_GOLD, COLOUR_CREAM});
    } else if (streak > 0 && config->level[0] == 0 && config->level[1] == 0) {
        bout_draw_badge(ui, side, BADGE_Y, TR_FILL(ui, "fighter.streak", NUMBER(streak)).text,
                        (Theme){COLOUR_WINE, COLOUR_GOLD, COLOUR_CREAM});
    }
}

static void draw_move_list(const FightView *view, int side, Ui *ui) {
    const Match *match = &view->session->bout.match;
    const Fighter *fighter = &match->side[side].fighter;
    Rect box = side_box(side, (Rect){6, LIST_Y, MOVE_LIST_W, 0});
    move_list_draw(view->art, ui, (Point){box.x, box.y}, fighter->character,
                   match->setup.team[side].simple, fighter->facing);
}

static void draw_pause(const FightState *fight, Ui *ui) {
    int seconds = duration_seconds(fight->pause_left);
    Rect plate = {SCREEN_W / 2 - 110, 256, 220, 42};
    canvas_fill(ui->canvas, SCREEN_BOX, RGBA(COLOUR_INK, 110));
    decor_plate(ui->canvas, plate, 12, COLOUR_PANEL, COLOUR_GOLD);
    text_draw(ui, (Rect){plate.x, plate.y + 3, plate.w, 20},
              TR_FILL(ui, "fighter.paused", NUMBER(seconds)).text, widget_gold(FONT_HEADING));
    text_draw(ui, (Rect){plate.x, plate.y + 24, plate.w, 14}, tr(ui, "fighter.hints.fight"),
              (TextStyle){.align = ALIGN_CENTRE});
}

static void draw(const void *state, const ScreenView *screen, Ui *ui) {
    const FightState *fight = state;
    const FightView view = fight_view(screen);
    bout_draw(view.art, &view.session->bout, ui);
    bool is_on_top = screen_top(screen->stack) == STEP_FIGHT;
    if (is_paused(fight) && is_on_top) {
        draw_pause(fight, ui);
    }
    for (int side = 0; side < SEATS; side++) {
        draw_caption(&view, side, ui);
        draw_badge(view.session, side, ui);
        if (fight->reading[side] && is_on_top) {
            draw_move_list(&view, side, ui);
        }
    }
}

const Screen FIGHT_SCREEN = {
    .name = "fight",
    .state_size = sizeof(FightState),
    .traits = TAKES_CHALLENGE | HAS_CAPTIONS,
    .enter = enter,
    .tick = run,
    .draw = draw,
};
