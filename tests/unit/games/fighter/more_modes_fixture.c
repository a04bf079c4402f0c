#include "games/fighter/more_modes_fixture.h"

#include <string.h>

void more_choose_row(const char *row) {
    for (int i = 0; i < 30 && strcmp(cab_status("fighter.row").text, row) != 0; i++) {
        cab_tap("p1.down");
    }
    assert_status("fighter.row", row);
    cab_assert_text_fits();
    cab_tap("p1.a");
}

void more_open(const char *row) {
    cab_tap("p1.down p1.a");
    more_choose_row(row);
}

void more_pick_fighter(void) {
    regulars_await("select");
    cab_tap("p1.a p1.a");
}

void more_cut_power(const char *ini, const char *folder) {
    regulars_switch_on(ini, folder);
    cab_tap("p1.start");
    cab_wait(TICKS_PER_SECOND);
    if (!cab->running.playing) {
        cab_launch("p1.start");
    }
}

void more_hold(int seat, Buttons held) {
    static const char *const NAMES[] = {"up", "down", "left", "right", "a", "b", "c", "d"};
    for (int button = 0; button < COUNT_OF(NAMES); button++) {
        Phrase name = phrase_format("p%d.%s", seat + 1, NAMES[button]);
        for (int which = 0; which < SWITCH_COUNT; which++) {
            if (strcmp(SWITCH_NAMES[which], name.text) == 0) {
                cab_set((Switch)which, held >> button & 1);
            }
        }
    }
    cab_wait(1);
}

int more_number(const char *path) {
    Phrase value = cab_status(path);
    assert_string_not_equal(value.text, "");
    return (int)strtol(value.text, NULL, 10);
}
