/* The tower's screens, and what each is handed. A screen's context is a TowerTick when it ticks and
 * a TowerPicture when it draws. */
#pragma once

#include "games/tower/climb/climb.h"
#include "games/tower/view/parts.h"
#include "ui/screen.h"

/* With each one's argument, if it takes one. */
typedef enum {
    TOWER_LOBBY, /* true if a power cut stopped someone who was signed in */
    TOWER_PACKS,
    TOWER_SIGNING, /* a SignInPurpose; closes with RESULT_SIGNED_IN or RESULT_NONE */
    TOWER_LOADING, /* the player's slot, or minus the id of a guest whose climb is taken over */
    TOWER_PLAY,    /* a TowerJourney */
    TOWER_POINTER, /* a TowerPointing */
    TOWER_TRADE,
    TOWER_QUESTION, /* the question */
    TOWER_BOOK,     /* the floor */
    TOWER_MENU,
    TOWER_TOOLS,
    TOWER_FLOORS,
    TOWER_NOTEBOOK,
    TOWER_FAIRY,
    TOWER_HINT,
    TOWER_NEW_ZONE, /* the tally of the zone that has been left, by its number */
    TOWER_SAVE,
    TOWER_LOAD,
    TOWER_RESTART,
    TOWER_FALLEN,
    TOWER_TIME_UP,
    TOWER_OFFER,
    TOWER_KEEP,
    TOWER_ENDING,
    TOWER_FAREWELL, /* true if the player is there to give initials for the ranking */
    TOWER_SCREENS
} TowerScreenId;

extern const Screen *const TOWER_SCREEN_TABLE[TOWER_SCREENS];

/* Where the hero sets off for as the map opens. A way or a cell is added to the last two. */
typedef enum {
    JOURNEY_NONE,
    JOURNEY_TO_COLLECT,
    JOURNEY_TO_STAIRS,
    JOURNEY_TO_CELL = JOURNEY_TO_STAIRS + WAYS
} TowerJourney;

typedef enum {
    POINTING_FROM_MENU,
    POINTING_HELD,        /* it lasts only while A is down */
    POINTING_HELD_OR_TAP, /* the same, and a mere tap collects */
} TowerPointing;

enum {
    RESULT_NONE,
    RESULT_SIGNED_IN,
    RESULT_PASS_ON, /* the map is to act on this tick's presses */
};

/* A screen's traits. */
enum {
    TRAIT_CLOCK_RUNS = 1 << 0,
    TRAIT_CHOICES = 1 << 1, /* its state begins with a TowerChoices */
};

enum {
    SETTLE_TICKS = TICKS_PER_SECOND, /* presses meant for the map must not answer a new screen */
    TALLY_SETTLE_TICKS = 20,
    QUESTION_SETTLE_TICKS = 15,
    CONTINUE_SECONDS = 20,
    FLOORS_A_LEAP = 5, /* in the list of floors, by left and right */
};

typedef struct {
    TowerView view;
    const TowerClimb *climb;
    const TowerPlayer *player;
    const TowerClock *clock;
    const char *interrupted; /* the initials of the player whom a power cut stopped */
} TowerPicture;

/* What lies behind a screen. */
typedef struct {
    const char *buttons; /* in the catalogue, under `tower.buttons.`; NULL for the screen's name */
    bool dims_map;       /* and the screen's window unfolds from its middle */
    bool browsing;       /* `floor` is on show, and not the hero's */
    int floor;
    bool no_buttons; /* a panel of the cabinet's lies over it, and lists its own */
} TowerBackdrop;

/* Draws the map and its panels, or the picture, and returns the view to draw over it with. */
TowerView tower_screen_backdrop(const ScreenView *screen, TowerBackdrop backdrop);
/* True, with a sound, when one of the buttons was pressed. */
bool tower_screen_backs_out(const ScreenTick *tick, Buttons buttons);
