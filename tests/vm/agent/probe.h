/* Steps that go on in the background, and write what they find to a file. */
#pragma once

#include "base/lines.h"

/* FILE: reads the first disk twice, past its cache, and writes a line for each read with the clock
 * before and after it. A throttled disk may let the first one through. */
void probe_read_disk(Lines *command);
/* FILE: listens to the loopback sound card for good. Ten times a second it writes a line with the
 * clock and the longest that a silence has lasted in that time, both in nanoseconds. */
void probe_listen(Lines *command);
