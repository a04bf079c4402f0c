/* The game that is running, for pay or as a demo: its start, what it is told, and its end. */
#pragma once

#include "base/rng.h"
#include "cabinet/health.h"
#include "cabinet/money/tab.h"
#include "cabinet/profiles/absentee.h"
#include "cabinet/profiles/sitter.h"
#include "cabinet/thinker.h"

/* Starts zeroed, apart from the first group. */
typedef struct {
    const Settings *settings;
    const Health *health;
    Till *till;
    Store *store;
    Profiles *profiles;
    Rng rng;

    Slot *playing;           /* from a game's launch until its ranking has been shown */
    int ticks;               /* that it has run */
    int64_t payments_at_end; /* the till's count when it ended */
    Events events;           /* what it asked for on this tick */
    Tab tab;
    Sitter sitter[SEATS];
    bool direct;       /* it was launched by a script */
    const Game *asker; /* the game or demo that the absentees are held for */
    Absentee absentee[ABSENT_MOST];
    Thinker thinker;
} Running;

/* Charges each of `seats`, unless this is a LAUNCH_RESUME. The first tick must follow at once, so
 * that it is stored with the charge. */
bool running_start(Running *running, Slot *slot, LaunchKind kind, const bool seats[SEATS]);
/* A script's `start`. Words that cannot be loaded leave the present game as it is. */
bool running_start_direct(Running *running, Slot *slot, const char *const *words, int count,
                          Error *error);
/* Returns false once the game is over. */
bool running_tick(Running *running, const Pad pad[SEATS], Events *sounds);
/* The game, with any sign-in panel over it. */
void running_draw(const Running *running, Ui *ui);
/* The game's own object, and who is in each seat. */
void running_status(const Running *running, Status *status);
/* Whether money has come in since the game ended. */
bool running_paid_since_end(const Running *running);
/* Lets go of the game. If it is not over, what was paid for it is still owed. */
void running_stop(Running *running);

/* At shutdown: leaves what is owed just as a power cut would. */
void running_close(Running *running);

/* `turn` counts the demos shown, so that each can differ. Its first tick must follow at once. */
void running_begin_demo(Running *running, Slot *slot, int turn);
/* A demo sees no pads, credits or seats, and nothing that it spends or stores is kept. It is silent
 * if `sounds` is NULL. Returns false once it is over. */
bool running_tick_demo(Running *running, Slot *slot, Events *sounds);
