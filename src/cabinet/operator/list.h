/* A page of the operator menu that is a list. The page supplies its rows; the list adds the one
 * that goes back, and does the scrolling, drawing, asking first and status. */
#pragma once

#include "cabinet/operator/page.h"
#include "ui/menu.h"

/* A row's words are the catalogue's `operator.KEY` and `operator.KEY.help`, unless given here. */
typedef struct {
    char key[64];
    Phrase label, help;
    Phrase value;
    Phrase first_value; /* in a column left of `value` */
    bool disabled;
    bool read_only;  /* A does nothing to it; so it is with every row of a page that has no `act` */
    bool adjustable; /* left and right change it */
    bool asks_first; /* it acts only once the operator has agreed to its label and help */
} ListRow;

/* A list's state, or the first member of it. */
typedef struct {
    Menu menu;
    int done_ticks;
} ListState;

typedef struct {
    const void *parts, *state;
    int argument;
} ListView;

typedef struct {
    const void *parts;
    void *state;
    int argument, index;
    int turn; /* -1 or 1 for left and right, and 0 for A */
    const ScreenTick *tick;
} ListChoice;

/* const ListPage BOOKS_PAGE = {LIST_SCREEN("books", ListState), .count = count, .describe = …}; */
typedef struct {
    Screen screen;
    int rows;
    int (*count)(const ListView *view); /* in place of `rows`, when their number varies */
    void (*describe)(const ListView *view, Ui *ui, int index, ListRow *row);
    void (*act)(const ListChoice *choice);                /* optional */
    const char *(*heading)(const ListView *view, Ui *ui); /* in place of `operator.NAME` */
    /* Optional: a line that stays above the rows as they scroll. */
    void (*caption)(const ListView *view, Ui *ui, MenuItem *line);
} ListPage;

/* `.screen.enter` and `.screen.leave` are free for the page's own use. */
#define LIST_SCREEN(page_name, State)                                                              \
    .screen.name = (page_name), .screen.state_size = sizeof(State),                                \
    .screen.traits = TRAITS_OF_PAGE | TRAIT_LIST, .screen.tick = list_tick,                        \
    .screen.resume = list_resume, .screen.draw = list_draw, .screen.status = list_status

void list_tick(void *state, const ScreenTick *tick);
void list_resume(void *state, const ScreenTick *tick, int result);
void list_draw(const void *state, const ScreenView *view, Ui *ui);
void list_status(const void *state, const ScreenView *view, Status *status);

void row_name(ListRow *row, const char *key);
/* Greys the row out and gives `operator.REASON` as its help. */
void row_disable(ListRow *row, Ui *ui, const char *reason);
