/* The game's graphic style: slanted bands, speed lines and rays, laid out for either side. */
#pragma once

#include "games/fighter/view/art.h"
#include "ui/widgets.h"

/* Layouts are written for side 0, on the left, and mirrored for side 1. */
static inline int side_x(int side, int x) {
    return side == 0 ? x : SCREEN_W - x;
}

static inline Rect side_box(int side, Rect box) {
    return (Rect){side == 0 ? box.x : SCREEN_W - box.x - box.w, box.y, box.w, box.h};
}

static inline Align side_align(int side) {
    return side == 0 ? ALIGN_LEFT : ALIGN_RIGHT;
}

/* Italic lettering that shades from white to `lower`. */
TextStyle decor_lettering(Font font, Align align, Colour lower);

/* `box` with each row moved sideways, so that its top is `lean` pixels right of its bottom. */
void decor_slant(Canvas *canvas, Rect box, int lean, Colour top, Colour bottom);
/* A slanted plate with a bright rim above and below. */
void decor_plate(Canvas *canvas, Rect box, int lean, Colour body, Colour rim);
/* Fills `box` with a theme's glow and with streaks that race right (`heading` 1) or left (-1). */
void decor_streaks(Canvas *canvas, Rect box, Theme theme, int tick, int heading);
/* Wedges that turn about `centre`, over what is there. */
void decor_rays(Canvas *canvas, Point centre, Colour colour, int tick);
/* Motes that rise through `box`. */
void decor_embers(Canvas *canvas, Rect box, Colour colour, int tick);
void decor_diamond(Canvas *canvas, Point centre, int radius, Colour top, Colour bottom);
/* A stage with nobody on it, panning slowly, under `darkness` of 255. */
void decor_stage(const FightArt *art, Canvas *canvas, int stage, int tick, int darkness);
/* The dark band behind the hints at the foot of a screen. */
void decor_footer(Canvas *canvas);

/* The body of a plate that is chosen, and of one that announces something. */
#define COLOUR_CRIMSON RGB(0xb82840)
#define COLOUR_WINE RGB(0x901838)
/* For plates and backdrops that have to do with ghosts. */
#define GHOST_THEME ((Theme){RGB(0x0c2c50), RGB(0x38b0e8), RGB(0xb8f0ff)})
