#include "support/test.h"

#include "gfx/unpack_budget.h"
#include "ui/backdrop.h"

static void a_frame_that_is_given_up_keeps_only_what_it_finished(void **state) {
    (void)state;
    enum { WORK = 2000000, KEY = 7, FINISHED = 0, CUT_SHORT = 1 };
    Backdrop *backdrop = backdrop_new();
    unpack_budget_begin(WORK);
    assert_true(backdrop_ground_is_stale(backdrop, KEY));
    assert_true(backdrop_part_is_stale(backdrop, FINISHED, KEY));
    backdrop_settle(backdrop);
    assert_true(backdrop_part_is_stale(backdrop, CUT_SHORT, KEY));
    assert_false(unpack_budget_take(WORK));
    backdrop_settle(backdrop);
    assert_false(unpack_budget_end());

    assert_false(backdrop_ground_is_stale(backdrop, KEY));
    assert_false(backdrop_part_is_stale(backdrop, FINISHED, KEY));
    assert_true(backdrop_part_is_stale(backdrop, CUT_SHORT, KEY));
    backdrop_free(backdrop);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_frame_that_is_given_up_keeps_only_what_it_finished),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
