/* Order select. Each member has a button, so there is no cursor for the other player to watch. */
#include "games/fighter/session/flow.h"
#include "games/fighter/session/seats.h"
#include "games/fighter/view/lettering.h"

enum { SETTLE_TICKS = 40, LINE_X = 62, LINE_PITCH = 92, FLOOR_Y = 292, UNDECIDED = -1 };

/* From left to right, on both sides of the screen. */
static const Buttons BUTTONS[TEAM_MOST] = {BUTTON_A, BUTTON_B, BUTTON_C};
static const char *const GLYPHS[TEAM_MOST] = {"Ⓐ", "Ⓑ", "Ⓒ"};

typedef struct {
    int member[TEAM_MOST]; /* in the order chosen */
    int count;
    int since_pick; /* ticks */
} Order;

static int place_of(const Order *order, int member) {
    for (int place = 0; place < order->count; place++) {
        if (order->member[place] == member) {
            return place;
        }
    }
    return UNDECIDED;
}

/* A member who is already in gives way to the next, so that one button alone makes an order. */
static void send_in(Order *order, int member, int size) {
    while (place_of(order, member % size) != UNDECIDED) {
        member++;
    }
    order->member[order->count++] = member % size;
    order->since_pick = 0;
}

static void send_in_the_rest(Order *order, int size) {
    while (order->count < size) {
        send_in(order, 0, size);
    }
}

static void steer(Order *order, Buttons pressed, int size, Events *events, int pan) {
    int before = order->count;
    for (int member = 0; member < min_int(size, TEAM_MOST) && order->count == before; member++) {
        if (pressed & BUTTONS[member] && order->count < size) {
            send_in(order, member, size);
        }
    }
    if (pressed & BUTTON_START || order->count == size - 1) {
        send_in_the_rest(order, size);
    }
    if (order->count != before) {
        events_sound(events, "fight.pick", pan);
    } else if (pressed & BUTTON_D && order->count > 0) {
        *order = (Order){0};
        events_sound(events, "menu.back", 0);
    }
}

static void finish(void *state, const ScreenTick *tick) {
    (void)state;
    screen_wipe_to(tick->stack, STEP_VERSUS, 0);
}

static void run(void *state, const ScreenTick *tick) {
    Order *order = state;
    const SessionTick *turn = tick->context;
    bool ready = true;
    for (int seat = 0; seat < SEATS; seat++) {
        int size = turn->session->match_config.setup.team[seat].count;
        if (turn->session->player[seat].standing == SEAT_PLAYING) {
            order[seat].since_pick++;
            steer(&order[seat], turn->input->pad[seat].pressed, size, tick->events,
                  (2 * seat - 1) * PAN_RIGHT / 2);
            ready = ready && order[seat].count == size && order[seat].since_pick >= SETTLE_TICKS;
        }
    }
    if (ready) {
        finish(state, tick);
    }
}

/* The line stays as it is until the screen has gone, and only then takes the chosen order. */
static void apply_order(void *state, const ScreenTick *tick) {
    Order *order = state;
    Session *session = ((const SessionTick *)tick->context)->session;
    for (int side = 0; side < SEATS; side++) {
        Team *team = &session->match_config.setup.team[side];
        Team line = *team;
        send_in_the_rest(&order[side], team->count);
        for (int place = 0; place < team->count; place++) {
            team->character[place] = line.character[order[side].member[place]];
            team->colour[place] = line.colour[order[side].member[place]];
        }
    }
}

static Point ground_of(int side, int member) {
    int first = side == 0 ? LINE_X : side_x(side, LINE_X + (TEAM_MOST - 1) * LINE_PITCH);
    return (Point){first + member * LINE_PITCH, FLOOR_Y};
}

static void draw_member(const FightView *view, int side, int member, int place, Ui *ui) {
    Look look = look_of_member(&view->session->match_config.setup.team[side], member);
    Point ground = ground_of(side, member);
    Colour colour = widget_seat_colour(side);
    if (place != UNDECIDED) {
        canvas_gradient(ui->canvas, (Rect){ground.x - 44, 36, 88, FLOOR_Y - 36}, RGBA(colour, 0),
                        RGBA(colour, 110));
        canvas_ellipse(ui->canvas, ground, 46, 9, colour);
        lettering_number(view->art, ui->canvas, place + 1, 1, (Point){ground.x, 62},
                         (SpriteStyle){0});
    }
    figure_draw_standing(ui->canvas,
                         figure_playing(view->art, look, BODY_STAND, view->age + member * 9),
                         ground, (SpriteStyle){.flip = side == 1});
    Rect plate = {ground.x - 43, FLOOR_Y + 13, 86, 18};
    bool is_person = view->session->match_config.level[side] == 0;
    Phrase name = phrase_format("%s%s%s", is_person ? GLYPHS[member] : "", is_person ? " " : "",
                                figure_name(view->art, ui, look.character));
    decor_plate(ui->canvas, plate, 6, place != UNDECIDED ? COLOUR_CRIMSON : COLOUR_PANEL, colour);
    text_draw(ui, plate, name.text, (TextStyle){.align = ALIGN_CENTRE});
}

/* Between two people, only how far each has got. */
static void draw_hidden_order(const FightView *view, const Order *order, int side, Ui *ui) {
    int size = view->session->match_config.setup.team[side].count;
    const char *key = order->count == size ? "fighter.order.ready"
                      : order->count == 0  ? "fighter.order.first"
                                           : "fighter.order.second";
    Rect plate = {ground_of(side, 1).x - 110, 56, 220, 26};
    Colour colour = widget_seat_colour(side);
    decor_plate(ui->canvas, plate, 8, order->count == size ? COLOUR_CRIMSON : COLOUR_PANEL, colour);
    text_draw(ui, plate, tr(ui, key), decor_lettering(FONT_HEADING, ALIGN_CENTRE, colour));
}

static void draw(const void *state, const ScreenView *screen, Ui *ui) {
    const Order *order = state;
    const FightView view = fight_view(screen);
    const MatchConfig *config = &view.session->match_config;
    bool hidden = seats_count(view.session, SEAT_PLAYING) == SEATS;
    decor_stage(view.art, ui->canvas, config->stage, view.age, 140);
    for (int side = 0; side < SEATS; side++) {
        for (int member = 0; member < min_int(config->setup.team[side].count, TEAM_MOST);
             member++) {
            draw_member(&view, side, member, hidden ? UNDECIDED : place_of(&order[side], member),
                        ui);
        }
        if (hidden) {
            draw_hidden_order(&view, &order[side], side, ui);
        }
    }
    widget_header(ui, tr(ui, "fighter.order.title"));
    widget_countdown(ui, view.ticks_left);
    widget_hints(ui, tr(ui, "fighter.order.hints"));
}

const Screen ORDER_SCREEN = {
    .name = "order",
    .state_size = sizeof(Order[SEATS]),
    .seconds = 10,
    .music = "select",
    .traits = TAKES_CHALLENGE,
    .tick = run,
    .time_up = finish,
    .leave = apply_order,
    .draw = draw,
};
