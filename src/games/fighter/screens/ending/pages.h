/* The pictures of the ending's pages. */
#pragma once

#include "games/fighter/session/flow.h"

enum { CONCESSION_TICKS = 7 * TICKS_PER_SECOND, STAFF_ROLL_TICKS = 30 * TICKS_PER_SECOND };
enum { ENDING_FLOOR_Y = 322 };

void ending_draw_concession(const FightView *view, const Team *team, Ui *ui);
/* One drawn scene of a named team's ending, over its caption. */
void ending_draw_scene(const FightView *view, int team, int scene, Ui *ui);
/* What became of one fighter. */
void ending_draw_tale(const FightView *view, Look look, Ui *ui);
void ending_draw_crown(const FightView *view, const Player *champion, Ui *ui);
/* The boss joins the cast. A guest is told to sign in to keep him. */
void ending_draw_unlock(const FightView *view, const Player *champion, Ui *ui);
/* The whole cast passes by, and then the champion's own name. */
void ending_draw_staff_roll(const FightView *view, const char *champion, Ui *ui);
