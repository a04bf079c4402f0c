/* Another try or the next tower, for a credit. After a race it is the loser's rematch, which the
 * winner joins as any rival does. */
#include "games/tower/sprint/session/heat.h"
#include "games/tower/sprint/session/seats.h"
#include "games/tower/sprint/view/parts.h"
#include "ui/menu.h"

enum { SECONDS = 15, DEAF_TICKS = 30, CARD_W = 270, CARD_H = 150, CARD_Y = 50 };
enum { OFFER_AGAIN, OFFER_NEXT, OFFER_ROWS };

typedef struct {
    Menu menu;
    bool declined[SEATS];
} SprintOffer;

static Purchase purchase_for(const SprintOffer *offer) {
    return offer->menu.cursor == OFFER_AGAIN ? PURCHASE_CONTINUE : PURCHASE_START;
}

static void enter(void *state, const ScreenTick *screen) {
    const SprintSession *session = ((const SprintTick *)screen->context)->session;
    SprintOffer *offer = state;
    int percent = sprint_percent(&session->run[sprint_first_seat(session)].result);
    bool is_mastered = !sprint_is_race(session) && sprint_award_at(percent) >= AWARD_GOLD;
    offer->menu.cursor = is_mastered ? OFFER_NEXT : OFFER_AGAIN;
}

static void leave(void *state, const ScreenTick *screen) {
    (void)state;
    events_over(screen->events);
}

/* Someone who tries again alone has nothing to choose. */
static void take(const SprintOffer *offer, const ScreenTick *screen, int seat) {
    const SprintTick *sprint = screen->context;
    SprintSession *session = sprint->session;
    bool again = offer->menu.cursor == OFFER_AGAIN;
    bool alone = session->seat[seat].playing && !sprint_is_race(session);
    session->purchase = purchase_for(offer);
    if (!sprint_seat_pay(sprint, seat)) {
        return;
    }
    session->timed = true;
    session->seat[1 - seat].playing = false;
    if (seat == 0 && sprint->input->pad[1].pressed & BUTTON_START) {
        sprint_seat_pay(sprint, 1);
    }
    screen_reset(screen->stack, again && alone ? SPRINT_READY : SPRINT_CHOOSE, again);
}

static void tick(void *state, const ScreenTick *screen) {
    const SprintTick *sprint = screen->context;
    const SprintSession *session = sprint->session;
    SprintOffer *offer = state;
    if (sprint->input->coin) {
        screen->self->ticks_left = SECONDS * TICKS_PER_SECOND;
    }
    sprint_seats_sign_in(screen);
    if (screen->self->age < DEAF_TICKS || sprint_anyone_signs_in(session)) {
        return;
    }
    Pad stick = {.pressed = screen->pad.pressed & BUTTONS_STICK,
                 .repeated = screen->pad.repeated & BUTTONS_STICK};
    menu_tick(&offer->menu, (MenuRules){OFFER_ROWS, .columns = OFFER_ROWS}, &stick, screen->events);
    for (int seat = 0; seat < SEATS; seat++) {
        Buttons pressed = sprint->input->pad[seat].pressed;
        offer->declined[seat] |= pressed & BUTTON_B || !session->seat[seat].playing;
        if (pressed & (BUTTON_START | (session->free_play ? BUTTON_A : 0))) {
            take(offer, screen, seat);
            return;
        }
    }
    int winner = sprint_heat_winner(session);
    if (winner == NO_WINNER ? offer->declined[0] && offer->declined[1]
                            : offer->declined[1 - winner]) {
        leave(state, screen);
    }
}

static bool invites(const void *state, const ScreenView *screen, int seat) {
    (void)state, (void)screen, (void)seat;
    return true;
}

static Rect draw_card(const TowerView *view, int row, bool marked, const char *title) {
    Rect card = {SCREEN_W / 2 + (row ? 8 : -8 - CARD_W), CARD_Y - 4 * marked, CARD_W, CARD_H};
    Rect inner = rect_inset(card, 4);
    tower_chrome_plate(view->canvas, card, marked ? COLOUR_RED : view->accent);
    if (marked) {
        Rect clip = canvas_clip(view->canvas, inner);
        canvas_gradient(view->canvas, inner, RGB(0x501860), RGB(0xa02840));
        sprint_rays_draw(view, (Point){inner.x + 50, inner.y + 92}, CARD_W, RGBA(COLOUR_GOLD, 40));
        view->canvas->clip = clip;
    }
    text_draw(view->ui, (Rect){inner.x, inner.y + 6, inner.w, 38}, title,
              marked ? widget_gold(FONT_LARGE) : sprint_lettering(FONT_LARGE, COLOUR_EDGE));
    return (Rect){inner.x + 96, inner.y + 62, inner.w - 104, 5 * LINE_H};
}

