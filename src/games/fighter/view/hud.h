/* The figures over a fight: life, guard, clock, faces, rounds, gauges, combos and notices. */
#pragma once

#include "games/fighter/view/scene.h"

/* For the caller's line above each life bar, on side 0: a score, or a call for a challenger. */
#define HUD_CAPTION_BOX ((Rect){54, 0, 226, 14})

/* `seconds` is what the clock shows; below 0, it shows that there is no limit. */
void hud_draw(const FightArt *art, const FightScene *scene, const Match *match, int seconds,
              Ui *ui);
/* The combo counter and the notices, which hud_draw includes. */
void hud_draw_feats(const FightArt *art, const SceneSide *own, int side, Ui *ui);
/* Has their glyphs made before live play can call for them. */
void hud_prefetch_feats(Ui *ui);
