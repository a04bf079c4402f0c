/* After a continue against the CPU: the choice of a helping hand. */
#include "games/fighter/session/flow.h"
#include "games/fighter/session/seats.h"
#include "ui/menu.h"

typedef enum { HELP_WEAKER, HELP_GAUGE, HELP_NONE, HELPS } Help;

enum { PLATE_X = 300, PLATE_Y = 74, PLATE_W = 310, PLATE_H = 62, PLATE_PITCH = 78, PIPS = 5 };

static const char *const KEYS[HELPS] = {"fighter.help.weaker", "fighter.help.gauge",
                                        "fighter.help.none"};

static int opponents_level(const Session *session) {
    return session->match_config.level[1 - seats_find(session, SEAT_PLAYING)];
}

static bool is_offered(const Session *session, int help) {
    return help != HELP_WEAKER || opponents_level(session) > 1;
}

static void enter(void *state, const ScreenTick *tick) {
    const Session *session = ((const SessionTick *)tick->context)->session;
    ((Menu *)state)->cursor = is_offered(session, HELP_WEAKER) ? HELP_WEAKER : HELP_GAUGE;
}

static void choose(void *state, const ScreenTick *tick) {
    const Menu *menu = state;
    const SessionTick *turn = tick->context;
    Player *player = &turn->session->player[seats_find(turn->session, SEAT_PLAYING)];
    player->easing += menu->cursor == HELP_WEAKER;
    player->full_gauge = menu->cursor == HELP_GAUGE;
    flow_next_screen(turn);
}

static void run(void *state, const ScreenTick *tick) {
    Menu *menu = state;
    const Session *session = ((const SessionTick *)tick->context)->session;
    MenuRules rules = {HELPS, .choose = BUTTON_A | BUTTON_START, .no_back = true,
                       .disabled = !is_offered(session, menu->cursor)};
    if (menu_tick(menu, rules, &tick->pad, tick->events) == MENU_CHOSEN) {
        choose(state, tick);
    }
}

/* The opponent's strength as it would be, or the stocks that the match would start with. */
static void draw_pips(const Session *session, Canvas *canvas, Help help, Rect plate) {
    int count = help == HELP_GAUGE ? 3 : PIPS;
    int lit =
        help == HELP_GAUGE ? count : max_int(opponents_level(session) - (help == HELP_WEAKER), 1);
    Colour lower = help == HELP_GAUGE ? COLOUR_CYAN : COLOUR_RED;
    for (int i = 0; i < count; i++) {
        Point at = {plate.x + plate.w - 12 - (count - i) * 15, plate.y + 44};
        decor_diamond(canvas, at, 6, i < lit ? COLOUR_CREAM : COLOUR_EDGE,
                      i < lit ? lower : COLOUR_PANEL);
    }
}

static void draw_help(const Session *session, const Menu *menu, Help help, int seat, Ui *ui) {
    bool chosen = menu->cursor == (int)help;
    bool offered = is_offered(session, help);
    int x = PLATE_X - (chosen ? ease_out(0, 14, menu->still, 6) : 0);
    Rect plate = side_box(seat, (Rect){x, PLATE_Y + (int)help * PLATE_PITCH, PLATE_W, PLATE_H});
    decor_plate(ui->canvas, plate, 14, chosen && offered ? COLOUR_CRIMSON : COLOUR_NIGHT,
                chosen ? COLOUR_GOLD : COLOUR_EDGE);
    TextStyle title = decor_lettering(FONT_HEADING, ALIGN_LEFT, chosen ? COLOUR_GOLD : COLOUR_EDGE);
    title.fade = offered ? 0 : 150;
    text_draw(ui, (Rect){plate.x + 22, plate.y + 9, plate.w - 30, 20}, tr(ui, KEYS[help]), title);
    text_draw(ui, (Rect){plate.x + 18, plate.y + 37, plate.w - 115, 14},
              tr_keyf(ui, offered ? "%s.about" : "%s.weakest", KEYS[help]),
              (TextStyle){.colour = chosen ? 0 : COLOUR_DIM});
    draw_pips(session, ui->canvas, help, plate);
}

static void draw(const void *state, const ScreenView *screen, Ui *ui) {
    const FightView view = fight_view(screen);
    int seat = seats_find(view.session, SEAT_PLAYING);
    Look look = look_of_member(&view.session->player[seat].team, 0);
    Theme theme = view.art->figure[look.character].theme;
    canvas_gradient(ui->canvas, SCREEN_BOX, theme.dark, theme.mid);
    decor_rays(ui->canvas, (Point){side_x(seat, 140), 190}, RGBA(theme.light, 34), view.age);
    sprite_draw_styled(ui->canvas, figure_portrait(view.art, look),
                       (Point){side_x(seat, ease_out(-100, 140, view.age, 18)), 324},
                       (SpriteStyle){.flip = seat == 1});
    decor_footer(ui->canvas);
    for (Help help = 0; help < HELPS; help++) {
        draw_help(view.session, state, help, seat, ui);
    }
    widget_header(ui, tr(ui, "fighter.help.title"));
    widget_countdown(ui, view.ticks_left);
    widget_hints(ui, tr(ui, "fighter.help.hints"));
}

const Screen HELP_SCREEN = {
    .name = "help",
    .state_size = sizeof(Menu),
    .seconds = 8,
    .music = "select",
    .enter = enter,
    .tick = run,
    .time_up = choose,
    .draw = draw,
};
