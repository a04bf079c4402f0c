#include "cabinet/cabinet_fixture.h"
#include "cabinet/operator/status_page.h"

static void open_status_of(const MachineHealth *machine) {
    cab_open(NULL, NULL);
    cabinet_set_health(cab, machine);
    cab_tap("test");
    cab_choose("status");
}

static void a_clock_below_the_full_one_is_shown_beside_it(void **state) {
    (void)state;
    open_status_of(&(MachineHealth){.clock_mhz = 600, .full_clock_mhz = 1500});
    cab_move_to("status.clock");
    assert_status("operator.value", "600 / 1500 MHz");
    cabinet_set_health(cab, &(MachineHealth){.clock_mhz = 1500, .full_clock_mhz = 1500});
    assert_status("operator.value", "1500 MHz");
}

static void what_the_kernel_lacks_is_listed_and_is_not_a_problem(void **state) {
    (void)state;
    open_status_of(&(MachineHealth){.lacks_hdmi_sound = true, .lacks_fan = true});
    assert_status("operator.row", "status.problems");
    assert_status("operator.value", "0");
    cab_tap("p1.down");
    assert_status("operator.row", "status.no_hdmi_sound");
    cab_tap("p1.down");
    assert_status("operator.row", "status.no_fan");
    cab_move_to("status.power");
    assert_status("operator.value", "No sensor");
}

static void a_kernel_that_lacks_nothing_adds_no_rows(void **state) {
    (void)state;
    open_status_of(&(MachineHealth){0});
    cab_tap("p1.down");
    assert_status("operator.row", "status.version");
}

static ListRow first_row(void) {
    ListRow row = {0};
    STATUS_PAGE.describe(&(ListView){&(StatusParts){&cab->health}}, cab->ui, 0, &row);
    return row;
}

static void a_problem_comes_first_and_its_row_leaves_out_the_folders(void **state) {
    static const char *const CASES[][2] = {
        {"/boot/firmware/coinop.ini:3: not a/b", "! coinop.ini:3: not a/b"},
        {"tower skipped: /boot/firmware/packs/My Tower: empty", "! tower skipped: My Tower: empty"},
        {"disk I/O error: twice", "! disk I/O error: twice"},
        {"nothing is on /dev/snd", "! nothing is on /dev/snd"},
    };
    (void)state;
    cab_open(NULL, NULL);
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        cab->health.problems.count = 0;
        problems_add(&cab->health.problems, "%s", CASES[i][0]);
        assert_string_equal(first_row().label.text, CASES[i][1]);
        assert_string_equal(first_row().help.text, CASES[i][0]);
    }
}

static void a_damaged_database_comes_with_what_to_do(void **state) {
    (void)state;
    test_file("damaged/coinop.db", "what is left of a database");
    cab_open(NULL, "damaged");
    assert_contains(first_row().help.text, "USB backup");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CABINET_TEST(a_clock_below_the_full_one_is_shown_beside_it),
        CABINET_TEST(what_the_kernel_lacks_is_listed_and_is_not_a_problem),
        CABINET_TEST(a_kernel_that_lacks_nothing_adds_no_rows),
        CABINET_TEST(a_problem_comes_first_and_its_row_leaves_out_the_folders),
        CABINET_TEST(a_damaged_database_comes_with_what_to_do),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
