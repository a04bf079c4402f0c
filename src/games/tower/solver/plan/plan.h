/* A plan: steps from the start to a goal that the game's rules have played, perhaps on credit.
 * It is changed at a cursor, which moves from its start to its end. */
#pragma once

#include "games/tower/solver/plan/path_styles.h"

/* What is to follow the cursor, as stretches of traces. */
enum { EDIT_SPANS_MOST = 256 };

typedef struct {
    const SolverTrace *trace;
    int first, end;
} EditSpan;

typedef struct {
    int count;
    EditSpan span[EDIT_SPANS_MOST];
} PlanEdit;

/* Indices of the plan's events, in rising order. */
typedef struct {
    int count;
    int index[EDIT_SPANS_MOST / 2];
} EventList;

typedef struct {
    Puzzle *puzzle;
    PriceList prices;
    Position start;
    SolverTrace trace;
    int goal; /* the top floor at its end; FLOORS_MOST if it wins */
    int64_t worth;

    int at; /* the cursor: the index of the next event */
    Scout here;
    Holdings holdings;

    Scout check;
} SolverPlan;

/* Puts the cursor before that event. */
void plan_seek(SolverPlan *plan, int index);
/* Works out the worth again, after a change to the prices or the trace. If `owing` is not NULL, it
 * gets a bit for each resource that is owed in each band. */
void plan_appraise(SolverPlan *plan, uint64_t *owing);
/* The goal that a position has reached. */
int plan_goal_of(const Position *position);

void edit_add(PlanEdit *edit, const SolverTrace *trace, int first, int end);
/* Adds the plan's events `first` to `end`, less those in `left_out`. */
void edit_add_rest(PlanEdit *edit, const SolverPlan *plan, int first, int end,
                   const EventList *left_out);
/* Keeps the order, and adds nothing twice. */
void event_list_add(EventList *list, int index);
bool event_list_has(const EventList *list, int index);

/* The worth that the plan would have, by the sums alone. */
int64_t plan_estimate(SolverPlan *plan, const PlanEdit *edit);
/* Plays the edit, and keeps it if it reaches the goal and is worth more. */
bool plan_try(SolverPlan *plan, const PlanEdit *edit);

typedef enum { REDO_DONE, REDO_NEEDLESS, REDO_FAILED } RedoOutcome;

/* Does again, in a position that may differ, what an event did. It crosses magic and stairs to get
 * there; if that is not enough and `style` is not NULL, it clears the way. */
RedoOutcome plan_redo(Scout *scout, const TraceEvent *event, const PathStyle *style);
