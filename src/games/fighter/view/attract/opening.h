/* The opening film of attract mode: the harbour, its landlord, each team, and a clash. */
#pragma once

#include "games/fighter/view/art.h"
#include "ui/ui.h"

enum { FIGHT_OPENING_TICKS = 18 * TICKS_PER_SECOND };

/* `showing` picks the two who clash. It ends on a white screen. */
void fight_opening_draw(const FightArt *art, Ui *ui, int showing, int age);
