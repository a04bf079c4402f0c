/* Ghost battle: the ghosts by rating, of which each can be beaten once. A credit lasts for as many
 * wins as a ladder has matches. */
#include <stdlib.h>

#include "games/fighter/regulars/ghosts.h"
#include "games/fighter/regulars/opponents.h"
#include "games/fighter/session/flow.h"
#include "games/fighter/session/matchmaking.h"
#include "games/fighter/session/seats.h"
#include "ui/menu.h"

enum { ROWS_SHOWN = 8, ROW_X = 16, ROW_Y = 48, ROW_W = 300, ROW_H = 30, ROW_PITCH = 34 };
enum { FAREWELL_SECONDS = 6 };

typedef struct {
    RatingList ratings;
    Menu menu;
    int fighter; /* of the ghost under the cursor */
    int seat, profile;
    int wins_most;
} GhostList;

static bool is_beaten(const Player *player, int id) {
    for (int i = 0; i < player->ghosts_beaten; i++) {
        if (player->beaten_ghost[i] == id) {
            return true;
        }
    }
    return false;
}

static bool is_over(const GhostList *list, const Session *session) {
    return session->player[list->seat].ghosts_beaten >= list->wins_most;
}

/* The one rated nearest to the player that is still to be beaten; their own comes last. */
static int fairest(const GhostList *list, const Player *player) {
    enum { OWN_GAP = 10000 };
    int chosen = 0;
    int least = INT32_MAX;
    for (int i = 0; i < list->ratings.count; i++) {
        const RatedPlayer *entry = &list->ratings.entry[i];
        int gap = entry->id == list->profile ? OWN_GAP : abs(entry->rating - player->record.rating);
        if (gap < least && !is_beaten(player, entry->id)) {
            chosen = i;
            least = gap;
        }
    }
    return chosen;
}

static void enter(void *state, const ScreenTick *tick) {
    GhostList *list = state;
    const SessionTick *turn = tick->context;
    list->seat = seats_find(turn->session, SEAT_PLAYING);
    list->profile = turn->input->seat[list->seat].profile;
    const Player *player = &turn->session->player[list->seat];
    opponents_list(turn, list->seat, &list->ratings);
    /* The operator may have switched ghosts off since this game was paid for. */
    if (list->ratings.count == 0 || !ghosts_are_on(turn->session)) {
        turn->session->mode = MODE_SINGLE;
        matchmaking_rung(turn->art, turn->session, list->seat);
        screen_replace(tick->stack, STEP_LADDER, 0);
        return;
    }
    int left = 0;
    for (int i = 0; i < list->ratings.count; i++) {
        left += !is_beaten(player, list->ratings.entry[i].id);
    }
    list->wins_most =
        min_int(turn->session->option[FIGHT_OPTION_MATCHES], player->ghosts_beaten + left);
    list->menu.cursor = fairest(list, player);
    list->menu.top = clamp_int(list->menu.cursor - ROWS_SHOWN / 2, 0,
                               max_int(list->ratings.count - ROWS_SHOWN, 0));
    if (is_over(list, turn->session)) {
        tick->self->ticks_left = FAREWELL_SECONDS * TICKS_PER_SECOND;
        events_music(tick->events, "victory");
    }
}

static void choose(void *state, const ScreenTick *tick) {
    GhostList *list = state;
    const SessionTick *turn = tick->context;
    const Player *player = &turn->session->player[list->seat];
    if (is_over(list, turn->session)) {
        seats_dismiss(turn, list->seat);
        flow_next_screen(turn);
        return;
    }
    if (is_beaten(player, list->ratings.entry[list->menu.cursor].id)) {
        list->menu.cursor = fairest(list, player);
        list->fighter = 0;
    }
    opponents_challenge(turn, list->seat, &list->ratings.entry[list->menu.cursor], list->fighter);
    flow_to_match(turn->session);
}

