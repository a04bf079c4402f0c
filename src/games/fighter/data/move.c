#include "games/fighter/data/move.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

const char *const BODY_CLIP_NAMES[BODY_CLIPS] = {
    "stand",       "crouch",        "walk",         "walk_back",  "run",         "dizzy",
    "crouch_down", "stand_up",      "turn",         "prejump",    "jump",        "jump_forward",
    "jump_back",   "land",          "backdash",     "roll",       "roll_back",   "guard",
    "guard_low",   "hit_high",      "hit_low",      "hit_crouch", "hit_air",     "launched",
    "swept",       "fall",          "down",         "getup",      "guard_crush", "held",
    "held_flat",   "held_inverted", "throw_escape", "max",        "intro",       "win",
    "lose",        "intro_rival",   "taunt",        "crumple",    "collapse",    "spin",
    "limp",        "wall_hit",      "bounce",
};

const char *const MOVE_KIND_NAMES[MOVE_KINDS] = {"normal", "command", "throw", "special", "super"};

const char *const MOTION_NAMES[MOTIONS] = {
    "",      "22",  "[4]6", "[2]8",   "214",    "236",    "41236",
    "63214", "421", "623",  "214236", "236214", "214214", "236236",
};

static Buttons buttons_of_both_forms(const Move *move) {
    Buttons buttons = move->input.buttons;
    if (move->kind != KIND_SPECIAL || move->other_form == NO_MOVE || !buttons) {
        return buttons;
    }
    return buttons & (BUTTON_A | BUTTON_C) ? BUTTON_A | BUTTON_C : BUTTON_B | BUTTON_D;
}

static void append(char *text, size_t size, const char *more) {
    size_t used = strlen(text);
    snprintf(text + used, size - used, "%s", more);
}

/* The stick's part of an input, in keypad notation. */
static Notation stick_notation(const Move *move) {
    const MoveInput *input = &move->input;
    Notation stick = {""};
    if (move->kind == KIND_THROW) {
        append(stick.text, sizeof stick.text, "4/6");
    } else if (input->motion != MOTION_NONE) {
        append(stick.text, sizeof stick.text, MOTION_NAMES[input->motion]);
    } else if (input->direction) {
        stick.text[0] = (char)('0' + input->direction);
    } else if (input->posture == POSTURE_CROUCH) {
        stick.text[0] = '2';
    }
    return stick;
}

Notation move_notation(const Move *move, bool both_forms) {
    static const char *const RANGES[] = {"", "close ", "far "};
    static const char *const LETTERS[] = {"A", "B", "C", "D"};
    const MoveInput *input = &move->input;
    Buttons buttons = both_forms ? buttons_of_both_forms(move) : input->buttons;
    Notation out = {""};
    if (!buttons) {
        return out;
    }
    append(out.text, sizeof out.text,
           input->posture == POSTURE_AIR ? "air " : RANGES[input->range]);
    append(out.text, sizeof out.text, stick_notation(move).text);
    if (!input->chord && (buttons & (buttons - 1))) {
        append(out.text, sizeof out.text, buttons & BUTTON_A ? "P" : "K");
        return out;
    }
    for (int i = 0; i < COUNT_OF(LETTERS); i++) {
        append(out.text, sizeof out.text, buttons & (BUTTON_A << i) ? LETTERS[i] : "");
    }
    return out;
}

static Glyphs glyphs_of(const char *stick, Buttons buttons) {
    static const char *const ARROWS[] = {"↙", "↓", "↘", "←", "", "→", "↖", "↑", "↗"};
    static const char *const CIRCLES[] = {"Ⓐ", "Ⓑ", "Ⓒ", "Ⓓ"};
    Glyphs out = {""};
    for (const char *step = stick; *step; step++) {
        char itself[] = {*step, '\0'};
        append(out.text, sizeof out.text,
               *step >= '1' && *step <= '9' ? ARROWS[*step - '1'] : itself);
    }
    append(out.text, sizeof out.text, out.text[0] ? " " : "");
    for (int i = 0; i < COUNT_OF(CIRCLES); i++) {
        append(out.text, sizeof out.text, buttons & (BUTTON_A << i) ? CIRCLES[i] : "");
    }
    return out;
}

Glyphs move_glyphs(const Move *move) {
    if (!move->input.buttons) {
        return (Glyphs){""};
    }
    return glyphs_of(stick_notation(move).text, buttons_of_both_forms(move));
}

Glyphs move_simple_glyphs(const Move *move) {
    if (move->kind == KIND_THROW && move->input.buttons == BUTTON_D) {
        return move_glyphs(move);
    }
    if (!move->simple) {
        return (Glyphs){""};
    }
    char stick[] = {(char)('0' + move->simple), '\0'};
    return glyphs_of(stick, move->kind == KIND_SUPER ? BUTTON_C : BUTTON_B);
}

const Phase *move_first_blow(const Move *move) {
    for (int i = 0; i < move->phase_count; i++) {
        if (move->phase[i].hits || move->phase[i].shoots) {
            return &move->phase[i];
        }
    }
    return NULL;
}

bool shot_is_trap(const ShotSpec *shot) {
    enum { CREEPING = 3 * SUBPIXELS, LATE_TICKS = 30 };
    bool creeps = abs(shot->speed.x) <= CREEPING && shot->acceleration.x == 0;
    return !shot->aimed && shot->life > TICKS_PER_SECOND && (creeps || shot->delay >= LATE_TICKS);
}

bool move_sets_trap(const Move *move) {
    const Phase *first = move_first_blow(move);
    return first && first->shoots && shot_is_trap(&first->shot);
}

bool move_is_overhead(const Move *move) {
    const Phase *first = move_first_blow(move);
    return first && first->blow.height == HEIGHT_OVERHEAD;
}

int move_damage(const Move *move) {
    int total = 0;
    for (int i = 0; i < move->phase_count; i++) {
        const Phase *phase = &move->phase[i];
        total += phase->blow.damage * (phase->hits + (phase->shoots ? phase->shot.hits : 0));
    }
    return total;
}
