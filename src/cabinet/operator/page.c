#include "cabinet/operator/page.h"

#include "cabinet/screens/look.h"

enum { SECONDS_A_MINUTE = 60, SECONDS_AN_HOUR = 3600, CAUSE_LINES = 4 };

void page_draw_frame(Ui *ui, const char *title) {
    widget_backdrop(ui, COLOUR_EDGE);
    widget_header(ui, title);
}

void page_draw_report(Ui *ui, const char *title, const char *message, Phrase cause, bool busy) {
    Rect box = {70, 96, 500, 150};
    Rect cause_box = {box.x + 16, box.y + 78, box.w - 32, 60};
    page_draw_frame(ui, title);
    widget_panel(ui, box, busy ? COLOUR_GOLD : COLOUR_EDGE);
    int message_y = box.y + (busy || cause.text[0] ? 26 : 60);
    text_draw_wrapped(ui, (Rect){box.x + 16, message_y, box.w - 32, 44}, message,
                      (TextStyle){.align = ALIGN_CENTRE, .colour = COLOUR_CREAM});
    if (busy) {
        look_coin(ui, (Point){SCREEN_W / 2, box.y + 100}, 16, ui->tick);
        return;
    }
    const char *excess = text_line_start(ui, FONT_TEXT, cause.text, cause_box.w, CAUSE_LINES);
    cause.text[excess - cause.text] = '\0';
    text_draw_wrapped(ui, cause_box, cause.text, (TextStyle){.align = ALIGN_CENTRE});
    widget_hints(ui, tr(ui, "operator.hints.ok"));
}

void page_draw_code(Ui *ui, const TextEntry *entry, const char *step, bool refused,
                    int ticks_left) {
    page_draw_frame(ui, tr(ui, "operator.main"));
    widget_countdown(ui, ticks_left);
    widget_panel(ui, (Rect){120, 84, 400, 180}, COLOUR_EDGE);
    look_line(ui, 102, tr_keyf(ui, "operator.gate.%s", step), (TextStyle){.font = FONT_HEADING});
    text_entry_draw(ui, entry, (Point){SCREEN_W / 2, 178});
    if (refused) {
        look_line(ui, 232, tr_keyf(ui, "operator.gate.%s.refused", step),
                  (TextStyle){.colour = COLOUR_RED});
    }
    widget_hints(ui, tr(ui, "operator.gate.hints"));
}

Phrase page_text(Ui *ui, const char *key) {
    return phrase_format("%s", tr_keyf(ui, "operator.%s", key));
}

Phrase page_duration(int64_t seconds) {
    return phrase_format("%lld:%02d:%02d", (long long)(seconds / SECONDS_AN_HOUR),
                         (int)(seconds % SECONDS_AN_HOUR / SECONDS_A_MINUTE),
                         (int)(seconds % SECONDS_A_MINUTE));
}

Phrase page_milliseconds(Nanos time) {
    int64_t tenths = time / (NANOS_PER_MS / 10);
    return phrase_format("%lld.%d", (long long)(tenths / 10), (int)(tenths % 10));
}
