#include "cabinet/operator/books_pages.h"

/* Rows that are worked out from the counters. */
enum { SHOWN_CASH = BOOK_COUNT, SHOWN_UNVALUED, SHOWN_OPENING };

/* The rows of figures. Those of the credits read as a sum from top to bottom. */
static const int LISTED[] = {
    SHOWN_CASH,         BOOK_CHUTE1_CASH,     BOOK_CHUTE2_CASH, SHOWN_UNVALUED, SHOWN_OPENING,
    BOOK_COIN_CREDITS,  BOOK_SERVICE_CREDITS, BOOK_SPENT,       BOOK_CLEARED,   BOOK_CREDITS,
    BOOK_CHUTE1_PULSES, BOOK_CHUTE2_PULSES,   BOOK_COIN_FAULTS, BOOK_COIN_JAMS, BOOK_BOOTS,
    BOOK_CRASHES,       BOOK_POWERED_SECONDS,
};

enum { ROW_PERIOD, ROW_FIRST_LISTED };
enum { BOTH_CHUTES = CHUTES };

typedef struct {
    ListState list;
    int periods_back; /* 0 shows the open one */
} BooksState;

static int64_t of_chute(const Counters *figures, Book first, int chute) {
    const int64_t *count = &figures->count[first];
    return chute == BOTH_CHUTES ? count[0] + count[1] : count[chute];
}

static bool units_have_worth(const Ledger *ledger) {
    return settings_number(ledger->settings, SETTING_UNIT_VALUE) > 0;
}

/* Cash where any unit has had a worth; otherwise the units themselves. */
static Phrase takings(const Ledger *ledger, Ui *ui, const Period *period, int chute) {
    const Counters *figures = &period->figures;
    bool all_valued = units_have_worth(ledger) && counters_unvalued_units(figures) == 0;
    if (counters_cash(figures) == 0 && !all_valued) {
        return TR_FILL(ui, "operator.units", NUMBER(of_chute(figures, BOOK_CHUTE1_UNITS, chute)));
    }
    long long cents = of_chute(figures, BOOK_CHUTE1_CASH, chute);
    return phrase_format("%s%lld.%02lld", period->currency, cents / CENTS, cents % CENTS);
}

static Phrase figure(const Ledger *ledger, Ui *ui, const Period *period, int shown) {
    const Counters *figures = &period->figures;
    switch (shown) {
    case SHOWN_CASH:
        return takings(ledger, ui, period, BOTH_CHUTES);
    case BOOK_CHUTE1_CASH:
    case BOOK_CHUTE2_CASH:
        return takings(ledger, ui, period, shown - BOOK_CHUTE1_CASH);
    case SHOWN_UNVALUED:
        return phrase_format("%s", NUMBER(counters_unvalued_units(figures)));
    case SHOWN_OPENING:
        return phrase_format("%s", NUMBER(counters_opening_credits(figures)));
    default:
        return book_counts_time((Book)shown) ? page_duration(figures->count[shown])
                                             : phrase_format("%s", NUMBER(figures->count[shown]));
    }
}

static int count_games(const Ledger *ledger) {
    int games = 0;
    while (ledger->games[games]) {
        games++;
    }
    return games;
}

static int count_books(const ListView *view) {
    const BooksParts *parts = view->parts;
    return ROW_FIRST_LISTED + COUNT_OF(LISTED) + count_games(parts->ledger) * GAME_COUNTERS;
}

/* Names the row, and returns what it shows. */
static int name_figure(const Ledger *ledger, Ui *ui, int place, ListRow *row) {
    static const char *const WORKED_OUT[] = {"cash", "unvalued", "opening"};
    static const char *const GAME_KEYS[] = {"operator.books.starts", "operator.books.continues",
                                            "operator.books.seconds"};
    int of_games = place - COUNT_OF(LISTED);
    if (of_games < 0) {
        int shown = LISTED[place];
        Phrase name = shown < BOOK_COUNT ? book_name((Book)shown, ledger->games)
                                         : phrase_format("%s", WORKED_OUT[shown - BOOK_COUNT]);
        row_name(row, phrase_format("books.%s", name.text).text);
        return shown;
    }
    int game = of_games / GAME_COUNTERS;
    GameCounter counter = (GameCounter)(of_games % GAME_COUNTERS);
    Book book = book_of_game(game, counter);
    row_name(row, book_name(book, ledger->games).text);
    row->label =
        TR_FILL(ui, GAME_KEYS[counter], tr_keyf(ui, "%s.title", ledger->games[game]->name));
    return (int)book;
}