static void run(void *state, const ScreenTick *tick) {
    GhostList *list = state;
    const Session *session = ((const SessionTick *)tick->context)->session;
    if (is_over(list, session)) {
        return;
    }
    const RatedPlayer *entry = &list->ratings.entry[list->menu.cursor];
    MenuRules rules = {list->ratings.count,
                       ROWS_SHOWN,
                       .choose = BUTTON_A | BUTTON_START,
                       .no_back = true,
                       .disabled = is_beaten(&session->player[list->seat], entry->id),
                       .choose_sound = "fight.pick"};
    MenuAction action = menu_tick(&list->menu, rules, &tick->pad, tick->events);
    int turn = buttons_y(tick->pad.held) ? 0 : buttons_x(tick->pad.repeated);
    if (action == MENU_CHOSEN) {
        choose(state, tick);
    } else if (action == MENU_MOVED) {
        list->fighter = 0;
    } else if (turn != 0 && entry->fighters.count > 1) {
        list->fighter = wrap_int(list->fighter + turn, entry->fighters.count);
        events_sound(tick->events, "menu.move", 0);
    }
}

static void draw_row(const GhostList *list, const FightView *view, int index, Rect row, Ui *ui) {
    const RatedPlayer *entry = &list->ratings.entry[index];
    bool chosen = index == list->menu.cursor;
    bool beaten = is_beaten(&view->session->player[list->seat], entry->id);
    decor_plate(ui->canvas, row, 8, chosen ? RGB(0x1c6098) : COLOUR_NIGHT,
                chosen ? COLOUR_GOLD : COLOUR_PANEL);
    Look look =
        look_with_mood(look_of_member(&entry->fighters, 0), beaten ? MOOD_BEATEN : MOOD_CONFIDENT);
    figure_draw_face(view->art, ui->canvas, look,
                     (Rect){row.x + 14, row.y + 3, FACE_SIZE, row.h - 6}, COLOUR_INK,
                     (SpriteStyle){.tint = RGBA(COLOUR_NIGHT, beaten ? 150 : 0)});
    Rect in = {row.x + 64, row.y, row.w - 78, row.h};
    Colour lower = rated_is_house(entry) || beaten ? COLOUR_EDGE : GHOST_THEME.mid;
    Phrase name = rated_is_house(entry) ? TR_FILL(ui, "fighter.ghosts.house", NUMBER(-entry->id))
                                        : phrase_format("%s", entry->initials);
    text_draw(ui, in, name.text, decor_lettering(FONT_HEADING, ALIGN_LEFT, lower));
    text_draw(ui, in, NUMBER(entry->rating),
              decor_lettering(FONT_HEADING, ALIGN_RIGHT, beaten ? COLOUR_EDGE : COLOUR_GOLD));
    if (beaten || entry->id == list->profile) {
        text_draw(
            ui, (Rect){in.x + 100, in.y, 64, in.h},
            tr(ui, beaten ? "fighter.ghosts.beaten" : "fighter.ghosts.own"),
            (TextStyle){.align = ALIGN_RIGHT, .colour = beaten ? COLOUR_GREEN : COLOUR_CREAM});
    }
}

static void draw_rows(const GhostList *list, const FightView *view, Ui *ui) {
    int shown = min_int(list->ratings.count, ROWS_SHOWN);
    for (int i = 0; i < shown; i++) {
        int index = list->menu.top + i;
        int x = ROW_X + (index == list->menu.cursor ? ease_out(0, 10, list->menu.still, 6) : 0);
        draw_row(list, view, index, (Rect){x, ROW_Y + i * ROW_PITCH, ROW_W, ROW_H}, ui);
    }
    if (list->ratings.count > shown) {
        int track = ROWS_SHOWN * ROW_PITCH - 4;
        canvas_fill(ui->canvas, (Rect){5, ROW_Y, 3, track}, COLOUR_PANEL);
        canvas_fill(ui->canvas,
                    (Rect){5, ROW_Y + track * list->menu.top / list->ratings.count, 3,
                           track * shown / list->ratings.count},
                    GHOST_THEME.light);
    }
}

