/* Character select: first the controls, then a fighter or a team, each in one of two colours. */
#pragma once

#include "games/fighter/session/flow.h"
#include "ui/menu.h"

enum { RANDOM_PICK = -1 };
enum { CONTROLS_SIMPLE, CONTROLS_CLASSIC, CONTROL_SCHEMES };

/* One seat's part of the screen's state. */
typedef struct {
    Menu controls;
    bool chose_controls;
    Menu grid; /* a row of cells: the playable fighters, the boss, then the random pick */
    Team team; /* so far */
    bool done;
    bool is_guest;  /* as the pick began; signing in begins it again, with their last team */
    int since_pick; /* ticks */
} TeamPick;

/* How many fighters each player picks. */
int picking_slots(const Session *session);
int picking_cell_count(const FightArt *art);
/* A character, or RANDOM_PICK. */
int picking_character(const FightArt *art, int cell);
/* The boss, for a player who has not unlocked him. */
bool picking_is_locked(const FightArt *art, const Player *player, int cell);
/* Neither locked, nor already in the team where there are enough fighters to pick each once. */
bool picking_is_free(const FightArt *art, const Session *session, const TeamPick picks[SEATS],
                     int seat, int cell);
void picking_draw(const void *state, const ScreenView *screen, Ui *ui);