static void describe_choice(const Ledger *ledger, Ui *ui, const Period *period, bool open,
                            ListRow *row) {
    const char *key = open              ? "operator.books.shown.open"
                      : period->date[0] ? "operator.books.shown.dated"
                                        : "operator.books.shown.closed";
    row_name(row, "books.shown");
    row->value = TR_FILL(ui, key, NUMBER(period->number), period->date);
    row->adjustable = ledger->periods.count > 0;
    row->read_only = !row->adjustable;
}

static Period period_shown(const ListView *view) {
    const Ledger *ledger = ((const BooksParts *)view->parts)->ledger;
    int back = min_int(((const BooksState *)view->state)->periods_back, ledger->periods.count);
    return ledger_period(ledger, ledger->periods.count - back);
}

static void name_columns(const ListView *view, Ui *ui, MenuItem *line) {
    line->first_value = TR_FILL(ui, "operator.books.period", NUMBER(period_shown(view).number));
    line->value = page_text(ui, "books.lifetime");
}

static void describe_books(const ListView *view, Ui *ui, int index, ListRow *row) {
    const Ledger *ledger = ((const BooksParts *)view->parts)->ledger;
    Period period = period_shown(view);
    if (index == ROW_PERIOD) {
        describe_choice(ledger, ui, &period, ((const BooksState *)view->state)->periods_back == 0,
                        row);
    } else {
        Period life = ledger_period(ledger, ledger->periods.count);
        life.figures = ledger_statement(ledger).life;
        int shown = name_figure(ledger, ui, index - ROW_FIRST_LISTED, row);
        row->first_value = figure(ledger, ui, &period, shown);
        row->value = figure(ledger, ui, &life, shown);
        row->read_only = true;
    }
}

static void act_books(const ListChoice *choice) {
    const Ledger *ledger = ((const BooksParts *)choice->parts)->ledger;
    BooksState *books = choice->state;
    books->periods_back = wrap_int(books->periods_back - (choice->turn ? choice->turn : -1),
                                   ledger->periods.count + 1);
}

const ListPage BOOKS_PAGE = {LIST_SCREEN("books", BooksState), .count = count_books,
                             .describe = describe_books, .act = act_books, .caption = name_columns};

enum { ROW_CLOSE = BOTH_CHUTES + 1, COLLECT_ROWS };

static Phrase explain_takings(const Ledger *ledger, Ui *ui) {
    Counters period = books_open_period(&ledger->books);
    int64_t unvalued = counters_unvalued_units(&period);
    if (units_have_worth(ledger)) {
        return unvalued > 0 ? TR_FILL(ui, "operator.collect.valued_now", NUMBER(unvalued))
                            : page_text(ui, "collect.count");
    }
    return counters_cash(&period) > 0 && unvalued > 0
               ? TR_FILL(ui, "operator.collect.left_out", NUMBER(unvalued))
               : page_text(ui, "collect.no_value");
}

static void describe_collect(const ListView *view, Ui *ui, int index, ListRow *row) {
    static const char *const KEYS[] = {"collect.chute1", "collect.chute2", "collect.total",
                                       "collect.close"};
    const Ledger *ledger = ((const BooksParts *)view->parts)->ledger;
    Period period = ledger_period(ledger, ledger->periods.count);
    row_name(row, KEYS[index]);
    if (index == ROW_CLOSE) {
        row->label = TR_FILL(ui, "operator.collect.close", NUMBER(period.number));
        row->asks_first = true;
        if (!health_is_saving(ledger->health)) {
            row_disable(row, ui, "collect.unsaved");
        }
        return;
    }
    row->first_value = TR_FILL(ui, "operator.pulses",
                               NUMBER(of_chute(&period.figures, BOOK_CHUTE1_PULSES, index)));
    row->value = takings(ledger, ui, &period, index);
    row->help = explain_takings(ledger, ui);
    row->read_only = true;
}

static void act_collect(const ListChoice *choice) {
    const BooksParts *parts = choice->parts;
    ledger_collect(parts->ledger, parts->store);
}

const ListPage COLLECT_PAGE = {LIST_SCREEN("collect", ListState), .rows = COLLECT_ROWS,
                               .describe = describe_collect, .act = act_collect};