/* It shows the award that is still to be had. */
static void draw_again(const TowerView *view, const SprintPicture *picture, bool marked) {
    Ui *ui = view->ui;
    const SprintSession *session = picture->session;
    int winner = sprint_heat_winner(session);
    int seat = winner == NO_WINNER ? sprint_first_seat(session) : 1 - winner;
    const SprintResult *result = &session->run[seat].result;
    SprintAward next = min_int(sprint_award_at(sprint_percent(result)) + 1, AWARD_CROWN);
    int hp = sprint_award_hp(next, sprint_best_hp(picture->content, session->number));
    Rect words =
        draw_card(view, OFFER_AGAIN, marked,
                  tr(ui, sprint_is_race(session) ? "sprint.offer.rematch" : "sprint.offer.again"));
    sprint_award_draw(view, next, (Point){words.x - 46, words.y + 30}, 1,
                      (int)(ui->tick % 6600) + 110);
    Phrase text = TR_FILL(ui, "sprint.offer.again.text", sprint_name(view), NUMBER(hp),
                          sprint_award_name(ui, next));
    if (winner != NO_WINNER) {
        text = TR_FILL(ui, "sprint.offer.rematch.text", sprint_name(view), NUMBER(seat + 1));
    } else if (sprint_percent(result) == 100) {
        text = TR_FILL(ui, "sprint.offer.faster.text", sprint_name(view));
    }
    text_draw_wrapped(ui, words, text.text, tower_view_text(ALIGN_LEFT, COLOUR_WHITE));
}

static void draw_next(const TowerView *view, const SprintPicture *picture, bool marked) {
    Ui *ui = view->ui;
    const SprintSession *session = picture->session;
    const SprintMedals *medals = &session->seat[sprint_first_seat(session)].medals;
    int count = picture->content->bank.count;
    int untried =
        max_int(sprint_medals_count(medals, AWARD_UNTRIED) - (SPRINTS_SHIPPED - count), 0);
    Rect words = draw_card(view, OFFER_NEXT, marked, tr(ui, "sprint.offer.next"));
    sprite_draw_styled(ui->canvas, clip_sprite(view->art->zone[0].stairs[WAY_UP], ui->tick),
                       (Point){words.x - 78, words.y - 2}, (SpriteStyle){.zoom = 2});
    text_draw_wrapped(ui, words, TR_FILL(ui, "sprint.offer.next.text", NUMBER(untried)).text,
                      tower_view_text(ALIGN_LEFT, COLOUR_WHITE));
}

static void draw_shelf(const TowerView *view, const SprintSession *session, int seat) {
    enum { WIDTH = 270 };
    Ui *ui = view->ui;
    const SprintSeat *own = &session->seat[seat];
    int x = !sprint_is_race(session) ? -WIDTH / 2 : seat ? 8 : -8 - WIDTH;
    Rect plate = {SCREEN_W / 2 + x, 264, WIDTH, 52};
    tower_chrome_plate(ui->canvas, plate, widget_seat_colour(seat));
    Rect line = {plate.x + 12, plate.y + 8, plate.w - 20, 18};
    text_draw(ui, line, sprint_seat_words(ui, session, seat).text,
              tower_view_text(ALIGN_LEFT, widget_seat_colour(seat)));
    sprint_shelf_draw(view, &own->medals, (Rect){line.x + 66, line.y, line.w - 66, line.h});
    line.y += 19;
    text_draw(ui, line, tr(ui, own->profile == GUEST ? "sprint.sign_in" : "sprint.kept"),
              tower_view_text(ALIGN_CENTRE, own->profile == GUEST ? COLOUR_GREEN : COLOUR_DIM));
}

static void draw(const void *state, const ScreenView *screen, Ui *ui) {
    const SprintPicture *picture = screen->context;
    const SprintSession *session = picture->session;
    const SprintOffer *offer = state;
    TowerView view = sprint_view(picture, ui, session->place);
    sprint_stage_show_night(&view);
    widget_header(ui, tr(ui, "sprint.offer"));
    draw_again(&view, picture, offer->menu.cursor == OFFER_AGAIN);
    draw_next(&view, picture, offer->menu.cursor == OFFER_NEXT);
    bool can_pay = session->affordable[purchase_for(offer)] > 0;
    text_draw(ui, (Rect){0, 212, SCREEN_W, 40},
              tr(ui, can_pay ? "sprint.offer.start" : "sprint.offer.coin"),
              sprint_lettering(FONT_LARGE, widget_blink(ui) ? COLOUR_CYAN : COLOUR_WHITE));
    for (int seat = 0; seat < SEATS; seat++) {
        if (session->seat[seat].playing) {
            draw_shelf(&view, session, seat);
        }
    }
    widget_countdown(ui, screen->self->ticks_left);
    sprint_hints_draw(ui, session, "sprint.hints.offer");
}

const Screen SPRINT_OFFER_SCREEN = {
    .name = "offer",
    .state_size = sizeof(SprintOffer),
    .seconds = SECONDS,
    .music = "continue",
    .enter = enter,
    .tick = tick,
    .time_up = leave,
    .draw = draw,
    .invites = invites,
};
