/* Between survival bouts: how the run stands, who is next, and after a win the choice of a reward.
 */
#include "games/fighter/session/flow.h"
#include "games/fighter/session/seats.h"
#include "games/fighter/session/survival.h"
#include "ui/menu.h"

enum { CARD_W = 196, CARD_H = 84, CARD_PITCH = 206, CARD_Y = 230, BAND_Y = 40, BAND_H = 176 };
enum { BRIEFING_SECONDS = 8, ADMIRE_TICKS = 45, DEAF_TICKS = 20 };

static const char *const REWARD_NAMES[REWARDS] = {"life", "power", "gauge", "armour"};

typedef struct {
    int seat;
    bool chooses;
    Reward offer[REWARDS_OFFERED];
    Menu menu;
    int since_taken; /* ticks; 0 until a reward is */
    int life_before;
    int best; /* wins at the top of the leaderboard */
} Interval;

static void enter(void *state, const ScreenTick *tick) {
    Interval *interval = state;
    const SessionTick *turn = tick->context;
    Session *session = turn->session;
    interval->seat = seats_find(session, SEAT_PLAYING);
    SurvivalRun *run = &session->player[interval->seat].survival;
    if (run->seed == 0 || run->over) {
        *run = survival_begin(rng_between(&session->rng, 1, INT32_MAX - 1));
    }
    survival_arrange_bout(turn->art, session, interval->seat);
    const Ranking *board = turn->input->boards[SURVIVAL_BOARD];
    interval->best = board && board->count > 0 ? (int)board->place[0].value : 0;
    interval->chooses = run->reward_due;
    interval->life_before = run->life;
    for (int place = 0; place < REWARDS_OFFERED; place++) {
        interval->offer[place] = survival_offer(run, place);
    }
    interval->menu.cursor = survival_can_use(run, REWARD_LIFE) ? REWARD_LIFE : REWARD_POWER;
    if (!interval->chooses) {
        tick->self->ticks_left = BRIEFING_SECONDS * TICKS_PER_SECOND;
    }
}

static void go_on(void *state, const ScreenTick *tick) {
    Interval *interval = state;
    const SessionTick *turn = tick->context;
    SurvivalRun *run = &turn->session->player[interval->seat].survival;
    if (!run->reward_due) {
        flow_to_match(turn->session);
        return;
    }
    if (!survival_can_use(run, interval->offer[interval->menu.cursor])) {
        interval->menu.cursor = REWARD_POWER;
    }
    survival_take(run, interval->offer[interval->menu.cursor]);
    survival_arrange_bout(turn->art, turn->session, interval->seat);
    interval->since_taken = 1;
    tick->self->ticks_left = 0;
    events_sound(tick->events, "fight.stock", 0);
}

static void run(void *state, const ScreenTick *tick) {
    Interval *interval = state;
    const Session *session = ((const SessionTick *)tick->context)->session;
    const SurvivalRun *own = &session->player[interval->seat].survival;
    MenuRules rules = {REWARDS_OFFERED, .columns = REWARDS_OFFERED,
                       .choose = BUTTON_A | BUTTON_START, .no_back = true,
                       .disabled = !survival_can_use(own, interval->offer[interval->menu.cursor])};
    bool moves_on = false;
    if (interval->since_taken > 0) {
        moves_on = ++interval->since_taken == ADMIRE_TICKS;
    } else if (tick->self->age > DEAF_TICKS) { /* A may still be hurrying the result along */
        moves_on = interval->chooses
                       ? menu_tick(&interval->menu, rules, &tick->pad, tick->events) == MENU_CHOSEN
                       : tick->pad.pressed & rules.choose;
    }
    if (moves_on) {
        go_on(state, tick);
    }
}

static void draw_life(Canvas *canvas, Rect bar, int life, int promised) {
    canvas_fill(canvas, rect_inset(bar, -2), COLOUR_WHITE);
    canvas_fill(canvas, rect_inset(bar, -1), COLOUR_INK);
    canvas_fill(canvas, (Rect){bar.x, bar.y, bar.w * promised / LIFE_FULL, bar.h}, RGB(0x286040));
    canvas_gradient(canvas, (Rect){bar.x, bar.y, max_int(bar.w * life / LIFE_FULL, 1), bar.h},
                    RGB(0x98f858), RGB(0x20a838));
}

