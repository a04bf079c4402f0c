#include "cabinet/slot.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

void slot_open(Slot *slot, const Game *game, int index) {
    *slot = (Slot){game, index, NULL, memory_new(1, game->state_size), .board_count = 1};
    while (slot->board_count < BOARDS_MOST && game->boards[slot->board_count - 1]) {
        slot->board_count++;
    }
}

void slot_close(Slot *slot) {
    fetcher_finish(&slot->fetcher);
    if (slot->content) {
        slot->game->unload(slot->content);
    }
    free(slot->state);
    records_clear(&slot->records);
    records_clear(&slot->summaries);
}

bool slot_begin(Slot *slot, const GameLaunch *launch, Error *error) {
    const Game *game = slot->game;
    fetcher_finish(&slot->fetcher);
    memory_wipe(slot->state, game->state_size); /* megabytes of undo may never be used */
    slot_forget_notes(slot);
    return game->begin(slot->content, slot->state, launch, error);
}

void slot_fetch(Slot *slot, const Events *events, bool real_time) {
    for (const Event *event = events->event; event < events->event + events->count; event++) {
        if (event->kind == EVENT_FETCH && slot->game->fetch) {
            FetchOrder order = {slot->game, slot->content, &slot->records,
                                phrase_format("%s", event->name)};
            fetcher_begin(&slot->fetcher, &order, real_time);
        }
    }
}

Phrase slot_area(const Slot *slot) {
    return phrase_format("saves.%s", slot->game->name);
}

static Phrase summaries_area(const Slot *slot) {
    return phrase_format("summaries.%s", slot->game->name);
}

void slot_put_summary(Slot *slot, int profile, Bytes summary, Store *store) {
    Phrase key = summary_key(profile);
    if (summary.data) {
        store_put(store, summaries_area(slot).text, key.text, summary);
        records_put(&slot->summaries, key.text, summary);
    } else {
        store_remove(store, summaries_area(slot).text, key.text);
        records_remove(&slot->summaries, key.text);
    }
}

void slot_erase_records(Slot *slot, Store *store) {
    fetcher_finish(&slot->fetcher);
    for (int i = 0; i < slot->records.count; i++) {
        store_remove(store, slot_area(slot).text, slot->records.record[i].key);
    }
    records_clear(&slot->records);
}

static Phrase board_name(const Slot *slot, int board) {
    return board == 0 ? phrase_format("%s", slot->game->name)
                      : phrase_format("%s.%s", slot->game->name, slot->game->boards[board - 1]);
}

void slot_put_board(const Slot *slot, int board, Store *store) {
    scores_put(&slot->board[board], board_name(slot, board).text, store);
}

void slot_add_score(Slot *slot, const Score *score, int seat, Store *store) {
    if (score->board >= 0 && score->board < slot->board_count &&
        scores_add(&slot->board[score->board], score, seat) != NO_PLACE) {
        slot_put_board(slot, score->board, store);
    }
}

void slot_erase_board(Slot *slot, int board, Store *store) {
    if (board >= 0 && board < slot->board_count) {
        slot->board[board] = (Scores){0};
        slot_put_board(slot, board, store);
    }
}

void slot_erase_boards(Slot *slot, Store *store) {
    for (int board = 0; board < slot->board_count; board++) {
        slot_erase_board(slot, board, store);
    }
}

void slot_forget_notes(Slot *slot) {
    for (int board = 0; board < slot->board_count; board++) {
        scores_forget_notes(&slot->board[board]);
    }
}

/* Of two records with one key, the stored one wins. */
static void adopt_records(Records *records, const char *area, const Rows *rows, Store *store) {
    for (int i = 0; i < records->count; i++) {
        if (!rows_find(rows, area, records->record[i].key)) {
            store_put(store, area, records->record[i].key, records->record[i].value);
        }
    }
    for (const Row *row = NULL; (row = rows_next(rows, area, row));) {
        records_put(records, row->key, row->value);
    }
}

void slot_adopt(Slot *slot, const Rows *rows, bool restored, Store *store) {
    fetcher_finish(&slot->fetcher);
    if (restored) {
        records_clear(&slot->records);
        records_clear(&slot->summaries);
        memset(slot->board, 0, sizeof slot->board);
    }
    adopt_records(&slot->records, slot_area(slot).text, rows, store);
    adopt_records(&slot->summaries, summaries_area(slot).text, rows, store);
    for (int board = 0; board < slot->board_count; board++) {
        scores_adopt(&slot->board[board], board_name(slot, board).text, rows, store);
        for (int place = 0; place < slot->board[board].ranking.count; place++) {
            slot->board[board].ranking.place[place].board = board;
        }
    }
}
