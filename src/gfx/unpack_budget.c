#include "gfx/unpack_budget.h"

enum { SPARE_WORK_MOST = 1000000 };

static struct {
    bool begun, given_up;
    int64_t spent, most;
} frame;

void unpack_budget_begin(int work_most) {
    frame.begun = true;
    frame.given_up = false;
    frame.spent = 0;
    frame.most = work_most;
}

bool unpack_budget_end(void) {
    bool whole = !frame.given_up;
    frame.begun = frame.given_up = false;
    return whole;
}

bool unpack_budget_has_begun(void) {
    return frame.begun;
}

static bool fits(int work, int64_t most) {
    return !frame.begun || frame.spent == 0 || frame.spent + work <= most;
}

bool unpack_budget_take(int work) {
    frame.given_up |= !fits(work, frame.most);
    frame.spent += work;
    return !frame.given_up;
}

bool unpack_budget_take_spare(int work) {
    return fits(work, SPARE_WORK_MOST) && unpack_budget_take(work);
}

bool unpack_budget_is_spent(void) {
    return frame.given_up;
}
