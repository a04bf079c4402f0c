/* What a game asks of the cabinet on one tick. All that one tick spends and stores is committed
 * together, so a credit and what it bought survive a power cut as one. */
#pragma once

#include "game/pad.h"
#include "game/records.h"

enum { INITIALS_LENGTH = 3, PIN_LENGTH = 4 };
enum { EVENTS_MOST = 128, EVENT_ROOM = 128 * 1024, RANKING_PLACES = 10, PAN_RIGHT = 100 };

typedef struct {
    char initials[INITIALS_LENGTH + 1]; /* the cabinet's to fill in, or to ask a guest for */
    int64_t value, tiebreak;            /* higher is better in both */
    char detail[32];                    /* the game's own, such as the team */
    int64_t run;                        /* if not 0, replaces a lower score of the same run */
    int board;   /* 0 for the ranking; N for the Nth of the game's `boards` */
    bool hidden; /* the operator has hidden these initials: show score_initials */
} Score;

/* Stands for initials that the operator has hidden. */
#define HIDDEN_INITIALS "???"

static inline const char *score_initials(const Score *score) {
    return score->hidden ? HIDDEN_INITIALS : score->initials;
}

/* Best first. */
typedef struct {
    Score place[RANKING_PLACES];
    int count;
} Ranking;

typedef enum { PURCHASE_START, PURCHASE_CONTINUE, PURCHASE_KINDS } Purchase;

/* What the cabinet's sign-in panel is to expect. */
typedef enum {
    SIGN_IN_ANYONE,      /* someone who may or may not have a profile yet */
    SIGN_IN_RETURNING,   /* someone who says that they have one */
    SIGN_IN_INTERRUPTED, /* someone whom a power cut stopped: see events_sign_in_again */
} SignInPurpose;

/* An `owner` says whose records: a seat's number for the profile signed in there, SHARED_RECORDS
 * for the game's own, or ABSENT_OWNER + N for the input's `absent[N]`. */
enum { SHARED_RECORDS = -1, ABSENT_OWNER = SEATS, ABSENT_MOST = 2 };
enum { SUMMARY_MOST = 256, CHECKPOINT_MOST = 1024 };

typedef enum {
    EVENT_SOUND,       /* name; pan */
    EVENT_MUSIC,       /* name; "" fades to silence, and the piece that is playing plays on */
    EVENT_SPEND,       /* seat, purchase */
    EVENT_QUEUE,       /* seat */
    EVENT_ADMIT,       /* seat */
    EVENT_SERVED,      /* seat */
    EVENT_CHECKPOINT,  /* value */
    EVENT_ADD_TIME,    /* seat; amount, in seconds */
    EVENT_USE_TIME,    /* seat */
    EVENT_SIGN_IN,     /* seat; amount is the purpose; name is the initials, if known */
    EVENT_SIGN_OUT,    /* seat */
    EVENT_SEAT_NAMED,  /* seat; name is the initials */
    EVENT_LOAD_ABSENT, /* seat is the place in `absent`; amount is the profile */
    EVENT_PUT,         /* seat is the owner; name is the record's key; value */
    EVENT_REMOVE,      /* seat is the owner; name is the record's key */
    EVENT_SUMMARY,     /* seat is the owner; value */
    EVENT_SCORE,       /* seat, score */
    EVENT_CLEAR_BOARD, /* amount is the board */
    EVENT_FETCH,       /* name goes to the game's `fetch` before the next tick */
    EVENT_THINK,       /* value */
    EVENT_HAND_OVER,   /* seat; amount, in seconds */
    EVENT_OVER,        /* the game has ended */
} EventKind;

typedef struct {
    EventKind kind;
    char name[RECORD_KEY_SIZE];
    int pan; /* -PAN_RIGHT..PAN_RIGHT */
    int seat;
    int amount;
    Purchase purchase;
    Bytes value;
    Score score;
} Event;

/* Sounds may fill only a part of the list, so that they never crowd out money or saves. */
typedef struct {
    Event event[EVENTS_MOST];
    int count;
    uint8_t room[EVENT_ROOM]; /* holds the copies that events_put makes */
    size_t room_used;
} Events;

void events_clear(Events *events);

void events_sound(Events *events, const char *name, int pan);
void events_music(Events *events, const char *name);

/* Charges the seat and gives it a ticket. Only when the input's `affordable` covers it. */
void events_spend(Events *events, int seat, Purchase purchase);
/* The same for a start that must wait its turn. It stays owed until events_admit. */
void events_queue(Events *events, int seat);
void events_admit(Events *events, int seat);
/* The seat has had what its ticket paid for. The end of the game says so for every seat in play. */
void events_served(Events *events, int seat);
/* What the game needs to take up its tickets after a cut, at most CHECKPOINT_MOST bytes. */
void events_checkpoint(Events *events, Bytes value);
/* Serves the seat's ticket as that much time on its clock. */
void events_buy_time(Events *events, int seat, int seconds);
/* Adds time that play has earned. */
void events_earn_time(Events *events, int seat, int seconds);
/* Runs the seat's clock for this tick. */
void events_use_time(Events *events, int seat);

/* The cabinet draws its panel over the game, which ticks on. The seat's `signing` follows it. */
void events_sign_in(Events *events, int seat, SignInPurpose purpose);
/* The same, but it asks only for the PIN of these initials. */
void events_sign_in_again(Events *events, int seat, const char *initials);
/* The person has left the seat. The end of the game signs everyone out. */
void events_sign_out(Events *events, int seat);
/* In a LAUNCH_DIRECT only: by the next tick, the first profile with these initials is signed in,
 * with no PIN. One is made if there is none. */
void events_seat_named(Events *events, int seat, const char *initials);

/* Asks for any profile's records, in place of whatever the input's `absent[place]` holds. They
 * have come when that names the profile: on the next tick in a script, and as soon as the flash
 * allows on a cabinet. From then on ABSENT_OWNER + place can be written to. If the profile is in a
 * seat as well, a change to either shows in both. */
void events_load_absent(Events *events, int place, int profile);

/* Copies the value, which may be on the caller's stack. What is put for a guest is dropped. */
void events_put(Events *events, int owner, const char *key, Bytes value);
/* With no copy: for a value in the content, or in the records that the input gave. */
void events_put_lasting(Events *events, int owner, const char *key, Bytes value);
void events_remove(Events *events, int owner, const char *key);
/* Sets the profile's entry in the input's `summaries`, at most SUMMARY_MOST bytes. */
void events_summary(Events *events, int owner, Bytes value);

/* Both show in the input's `boards` on the next tick. */
void events_score(Events *events, int seat, const Score *score);
void events_clear_board(Events *events, int board);

void events_fetch(Events *events, const char *name);
/* Hands a copy of the question to the game's `think`, in place of any that is still open. An empty
 * one only withdraws that. A demo's is dropped. */
void events_think(Events *events, Bytes question);
/* Ends the game, and starts the one that it hosts on that seat. `unused_seconds` is the time that
 * this launch's start bought: it is taken back, and the start pays for the new game. With none,
 * the seat is charged, so the input's `affordable` must cover a start. */
void events_hand_over(Events *events, int seat, int unused_seconds);
void events_over(Events *events);
