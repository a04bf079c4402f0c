/* Before the clock starts: a new climb, a guest's, or that of someone who signs in; and beside
 * those, Sprint. */
#include "base/duration.h"
#include "games/tower/screens/choices.h"
#include "games/tower/sprint/view/awards.h"

/* With more rows than fit under the logo, only the marked one has its second line. */
enum { TALL_ROW_H = 42, SHORT_ROW_H = 25, TALL_ROWS_MOST = 3 };
enum { HEADING_H = 20, SPRINT_W = 198, SPRINT_H = 186, SPRINT_GAP = 6 };

typedef struct {
    TowerChoices choices;
    TowerSaveSummary last_guest;
    bool has_sprint, on_sprint, can_sprint;
} Lobby;

static bool is_unpaid(const TowerPlayer *player, const TowerClock *clock) {
    return clock->timed && !player->paid;
}

/* Whoever comes without paying has most likely come back for a climb, so NEW GAME is not first. */
static void enter(void *state, const ScreenTick *screen) {
    const TowerTick *tower = screen->context;
    Lobby *lobby = state;
    TowerChoices *choices = &lobby->choices;
    TowerGuests guests = tower_guests_list(tower->input->records);
    TowerSaves last = tower_guests_saves(tower->input->records, guests.guest[0].id);
    bool has_time = !tower_clock_is_out(tower->clock);
    bool has_guest = has_time && tower_slots_summary(&last, SLOT_AUTO, &lobby->last_guest);
    bool new_is_first = !is_unpaid(tower->player, tower->clock) || !has_guest;
    lobby->has_sprint = tower->input->can_hand_over;
    if (screen->self->argument) {
        tower_choices_add(choices, ROW_RESUME, 0, true);
    }
    if (has_time && new_is_first) {
        tower_choices_add(choices, ROW_NEW, 0, true);
    }
    if (has_guest) {
        tower_choices_add(choices, ROW_GUEST, guests.guest[0].id, true);
    }
    tower_choices_add(choices, ROW_SIGN_IN, 0, true);
    if (!has_time || !new_is_first) {
        tower_choices_add(choices, has_time ? ROW_NEW : ROW_PAY, 0, has_time);
    }
    if (has_time && guests.count > 1) {
        tower_choices_add(choices, ROW_GUESTS, 0, true);
    }
}

static void pay(const ScreenTick *screen) {
    const TowerTick *tower = screen->context;
    events_spend(screen->events, tower->player->seat, PURCHASE_START);
    tower_clock_buy(tower->clock, screen->events);
    tower->player->paid = true;
    screen_replace(screen->stack, TOWER_LOBBY, false);
}

static void choose(TowerRow row, const ScreenTick *screen) {
    if (row.kind == ROW_NEW) {
        screen_open(screen->stack, TOWER_PACKS, 0);
    } else if (row.kind == ROW_GUEST) {
        screen_reset(screen->stack, TOWER_LOADING, -row.value);
    } else if (row.kind == ROW_GUESTS) {
        screen_open(screen->stack, TOWER_LOAD, 0);
    } else if (row.kind == ROW_PAY) {
        pay(screen);
    } else {
        screen_open(screen->stack, TOWER_SIGNING,
                    row.kind == ROW_RESUME ? SIGN_IN_INTERRUPTED : SIGN_IN_RETURNING);
    }
}

/* The start that has just bought the climb's time pays for a sprint instead. */
static void tick_sprint(Lobby *lobby, const ScreenTick *screen) {
    const TowerTick *tower = screen->context;
    bool has_start = tower->clock->timed && tower->player->paid;
    lobby->can_sprint = has_start || tower->input->affordable[PURCHASE_START] > 0;
    int side = buttons_x(screen->pad.pressed);
    if (side != 0 && lobby->on_sprint != (side > 0)) {
        lobby->on_sprint = side > 0;
        events_sound(screen->events, "menu.move", 0);
    } else if (lobby->on_sprint && screen->pad.pressed & (BUTTON_A | BUTTON_START)) {
        events_sound(screen->events, lobby->can_sprint ? "cabinet.start" : "menu.deny", 0);
        if (lobby->can_sprint) {
            events_hand_over(screen->events, tower->player->seat,
                             has_start ? tower->clock->options[TOWER_SECONDS_PER_CREDIT] : 0);
        }
    }
}

