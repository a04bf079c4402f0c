#include "cabinet/cabinet_fixture.h"

#include <string.h>
#include <unistd.h>

#include "cabinet/toys.h"

enum { PATIENCE_MS = 20000, MOST_ROWS = 40, LAUNCH_TICKS = 45 };

Cabinet *cab;
void (*cab_after_tick)(void);

static Nanos now(void) {
    return cab->tick * NANOS_PER_SECOND / TICKS_PER_SECOND;
}

int cab_close(void **state) {
    (void)state;
    cabinet_close(cab);
    cab = NULL;
    return 0;
}

void cab_open(const char *ini, const char *state) {
    cab_close(NULL);
    Path config = test_file("coinop.ini", ini ? ini : "");
    Path folder = test_path(state ? state : "");
    CabinetSetup setup = {config.text, state ? folder.text : NULL, .games = TOYS, .boot_id = "one"};
    Error error;
    cab = cabinet_open(&setup, &error);
    assert_non_null(cab);
    cab_wait(1);
}

void cab_wait(int ticks) {
    for (int i = 0; i < ticks; i++) {
        cabinet_tick(cab, now() + NANOS_PER_SECOND / TICKS_PER_SECOND);
        if (cab_after_tick) {
            cab_after_tick();
        }
    }
}

void cab_set(Switch which, bool closed) {
    cabinet_switch(cab, which, closed, now());
}

static void each_word(const char *words, void (*visit)(const char *word)) {
    Phrase copy = phrase_format("%s", words);
    char *rest = NULL;
    for (char *word = strtok_r(copy.text, " ", &rest); word; word = strtok_r(NULL, " ", &rest)) {
        visit(word);
    }
}

static void pulse(Switch which, int closed_ticks, int open_ticks) {
    cab_set(which, true);
    cab_wait(closed_ticks);
    cab_set(which, false);
    cab_wait(open_ticks);
}

static void tap_one(const char *name) {
    for (int which = 0; which < SWITCH_COUNT; which++) {
        if (strcmp(name, SWITCH_NAMES[which]) == 0) {
            pulse((Switch)which, 2, 2);
            return;
        }
    }
    fail_msg("no switch is called %s", name);
}

void cab_tap(const char *names) {
    each_word(names, tap_one);
}

void cab_coins(Switch chute, int count) {
    for (int i = 0; i < count; i++) {
        pulse(chute, 3, 6);
    }
}

void cab_launch(const char *starts) {
    cab_tap(starts);
    cab_wait(LAUNCH_TICKS);
}

void cab_type(const char *seat, const char *text) {
    for (char first = strlen(text) == PIN_LENGTH ? '0' : 'A'; *text; text++) {
        for (char shown = first; shown < *text; shown++) {
            tap_one(phrase_format("%s.down", seat).text);
        }
        tap_one(phrase_format("%s.a", seat).text);
    }
    cab_wait(TICKS_PER_SECOND / 2);
}

void cab_hold_chord(void) {
    static const Switch CHORD[] = {SWITCH_P1_UP, SWITCH_P1_A, SWITCH_P1_B};
    for (int closed = 1; closed >= 0; closed--) {
        for (int i = 0; i < COUNT_OF(CHORD); i++) {
            cab_set(CHORD[i], closed);
        }
        cab_wait(closed ? 4 * TICKS_PER_SECOND : 2);
    }
}

void cab_move_to(const char *key) {
    for (int i = 0; i < MOST_ROWS && strcmp(cab_status("operator.row").text, key) != 0; i++) {
        tap_one("p1.down");
    }
    assert_status("operator.row", key);
}

static void choose_one(const char *key) {
    cab_move_to(key);
    tap_one("p1.a");
}

void cab_choose(const char *keys) {
    each_word(keys, choose_one);
}

void cab_agree(void) {
    assert_status("operator.page", "confirm");
    cab_tap("p1.down p1.a");
}

Phrase cab_status(const char *path) {
    Status status = {0};
    cabinet_status(cab, &status);
    const StatusField *field = status_find(&status, path);
    return phrase_format("%s", field ? field->value : "");
}

void cab_await(const char *path, const char *expected) {
    for (int ms = 0; ms < PATIENCE_MS && strcmp(cab_status(path).text, expected) != 0; ms += 20) {
        usleep(20 * 1000);
        cab_wait(1);
        MachineJob job = cabinet_take_job(cab);
        if (job != JOB_NONE) {
            cabinet_job_done(cab, JOB_DONE, test_path("stick").text);
        }
    }
    assert_status(path, expected);
}

int64_t cab_book(Book book) {
    return cab->ledger.books.life.count[book];
}

void cab_assert_text_fits(void) {
    for (int language = language_count() - 1; language >= 0; language--) {
        cabinet_force_language(cab, (Language)language);
        assert_string_equal(cabinet_draw(cab)->first_text_fault.text, "");
    }
}
