/* The cabinet's latest matches between people, newest first, with the player's own marked. */
#include "games/fighter/session/flow.h"
#include "games/fighter/session/regular.h"
#include "games/fighter/session/replays.h"
#include "ui/menu.h"

enum { ROWS_SHOWN = 7, ROW_X = 20, ROW_Y = 48, ROW_W = 600, ROW_H = 32, ROW_PITCH = 36 };
enum { LIST_SECONDS = 30, SCORE_X = ROW_W / 2 };

typedef struct {
    ArchiveList list;
    Menu menu;
    int profile; /* of the player */
} ReplayList;

static bool is_own(const ReplayList *list, const ReplayLabel *label, int side) {
    return list->profile != GUEST && label->player[side].profile == list->profile;
}

static void find_latest_own(ReplayList *list) {
    for (int i = list->list.count - 1; i >= 0; i--) {
        const ReplayLabel *label = &list->list.entry[i].label;
        if (is_own(list, label, 0) || is_own(list, label, 1)) {
            list->menu.cursor = i;
        }
    }
    list->menu.top =
        clamp_int(list->menu.cursor - ROWS_SHOWN / 2, 0, max_int(list->list.count - ROWS_SHOWN, 0));
}

static void enter(void *state, const ScreenTick *tick) {
    ReplayList *list = state;
    const SessionTick *turn = tick->context;
    archive_list(turn->art->roster, turn->input->records, &list->list);
    for (int i = 0; i < list->list.count; i++) {
        replays_update_names(turn->input->names, &list->list.entry[i].label);
    }
}

static void resume(void *state, const ScreenTick *tick, int verdict) {
    ReplayList *list = state;
    list->list.entry[list->menu.cursor].verdict = (ReplayVerdict)verdict;
    tick->self->ticks_left = LIST_SECONDS * TICKS_PER_SECOND;
    events_music(tick->events, "select");
}

static bool has_time(const Session *session) {
    return session->watching_ticks < WATCHING_TICKS_MOST;
}

static void run(void *state, const ScreenTick *tick) {
    ReplayList *list = state;
    const SessionTick *turn = tick->context;
    int seat = tick->self->argument;
    regular_offer_sign_in(turn, seat);
    if (list->profile != turn->input->seat[seat].profile) {
        list->profile = turn->input->seat[seat].profile;
        find_latest_own(list);
    }
    ArchiveEntry *entry = &list->list.entry[list->menu.cursor];
    MenuRules rules = {max_int(list->list.count, 1), ROWS_SHOWN, .choose = BUTTON_A | BUTTON_START,
                       .disabled = list->list.count == 0 || entry->verdict != REPLAY_SOUND ||
                                   !has_time(turn->session)};
    MenuAction action = menu_tick(&list->menu, rules, &tick->pad, tick->events);
    if (action == MENU_BACK || turn->session->player[seat].repeats) {
        flow_go_back(state, tick);
    } else if (action == MENU_CHOSEN) {
        entry->verdict = replays_fetch(turn, entry->number);
        if (entry->verdict == REPLAY_SOUND) {
            screen_open(tick->stack, STEP_REPLAY, 0);
        }
    }
}

/* Laid out from the middle of the row outwards. */
static void draw_side(const ReplayList *list, const FightArt *art, const ArchiveEntry *entry,
                      int side, Rect row, Ui *ui) {
    const ReplayLabel *label = &entry->label;
    const Team *team = &label->setup.team[side];
    bool lit = label->winner == side && entry->verdict == REPLAY_SOUND;
    int way = side == 0 ? -1 : 1;
    int middle = row.x + SCORE_X;
    for (int member = 0; member < team->count; member++) {
        Rect box = {middle + way * (56 + member * 42) - FACE_SIZE / 2 + 1, row.y + 4, FACE_SIZE - 2,
                    row.h - 8};
        SpriteStyle style = {.flip = side == 1, .tint = RGBA(COLOUR_NIGHT, lit ? 0 : 110)};
        figure_draw_face(art, ui->canvas, look_of_member(team, member), box,
                         lit ? COLOUR_GOLD : COLOUR_INK, style);
    }
    int name_x = middle + way * (70 + team->count * 42) - 28;
    Colour colour = is_own(list, label, side) ? COLOUR_GREEN : lit ? COLOUR_GOLD : COLOUR_EDGE;
    text_draw(ui, (Rect){name_x, row.y, 56, row.h}, replays_name(label, side, ui),
              decor_lettering(FONT_HEADING, ALIGN_CENTRE, colour));
}

