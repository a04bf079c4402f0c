/* A player's latest inputs, with the ticks that each was held. */
#pragma once

#include "game/pad.h"
#include "ui/ui.h"

enum { INPUT_LOG_ROWS = 12 };

typedef struct {
    Buttons held;
    int ticks;
} LoggedInput;

/* Starts zeroed. */
typedef struct {
    LoggedInput row[INPUT_LOG_ROWS]; /* newest first */
} InputLog;

void input_log_add(InputLog *log, Buttons held);
/* A column, `inset` pixels from that side's edge of the screen. */
void input_log_draw(const InputLog *log, int side, int inset, Ui *ui);
