/* Asking the fairy: what she can see, and her offer of a hint or of a way back. The clock stands,
 * since the player may be waiting for her. */
#include "games/tower/saves/checkpoints.h"
#include "games/tower/screens/choices.h"

enum { OFFER_ROW, BACK_ROW };

static TowerRow offer_of(const TowerFairy *fairy) {
    if (fairy_is_worried(fairy)) {
        return (TowerRow){ROW_GO_BACK, fairy->good_floor, fairy->good_floor != NO_FLOOR};
    }
    return (TowerRow){ROW_HINT, 0, fairy_verdict(fairy) == VERDICT_WIN};
}

/* Neither offer should be taken by a stray press, unless it is a hint that costs nothing more. */
static void enter(void *state, const ScreenTick *screen) {
    const TowerTick *tower = screen->context;
    TowerChoices *choices = state;
    TowerRow offer = offer_of(&tower->climb->fairy);
    tower_choices_add(choices, offer.kind, offer.value, offer.enabled);
    tower_choices_add(choices, ROW_CLOSE, 0, true);
    choices->menu.cursor =
        offer.kind == ROW_HINT && tower->climb->run.hinted ? OFFER_ROW : BACK_ROW;
}

static void go_back(const TowerTick *tower, int floor) {
    TowerClimb *climb = tower->climb;
    TowerSaves saves = tower_climb_saves(tower);
    if (!tower_checkpoints_read(&saves, tower_climb_pack(tower), &climb->run, floor,
                                &climb->state)) {
        tower_climb_deny(tower, TOAST_NO_SAVE);
        return;
    }
    if (saves.records) {
        tower_slots_set_aside(tower->events, &saves);
    }
    tower_climb_take_up(tower, climb->place);
    tower_climb_toast(climb, TOAST_FLOOR, 0);
    events_sound(tower->events, "tower.load", 0);
}

static void tick(void *state, const ScreenTick *screen) {
    const TowerTick *tower = screen->context;
    TowerClimb *climb = tower->climb;
    TowerChoices *choices = state;
    TowerRow offer = offer_of(&climb->fairy);
    choices->menu.cursor =
        offer.kind == choices->row[OFFER_ROW].kind ? choices->menu.cursor : BACK_ROW;
    choices->row[OFFER_ROW] = offer;
    MenuAction action = tower_choices_tick(choices, (MenuRules){0}, screen);
    TowerRowKind chosen = action == MENU_CHOSEN ? tower_choices_row(choices).kind : ROW_KINDS;
    if (chosen == ROW_HINT) {
        climb->run.hinted = true;
        tower_climb_save(tower, SLOT_AUTO);
        screen_replace(screen->stack, TOWER_HINT, 0);
    } else if (chosen == ROW_GO_BACK) {
        go_back(tower, offer.value);
        screen_reset(screen->stack, TOWER_PLAY, JOURNEY_NONE);
    } else if (chosen == ROW_CLOSE || action == MENU_BACK) {
        screen_reset(screen->stack, TOWER_PLAY, JOURNEY_NONE);
    }
}

static Phrase floor_label(const TowerView *view, int floor) {
    return tower_view_floor_label(view->ui, view->pack->floor[floor].number);
}

/* What she adds to her verdict: the price of a hint, or where she could take the hero back to. */
static Phrase offer_words(const TowerView *view, const TowerClimb *climb) {
    const TowerFairy *fairy = &climb->fairy;
    if (fairy_verdict(fairy) == VERDICT_NONE) {
        return phrase_format("%s", tr(view->ui, "tower.fairy.clock_stands"));
    }
    if (!fairy_is_worried(fairy)) {
        const char *key = !climb->run.ranked  ? "free_hint"
                          : climb->run.hinted ? "marked"
                                              : "will_mark";
        return phrase_format("%s", tr_keyf(view->ui, "tower.fairy.%s", key));
    }
    if (fairy->good_floor == NO_FLOOR) {
        return phrase_format("%s", tr(view->ui, fairy->has_searched ? "tower.fairy.no_floor"
                                                                    : "tower.fairy.seeking"));
    }
    return TR_FILL(view->ui, fairy->has_searched ? "tower.fairy.last_floor" : "tower.fairy.so_far",
                   floor_label(view, fairy->good_floor).text);
}

static void draw_words(const TowerView *view, const TowerClimb *climb, Rect box) {
    enum { WORDS_X = FAIRY_FACE_PX + 12 };
    Ui *ui = view->ui;
    FairyVerdict verdict = fairy_verdict(&climb->fairy);
    const char *name = fairy_verdict_name(verdict);
    Rect words = {box.x + WORDS_X, box.y + 4, box.w - WORDS_X - 2, 2 * LINE_H};
    const char *headline = tr_keyf(ui, "tower.fairy.%s", name);
    text_draw_wrapped(ui, words, headline,
                      tower_view_text(ALIGN_LEFT, tower_fairy_colour(verdict)));
    words.y += text_line_count(ui, FONT_TEXT, headline, words.w) * LINE_H + 6;
    words.h = box.y + FAIRY_FACE_PX + LINE_H / 2 - words.y;
    text_draw_wrapped(ui, words, tr_keyf(ui, "tower.fairy.%s.more", name),
                      tower_view_text(ALIGN_LEFT, COLOUR_WHITE));
}

static void draw(const void *state, const ScreenView *screen, Ui *ui) {
    enum { WINDOW_W = 328, ROW_H = 22, OFFER_Y = FAIRY_FACE_PX + 16, ROWS_Y = OFFER_Y + 42 };
    const TowerChoices *choices = state;
    const TowerClimb *climb = ((const TowerPicture *)screen->context)->climb;
    TowerView view = tower_screen_backdrop(screen, (TowerBackdrop){.dims_map = true});
    Rect box = tower_view_draw_window(
        &view, tower_view_centred(WINDOW_W, WINDOW_EXTRA_H + ROWS_Y + choices->count * ROW_H),
        tr(ui, "tower.title.fairy"));
    tower_fairy_draw_face(&view, (Point){box.x + 2, box.y + 2}, fairy_verdict(&climb->fairy));
    draw_words(&view, climb, box);
    tower_chrome_rule(view.canvas, (Point){box.x, box.y + OFFER_Y - 4}, box.w, view.accent);
    Phrase offer = offer_words(&view, climb);
    int lines = text_line_count(ui, FONT_TEXT, offer.text, box.w);
    text_draw_wrapped(
        ui, (Rect){box.x, box.y + OFFER_Y + 5 + (lines < 2) * LINE_H / 2, box.w, 2 * LINE_H},
        offer.text, tower_view_text(ALIGN_CENTRE, COLOUR_CREAM));
    for (int i = 0; i < choices->count; i++) {
        TowerRow row = choices->row[i];
        Phrase label =
            row.kind == ROW_GO_BACK && row.enabled
                ? TR_FILL(ui, "tower.fairy.go_back_to", floor_label(&view, row.value).text)
                : phrase_format("%s", tower_row_label(&view, row));
        widget_menu_row(ui, (Rect){box.x, box.y + ROWS_Y + i * ROW_H, box.w, ROW_H - 1}, label.text,
                        NULL, i == choices->menu.cursor, row.enabled);
    }
}

const Screen TOWER_FAIRY_SCREEN = {
    .name = "fairy",
    .state_size = sizeof(TowerChoices),
    .traits = TRAIT_CHOICES,
    .enter = enter,
    .tick = tick,
    .draw = draw,
};
