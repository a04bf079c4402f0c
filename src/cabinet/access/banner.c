#include "cabinet/access/banner.h"

#include "cabinet/screens/look.h"

enum { BAND_H = 44, LANGUAGE_TICKS = 5 * TICKS_PER_SECOND, MINUTE_TICKS = 60 * TICKS_PER_SECOND };

/* `filled` is how far across the screen its progress has come. */
static void draw_band(Ui *ui, Colour edge, const char *heading, const char *detail, int filled) {
    canvas_gradient(ui->canvas, (Rect){0, 0, SCREEN_W, BAND_H}, COLOUR_INK, COLOUR_PANEL);
    canvas_fill(ui->canvas, (Rect){0, 0, filled, BAND_H}, RGB(0x309858));
    canvas_fill(ui->canvas, (Rect){0, BAND_H, SCREEN_W, 2}, edge);
    canvas_fill(ui->canvas, (Rect){0, BAND_H + 2, SCREEN_W, 1}, COLOUR_INK);
    look_line(ui, 5, heading, widget_gold(FONT_HEADING));
    look_line(ui, 26, detail, (TextStyle){0});
}

static int minutes(int ticks) {
    return (ticks + MINUTE_TICKS - 1) / MINUTE_TICKS;
}

/* It takes the languages in turn, since the builder has not chosen one yet. */
static void draw_offer(const Gate *gate, Ui *ui) {
    int left = gate->safeguards->offer.ticks_left;
    Language chosen = ui->language;
    ui->language = (chosen + (OFFER_TICKS - left) / LANGUAGE_TICKS) % language_count();
    draw_band(ui, COLOUR_CYAN, tr(ui, "setup.offer"),
              TR_FILL(ui, "setup.offer.detail", NUMBER(minutes(left))).text,
              ease_linear(0, SCREEN_W, gate->hold_ticks, OFFER_HOLD_TICKS));
    ui->language = chosen;
}

static void draw_refusal(const Gate *gate, Ui *ui) {
    static const char *const KEYS[] = {[CHORD_NO_CODE] = "operator.gate.no_code",
                                       [CHORD_LOCKED] = "operator.gate.locked",
                                       [CHORD_UNSAVED] = "operator.gate.unsaved"};
    int locked = minutes(gate->safeguards->lock.lock_ticks);
    draw_band(ui, COLOUR_RED, tr(ui, "operator.main"),
              TR_FILL(ui, KEYS[gate->refusal], NUMBER(locked)).text, 0);
}

/* Whoever's coin is being held must be told, whatever they are playing. */
static bool asks_for_proof(const Gate *gate, const ScreenStack *stack, bool idle) {
    const PresetProof *proof = &gate->safeguards->proof;
    return proof->holding &&
           (idle || (proof->held_pulses > 0 && !screen_is_open(stack, SCREEN_OPERATOR)));
}

void banner_draw(const Gate *gate, const ScreenStack *stack, const ControlsFrame *input, Ui *ui) {
    int top = screen_top(stack);
    bool idle = top == SCREEN_ATTRACT || top == SCREEN_CLOSED;
    if (idle && gate->refusal_ticks > 0) {
        draw_refusal(gate, ui);
    } else if (gate_offers_setup(gate, stack) &&
               (idle || gate->hold_ticks > TICKS_PER_SECOND / 2)) {
        draw_offer(gate, ui);
    } else if (asks_for_proof(gate, stack, idle)) {
        draw_band(ui, COLOUR_CYAN, tr(ui, "cabinet.unproved"), tr(ui, "cabinet.unproved.detail"),
                  0);
    } else if (idle && input->unusable) {
        draw_band(ui, COLOUR_RED, tr(ui, "cabinet.unusable"), tr(ui, "cabinet.unusable.detail"), 0);
    }
}
