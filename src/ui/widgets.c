#include "ui/widgets.h"

#include <string.h>

#include "base/duration.h"

enum { HEADER_H = 36, HINTS_Y = 329, HINTS_H = 16, URGENT_SECONDS = 5 };

Colour widget_seat_colour(int seat) {
    return seat == 0 ? RGB(0xff8838) : RGB(0x48a8ff);
}

TextStyle widget_gold(Font font) {
    return (TextStyle){.font = font,
                       .align = ALIGN_CENTRE,
                       .colour = COLOUR_CREAM,
                       .lower = COLOUR_ORANGE,
                       .italic = font >= FONT_HEADING};
}

bool widget_blink(const Ui *ui) {
    return ui->tick % TICKS_PER_SECOND < TICKS_PER_SECOND * 2 / 3;
}

/* A box whose top edge lies `lean` pixels right of its bottom edge. */
static void slanted(Canvas *canvas, Rect box, int lean, Colour colour) {
    const Point corners[] = {{box.x + lean, box.y},
                             {box.x + box.w + lean, box.y},
                             {box.x + box.w, box.y + box.h},
                             {box.x, box.y + box.h}};
    canvas_polygon(canvas, corners, COUNT_OF(corners), colour);
}

void widget_backdrop(Ui *ui, Colour accent) {
    enum { PITCH = 96, WIDE = 40, NARROW = 6, BAND_H = 12 };
    int drift = (int)(ui->tick / 2 % PITCH);
    for (int y = 0; y < SCREEN_H; y++) {
        int band = (y + y % 2 * 3) / BAND_H * BAND_H; /* interlaced where two bands meet */
        Colour ground = colour_mix(COLOUR_INK, COLOUR_PANEL, ease_linear(60, 220, band, SCREEN_H));
        ground = colour_mix(ground, accent, ease_in(4, 64, band, SCREEN_H));
        Colour stripe = colour_mix(ground, accent, ease_linear(8, 26, band, SCREEN_H));
        canvas_fill(ui->canvas, (Rect){0, y, SCREEN_W, 1}, ground);
        for (int x = (drift + SCREEN_H - y / 2) % PITCH - PITCH; x < SCREEN_W; x += PITCH) {
            canvas_fill(ui->canvas, (Rect){x, y, WIDE, 1}, stripe);
            canvas_fill(ui->canvas, (Rect){x + WIDE + NARROW, y, NARROW, 1}, stripe);
        }
    }
}

void widget_header(Ui *ui, const char *title) {
    enum { TITLE_ROOM = 500, LEAN = 14, PAD = 30 };
    Canvas *canvas = ui->canvas;
    canvas_fill(canvas, (Rect){0, 0, SCREEN_W, HEADER_H - 3}, COLOUR_INK);
    canvas_fill(canvas, (Rect){0, HEADER_H - 5, SCREEN_W, 1}, COLOUR_GOLD);
    int width = text_width(ui, FONT_HEADING, title) + 2 * PAD;
    Rect plate = {(SCREEN_W - width - LEAN) / 2, 4, width, HEADER_H - 6};
    slanted(canvas, (Rect){plate.x - 3, plate.y - 2, plate.w + 5, plate.h + 4}, LEAN + 2,
            COLOUR_INK);
    slanted(canvas, plate, LEAN, RGB(0x901838));
    slanted(canvas, (Rect){plate.x + LEAN / 2, plate.y, plate.w, plate.h / 2}, LEAN / 2,
            RGB(0xb82840));
    for (int i = 0; i < 3; i++) {
        Colour colour = colour_mix(COLOUR_GOLD, COLOUR_INK, i * 80);
        int gap = 4 + i * 9;
        slanted(canvas, (Rect){plate.x - gap - 5, plate.y, 5, plate.h}, LEAN, colour);
        slanted(canvas, (Rect){plate.x + plate.w + gap, plate.y, 5, plate.h}, LEAN, colour);
    }
    text_draw(ui, (Rect){(SCREEN_W - TITLE_ROOM) / 2, plate.y, TITLE_ROOM, plate.h}, title,
              widget_gold(FONT_HEADING));
}