static void draw_figure(Ui *ui, Rect *line, const char *key, const char *value) {
    text_draw(ui, *line, tr(ui, key), (TextStyle){.colour = COLOUR_DIM});
    text_draw(ui, *line, value, (TextStyle){.align = ALIGN_RIGHT});
    line->y += line->h;
}

static void draw_fighter(const FightView *view, int side, Ui *ui) {
    const Team *team = &view->session->match_config.setup.team[side];
    Rect half = side_box(side, (Rect){0, BAND_Y, SCREEN_W / 2, BAND_H});
    Theme theme = view->art->figure[team->character[0]].theme;
    decor_streaks(ui->canvas, half, theme, view->age, side == 0 ? 1 : -1);
    Rect outer = canvas_clip(ui->canvas, half);
    Sprite portrait = figure_portrait(view->art, look_of_member(team, 0));
    Point eyes = {side_x(side, ease_out(-100, 84, view->age, 14)), BAND_Y + 66};
    Point at = figure_portrait_origin(portrait, eyes, side == 1);
    at.y = max_int(at.y, BAND_Y + BAND_H);
    sprite_draw_styled(ui->canvas, portrait, at, (SpriteStyle){.flip = side == 1});
    ui->canvas->clip = outer;
}

/* Returns the first line for its figures. */
static Rect draw_sheet(const FightView *view, int side, int life, int promised, Ui *ui) {
    const Team *team = &view->session->match_config.setup.team[side];
    Rect sheet = side_box(side, (Rect){156, BAND_Y + 62, 156, 106});
    canvas_fill(ui->canvas, sheet, RGBA(COLOUR_INK, 215));
    Rect in = rect_inset(sheet, 8);
    text_draw(ui, (Rect){in.x, in.y - 2, in.w, 20}, figure_name(view->art, ui, team->character[0]),
              decor_lettering(FONT_HEADING, ALIGN_LEFT, RGB(0xb0c8ff)));
    draw_life(ui->canvas, (Rect){in.x + 2, in.y + 24, in.w - 4, 10}, life, promised);
    Rect line = {in.x, in.y + 42, in.w, 16};
    draw_figure(ui, &line, "fighter.survival.dealt", phrase_format("%d%%", team->power).text);
    return line;
}

static void draw_sheets(const Interval *interval, const FightView *view, Ui *ui) {
    const Session *session = view->session;
    const SurvivalRun *own = &session->player[interval->seat].survival;
    SurvivalRun after = *own;
    if (own->reward_due) {
        survival_take(&after, interval->offer[interval->menu.cursor]);
    }
    int life = ease_out(interval->life_before, own->life, interval->since_taken, 20);
    Rect line = draw_sheet(view, interval->seat, life, after.life, ui);
    draw_figure(ui, &line, "fighter.survival.stocks", NUMBER(own->stocks));
    draw_figure(ui, &line, "fighter.survival.shielded",
                phrase_format("%d%%", 100 - survival_exposure(own)).text);
    SurvivalOpponent next =
        survival_opponent(own, view->art->playable_count, session->option[FIGHT_OPTION_DIFFICULTY]);
    line = draw_sheet(view, 1 - interval->seat, next.life, 0, ui);
    draw_figure(ui, &line, "fighter.survival.level",
                phrase_format("%d / %d", next.level, CPU_LEVELS).text);
}

