#include "cabinet/money/books.h"

#include <string.h>

#include "cabinet/controls/controls.h"

enum { MOST_CREDITS_SHOWN = 999999 };

static const char *const NAMES[BOOK_GAMES] = {
    [BOOK_CREDITS] = "credits",
    [BOOK_UNITS] = "units",
    [BOOK_TOWARD_BONUS] = "toward_bonus",
    [BOOK_METER_BACKLOG] = "meter_backlog",
    [BOOK_CHUTE1_PULSES] = "chute1_pulses",
    [BOOK_CHUTE2_PULSES] = "chute2_pulses",
    [BOOK_CHUTE1_UNITS] = "chute1_units",
    [BOOK_CHUTE2_UNITS] = "chute2_units",
    [BOOK_CHUTE1_CASH] = "chute1_cash",
    [BOOK_CHUTE2_CASH] = "chute2_cash",
    [BOOK_CHUTE1_VALUED] = "chute1_valued_units",
    [BOOK_CHUTE2_VALUED] = "chute2_valued_units",
    [BOOK_COIN_CREDITS] = "coin_credits",
    [BOOK_SERVICE_CREDITS] = "service_credits",
    [BOOK_SPENT] = "spent",
    [BOOK_CLEARED] = "cleared",
    [BOOK_COIN_FAULTS] = "coin_faults",
    [BOOK_COIN_JAMS] = "coin_jams",
    [BOOK_BOOTS] = "boots",
    [BOOK_CRASHES] = "crashes",
    [BOOK_POWERED_SECONDS] = "powered_seconds",
    [BOOK_COLLECTIONS] = "collections",
};

static const char *const GAME_NAMES[GAME_COUNTERS] = {"starts", "continues", "seconds"};

Book book_of_game(int game, GameCounter counter) {
    return (Book)(BOOK_GAMES + game * GAME_COUNTERS + (int)counter);
}

bool book_counts_time(Book book) {
    return book == BOOK_POWERED_SECONDS ||
           (book >= BOOK_GAMES && (book - BOOK_GAMES) % GAME_COUNTERS == GAME_SECONDS);
}

Phrase book_name(Book book, const Game *const *games) {
    if (book < BOOK_GAMES) {
        return phrase_format("%s", NAMES[book]);
    }
    int place = (int)book - BOOK_GAMES;
    for (int game = 0; games[game]; game++) {
        if (game == place / GAME_COUNTERS) {
            return phrase_format("%s.%s", games[game]->name, GAME_NAMES[place % GAME_COUNTERS]);
        }
    }
    return (Phrase){0};
}

int books_credits(const Books *books) {
    int64_t credits = books->life.count[BOOK_CREDITS];
    return credits > MOST_CREDITS_SHOWN ? MOST_CREDITS_SHOWN : (int)credits;
}

int64_t books_period(const Books *books, Book book) {
    return books->life.count[book] - (book >= BOOK_FIRST_TOTAL ? books->opening.count[book] : 0);
}

Counters books_open_period(const Books *books) {
    Counters period;
    for (int book = 0; book < BOOK_COUNT; book++) {
        period.count[book] = books_period(books, (Book)book);
    }
    return period;
}

/* Credits that came in and are not accounted for; negative when more went out. */
static int64_t surplus(const Counters *counters) {
    const int64_t *count = counters->count;
    return count[BOOK_COIN_CREDITS] + count[BOOK_SERVICE_CREDITS] - count[BOOK_SPENT] -
           count[BOOK_CLEARED] - count[BOOK_CREDITS];
}

bool books_balance(const Books *books) {
    return surplus(&books->life) == books->withheld[BOOK_CREDITS] && surplus(&books->opening) == 0;
}

int64_t counters_cash(const Counters *counters) {
    return counters->count[BOOK_CHUTE1_CASH] + counters->count[BOOK_CHUTE2_CASH];
}

int64_t counters_unvalued_units(const Counters *counters) {
    const int64_t *count = counters->count;
    return count[BOOK_CHUTE1_UNITS] + count[BOOK_CHUTE2_UNITS] - count[BOOK_CHUTE1_VALUED] -
           count[BOOK_CHUTE2_VALUED];
}

int64_t counters_opening_credits(const Counters *period) {
    return -surplus(period);
}

void books_take_pulses(Books *books, int chute, int pulses, int units_each, int cents_a_unit) {
    int64_t *count = books->life.count;
    int64_t units = (int64_t)pulses * units_each;
    count[BOOK_CHUTE1_PULSES + chute] += pulses;
    count[BOOK_CHUTE1_UNITS + chute] += units;
    count[BOOK_CHUTE1_CASH + chute] += units * cents_a_unit;
    count[BOOK_CHUTE1_VALUED + chute] += cents_a_unit > 0 ? units : 0;
    count[BOOK_UNITS] += units;
}

