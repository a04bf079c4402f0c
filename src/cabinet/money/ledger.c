#include "cabinet/money/ledger.h"

#include <string.h>
#include <sys/random.h>

#include "base/utf8.h"

#define AREA_LIFE "books"
#define AREA_OPENING "books.opening"
#define AREA_TAKEN_OVER "books.taken_over"
#define AREA_PERIODS "periods"
#define AREA_CABINET "cabinet"
#define KEY_ID "id"

enum { FAULT_WRITE_TICKS = 30 * TICKS_PER_SECOND };

static bool counts_faults(int book) {
    return book == BOOK_COIN_FAULTS || book == BOOK_COIN_JAMS;
}

static void put_counters(const Ledger *ledger, Store *store, const char *area,
                         const Counters *counters) {
    for (int book = 0; book < BOOK_COUNT; book++) {
        Phrase name = book_name((Book)book, ledger->games);
        if (name.text[0]) {
            store_put_text(store, area, name.text, NUMBER(counters->count[book]));
        }
    }
}

static void put_books(Ledger *ledger, Store *store) {
    Books whole = ledger->books;
    books_release(&whole);
    put_counters(ledger, store, AREA_LIFE, &whole.life);
    put_counters(ledger, store, AREA_OPENING, &whole.opening);
    ledger->stored = ledger->books;
}

static void put_periods(const Ledger *ledger, Store *store) {
    for (int i = 0; i < ledger->periods.count; i++) {
        const Record *record = &ledger->periods.record[i];
        store_put(store, AREA_PERIODS, record->key, record->value);
    }
}

void ledger_put(Ledger *ledger, Store *store, int64_t tick, bool anyway) {
    bool faults_due =
        !ledger->faults_stored_at || tick - ledger->faults_stored_at >= FAULT_WRITE_TICKS;
    for (int book = 0; book < BOOK_COUNT; book++) {
        if (ledger->books.life.count[book] == ledger->stored.life.count[book]) {
            continue;
        }
        if (counts_faults(book) && faults_due) {
            ledger->faults_stored_at = tick + 1;
        }
        anyway |= counts_faults(book) ? faults_due : !book_counts_time((Book)book);
    }
    if (anyway) {
        put_books(ledger, store);
    }
}

void ledger_heed_storage(Ledger *ledger) {
    const StoreReport *storage = &ledger->health->storage;
    if (storage->frozen) {
        books_withhold(&ledger->books, &ledger->unspendable);
        ledger->unspendable = (Counters){0};
    } else if (storage->durable > 0) {
        books_release(&ledger->books);
    }
}

Books ledger_statement(const Ledger *ledger) {
    Books books = ledger->books;
    books_release(&books);
    books_value_units(&books, settings_number(ledger->settings, SETTING_UNIT_VALUE));
    return books;
}

Period ledger_period(const Ledger *ledger, int index) {
    Period period;
    if (index < ledger->periods.count) {
        period = periods_get(&ledger->periods, ledger->games, index);
    } else {
        Books books = ledger_statement(ledger);
        period = (Period){books.life.count[BOOK_COLLECTIONS] + 1, books_open_period(&books)};
        utf8_copy(period.date, sizeof period.date, ledger->health->machine.date);
    }
    if (!period.has_currency) {
        utf8_copy(period.currency, sizeof period.currency,
                  settings_text(ledger->settings, SETTING_CURRENCY));
        period.has_currency = true;
    }
    return period;
}

static void ensure_identity(Ledger *ledger) {
    uint16_t halves[2] = {0};
    if (!ledger->cabinet[0] && getrandom(halves, sizeof halves, GRND_INSECURE) > 0) {
        utf8_copy(ledger->cabinet, sizeof ledger->cabinet,
                  phrase_format("C%04X-%04X", halves[0], halves[1]).text);
    }
}

BackupLabel ledger_label(Ledger *ledger) {
    BackupLabel label = {0};
    ensure_identity(ledger);
    utf8_copy(label.cabinet, sizeof label.cabinet, ledger->cabinet);
    utf8_copy(label.name, sizeof label.name, settings_text(ledger->settings, SETTING_NAME));
    utf8_copy(label.date, sizeof label.date, ledger->health->machine.date);
    return label;
}

static void close_period(Ledger *ledger, bool dated) {
    Period period = ledger_period(ledger, ledger->periods.count);
    if (!dated) {
        period.date[0] = '\0';
    }
    periods_put(&ledger->periods, ledger->games, &period);
    ledger->books = ledger_statement(ledger);
    books_collect(&ledger->books);
}

void ledger_collect(Ledger *ledger, Store *store) {
    close_period(ledger, true);
    put_periods(ledger, store);
}

static void forget_periods(Ledger *ledger, Store *store) {
    for (int i = 0; i < ledger->periods.count; i++) {
        store_remove(store, AREA_PERIODS, ledger->periods.record[i].key);
    }
    records_clear(&ledger->periods);
}

void ledger_restart(Ledger *ledger, Store *store) {
    Counters withheld = {0};
    memcpy(withheld.count, ledger->books.withheld, sizeof ledger->books.withheld);
    close_period(ledger, false);
    books_withhold(&ledger->books, &withheld);
    forget_periods(ledger, store);
}

void ledger_erase(Ledger *ledger, Store *store) {
    ledger->books = (Books){.life.count[BOOK_BOOTS] = ledger->books.life.count[BOOK_BOOTS]};
    forget_periods(ledger, store);
    put_books(ledger, store);
}

