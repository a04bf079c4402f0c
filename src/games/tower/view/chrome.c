#include "games/tower/view/chrome.h"

#include <stdlib.h>

#include "base/hash.h"
#include "base/rng.h"
#include "gfx/stamp.h"
#include "ui/widgets.h"

#define GILT_LIGHT RGB(0xffe9a0)
#define GILT RGB(0xd89c38)
#define GILT_DARK RGB(0x7c4a20)

static void bevel(Canvas *canvas, Rect box, Colour top_left, Colour bottom_right) {
    canvas_frame(canvas, box, bottom_right);
    canvas_fill(canvas, (Rect){box.x, box.y, box.w - 1, 1}, top_left);
    canvas_fill(canvas, (Rect){box.x, box.y, 1, box.h - 1}, top_left);
}

/* Four pixels wide. */
static void gilded_frame(Canvas *canvas, Rect box) {
    canvas_frame(canvas, box, COLOUR_INK);
    bevel(canvas, rect_inset(box, 1), GILT_LIGHT, GILT_DARK);
    canvas_frame(canvas, rect_inset(box, 2), GILT);
    canvas_frame(canvas, rect_inset(box, 3), COLOUR_INK);
}

static void diamond(Canvas *canvas, Point centre, int radius, Colour upper, Colour lower) {
    for (int dy = -radius; dy <= radius; dy++) {
        int reach = radius - abs(dy);
        canvas_fill(canvas, (Rect){centre.x - reach, centre.y + dy, 2 * reach + 1, 1},
                    dy <= 0 ? upper : lower);
    }
}

static void gem(Canvas *canvas, Point centre, int radius, Colour accent) {
    diamond(canvas, centre, radius + 3, COLOUR_INK, COLOUR_INK);
    diamond(canvas, centre, radius + 2, GILT_LIGHT, GILT);
    diamond(canvas, centre, radius, accent, colour_mix(accent, COLOUR_INK, 100));
    canvas_plot(canvas, centre.x, centre.y - 1, COLOUR_WHITE);
}

enum { BRACKET_REACH = 12, CORNER_GEM_RADIUS = 2 };

typedef struct {
    Point inwards;
    Colour accent;
} PlateCorner;

/* A gem, with a gilt bracket that hooks inwards along both edges. */
static bool make_corner(Canvas *sheet, Point at, const void *context) {
    enum { INSET = 2 };
    const PlateCorner *corner = context;
    Point inwards = corner->inwards;
    for (int along = INSET; along <= BRACKET_REACH; along++) {
        Colour colour = along > BRACKET_REACH - 4 ? GILT_DARK : GILT;
        canvas_plot(sheet, at.x + along * inwards.x, at.y + INSET * inwards.y, colour);
        canvas_plot(sheet, at.x + INSET * inwards.x, at.y + along * inwards.y, colour);
    }
    gem(sheet, at, CORNER_GEM_RADIUS, corner->accent);
    return true;
}

static void draw_corner(Canvas *canvas, Point at, PlateCorner corner) {
    Stamp stamp = {hash_bytes(HASH_START, &corner, sizeof corner),
                   rect_inset((Rect){0, 0, 1, 1}, -BRACKET_REACH), make_corner, &corner};
    stamp_draw(canvas, &stamp, at, 0);
}

void tower_chrome_plate(Canvas *canvas, Rect box, Colour accent) {
    gilded_frame(canvas, box);
    Rect inner = rect_inset(box, 4);
    canvas_gradient(canvas, inner, colour_mix(RGB(0x221a44), accent, 30),
                    colour_mix(RGB(0x120c26), accent, 10));
    canvas_fill(canvas, (Rect){inner.x, inner.y, inner.w, 1}, colour_mix(COLOUR_PANEL, accent, 80));
    for (int i = 0; i < 4; i++) {
        int right = i % 2;
        int below = i / 2;
        draw_corner(canvas,
                    (Point){box.x + 3 + right * (box.w - 7), box.y + 3 + below * (box.h - 7)},
                    (PlateCorner){{1 - 2 * right, 1 - 2 * below}, accent});
    }
}

void tower_chrome_socket(Canvas *canvas, Rect box) {
    canvas_fill(canvas, rect_inset(box, 1), RGB(0x100a22));
    bevel(canvas, box, RGB(0x080410), RGB(0x453c70));
}

void tower_chrome_rule(Canvas *canvas, Point left, int width, Colour accent) {
    enum { FADE_PX = 40 };
    for (int x = 0; x < width; x++) {
        int alpha = ease_linear(0, 255, min_int(x, width - 1 - x), FADE_PX);
        canvas_plot(canvas, left.x + x, left.y, RGBA(GILT, alpha));
    }
    gem(canvas, (Point){left.x + width / 2, left.y}, 1, accent);
}

void tower_chrome_paint(Canvas *canvas, const ZoneStyle *style) {
    const Rect plates[] = {FLOOR_PLATE, STATS_PLATE, KEYS_PLATE,   TIME_PLATE,
                           GEAR_PLATE,  TOOLS_PLATE, CENSUS_PLATE, BUTTONS_PLATE};
    for (int y = 0; y < SCREEN_H; y += CELL_PX) {
        for (int x = 0; x < SCREEN_W; x += CELL_PX) {
            sprite_draw(canvas, tower_clip_step(style->wall, rng_noise(x, y)), (Point){x, y});
        }
    }
    canvas_gradient(canvas, SCREEN_BOX, RGBA(COLOUR_INK, 110), RGBA(COLOUR_INK, 200));
    gilded_frame(canvas, rect_inset(MAP_BOX, -4));
    for (int i = 0; i < COUNT_OF(plates); i++) {
        tower_chrome_plate(canvas, plates[i], style->accent);
    }
}
