/* Scripted players, each with a style and a strength, for ghosts to learn from. They pick moves by
 * what the move files say that they are for, so they can play any fighter. Like people, they see
 * late and take a few ticks over each step of a motion. */
#pragma once

#include "base/rng.h"
#include "games/fighter/ai/hands.h"
#include "games/fighter/ai/sight.h"

typedef enum {
    TACTIC_STAND,
    TACTIC_GUARD,
    TACTIC_ADVANCE,
    TACTIC_RETREAT,
    TACTIC_RUN,
    TACTIC_BACKDASH,
    TACTIC_JUMP_IN,
    TACTIC_HOP_IN,
    TACTIC_JUMP_BACK,
    TACTIC_ROLL,
    TACTIC_MASH,
    TACTIC_POKE,
    TACTIC_OPEN, /* the first move of a combo */
    TACTIC_THROW,
    TACTIC_ZONE,
    TACTIC_SPECIAL,
    TACTIC_TAUNT,
    TACTICS
} Tactic;

typedef enum { SPACING_CLOSE, SPACING_MIDDLE, SPACING_FAR, SPACINGS } Spacing;

typedef struct {
    const char *name;
    int delay;                                     /* ticks */
    int guard, anti_air, punish, combo, tech_roll; /* chances in a hundred */
    Tactic waking, over_fallen;
    uint8_t tactic[SPACINGS][TACTICS]; /* weights */
} TeacherStyle;

enum { TEACHERS = 6 };
extern const TeacherStyle TEACHER_STYLES[TEACHERS];

/* Starts zeroed, apart from the first two. */
typedef struct {
    const TeacherStyle *style;
    Rng rng;
    Sight sight;
    Hands hands;
    FighterState was;
    bool committed; /* to what the hands have in hand */
    bool guarding;  /* whenever they are idle */
    int luck;       /* from 0 to 99, drawn afresh for each thing that the opponent does */
    int luck_of;
    int followed; /* the serial of the last move that it thought of cancelling */
    int route, route_step;
} Teacher;

/* The switches for the next tick. */
Buttons teacher_tick(Teacher *teacher, const Roster *roster, const Match *match, int side);
