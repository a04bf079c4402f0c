/* One cabinet with the toy games in it, worked through its switches on simulated time. */
#pragma once

#include "cabinet/core.h"
#include "support/test.h"

extern Cabinet *cab;
/* May be NULL. */
extern void (*cab_after_tick)(void);

/* Closes the one that is open, if any. `ini` is the text of coinop.ini and `state` a folder's name
 * under test_path; either may be NULL. */
void cab_open(const char *ini, const char *state);
/* A cmocka teardown. */
int cab_close(void **state);
#define CABINET_TEST(test) cmocka_unit_test_teardown(test, cab_close)

void cab_wait(int ticks);
void cab_set(Switch which, bool closed);
/* Taps each of the named switches in turn: "p1.down p1.a". */
void cab_tap(const char *names);
void cab_coins(Switch chute, int count);
/* Presses Start at game select and waits for the launch. */
void cab_launch(const char *starts);
/* Fills in initials or a PIN on that seat, "p1" or "p2", and waits for a sign-in to load. */
void cab_type(const char *seat, const char *text);
/* Chooses the operator menu's rows of these keys in turn. */
void cab_choose(const char *keys);
/* Moves to one row without choosing it. */
void cab_move_to(const char *key);
void cab_agree(void);
/* Holds up, A and B for long enough to be asked for the operator code. */
void cab_hold_chord(void);

/* A field of the status; "" when it is absent. */
Phrase cab_status(const char *path);
#define assert_status(path, expected) assert_string_equal(cab_status(path).text, expected)
/* Draws the screen in each language, and ends in English. */
void cab_assert_text_fits(void);
/* Ticks in real time until the field has that value: for work on the store's thread. */
void cab_await(const char *path, const char *expected);
int64_t cab_book(Book book);
