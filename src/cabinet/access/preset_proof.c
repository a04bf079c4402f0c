#include "cabinet/access/preset_proof.h"

#include <stdlib.h>

#include "cabinet/controls/presets.h"

#define AREA "cabinet"
/* Database 1 has this too, once its test switch has been used. */
#define KEY_PROVED "test_switch"
/* This record exists, perhaps with a count of 0, for as long as the preset is doubted. */
#define KEY_HELD "held_pulses"

enum {
    PROVING_SWITCHES = BIT(SWITCH_P1_UP) | BIT(SWITCH_P1_DOWN),
    /* Start buttons are often on pins beside sticks that are on USB. */
    DOUBTING_SWITCHES = PLAYER_SWITCHES & ~(BIT(SWITCH_P1_START) | BIT(SWITCH_P2_START)),
    HELD_PULSES_MOST = 9999,
};

static void prove(PresetProof *proof) {
    proof->proved = true;
    store_put_text(proof->store, AREA, KEY_PROVED, "yes");
}

static void doubt(PresetProof *proof, int more_pulses) {
    proof->doubted = true;
    proof->held_pulses =
        min_int(proof->held_pulses + clamp_int(more_pulses, 0, HELD_PULSES_MOST), HELD_PULSES_MOST);
    store_put_text(proof->store, AREA, KEY_HELD, NUMBER(proof->held_pulses));
}

static void end_doubt(PresetProof *proof) {
    proof->doubted = false;
    proof->held_pulses = 0;
    store_remove(proof->store, AREA, KEY_HELD);
}

void preset_proof_adopt(PresetProof *proof, const Rows *rows) {
    if (proof->proved || rows_text(rows, AREA, KEY_PROVED)) {
        prove(proof);
    } else {
        preset_proof_forget(proof);
    }
    const char *held = rows_text(rows, AREA, KEY_HELD);
    if (held || proof->doubted) {
        doubt(proof, held ? (int)strtol(held, NULL, 10) : 0);
    } else {
        end_doubt(proof);
    }
}

static void judge_coins(PresetProof *proof, ControlsFrame *input, bool trusting) {
    Source pin = {.kind = SOURCE_PIN, .code = PRESETS[0].pin[SWITCH_COIN1]};
    ChuteReport *chute = &input->chute[0];
    bool is_coin = controls_source_switches(proof->controls, &pin) & BIT(SWITCH_COIN1);
    bool is_guess =
        is_coin && !proof->proved && controls_pin_is_guessed(proof->controls, SWITCH_COIN1);
    if (is_guess && !proof->doubted && (input->guessed & DOUBTING_SWITCHES)) {
        doubt(proof, 0);
    } else if (!is_guess && proof->doubted) {
        chute->units += is_coin ? proof->held_pulses : 0;
        end_doubt(proof);
    }
    proof->holding = proof->doubted && !trusting;
    if (proof->holding && chute->units > 0 && source_matches(&pin, &chute->source)) {
        doubt(proof, chute->units);
        chute->units = 0;
    }
}

void preset_proof_tick(PresetProof *proof, ControlsFrame *input, bool trusting) {
    if (!proof->proved && (input->guessed & PROVING_SWITCHES)) {
        prove(proof);
    }
    if (!proof->proved && !trusting) {
        input->service &= !(input->guessed & BIT(SWITCH_SERVICE));
        input->test &= !(input->guessed & BIT(SWITCH_TEST));
    }
    judge_coins(proof, input, trusting);
}

void preset_proof_set_up(PresetProof *proof) {
    if (!controls_wiring(proof->controls)->preset_chosen) {
        prove(proof);
    }
}

void preset_proof_forget(PresetProof *proof) {
    proof->proved = false;
    store_remove(proof->store, AREA, KEY_PROVED);
}
