/* The choice between teams, single fighters and training, and the way to the regulars' modes. */
#include "games/fighter/regulars/ghosts.h"
#include "games/fighter/session/flow.h"
#include "games/fighter/session/regular.h"
#include "games/fighter/session/seats.h"
#include "games/fighter/session/tickets.h"
#include "ui/menu.h"

enum { CARD_W = 192, CARD_H = 228, CARD_PITCH = 206, CARD_Y = 50, PICTURE_H = 150 };
enum { UNTOUCHED_SECONDS = 9 };

static const char *const MODE_KEYS[PLAY_MODES] = {"fighter.mode.teams", "fighter.mode.single",
                                                  "fighter.mode.training"};

typedef struct {
    PlayMode mode[PLAY_MODES];
    int count;
} Offer;

typedef struct {
    Menu cards;
    bool on_more; /* the cursor is on the bar below them */
} ModeState;

static Offer offer_of(const Session *session) {
    int format = session->option[FIGHT_OPTION_FORMAT];
    Offer offer = {0};
    if (format != FORMAT_SINGLE) {
        offer.mode[offer.count++] = MODE_TEAMS;
    }
    if (format != FORMAT_TEAMS) {
        offer.mode[offer.count++] = MODE_SINGLE;
    }
    if (seats_count(session, SEAT_EMPTY) == 1 && session->option[FIGHT_OPTION_TRAINING_SECONDS]) {
        offer.mode[offer.count++] = MODE_TRAINING;
    }
    return offer;
}

static bool may_refuse(const Session *session) {
    return session->option[FIGHT_OPTION_MAY_REFUSE] && seats_count(session, SEAT_EMPTY) == 1;
}

static bool is_alone(const Session *session) {
    return seats_count(session, SEAT_EMPTY) == 1;
}

static void enter(void *state, const ScreenTick *tick) {
    (void)state;
    flow_hurry_if_untouched(tick, UNTOUCHED_SECONDS);
}

static void choose(void *state, const ScreenTick *tick) {
    const ModeState *mode = state;
    const SessionTick *turn = tick->context;
    Session *session = turn->session;
    session->mode = offer_of(session).mode[mode->cards.cursor];
    if (session->mode == MODE_TRAINING) {
        tickets_buy_training(turn, seats_find(session, SEAT_PLAYING));
    }
    flow_next_screen(turn);
}

/* A regular's last mode, or the first on offer if the operator has withdrawn that. */
static void repeat_mode(const SessionTick *turn, int last) {
    Session *session = turn->session;
    Offer offer = offer_of(session);
    bool is_on_more = last == MODE_SURVIVAL || (last == MODE_GHOSTS && ghosts_are_on(session));
    session->mode = is_on_more ? (PlayMode)last : offer.mode[0];
    for (int i = 0; i < offer.count; i++) {
        session->mode = (int)offer.mode[i] == last ? offer.mode[i] : session->mode;
    }
    flow_next_screen(turn);
}

static void steer(ModeState *mode, const ScreenTick *tick) {
    Session *session = ((const SessionTick *)tick->context)->session;
    int count = offer_of(session).count;
    MenuRules rules = {count, .columns = count, .choose = BUTTON_A | BUTTON_START, .no_back = true};
    Buttons stick = tick->pad.pressed & BUTTONS_STICK;
    if (mode->on_more ? stick && stick != BUTTON_DOWN
                      : stick && tick->pad.held == BUTTON_DOWN && is_alone(session)) {
        mode->on_more ^= true;
        mode->cards.still = 0;
        events_sound(tick->events, "menu.move", 0);
    } else if (mode->on_more && tick->pad.pressed & rules.choose) {
        events_sound(tick->events, "menu.ok", 0);
        screen_open(tick->stack, STEP_MORE, seats_find(session, SEAT_PLAYING));
    } else if (!mode->on_more &&
               menu_tick(&mode->cards, rules, &tick->pad, tick->events) == MENU_CHOSEN) {
        choose(mode, tick);
    }
}

static void run(void *state, const ScreenTick *tick) {
    Session *session = ((const SessionTick *)tick->context)->session;
    for (int seat = 0; seat < SEATS; seat++) {
        regular_offer_sign_in(tick->context, seat);
    }
    Player *player = &session->player[max_int(seats_find(session, SEAT_PLAYING), 0)];
    if (player->repeats && is_alone(session)) {
        repeat_mode(tick->context, player->last_mode);
    } else if (tick->pad.pressed & BUTTON_D && may_refuse(session)) {
        player->refuses ^= true;
        events_sound(tick->events, "menu.move", 0);
    } else {
        steer(state, tick);
    }
}

