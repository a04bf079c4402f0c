/* How much one frame may spend on pictures that are not yet in the span cache. Work is counted in
 * estimated arm64 instructions and never timed, so the same frames always fit. Outside a frame
 * there is no limit. For the thread that draws. */
#pragma once

#include "base/types.h"

/* If the frame `may_give_up`, a picture that does not fit is refused, and so is every later one.
 * Otherwise only the unpacking ahead is limited. */
void unpack_budget_begin(bool may_give_up);
/* False if a picture was refused: the canvas must then not be shown. */
bool unpack_budget_end(void);
/* For a tick that has taken a whole frame's time: the next frame gives up at once, if it may. */
void unpack_budget_forfeit(void);

/* For a picture that is wanted now. True if the caller may unpack it. A frame's first always fits.
 */
bool unpack_budget_take(int work);
/* For a picture that is wanted soon. A refusal costs the frame nothing. */
bool unpack_budget_take_spare(int work);
/* True once the frame is given up, so that painting it is wasted. */
bool unpack_budget_is_spent(void);
