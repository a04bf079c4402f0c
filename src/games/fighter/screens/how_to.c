/* A lone player's own buttons, and the offer of a lesson. */
#include "games/fighter/session/flow.h"
#include "games/fighter/session/seats.h"
#include "games/fighter/view/controls_card.h"
#include "ui/menu.h"

enum { TAKE_LESSON, SKIP_LESSON, CHOICES };
enum { UNTOUCHED_SECONDS = 5, CHOICE_W = 230, CHOICE_H = 40, CHOICE_Y = 278 };

static void enter(void *state, const ScreenTick *tick) {
    Menu *menu = state;
    Session *session = ((const SessionTick *)tick->context)->session;
    Player *player = &session->player[seats_find(session, SEAT_PLAYING)];
    player->briefed = true;
    menu->cursor = player->team.simple ? TAKE_LESSON : SKIP_LESSON;
    flow_hurry_if_untouched(tick, UNTOUCHED_SECONDS);
}

static void skip(void *state, const ScreenTick *tick) {
    (void)state;
    flow_next_screen(tick->context);
}

static void run(void *state, const ScreenTick *tick) {
    Menu *menu = state;
    MenuRules rules = {CHOICES, .columns = CHOICES, .back = BUTTON_START};
    MenuAction action = menu_tick(menu, rules, &tick->pad, tick->events);
    if (action == MENU_CHOSEN && menu->cursor == TAKE_LESSON) {
        screen_wipe_to(tick->stack, STEP_LESSON, 0);
    } else if (action == MENU_CHOSEN || action == MENU_BACK) {
        skip(state, tick);
    }
}

static void draw_choice(Ui *ui, int index, bool chosen) {
    const char *key = index == TAKE_LESSON ? "fighter.how.lesson" : "fighter.how.fight";
    Rect plate =
        side_box(index, (Rect){SCREEN_W / 2 - CHOICE_W - 12, CHOICE_Y, CHOICE_W, CHOICE_H});
    decor_plate(ui->canvas, plate, 10, chosen ? COLOUR_CRIMSON : COLOUR_NIGHT,
                chosen && widget_blink(ui) ? COLOUR_CREAM
                : chosen                   ? COLOUR_GOLD
                                           : COLOUR_PANEL);
    text_draw(ui, (Rect){plate.x, plate.y + 3, plate.w, 20}, tr(ui, key),
              decor_lettering(FONT_HEADING, ALIGN_CENTRE, chosen ? COLOUR_GOLD : COLOUR_EDGE));
    text_draw(ui, (Rect){plate.x, plate.y + 23, plate.w, 14}, tr_keyf(ui, "%s.about", key),
              (TextStyle){.align = ALIGN_CENTRE, .colour = chosen ? 0 : COLOUR_DIM});
}

static void draw(const void *state, const ScreenView *screen, Ui *ui) {
    const Menu *menu = state;
    const FightView view = fight_view(screen);
    const Team *team = &view.session->player[seats_find(view.session, SEAT_PLAYING)].team;
    controls_card_draw(view.art, ui, look_of_member(team, 0), team->simple, view.age);
    for (int i = 0; i < CHOICES; i++) {
        draw_choice(ui, i, i == menu->cursor);
    }
    widget_countdown(ui, view.ticks_left);
    widget_hints(ui, tr(ui, "fighter.how.hints"));
}

const Screen HOW_TO_SCREEN = {
    .name = "how_to",
    .state_size = sizeof(Menu),
    .seconds = 14,
    .traits = TAKES_CHALLENGE,
    .enter = enter,
    .tick = run,
    .time_up = skip,
    .draw = draw,
};
