/* How much one frame may spend on pictures that are not yet in the span cache. Work is counted in
 * estimated arm64 instructions and never timed, so the same frames always fit. Outside a frame
 * there is no limit, and nothing is unpacked ahead. For the thread that draws. */
#pragma once

#include "base/types.h"

enum { UNPACK_WORK_UNLIMITED = INT32_MAX };

/* A picture that takes the frame past `work_most` is refused, and so is every later one. */
void unpack_budget_begin(int work_most);
/* False if a picture was refused: the canvas must then not be shown. */
bool unpack_budget_end(void);
bool unpack_budget_has_begun(void);

/* For a picture that is wanted now. True if the caller may unpack it. A frame's first always fits.
 */
bool unpack_budget_take(int work);
/* For a picture that is wanted soon, which only a light frame takes on. A refusal costs nothing. */
bool unpack_budget_take_spare(int work);
/* True once the frame is given up, so that painting it is wasted. */
bool unpack_budget_is_spent(void);
