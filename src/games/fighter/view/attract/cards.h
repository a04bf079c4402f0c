/* The pictures that sell the game in attract mode: opening and title, how to play, roster and
 * poster. */
#pragma once

#include "games/fighter/view/art.h"
#include "ui/ui.h"

enum { FIGHT_CARD_TITLE, FIGHT_CARD_HOW_TO, FIGHT_CARD_ROSTER, FIGHT_CARDS };

void cards_draw(const FightArt *art, Ui *ui, int card, int age);
void cards_draw_poster(const FightArt *art, Ui *ui, Rect box, int age);
