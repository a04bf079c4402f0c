/* A drawing of the control panel, with a lamp for every switch. */
#pragma once

#include "cabinet/controls/source.h"
#include "ui/ui.h"

enum { PANEL_DRAWING_H = 112 };

/* Later sets win: good is green, lit is gold and bad is red. */
typedef struct {
    SwitchSet good, lit, bad;
} PanelLamps;

void panel_draw(Ui *ui, int y, PanelLamps lamps);
/* "1P UP", "COIN 2" */
Phrase panel_switch_name(Ui *ui, Switch which);
/* What a wizard asks for: "PUSH 1P UP", "PRESS 1P A", "INSERT COIN 2" */
Phrase panel_prompt(Ui *ui, Switch which);