void ledger_clear(Ledger *ledger) {
    records_clear(&ledger->periods);
    *ledger = (Ledger){ledger->games, ledger->settings, ledger->health};
}

static Counters read_counters(const Ledger *ledger, const Rows *rows, const char *area) {
    Counters counters;
    for (int book = 0; book < BOOK_COUNT; book++) {
        counters.count[book] =
            counter_from_text(rows_text(rows, area, book_name((Book)book, ledger->games).text));
    }
    return counters;
}

/* Period by period, since a unit may have been given its worth at any collection. */
static void guess_valued_units(Ledger *found) {
    Books *books = &found->books;
    Counters open = books_open_period(books);
    counters_guess_valued_units(&open);
    for (int i = 0; i < found->periods.count; i++) {
        Period period = periods_get(&found->periods, found->games, i);
        books->opening.count[BOOK_CHUTE1_VALUED] += period.figures.count[BOOK_CHUTE1_VALUED];
        books->opening.count[BOOK_CHUTE2_VALUED] += period.figures.count[BOOK_CHUTE2_VALUED];
    }
    for (int book = BOOK_CHUTE1_VALUED; book <= BOOK_CHUTE2_VALUED; book++) {
        books->life.count[book] = books->opening.count[book] + open.count[book];
    }
}

static Ledger read_ledger(const Ledger *like, const Rows *rows) {
    Ledger found = {like->games, like->settings, like->health};
    const char *cabinet = rows_text(rows, AREA_CABINET, KEY_ID);
    utf8_copy(found.cabinet, sizeof found.cabinet, cabinet ? cabinet : "");
    found.books.life = read_counters(like, rows, AREA_LIFE);
    found.books.opening = read_counters(like, rows, AREA_OPENING);
    found.taken_over = read_counters(like, rows, AREA_TAKEN_OVER);
    rows_apply(rows, AREA_PERIODS, &found.periods);
    if (!rows_text(rows, AREA_LIFE, book_name(BOOK_CHUTE1_VALUED, like->games).text)) {
        guess_valued_units(&found);
    }
    return found;
}

/* Adds the present books, which began after the found ones were stored. If the cash has been
 * collected since, that also emptied the found books' open period, so it is closed. */
static void append(Ledger *found, const Ledger *present) {
    if (present->books.life.count[BOOK_COLLECTIONS] > 0) {
        close_period(found, false);
    }
    for (int i = 0; i < present->periods.count; i++) {
        Period period = periods_get(&present->periods, present->games, i);
        period.number += found->books.life.count[BOOK_COLLECTIONS];
        periods_put(&found->periods, found->games, &period);
    }
    books_add(&found->books, &present->books);
}

/* A backup of the same books is normally behind them. It is ahead after the card has lost data. */
static void keep_the_later(Ledger *found, const Ledger *present) {
    Books later = present->books;
    books_catch_up(&later, &found->books);
    found->books = later;
    found->taken_over = present->taken_over;
    memcpy(found->cabinet, present->cabinet, sizeof found->cabinet);
    for (int i = 0; i < present->periods.count; i++) {
        records_put(&found->periods, present->periods.record[i].key,
                    present->periods.record[i].value);
    }
}

/* The backup's credits were spent or walked away from long ago. */
static void take_over(Ledger *found, const Ledger *present) {
    books_clear_credits(&found->books);
    found->books.life.count[BOOK_METER_BACKLOG] = 0;
    append(found, present);
    found->taken_over = found->books.life;
}

/* The found books stopped when the present ones took over, so they get all that has come since. */
static void hand_back(Ledger *found, const Ledger *present) {
    for (int book = 0; book < BOOK_COUNT; book++) {
        int64_t now = present->books.life.count[book];
        if (book < BOOK_FIRST_TOTAL) {
            found->books.life.count[book] = now;
        } else if (book != BOOK_COLLECTIONS) {
            found->books.life.count[book] += now - present->taken_over.count[book];
        }
    }
    books_mend(&found->books);
    found->taken_over = found->books.life;
}

/* Books of format 1 name no cabinet. They are this one's unless they are ahead of it. */
static bool are_the_same_books(const Ledger *found, const Ledger *present, bool undone) {
    return found->cabinet[0] ? strcmp(found->cabinet, present->cabinet) == 0
                             : undone || !books_are_ahead(&found->books, &present->books);
}

bool ledger_adopt(Ledger *ledger, const Arrival *arrival, Store *store) {
    Ledger found = read_ledger(ledger, arrival->rows);
    bool sound = books_mend(&found.books);
    books_release(&ledger->books);
    if (!arrival->restored) {
        found.unspendable = found.books.life;
        append(&found, ledger);
    } else if (are_the_same_books(&found, ledger, arrival->undone)) {
        keep_the_later(&found, ledger);
    } else if (arrival->undone) {
        hand_back(&found, ledger);
    } else {
        take_over(&found, ledger);
    }
    ledger_clear(ledger);
    *ledger = found;
    ensure_identity(ledger);
    store_put_text(store, AREA_CABINET, KEY_ID, ledger->cabinet);
    if (ledger->taken_over.count[BOOK_BOOTS] > 0) {
        put_counters(ledger, store, AREA_TAKEN_OVER, &ledger->taken_over);
    }
    put_periods(ledger, store);
    put_books(ledger, store);
    return sound;
}
