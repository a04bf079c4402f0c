/* Whether the cabinet knows enough to sell a game. The price and the wiring that the owner chose
 * are in the store, so until that has been read, the defaults could sell too cheaply, or take a
 * player's button for a coin or the test switch. */
#pragma once

#include "cabinet/controls/controls.h"
#include "cabinet/lineup.h"
#include "cabinet/settings/settings.h"

typedef enum {
    TRADING_OPEN,
    TRADING_STARTING, /* the data partition or the games are still to come; attract mode runs */
    TRADING_NO_DATA,  /* it has not come */
    TRADING_LOST,     /* it came so damaged that the owner must check the settings */
} TradingState;

/* Pulses from one source, which count once it is known to be a coin line. */
typedef struct {
    Source source;
    int pulses;
} HeldPulses;

enum { TRADING_PATIENCE_TICKS = 30 * TICKS_PER_SECOND, HELD_SOURCES_MOST = 4 };

/* Starts zeroed, apart from the first group. */
typedef struct {
    const Settings *settings;
    Controls *controls;
    Store *store;
    const Lineup *lineup;
    bool unattended; /* otherwise it does not wait for the data partition */

    bool arrived, lost;
    int waited_ticks;
    HeldPulses held[HELD_SOURCES_MOST];
    int held_count;
    bool start_held[SEATS]; /* pressed while it was starting */
} Trading;

void trading_adopt(Trading *trading, const Arrival *arrival);
/* Takes out of this tick's input what cannot be judged yet, and puts back what now can. */
void trading_tick(Trading *trading, ControlsFrame *input);
TradingState trading_state(const Trading *trading);
/* The owner has been through the operator menu. */
void trading_note_checked(Trading *trading);
