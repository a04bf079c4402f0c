/* What drawing code is handed: the canvas, the fonts and the catalogue in the current language.
 * It also notes a missing string or one that overflows its box, and tests fail on those. */
#pragma once

#include "gfx/canvas.h"
#include "ui/catalog.h"

typedef struct Backdrop Backdrop;
typedef struct Fonts Fonts;

typedef struct Ui {
    Canvas *canvas;
    Backdrop *backdrop;
    Fonts *fonts;
    const Catalog *catalog;
    Language language;
    int64_t tick; /* for blinking and bobbing */
    /* Set by a draw whose players are racing the clock, and whose next picture will cost about the
     * same. The controls are then read later still, with no time left for a cut. */
    bool live;
    int text_faults;
    Error first_text_fault;
} Ui;

/* Makes a screen-sized canvas and loads the fonts and the catalogue from the assets. */
Ui *ui_open(Error *error);
void ui_close(Ui *ui);

void ui_text_fault(Ui *ui, const char *format, ...) PRINTF_LIKE(2, 3);

/* The string for `key`. A missing one is a fault, and shows as "?". */
const char *tr(Ui *ui, const char *key);
/* For keys built from data: tr_keyf(ui, "%s.name", fighter). */
const char *tr_keyf(Ui *ui, const char *key_format, ...) PRINTF_LIKE(2, 3);
/* A problem in the current language. */
Phrase tr_problem(Ui *ui, const Error *problem);

/* The string for `key` with its values filled in, as a Phrase:
 * TR_FILL(ui, "tower.floor", NUMBER(floor)).text */
#define TR_FILL(ui, key, ...)                                                                      \
    phrase_fill(tr(ui, key), (const char *const[]){__VA_ARGS__},                                   \
                COUNT_OF(((const char *const[]){__VA_ARGS__})))
