/* Drawing for a real screen, where a frame must not take long.
 *
 * A cut to a new scene can bring more art than one frame has time to unpack. Such a frame unpacks
 * its share and is not shown: the last picture stays, and the cut comes a few refreshes later.
 * Ticks go on meanwhile, and live play unpacks ahead so as not to be held. */
#pragma once

#include "cabinet/cabinet.h"

/* After so many a picture is finished at any cost, so that the screen cannot stand still. */
enum { HELD_FRAMES_MOST = 15 };

/* Starts zeroed. */
typedef struct {
    bool live; /* the last picture was: see Ui */
    int held;  /* frames since it was drawn; while this is not 0, the canvas must not be shown */
} PacedDraw;

/* As cabinet_draw. */
const Ui *paced_draw(PacedDraw *pace, Cabinet *cabinet);
