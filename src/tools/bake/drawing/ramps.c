#include "tools/bake/drawing/ramps.h"

#include <ctype.h>
#include <string.h>

#include "base/memory.h"

/* -1 after a failure. */
static int find_ramp(const NamedRamps *ramps, Lines *lines, const char *name) {
    for (int i = 0; i < ramps->count; i++) {
        if (strcmp(ramps->ramp[i].name.text, name) == 0) {
            return i;
        }
    }
    lines_fail(lines, "there is no ramp '%s'", name);
    return -1;
}

int ramps_put_in_palette(NamedRamps *ramps, Lines *lines, int which) {
    Drawing *drawing = ramps->drawing;
    NamedRamp *ramp = &ramps->ramp[which];
    if (!ramp->in_palette) {
        if (drawing->colour_count + ramp->tones > PALETTE_SIZE) {
            lines_fail(lines, "with ramp '%s' the drawing would have over %d colours",
                       ramp->name.text, PALETTE_SIZE - 1);
            return 0;
        }
        drawing->ramp[drawing->ramp_count] = (InkRamp){drawing->colour_count, ramp->tones};
        ramp->in_palette = &drawing->ramp[drawing->ramp_count++];
        for (int tone = 0; tone < ramp->tones; tone++) {
            int index = drawing->colour_count++;
            drawing->colour[0][index] = drawing->colour[1][index] = ramp->tone[tone];
        }
    }
    return (int)(ramp->in_palette - drawing->ramp);
}

void ramps_read(NamedRamps *ramps, Lines *lines, Phrase name, bool imported) {
    ramps->ramp = memory_grow(ramps->ramp, ramps->count, sizeof *ramps->ramp);
    NamedRamp *ramp = &ramps->ramp[ramps->count++];
    ramp->name = name;
    do {
        ramp->tone[ramp->tones++] = lines_colour(lines, "a tone");
    } while (ramp->tones < RAMP_TONES_MOST && lines_has_word(lines));
    if (!imported) {
        ramps_put_in_palette(ramps, lines, ramps->count - 1);
    }
}

void ramps_read_second(NamedRamps *ramps, Lines *lines, Phrase name) {
    int which = find_ramp(ramps, lines, name.text);
    if (which < 0) {
        return;
    }
    const InkRamp *ramp = &ramps->drawing->ramp[ramps_put_in_palette(ramps, lines, which)];
    for (int tone = 0; tone < ramp->tones; tone++) {
        ramps->drawing->colour[1][ramp->first + tone] = lines_colour(lines, "a tone");
    }
}

void ramps_share(NamedRamps *ramps, Lines *lines, Phrase name, Phrase other) {
    int which = find_ramp(ramps, lines, name.text);
    int lender = find_ramp(ramps, lines, other.text);
    if (which >= 0 && lender >= 0) {
        ramps_put_in_palette(ramps, lines, lender);
        ramps->ramp[which].in_palette = ramps->ramp[lender].in_palette;
    }
}

NamedColour ramps_find_colour(const NamedRamps *ramps, Lines *lines, Phrase name) {
    char *digit = name.text + max_int((int)strlen(name.text) - 1, 0);
    if (!isdigit((unsigned char)*digit)) {
        lines_fail(lines, "'%s' is not a ramp and a tone, such as skin3", name.text);
    }
    int tone = *digit - '0';
    *digit = '\0';
    int which = find_ramp(ramps, lines, name.text);
    if (which >= 0 && tone >= ramps->ramp[which].tones) {
        lines_fail(lines, "ramp '%s' has tones 0 to %d", name.text, ramps->ramp[which].tones - 1);
    }
    return (NamedColour){which, tone};
}
