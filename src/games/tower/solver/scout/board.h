/* A set of a floor's cells as the bits of one integer, so that a flood fill is a few shifts. */
#pragma once

#include "base/rng.h"
#include "games/tower/pack/scene.h"

typedef unsigned __int128 Board;

#define BOARD_ALL (((Board)1 << FLOOR_CELLS) - 1)
/* Dividing by a row of ones leaves one bit at the start of each row. */
#define BOARD_LEFT_EDGE (BOARD_ALL / ((1 << FLOOR_SIDE) - 1))
#define BOARD_RIGHT_EDGE (BOARD_LEFT_EDGE << (FLOOR_SIDE - 1))

/* NO_CELL gives a bit that no floor has. */
static inline Board board_of(int cell) {
    return (Board)1 << (unsigned)cell % (8 * sizeof(Board));
}

static inline bool board_has(Board board, int cell) {
    return board & board_of(cell);
}

/* The lowest cell of a board that is not empty. */
static inline int board_first(Board board) {
    uint64_t low = (uint64_t)board;
    return low ? __builtin_ctzll(low) : 64 + __builtin_ctzll((uint64_t)(board >> 64));
}

static inline Board board_without_first(Board board) {
    return board & (board - 1);
}

/* Every cell that is beside one of the board's. */
static inline Board board_beside(Board board) {
    return ((board & ~BOARD_RIGHT_EDGE) << 1 | (board & ~BOARD_LEFT_EDGE) >> 1 |
            board << FLOOR_SIDE | board >> FLOOR_SIDE) &
           BOARD_ALL;
}

/* The cells of `open` that are joined to any of `seeds`, which count only if they are open. */
static inline Board board_flood(Board seeds, Board open) {
    Board reached = seeds & open;
    for (Board before = 0; reached != before;) {
        before = reached;
        reached |= board_beside(reached) & open;
    }
    return reached;
}

static inline int board_count(Board board) {
    return __builtin_popcountll((uint64_t)board) + __builtin_popcountll((uint64_t)(board >> 64));
}

/* Any cell of a board that is not empty. */
static inline int board_pick(Board board, Rng *rng) {
    for (int skip = rng_below(rng, board_count(board)); skip > 0; skip--) {
        board = board_without_first(board);
    }
    return board_first(board);
}

/* Those cells of `among` that hold a tile from `first` to `last`. */
static inline Board board_holding(const Tile *tiles, Board among, Tile first, Tile last) {
    Board board = 0;
    for (; among; among = board_without_first(among)) {
        int cell = board_first(among);
        board |= tiles[cell] >= first && tiles[cell] <= last ? board_of(cell) : 0;
    }
    return board;
}

static inline Board board_of_list(const CellList *cells) {
    Board board = 0;
    for (int i = 0; i < cells->count; i++) {
        board |= board_of(cells->cell[i]);
    }
    return board;
}
