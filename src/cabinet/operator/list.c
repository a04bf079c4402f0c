#include "cabinet/operator/list.h"

#include "base/utf8.h"
#include "cabinet/operator/confirm_page.h"
#include "ui/widgets.h"

enum {
    ROWS_SHOWN = 13,
    ROW_H = 17,
    MARGIN = 7,
    PANEL_H = ROWS_SHOWN * ROW_H + 2 * MARGIN,
    HELP_LINES = 3,
    DONE_TICKS = 2 * TICKS_PER_SECOND,
};

static const Rect PANEL = {60, 40, 520, PANEL_H};
static const Rect HELP = {40, 281, 560, 44};

/* A page as it stands now. */
typedef struct {
    const ListPage *page;
    ListView view;
    int back; /* the index of the last row, which goes back */
    bool is_first_page;
} Listing;

static Listing listing_of(const void *state, const ScreenView *view) {
    Listing listing = {(const ListPage *)view->table[view->self->id],
                       {SCREEN_PARTS(view), state, view->self->argument},
                       .is_first_page = view->self->id == PAGE_MAIN};
    listing.back = listing.page->count ? listing.page->count(&listing.view) : listing.page->rows;
    return listing;
}

static Listing listing_on_tick(const void *state, const ScreenTick *tick) {
    return listing_of(state, &(ScreenView){tick->table, tick->stack, tick->context, tick->self});
}

static ListRow row_at(const Listing *listing, Ui *ui, int index) {
    ListRow row = {0};
    if (index < listing->back) {
        row.read_only = !listing->page->act;
        listing->page->describe(&listing->view, ui, index, &row);
    } else {
        row_name(&row, listing->is_first_page ? "exit" : "back");
    }
    if (!row.label.text[0]) {
        row.label = page_text(ui, row.key);
    }
    Phrase help_key = phrase_format("operator.%s.help", row.key);
    const char *help = catalog_find(ui->catalog, help_key.text, ui->language);
    if (help && !row.help.text[0]) {
        row.help = phrase_format("%s", help);
    }
    return row;
}

static void act(ListState *list, const Listing *listing, const ScreenTick *tick, int turn) {
    if (listing->page->act) {
        listing->page->act(&(ListChoice){listing->view.parts, list, listing->view.argument,
                                         list->menu.cursor, turn, tick});
    }
}

void list_tick(void *state, const ScreenTick *tick) {
    ListState *list = state;
    Listing listing = listing_on_tick(state, tick);
    ListRow row = row_at(&listing, context_ui(tick->context), list->menu.cursor);
    bool on_back = list->menu.cursor >= listing.back;
    list->done_ticks = max_int(list->done_ticks - 1, 0);
    Pad pad = tick->pad;
    if (row.read_only) {
        pad.pressed &= (Buttons)~BUTTON_A;
    }
    MenuRules rules = {.count = listing.back + 1,
                       .shown = ROWS_SHOWN - (listing.page->caption != NULL),
                       .disabled = row.disabled,
                       .adjustable = row.adjustable,
                       .choose_sound = on_back ? "menu.back" : NULL};
    MenuAction action = menu_tick(&list->menu, rules, &pad, tick->events);
    if (action == MENU_BACK || (action == MENU_CHOSEN && on_back)) {
        screen_close(tick->stack, 0);
    } else if (action == MENU_CHOSEN && row.asks_first) {
        confirm_open(tick, &(Question){row.label, row.help});
    } else if (action == MENU_CHOSEN || menu_adjustment(action) != 0) {
        act(list, &listing, tick, menu_adjustment(action));
    }
}

void list_resume(void *state, const ScreenTick *tick, int result) {
    ListState *list = state;
    Listing listing = listing_on_tick(state, tick);
    if (result == CONFIRM_AGREED && list->menu.cursor < listing.back) {
        act(list, &listing, tick, 0);
        list->done_ticks = tick->stack->change_count == 0 ? DONE_TICKS : 0;
    }
}

static void describe_item(const void *context, Ui *ui, int index, MenuItem *item) {
    ListRow row = row_at(context, ui, index);
    *item = (MenuItem){row.label, row.value, row.first_value, row.disabled, row.adjustable};
}

/* A problem's text holds paths and words of the user's, so it may be any length. */
static void draw_help(Ui *ui, Phrase help) {
    const char *excess = text_line_start(ui, FONT_TEXT, help.text, HELP.w, HELP_LINES);
    help.text[excess - help.text] = '\0';
    text_draw_wrapped(ui, HELP, help.text,
                      (TextStyle){.align = ALIGN_CENTRE, .colour = COLOUR_CREAM});
}

static void describe_caption(const void *context, Ui *ui, int index, MenuItem *item) {
    (void)index;
    const Listing *listing = context;
    listing->page->caption(&listing->view, ui, item);
}

static void draw_rows(Ui *ui, const Listing *listing, const Menu *menu) {
    enum { NO_CURSOR = -1, LIFT = 3 };
    Rect box = rect_inset(PANEL, MARGIN);
    widget_panel(ui, PANEL, COLOUR_EDGE);
    if (listing->page->caption) {
        Rect line = {box.x, box.y - LIFT, box.w, ROW_H};
        canvas_fill(ui->canvas, line, COLOUR_INK);
        canvas_fill(ui->canvas, (Rect){line.x, line.y + line.h, line.w, 1}, COLOUR_EDGE);
        menu_draw(ui, &(Menu){NO_CURSOR}, &(MenuList){line, ROW_H, 1, describe_caption, listing});
        box.y += ROW_H;
        box.h -= ROW_H;
    }
    menu_draw(ui, menu, &(MenuList){box, ROW_H, listing->back + 1, describe_item, listing});
}

static const char *hints_key(const ListRow *row) {
    if (row->read_only || row->disabled) {
        return "operator.hints.read";
    }
    return row->adjustable ? "operator.hints.adjust" : "operator.hints";
}

void list_draw(const void *state, const ScreenView *view, Ui *ui) {
    const ListState *list = state;
    Listing listing = listing_of(state, view);
    const ListPage *page = listing.page;
    page_draw_frame(ui, page->heading ? page->heading(&listing.view, ui)
                                      : tr_keyf(ui, "operator.%s", page->screen.name));
    draw_rows(ui, &listing, &list->menu);
    ListRow chosen = row_at(&listing, ui, list->menu.cursor);
    if (list->done_ticks > 0) {
        text_draw(ui, HELP, tr(ui, "operator.done"), widget_gold(FONT_HEADING));
    } else {
        draw_help(ui, chosen.help);
    }
    widget_hints(ui, tr(ui, hints_key(&chosen)));
}

void list_status(const void *state, const ScreenView *view, Status *status) {
    const ListState *list = state;
    Listing listing = listing_of(state, view);
    ListRow row = row_at(&listing, context_ui(view->context), list->menu.cursor);
    status_text(status, "row", row.key);
    status_text(status, "value", row.value.text);
    status_bool(status, "enabled", !row.disabled);
}

void row_name(ListRow *row, const char *key) {
    utf8_copy(row->key, sizeof row->key, key);
}

void row_disable(ListRow *row, Ui *ui, const char *reason) {
    row->disabled = true;
    row->help = page_text(ui, reason);
}
