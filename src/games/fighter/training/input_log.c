#include "games/fighter/training/input_log.h"

#include <string.h>

#include "games/fighter/view/decor.h"

enum { TICKS_SHOWN_MOST = 99, LOG_Y = 130, ROW_H = 14 };

void input_log_add(InputLog *log, Buttons held) {
    LoggedInput *row = log->row;
    held &= BUTTONS_STICK | BUTTONS_ACTION;
    if (held != row->held) {
        memmove(row + 1, row, sizeof log->row - sizeof *row);
        *row = (LoggedInput){held, 0};
    }
    row->ticks = min_int(row->ticks + 1, TICKS_SHOWN_MOST);
}

void input_log_draw(const InputLog *log, int side, int inset, Ui *ui) {
    static const char *const ARROWS[3][3] = {{"↖", "↑", "↗"}, {"←", "", "→"}, {"↙", "↓", "↘"}};
    for (int i = 0; i < INPUT_LOG_ROWS && log->row[i].ticks > 0; i++) {
        Buttons held = log->row[i].held;
        Rect row = side_box(side, (Rect){4 + inset, LOG_Y + i * (ROW_H + 1), 92, ROW_H});
        Phrase keys = phrase_format("%s%s%s%s%s", ARROWS[buttons_y(held) + 1][buttons_x(held) + 1],
                                    held & BUTTON_A ? "Ⓐ" : "", held & BUTTON_B ? "Ⓑ" : "",
                                    held & BUTTON_C ? "Ⓒ" : "", held & BUTTON_D ? "Ⓓ" : "");
        canvas_fill(ui->canvas, (Rect){row.x, row.y, 16, row.h}, RGBA(COLOUR_INK, 150));
        text_draw(ui, (Rect){row.x, row.y, 15, row.h}, NUMBER(log->row[i].ticks),
                  (TextStyle){FONT_TINY, ALIGN_RIGHT, COLOUR_DIM});
        text_draw(ui, (Rect){row.x + 19, row.y, row.w - 19, row.h}, keys.text, (TextStyle){0});
    }
}
