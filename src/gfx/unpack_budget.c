#include "gfx/unpack_budget.h"

/* Of a frame's five million instructions, the rest are for its tick and its painting. */
enum { FRAME_WORK_MOST = 2000000 };

static struct {
    bool limited, may_give_up, given_up, forfeit;
    int64_t spent;
} frame;

void unpack_budget_begin(bool may_give_up) {
    frame.limited = true;
    frame.may_give_up = may_give_up;
    frame.given_up = frame.forfeit && may_give_up;
    frame.forfeit = false;
    frame.spent = 0;
}

bool unpack_budget_end(void) {
    bool whole = !frame.given_up;
    frame.limited = frame.may_give_up = frame.given_up = false;
    return whole;
}

void unpack_budget_forfeit(void) {
    frame.forfeit = true;
}

static bool fits(int work) {
    return !frame.limited || frame.spent == 0 || frame.spent + work <= FRAME_WORK_MOST;
}

bool unpack_budget_take(int work) {
    frame.given_up |= frame.may_give_up && !fits(work);
    frame.spent += work;
    return !frame.given_up;
}

bool unpack_budget_take_spare(int work) {
    return fits(work) && unpack_budget_take(work);
}

bool unpack_budget_is_spent(void) {
    return frame.given_up;
}
