/* Which tower: the featured one, or one of each grade. The other seat may join, and both sign in.
 * A rematch has cost only a continue, so it stays on its tower. */
#include "base/duration.h"
#include "games/tower/sprint/session/seats.h"
#include "games/tower/sprint/view/parts.h"
#include "ui/menu.h"

enum { SECONDS = 25, DEAF_TICKS = 20, TAB_W = 142, TAB_H = 62, AFTER_JOINING_TICKS = 600 };

typedef struct {
    Menu menu;
    int offer[SPRINT_OFFERS];
    int fetched; /* of the offers; a second on one tick would have to wait for the first */
    int fit;     /* the grade */
    int profile; /* whom the offers were picked for */
    int shown_ticks;
} SprintChooser;

static const SprintSeat *chooser(const SprintSession *session) {
    return &session->seat[sprint_first_seat(session)];
}

static void hold_marked(const SprintChooser *choice, SprintSession *session) {
    session->place = choice->menu.cursor;
    session->number = choice->offer[session->place];
}

/* The featured tower leads if it is within the player's grade and they have no medal for it. */
static void deal(SprintChooser *choice, const SprintTick *sprint, int kept) {
    SprintSession *session = sprint->session;
    const SprintMedals *medals = &chooser(session)->medals;
    int featured = session->featured.number;
    *choice = (SprintChooser){.offer = {featured},
                              .fit = sprint_fitting_grade(medals),
                              .profile = chooser(session)->profile};
    for (int grade = 0; grade < SPRINT_GRADES; grade++) {
        choice->offer[OFFER_FIRST_GRADE + grade] =
            sprint_pick(medals, grade, sprint->content->bank.count, featured,
                        hash_int(session->seed, session->ticks));
    }
    bool leads = sprint_grade(featured) <= choice->fit && featured != session->number &&
                 medals->award[featured - 1] < AWARD_BRONZE;
    choice->menu.cursor = leads ? OFFER_FEATURED : OFFER_FIRST_GRADE + choice->fit;
    if (kept) {
        choice->menu.cursor = kept == featured ? OFFER_FEATURED : sprint_place_by_grade(kept);
        choice->offer[choice->menu.cursor] = kept;
    }
    hold_marked(choice, session);
}

static void enter(void *state, const ScreenTick *screen) {
    const SprintTick *sprint = screen->context;
    sprint->session->elapsed_ticks = 0;
    deal(state, sprint, screen->self->argument ? sprint->session->number : 0);
}

static void go(void *state, const ScreenTick *screen) {
    (void)state;
    const SprintSession *session = ((const SprintTick *)screen->context)->session;
    bool briefs = false;
    for (const SprintSeat *seat = session->seat; seat < session->seat + SEATS; seat++) {
        briefs |= seat->playing && sprint_medals_are_empty(&seat->medals);
    }
    screen_wipe_to(screen->stack, briefs ? SPRINT_BRIEFING : SPRINT_READY, 0);
}

static void tick(void *state, const ScreenTick *screen) {
    const SprintTick *sprint = screen->context;
    SprintSession *session = sprint->session;
    SprintChooser *choice = state;
    if (sprint_seats_join(sprint)) {
        screen->self->ticks_left = max_int(screen->self->ticks_left, AFTER_JOINING_TICKS);
    }
    bool is_rematch = screen->self->argument;
    if (choice->profile != chooser(session)->profile && !sprint_is_race(session) && !is_rematch) {
        session->number = 0;
        deal(choice, sprint, 0);
    }
    if (choice->fetched < SPRINT_OFFERS) {
        sprint_session_fetch(sprint, choice->fetched, choice->offer[choice->fetched]);
        choice->fetched++;
        return;
    }
    choice->shown_ticks++;
    sprint_seats_sign_in(screen);
    MenuRules rules = {.count = SPRINT_OFFERS,
                       .columns = SPRINT_OFFERS,
                       .choose = BUTTON_A | BUTTON_START,
                       .no_back = true,
                       .disabled = sprint_anyone_signs_in(session)};
    Pad pad = is_rematch ? (Pad){.pressed = screen->pad.pressed & rules.choose} : screen->pad;
    MenuAction action = screen->self->age < DEAF_TICKS
                            ? MENU_IDLE
                            : menu_tick(&choice->menu, rules, &pad, screen->events);
    if (action == MENU_MOVED) {
        choice->shown_ticks = 0;
        hold_marked(choice, session);
    } else if (action == MENU_CHOSEN) {
        go(state, screen);
    }
}

