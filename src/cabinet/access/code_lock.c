#include "cabinet/access/code_lock.h"

#include <stdlib.h>
#include <string.h>

#include "base/duration.h"

#define AREA "cabinet"
/* "WRONG SECONDS_LEFT CODE" */
#define KEY "code_lock"

enum {
    FREE_TRIES = 3,
    FIRST_LOCK_TICKS = 5 * 60 * TICKS_PER_SECOND,
    LONGEST_LOCK_TICKS = 24 * 60 * 60 * TICKS_PER_SECOND,
    WRONG_MOST = 1000,
    /* A Pi has no clock, so a lock counts running time only. What is left is stored this often. */
    STORE_EVERY_TICKS = 5 * 60 * TICKS_PER_SECOND,
};

static void put(const CodeLock *lock) {
    if (lock->wrong == 0) {
        store_remove(lock->store, AREA, KEY);
        return;
    }
    int seconds = duration_seconds(lock->lock_ticks);
    Phrase text = phrase_format("%d %d %s", lock->wrong, seconds,
                                settings_text(lock->settings, SETTING_CODE));
    store_put_text(lock->store, AREA, KEY, text.text);
}

static int read_number(char **text, int most) {
    long number = strtol(*text, text, 10);
    return number < 0 || number > most ? most : (int)number;
}

void code_lock_adopt(CodeLock *lock, const Rows *rows) {
    const char *stored = rows_text(rows, AREA, KEY);
    Phrase copy = phrase_format("%s", stored ? stored : "");
    char *rest = copy.text;
    int wrong = read_number(&rest, WRONG_MOST);
    int seconds = read_number(&rest, LONGEST_LOCK_TICKS / TICKS_PER_SECOND);
    if (*rest == ' ' && strcmp(rest + 1, settings_text(lock->settings, SETTING_CODE)) == 0) {
        lock->wrong = max_int(lock->wrong, wrong);
        lock->lock_ticks = max_int(lock->lock_ticks, seconds * TICKS_PER_SECOND);
    }
    put(lock);
}

void code_lock_tick(CodeLock *lock) {
    if (lock->lock_ticks > 0 && --lock->lock_ticks % STORE_EVERY_TICKS == 0) {
        put(lock);
    }
}

static CodeLock after_wrong_code(CodeLock lock) {
    lock.wrong = min_int(lock.wrong + 1, WRONG_MOST);
    lock.lock_ticks = lock.wrong < FREE_TRIES ? 0 : FIRST_LOCK_TICKS;
    for (int i = FREE_TRIES; i < lock.wrong; i++) {
        lock.lock_ticks = min_int(2 * lock.lock_ticks, LONGEST_LOCK_TICKS);
    }
    return lock;
}

void code_lock_expect_try(CodeLock *lock) {
    CodeLock worst = after_wrong_code(*lock);
    put(&worst);
}

void code_lock_cancel_try(CodeLock *lock) {
    put(lock);
}

CodeVerdict code_lock_try(CodeLock *lock, const char *code) {
    if (lock->lock_ticks > 0) {
        return CODE_LOCKED;
    }
    if (strcmp(code, settings_text(lock->settings, SETTING_CODE)) == 0) {
        code_lock_clear(lock);
        return CODE_RIGHT;
    }
    *lock = after_wrong_code(*lock);
    put(lock);
    return lock->lock_ticks > 0 ? CODE_LOCKED : CODE_WRONG;
}

void code_lock_clear(CodeLock *lock) {
    lock->wrong = lock->lock_ticks = 0;
    put(lock);
}

bool code_is_too_easy(const char *code) {
    return code[strspn(code, "0")] == '\0';
}
