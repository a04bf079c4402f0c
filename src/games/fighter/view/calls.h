/* The announcer's calls, from ROUND 1 to the winner's name, and the portrait flash of a super. */
#pragma once

#include "games/fighter/view/scene.h"

/* Speaks the call for the phase that the match has just entered. */
void calls_announce(const Match *match, Events *events);
/* The call that comes in the middle of a phase. */
void calls_tick(const Match *match, Events *events);
/* K.O. goes behind the fighters, so as not to hide the fall. */
void calls_draw_behind(const FightArt *art, const Match *match, Ui *ui);
void calls_draw(const FightArt *art, const FightScene *scene, const Match *match, Ui *ui);
/* Keeps unpacked the large pictures that can appear without warning in live play. */
void calls_prefetch(const FightArt *art, const Match *match, Language language);
