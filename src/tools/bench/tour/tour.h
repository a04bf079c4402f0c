/* A tour of the whole cabinet that times every tick, and draws as the daemon does. To keep it short
 * enough for an emulator, it draws only a screen's first moments unless asked for more. It fails if
 * there is a screen that it did not draw. */
#pragma once

#include "cabinet/paced_draw.h"
#include "cabinet/running.h"
#include "tools/bench/tour/census.h"

enum { TOUR_PAUSE_TICKS = 30 }; /* longer than a new screen is deaf */

typedef struct {
    Cabinet *cabinet;
    ScreenStack *screens; /* the cabinet's own */
    Lineup *lineup;
    Running *running;
    Phrase leg; /* what is being toured, to say where a slow frame was */
    int frames_to_draw;
    bool lets_think; /* leaves time between frames for a game's `think` */

    /* Private. */
    Nanos now;
    PacedDraw pace;
    Buttons held[SEATS];
    ScreenTally *showing;
    int age, legs;
    int ticks, drawn, held_pictures, held_in_live_play, longest_hold;
} Tour;

/* Legs take turns in each language. */
void tour_begin_leg(Tour *tour, Phrase name);
Slot *tour_slot(const Tour *tour, const char *game);
/* A script's `start`, with the words apart by spaces. */
bool tour_start(Tour *tour, const char *words, Error *error);
/* Ends any game with nothing owed, and goes to the first scene of attract mode. */
void tour_to_attract(Tour *tour);
/* From attract mode, by way of the coin and that game's poster. */
void tour_buy_game(Tour *tour, const char *game, int players);
/* The first player, whose panel is open, as a regular whose profile is full. */
bool tour_sign_in(Tour *tour, Error *error);

void tour_wait(Tour *tour, int ticks);
/* Waits, drawing every frame. */
void tour_watch(Tour *tour, int ticks);
/* That player's switches, from now on. */
void tour_hold(Tour *tour, int seat, Buttons buttons);
/* Taps each of the named switches in turn, `pause` ticks apart. */
void tour_tap(Tour *tour, const char *names, int pause);
/* Moves the stick about, drawing every frame. */
void tour_browse(Tour *tour);
/* Opens a screen over the present one, browses it, and comes back. */
void tour_look(Tour *tour, ScreenStack *stack, int id, int argument);

bool tour_status_is(const Tour *tour, const char *path, const char *value);
/* Of the innermost screen that ticked last. */
bool tour_screen_is(const Tour *tour, const char *name);

/* The legs, in their order. Each fails if it could not reach what it is there to show. */
bool tour_regulars(Tour *tour, Error *error);
bool tour_attract(Tour *tour, Error *error);
bool tour_fighter_modes(Tour *tour, Error *error);
bool tour_fighter_moves(Tour *tour, Error *error);
bool tour_tower(Tour *tour, Error *error);
bool tour_sprint(Tour *tour, Error *error);
/* Last, since it changes settings. */
bool tour_operator(Tour *tour, Error *error);