void widget_panel(Ui *ui, Rect box, Colour edge) {
    enum { CORNER = 7 };
    Canvas *canvas = ui->canvas;
    canvas_frame(canvas, box, COLOUR_INK);
    canvas_gradient(canvas, rect_inset(box, 1), edge, colour_mix(edge, COLOUR_INK, 110));
    canvas_frame(canvas, rect_inset(box, 3), COLOUR_INK);
    canvas_gradient(canvas, rect_inset(box, 4), COLOUR_PANEL, COLOUR_NIGHT);
    Colour glint = colour_mix(edge, COLOUR_WHITE, 170);
    for (int corner = 0; corner < 4; corner++) {
        int right = corner % 2;
        int below = corner / 2;
        Point at = {box.x + 1 + right * (box.w - 4), box.y + 1 + below * (box.h - 4)};
        canvas_fill(canvas, (Rect){at.x - right * (CORNER - 2), at.y, CORNER, 2}, glint);
        canvas_fill(canvas, (Rect){at.x, at.y - below * (CORNER - 2), 2, CORNER}, glint);
    }
}

void widget_menu_row(Ui *ui, Rect box, const char *label, const char *value, bool chosen,
                     bool enabled) {
    enum { INDENT = 16, MARGIN = 6 };
    if (chosen) {
        canvas_gradient(ui->canvas, box, enabled ? RGB(0xc83048) : RGB(0x585078),
                        enabled ? RGB(0x781838) : RGB(0x383058));
        canvas_frame(ui->canvas, box, enabled ? COLOUR_GOLD : COLOUR_EDGE);
        Point tip = {box.x + 11 + sine_wave(ui->tick, 40, 2), box.y + box.h / 2};
        const Point arrow[] = {{tip.x - 5, tip.y - 5}, tip, {tip.x - 5, tip.y + 5}};
        canvas_polygon(ui->canvas, arrow, COUNT_OF(arrow), COLOUR_CREAM);
    }
    Colour greyed = chosen ? RGB(0xc0bcd8) : RGB(0x78749c);
    Rect inner = {box.x + INDENT, box.y, box.w - INDENT - MARGIN, box.h};
    if (value) {
        Colour colour = !enabled ? greyed : chosen ? COLOUR_CREAM : COLOUR_GOLD;
        text_draw(ui, inner, value, (TextStyle){.align = ALIGN_RIGHT, .colour = colour});
        inner.w -= text_width(ui, FONT_TEXT, value) + MARGIN;
    }
    text_draw(ui, inner, label, (TextStyle){.colour = enabled ? COLOUR_WHITE : greyed});
}

void widget_hints(Ui *ui, const char *text) {
    enum { LEAN = 6, PAD = 12 };
    if (!*text) {
        return;
    }
    int width = text_width(ui, FONT_TEXT, text) + 2 * PAD;
    slanted(ui->canvas, (Rect){(SCREEN_W - width - LEAN) / 2, HINTS_Y, width, HINTS_H}, LEAN,
            RGBA(COLOUR_INK, 215));
    text_draw(ui, (Rect){4, HINTS_Y + 1, SCREEN_W - 8, HINTS_H - 1}, text,
              (TextStyle){.align = ALIGN_CENTRE});
}

void widget_countdown(Ui *ui, int ticks_left) {
    enum { WIDTH = 56 };
    int seconds = clamp_int(duration_seconds(ticks_left), 0, 99);
    TextStyle style = widget_gold(FONT_LARGE);
    if (seconds <= URGENT_SECONDS) {
        style.colour = COLOUR_WHITE;
        style.lower = COLOUR_RED;
    }
    text_draw(ui, (Rect){SCREEN_W - WIDTH, 0, WIDTH, HEADER_H}, NUMBER(seconds), style);
}

enum { PLACE_PITCH = 44, PLACE_W = 38, PLACE_H = 42, NEIGHBOUR_H = 17 };

void widget_wipe(Ui *ui, int amount) {
    enum { PITCH = 64, LEAN = SCREEN_H / 2, SLATS = (SCREEN_W + LEAN) / PITCH + 1, STAGGER = 8 };
    ui->live = false;
    for (int i = 0; i < SLATS; i++) {
        int width = ease_linear(0, PITCH, amount - i * STAGGER, 255 - (SLATS - 1) * STAGGER);
        Rect slat = {i * PITCH - LEAN, 0, width, SCREEN_H};
        slanted(ui->canvas, slat, LEAN, COLOUR_INK);
        if (width > 0 && width < PITCH) {
            slanted(ui->canvas, (Rect){slat.x + width, 0, min_int(2, PITCH - width), SCREEN_H},
                    LEAN, COLOUR_GOLD);
        }
    }
}
