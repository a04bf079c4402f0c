/* Checks the operator code, and makes guessing it slow. Three wrong codes lock it for five minutes,
 * and each one after that for twice as long as the last, up to a day. The store keeps both the
 * count and the time, so pulling the plug gains nothing. */
#pragma once

#include "cabinet/settings/settings.h"

/* Starts zeroed, apart from the pointers. */
typedef struct {
    const Settings *settings;
    Store *store;
    int wrong;      /* since the last right one */
    int lock_ticks; /* left */
} CodeLock;

typedef enum { CODE_RIGHT, CODE_WRONG, CODE_LOCKED } CodeVerdict;

/* After the settings have taken in the same rows. A code that has changed starts afresh. */
void code_lock_adopt(CodeLock *lock, const Rows *rows);
void code_lock_tick(CodeLock *lock);

/* Stores the coming try as wrong, so that the plug cannot be pulled between its verdict and the
 * flash. */
void code_lock_expect_try(CodeLock *lock);
/* The try that was expected has not come. */
void code_lock_cancel_try(CodeLock *lock);
CodeVerdict code_lock_try(CodeLock *lock, const char *code);
/* The owner has come in by another way. */
void code_lock_clear(CodeLock *lock);

/* 0000, which anyone who mashes A would type. It is refused as a new code. */
bool code_is_too_easy(const char *code);
