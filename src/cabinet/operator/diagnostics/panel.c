#include "cabinet/operator/diagnostics/panel.h"

#include <string.h>

#include "ui/widgets.h"

enum { SEAT_W = 226, MIDDLE_W = 140, MARGIN = 18, GAP = 6 };

static Colour lamp_colour(PanelLamps lamps, int which) {
    return lamps.bad & BIT(which)    ? COLOUR_RED
           : lamps.lit & BIT(which)  ? COLOUR_GOLD
           : lamps.good & BIT(which) ? RGB(0x309858)
                                     : RGB(0x484078);
}

static void draw_lamp(Ui *ui, Point at, int radius, Colour colour) {
    canvas_ellipse(ui->canvas, at, radius + 1, radius + 1, COLOUR_INK);
    canvas_ellipse(ui->canvas, at, radius, radius, colour_mix(colour, COLOUR_WHITE, 70));
    canvas_ellipse(ui->canvas, (Point){at.x, at.y + 1}, radius - 1, radius - 1, colour);
}

static void draw_seat(Ui *ui, Rect box, int seat, PanelLamps lamps) {
    static const struct {
        Point at;
        const char *mark;
    } PLACES[SWITCHES_PER_SEAT] = {
        {{52, 42}, "↑"},  {{52, 88}, "↓"},  {{28, 65}, "←"},  {{76, 65}, "→"}, {{118, 78}, "A"},
        {{144, 66}, "B"}, {{172, 66}, "C"}, {{199, 74}, "D"}, {{199, 24}, ""},
    };
    widget_panel(ui, box, widget_seat_colour(seat));
    text_draw(ui, (Rect){box.x + 10, box.y + 8, 40, 18}, phrase_format("%dP", seat + 1).text,
              (TextStyle){.font = FONT_HEADING, .colour = widget_seat_colour(seat)});
    text_draw(ui, (Rect){box.x + 100, box.y + 17, 82, 14}, tr(ui, "operator.switch.start"),
              (TextStyle){.align = ALIGN_RIGHT});
    for (int i = 0; i < SWITCHES_PER_SEAT; i++) {
        Point at = {box.x + PLACES[i].at.x, box.y + PLACES[i].at.y};
        draw_lamp(ui, at, 11, lamp_colour(lamps, seat * SWITCHES_PER_SEAT + i));
        text_draw(ui, (Rect){at.x - 10, at.y - 7, 21, 14}, PLACES[i].mark,
                  (TextStyle){.align = ALIGN_CENTRE});
    }
}

void panel_draw(Ui *ui, int y, PanelLamps lamps) {
    Rect middle = {MARGIN + SEAT_W + GAP, y, MIDDLE_W, PANEL_DRAWING_H};
    draw_seat(ui, (Rect){MARGIN, y, SEAT_W, PANEL_DRAWING_H}, 0, lamps);
    draw_seat(ui, (Rect){middle.x + middle.w + GAP, y, SEAT_W, PANEL_DRAWING_H}, 1, lamps);
    widget_panel(ui, middle, COLOUR_EDGE);
    for (int which = SWITCH_COIN1; which < SWITCH_COUNT; which++) {
        int row_y = y + 20 + (which - SWITCH_COIN1) * 24;
        draw_lamp(ui, (Point){middle.x + 24, row_y}, 8, lamp_colour(lamps, which));
        text_draw(ui, (Rect){middle.x + 42, row_y - 7, middle.w - 50, 14},
                  panel_switch_name(ui, (Switch)which).text, (TextStyle){0});
    }
}

Phrase panel_switch_name(Ui *ui, Switch which) {
    if (which >= SWITCH_COIN1) {
        return phrase_format("%s", tr_keyf(ui, "operator.switch.%s", SWITCH_NAMES[which]));
    }
    return phrase_format("%dP %s", (int)which / SWITCHES_PER_SEAT + 1,
                         tr_keyf(ui, "operator.switch.%s", strchr(SWITCH_NAMES[which], '.') + 1));
}

Phrase panel_prompt(Ui *ui, Switch which) {
    bool is_stick = which < SWITCH_COIN1 && BIT(which % SWITCHES_PER_SEAT) & BUTTONS_STICK;
    const char *key = is_stick                     ? "operator.wizard.push"
                      : BIT(which) & COIN_SWITCHES ? "operator.wizard.coin"
                                                   : "operator.wizard.press";
    return TR_FILL(ui, key, panel_switch_name(ui, which).text);
}
