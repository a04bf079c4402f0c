/* Keeps every mapped file in memory: the program and its libraries, the art and the fonts. A card
 * that stalls then holds up no frame. */
#pragma once

typedef struct Resident Resident;

/* Reads them in on a thread that gives way to all others. */
Resident *resident_start(void);
/* Waits for that to end. NULL is harmless. */
void resident_close(Resident *resident);