static void draw_row(const ReplayList *list, const FightArt *art, int index, Rect row, Ui *ui) {
    const ArchiveEntry *entry = &list->list.entry[index];
    const ReplayLabel *label = &entry->label;
    bool chosen = index == list->menu.cursor;
    bool sound = entry->verdict == REPLAY_SOUND;
    decor_plate(ui->canvas, row, 8, chosen && sound ? COLOUR_WINE : COLOUR_NIGHT,
                chosen ? COLOUR_GOLD : COLOUR_PANEL);
    Rect in = {row.x + 14, row.y, row.w - 28, row.h};
    if (entry->verdict < REPLAY_NEWER) {
        draw_side(list, art, entry, 0, row, ui);
        draw_side(list, art, entry, 1, row, ui);
        text_draw(ui, row, phrase_format("%d-%d", label->wins[0], label->wins[1]).text,
                  decor_lettering(FONT_HEADING, ALIGN_CENTRE, sound ? COLOUR_CYAN : COLOUR_EDGE));
    }
    Phrase when = label->date ? TR_FILL(ui, "fighter.replays.date", NUMBER(label->date / 100 % 100),
                                        NUMBER(label->date % 100))
                              : phrase_format("#%d", entry->number);
    text_draw(ui, in, when.text, (TextStyle){.colour = COLOUR_DIM});
    if (!sound || is_own(list, label, 0) || is_own(list, label, 1)) {
        text_draw(ui, in, tr(ui, sound ? "fighter.replays.own" : "fighter.replays.aside"),
                  (TextStyle){.align = ALIGN_RIGHT, .colour = sound ? COLOUR_GREEN : COLOUR_RED});
    }
}

static Phrase note_of(const ReplayList *list, const Session *session, Ui *ui) {
    const ArchiveEntry *entry = &list->list.entry[list->menu.cursor];
    if (entry->verdict != REPLAY_SOUND) {
        return phrase_format(
            "%s", tr_keyf(ui, "fighter.replays.aside.%s", REPLAY_VERDICT_NAMES[entry->verdict]));
    }
    return TR_FILL(ui, has_time(session) ? "fighter.replays.count" : "fighter.replays.no_time",
                   NUMBER(list->menu.cursor + 1), NUMBER(list->list.count));
}

static void draw(const void *state, const ScreenView *screen, Ui *ui) {
    const ReplayList *list = state;
    const FightView view = fight_view(screen);
    widget_backdrop(ui, COLOUR_CYAN);
    widget_header(ui, tr(ui, "fighter.more.replays"));
    for (int i = 0; i < min_int(list->list.count, ROWS_SHOWN); i++) {
        Rect row = {ease_out(SCREEN_W, ROW_X, view.age - 2 * i, 10), ROW_Y + i * ROW_PITCH, ROW_W,
                    ROW_H};
        draw_row(list, view.art, list->menu.top + i, row, ui);
    }
    TextStyle note = {.align = ALIGN_CENTRE, .colour = COLOUR_CREAM};
    if (list->list.count == 0) {
        widget_panel(ui, (Rect){120, 130, 400, 84}, COLOUR_EDGE);
        text_draw(ui, (Rect){120, 144, 400, 20}, tr(ui, "fighter.replays.none"),
                  widget_gold(FONT_HEADING));
        text_draw_wrapped(ui, (Rect){130, 172, 380, 32}, tr(ui, "fighter.replays.none.about"),
                          note);
    } else {
        text_draw(ui, (Rect){0, 303, SCREEN_W, 16}, note_of(list, view.session, ui).text, note);
    }
    widget_countdown(ui, view.ticks_left);
    const char *hints = list->list.count ? "fighter.replays.hints" : "fighter.replays.hints.none";
    regular_draw_hints(view.session, ui, regular_hints(view.session, ui, hints).text);
}

static void report(const void *state, const ScreenView *screen, Status *status) {
    (void)screen;
    const ReplayList *list = state;
    const ArchiveEntry *entry = &list->list.entry[list->menu.cursor];
    status_int(status, "listed", list->list.count);
    status_int(status, "row", entry->number);
    status_text(status, "verdict", list->list.count ? REPLAY_VERDICT_NAMES[entry->verdict] : NULL);
}

/* The argument is the player's seat. */
const Screen REPLAY_LIST_SCREEN = {
    .name = "replays",
    .state_size = sizeof(ReplayList),
    .seconds = LIST_SECONDS,
    .traits = TAKES_CHALLENGE | IS_BROWSING,
    .enter = enter,
    .tick = run,
    .time_up = flow_go_back,
    .resume = resume,
    .draw = draw,
    .status = report,
};