static void draw_reward(const Interval *interval, const SurvivalRun *run, int place, Ui *ui) {
    static const Colour COLOURS[REWARDS] = {COLOUR_GREEN, COLOUR_ORANGE, COLOUR_CYAN, COLOUR_DIM};
    Reward reward = interval->offer[place];
    bool chosen = place == interval->menu.cursor;
    bool taken = interval->since_taken > 0;
    bool useful = taken ? chosen : survival_can_use(run, reward);
    int lift = chosen ? ease_out(0, 6, interval->menu.still, 6) : 0;
    Rect card = {SCREEN_W / 2 + (place - 1) * CARD_PITCH - CARD_W / 2, CARD_Y - lift, CARD_W,
                 CARD_H};
    Colour edge = taken && interval->since_taken / 4 % 2 ? COLOUR_WHITE : COLOUR_GOLD;
    widget_panel(ui, card, chosen ? edge : COLOUR_EDGE);
    Rect title = {card.x + 4, card.y + 4, card.w - 8, 28};
    canvas_gradient(ui->canvas, title, colour_mix(COLOURS[reward], COLOUR_INK, chosen ? 110 : 210),
                    COLOUR_INK);
    TextStyle heading = decor_lettering(FONT_HEADING, ALIGN_CENTRE, COLOURS[reward]);
    heading.fade = useful ? 0 : 150;
    text_draw(ui, title, tr_keyf(ui, "fighter.survival.%s", REWARD_NAMES[reward]), heading);
    Phrase key =
        phrase_format("fighter.survival.%s.about", useful || taken ? REWARD_NAMES[reward] : "full");
    text_draw_wrapped(ui, (Rect){card.x + 8, card.y + 42, card.w - 16, 32},
                      TR_FILL(ui, key.text, NUMBER(survival_reward_size(reward))).text,
                      (TextStyle){.align = ALIGN_CENTRE, .colour = chosen ? 0 : COLOUR_DIM});
}

static void draw(const void *state, const ScreenView *screen, Ui *ui) {
    const Interval *interval = state;
    const FightView view = fight_view(screen);
    const SurvivalRun *own = &view.session->player[interval->seat].survival;
    widget_backdrop(ui, COLOUR_RED);
    draw_fighter(&view, 0, ui);
    draw_fighter(&view, 1, ui);
    canvas_fill(ui->canvas, (Rect){0, BAND_Y + BAND_H, SCREEN_W, 2}, COLOUR_GOLD);
    canvas_fill(ui->canvas, (Rect){SCREEN_W / 2 - 1, BAND_Y, 2, BAND_H}, COLOUR_GOLD);
    draw_sheets(interval, &view, ui);
    Rect plate = {SCREEN_W / 2 - 100, BAND_Y + 10, 200, 40};
    decor_plate(ui->canvas, plate, 10, COLOUR_WINE, COLOUR_GOLD);
    text_draw(ui, (Rect){plate.x, plate.y + 3, plate.w, 20},
              TR_FILL(ui, "fighter.survival.bout", NUMBER(own->wins + 1)).text,
              widget_gold(FONT_HEADING));
    text_draw(ui, (Rect){plate.x, plate.y + 23, plate.w, 14},
              TR_FILL(ui, interval->best ? "fighter.survival.best" : "fighter.survival.no_best",
                      NUMBER(interval->best))
                  .text,
              (TextStyle){.align = ALIGN_CENTRE});
    for (int place = 0; place < REWARDS_OFFERED && interval->chooses; place++) {
        draw_reward(interval, own, place, ui);
    }
    if (!interval->chooses) {
        Rect panel = {90, CARD_Y + 8, SCREEN_W - 180, 64};
        widget_panel(ui, panel, COLOUR_EDGE);
        text_draw_wrapped(ui, rect_inset(panel, 10), tr(ui, "fighter.survival.rules"),
                          (TextStyle){.align = ALIGN_CENTRE, .colour = COLOUR_CREAM});
    }
    widget_header(ui,
                  tr(ui, interval->chooses ? "fighter.survival.title" : "fighter.more.survival"));
    if (view.ticks_left > 0) {
        widget_countdown(ui, view.ticks_left);
    }
    widget_hints(ui, tr(ui, interval->chooses ? "fighter.mode.hints" : "fighter.hints.fight"));
}

static void report(const void *state, const ScreenView *screen, Status *status) {
    (void)screen;
    const Interval *interval = state;
    status_text(status, "row",
                interval->chooses ? REWARD_NAMES[interval->offer[interval->menu.cursor]] : NULL);
}

const Screen SURVIVAL_SCREEN = {
    .name = "survival",
    .state_size = sizeof(Interval),
    .seconds = 12,
    .music = "select",
    .traits = TAKES_CHALLENGE,
    .enter = enter,
    .tick = run,
    .time_up = go_on,
    .draw = draw,
    .status = report,
};
