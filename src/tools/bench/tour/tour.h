/* A tour of the whole cabinet that times every tick, and draws as the daemon does. To keep it short
 * enough for an emulator, it draws only a screen's first moments unless asked for more. */
#pragma once

#include "cabinet/paced_draw.h"

enum { TOUR_SCREENS_MOST = 256 };

typedef struct {
    const struct Screen *screen;
    int showings;
    double worst, worst_tick; /* seconds: of a whole frame, and of its tick */
    Phrase worst_leg;
} TourScreen;

typedef struct {
    Cabinet *cabinet;
    Phrase leg;          /* what is being toured, to say where a slow frame was */
    const void *content; /* of the fighter or the tower, whichever was begun last */
    void *state;
    int frames_to_draw;

    /* Private. */
    const Game *games[8];
    Nanos now;
    PacedDraw pace;
    Buttons held;
    TourScreen screen[TOUR_SCREENS_MOST], *showing;
    int screen_count, age, legs;
    int ticks, drawn, held_pictures, longest_hold;
} Tour;

/* Legs take turns in each language. */
void tour_begin_leg(Tour *tour, Phrase name);
/* A script's `start`, with the words apart by spaces. */
bool tour_start(Tour *tour, const char *words, Error *error);
/* Ends any game, and goes to the first scene of attract mode. */
void tour_to_attract(Tour *tour);

void tour_wait(Tour *tour, int ticks);
/* Waits, drawing every frame. */
void tour_watch(Tour *tour, int ticks);
/* The first player's switches, from now on. */
void tour_hold(Tour *tour, Buttons buttons);
/* Taps each of the named switches in turn, `pause` ticks apart. */
void tour_tap(Tour *tour, const char *names, int pause);
bool tour_status_is(const Tour *tour, const char *path, const char *value);
/* Of the innermost screen that ticked last. */
bool tour_screen_is(const Tour *tour, const char *name);

/* The legs. Each fails if it could not reach what it is there to show. */
bool tour_attract(Tour *tour, Error *error);
bool tour_fighter(Tour *tour, Error *error);
bool tour_tower(Tour *tour, Error *error);
/* Last, since it changes settings. */
void tour_menus(Tour *tour);
