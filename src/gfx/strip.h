/* A PNG file of square frames side by side, as a clip: for art that users bring. */
#pragma once

#include "gfx/atlas.h"

enum { STRIP_SIDE_MOST = 96, STRIP_FRAMES_MOST = 8 };

/* The strips read so far, each once. An empty list is NULL. */
typedef struct Strip Strip;

/* A looping clip that lasts as long as the list. NULL if the file is no such picture. */
const Clip *strip_clip(Strip **list, Bytes png, int frame_ticks, Error *error);
void strip_free_all(Strip *list);