static void tick(void *state, const ScreenTick *screen) {
    const TowerTick *tower = screen->context;
    Lobby *lobby = state;
    TowerChoices *choices = &lobby->choices;
    TowerRow *last = &choices->row[choices->count - 1];
    if (last->kind == ROW_PAY) {
        last->enabled = tower->input->affordable[PURCHASE_START] > 0;
    }
    if (lobby->has_sprint) {
        tick_sprint(lobby, screen);
    }
    if (lobby->on_sprint) {
        if (is_unpaid(tower->player, tower->clock) && tower_screen_backs_out(screen, BUTTON_B)) {
            events_over(screen->events);
        }
        return;
    }
    MenuRules rules = {.choose = BUTTON_A | BUTTON_START,
                       .no_back = !is_unpaid(tower->player, tower->clock)};
    MenuAction action = tower_choices_tick(choices, rules, screen);
    if (action == MENU_CHOSEN) {
        choose(tower_choices_row(choices), screen);
    } else if (action == MENU_BACK) {
        events_over(screen->events);
    }
}

/* Someone whose profile was made in another game has no climb to continue. */
static void resume(void *state, const ScreenTick *screen, int result) {
    (void)state;
    const TowerTick *tower = screen->context;
    TowerSaves saves = tower_player_saves(tower->player, tower->input);
    if (result == RESULT_SIGNED_IN) {
        bool has_climb = tower_slots_bytes(&saves, SLOT_AUTO).data;
        screen_reset(screen->stack, has_climb ? TOWER_LOADING : TOWER_PACKS, SLOT_AUTO);
    }
}

static void draw_row(const TowerView *view, const Lobby *lobby, Rect box, TowerRow row,
                     const char *interrupted) {
    Ui *ui = view->ui;
    Rect line = {box.x + 18, box.y + 3, box.w - 24, 19};
    TextStyle style = {.font = FONT_HEADING, .lower = COLOUR_GOLD};
    if (!row.enabled) {
        style = (TextStyle){.font = FONT_HEADING, .colour = COLOUR_DIM, .lower = COLOUR_EDGE};
    }
    text_draw(
        ui, line,
        TR_FILL(ui, phrase_format("tower.row.%s", tower_row_name(row)).text, interrupted).text,
        style);
    if (box.h < SHORT_ROW_H) {
        return;
    }
    line = (Rect){line.x, line.y + line.h, line.w, ICON_PX};
    if (row.kind == ROW_GUEST) {
        tower_view_draw_save(view, line, &lobby->last_guest);
    } else {
        text_draw(ui, line, tr_keyf(ui, "tower.help.%s", tower_row_name(row)),
                  tower_view_text(ALIGN_LEFT, COLOUR_WHITE));
    }
}

static void draw_time(const TowerView *view, const TowerPicture *picture, Rect box) {
    int seconds = tower_clock_seconds(picture->clock);
    const char *key = picture->player->paid ? "tower.lobby.time"
                      : seconds > 0         ? "tower.lobby.owed"
                                            : "tower.lobby.unpaid";
    tower_view_draw_figure(view, (Rect){box.x + 14, box.y + box.h - 18, box.w - 14, 18}, ICON_TIME,
                           TR_FILL(view->ui, key, duration_text(seconds).text).text, COLOUR_CYAN);
}

