/* Credits and the audit. Only these calls move money, and each leaves the books balanced:
 * opening + coin credits + service credits = spent + cleared + on hand. */
#pragma once

#include "cabinet/games.h"
#include "cabinet/money/tariff.h"

enum { NO_GAME = -1 };

typedef enum { GAME_STARTS, GAME_CONTINUES, GAME_SECONDS, GAME_COUNTERS } GameCounter;

typedef enum {
    /* Holdings: what is on the machine now. */
    BOOK_CREDITS,
    BOOK_UNITS,        /* money not yet worth a credit */
    BOOK_TOWARD_BONUS, /* units that have bought credits since the last start or bonus */
    BOOK_METER_BACKLOG,
    /* Totals, which only rise, but for books_move_start. */
    BOOK_CHUTE1_PULSES,
    BOOK_CHUTE2_PULSES,
    BOOK_CHUTE1_UNITS,
    BOOK_CHUTE2_UNITS,
    BOOK_CHUTE1_CASH, /* in hundredths, at what a unit was worth when it came in */
    BOOK_CHUTE2_CASH,
    BOOK_CHUTE1_VALUED, /* the units that the cash covers; the rest came while a unit had no worth
                         */
    BOOK_CHUTE2_VALUED,
    BOOK_COIN_CREDITS,
    BOOK_SERVICE_CREDITS,
    BOOK_SPENT,
    BOOK_CLEARED,
    BOOK_COIN_FAULTS,
    BOOK_COIN_JAMS,
    BOOK_BOOTS,
    BOOK_CRASHES,
    BOOK_POWERED_SECONDS,
    BOOK_COLLECTIONS,
    BOOK_GAMES, /* then each game's counters: see book_of_game */
    BOOK_COUNT = BOOK_GAMES + GAMES_MOST * GAME_COUNTERS,
    BOOK_FIRST_TOTAL = BOOK_CHUTE1_PULSES,
} Book;

typedef struct {
    int64_t count[BOOK_COUNT];
} Counters;

/* Starts zeroed. */
typedef struct {
    Counters life;
    Counters opening; /* `life` as it stood at the last collection */
    /* Taken out of `life` by books_withhold, and still owed. */
    int64_t withheld[BOOK_FIRST_TOTAL];
} Books;

Book book_of_game(int game, GameCounter counter);
bool book_counts_time(Book book);
/* As stored and exported: "coin_credits", "tower.starts". Empty for a game that is not there. */
Phrase book_name(Book book, const Game *const *games);

/* On hand; held to a size that arithmetic in an int can bear. */
int books_credits(const Books *books);
/* Since the last collection, for a total; otherwise the holding. */
int64_t books_period(const Books *books, Book book);
Counters books_open_period(const Books *books);
bool books_balance(const Books *books);

/* Of both chutes. */
int64_t counters_cash(const Counters *counters);
int64_t counters_unvalued_units(const Counters *counters);
/* The credits that a period began with. */
int64_t counters_opening_credits(const Counters *period);

void books_take_pulses(Books *books, int chute, int pulses, int units_each, int cents_a_unit);
/* Turns whole credits' worth of units into credits, and returns how many. */
int books_convert(Books *books, Tariff tariff);
Purse books_purse(const Books *books);
void books_give_service(Books *books, int credits);
/* Changes nothing, and returns false, when the credits do not cover the price. */
bool books_spend(Books *books, int game, Purchase purchase, int price);
/* A start that was paid for one game has gone to another. One that was counted before the last
 * collection stays where it is. `to` is NO_GAME if that game counts the start itself. */
void books_move_start(Books *books, int from, int to);
void books_clear_credits(Books *books);
/* Gives a worth to the open period's units that came in without one. Nothing changes at 0. */
void books_value_units(Books *books, int cents_a_unit);
/* Closes the period. */
void books_collect(Books *books);

/* Puts up to that much of each holding out of the players' reach, until books_release. */
void books_withhold(Books *books, const Counters *most);
void books_release(Books *books);

/* Adds two sets of books that counted different coins. */
void books_add(Books *books, const Books *other);
/* Whether any of its totals of money is above the other's. */
bool books_are_ahead(const Books *books, const Books *other);
/* For two copies of the same books: raises each total to the other's, and keeps the holdings. */
void books_catch_up(Books *books, const Books *other);
/* Makes books that were pieced together after damage balance again. False if they did not. */
bool books_mend(Books *books);