/* Each face has a strip of its own; one on one, the second faces the first. */
static void draw_picture(const FightArt *art, Canvas *canvas, PlayMode mode, Rect box, bool chosen,
                         int tick) {
    enum { EYES_Y = 70, EYES_AHEAD = 8 };
    int faces = mode == MODE_TEAMS ? TEAM_MOST : mode == MODE_SINGLE ? 2 : 1;
    for (int i = 0; i < faces; i++) {
        int who = art->playable[((int)mode * TEAM_MOST + i + (faces == 1)) % art->playable_count];
        bool flip = mode == MODE_SINGLE && i == 1;
        int left = box.w * i / faces;
        Rect strip = {box.x + left, box.y, box.w * (i + 1) / faces - left, box.h};
        decor_streaks(canvas, strip, art->figure[who].theme, chosen ? tick : 0, -1);
        Sprite portrait = figure_portrait(art, (Look){who, 0});
        Point eyes = {strip.x + strip.w / 2 + (flip ? -EYES_AHEAD : EYES_AHEAD), box.y + EYES_Y};
        Rect outer = canvas_clip(canvas, strip);
        sprite_draw_styled(canvas, portrait, figure_portrait_origin(portrait, eyes, flip),
                           (SpriteStyle){.flip = flip});
        canvas->clip = outer;
        canvas_frame(canvas, strip, COLOUR_INK);
    }
    canvas_fill(canvas, box, RGBA(COLOUR_NIGHT, chosen ? 0 : 150));
}

static void draw_card(const FightArt *art, Ui *ui, PlayMode mode, Rect card, bool chosen, int age) {
    widget_panel(ui, card, chosen ? COLOUR_GOLD : COLOUR_EDGE);
    Rect picture = {card.x + 4, card.y + 4, card.w - 8, PICTURE_H};
    draw_picture(art, ui->canvas, mode, picture, chosen, age);
    Rect title = {picture.x, picture.y + picture.h, picture.w, 24};
    canvas_gradient(ui->canvas, title, chosen ? RGB(0xc83048) : COLOUR_NIGHT, COLOUR_INK);
    text_draw(ui, title, tr(ui, MODE_KEYS[mode]),
              decor_lettering(FONT_HEADING, ALIGN_CENTRE, chosen ? COLOUR_GOLD : COLOUR_EDGE));
    text_draw_wrapped(ui, (Rect){card.x + 8, title.y + title.h + 3, card.w - 16, 44},
                      tr_keyf(ui, "%s.about", MODE_KEYS[mode]),
                      (TextStyle){.align = ALIGN_CENTRE, .colour = chosen ? 0 : COLOUR_DIM});
}

static void draw_more(bool chosen, Ui *ui) {
    Rect bar = {SCREEN_W / 2 - 150, CARD_Y + CARD_H + 6, 300, 22};
    decor_plate(ui->canvas, bar, 8, chosen ? COLOUR_CRIMSON : COLOUR_NIGHT,
                chosen ? COLOUR_GOLD : COLOUR_EDGE);
    text_draw(ui, bar, tr(ui, "fighter.mode.more"),
              (TextStyle){.align = ALIGN_CENTRE, .colour = chosen ? COLOUR_CREAM : COLOUR_DIM});
}

static void draw(const void *state, const ScreenView *screen, Ui *ui) {
    const FightView view = fight_view(screen);
    const Session *session = view.session;
    const ModeState *mode = state;
    const Menu *menu = &mode->cards;
    Offer offer = offer_of(session);
    widget_backdrop(ui, COLOUR_RED);
    widget_header(ui, tr(ui, "fighter.mode.title"));
    for (int i = 0; i < offer.count; i++) {
        bool chosen = i == menu->cursor && !mode->on_more;
        int lift = chosen ? ease_out(0, 8, menu->still, 6) : 0;
        Rect card = {SCREEN_W / 2 + (2 * i + 1 - offer.count) * CARD_PITCH / 2 - CARD_W / 2,
                     CARD_Y - lift, CARD_W, CARD_H};
        draw_card(view.art, ui, offer.mode[i], card, chosen, view.age);
    }
    if (is_alone(session)) {
        draw_more(mode->on_more, ui);
    }
    if (may_refuse(session)) {
        bool refuses = session->player[seats_find(session, SEAT_PLAYING)].refuses;
        text_draw(ui, (Rect){0, 309, SCREEN_W, 16},
                  tr(ui, refuses ? "fighter.mode.refusing" : "fighter.mode.welcoming"),
                  (TextStyle){.align = ALIGN_CENTRE, .colour = COLOUR_CREAM});
    }
    widget_countdown(ui, view.ticks_left);
    regular_draw_hints(session, ui, regular_hints(session, ui, "fighter.mode.hints").text);
}

const Screen MODE_SCREEN = {
    .name = "mode",
    .state_size = sizeof(ModeState),
    .seconds = 15,
    .music = "select",
    .traits = TAKES_CHALLENGE,
    .enter = enter,
    .tick = run,
    .time_up = choose,
    .draw = draw,
};
