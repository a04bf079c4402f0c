/* The rows of a screen's menu, each with what it does, so that the pilot can read them too. */
#pragma once

#include "games/tower/screens/screens.h"
#include "ui/menu.h"

typedef enum {
    ROW_NEW,
    ROW_PAY,
    ROW_RESUME,
    ROW_GUEST,
    ROW_GUESTS,
    ROW_SIGN_IN,
    ROW_TOOLS,
    ROW_FLOORS,
    ROW_STAIRS_UP,
    ROW_STAIRS_DOWN,
    ROW_POINTER,
    ROW_NOTEBOOK,
    ROW_FAIRY,
    ROW_HINT,
    ROW_GO_BACK,
    ROW_CLOSE,
    ROW_SAVE,
    ROW_LOAD,
    ROW_RESTART,
    ROW_LEAVE,
    ROW_BUY,
    ROW_UNDO,
    ROW_BACK,
    ROW_CONFIRM,
    ROW_SIGN_UP,
    ROW_STAY_GUEST,
    /* These take their words from their value. */
    ROW_PACK,   /* its place in the pack cache */
    ROW_TOOL,   /* the tile */
    ROW_SLOT,   /* the slot */
    ROW_FLOOR,  /* its index */
    ROW_ANSWER, /* its index */
    ROW_KINDS
} TowerRowKind;

typedef struct {
    TowerRowKind kind;
    int value;
    bool enabled;
} TowerRow;

enum { CHOICES_MOST = FLOORS_MOST, CHOICE_ROW_H = 20, CHOICES_SHOWN = 7 };

typedef struct {
    Menu menu;
    int count;
    TowerRow row[CHOICES_MOST];
} TowerChoices;

void tower_choices_add(TowerChoices *choices, TowerRowKind kind, int value, bool enabled);
static inline TowerRow tower_choices_row(const TowerChoices *choices) {
    return choices->row[choices->menu.cursor];
}
/* menu_tick, with the count and whether the row is disabled filled in. */
MenuAction tower_choices_tick(TowerChoices *choices, MenuRules rules, const ScreenTick *tick);
/* Those of the top screen; NULL if it has none. */
const TowerChoices *tower_choices_on_show(const ScreenStack *stack);

/* The row's name in the catalogue, and its words. */
const char *tower_row_name(TowerRow row);
const char *tower_row_label(const TowerView *view, TowerRow row);
/* The rows by their labels, from the top of `box`. */
void tower_choices_draw(const TowerView *view, const TowerChoices *choices, Rect box, int row_h);
/* A window with the question `tower.ask.NAME` and the rows as its answers. */
void tower_choices_draw_question(const TowerView *view, const TowerChoices *choices,
                                 const char *name);

/* A window of tall rows, of which CHOICES_SHOWN fit. */
typedef struct {
    const char *title;
    int row_h;
    void (*draw_row)(const TowerView *view, const void *context, Rect box, int index);
    const void *context;
} TowerList;

void tower_choices_draw_list(const TowerView *view, const TowerChoices *choices, TowerList list);
