/* Medals and the crown, the meter that leads up to them, and the poster made of them. */
#pragma once

#include "games/tower/sprint/score/result.h"
#include "games/tower/view/parts.h"

Colour sprint_award_colour(SprintAward award);
const char *sprint_award_name(Ui *ui, SprintAward award);
/* 16 px square; nothing below bronze. */
void sprint_award_draw_icon(const TowerView *view, SprintAward award, Point at, bool lit);
/* 64 × 80 px times `zoom`. It falls into place as `age` passes 0. */
void sprint_award_draw(const TowerView *view, SprintAward award, Point centre, int zoom, int age);
/* A bar filled to `percent`, with a notch for each award. */
void sprint_meter_draw(const TowerView *view, Rect bar, int percent);
/* The awards' icons over those notches. */
void sprint_meter_draw_icons(const TowerView *view, Rect bar, int percent);
/* Beams that turn about a point, within the clip. */
void sprint_rays_draw(const TowerView *view, Point centre, int reach, Colour colour);
void sprint_confetti_draw(const TowerView *view, Rect box, int age);
/* Sprint in one moving picture, at least 180 × 100 px. It needs no pack. */
void sprint_poster_draw(const TowerView *view, Rect box, int tick);
