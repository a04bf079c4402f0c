/* A regular's own record and ghosts, which they may erase here. The argument is their seat. */
#include "games/fighter/regulars/ghosts.h"
#include "games/fighter/session/flow.h"
#include "games/fighter/session/regular.h"
#include "ui/menu.h"

enum { CELL_W = 46, CELL_H = 60 };
enum { ANSWER_KEEP, ANSWER_ERASE, ANSWERS };

typedef struct {
    FighterTotals totals;
    int place;
    bool asks; /* whether to erase */
    Menu answer;
} RecordPage;

static void enter(void *state, const ScreenTick *tick) {
    RecordPage *page = state;
    const SessionTick *turn = tick->context;
    int seat = tick->self->argument;
    page->totals = totals_read(turn->art->roster, turn->input->seat[seat].records);
    page->place =
        rating_list_place_of(ghosts_sources(turn), turn->session->player[seat].record.rating);
}

static void run(void *state, const ScreenTick *tick) {
    RecordPage *page = state;
    const SessionTick *turn = tick->context;
    int seat = tick->self->argument;
    if (page->asks) {
        MenuAction action =
            menu_tick(&page->answer, (MenuRules){ANSWERS}, &tick->pad, tick->events);
        if (action == MENU_CHOSEN && page->answer.cursor == ANSWER_ERASE) {
            ghosts_erase(turn, seat);
        }
        page->asks = action != MENU_CHOSEN && action != MENU_BACK;
    } else if (tick->pad.pressed & BUTTON_D && turn->session->player[seat].record.ghosts.count) {
        page->asks = true;
        page->answer = (Menu){ANSWER_KEEP};
        events_sound(tick->events, "menu.ok", 0);
    } else if (tick->pad.pressed & (BUTTON_A | BUTTON_B | BUTTON_START)) {
        events_sound(tick->events, "menu.back", 0);
        flow_go_back(state, tick);
    }
}

static void draw_figures(const RecordPage *page, const FightRecord *record, Rect box, Ui *ui) {
    const struct {
        const char *key;
        int value;
    } lines[] = {{"fighter.record.place", page->place},
                 {"fighter.record.wins", record->wins},
                 {"fighter.record.losses", record->losses},
                 {"fighter.record.streak", record->streak},
                 {"fighter.record.best_streak", record->best_streak}};
    widget_panel(ui, box, COLOUR_GOLD);
    text_draw(ui, (Rect){box.x, box.y + 12, box.w, 20}, tr(ui, "fighter.record.rating"),
              decor_lettering(FONT_HEADING, ALIGN_CENTRE, COLOUR_EDGE));
    text_draw(ui, (Rect){box.x, box.y + 34, box.w, 40}, NUMBER(record->rating),
              widget_gold(FONT_LARGE));
    for (int i = 0; i < COUNT_OF(lines); i++) {
        Rect line = {box.x + 14, box.y + 88 + i * 22, box.w - 28, 20};
        bool unplaced = i == 0 && record->wins + record->losses == 0;
        canvas_fill(ui->canvas, (Rect){line.x, line.y - 1, line.w, 1}, RGBA(COLOUR_EDGE, 90));
        text_draw(ui, line, tr(ui, lines[i].key), (TextStyle){.colour = COLOUR_DIM});
        text_draw(ui, line, unplaced ? "-" : NUMBER(lines[i].value),
                  (TextStyle){.font = FONT_HEADING, .align = ALIGN_RIGHT});
    }
    text_draw_wrapped(ui, (Rect){box.x + 10, box.y + 212, box.w - 20, 44},
                      tr(ui, "fighter.record.about"),
                      (TextStyle){.align = ALIGN_CENTRE, .colour = COLOUR_DIM});
}

