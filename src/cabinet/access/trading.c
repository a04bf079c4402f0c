#include "cabinet/access/trading.h"

#define AREA "cabinet"
#define KEY_LOST "settings_lost"

void trading_adopt(Trading *trading, const Arrival *arrival) {
    trading->arrived = true;
    trading->lost =
        !arrival->restored && (arrival->partial || rows_text(arrival->rows, AREA, KEY_LOST));
    if (trading->lost) {
        store_put_text(trading->store, AREA, KEY_LOST, "yes");
    } else {
        store_remove(trading->store, AREA, KEY_LOST);
    }
}

static TradingState state_of_data(const Trading *trading) {
    if (!trading->unattended || (trading->arrived && !trading->lost)) {
        return TRADING_OPEN;
    }
    if (!trading->arrived && trading->waited_ticks < TRADING_PATIENCE_TICKS) {
        return TRADING_STARTING;
    }
    if (settings_number(trading->settings, SETTING_SELL_WITHOUT_DATA)) {
        return TRADING_OPEN;
    }
    return trading->arrived ? TRADING_LOST : TRADING_NO_DATA;
}

TradingState trading_state(const Trading *trading) {
    return lineup_is_loading(trading->lineup) ? TRADING_STARTING : state_of_data(trading);
}

void trading_note_checked(Trading *trading) {
    if (trading->lost) {
        trading->lost = false;
        store_remove(trading->store, AREA, KEY_LOST);
    }
}

static void hold_pulses(Trading *trading, ChuteReport *chute) {
    int index = 0;
    while (index < trading->held_count &&
           !source_matches(&trading->held[index].source, &chute->source)) {
        index++;
    }
    if (chute->units > 0 && index < HELD_SOURCES_MOST) {
        trading->held_count = max_int(trading->held_count, index + 1);
        trading->held[index].source = chute->source;
        trading->held[index].pulses += chute->units;
    }
    chute->units = 0;
    /* Until the wiring has been read, a bad pulse may be a player's button. */
    TradingState data = state_of_data(trading);
    if (data == TRADING_STARTING || data == TRADING_NO_DATA) {
        chute->faults = chute->jams = 0;
    }
}

static void release_pulses(Trading *trading, ControlsFrame *input) {
    for (; trading->held_count > 0; trading->held_count--) {
        HeldPulses *held = &trading->held[trading->held_count - 1];
        SwitchSet closes = controls_source_switches(trading->controls, &held->source);
        for (int chute = 0; chute < CHUTES; chute++) {
            input->chute[chute].units += closes & BIT(SWITCH_COIN1 + chute) ? held->pulses : 0;
        }
        held->pulses = 0;
    }
}

/* A Start in attract mode only opens game select, so a stale one costs nobody a credit. */
static void hold_starts(Trading *trading, ControlsFrame *input, TradingState state) {
    for (int seat = 0; seat < SEATS; seat++) {
        Pad *pad = &input->pad[seat];
        if (state == TRADING_STARTING) {
            trading->start_held[seat] |= (pad->pressed & BUTTON_START) != 0;
            *pad = (Pad){0};
        } else {
            pad->pressed |= trading->start_held[seat] && state == TRADING_OPEN ? BUTTON_START : 0;
            trading->start_held[seat] = false;
        }
    }
}

void trading_tick(Trading *trading, ControlsFrame *input) {
    trading->waited_ticks = min_int(trading->waited_ticks + 1, TRADING_PATIENCE_TICKS);
    TradingState state = trading_state(trading);
    hold_starts(trading, input, state);
    if (state == TRADING_OPEN || state == TRADING_LOST) {
        release_pulses(trading, input);
        return;
    }
    for (int chute = 0; chute < CHUTES; chute++) {
        hold_pulses(trading, &input->chute[chute]);
    }
    input->service = false;
    input->test = input->test && state != TRADING_STARTING;
}
