/* A pack's arithmetic, as terms in postfix order. rules/formula.h works it out. */
#pragma once

#include "games/tower/pack/tile.h"

enum { FORMULA_TERMS_MOST = 48, NUMBERS_MOST = 32 };

typedef enum {
    TERM_CONSTANT,  /* `value` */
    TERM_NUMBER,    /* the pack's number at index `value` */
    TERM_STAT,      /* the TowerStat `value` of `tile`: a kind of monster, or TILE_HERO */
    TERM_HELD,      /* how many of `tile` the hero carries */
    TERM_ZONE,      /* of the floor */
    TERM_PURCHASES, /* at altars */
    TERM_POISONED,
    TERM_WEAK,
    /* These take the two values before them. A comparison gives 1 or 0. */
    TERM_PLUS,
    TERM_MINUS,
    TERM_TIMES,
    TERM_DIVIDED,
    TERM_AT_MOST,
    TERM_AT_LEAST,
    TERM_UNEQUAL,
    TERM_EQUAL,
    TERM_LESS,
    TERM_MORE,
} TermKind;

typedef struct {
    TermKind kind;
    int value;
    Tile tile;
} FormulaTerm;

/* A run of the pack's terms. `count` is 0 where the pack gave no formula. */
typedef struct {
    int first, count;
} TowerFormula;
