/* The ramps that a drawing can name. An imported one takes room in the palette only once it is
 * painted with, since a few portraits would fill the palette between them. */
#pragma once

#include "base/phrase.h"
#include "tools/bake/drawing/drawing.h"

typedef struct {
    Phrase name;
    Colour tone[RAMP_TONES_MOST];
    int tones;
    const InkRamp *in_palette; /* or NULL */
} NamedRamp;

/* Release with free(ramp). */
typedef struct {
    Drawing *drawing;
    NamedRamp *ramp;
    int count;
} NamedRamps;

typedef struct {
    int ramp, tone;
} NamedColour;

void ramps_read(NamedRamps *ramps, Lines *lines, Phrase name, bool imported);
void ramps_read_second(NamedRamps *ramps, Lines *lines, Phrase name);
void ramps_share(NamedRamps *ramps, Lines *lines, Phrase name, Phrase other);
/* `name` is a ramp's name and a digit: skin3. */
NamedColour ramps_find_colour(const NamedRamps *ramps, Lines *lines, Phrase name);
/* The ramp's number in the drawing, where it is put if need be. */
int ramps_put_in_palette(NamedRamps *ramps, Lines *lines, int which);