Purse books_purse(const Books *books) {
    return (Purse){books->life.count[BOOK_UNITS], books->life.count[BOOK_TOWARD_BONUS]};
}

int books_convert(Books *books, Tariff tariff) {
    int64_t *count = books->life.count;
    Purse purse = books_purse(books);
    int64_t credits = tariff_convert(tariff, &purse);
    count[BOOK_UNITS] = purse.units;
    count[BOOK_TOWARD_BONUS] = purse.toward_bonus;
    count[BOOK_COIN_CREDITS] += credits;
    count[BOOK_CREDITS] += credits;
    return (int)credits;
}

void books_give_service(Books *books, int credits) {
    books->life.count[BOOK_SERVICE_CREDITS] += credits;
    books->life.count[BOOK_CREDITS] += credits;
}

bool books_spend(Books *books, int game, Purchase purchase, int price) {
    int64_t *count = books->life.count;
    if (count[BOOK_CREDITS] < price) {
        return false;
    }
    count[BOOK_CREDITS] -= price;
    count[BOOK_SPENT] += price;
    count[BOOK_TOWARD_BONUS] = 0;
    count[book_of_game(game, purchase == PURCHASE_START ? GAME_STARTS : GAME_CONTINUES)]++;
    return true;
}

void books_move_start(Books *books, int from, int to) {
    if (books_period(books, book_of_game(from, GAME_STARTS)) > 0) {
        books->life.count[book_of_game(from, GAME_STARTS)]--;
        if (to != NO_GAME) {
            books->life.count[book_of_game(to, GAME_STARTS)]++;
        }
    }
}

void books_clear_credits(Books *books) {
    books_release(books);
    int64_t *count = books->life.count;
    count[BOOK_CLEARED] += count[BOOK_CREDITS];
    count[BOOK_CREDITS] = 0;
    count[BOOK_UNITS] = 0;
    count[BOOK_TOWARD_BONUS] = 0;
}

void books_value_units(Books *books, int cents_a_unit) {
    for (int chute = 0; chute < CHUTES && cents_a_unit > 0; chute++) {
        int64_t units = books_period(books, (Book)(BOOK_CHUTE1_UNITS + chute)) -
                        books_period(books, (Book)(BOOK_CHUTE1_VALUED + chute));
        if (units > 0) {
            books->life.count[BOOK_CHUTE1_VALUED + chute] += units;
            books->life.count[BOOK_CHUTE1_CASH + chute] += units * cents_a_unit;
        }
    }
}

void books_collect(Books *books) {
    books_release(books);
    books->life.count[BOOK_COLLECTIONS]++;
    books->opening = books->life;
}

void books_withhold(Books *books, const Counters *most) {
    for (int book = 0; book < BOOK_FIRST_TOTAL; book++) {
        int64_t *holding = &books->life.count[book];
        int64_t amount = *holding < most->count[book] ? *holding : most->count[book];
        *holding -= amount;
        books->withheld[book] += amount;
    }
}

void books_release(Books *books) {
    for (int book = 0; book < BOOK_FIRST_TOTAL; book++) {
        books->life.count[book] += books->withheld[book];
        books->withheld[book] = 0;
    }
}

void books_add(Books *books, const Books *other) {
    for (int book = 0; book < BOOK_COUNT; book++) {
        books->life.count[book] += other->life.count[book];
        books->opening.count[book] += other->opening.count[book];
    }
}

bool books_are_ahead(const Books *books, const Books *other) {
    for (int book = BOOK_CHUTE1_PULSES; book <= BOOK_CHUTE2_CASH; book++) {
        if (books->life.count[book] > other->life.count[book]) {
            return true;
        }
    }
    return false;
}

static void raise_totals(Counters *counters, const Counters *least) {
    for (int book = BOOK_FIRST_TOTAL; book < BOOK_COUNT; book++) {
        if (counters->count[book] < least->count[book]) {
            counters->count[book] = least->count[book];
        }
    }
}

void books_catch_up(Books *books, const Books *other) {
    raise_totals(&books->life, &other->life);
    if (other->life.count[BOOK_COLLECTIONS] > books->opening.count[BOOK_COLLECTIONS]) {
        books->opening = other->opening;
    }
    books_mend(books);
}

/* Books the difference as cleared or service credits, so that the cash figures do not change. */
static void force_balance(Counters *counters) {
    int64_t difference = surplus(counters);
    if (difference > 0) {
        counters->count[BOOK_CLEARED] += difference;
    } else {
        counters->count[BOOK_SERVICE_CREDITS] -= difference;
    }
}

bool books_mend(Books *books) {
    Books before = *books;
    force_balance(&books->opening);
    raise_totals(&books->life, &books->opening);
    force_balance(&books->life);
    return memcmp(&before, books, sizeof before) == 0;
}
