#include "cabinet/screens/price.h"

#include "cabinet/screens/look.h"
#include "cabinet/screens/pictures.h"
#include "cabinet/screens/price_text.h"

enum { STEP_W = 184, STEP_H = 150, STEP_Y = 54, STEP_GAP = 20, STEP_DELAY = 12, SLIDE_TICKS = 24 };

static void draw_start_button(Ui *ui, Point at, int tick) {
    picture_button(ui, at, tick, tr(ui, "cabinet.start_button"));
}

static void draw_steps(const Till *till, Ui *ui, int tick) {
    static const struct {
        const char *key;
        void (*draw)(Ui *ui, Point at, int tick);
    } STEPS[] = {{"cabinet.step.coin", picture_coin_slot},
                 {"cabinet.step.choose", picture_stick},
                 {"cabinet.step.start", draw_start_button}};
    int first = till_is_free(till) ? 1 : 0;
    int count = COUNT_OF(STEPS) - first;
    int left = (SCREEN_W - count * (STEP_W + STEP_GAP) + STEP_GAP) / 2;
    for (int i = 0; i < count; i++) {
        int x = left + i * (STEP_W + STEP_GAP);
        Rect box = {ease_out(x + SCREEN_W, x, tick - i * STEP_DELAY, SLIDE_TICKS), STEP_Y, STEP_W,
                    STEP_H};
        widget_panel(ui, box, tick / 50 % count == i ? COLOUR_GOLD : COLOUR_EDGE);
        STEPS[first + i].draw(ui, (Point){box.x + box.w / 2, box.y + 64}, tick);
        text_draw(ui, (Rect){box.x + 4, box.y + 4, 36, 36}, NUMBER(i + 1), widget_gold(FONT_LARGE));
        text_draw(ui, (Rect){box.x + 4, box.y + 120, box.w - 8, 18}, tr(ui, STEPS[first + i].key),
                  (TextStyle){.font = FONT_HEADING, .align = ALIGN_CENTRE});
    }
}

static Phrase footnote(const Till *till, const Lineup *lineup, Ui *ui) {
    int units = till_price_in_units(till, PURCHASE_CONTINUE);
    if (units != till_price_in_units(till, PURCHASE_START)) {
        return TR_FILL(ui, "cabinet.continue_price", price_text_money(till, ui, units).text);
    }
    for (int game = 0; game < lineup->count; game++) {
        const Slot *slot = &lineup->slot[game];
        if (lineup_offers(lineup, slot) && lineup_game_for_two(lineup, slot)) {
            return phrase_format("%s", tr(ui, "cabinet.step.versus"));
        }
    }
    return (Phrase){0};
}

void price_draw(const Till *till, const Lineup *lineup, Ui *ui, int tick) {
    widget_backdrop(ui, COLOUR_ORANGE);
    widget_header(ui, tr(ui, "cabinet.step.title"));
    draw_steps(till, ui, tick);

    Phrase price = price_text_start(till, ui);
    int half = ease_out(0, SCREEN_W / 2 - 24, tick - 3 * STEP_DELAY, SLIDE_TICKS);
    Rect before = canvas_clip(ui->canvas, (Rect){SCREEN_W / 2 - half, 0, 2 * half, SCREEN_H});
    look_slant(ui, (Rect){40, 222, SCREEN_W - 80, 54}, COLOUR_GOLD);
    look_slant(ui, (Rect){44, 224, SCREEN_W - 88, 50}, COLOUR_INK);
    text_draw(ui, (Rect){50, 224, SCREEN_W - 100, 50}, price.text,
              widget_gold(look_fitting_font(ui, price.text, FONT_LARGE, SCREEN_W - 100)));
    int y = 288;
    Tariff tariff = till_tariff(till);
    if (tariff_has_bonus(tariff) && !till_is_free(till)) {
        Phrase money = price_text_money(till, ui, tariff.bonus_units);
        Phrase bonus = TR_FILL(ui, "cabinet.bonus_price", NUMBER(tariff.bonus_credits), money.text);
        look_line(ui, y - 4, bonus.text, widget_gold(FONT_HEADING));
        y += 18;
    }
    look_line(ui, y, footnote(till, lineup, ui).text, (TextStyle){.colour = COLOUR_CREAM});
    ui->canvas->clip = before;
}
