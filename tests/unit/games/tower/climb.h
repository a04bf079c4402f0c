/* A small tower typed into a test, and a hero to walk about in it. */
#pragma once

#include "games/tower/rules/undo.h"
#include "support/test.h"

typedef struct {
    TowerPack *pack;
    TowerState state;
    TowerReport report;
    TowerUndo undo;
} Climb;

/* A whole pack's text from a sketch. The sketch leaves out `format` and `tower`, the floors' names
 * and the classic monsters; rows may be short and few, for the rest is filled with void. The hero
 * starts at 1:0,0 unless it has a `start`. Release with free(). */
char *climb_source(const char *sketch);

/* These return the one climb that there is; each replaces the last. */
Climb *climb_begin(const char *sketch);
Climb *climb_shipped(void);
/* The fifty floors of release 0.1.0, with their route: a large tower that never changes. */
Climb *climb_released(void);

/* Steps by the letters u, d, l and r. Returns whether the last was allowed. */
bool climb_walk(Climb *climb, const char *steps);
bool climb_act(Climb *climb, TowerAction action);
bool climb_use(Climb *climb, Tile tool);
/* Walks a free way into a cell of the hero's floor, which must exist and be allowed. */
void climb_go(Climb *climb, int x, int y);
void climb_save_and_load(Climb *climb);

/* The name of what is on a cell of the hero's floor. */
const char *climb_sees(const Climb *climb, int x, int y);
int climb_floor_number(const Climb *climb);
/* The first note of that kind in the latest report, or NULL. */
const TowerNote *climb_note(const Climb *climb, NoteKind kind);

#define assert_hero_at(climb, x, y) assert_int_equal((climb)->state.hero.cell, cell_at(x, y))
#define assert_sees(climb, x, y, name) assert_string_equal(climb_sees(climb, x, y), name)
#define assert_refused(climb, allowed, why)                                                        \
    do {                                                                                           \
        assert_false(allowed);                                                                     \
        assert_int_equal((climb)->report.refusal, why);                                            \
    } while (0)
