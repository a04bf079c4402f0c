/* Whether the default preset is to be believed about the coin door. On a HAT that was never set up,
 * its coin, service and test pins are a player's stick or buttons. No other preset uses the
 * default's pins for player 1's up and down, so one push on either pin proves it. A USB stick
 * proves nothing, since it may be plugged in beside such a HAT.
 *
 * Until then, service and test are ignored. Coins count, since an acceptor may be all that is on
 * the pins. But once a player's pin has been pressed too, they are held until the proof comes. */
#pragma once

#include "cabinet/controls/controls.h"
#include "store/store.h"

/* Starts zeroed, apart from the pointers. */
typedef struct {
    const Controls *controls;
    Store *store;
    bool proved;
    bool doubted;    /* a player's pin has been pressed, and no proof has come */
    int held_pulses; /* of the coin pin, since then; stored, as they may be real money */
    bool holding;    /* on this tick, so the screen must ask for the proof */
} PresetProof;

void preset_proof_adopt(PresetProof *proof, const Rows *rows);
/* Watches for the proof. Until then, unless `trusting`, takes out of the input what is not to be
 * believed. */
void preset_proof_tick(PresetProof *proof, ControlsFrame *input, bool trusting);
/* Set-up has been finished. If it found no other preset, the owner has vouched for the default. */
void preset_proof_set_up(PresetProof *proof);
/* For when the learned wiring is forgotten, since that may be what moved the stick. */
void preset_proof_forget(PresetProof *proof);