static void draw_wins(const FightArt *art, const FighterTotals *totals, Rect box, Ui *ui) {
    int count = art->playable_count + (art->boss >= 0 && totals->rounds[art->boss] > 0);
    int columns = (count + 1) / 2;
    int x = box.x + (box.w - columns * CELL_W + CELL_W - FACE_SIZE) / 2;
    widget_panel(ui, box, COLOUR_EDGE);
    text_draw(ui, (Rect){box.x, box.y + 8, box.w, 16}, tr(ui, "fighter.record.by_fighter"),
              (TextStyle){.align = ALIGN_CENTRE, .colour = COLOUR_CREAM});
    for (int i = 0; i < count; i++) {
        int character = i < art->playable_count ? art->playable[i] : art->boss;
        bool played = totals->rounds[character] + totals->wins[character] > 0;
        Rect face = {x + i % columns * CELL_W, box.y + 30 + i / columns * CELL_H, FACE_SIZE,
                     FACE_SIZE};
        figure_draw_face(art, ui->canvas, (Look){character}, face,
                         played ? COLOUR_GOLD : COLOUR_NIGHT,
                         (SpriteStyle){.tint = RGBA(COLOUR_NIGHT, played ? 0 : 170)});
        text_draw(ui, (Rect){face.x - 3, face.y + face.h + 2, CELL_W, 14},
                  played ? NUMBER(totals->wins[character]) : "",
                  (TextStyle){.align = ALIGN_CENTRE});
    }
}

static void draw_ghosts(const FightView *view, const FightRecord *record, Rect box, Ui *ui) {
    widget_panel(ui, box, GHOST_THEME.mid);
    for (int i = 0; i < GHOSTS_A_PROFILE; i++) {
        Rect face = {box.x + 16 + i * CELL_W, box.y + (box.h - FACE_SIZE) / 2, FACE_SIZE,
                     FACE_SIZE};
        if (i < record->ghosts.count) {
            figure_draw_face(view->art, ui->canvas,
                             look_as_ghost(look_of_member(&record->ghosts, i), true), face,
                             GHOST_THEME.light, (SpriteStyle){0});
        } else {
            canvas_fill(ui->canvas, face, COLOUR_NIGHT);
        }
    }
    Rect words = {box.x + 166, box.y + 14, box.w - 176, 20};
    text_draw(ui, words, tr(ui, "fighter.record.ghosts"),
              decor_lettering(FONT_HEADING, ALIGN_LEFT, GHOST_THEME.mid));
    const char *key = !ghosts_are_on(view->session) ? "fighter.record.ghosts.off"
                      : record->ghosts.count > 0    ? "fighter.record.ghosts.results"
                                                    : "fighter.record.ghosts.none";
    text_draw_wrapped(
        ui, (Rect){words.x, words.y + 24, words.w, 44},
        TR_FILL(ui, key, NUMBER(record->ghost_wins), NUMBER(record->ghost_losses)).text,
        (TextStyle){0});
}

static void draw_question(const Menu *answer, Ui *ui) {
    Rect box = {170, 110, 300, 132};
    canvas_fill(ui->canvas, SCREEN_BOX, RGBA(COLOUR_INK, 170));
    widget_panel(ui, box, COLOUR_RED);
    text_draw_wrapped(ui, (Rect){box.x + 12, box.y + 14, box.w - 24, 56},
                      tr(ui, "fighter.record.erase.question"), (TextStyle){.align = ALIGN_CENTRE});
    for (int i = 0; i < ANSWERS; i++) {
        widget_menu_row(
            ui, (Rect){box.x + 50, box.y + 74 + i * 22, box.w - 100, 20},
            tr(ui, i == ANSWER_KEEP ? "fighter.record.erase.no" : "fighter.record.erase.yes"), NULL,
            i == answer->cursor, true);
    }
}

static void draw(const void *state, const ScreenView *screen, Ui *ui) {
    const RecordPage *page = state;
    const FightView view = fight_view(screen);
    const Player *player = &view.session->player[view.argument];
    widget_backdrop(ui, COLOUR_CYAN);
    widget_header(ui, TR_FILL(ui, "fighter.record.title", player->initials).text);
    draw_figures(page, &player->record, (Rect){16, 50, 204, 264}, ui);
    draw_wins(view.art, &page->totals, (Rect){232, 50, 392, 160}, ui);
    draw_ghosts(&view, &player->record, (Rect){232, 220, 392, 94}, ui);
    if (page->asks) {
        draw_question(&page->answer, ui);
    }
    widget_countdown(ui, view.ticks_left);
    regular_draw_hints(view.session, ui,
                       tr(ui, page->asks                    ? "fighter.more.hints"
                              : player->record.ghosts.count ? "fighter.record.hints.erase"
                                                            : "fighter.record.hints"));
}

const Screen RECORD_SCREEN = {
    .name = "record",
    .state_size = sizeof(RecordPage),
    .seconds = 30,
    .traits = TAKES_CHALLENGE | IS_BROWSING,
    .enter = enter,
    .tick = run,
    .time_up = flow_go_back,
    .draw = draw,
};