static void draw_tab(const SprintPicture *picture, Ui *ui, const SprintChooser *choice, int place) {
    static const char *const GRADES[SPRINT_GRADES] = {"easy", "middle", "hard"};
    const SprintSession *session = picture->session;
    TowerView view = sprint_view(picture, ui, place);
    bool marked = place == choice->menu.cursor;
    int number = choice->offer[place];
    Rect tab = {4 + place * (TAB_W + 2), marked ? 3 : 7, TAB_W, TAB_H};
    tower_chrome_plate(ui->canvas, tab, view.accent);
    Rect inner = rect_inset(tab, 4);
    if (marked) {
        canvas_gradient(ui->canvas, inner, RGB(0xc03040), RGB(0x601840));
    }
    const char *grade = tr_keyf(ui, "sprint.grade.%s", GRADES[sprint_grade(number)]);
    const char *title = tr(ui, session->dated ? "sprint.featured.day" : "sprint.featured");
    text_draw(ui, (Rect){inner.x, inner.y + 3, inner.w, 18},
              place == OFFER_FEATURED ? title : grade, widget_gold(FONT_HEADING));
    tower_view_draw_name(&view, (Rect){inner.x, inner.y + 22, inner.w, LINE_H}, sprint_name(&view),
                         tower_view_text(ALIGN_CENTRE, COLOUR_WHITE));
    bool fits = place == OFFER_FIRST_GRADE + choice->fit;
    Phrase note = TR_FILL(ui, "sprint.number", NUMBER(number),
                          fits                      ? tr(ui, "sprint.for_you")
                          : place == OFFER_FEATURED ? grade
                                                    : "");
    text_draw(ui, (Rect){inner.x, inner.y + 37, inner.w, LINE_H}, note.text,
              tower_view_text(ALIGN_CENTRE, fits ? COLOUR_GREEN : COLOUR_DIM));
    sprint_award_draw_icon(&view, chooser(session)->medals.award[number - 1],
                           (Point){tab.x + tab.w - 12, tab.y + tab.h - 14}, true);
    if (!marked) {
        canvas_fill(ui->canvas, tab, RGBA(COLOUR_INK, 70));
    }
}

static void draw_seat(const TowerView *view, const SprintSession *session, int seat) {
    enum { WIDTH = 206 };
    Ui *ui = view->ui;
    const SprintSeat *own = &session->seat[seat];
    Rect plate = {seat ? SCREEN_W - 4 - WIDTH : 4, FLOORS_BOTTOM + 7, WIDTH, 48};
    tower_chrome_plate(ui->canvas, plate, widget_seat_colour(seat));
    Rect line = {plate.x + 8, plate.y + 6, plate.w - 16, 18};
    text_draw(ui, line,
              own->playing ? sprint_seat_words(ui, session, seat).text
                           : TR_FILL(ui, "sprint.join", NUMBER(seat + 1)).text,
              sprint_lettering(FONT_HEADING, widget_seat_colour(seat)));
    line.y += 18;
    if (!own->playing) {
        text_draw(ui, line, sprint_join_words(ui, session),
                  tower_view_text(ALIGN_CENTRE, widget_blink(ui) ? COLOUR_GOLD : COLOUR_WHITE));
    } else if (own->profile == GUEST) {
        text_draw(ui, line, tr(ui, "sprint.sign_in"), tower_view_text(ALIGN_CENTRE, COLOUR_DIM));
    } else {
        sprint_shelf_draw(view, &own->medals, line);
    }
}

static void draw_goal(const TowerView *view, const SprintPicture *picture) {
    Ui *ui = view->ui;
    const SprintSession *session = picture->session;
    Rect line = {212, FLOORS_BOTTOM + 6, SCREEN_W - 2 * 212, 18};
    text_draw(
        ui, line,
        TR_FILL(ui, "sprint.best", NUMBER(sprint_best_hp(picture->content, session->number))).text,
        sprint_lettering(FONT_HEADING, COLOUR_GREEN));
    Phrase note = TR_FILL(ui, "sprint.time", duration_text(session->options[SPRINT_SECONDS]).text);
    if (session->place == OFFER_FEATURED && session->board.count > 0) {
        SprintResult result = sprint_score_result(&session->board.place[0]);
        note = TR_FILL(ui, "sprint.leader", score_initials(&session->board.place[0]),
                       sprint_result_words(ui, &result).text);
    }
    text_draw(ui, (Rect){line.x, line.y + 18, line.w, LINE_H}, note.text,
              tower_view_text(ALIGN_CENTRE, COLOUR_CREAM));
}

static void draw(const void *state, const ScreenView *screen, Ui *ui) {
    const SprintPicture *picture = screen->context;
    const SprintChooser *choice = state;
    if (choice->fetched < SPRINT_OFFERS) {
        canvas_fill(ui->canvas, SCREEN_BOX, COLOUR_INK);
        return;
    }
    TowerView view = sprint_view(picture, ui, choice->menu.cursor);
    view.hud.seat = sprint_first_seat(picture->session);
    bool is_rematch = screen->self->argument;
    TowerState fresh;
    tower_state_fresh(view.pack, &fresh);
    sprint_floors_draw(&view, &fresh, choice->shown_ticks, NO_FLOOR);
    for (int place = 0; place < SPRINT_OFFERS; place++) {
        if (!is_rematch || place == choice->menu.cursor) {
            draw_tab(picture, ui, choice, place);
        }
    }
    for (int seat = 0; seat < SEATS; seat++) {
        draw_seat(&view, picture->session, seat);
    }
    draw_goal(&view, picture);
    widget_countdown(ui, screen->self->ticks_left);
    sprint_hints_draw(ui, picture->session, is_rematch ? "sprint.hints.go" : "sprint.hints.choose");
}

const Screen SPRINT_CHOOSE_SCREEN = {
    .name = "choose",
    .state_size = sizeof(SprintChooser),
    .seconds = SECONDS,
    .music = "select",
    .enter = enter,
    .tick = tick,
    .time_up = go,
    .draw = draw,
    .invites = sprint_seats_invite,
};