static void draw_ghost(const GhostList *list, const FightView *view, Ui *ui) {
    const RatedPlayer *entry = &list->ratings.entry[list->menu.cursor];
    Look look = look_as_ghost(look_of_member(&entry->fighters, list->fighter), true);
    Point at = {ease_out(560, 490, list->menu.still, 10), 312 + sine_wave(view->age, 150, 3)};
    sprite_draw_styled(ui->canvas, figure_portrait(view->art, look), at,
                       (SpriteStyle){.flip = true});
    Rect plate = {344, 250, 284, 66};
    decor_plate(ui->canvas, plate, 10, COLOUR_NIGHT, GHOST_THEME.mid);
    text_draw(ui, (Rect){plate.x, plate.y + 6, plate.w, 20}, ghosts_title(ui, entry).text,
              decor_lettering(FONT_HEADING, ALIGN_CENTRE, GHOST_THEME.mid));
    const char *name = figure_name(view->art, ui, look.character);
    text_draw(ui, (Rect){plate.x, plate.y + 28, plate.w, 14},
              phrase_format(entry->fighters.count > 1 ? "←  %s  →" : "%s", name).text,
              (TextStyle){.align = ALIGN_CENTRE, .colour = COLOUR_CREAM});
    const char *key = rated_is_house(entry)              ? "fighter.ghosts.house.about"
                      : entry->id == list->profile       ? "fighter.ghosts.own.about"
                      : entry->wins + entry->losses == 0 ? "fighter.ghosts.untried"
                                                         : "fighter.ghosts.results";
    text_draw(ui, (Rect){plate.x + 6, plate.y + 45, plate.w - 12, 14},
              TR_FILL(ui, key, NUMBER(entry->wins), NUMBER(entry->losses)).text,
              (TextStyle){.align = ALIGN_CENTRE, .colour = COLOUR_DIM});
}

static void draw_farewell(const GhostList *list, const FightView *view, Ui *ui) {
    const Team *team = &view->session->player[list->seat].team;
    sprite_draw_styled(ui->canvas, figure_portrait(view->art, look_of_member(team, 0)),
                       (Point){490, 312}, (SpriteStyle){.flip = true});
    Rect plate = {344, 262, 284, 54};
    decor_plate(ui->canvas, plate, 10, COLOUR_WINE, COLOUR_GOLD);
    text_draw(ui, plate, tr(ui, "fighter.ghosts.done"), widget_gold(FONT_HEADING));
}

static void draw(const void *state, const ScreenView *screen, Ui *ui) {
    const GhostList *list = state;
    const FightView view = fight_view(screen);
    const Player *player = &view.session->player[list->seat];
    bool over = is_over(list, view.session) || player->standing == SEAT_EMPTY;
    canvas_gradient(ui->canvas, SCREEN_BOX, COLOUR_INK, GHOST_THEME.dark);
    decor_rays(ui->canvas, (Point){490, 150}, RGBA(GHOST_THEME.light, 20), view.age);
    decor_embers(ui->canvas, (Rect){330, 40, 310, 280}, GHOST_THEME.light, view.age);
    (over ? draw_farewell : draw_ghost)(list, &view, ui);
    decor_footer(ui->canvas);
    draw_rows(list, &view, ui);
    int match = over ? list->wins_most : player->ghosts_beaten + 1;
    widget_header(ui,
                  TR_FILL(ui, "fighter.ghosts.title", NUMBER(match), NUMBER(list->wins_most)).text);
    if (!over) {
        widget_countdown(ui, view.ticks_left);
        widget_hints(ui, tr(ui, "fighter.ghosts.hints"));
    }
}

static void report(const void *state, const ScreenView *screen, Status *status) {
    (void)screen;
    const GhostList *list = state;
    status_int(status, "listed", list->ratings.count);
    status_text(status, "row", rated_status_name(&list->ratings.entry[list->menu.cursor]));
}

const Screen GHOST_LIST_SCREEN = {
    .name = "ghosts",
    .state_size = sizeof(GhostList),
    .seconds = 25,
    .music = "select",
    .traits = TAKES_CHALLENGE,
    .enter = enter,
    .tick = run,
    .time_up = choose,
    .draw = draw,
    .status = report,
};
