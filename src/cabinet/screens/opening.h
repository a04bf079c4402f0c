/* Attract mode's first scene: a coin drops into the night, and the cabinet's name rises from it. */
#pragma once

#include "cabinet/lineup.h"
#include "ui/ui.h"

enum { OPENING_TICKS = 8 * TICKS_PER_SECOND, OPENING_STRIKE_TICK = 48 };

void opening_draw(const Lineup *lineup, const char *name, Ui *ui, int tick);
/* For the boot: the name in the night that the opening starts from. It needs no catalogue. */
void opening_draw_logo(const char *name, Ui *ui);