static void draw_sprint(const TowerView *view, const Lobby *lobby, Rect plate) {
    enum { POSTER_H = 104 };
    Ui *ui = view->ui;
    plate.y -= 4 * lobby->on_sprint;
    if (lobby->on_sprint) {
        canvas_fill(view->canvas, rect_inset(plate, -2),
                    widget_blink(ui) ? COLOUR_WHITE : COLOUR_GOLD);
    }
    tower_chrome_plate(view->canvas, plate, COLOUR_RED);
    Rect box = rect_inset(plate, 5);
    sprint_poster_draw(view, (Rect){box.x, box.y, box.w, POSTER_H}, (int)(ui->tick % INT32_MAX));
    text_draw_wrapped(ui, (Rect){box.x, box.y + POSTER_H + 5, box.w, 3 * LINE_H},
                      tr(ui, "tower.lobby.sprint"), tower_view_text(ALIGN_CENTRE, COLOUR_WHITE));
    Rect row = {box.x + 4, box.y + box.h - 23, box.w - 8, 20};
    const char *call = !lobby->on_sprint ? "new" : lobby->can_sprint ? "go" : "coin";
    if (lobby->on_sprint) {
        tower_view_draw_highlight(view, row, lobby->can_sprint);
    }
    row.x += lobby->on_sprint ? 0 : sine_wave(ui->tick, 40, 3);
    text_draw(ui, row, tr_keyf(ui, "tower.lobby.sprint.%s", call),
              tower_view_text(ALIGN_CENTRE, lobby->on_sprint ? COLOUR_CREAM : COLOUR_GREEN));
}

static void draw(const void *state, const ScreenView *screen, Ui *ui) {
    enum { TIME_H = 22 };
    const TowerPicture *picture = screen->context;
    const Lobby *lobby = state;
    const TowerChoices *choices = &lobby->choices;
    const char *buttons = is_unpaid(picture->player, picture->clock) ? "lobby_unpaid" : NULL;
    TowerView view = tower_screen_backdrop(screen, (TowerBackdrop){buttons});
    int other_h = choices->count > TALL_ROWS_MOST ? SHORT_ROW_H : TALL_ROW_H;
    int height = TALL_ROW_H + (choices->count - 1) * other_h + (view.hud.timed ? TIME_H : 0) + 18;
    height += lobby->has_sprint * HEADING_H;
    Rect plate = {LOBBY_X - LOBBY_W / 2, BAND_BOTTOM - height, LOBBY_W, height};
    if (lobby->has_sprint) {
        plate.x = SCREEN_W - SPRINT_W - LOBBY_W - 2 * SPRINT_GAP;
        draw_sprint(
            &view, lobby,
            (Rect){plate.x + plate.w + SPRINT_GAP, BAND_BOTTOM - SPRINT_H, SPRINT_W, SPRINT_H});
    }
    tower_logo_draw(&view, (Point){plate.x + plate.w / 2, min_int(plate.y / 2 + 4, 90)});
    tower_chrome_plate(view.canvas, plate, view.accent);
    Rect box = rect_inset(plate, 9);
    if (lobby->has_sprint) {
        text_draw(ui, (Rect){box.x, box.y, box.w, LINE_H}, tr(ui, "tower.lobby.climb"),
                  tower_view_text(ALIGN_CENTRE, COLOUR_GOLD));
    }
    for (int i = 0, y = box.y + lobby->has_sprint * HEADING_H; i < choices->count; i++) {
        Rect row = {box.x, y, box.w, (i == choices->menu.cursor ? TALL_ROW_H : other_h) - 1};
        y += row.h + 1;
        if (i == choices->menu.cursor && !lobby->on_sprint) {
            tower_view_draw_highlight(&view, row, choices->row[i].enabled);
        }
        draw_row(&view, state, row, choices->row[i], picture->interrupted);
    }
    if (view.hud.timed) {
        draw_time(&view, picture, box);
    }
}

const Screen TOWER_LOBBY_SCREEN = {
    .name = "lobby",
    .state_size = sizeof(Lobby),
    .traits = TRAIT_CHOICES,
    .enter = enter,
    .tick = tick,
    .resume = resume,
    .draw = draw,
};
