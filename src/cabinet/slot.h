/* A game as the cabinet holds it: its content and state, its shared records and leaderboards. */
#pragma once

#include "cabinet/fetcher.h"
#include "cabinet/scores.h"
#include "game/game.h"

typedef struct Slot {
    const Game *game;
    int index; /* in the table of games */
    void *content, *state;
    Records records, summaries;
    Scores board[BOARDS_MOST]; /* the ranking first */
    int board_count;
    Fetcher fetcher;
    struct Slot *host, *hosted; /* see Game.host; each may be NULL */
} Slot;

/* The line-up loads the content. */
void slot_open(Slot *slot, const Game *game, int index);
void slot_close(Slot *slot);

/* The name under which scripts see the game: its host's, if it has one. */
static inline const char *slot_status_name(const Slot *slot) {
    return (slot->host ? slot->host : slot)->game->name;
}

bool slot_begin(Slot *slot, const GameLaunch *launch, Error *error);
/* Takes up the events that fetch content, and finishes them too unless `real_time` is true. */
void slot_fetch(Slot *slot, const Events *events, bool real_time);

/* The store's area for the shared records. */
Phrase slot_area(const Slot *slot);
/* Bytes with no `data` remove it. */
void slot_put_summary(Slot *slot, int profile, Bytes summary, Store *store);
void slot_erase_records(Slot *slot, Store *store);

void slot_add_score(Slot *slot, const Score *score, int seat, Store *store);
void slot_put_board(const Slot *slot, int board, Store *store);
void slot_erase_board(Slot *slot, int board, Store *store);
void slot_erase_boards(Slot *slot, Store *store);
/* Forgets which places the latest game won. */
void slot_forget_notes(Slot *slot);

/* Takes in the stored records and leaderboards. Those made while saving was off are added to them,
 * unless this is a restore. */
void slot_adopt(Slot *slot, const Rows *rows, bool restored, Store *store);
