#include "games/tower/screens/choices.h"

#include <assert.h>

static const char *const NAMES[ROW_KINDS] = {
    [ROW_NEW] = "new",
    [ROW_PAY] = "pay",
    [ROW_RESUME] = "resume",
    [ROW_GUEST] = "guest",
    [ROW_GUESTS] = "guests",
    [ROW_SIGN_IN] = "sign_in",
    [ROW_TOOLS] = "tools",
    [ROW_FLOORS] = "floors",
    [ROW_STAIRS_UP] = "stairs_up",
    [ROW_STAIRS_DOWN] = "stairs_down",
    [ROW_POINTER] = "pointer",
    [ROW_NOTEBOOK] = "notebook",
    [ROW_FAIRY] = "fairy",
    [ROW_HINT] = "hint",
    [ROW_GO_BACK] = "go_back",
    [ROW_CLOSE] = "close",
    [ROW_SAVE] = "save",
    [ROW_LOAD] = "load",
    [ROW_RESTART] = "restart",
    [ROW_LEAVE] = "leave",
    [ROW_BUY] = "buy",
    [ROW_UNDO] = "undo",
    [ROW_BACK] = "back",
    [ROW_CONFIRM] = "confirm",
    [ROW_SIGN_UP] = "sign_up",
    [ROW_STAY_GUEST] = "stay_guest",
};

void tower_choices_add(TowerChoices *choices, TowerRowKind kind, int value, bool enabled) {
    assert(choices->count < CHOICES_MOST);
    choices->row[choices->count++] = (TowerRow){kind, value, enabled};
}

MenuAction tower_choices_tick(TowerChoices *choices, MenuRules rules, const ScreenTick *tick) {
    rules.count = choices->count;
    rules.disabled = !tower_choices_row(choices).enabled;
    return menu_tick(&choices->menu, rules, &tick->pad, tick->events);
}

const TowerChoices *tower_choices_on_show(const ScreenStack *stack) {
    bool has_choices = TOWER_SCREEN_TABLE[screen_top(stack)]->traits & TRAIT_CHOICES;
    return has_choices ? screen_top_state(stack) : NULL;
}

const char *tower_row_name(TowerRow row) {
    return NAMES[row.kind];
}

const char *tower_row_label(const TowerView *view, TowerRow row) {
    return tr_keyf(view->ui, "tower.row.%s", tower_row_name(row));
}

void tower_choices_draw(const TowerView *view, const TowerChoices *choices, Rect box, int row_h) {
    for (int i = 0; i < choices->count; i++) {
        widget_menu_row(view->ui, (Rect){box.x, box.y + i * row_h, box.w, row_h - 1},
                        tower_row_label(view, choices->row[i]), NULL, i == choices->menu.cursor,
                        choices->row[i].enabled);
    }
}

void tower_choices_draw_question(const TowerView *view, const TowerChoices *choices,
                                 const char *name) {
    enum { ROW_H = 22 };
    Rect box =
        tower_view_draw_notice(view, tr_keyf(view->ui, "tower.title.%s", name),
                               tr_keyf(view->ui, "tower.ask.%s", name), choices->count * ROW_H);
    tower_choices_draw(view, choices, box, ROW_H);
}

static void draw_scroll_bar(const TowerView *view, const TowerChoices *choices, Rect box) {
    Rect track = {box.x + box.w + 1, box.y, 3, box.h};
    canvas_fill(view->canvas, track, COLOUR_INK);
    canvas_fill(view->canvas,
                (Rect){track.x, track.y + track.h * choices->menu.top / choices->count, track.w,
                       track.h * CHOICES_SHOWN / choices->count},
                COLOUR_GOLD);
}

void tower_choices_draw_list(const TowerView *view, const TowerChoices *choices, TowerList list) {
    int shown = min_int(choices->count, CHOICES_SHOWN);
    Rect box = tower_view_draw_window(
        view, tower_view_centred(MAP_PX - 8, WINDOW_EXTRA_H + shown * list.row_h), list.title);
    for (int i = 0; i < shown; i++) {
        int index = choices->menu.top + i;
        Rect row = {box.x, box.y + i * list.row_h, box.w, list.row_h};
        if (index == choices->menu.cursor) {
            tower_view_draw_highlight(view, row, choices->row[index].enabled);
        }
        list.draw_row(view, list.context, row, index);
    }
    if (choices->count > shown) {
        draw_scroll_bar(view, choices, box);
    }
}
