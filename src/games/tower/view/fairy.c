/* The fairy: her portrait, her lamp on the panel, and herself over a cell of the map. */
#include "games/tower/view/parts.h"

Colour tower_fairy_colour(FairyVerdict verdict) {
    static const Colour COLOURS[VERDICT_KINDS] = {COLOUR_CYAN, COLOUR_GREEN, COLOUR_ORANGE,
                                                  RGB(0xff6068)};
    return COLOURS[verdict];
}

static void draw_thinking_dots(const TowerView *view, Point middle, int size) {
    enum { DOTS = 3, DOT_TICKS = 12 };
    for (int i = 0; i < DOTS; i++) {
        bool is_lit = (int)(view->ui->tick / DOT_TICKS % (DOTS + 1)) > i;
        Rect dot = {middle.x + (i - 1) * 2 * size - size / 2, middle.y, size, size};
        canvas_fill(view->canvas, rect_inset(dot, -1), COLOUR_INK);
        canvas_fill(view->canvas, dot, is_lit ? COLOUR_WHITE : COLOUR_EDGE);
    }
}

/* Her light sinks with her hopes. */
void tower_fairy_draw_face(const TowerView *view, Point at, FairyVerdict verdict) {
    static const int GLOOM[VERDICT_KINDS] = {0, 0, 20, 60};
    const Clip *face = GLOOM[verdict] ? view->art->worried_fairy_face : view->art->fairy_face;
    Rect inner = {at.x + 2, at.y + 2, FAIRY_FACE_PX - 4, FAIRY_FACE_PX - 4};
    tower_chrome_socket(view->canvas, rect_inset(inner, -2));
    canvas_gradient(view->canvas, inner, RGB(0x181030),
                    colour_mix(COLOUR_PANEL, tower_fairy_colour(verdict), 90));
    Rect clip = canvas_clip(view->canvas, inner);
    sprite_draw_styled(view->canvas, clip_sprite(face, 0), (Point){inner.x, inner.y},
                       (SpriteStyle){.tint = RGBA(RGB(0x202860), GLOOM[verdict])});
    view->canvas->clip = clip;
    if (verdict == VERDICT_NONE) {
        draw_thinking_dots(view, (Point){inner.x + inner.w / 2, inner.y + inner.h - 12}, 5);
    }
}

/* A sign as well as a colour, for those who cannot tell the colours apart. */
void tower_fairy_draw_lamp(const TowerView *view, Point middle, FairyVerdict verdict) {
    enum { RADIUS = 7 };
    static const char *const SIGNS[VERDICT_KINDS] = {"", "↑", "?", "×"};
    Colour colour = verdict == VERDICT_NONE ? COLOUR_EDGE : tower_fairy_colour(verdict);
    canvas_ellipse(view->canvas, middle, RADIUS + 3, RADIUS + 3, RGBA(colour, 50));
    canvas_ellipse(view->canvas, middle, RADIUS + 1, RADIUS + 1, colour);
    canvas_ellipse(view->canvas, middle, RADIUS, RADIUS, colour_mix(colour, COLOUR_INK, 170));
    text_draw(view->ui, (Rect){middle.x - RADIUS, middle.y - LINE_H / 2, 2 * RADIUS + 1, LINE_H},
              SIGNS[verdict], tower_view_text(ALIGN_CENTRE, colour));
}

void tower_fairy_draw_pointing(const TowerView *view, int cell) {
    enum { RING_TICKS = 40 };
    Rect box = tower_board_cell_box(cell);
    Point middle = {box.x + CELL_PX / 2, box.y + CELL_PX / 2};
    int age = (int)(view->ui->tick % RING_TICKS);
    int radius = ease_out(CELL_PX / 2, 3 * CELL_PX / 2, age, RING_TICKS);
    Rect clip = canvas_clip(view->canvas, MAP_BOX);
    canvas_ellipse(view->canvas, middle, radius, radius,
                   RGBA(COLOUR_GOLD, ease_linear(110, 0, age, RING_TICKS)));
    tower_board_draw_marker(view, cell, COLOUR_GOLD);
    Point at = cell_point(cell);
    Point perch = {box.x + (at.x < FLOOR_SIDE - 1 ? 3 : -3) * CELL_PX / 4,
                   box.y + (at.y > 0 ? -3 : 2) * CELL_PX / 4 + sine_wave(view->ui->tick, 50, 3)};
    sprite_draw(view->canvas, clip_sprite(view->art->fairy, view->ui->tick), perch);
    view->canvas->clip = clip;
}
