/* The one table through which the cabinet runs a game.
 *
 * Content is loaded beforehand and does not change under a tick. State is `state_size` bytes with
 * no pointers. `begin`, `tick` and the drawing calls use no clock, file, global or allocation, so
 * the same launch and inputs give the same state on every machine. */
#pragma once

#include <stdatomic.h>

#include "base/error.h"
#include "base/geometry.h"
#include "base/phrase.h"
#include "game/events.h"
#include "game/pad.h"
#include "game/seat.h"
#include "game/status.h"

typedef struct Catalog Catalog;
typedef struct Ui Ui;

enum { GAME_OPTIONS_MOST = 16, BOARDS_MOST = 4, GAME_ANSWER_MOST = 256 };

/* A setting of the game's own: `[game] key` in coinop.ini, and a row of the operator menu.
 * The catalogue names it `option.GAME.KEY`, and each choice `option.GAME.KEY.CHOICE`. */
typedef struct {
    const char *key;
    int initial, low, high;
    int step;                   /* of the operator menu; the file may give any value in range */
    const char *const *choices; /* if not NULL, a word for each value from 0 to `high` */
    bool yes_no;                /* 0 or 1, typed as yes or no */
} GameOption;

typedef struct {
    const Catalog *catalog;
    const char *packs_folder; /* where the builder adds content; may be NULL or missing */
    Problems *problems;       /* takes what was skipped, for the operator */
    const void *host_content; /* for a game that has a host; it outlives the game's own */
} GameSetup;

typedef enum {
    LAUNCH_PLAY,   /* each of `seats` has paid for a start, and holds a ticket */
    LAUNCH_DEMO,   /* plays itself until EVENT_OVER; the cabinet drops what it stores */
    LAUNCH_DIRECT, /* a script's `start GAME WORD…`: no menus and no charge */
    LAUNCH_RESUME, /* no charge: a cut game's tickets, or unused time, are waiting */
} LaunchKind;

typedef struct {
    LaunchKind kind;
    bool seats[SEATS];
    uint64_t seed;
    int demo; /* counts the demos shown, so that each can differ */
    int options[GAME_OPTIONS_MOST];
    const char *const *words;
    int word_count;
    Bytes checkpoint; /* the last events_checkpoint of the cut game that is being resumed */
    char interrupted[INITIALS_LENGTH + 1]; /* whose clock a cut stopped; empty for a guest's */
    const Records *summaries, *names; /* as in the input, for checking a direct launch's words */
} GameLaunch;

/* A demo sees everything from `records` on, and nothing before it. */
typedef struct {
    Pad pad[SEATS]; /* still on a seat that is signing in */
    GameSeat seat[SEATS];
    bool coin; /* money was accepted on this tick, enough for a credit or not */
    bool free_play;
    int credits;
    int affordable[PURCHASE_KINDS]; /* how many of each could be paid for; plenty on free play */
    bool saving;                    /* false while nothing reaches the flash */
    bool can_hand_over;             /* the game hosts another, which is on */
    Bytes answer;                   /* to events_think, on the one tick when it comes */
    const Records *records;         /* the game's shared ones, with every earlier tick's changes */
    const Records *summaries; /* a few bytes for each profile, signed in or not: see summary_key */
    const Records *names;     /* of every profile: see profile_initials */
    AbsentProfile absent[ABSENT_MOST];
    const Ranking *boards[BOARDS_MOST]; /* by Score.board; NULL past the game's last */
    int date; /* today's, in local time, as 20270304; 0 on a cabinet with no true clock */
} GameInput;

typedef struct {
    /* In settings, scripts, status and the store; `NAME.title` in the catalogue. */
    const char *name;
    /* Optional. The name of a game whose own screens lead to this one, by events_hand_over. This
     * one then has no poster at game select, and scripts see it under the host's name. Its
     * settings, books, records and leaderboards are its own. */
    const char *host;
    int most_players; /* that can start together */
    const GameOption *options;
    int option_count;
    /* Leaderboards beside the ranking, each `NAME.board.BOARD` in the catalogue. */
    const char *boards[BOARDS_MOST - 1];
    size_t state_size;

    void *(*load)(const GameSetup *setup, Error *error);
    void (*unload)(void *content);
    /* Optional, for events_fetch. `fetch` makes something slow beside `draw`, and may allocate.
     * Unless that fails, `install` takes it into the content. The game's next tick waits for both.
     */
    void *(*fetch)(const void *content, const char *name, const Records *records, Error *error);
    void (*install)(void *content, void *fetched);
    /* Optional. Loads what a direct launch's words name, before `begin`. */
    bool (*prepare)(void *content, const GameLaunch *launch, Error *error);

    /* Optional. Answers events_think with at most GAME_ANSWER_MOST bytes, and returns how many. It
     * runs beside `tick` and `draw`, so it may change only content that they never read. It may
     * allocate, and take seconds, but must return at once when `stop` is set. */
    size_t (*think)(void *content, Bytes question, uint8_t *answer, const atomic_bool *stop);

    /* Fills zeroed state. Only a direct launch can fail. The first tick follows at once, in the
     * same transaction as the charge. */
    bool (*begin)(const void *content, void *state, const GameLaunch *launch, Error *error);
    void (*tick)(const void *content, void *state, const GameInput *input, Events *events);
    /* Paints the whole canvas. The cabinet adds only the credit count, within CREDITS_BOX. */
    void (*draw)(const void *content, const void *state, Ui *ui);
    /* Adds fields to the object that the cabinet has entered under the game's name. */
    void (*status)(const void *content, const void *state, Status *status);
    /* Optional. True when Start on this seat would do something with a credit: lights its lamp. */
    bool (*invites)(const void *state, int seat);
    /* Optional. Where the credit count goes at present, in place of CREDITS_BOX. */
    Rect (*credits_box)(const void *state);

    /* Full-screen attract cards, each CARD_TICKS long. Card 0 is the title; how to play follows. */
    int card_count;
    int opening_ticks; /* by which card 0 is longer, for a film before the title */
    void (*draw_card)(const void *content, Ui *ui, int card, int tick);
    /* The moving picture, logo included, that stands for the game at game select. */
    void (*draw_poster)(const void *content, Ui *ui, Rect box, int tick);
    /* A score as a ranking shows it, initials aside. */
    Phrase (*describe_score)(const void *content, Ui *ui, const Score *score);
    /* Optional. A profile's summary in a few words, for the operator. */
    Phrase (*describe_summary)(Ui *ui, Bytes summary);
} Game;

enum { CARD_TICKS = 7 * TICKS_PER_SECOND };
