/* The regulars' modes, one row each. It opens over the mode screen, and B goes back there. */
#include "games/fighter/regulars/ghosts.h"
#include "games/fighter/session/flow.h"
#include "games/fighter/session/regular.h"
#include "games/fighter/session/seats.h"
#include "games/fighter/session/tickets.h"
#include "ui/menu.h"

enum { LIST_Y = 52, LIST_H = 264, ROW_X = 300, ROW_W = 316, ROW_H = 46, ROW_PITCH_MOST = 66 };

typedef struct {
    const char *key;                            /* its title; `KEY.about` is the line below */
    bool (*is_offered)(const Session *session); /* NULL for always */
    void (*choose)(const SessionTick *turn, int seat);
} MoreRow;

static void begin_ghost_battle(const SessionTick *turn, int seat) {
    (void)seat;
    turn->session->mode = MODE_GHOSTS;
    flow_next_screen(turn);
}

static void begin_survival(const SessionTick *turn, int seat) {
    (void)seat;
    turn->session->mode = MODE_SURVIVAL;
    flow_next_screen(turn);
}

static bool sells_time(const Session *session) {
    return session->option[FIGHT_OPTION_TRAINING_SECONDS] > 0;
}

static void begin_trials(const SessionTick *turn, int seat) {
    turn->session->mode = MODE_TRIALS;
    tickets_buy_training(turn, seat);
    flow_next_screen(turn);
}

static void open_replays(const SessionTick *turn, int seat) {
    screen_open(&turn->session->screens, STEP_REPLAYS, seat);
}

static void open_record(const SessionTick *turn, int seat) {
    if (turn->session->player[seat].initials[0]) {
        screen_open(&turn->session->screens, STEP_RECORD, seat);
    } else {
        events_sign_in(turn->events, seat, SIGN_IN_ANYONE);
    }
}

static const MoreRow ROWS[] = {
    {"fighter.more.ghosts", ghosts_are_on, begin_ghost_battle},
    {"fighter.more.survival", NULL, begin_survival},
    {"fighter.more.trials", sells_time, begin_trials},
    {"fighter.more.replays", NULL, open_replays},
    {"fighter.more.record", NULL, open_record},
};

typedef struct {
    const MoreRow *row[COUNT_OF(ROWS)];
    int count;
} MoreOffer;

static MoreOffer offer_of(const Session *session) {
    MoreOffer offer = {0};
    for (const MoreRow *row = ROWS; row < ROWS + COUNT_OF(ROWS); row++) {
        if (!row->is_offered || row->is_offered(session)) {
            offer.row[offer.count++] = row;
        }
    }
    return offer;
}

static void run(void *state, const ScreenTick *tick) {
    Menu *menu = state;
    const SessionTick *turn = tick->context;
    int seat = tick->self->argument;
    MoreOffer offer = offer_of(turn->session);
    regular_offer_sign_in(turn, seat);
    MenuAction action = menu_tick(menu, (MenuRules){offer.count, .choose = BUTTON_A | BUTTON_START},
                                  &tick->pad, tick->events);
    if (action == MENU_CHOSEN) {
        offer.row[menu->cursor]->choose(turn, seat);
    } else if (action == MENU_BACK || turn->session->player[seat].repeats) {
        flow_go_back(state, tick);
    }
}

static void draw_row(const MoreRow *row, Rect plate, bool chosen, Ui *ui) {
    decor_plate(ui->canvas, plate, 12, chosen ? COLOUR_CRIMSON : COLOUR_NIGHT,
                chosen ? COLOUR_GOLD : COLOUR_EDGE);
    text_draw(ui, (Rect){plate.x + 20, plate.y + 4, plate.w - 28, 20}, tr(ui, row->key),
              decor_lettering(FONT_HEADING, ALIGN_LEFT, chosen ? COLOUR_GOLD : COLOUR_EDGE));
    text_draw(ui, (Rect){plate.x + 16, plate.y + 27, plate.w - 24, 14},
              tr_keyf(ui, "%s.about", row->key), (TextStyle){.colour = chosen ? 0 : COLOUR_DIM});
}

/* The player's own fighter, with their ghost behind. */
static void draw_pair(const FightView *view, Ui *ui) {
    const Team *favourite = &view->session->player[view->argument].record.favourite;
    Look look = favourite->count ? look_of_member(favourite, 0) : (Look){view->art->playable[0]};
    Sprite portrait = figure_portrait(view->art, look);
    canvas_gradient(ui->canvas, SCREEN_BOX, COLOUR_NIGHT, GHOST_THEME.dark);
    decor_rays(ui->canvas, (Point){140, 170}, RGBA(GHOST_THEME.light, 22), view->age);
    int drift = ease_out(0, 84, view->age - 10, 30);
    sprite_draw(ui->canvas, figure_portrait(view->art, look_as_ghost(look, true)),
                (Point){80 + drift, 326 + sine_wave(view->age, 150, 4)});
    sprite_draw(ui->canvas, portrait, (Point){80, 360});
    decor_footer(ui->canvas);
}

static void draw(const void *state, const ScreenView *screen, Ui *ui) {
    const Menu *menu = state;
    const FightView view = fight_view(screen);
    MoreOffer offer = offer_of(view.session);
    draw_pair(&view, ui);
    int pitch = min_int(LIST_H / max_int(offer.count, 1), ROW_PITCH_MOST);
    int top = LIST_Y + (LIST_H - (offer.count - 1) * pitch - ROW_H) / 2;
    for (int i = 0; i < offer.count; i++) {
        bool chosen = i == menu->cursor;
        int x = ease_out(SCREEN_W, ROW_X, view.age - 2 * i, 10) -
                (chosen ? ease_out(0, 12, menu->still, 6) : 0);
        draw_row(offer.row[i], (Rect){x, top + i * pitch, ROW_W, ROW_H}, chosen, ui);
    }
    widget_header(ui, tr(ui, "fighter.more.title"));
    widget_countdown(ui, view.ticks_left);
    regular_draw_hints(view.session, ui,
                       regular_hints(view.session, ui, "fighter.more.hints").text);
}

static void report(const void *state, const ScreenView *screen, Status *status) {
    const MoreRow *row = offer_of(fight_view(screen).session).row[((const Menu *)state)->cursor];
    status_text(status, "row", row->key + sizeof "fighter.more");
}

/* The argument is the player's seat. */
const Screen MORE_SCREEN = {
    .name = "more",
    .state_size = sizeof(Menu),
    .seconds = 20,
    .traits = TAKES_CHALLENGE | IS_BROWSING,
    .tick = run,
    .time_up = flow_go_back,
    .draw = draw,
    .status = report,
};
