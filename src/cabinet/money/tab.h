/* What the seats of the running game have paid for, and the one rule that keeps it for them.
 *
 * A charge gives a seat a ticket, which is owed until the game serves it or turns it into time. A
 * ticket in play comes back after a cut, once; a waiting ticket and time come back every time. */
#pragma once

#include "cabinet/money/till.h"

typedef struct {
    int profile;
    Ticket ticket;
    int ticks;     /* of the profile's time, those that are on this seat's clock */
    int inherited; /* of those, what earlier guests left, until the clock first runs */
} TabSeat;

typedef struct {
    Till *till; /* NULL while the tab is closed */
    int game;
    bool free;     /* free play or a script's start, until something is charged: nothing is owed */
    bool owns_cut; /* the game's stored `cut` is this launch's, and not an earlier one's */
    bool clock_ran;
    int unstored_ticks;
    TabSeat seat[SEATS];
} Tab;

/* Charges the launch's seats, or takes up what is owed, and fills in the launch to match. */
void tab_open(Tab *tab, Till *till, int game, GameLaunch *launch);
/* Carries out an event that is about tickets or time, and ignores any other. */
void tab_obey(Tab *tab, const Event *event);
/* The seat's clock goes with a guest who signs in, and stays with a profile that signs out. */
void tab_seat_profile(Tab *tab, int seat, int profile);
/* Takes `seconds` that a start bought off the seat's clock, and owes that start to game `to`. */
void tab_give_back(Tab *tab, int seat, int seconds, int to);
/* `served` is false when the game was stopped before its end: its tickets are then still owed. */
void tab_close(Tab *tab, bool served);
