#include "cabinet/operator/main_page.h"

#include "cabinet/screens/price_text.h"

typedef struct {
    const char *key;
    int page;        /* NO_SCREEN for the row that ends a paused game */
    bool needs_lull; /* it cannot be used while a game is paused */
    bool asks_first;
} MainRow;

static const MainRow BEFORE_GAMES[] = {
    {"collect", PAGE_COLLECT},
    {"books", PAGE_BOOKS},
    {"pricing", PAGE_PRICING},
};

static const MainRow AFTER_GAMES[] = {
    {"cabinet", PAGE_CABINET},
    {"tests", PAGE_TESTS},
    {"players", PAGE_PLAYERS, .needs_lull = true},
    {"backup", PAGE_BACKUP, .needs_lull = true},
    {"resets", PAGE_RESETS, .needs_lull = true},
    {"status", PAGE_STATUS},
    {"system", PAGE_SYSTEM, .needs_lull = true},
    {"setup", SCREEN_SETUP, .needs_lull = true},
    {"power_off", PAGE_POWER_OFF, .asks_first = true},
    {"end_game", NO_SCREEN, .asks_first = true},
};

static int count(const ListView *view) {
    const MainParts *parts = view->parts;
    return COUNT_OF(BEFORE_GAMES) + parts->lineup->count + COUNT_OF(AFTER_GAMES) -
           !parts->running->playing;
}

static MainRow row_at(const Lineup *lineup, int index) {
    int game = index - COUNT_OF(BEFORE_GAMES);
    if (game >= lineup->count) {
        return AFTER_GAMES[game - lineup->count];
    }
    return game < 0 ? BEFORE_GAMES[index] : (MainRow){lineup->slot[game].game->name, PAGE_GAME};
}

static void describe(const ListView *view, Ui *ui, int index, ListRow *row) {
    const MainParts *parts = view->parts;
    MainRow listed = row_at(parts->lineup, index);
    row_name(row, listed.key);
    row->asks_first = listed.asks_first;
    if (listed.page == PAGE_GAME) {
        const Slot *slot = &parts->lineup->slot[index - COUNT_OF(BEFORE_GAMES)];
        row->label = phrase_format("%s", tr_keyf(ui, "%s.title", listed.key));
        row->help = page_text(ui, "game.help");
        row->value = page_text(ui, lineup_is_on(parts->lineup, slot) ? "on" : "off");
    } else if (listed.page == PAGE_PRICING) {
        row->value = price_text_start(parts->till, ui);
    } else if (listed.page == PAGE_STATUS) {
        int problems = health_problem_count(parts->health);
        row->value = problems ? TR_FILL(ui, "operator.problems", NUMBER(problems)) : (Phrase){0};
    } else if (listed.needs_lull && parts->running->playing) {
        row_disable(row, ui, "paused");
    }
}

static void act(const ListChoice *choice) {
    const MainParts *parts = choice->parts;
    int page = row_at(parts->lineup, choice->index).page;
    if (page == NO_SCREEN) {
        running_stop(parts->running);
    } else {
        int game = choice->index - COUNT_OF(BEFORE_GAMES);
        screen_open(choice->tick->stack, page, page == PAGE_GAME ? game : 0);
    }
}

const ListPage MAIN_PAGE = {LIST_SCREEN("main", ListState), .count = count, .describe = describe,
                            .act = act};
