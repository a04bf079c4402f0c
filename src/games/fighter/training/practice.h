/* The state of training mode: the dummy's orders, what is recorded for it, and the read-outs. */
#pragma once

#include "games/fighter/rules/training.h"
#include "games/fighter/training/input_log.h"
#include "ui/menu.h"

enum { TAKE_TICKS_MOST = 10 * TICKS_PER_SECOND };

/* The DummyStances come first. */
enum { DUMMY_PLAYS_BACK = DUMMY_STANCES, DUMMY_FIGHTS, DUMMY_ORDERS };

typedef enum {
    PRACTICE_DUMMY,
    PRACTICE_GUARD,
    PRACTICE_GAUGE,
    PRACTICE_BOXES,
    PRACTICE_RESET,
    PRACTICE_RECORD,
    PRACTICE_FIGHTERS,
    PRACTICE_TRIALS,
    PRACTICE_LEAVE,
    PRACTICE_ROWS
} PracticeRow;

typedef enum { PLACE_MIDDLE, PLACE_RIGHT, PLACE_LEFT, PRACTICE_PLACES } PracticePlace;

typedef struct {
    int seat;
    int ticks_left; /* on the seat's clock, for drawing */
    int idle_ticks;
    int value[PRACTICE_ROWS]; /* of the rows that have values */
    bool in_menu, recording;
    Buttons spent;                 /* still held from the menu, and so kept from the fighter */
    Menu menu;                     /* of PracticeRows */
    Buttons take[TAKE_TICKS_MOST]; /* as if facing right */
    int take_ticks, take_at;
    InputLog log;
    FrameMeter meter;
    int last_damage, last_move;
} Practice;
