/* Watches the first screen of card 0 through the kernel, whichever program is drawing on it. */
#pragma once

#include "base/lines.h"

/* COUNT: waits for that many refreshes. */
void scanout_refreshes(Lines *command);
/* X Y WIDTH: remembers that run of pixels, in the buffer that the screen was last given. */
void scanout_watch(Lines *command);
/* COUNT: prints the number of the first refresh after which the watched pixels look different, or
 * `none` after that many. */
void scanout_await_change(Lines *command);
